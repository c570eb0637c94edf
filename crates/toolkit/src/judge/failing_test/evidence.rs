//! Tells tests from the items or the queries of one test, which a first number may count as well.

use super::Alone;
use super::answers::{Answers, without_test_numbers};
use super::search::{Piece, Search};
use crate::system::text::words;
use anyhow::{Result, ensure};

/// How many pieces are tried alone at the start of the input, and after the failing one.
const AT_THE_START: usize = 5;
const AFTER_THE_FAILURE: usize = 8;

/// Fewer pieces than this may act like tests by chance.
const TELLING: usize = 3;

/// What pieces that follow each other print when each is run alone, and the line after them.
struct Apart {
    outputs: Vec<Vec<u8>>,
    end: usize,
}

impl Search<'_> {
    /// A test prints something, and prints the same whether it comes alone or among the others.
    pub fn are_tests(&self, piece: &Piece, alone: Alone) -> Result<bool> {
        let count = self.prober.tests.count;
        let goes_on_as_usual = alone == Alone::Fails && !self.is_crash;
        let (start, tests) = match piece.number {
            _ if goes_on_as_usual => (0, count.min(AT_THE_START)),
            1 => (piece.lines.end, (count - 1).min(AT_THE_START)),
            later => (0, (later - 1).min(AT_THE_START)),
        };
        let Apart { outputs, end } = self.run_apart(start, tests)?;
        let is_silent = |output: &&Vec<u8>| words(output).next().is_none();
        let may_be_silent = usize::from(goes_on_as_usual && piece.number <= tests);
        let apart = outputs.join(&b'\n');
        let together = self.run_from(start, tests)?;
        if outputs.iter().filter(is_silent).count() > may_be_silent
            || !agree(&together.output, &apart)
        {
            return Ok(false);
        }
        // State that is left behind shows in tests that come twice, so that is asked only in doubt.
        let is_in_doubt = match alone {
            Alone::Passes => false,
            Alone::Differs => true,
            Alone::Fails | Alone::EndsTheRun => tests < TELLING,
        };
        if !is_in_doubt {
            return Ok(true);
        }
        let twice = self.prober.run_twice_over(tests, start..end)?;
        Ok(agree(&twice.output, &[apart.as_slice(); 2].join(&b'\n')))
    }

    /// One query may pass alone by chance, but hardly many. `later` has the answers after the piece's.
    pub fn next_ones_pass_alone(
        &self,
        piece: &Piece,
        answers: &Answers,
        later: &[u8],
    ) -> Result<bool> {
        let tests = (self.prober.tests.count - piece.number).min(AFTER_THE_FAILURE);
        let outputs = self.run_apart(piece.lines.end, tests)?.outputs;
        Ok(answers.strip(later, &outputs.concat()).is_some())
    }

    fn run_apart(&self, mut start: usize, tests: usize) -> Result<Apart> {
        let mut outputs = Vec::new();
        for _ in 0..tests {
            let alone = self.run_from(start, 1)?;
            ensure!(alone.fault.is_none(), "a piece crashes alone");
            start = self.end_of(start, 1, start, &alone)?;
            outputs.push(without_test_numbers(&alone.output));
        }
        Ok(Apart { outputs, end: start })
    }
}

fn agree(output: &[u8], unnumbered: &[u8]) -> bool {
    words(&without_test_numbers(output)).eq(words(unnumbered))
}
