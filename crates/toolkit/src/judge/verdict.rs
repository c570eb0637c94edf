//! What can be said of a solution.

use super::Score;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Ac,
    /// Partially correct.
    Pc,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
    /// A submission that compiles, and that there is nothing to judge with.
    Ok,
    /// No fault of the solution: a file is missing, or a checker broke.
    Fail,
}

impl Display for Verdict {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_uppercase())
    }
}

/// A verdict and the reason for it. As the context of an error, it is that error's headline.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Ruling {
    pub verdict: Verdict,
    pub reason: String,
    pub score: Option<Score>,
}

impl Verdict {
    pub fn because(self, reason: impl Into<String>) -> Ruling {
        Ruling { verdict: self, reason: reason.into(), score: None }
    }
}

impl Ruling {
    pub fn accepted() -> Self {
        Verdict::Ac.because("")
    }

    pub fn with(self, score: Option<Score>) -> Self {
        Self { score, ..self }
    }

    pub fn passes(&self) -> bool {
        matches!(self.verdict, Verdict::Ac | Verdict::Ok)
    }
}
