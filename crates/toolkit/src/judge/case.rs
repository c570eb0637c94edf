//! Takes one case through each of its passes, to a ruling.

use super::cases::Origin;
use super::compare::{Mismatch, compare};
use super::{Judge, Ruling, Verdict, flood};
use crate::helper::Role;
use crate::problem::{Comparison, ValidatorFlags};
use crate::process::{MB, Outcome, Usage};
use crate::system::{files, text};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

/// The answer of a case that needs none.
const NO_ANSWER: &str = "/dev/null";

/// A validator that asks for more passes than this has failed.
const MOST_PASSES: usize = 100;

/// What an output is held against.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    File(&'a Path),
    /// The checker or the interactor can do without.
    Needless,
    /// Nobody knows it. A checker gets the output in its place, and so tells only if that is legal.
    Unknown,
}

/// One run of the solution, and how to judge it.
#[derive(Clone)]
pub struct Case {
    /// As the solution gets it.
    pub input: PathBuf,
    /// It is clean.
    pub expected: PathBuf,
    pub is_answer_unknown: bool,
    /// A package's sample earns nothing, so no marks are no fault there.
    pub is_sample: bool,
    pub validator_flags: Vec<String>,
    pub comparison: Comparison,
    /// From 1. Some problems run the solution several times on a case.
    pub pass: usize,
}

pub struct Judged {
    pub ruling: Ruling,
    /// `None` if the solution never ran.
    pub run: Option<(Case, Outcome)>,
    pub mismatch: Option<Mismatch>,
}

impl From<Ruling> for Judged {
    fn from(ruling: Ruling) -> Self {
        Self { ruling, run: None, mismatch: None }
    }
}

impl Judge<'_> {
    /// Judges files however they were saved.
    pub fn case(&self, input: &Path, answer: Answer) -> Result<Judged> {
        self.on_these_bytes(&self.as_given(input, Origin::Own)?, answer)
    }

    /// The file that the solution gets for an input.
    pub fn as_given(&self, input: &Path, origin: Origin) -> Result<PathBuf> {
        match origin {
            Origin::Downloaded => Ok(input.into()),
            _ => text::clean_file(input, self.scratch.join("input")),
        }
    }

    /// Runs the solution once more for each `nextpass.in` that a Kattis validator writes.
    pub fn on_these_bytes(&self, input: &Path, answer: Answer) -> Result<Judged> {
        let mut case = self.first_pass(input, answer)?;
        let mut most_used = Usage::default();
        if !self.compares() {
            files::empty_folder(&self.feedback())?;
        }
        loop {
            let (mut run, ruling, mismatch) = self.one_pass(&case)?;
            most_used = most_used.max(run.used);
            if !ruling.passes() || self.compares() || !self.next_input().exists() {
                run.used = most_used;
                return Ok(Judged { ruling, run: Some((case, run)), mismatch });
            }
            if case.pass == MOST_PASSES {
                bail!("the validator asks for more than {MOST_PASSES} passes");
            }
            case.pass += 1;
            case.input = self.scratch.join("next-input");
            files::rename(&self.next_input(), &case.input)?;
        }
    }

    fn first_pass(&self, input: &Path, answer: Answer) -> Result<Case> {
        let validator_flags = self.validator_flags(input)?;
        let package = self.problem.package.as_ref().filter(|it| !it.lacks_validator());
        let comparison = match package.is_some() && self.compares() {
            true => Comparison::Kattis(ValidatorFlags::parse(&validator_flags)?),
            false => self.problem.comparison,
        };
        let is_answer_unknown = matches!(answer, Answer::Unknown) && self.interactor().is_none();
        let expected = match answer {
            Answer::File(file) => text::clean_file(file, self.scratch.join("expected"))?,
            _ if is_answer_unknown => self.output(),
            _ => NO_ANSWER.into(),
        };
        let is_sample = self.problem.package.as_ref().is_some_and(|it| it.is_sample(input));
        let input = input.into();
        Ok(Case {
            input,
            expected,
            is_answer_unknown,
            is_sample,
            validator_flags,
            comparison,
            pass: 1,
        })
    }

    pub(super) fn validator_flags(&self, input: &Path) -> Result<Vec<String>> {
        let package = self.problem.package.as_ref();
        package.map_or(Ok(Vec::new()), |package| package.validator_flags(input))
    }

    fn one_pass(&self, case: &Case) -> Result<(Outcome, Ruling, Option<Mismatch>)> {
        if let Some(interactor) = self.interactor() {
            let (ruling, run) = self.interact(interactor, case)?;
            return Ok((run, ruling, None));
        }
        let has_answer = !case.is_answer_unknown && case.expected != Path::new(NO_ANSWER);
        // With no answer to go by, an output may be as long as its input.
        let answer_size = files::size(if has_answer { &case.expected } else { &case.input });
        let (run, fault) = self.run(&case.input, self.limits(answer_size))?;
        if let Some(fault) = fault {
            // A flood of short lines runs out of time first, but it is still a flood.
            let written = files::size(&self.output());
            let is_flood =
                has_answer && fault.verdict == Verdict::Tle && written > 2 * answer_size + MB / 4;
            return Ok((run, if is_flood { flood(written) } else { fault }, None));
        }
        if let Some(checker) = self.helpers.get(Role::Checker) {
            return Ok((run, self.check(checker, case, &self.output())?, None));
        }
        if case.is_answer_unknown {
            return Ok((run, Ruling::accepted(), None));
        }
        let mismatch = compare(case.comparison, &case.expected, &self.output())?;
        let ruling = match &mismatch {
            None => Ruling::accepted(),
            Some(Mismatch::At(_)) => Verdict::Wa.because(""),
            Some(Mismatch::Described(why)) => Verdict::Wa.because(why),
        };
        Ok((run, ruling, mismatch))
    }
}
