//! The steps from a failed input to its failed test.

use super::answers::{Answers, split_at_line, without_test_numbers};
use super::probe::{Probe, Prober, Tests};
use super::{Alone, Answer, FailingTest};
use crate::helper::Role;
use crate::judge::Case;
use anyhow::{Context, Result, bail, ensure};
use std::ops::Range;

/// How many lines after a test's start its end is first looked for.
const NEAR: usize = 8;

pub struct Search<'a> {
    pub prober: Prober<'a>,
    pub case: &'a Case,
    pub answers: Option<Answers>,
    pub whole_output: Vec<u8>,
    pub is_crash: bool,
    /// How many lines each test is taken to have, if all are taken to be alike.
    pub lines_each: Option<usize>,
}

/// A test, and what the solution made of it after all the earlier ones.
pub struct Piece {
    pub number: usize,
    pub lines: Range<usize>,
    earlier_output: Vec<u8>,
    output: Vec<u8>,
}

impl Search<'_> {
    /// It fails if the first number does not seem to count tests.
    pub fn run(&self) -> Result<FailingTest> {
        let count = self.prober.tests.count;
        if let Some(number) = self.last_test_read()? {
            return self.as_the_last_to_run(number);
        }
        let number = first_true(1..count, |tests| self.fails_within(tests))?;
        let piece = self.cut_out(number)?;
        let answers = self.answers.as_ref();
        let answer = answers.and_then(|all| all.after(number - 1, &piece.earlier_output));
        let alone = self.run_from(piece.lines.start, 1)?;
        let (alone, passing_answer) = self.judge_alone(&piece, &alone, answer)?;
        ensure!(self.are_tests(&piece, alone)?, "they are no tests");

        let mut first = number;
        let mut lines = piece.lines.clone();
        if alone != Alone::Passes && self.may_be_owed_by_the_one_before(&piece, answer) {
            first -= 1;
            lines.start = self.end_of(0, first - 1, 0, &self.run_from(0, first - 1)?)?;
        }
        Ok(FailingTest {
            numbers: first..=number,
            count,
            line: lines.start + 2,
            input: self.prober.tests.text_of(lines).into(),
            answer: passing_answer.or_else(|| Some(self.own_answer(&piece, answer?))),
            output: piece.output,
            alone,
        })
    }

    /// The test after which the solution ends, if it is right so far and leaves the rest unread.
    fn last_test_read(&self) -> Result<Option<usize>> {
        let rest = self.answers.as_ref().and_then(|all| all.strip(&all.text, &self.whole_output));
        if self.is_crash || rest.is_none() || self.lines_each.is_some() {
            return Ok(None);
        }
        let Tests { count, .. } = self.prober.tests;
        let end = self.end_of(0, count, 0, &self.run_from(0, count)?)?;
        if end == 0 || end == self.prober.tests.lines() {
            return Ok(None);
        }
        let reads_that_far =
            |tests: usize| Ok(self.prober.run(tests, 0..end - 1)? != self.run_from(0, tests)?);
        first_true(1..count, reads_that_far).map(Some)
    }

    fn as_the_last_to_run(&self, number: usize) -> Result<FailingTest> {
        let piece = self.cut_out(number)?;
        ensure!(self.are_tests(&piece, Alone::EndsTheRun)?, "they are no tests");
        Ok(FailingTest {
            numbers: number..=number,
            count: self.prober.tests.count,
            line: piece.lines.start + 2,
            input: self.prober.tests.text_of(piece.lines).into(),
            answer: None,
            output: piece.output,
            alone: Alone::EndsTheRun,
        })
    }

    /// Runs so many tests, from the one that starts at this line.
    pub fn run_from(&self, line: usize, tests: usize) -> Result<Probe> {
        let all = self.prober.tests.lines();
        let end = self.lines_each.map_or(all, |each| all.min(line + each * tests));
        self.prober.run(tests, line..end)
    }

    /// Whether one of the first `tests` fails as the whole input did.
    fn fails_within(&self, tests: usize) -> Result<bool> {
        let probe = self.run_from(0, tests)?;
        if self.is_crash {
            return Ok(probe.fault.is_some());
        }
        ensure!(probe.fault.is_none(), "fewer tests make it crash");
        match &self.answers {
            Some(answers) => Ok(answers.after(tests, &probe.output).is_none()),
            None => self.checker_rejects_last_run(),
        }
    }

    /// The expected file stays whole, since a checker reads only as many answers as there are tests.
    fn checker_rejects_last_run(&self) -> Result<bool> {
        let judge = &self.prober.judge;
        let checker = judge.helpers.get(Role::Checker).context("it has no checker")?;
        let mut case = Case { input: self.prober.input_file(), ..self.case.clone() };
        if case.is_answer_unknown {
            case.expected = judge.output();
        }
        Ok(!judge.check(checker, &case, &judge.output())?.passes())
    }

    fn cut_out(&self, number: usize) -> Result<Piece> {
        let mut start = 0;
        let mut earlier_output = Vec::new();
        if number > 1 {
            let before = self.run_from(0, number - 1)?;
            ensure!(before.fault.is_none(), "an earlier test crashes");
            start = self.end_of(0, number - 1, 0, &before)?;
            earlier_output = before.output;
        } else if self.answers.is_none() && !self.is_crash {
            ensure!(!self.fails_within(0)?, "the checker rejects any shorter output");
        }
        let with_it = self.run_from(0, number)?;
        ensure!(with_it.fault.is_some() == self.is_crash, "it does not fail as it did");
        let end = self.end_of(0, number, start, &with_it)?;
        let Tests { count, .. } = self.prober.tests;
        let has_room = start < end && self.prober.tests.lines() - end >= count - number;
        ensure!(has_room, "some test would have no line");

        let output = match with_it.output.strip_prefix(earlier_output.trim_ascii_end()) {
            Some(own) => own.trim_ascii_start().into(),
            // A crash may lose what was buffered.
            None if self.is_crash => Vec::new(),
            None => bail!("a later test changes an earlier answer"),
        };
        Ok(Piece { number, lines: start..end, earlier_output, output })
    }

    /// The line after so many tests from `start` on, given what they come to. It is not before `least`.
    pub fn end_of(&self, start: usize, tests: usize, least: usize, whole: &Probe) -> Result<usize> {
        if let Some(each) = self.lines_each {
            return Ok(start + each * tests);
        }
        let is_enough = |end: usize| Ok(self.prober.run(tests, start..end)? == *whole);
        let all = self.prober.tests.lines();
        // A test is usually short, so its end is looked for near its start first.
        let near = all.min(least + NEAR);
        match is_enough(near)? {
            true => first_true(least..near, is_enough),
            false => first_true(near..all, is_enough),
        }
    }

    /// Also returns the test's answer, if passing has shown where that ends.
    fn judge_alone(
        &self,
        piece: &Piece,
        alone: &Probe,
        answer: Option<&[u8]>,
    ) -> Result<(Alone, Option<Answer>)> {
        let output = without_test_numbers(&alone.output);
        let is_as_before = output.trim_ascii() == without_test_numbers(&piece.output).trim_ascii();
        if alone.fault.is_some() || is_as_before && !self.is_crash {
            return Ok((Alone::Fails, None));
        }
        let Some((answers, answer)) = self.answers.as_ref().zip(answer) else {
            return Ok((Alone::Differs, None));
        };
        let unnumbered = without_test_numbers(answer);
        let rest = answers.strip(&unnumbered, &output).filter(|rest| rest.len() < unnumbered.len());
        match rest {
            Some(rest) if self.is_crash || self.next_ones_pass_alone(piece, answers, rest)? => {
                let lines = output.split_inclusive(|&byte| byte == b'\n').count();
                Ok((Alone::Passes, Some(Answer::Whole(split_at_line(answer, lines).0.into()))))
            }
            _ => Ok((Alone::Differs, None)),
        }
    }

    fn may_be_owed_by_the_one_before(&self, piece: &Piece, answer: Option<&[u8]>) -> bool {
        let Some((answers, answer)) = self.answers.as_ref().zip(answer) else { return false };
        let onwards = self.whole_output.get(piece.earlier_output.len()..).unwrap_or_default();
        let is_certain = self.is_crash || answers.is_a_line_each || piece.number == 1;
        !is_certain && answers.has_skipped_lines(answer, onwards)
    }

    /// `onwards` has the answers from the test's own on.
    fn own_answer(&self, piece: &Piece, onwards: &[u8]) -> Answer {
        let printed = piece.earlier_output.len() + piece.output.len();
        let later = self.whole_output.get(printed..).unwrap_or_default();
        let own = match &self.answers {
            Some(answers) if answers.is_a_line_each => Some(split_at_line(onwards, 1).0),
            _ if piece.number == self.prober.tests.count => Some(onwards),
            Some(answers) if !self.is_crash => answers.own_part(onwards, &piece.output, later),
            _ => None,
        };
        own.map_or_else(|| Answer::Onwards(onwards.into()), |own| Answer::Whole(own.into()))
    }
}

/// The first number of the range from which on `holds` is true, or else the range's end.
fn first_true(mut range: Range<usize>, holds: impl Fn(usize) -> Result<bool>) -> Result<usize> {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if holds(middle)? {
            range.end = middle;
        } else {
            range.start = middle + 1;
        }
    }
    Ok(range.end)
}
