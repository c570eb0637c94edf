//! Runs a program under limits, measures it, and leaves nothing of it behind.

mod os;

pub use os::{catch_interrupts, die_if_interrupted, set_stack};

use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// How often a running program is measured.
const TICK: Duration = Duration::from_millis(5);

/// How much of each end of stderr is kept.
const STDERR_KEPT: usize = 4096;

/// Counts a program from before its start to after its end. With none left, any child is a stray.
struct Counted;

static RUNNING: Mutex<usize> = Mutex::new(0);

impl Counted {
    fn new() -> Self {
        *RUNNING.lock().unwrap() += 1;
        Self
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut running = RUNNING.lock().unwrap();
        *running -= 1;
        if *running == 0 {
            os::kill_strays();
        }
    }
}

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory: u64,
    pub output: u64,
    pub stack: u64,
}

impl Limits {
    /// Time is judged by CPU. This deadline stops a program that only waits.
    pub fn wall(&self) -> Duration {
        self.cpu * 2 + Duration::from_millis(500)
    }
}

pub struct Outcome {
    pub status: ExitStatus,
    /// Whether it was killed because its caller gave up, rather than for CPU time or memory.
    pub given_up: bool,
    pub cpu: Duration,
    pub memory: u64,
    pub stderr: String,
}

impl Outcome {
    /// How it ended, in words.
    pub fn ending(&self) -> String {
        match (self.status.code(), self.status.signal()) {
            (Some(code), _) => format!("exit status {code}"),
            _ if self.stderr.contains("has overflowed its stack") => "stack overflow".into(),
            _ => format!("killed by {}", self.status.to_string().replace("signal:", "signal")),
        }
    }
}

/// A program in a process group of its own, which ends when this is dropped.
pub struct Running {
    pub child: Child,
    limits: Limits,
    reaped: bool,
    _counted: Counted,
}

/// Runs a command to its end, or to its deadline.
pub fn run(command: &mut Command, limits: Limits) -> Result<Outcome> {
    Running::start(command, limits)?.wait()
}

impl Running {
    pub fn start(command: &mut Command, limits: Limits) -> Result<Self> {
        os::confine(command.stderr(Stdio::piped()), limits);
        let program = command.get_program().display().to_string();
        let _counted = Counted::new();
        let child = command.spawn().context(format!("cannot run {program}"))?;
        Ok(Self { child, limits, reaped: false, _counted })
    }

    pub fn wait(self) -> Result<Outcome> {
        let deadline = Instant::now() + self.limits.wall();
        self.wait_unless(|| Instant::now() > deadline)
    }

    /// Waits for the end, and brings it about past a limit or when `give_up` says so.
    pub fn wait_unless(mut self, give_up: impl Fn() -> bool) -> Result<Outcome> {
        let pid = self.child.id();
        let mut stderr = Stderr { pipe: self.child.stderr.take(), kept: Vec::new(), cut: false };
        let (mut measured, mut nap, mut given_up) =
            (Instant::now(), Duration::from_micros(10), false);
        let mut seen = os::Usage::default();
        while !os::has_exited(pid) && !given_up {
            ensure!(!os::interrupted(), "interrupted");
            // The pipe closes a moment before the program has ended.
            if stderr.pipe.is_none() {
                std::thread::sleep(nap);
                nap = TICK.min(nap * 2);
            }
            stderr.read(TICK);
            if measured.elapsed() >= TICK {
                (measured, seen) = (Instant::now(), os::usage_so_far(pid).unwrap_or(seen));
                if seen.cpu > self.limits.cpu || seen.memory > self.limits.memory {
                    break;
                }
                given_up = give_up();
            }
        }
        let (status, used) = os::kill_and_reap(pid);
        self.reaped = true;
        drop(self);
        let draining = Instant::now();
        while stderr.read(Duration::ZERO) && draining.elapsed() < TICK * 20 {}
        let (cpu, memory) = (used.cpu.max(seen.cpu), used.memory.max(seen.memory));
        Ok(Outcome { status, given_up, cpu, memory, stderr: stderr.text() })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if !self.reaped {
            os::kill_and_reap(self.child.id());
        }
    }
}

/// A pipe, not a file: text on stderr must never count as output, however much there is.
struct Stderr {
    pipe: Option<ChildStderr>,
    kept: Vec<u8>,
    cut: bool,
}

impl Stderr {
    /// Whether anything came within `patience`.
    fn read(&mut self, patience: Duration) -> bool {
        let Some(pipe) = self.pipe.as_mut().filter(|pipe| os::is_readable(*pipe, patience)) else {
            return false;
        };
        let mut block = [0; 1 << 14];
        let length = pipe.read(&mut block).unwrap_or(0);
        self.kept.extend(&block[..length]);
        if self.kept.len() > 2 * STDERR_KEPT {
            self.kept.drain(STDERR_KEPT..self.kept.len() - STDERR_KEPT);
            self.cut = true;
        }
        if length == 0 {
            self.pipe = None;
        }
        length > 0
    }

    fn text(mut self) -> String {
        if self.cut {
            self.kept.splice(STDERR_KEPT..STDERR_KEPT, *b"\n[cut]\n");
        }
        String::from_utf8_lossy(&self.kept).into_owned()
    }
}
