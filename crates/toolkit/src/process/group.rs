//! A program and all that it starts: ending them, and counting what they used.

use super::{Usage, monitor};
use anyhow::{Context, Result};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};
use std::io::{self, ErrorKind};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::time::Duration;

/// The programs that are running. Any other child of the main thread is an orphan of one that
/// ended, so that thread must not start a program while another thread ends one.
static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// Has the system hand a program's orphans to this process. Only Linux can.
pub fn adopt_orphans() -> Result<()> {
    #[cfg(target_os = "linux")]
    process::set_child_subreaper(Some(process::getpid())).context("cannot adopt orphans")?;
    Ok(())
}

/// A process group, which ends when this is dropped.
pub struct ProcessGroup {
    leader: Pid,
    has_ended: bool,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_child(&child);
        LEADERS.lock().unwrap().push(leader);
        Ok((child, Self { leader, has_ended: false }))
    }

    /// Leaves the leader unreaped, so that its id cannot pass to another process before the kill.
    pub fn has_exited(&self) -> Result<bool> {
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = process::waitid(WaitId::Pid(self.leader), only_look);
        Ok(status.context("cannot wait for a program")?.is_some())
    }

    /// Ends them all. Returns how the leader ended, and what they used together.
    pub fn end(&mut self) -> Result<(ExitStatus, Usage)> {
        self.has_ended = true;
        unless_dead(process::kill_process_group(self.leader, Signal::KILL))?;
        let (status, mut used) = kill_and_reap(self.leader)?;
        let mut leaders = LEADERS.lock().unwrap();
        leaders.retain(|&leader| leader != self.leader);
        while let Some(orphan) = find_orphan(&leaders) {
            used = used.and(kill_and_reap(orphan)?.1);
        }
        Ok((status, used))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if !self.has_ended {
            _ = self.end();
        }
    }
}

/// A child of this process that belongs to no running program.
fn find_orphan(leaders: &[Pid]) -> Option<Pid> {
    let is_claimed = |child: Pid| {
        let group = process::getpgid(Some(child));
        leaders.contains(&child) || group.is_ok_and(|group| leaders.contains(&group))
    };
    let children = monitor::own_children().into_iter();
    children.filter_map(|id| Pid::from_raw(id as i32)).find(|&child| !is_claimed(child))
}

/// Killing what has died already is no error. macOS calls that a lack of permission.
fn unless_dead(killed: rustix::io::Result<()>) -> Result<()> {
    match killed {
        Err(Errno::SRCH | Errno::PERM) => Ok(()),
        killed => killed.context("cannot end a program"),
    }
}

fn kill_and_reap(child: Pid) -> Result<(ExitStatus, Usage)> {
    unless_dead(process::kill_process(child, Signal::KILL))?;
    loop {
        match reap(child) {
            Err(why) if why.kind() == ErrorKind::Interrupted => continue,
            reaped => return reaped.context("cannot wait for a program"),
        }
    }
}

/// Only `wait4` tells what one child used, and rustix lacks it.
#[allow(unsafe_code)]
fn reap(child: Pid) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, and both pointers outlive the call.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    if unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, &mut used) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let cpu = duration(used.ru_utime) + duration(used.ru_stime);
    let bytes_per_unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let memory = used.ru_maxrss as u64 * bytes_per_unit;
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory }))
}
