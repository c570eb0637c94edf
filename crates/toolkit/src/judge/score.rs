//! The score that a checker gives, in each of the forms that checkers use.

use crate::system::text::{self, pattern};
use anyhow::{Context, Result};
use regex_lite::Regex;
use std::path::Path;
use std::sync::LazyLock;

static POINTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^points (\S+)"));
static PARTIAL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^partially correct \((\d+)\)"));
static SCORE_LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*Score *= *(\S+)"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Points(f64),
    /// A part of what the case is worth, from 0 to 1.
    Share(f64),
}

impl Score {
    pub fn value(self) -> f64 {
        let (Self::Points(value) | Self::Share(value)) = self;
        value
    }

    /// What testlib's `quitp` says.
    pub fn of_points(said: &str) -> Option<Self> {
        last_number(&POINTS, said)
    }

    /// What testlib's `_pc` says.
    pub fn of_partial_marks(said: &str) -> Option<Self> {
        last_number(&PARTIAL, said)
    }

    /// `Score = N`, as the tools of AtCoder's heuristic contests say it.
    pub fn of_line(said: &str) -> Option<Self> {
        last_number(&SCORE_LINE, said)
    }

    /// What a Kattis validator has left in its feedback folder.
    pub fn of_feedback(folder: &Path) -> Result<Option<Self>> {
        let read = |name: &str| -> Result<Option<f64>> {
            let file = folder.join(name);
            if !file.exists() {
                return Ok(None);
            }
            let score = number(text::read(&file)?.trim());
            score.map(Some).with_context(|| format!("its {name} holds no number"))
        };
        let points = read("score.txt")?.map(Self::Points);
        Ok(points.or(read("score_multiplier.txt")?.map(Self::Share)))
    }
}

fn last_number(form: &Regex, said: &str) -> Option<Score> {
    let found = form.captures_iter(said).last()?;
    number(&found[1].replace([',', '_'], "")).map(Score::Points)
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A score with at most six decimals, so that a sum does not show its rounding errors.
pub fn show_score(score: f64) -> String {
    if score != 0.0 && score.abs() < 1e-4 {
        return format!("{score:.3e}");
    }
    // Adding zero turns -0 into 0.
    format!("{:.6}", score + 0.0).trim_end_matches('0').trim_end_matches('.').into()
}
