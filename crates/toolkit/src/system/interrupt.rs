//! Ctrl-C and its kin, which must leave no process running and no file half written.

use anyhow::{Result, ensure};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{mem, ptr};

const SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// The number of the signal that was caught, or zero.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Turns them into a flag for `check`, so that this process can clean up before it dies.
pub fn catch() -> Result<()> {
    for signal in SIGNALS {
        signal_hook::flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
    }
    // Stop if the harness does.
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::TERM))?;
    Ok(())
}

/// While this lives, the signals wait. It holds the thread's earlier mask of signals.
pub struct Postponed(libc::sigset_t);

/// Holds the signals back from this thread, and for good from the threads that it starts meanwhile.
#[allow(unsafe_code)]
pub fn postpone() -> Postponed {
    // SAFETY: a set holds only integers, and each pointer outlives its call.
    unsafe {
        let (mut blocked, mut earlier) = mem::zeroed();
        libc::sigemptyset(&mut blocked);
        for signal in SIGNALS {
            libc::sigaddset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, &mut earlier);
        Postponed(earlier)
    }
}

impl Drop for Postponed {
    #[allow(unsafe_code)]
    fn drop(&mut self) {
        // SAFETY: the set is one that the system gave.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &self.0, ptr::null_mut()) };
    }
}

/// Makes a write past `ulimit -f` an error, as one to a full disk is, rather than sudden death.
pub fn survive_file_limits() -> Result<()> {
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

pub fn check() -> Result<()> {
    ensure!(CAUGHT.load(Ordering::SeqCst) == 0, "interrupted");
    Ok(())
}

/// Dies of the signal that was caught, if any, which is how a shell knows to stop as well.
pub fn die_if_caught() -> Result<()> {
    match CAUGHT.load(Ordering::SeqCst) {
        0 => Ok(()),
        signal => Ok(signal_hook::low_level::emulate_default_handler(signal as i32)?),
    }
}
