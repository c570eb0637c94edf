//! Runs the solution on inputs that are cut out of one with many tests.

use crate::judge::{Case, Judge, Verdict};
use crate::process::{Limits, MB, Usage};
use crate::system::files;
use crate::system::text::pattern;
use anyhow::{Result, ensure};
use std::cell::Cell;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The search is given up after this time.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// An input whose first number may count its tests.
pub struct Tests {
    pub count: usize,
    text: Vec<u8>,
    /// What follows that number on the first line.
    rest_of_header: Range<usize>,
    /// Where each later line starts, and where the last one ends.
    line_starts: Vec<usize>,
}

impl Tests {
    pub fn parse(mut text: Vec<u8>) -> Option<Self> {
        if !text.ends_with(b"\n") {
            text.push(b'\n');
        }
        let header = text.split_inclusive(|&byte| byte == b'\n').next()?;
        let number = pattern(r"^\s*(\d+)\s").captures(str::from_utf8(header).ok()?)?.get(1)?;
        let count = number.as_str().parse().ok()?;
        let rest_of_header = number.end()..header.len();
        let mut line_starts = Vec::new();
        let mut end = 0;
        for line in text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n') {
            end += line.len();
            line_starts.push(end);
        }
        *line_starts.last_mut()? = text.len();
        let tests = Self { count, text, rest_of_header, line_starts };
        (2..=tests.lines()).contains(&count).then_some(tests)
    }

    /// How many there are below the first. They are numbered from 0.
    pub fn lines(&self) -> usize {
        self.line_starts.len() - 1
    }

    pub fn text_of(&self, lines: Range<usize>) -> &[u8] {
        &self.text[self.line_starts[lines.start]..self.line_starts[lines.end]]
    }
}

/// What a run came to.
#[derive(PartialEq)]
pub struct Probe {
    pub output: Vec<u8>,
    pub fault: Option<Verdict>,
    /// Where it panicked, if it did. That tells one crash from another.
    panic: Option<String>,
}

pub struct Prober<'a> {
    pub judge: Judge<'a>,
    pub tests: Tests,
    limits: Limits,
    started: Instant,
    /// Whether the solution has been seen to wait for ever at the end of its input.
    spins_at_the_end: Cell<bool>,
}

impl<'a> Prober<'a> {
    /// `used` is what the whole input took. A piece that is cut wrongly could take for ever.
    pub fn new(judge: Judge<'a>, tests: Tests, case: &Case, used: Usage) -> Self {
        let usual = judge.problem.limits(files::size(&case.expected));
        let cpu = used.cpu * 4 + Duration::from_millis(100);
        // This process holds the input now, and a child's peak starts at its parent's size.
        let limits = Limits { cpu, memory: usual.memory + 256 * MB, ..usual };
        Self { judge, tests, limits, started: Instant::now(), spins_at_the_end: Cell::new(false) }
    }

    /// Where the input of the last run is.
    pub fn input_file(&self) -> PathBuf {
        self.judge.scratch.join("piece")
    }

    /// On an input that says that it has `count` tests, and goes on with these lines.
    pub fn run(&self, count: usize, lines: Range<usize>) -> Result<Probe> {
        self.run_on(count, self.tests.text_of(lines))
    }

    /// The same, with all the tests given twice.
    pub fn run_twice_over(&self, count: usize, lines: Range<usize>) -> Result<Probe> {
        self.run_on(2 * count, &self.tests.text_of(lines).repeat(2))
    }

    fn run_on(&self, count: usize, tests: &[u8]) -> Result<Probe> {
        ensure!(self.started.elapsed() < PATIENCE, "it takes too long");
        // Text that is not UTF-8 makes such a reader crash at once, instead of at its limit.
        let ending: &[u8] = if self.spins_at_the_end.get() { b"\xff\n" } else { b"" };
        let rest_of_header = &self.tests.text[self.tests.rest_of_header.clone()];
        files::write(
            &self.input_file(),
            [count.to_string().as_bytes(), rest_of_header, tests, ending].concat(),
        )?;
        let (run, fault) = self.judge.run(&self.input_file(), self.limits)?;
        if run.used.cpu > self.limits.cpu {
            self.spins_at_the_end.set(true);
        }
        let place = run.stderr.lines().find_map(|line| line.split_once(" panicked at "));
        Ok(Probe {
            output: files::read(&self.judge.output())?,
            fault: fault.map(|fault| fault.verdict),
            panic: place.map(|(_, place)| place.into()),
        })
    }
}
