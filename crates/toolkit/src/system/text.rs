//! Text as people save it, made into what a judge would hold: UTF-8 with no byte order mark, LF
//! line ends and a last newline. The user's file is never changed.

use super::files;
use anyhow::{Context, Result};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use regex_lite::Regex;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

pub fn read(file: &Path) -> Result<String> {
    let bytes = clean(&files::read(file)?)?;
    String::from_utf8(bytes).with_context(|| format!("{} is not UTF-8", file.display()))
}

pub fn clean(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut cleaned = Vec::new();
    write_clean(bytes, &mut cleaned)?;
    Ok(cleaned)
}

/// The file itself if it is clean, or else a clean `copy`.
pub fn clean_file(file: &Path, copy: PathBuf) -> Result<PathBuf> {
    let name = || file.display().to_string();
    if is_clean(files::reader(file)?).with_context(name)? {
        return Ok(file.into());
    }
    write_clean(files::open(file)?, BufWriter::new(files::create(&copy)?)).with_context(name)?;
    Ok(copy)
}

pub fn is_clean(mut text: impl BufRead) -> io::Result<bool> {
    if Encoding::for_bom(text.fill_buf()?).is_some() {
        return Ok(false);
    }
    let mut ends_a_line = true;
    while let block @ [.., last] = text.fill_buf()? {
        if block.contains(&b'\r') {
            return Ok(false);
        }
        ends_a_line = *last == b'\n';
        let length = block.len();
        text.consume(length);
    }
    Ok(ends_a_line)
}

fn write_clean(from: impl Read, mut to: impl Write) -> io::Result<()> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(from);
    let mut reader = BufReader::new(decoded);
    let mut ends_a_line = true;
    while let block @ [_, ..] = reader.fill_buf()? {
        let plain = block.iter().position(|&byte| byte == b'\r').unwrap_or(block.len());
        if plain > 0 {
            to.write_all(&block[..plain])?;
            ends_a_line = block[plain - 1] == b'\n';
            reader.consume(plain);
            continue;
        }
        // A CR ends a line, with or without an LF after it.
        reader.consume(1);
        if !reader.fill_buf()?.starts_with(b"\n") {
            to.write_all(b"\n")?;
            ends_a_line = true;
        }
    }
    if !ends_a_line {
        to.write_all(b"\n")?;
    }
    to.flush()
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// For patterns that are part of the toolkit.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Escapes what cannot be seen, or would act on a terminal.
pub fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for symbol in chunk.valid().chars() {
            match symbol {
                '\\' | '"' | '\'' => text.push(symbol),
                _ => text.extend(symbol.escape_debug()),
            }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_form_becomes_the_judges() {
        for (saved, held) in [
            (&b""[..], &b""[..]),
            (b"1\n2\n", b"1\n2\n"),
            (b"1\r\n\r\n2", b"1\n\n2\n"),
            (b"1\r\r2\r", b"1\n\n2\n"),
            (b"\xef\xbb\xbf1\n", b"1\n"),
            (b"\xff\xfe1\0\r\0\n\0", b"1\n"),
            (b"\xfe\xff\x98\x98", "题\n".as_bytes()),
            // With no byte order mark, bytes stay as they are.
            (b"1\0\xcc\xe2\n", b"1\0\xcc\xe2\n"),
        ] {
            assert_eq!(super::clean(saved).unwrap(), held);
            assert_eq!(super::is_clean(saved).unwrap(), saved == held);
        }
    }
}
