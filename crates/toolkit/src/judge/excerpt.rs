//! Bounded, readable pieces of files that may be huge or hold anything.

use crate::system::files;
use crate::system::text::visible;
use anyhow::Result;
use std::io::{BufRead, Read, Seek, SeekFrom};
use std::path::Path;

/// The most lines, and the most bytes of a line, that are shown.
pub const HEIGHT: usize = 12;
const WIDTH: usize = 100;

/// The bytes that are read at each end of a file.
const END: u64 = 4096;

/// A place in a file, counted from 1.
pub struct Place {
    pub line: u64,
    pub token_number: u64,
    column: u64,
    /// The token at the place or just before it, if there is one.
    pub token: String,
    /// The byte at the place.
    pub byte: Option<u8>,
}

pub fn locate(file: &Path, offset: u64) -> Result<Place> {
    let mut reader = files::reader(file)?;
    let mut line = 1;
    let mut line_start = 0;
    let mut lines_before = (&mut reader).take(offset);
    // Whole lines are passed quickly, and only the last is read byte by byte.
    loop {
        let length = lines_before.skip_until(b'\n')? as u64;
        if lines_before.limit() == 0 || length == 0 {
            break;
        }
        line += 1;
        line_start += length;
    }
    reader.seek(SeekFrom::Start(line_start))?;
    let mut column = 0;
    let mut tokens = 0;
    let mut in_token = 0;
    for byte in (&mut reader).take(offset - line_start).bytes() {
        let byte = byte?;
        column += 1;
        if !byte.is_ascii_whitespace() {
            in_token += 1;
        } else if in_token > 0 {
            tokens += 1;
            in_token = 0;
        }
        if byte == b'\n' {
            line += 1;
            column = 0;
            tokens = 0;
        }
    }
    let back = in_token.min(30);
    let mut near = Vec::new();
    reader.seek(SeekFrom::Start(offset - back))?;
    reader.take(61).read_to_end(&mut near)?;
    let length = near.iter().position(u8::is_ascii_whitespace).unwrap_or(near.len());
    let dots = |cut: bool| if cut { "…" } else { "" };
    let token =
        format!("{}{}{}", dots(back < in_token), visible(&near[..length]), dots(length > 60));
    Ok(Place {
        line,
        token_number: tokens + 1,
        column,
        token,
        byte: near.get(back as usize).copied(),
    })
}

/// Some lines of a file, and how many it has in all.
pub struct Window {
    pub lines: Vec<String>,
    pub first: u64,
    pub total: u64,
}

/// The lines around a place, or else the first ones.
pub fn window(file: &Path, place: Option<&Place>) -> Result<Window> {
    let first = place.map_or(1, |place| place.line.saturating_sub(2).max(1));
    let mut reader = files::reader(file)?;
    let mut lines = Vec::new();
    let mut total = 0;
    while !reader.fill_buf()?.is_empty() {
        total += 1;
        if total < first || lines.len() == HEIGHT {
            reader.skip_until(b'\n')?;
            continue;
        }
        let far = place.filter(|place| place.line == total && place.column > WIDTH as u64 * 3 / 4);
        let skipped = far.map_or(0, |place| place.column - WIDTH as u64 / 2);
        reader.seek_relative(skipped as i64)?;
        let mut line = Vec::new();
        (&mut reader).take(WIDTH as u64).read_until(b'\n', &mut line)?;
        let rest = if line.pop_if(|last| *last == b'\n').is_some() {
            0
        } else {
            reader.skip_until(b'\n')?
        };
        let before = if skipped > 0 { format!("[{skipped} bytes]…") } else { String::new() };
        let after = if rest > 1 { format!("…[{} more bytes]", rest - 1) } else { String::new() };
        lines.push(before + &visible(&line) + &after);
    }
    Ok(Window { lines, first, total })
}

/// The first lines of a file, and a count of the others.
pub fn start(file: &Path) -> Result<String> {
    let Window { mut lines, total, .. } = window(file, None)?;
    if total > lines.len() as u64 {
        lines.push(format!("[{} more lines]", total - lines.len() as u64));
    }
    Ok(lines.iter().map(|line| format!("{line}\n")).collect())
}

/// The start and the end of a file, with nothing escaped.
pub fn ends(file: &Path) -> Result<String> {
    let mut reader = files::reader(file)?;
    let mut bytes = Vec::new();
    (&mut reader).take(END).read_to_end(&mut bytes)?;
    if files::size(file) > 2 * END {
        bytes.extend(b"\n[cut]\n");
        reader.seek(SeekFrom::End(-(END as i64)))?;
    }
    reader.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Both ends of a text. A panic, or the last of a talk, is at the end.
pub fn shorten(text: &str) -> String {
    shorten_to(HEIGHT, text)
}

pub fn shorten_to(height: usize, text: &str) -> String {
    let is_noise =
        |line: &&str| line.is_empty() || line.starts_with("note: run with `RUST_BACKTRACE");
    let clip = |line: &str| match line.char_indices().nth(2 * WIDTH) {
        Some((at, _)) => format!("{}…\n", visible(&line.as_bytes()[..at])),
        None => visible(line.as_bytes()) + "\n",
    };
    let mut lines: Vec<String> = text.lines().filter(|line| !is_noise(line)).map(clip).collect();
    if lines.len() > height + 1 {
        let middle = height / 3..lines.len() - height * 2 / 3;
        let at_least = if text.contains("\n[cut]\n") { "over " } else { "" };
        lines.splice(middle.clone(), [format!("[{at_least}{} more lines]\n", middle.len())]);
    }
    lines.concat()
}
