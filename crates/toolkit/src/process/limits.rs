//! What a program may use, and the part of that which the system enforces.

use super::Usage;
use anyhow::{Context, Result};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

pub const MB: u64 = 1 << 20;

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory: u64,
    pub output: u64,
}

impl Limits {
    /// Time is judged by CPU. This bound on CPU time and sleep together stops a program that waits.
    pub fn deadline(&self) -> Duration {
        self.cpu * 2 + Duration::from_millis(500)
    }

    pub(super) fn allow(&self, used: Usage) -> bool {
        used.cpu <= self.cpu && used.memory <= self.memory
    }

    /// Memory has no limit here: one on address space would refuse the usual big-stack thread.
    pub(super) fn impose_on(self, command: &mut Command) {
        let in_child = move || {
            set_soft_limit(Resource::Fsize, self.output + 1)?;
            set_soft_limit(Resource::Cpu, self.cpu.as_secs() + 2)?;
            set_soft_limit(Resource::Core, 0)?;
            #[cfg(target_os = "linux")]
            {
                use rustix::process::{self, Signal};
                process::set_parent_process_death_signal(Some(Signal::KILL))?;
                // Its orphans then stay in its own tree, where their time is counted.
                process::set_child_subreaper(Some(process::getpid()))?;
            }
            Ok(())
        };
        // SAFETY: the closure only makes system calls. It neither allocates nor locks.
        #[allow(unsafe_code)]
        unsafe {
            command.pre_exec(in_child);
        }
    }
}

/// Sets the stack of every program that this process starts. Returns what the system allowed.
pub fn grant_stack(bytes: u64) -> Result<u64> {
    set_soft_limit(Resource::Stack, bytes).context("cannot set the size of the stack")
}

/// Lowers or raises a limit, as far as the hard one allows, and returns it.
fn set_soft_limit(resource: Resource, wanted: u64) -> io::Result<u64> {
    let maximum = getrlimit(resource).maximum;
    let granted = maximum.map_or(wanted, |most| most.min(wanted));
    setrlimit(resource, Rlimit { current: Some(granted), maximum })?;
    Ok(granted)
}
