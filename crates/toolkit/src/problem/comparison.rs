//! The ways of comparing that a problem may ask for. `judge::compare` carries them out.

use super::{Profile, ValidatorFlags};
use crate::system::suggest::suggest;
use anyhow::{Result, bail, ensure};

const NAMES: [&str; 9] = [
    "lines",
    "exact",
    "tokens",
    "caseless",
    "reals",
    "values",
    "any-order",
    "any-order-within",
    "any-order-deep",
];

const USUAL_TOLERANCE: f64 = 1e-6;

/// LeetCode's.
const TOLERANCE_OF_VALUES: f64 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Ignores CRLF, blanks at line ends and final blank lines.
    Lines,
    Exact,
    Tokens,
    Caseless,
    /// Tokens, with reals equal within this absolute or relative error.
    Reals {
        tolerance: f64,
        caseless: bool,
    },
    /// Lines of tokens, which need not keep their order.
    AnyOrder {
        free: Freedom,
        caseless: bool,
    },
    /// Values in LeetCode's notation.
    Values {
        tolerance: f64,
        free: Freedom,
    },
    /// As Kattis's default validator does, for the cases of a package.
    Kattis(ValidatorFlags),
}

/// What may come in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Freedom {
    /// The lines, or the items of an array.
    pub outer: bool,
    /// What each of those holds.
    pub inner: bool,
}

impl Comparison {
    /// By a problem's `compare` and `tolerance`. What they leave open follows the judge's own way.
    pub fn named(name: Option<&str>, tolerance: Option<f64>, judge: &Profile) -> Result<Self> {
        let usual = judge.compare.as_deref().unwrap_or("lines");
        let caseless = usual == "caseless";
        let by_value = usual == "values";
        let implied = if tolerance.is_some() && !by_value { "reals" } else { usual };
        let name = name.unwrap_or(implied);
        let values = |free: Freedom| Self::Values {
            tolerance: tolerance.unwrap_or(TOLERANCE_OF_VALUES),
            free,
        };
        let any_order = |outer: bool, inner: bool| match by_value {
            true => values(Freedom { outer, inner }),
            false => Self::AnyOrder { free: Freedom { outer, inner }, caseless },
        };
        let comparison = match name {
            "lines" => Self::Lines,
            "exact" => Self::Exact,
            "tokens" => Self::Tokens,
            "caseless" => Self::Caseless,
            "reals" => Self::Reals { tolerance: tolerance.unwrap_or(USUAL_TOLERANCE), caseless },
            "values" => values(Freedom::default()),
            "any-order" => any_order(true, false),
            "any-order-within" => any_order(false, true),
            "any-order-deep" => any_order(true, true),
            _ => {
                let all = NAMES.join(", ");
                bail!("`compare` is one of {all}, not `{name}`{}", suggest(name, NAMES))
            }
        };
        if let Some(tolerance) = tolerance {
            let is_used = matches!(comparison, Self::Reals { .. } | Self::Values { .. });
            ensure!(is_used, "`tolerance` has no meaning with `compare = \"{name}\"`");
            let is_sane = tolerance > 0.0 && tolerance <= 0.1;
            ensure!(
                is_sane,
                "`tolerance` is {tolerance}; it must be above 0 and at most 0.1, as 1e-6"
            );
        }
        Ok(comparison)
    }

    /// What a verdict should own up to.
    pub fn leniency(self) -> Option<String> {
        match self {
            Self::Reals { tolerance, .. } => Some(format!("reals within {tolerance:e}")),
            Self::AnyOrder { free, .. } | Self::Values { free, .. } => {
                (free != Freedom::default()).then(|| "in any order".into())
            }
            Self::Kattis(flags) => flags.leniency(),
            _ => None,
        }
    }

    pub fn takes_tolerance(name: &str, judge: &Profile) -> bool {
        Self::named(Some(name), Some(USUAL_TOLERANCE), judge).is_ok()
    }
}
