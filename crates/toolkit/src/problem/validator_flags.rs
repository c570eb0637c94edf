//! The flags of Kattis's default validator.

use anyhow::{Context, Result, bail};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ValidatorFlags {
    pub case_sensitive: bool,
    pub space_change_sensitive: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

impl ValidatorFlags {
    pub fn parse(words: &[String]) -> Result<Self> {
        let mut flags = Self::default();
        let mut words = words.iter();
        while let Some(flag) = words.next() {
            let mut tolerance = || {
                let number = words.next().and_then(|word| word.parse::<f64>().ok());
                number.with_context(|| format!("the package's flag `{flag}` needs a number"))
            };
            match flag.as_str() {
                "case_sensitive" => flags.case_sensitive = true,
                "space_change_sensitive" => flags.space_change_sensitive = true,
                "float_absolute_tolerance" => flags.absolute_tolerance = Some(tolerance()?),
                "float_relative_tolerance" => flags.relative_tolerance = Some(tolerance()?),
                "float_tolerance" => {
                    flags.absolute_tolerance = Some(tolerance()?);
                    flags.relative_tolerance = flags.absolute_tolerance;
                }
                _ => bail!("the package's flag `{flag}` is none of Kattis's default validator"),
            }
        }
        Ok(flags)
    }

    /// What a verdict should own up to.
    pub fn leniency(self) -> Option<String> {
        match (self.absolute_tolerance, self.relative_tolerance) {
            (None, None) => None,
            (Some(absolute), None) => Some(format!("numbers within {absolute:e}, absolute")),
            (None, Some(relative)) => Some(format!("numbers within {relative:e}, relative")),
            (Some(absolute), Some(relative)) => {
                Some(format!("numbers within {:e}", absolute.max(relative)))
            }
        }
    }
}
