//! Both ends of a program's stderr. It is a pipe, not a file, so that it never counts as output.

use crate::system::files::is_readable;
use anyhow::Result;
use std::io::Read;
use std::process::ChildStderr;
use std::time::{Duration, Instant};

/// How much of each end is kept.
const KEPT: usize = 4096;

/// How long to go on reading after the end, in case something that escaped still writes.
const DRAINING: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Stderr {
    pipe: Option<ChildStderr>,
    kept: Vec<u8>,
    is_cut: bool,
}

impl Stderr {
    pub fn new(pipe: Option<ChildStderr>) -> Self {
        Self { pipe, kept: Vec::new(), is_cut: false }
    }

    pub fn is_open(&self) -> bool {
        self.pipe.is_some()
    }

    /// Some of what comes within `patience`, if anything does.
    pub fn read(&mut self, patience: Duration) -> Result<Vec<u8>> {
        let Some(pipe) = &mut self.pipe else { return Ok(Vec::new()) };
        if !is_readable(&pipe, patience)? {
            return Ok(Vec::new());
        }
        let mut block = [0; 1 << 14];
        let length = pipe.read(&mut block)?;
        self.kept.extend(&block[..length]);
        if self.kept.len() > 2 * KEPT {
            self.kept.drain(KEPT..self.kept.len() - KEPT);
            self.is_cut = true;
        }
        if length == 0 {
            self.pipe = None;
        }
        Ok(block[..length].into())
    }

    pub fn finish(mut self) -> Result<String> {
        let started = Instant::now();
        while !self.read(Duration::ZERO)?.is_empty() && started.elapsed() < DRAINING {}
        if self.is_cut {
            self.kept.splice(KEPT..KEPT, *b"\n[cut]\n");
        }
        Ok(String::from_utf8_lossy(&self.kept).into_owned())
    }
}
