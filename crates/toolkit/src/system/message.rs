//! All that the toolkit prints. Clippy refuses `println!` and `eprintln!` anywhere in the crate.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// A command's own output, on stdout. A reader that has seen enough, such as `head`, is no error.
pub fn output(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(why) if why.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Says on stdout what a command has done, or what it waits for.
pub fn status(text: impl Display) {
    line(io::stdout(), text);
}

/// Says something on stderr, where it stays apart from a command's output.
pub fn aside(text: impl Display) {
    line(io::stderr(), text);
}

pub fn note(text: impl Display) {
    aside(as_note(text));
}

pub fn warn(text: impl Display) {
    aside(as_warning(text));
}

pub fn error(why: &anyhow::Error) {
    aside(as_error(&format!("{why:#}")));
}

pub fn as_note(text: impl Display) -> String {
    format!("note: {text}")
}

pub fn as_warning(text: impl Display) -> String {
    format!("warning: {text}")
}

/// A compiler's message has its label already.
pub fn as_error(text: &str) -> String {
    let label = if text.starts_with("error") { "" } else { "error: " };
    format!("{label}{}", text.trim_end())
}

/// A message that nobody can read must not stop the work that it tells of.
#[cfg(not(test))]
fn line(mut stream: impl Write, text: impl Display) {
    _ = stream.write_all(format!("{text}\n").as_bytes());
}

#[cfg(test)]
use crate::testing::record_message as line;
