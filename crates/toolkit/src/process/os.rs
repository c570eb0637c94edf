//! The system calls behind `process`. All `unsafe` code is here, and none of it keeps a pointer.
#![allow(unsafe_code)]

use super::Limits;
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::Duration;

static CAUGHT: AtomicI32 = AtomicI32::new(0);

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
}

/// Turns Ctrl-C and its kin into a flag, so that children are ended before this process is.
pub fn catch_interrupts() {
    extern "C" fn note(signal: i32) {
        CAUGHT.store(signal, SeqCst);
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
        unsafe { libc::signal(signal, note as *const () as libc::sighandler_t) };
    }
    // Adopt descendants that leave their process group, and stop if the harness does.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM);
    }
}

pub fn interrupted() -> bool {
    CAUGHT.load(SeqCst) != 0
}

/// Dies of the caught signal, which is how a shell knows to stop as well.
pub fn die_if_interrupted() {
    if interrupted() {
        unsafe {
            libc::signal(CAUGHT.load(SeqCst), libc::SIG_DFL);
            libc::raise(CAUGHT.load(SeqCst));
        }
    }
}

/// Lowers or raises a soft limit, as far as the hard one allows.
macro_rules! set_limit {
    ($resource:expr, $value:expr) => {{
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        unsafe { libc::getrlimit($resource, &mut limit) };
        limit.rlim_cur = limit.rlim_max.min($value);
        unsafe { libc::setrlimit($resource, &limit) };
    }};
}

/// Sets the stack of the programs that this process starts or becomes.
pub fn set_stack(bytes: u64) {
    set_limit!(libc::RLIMIT_STACK, bytes);
}

/// Memory has no limit here: one on address space would refuse the usual big-stack thread.
pub fn confine(command: &mut Command, limits: Limits) {
    let in_child = move || {
        set_stack(limits.stack);
        set_limit!(libc::RLIMIT_FSIZE, limits.output + 1);
        set_limit!(libc::RLIMIT_CPU, limits.cpu.as_secs() + 2);
        set_limit!(libc::RLIMIT_CORE, 0);
        #[cfg(target_os = "linux")]
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        }
        Ok(())
    };
    unsafe { command.process_group(0).pre_exec(in_child) };
}

pub fn is_readable(pipe: &impl AsRawFd, patience: Duration) -> bool {
    let mut request = libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    unsafe { libc::poll(&mut request, 1, patience.as_millis() as i32) > 0 }
}

/// Leaves the child unreaped, so that its id cannot pass to another process before the kill.
pub fn has_exited(pid: u32) -> bool {
    let mut info: libc::siginfo_t = unsafe { std::mem::zeroed() };
    unsafe {
        libc::waitid(libc::P_PID, pid, &mut info, libc::WEXITED | libc::WNOHANG | libc::WNOWAIT)
    };
    info.si_signo != 0
}

/// Ends a child and its process group.
pub fn kill_and_reap(pid: u32) -> (ExitStatus, Usage) {
    let (pid, mut status) = (pid as i32, 0);
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    unsafe { (libc::kill(-pid, libc::SIGKILL), libc::kill(pid, libc::SIGKILL)) };
    while unsafe { libc::wait4(pid, &mut status, 0, &mut used) } < 0
        && io::Error::last_os_error().kind() == ErrorKind::Interrupted
    {}
    let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let (cpu, memory) = (time(used.ru_utime) + time(used.ru_stime), used.ru_maxrss as u64 * unit);
    (ExitStatus::from_raw(status), Usage { cpu, memory })
}

/// Ends every child that is left. Only Linux hands orphans to this process.
pub fn kill_strays() {
    let own_id = std::process::id() as u64;
    while cfg!(target_os = "linux") && unsafe { libc::waitpid(-1, &mut 0, libc::WNOHANG) } >= 0 {
        let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        for id in ids.filter(|&id| stat(id).is_some_and(|fields| fields[4] == own_id)) {
            kill_and_reap(id);
        }
    }
}

pub fn usage_so_far(pid: u32) -> Option<Usage> {
    if !cfg!(target_os = "linux") {
        let ps = Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output().ok()?;
        let kilobytes: u64 = String::from_utf8_lossy(&ps.stdout).trim().parse().ok()?;
        return Some(Usage { cpu: Duration::ZERO, memory: kilobytes * 1024 });
    }
    let (fields, setting) = (stat(pid)?, |name| unsafe { libc::sysconf(name) } as u64);
    let cpu = Duration::from_millis((fields[14] + fields[15]) * 1000 / setting(libc::_SC_CLK_TCK));
    Some(Usage { cpu, memory: fields[24] * setting(libc::_SC_PAGESIZE) })
}

/// The fields of `/proc/PID/stat`, at the numbers that proc(5) gives them.
fn stat(pid: u32) -> Option<Vec<u64>> {
    let bytes = std::fs::read(format!("/proc/{pid}/stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let after_name = text.rsplit_once(')')?.1.split_whitespace();
    Some([0; 3].into_iter().chain(after_name.map(|field| field.parse().unwrap_or(0))).collect())
}
