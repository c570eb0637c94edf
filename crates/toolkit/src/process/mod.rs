//! Runs a program under limits, measures it, and leaves nothing of it behind.

mod attend;
mod environment;
mod group;
mod limits;
mod monitor;
mod stderr;

pub use attend::attend;
pub use environment::{Environment, Recipient};
pub use group::adopt_orphans;
pub use limits::{Limits, MB, grant_stack};
pub use monitor::{Activity, Reading};
pub use stderr::Stderr;

use crate::system::interrupt;
use anyhow::{Context, Result};
use group::ProcessGroup;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// How often a running program is measured. Only Linux can do that cheaply.
const TICK: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 10 } else { 50 });

/// A longer gap between readings means that this process was held up, and says nothing of the program.
const LONGEST_STEP: Duration = Duration::from_millis(200);

/// What a program and its descendants have used: the sum of their times, and the largest peak.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }

    fn and(self, relative: Self) -> Self {
        Self { cpu: self.cpu + relative.cpu, memory: self.memory.max(relative.memory) }
    }
}

pub struct Outcome {
    pub status: ExitStatus,
    /// Whether it was killed because its caller gave up, rather than for CPU time or memory.
    pub given_up: bool,
    pub used: Usage,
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

/// A program that ends, with its descendants, when this is dropped.
pub struct Running {
    pub child: Child,
    group: ProcessGroup,
    limits: Limits,
}

/// Runs a command to its end, or to its deadline. Waiting for a processor brings that no nearer.
pub fn run(command: &mut Command, limits: Limits) -> Result<Outcome> {
    let mut asleep = Duration::ZERO;
    Running::start(command, limits)?.wait_unless(|reading, step| {
        if reading.activity != Activity::Working {
            asleep += step;
        }
        reading.used.cpu + asleep > limits.deadline()
    })
}

/// Runs a tool, such as a compiler, to its end. It gets no limits.
pub fn output_of(command: &mut Command) -> Result<Output> {
    let done = command.output();
    interrupt::check()?;
    done.with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// A child's peak memory starts at the size of this process, so what comparing the last case took
/// must go back to the system first.
fn release_free_memory() {
    // SAFETY: it only returns pages that the allocator holds free.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    unsafe {
        libc::malloc_trim(0);
    }
}

impl Running {
    pub fn start(command: &mut Command, limits: Limits) -> Result<Self> {
        limits.impose_on(command);
        // A backtrace costs time and memory, so the user's own setting must not reach a run.
        if !command.get_envs().any(|(name, _)| name == "RUST_BACKTRACE") {
            command.env_remove("RUST_BACKTRACE");
        }
        command.stderr(Stdio::piped());
        release_free_memory();
        let (child, group) = ProcessGroup::start(command)
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        Ok(Self { child, group, limits })
    }

    /// Waits for the end, and brings it about past a limit or when `give_up` says so. That is asked
    /// at each reading, with the time since the one before.
    pub fn wait_unless(
        mut self,
        mut give_up: impl FnMut(Reading, Duration) -> bool,
    ) -> Result<Outcome> {
        let mut stderr = Stderr::new(self.child.stderr.take());
        let mut last_reading = Instant::now();
        let mut pause = Duration::from_micros(10);
        let mut seen = Usage::default();
        let mut given_up = false;
        while !given_up && self.limits.allow(seen) && !self.group.has_exited()? {
            interrupt::check()?;
            if stderr.is_open() {
                stderr.read(TICK)?;
            } else {
                // The pipe closes a moment before the program has ended.
                thread::sleep(pause);
                pause = TICK.min(pause * 2);
            }
            let step = last_reading.elapsed();
            if step >= TICK {
                last_reading = Instant::now();
                let reading = Reading::take(self.child.id())?;
                seen = seen.max(reading.used);
                given_up = give_up(reading, step.min(LONGEST_STEP));
            }
        }
        let (status, used) = self.group.end()?;
        Ok(Outcome { status, given_up, used: used.max(seen), stderr: stderr.finish()? })
    }
}
