//! `print!` and `println!` that share the buffer of `Output::stdout()`, while one of those lives.
//!
//! - Known as: fast println, fastout.
//! - Needs: an import by name, which hides std's macro. Before std itself writes to standard
//!   output, and before `process::exit` on Windows, call `flush`. `make bundle` sees to both.
//! - Time: O(bytes), with one system call for each 64 KB. If the input is not a file, somebody may
//!   be waiting for the text. So it is sent at once, or in a submission before the next read.
//! - Proven on: the templates.
//!
//! ```
//! use snippets::buffered::println;
//!
//! let mut out = snippets::Output::stdout();
//! out.line("first");
//! println!("second");
//! ```

use std::io::{self, Write};
use std::sync::OnceLock;

/// How many bytes go out at once.
pub(super) const BLOCK: usize = 1 << 16;

/// The one buffer in front of standard output.
#[derive(Default)]
pub(super) struct Buffer {
    text: Vec<u8>,
    /// How many `Output`s live. Each flushes at its end, so with none nothing may be held back.
    outputs: usize,
    /// Whether some of the text comes from the macros. An `Output` waits for its own `flush`.
    has_prints: bool,
}

impl Buffer {
    #[cfg(not(feature = "one_thread"))]
    pub(super) fn lock() -> std::sync::MutexGuard<'static, Self> {
        use std::sync::{Mutex, PoisonError};
        static BUFFER: Mutex<Buffer> =
            Mutex::new(Buffer { text: Vec::new(), outputs: 0, has_prints: false });
        LastFlush::arrange();
        BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The program starts no thread, so a borrow does for a lock.
    #[cfg(feature = "one_thread")]
    #[inline]
    pub(super) fn lock() -> std::cell::RefMut<'static, Self> {
        thread_local!(static BUFFER: &'static std::cell::RefCell<Buffer> = {
            LastFlush::arrange();
            Box::leak(Box::default())
        });
        BUFFER.with(|&buffer| buffer.borrow_mut())
    }

    pub(super) fn open(&mut self) {
        self.outputs += 1;
    }

    pub(super) fn close(&mut self) {
        self.outputs -= 1;
    }

    #[inline]
    pub(super) fn push(&mut self, append: impl FnOnce(&mut Vec<u8>)) {
        append(&mut self.text);
        if self.text.len() >= BLOCK {
            self.flush().expect("cannot write");
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        let written = io::stdout().write_all(&self.text);
        self.text.clear();
        self.has_prints = false;
        written.and(io::stdout().flush())
    }
}

/// `process::exit` drops no variable, but on most systems it drops what is local to its thread.
struct LastFlush;

impl LastFlush {
    /// After the thread's last moment there is nothing left to arrange.
    fn arrange() {
        thread_local!(static LAST_FLUSH: LastFlush = const { LastFlush });
        _ = LAST_FLUSH.try_with(|_| {});
    }
}

impl Drop for LastFlush {
    fn drop(&mut self) {
        _ = Buffer::lock().flush();
    }
}

/// Sends what is buffered.
pub fn flush() {
    Buffer::lock().flush().expect("cannot write");
}

/// Sends what the macros have printed, if somebody may be waiting for it.
pub fn send_prints() {
    static INPUT_IS_A_FILE: OnceLock<bool> = OnceLock::new();
    let is_a_file = || std::fs::metadata("/dev/stdin").is_ok_and(|input| input.is_file());
    if !INPUT_IS_A_FILE.get_or_init(is_a_file) && Buffer::lock().has_prints {
        flush();
    }
}

/// What both macros call.
pub fn print_text(text: &str) {
    let mut buffer = Buffer::lock();
    buffer.has_prints = true;
    buffer.push(|held| held.extend_from_slice(text.as_bytes()));
    if buffer.outputs == 0 {
        buffer.flush().expect("cannot write");
    }
    drop(buffer);
    // The bundler turns on `tied` if it has made each read call `send_prints` first.
    #[cfg(not(feature = "tied"))]
    send_prints();
}

/// Import it as `buffered::print`.
#[macro_export]
macro_rules! buffered_print {
    ($($format:tt)*) => { $crate::buffered::print_text(&::std::format!($($format)*)) };
}

/// Import it as `buffered::println`.
#[macro_export]
macro_rules! buffered_println {
    () => { $crate::buffered::print_text("\n") };
    ($($format:tt)*) => { $crate::buffered::print_text(&(::std::format!($($format)*) + "\n")) };
}

// Under std's names at the root, they would be ambiguous after `use snippets::*`.
pub use {buffered_print as print, buffered_println as println};
