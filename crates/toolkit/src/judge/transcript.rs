//! What a solution and its interactor have said, line by line, in the order in which they said it.

use crate::process::{MB, Stderr};
use std::time::Duration;

/// Only so much of the start is kept.
const LONGEST: usize = MB as usize;

const OPEN_END: &[u8] = b" [no newline yet]\n";

#[derive(Default)]
pub struct Transcript {
    pub text: Vec<u8>,
    /// The solution's, if its lines are to stand among the talk.
    pub stderr: Stderr,
    /// The start of a line of stderr, which `eprintln!` writes in pieces.
    unfinished: Vec<u8>,
    /// The sign of the last line, if that has had no newline yet.
    open_line: Option<&'static [u8]>,
}

impl Transcript {
    pub fn note(&mut self, sign: &'static [u8], said: &[u8]) {
        self.catch_up_with_stderr();
        self.add(sign, said);
    }

    /// What is in that pipe now was written before anything that has yet to be noted.
    pub fn catch_up_with_stderr(&mut self) {
        // A pipe holds only a few blocks, and a solution that floods it must not hold up the talk.
        for _ in 0..8 {
            let block = self.stderr.read(Duration::ZERO).unwrap_or_default();
            if block.is_empty() {
                return;
            }
            if self.text.len() + self.unfinished.len() >= LONGEST {
                continue;
            }
            self.unfinished.extend(block);
            if let Some(end) = self.unfinished.iter().rposition(|&byte| byte == b'\n') {
                let lines: Vec<u8> = self.unfinished.drain(..=end).collect();
                self.add(b"  ", &lines);
            }
        }
    }

    fn add(&mut self, sign: &'static [u8], said: &[u8]) {
        if self.text.len() >= LONGEST {
            return;
        }
        for line in said.split_inclusive(|&byte| byte == b'\n') {
            if self.open_line == Some(sign) {
                self.text.truncate(self.text.len() - OPEN_END.len());
            } else {
                self.text.extend(sign);
            }
            self.text.extend(line);
            self.open_line = (!line.ends_with(b"\n")).then_some(sign);
            if self.open_line.is_some() {
                self.text.extend(OPEN_END);
            }
        }
        if self.text.len() >= LONGEST {
            self.text.extend(b"[the rest is not kept]\n");
        }
    }
}
