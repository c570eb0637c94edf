//! Ctrl-C and its kin become a flag, so that this process can clean up before it dies.

use anyhow::{Result, ensure};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

/// The number of the signal that was caught, or zero.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn catch() -> Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
    }
    // Stop if the harness does.
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::TERM))?;
    Ok(())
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
