//! Finds the test that failed, in an input whose first number counts its tests.
//!
//! With k in place of that number, a solution answers only the first k tests, so a bisection finds
//! the first that fails. The fewest lines that give the same answers then tell where a test ends.
//! The number may count something else, so it is believed only if the pieces act like tests.

mod answers;
mod evidence;
mod probe;
mod search;

use super::compare::Mismatch;
use super::{Judge, Judged, Verdict};
use crate::process::MB;
use crate::system::files;
use answers::Answers;
use probe::{PATIENCE, Prober, Tests};
use search::Search;
use std::ops::RangeInclusive;

const LARGEST_FILE: u64 = 32 * MB;

/// The search takes at least about this many runs.
const FEWEST_RUNS: u32 = 20;

pub struct FailingTest {
    /// From 1. There are two if lines are missing between their outputs, which either may owe.
    pub numbers: RangeInclusive<usize>,
    pub count: usize,
    /// Where it starts in the whole input, from 1.
    pub line: usize,
    pub input: Vec<u8>,
    pub answer: Option<Answer>,
    pub output: Vec<u8>,
    pub alone: Alone,
}

pub enum Answer {
    Whole(Vec<u8>),
    /// With those of the later tests, since its end is not known.
    Onwards(Vec<u8>),
}

/// How the test goes as the only one of an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Alone {
    Fails,
    Passes,
    /// Not as before, but it may still be wrong.
    Differs,
    /// It was not run alone, since the solution ends with it.
    EndsTheRun,
}

/// For the case that `judge` ran last. Whatever goes wrong on the way, the verdict stands.
pub fn find(judge: &Judge, judged: &Judged) -> Option<FailingTest> {
    let (case, run) = judged.run.as_ref()?;
    let is_crash = matches!(judged.ruling.verdict, Verdict::Re | Verdict::Mle);
    let is_wrong = judged.ruling.verdict == Verdict::Wa
        && !matches!(judged.mismatch, Some(Mismatch::Described(_)));
    let is_one_plain_run = judge.interactor().is_none() && case.pass == 1;
    let is_small = [&case.input, &case.expected, &judge.output()]
        .iter()
        .all(|file| files::size(file) < LARGEST_FILE);
    let is_quick = run.used.cpu * FEWEST_RUNS < PATIENCE;
    if !((is_crash || is_wrong) && is_one_plain_run && is_small && is_quick) {
        return None;
    }

    let tests = Tests::parse(files::read(&case.input).ok()?)?;
    let has_answers = judge.compares() && !case.is_answer_unknown;
    let expected = files::read(&case.expected).ok().filter(|_| has_answers);
    let mut search = Search {
        answers: expected.map(|text| Answers::new(text, case.comparison, tests.count)),
        prober: Prober::new(judge.beside(0).ok()?, tests, case, run.used),
        whole_output: files::read(&judge.output()).ok()?,
        case,
        is_crash,
        lines_each: None,
    };
    if let Ok(found) = search.run() {
        return Some(found);
    }
    // A solution may read to the end of its input, whatever the count says.
    let Tests { count, .. } = search.prober.tests;
    let lines = search.prober.tests.lines();
    if lines % count != 0 {
        return None;
    }
    search.lines_each = Some(lines / count);
    search.run().ok()
}

#[cfg(test)]
mod tests;
