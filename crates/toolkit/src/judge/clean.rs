//! Case files as people save them, made into what a judge would hold: UTF-8 with no byte order
//! mark, LF line ends and a last newline. The user's file is never changed.

use crate::files;
use anyhow::{Context, Result};
use std::io::{BufRead, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// The file itself if it is clean, or else a clean `copy`.
pub fn clean(file: &Path, copy: PathBuf) -> Result<PathBuf> {
    if is_clean(file)? {
        return Ok(file.into());
    }
    let mut to = BufWriter::new(files::create(&copy)?);
    write_clean(files::reader(file)?, &mut to).context(file.display().to_string())?;
    to.flush()?;
    Ok(copy)
}

fn is_clean(file: &Path) -> Result<bool> {
    let (mut reader, mut last) = (files::reader(file)?, b'\n');
    let mut marked = encoding(reader.fill_buf().context(file.display().to_string())?) != (None, 0);
    while let (block @ [.., end], false) = (reader.fill_buf()?, marked) {
        (last, marked) = (*end, block.contains(&b'\r'));
        let length = block.len();
        reader.consume(length);
    }
    Ok(!marked && last == b'\n')
}

type Unit = fn([u8; 2]) -> u16;

/// Whether UTF-16 is little-endian, if it is UTF-16, and the length of the byte order mark.
fn encoding(start: &[u8]) -> (Option<bool>, usize) {
    match start {
        [0xef, 0xbb, 0xbf, ..] => (None, 3),
        [0xff, 0xfe, ..] => (Some(true), 2),
        [0xfe, 0xff, ..] => (Some(false), 2),
        [1..=255, 0, ..] => (Some(true), 0),
        [0, 1..=255, ..] => (Some(false), 0),
        _ => (None, 0),
    }
}

pub fn write_clean(mut from: impl BufRead, to: &mut impl Write) -> Result<()> {
    let (little_endian, mark) = encoding(from.fill_buf()?);
    from.consume(mark);
    let mut last = b'\n';
    let mut put = |byte: u8| {
        if last == b'\r' && byte != b'\n' {
            to.write_all(b"\r")?;
        }
        last = byte;
        if byte == b'\r' { Ok(()) } else { to.write_all(&[byte]) }
    };
    if let Some(little_endian) = little_endian {
        let unit: Unit = if little_endian { u16::from_le_bytes } else { u16::from_be_bytes };
        let mut pair = [0; 2];
        let units = std::iter::from_fn(|| from.read_exact(&mut pair).ok().map(|()| unit(pair)));
        for symbol in char::decode_utf16(units) {
            symbol
                .context("not valid UTF-16")?
                .encode_utf8(&mut [0; 4])
                .bytes()
                .try_for_each(&mut put)?;
        }
    } else {
        Read::bytes(from).try_for_each(|byte| put(byte?))?;
    }
    Ok(to.write_all(if last == b'\n' { b"" } else { b"\n" })?)
}
