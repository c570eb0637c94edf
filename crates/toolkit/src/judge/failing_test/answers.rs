//! Finds one test's part of the expected file, which marks no borders between tests.

use crate::judge::compare::first_difference;
use crate::problem::Comparison;
use crate::system::text::pattern;

/// How many lines must agree to show that the output and the answer are in step again.
const IN_STEP: usize = 4;

/// The most lines that are taken to be missing at one place.
const MOST_MISSING: usize = 1000;

pub struct Answers {
    pub text: Vec<u8>,
    pub comparison: Comparison,
    /// Whether there are just as many lines as tests.
    pub is_a_line_each: bool,
}

impl Answers {
    pub fn new(text: Vec<u8>, comparison: Comparison, tests: usize) -> Self {
        Self { is_a_line_each: line_count(&text) == tests, text, comparison }
    }

    /// What follows the answers to the first `tests`, if `output` is right for those.
    pub fn after(&self, tests: usize, output: &[u8]) -> Option<&[u8]> {
        if !self.is_a_line_each {
            return self.strip(&self.text, output);
        }
        let (theirs, rest) = split_at_line(&self.text, tests);
        first_difference(self.comparison, theirs, output).ok()?.is_none().then_some(rest)
    }

    /// The rest of `answers`, if they start as `output` says.
    pub fn strip<'a>(&self, answers: &'a [u8], output: &[u8]) -> Option<&'a [u8]> {
        match first_difference(self.comparison, answers, output).ok()? {
            None => Some(&[]),
            Some(at) if at.output as usize == output.len() => {
                Some(&answers[at.expected as usize..])
            }
            Some(_) => None,
        }
    }

    /// The start of `answers` that belongs to a test, if what was printed after that test shows it.
    pub fn own_part<'a>(&self, answers: &'a [u8], own: &[u8], later: &[u8]) -> Option<&'a [u8]> {
        let left_over = line_count(answers).saturating_sub(line_count(later));
        let mut splits =
            [left_over, line_count(own)].into_iter().map(|at| split_at_line(answers, at));
        splits.find(|(_, rest)| self.is_in_step(rest, later)).map(|(part, _)| part)
    }

    /// Whether `output` agrees with `answers` once some first lines of those are left out.
    pub fn has_skipped_lines(&self, answers: &[u8], output: &[u8]) -> bool {
        let missing = line_count(answers).saturating_sub(line_count(output)).min(MOST_MISSING);
        (1..=missing).any(|lines| self.is_in_step(split_at_line(answers, lines).1, output))
    }

    fn is_in_step(&self, answers: &[u8], output: &[u8]) -> bool {
        let [answers, output] = [answers, output].map(|text| split_at_line(text, IN_STEP).0);
        first_difference(self.comparison, answers, output).is_ok_and(|found| found.is_none())
    }
}

fn line_count(text: &[u8]) -> usize {
    text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').count()
}

pub fn split_at_line(text: &[u8], line: usize) -> (&[u8], &[u8]) {
    let before = text.split_inclusive(|&byte| byte == b'\n').take(line);
    text.split_at(before.map(<[u8]>::len).sum())
}

/// `Case #3: 5` becomes `Case #: 5`, since a test that is moved gets another number.
pub fn without_test_numbers(text: &[u8]) -> Vec<u8> {
    let label = pattern(r"(?im)^((?:test ?)?(?:case|test|scenario|data ?set) *#? *)\d+");
    label.replace_all(&String::from_utf8_lossy(text), "$1").into_owned().into_bytes()
}
