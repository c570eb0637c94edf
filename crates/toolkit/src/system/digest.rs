//! Digests of 64 bits, by SipHash-1-3. Unlike std's own hasher, it is the same in every release.

use siphasher::sip::SipHasher13;
use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::Path;

/// The one to take for what users keep, since the bytes that `Hash` makes of a value may change.
pub fn of_bytes(bytes: &[u8]) -> u64 {
    SipHasher13::new().hash(bytes)
}

pub fn of(value: impl Hash) -> u64 {
    let mut hasher = SipHasher13::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A name for a file that stands for a value, such as a path or a command.
pub fn name(value: impl Hash) -> String {
    format!("{:016x}", of(value))
}

/// `None` if the file cannot be read.
pub fn of_file(file: &Path) -> Option<u64> {
    let mut reader = BufReader::with_capacity(1 << 16, File::open(file).ok()?);
    let mut hasher = SipHasher13::new();
    while let block @ [_, ..] = reader.fill_buf().ok()? {
        hasher.write(block);
        let length = block.len();
        reader.consume(length);
    }
    Some(hasher.finish())
}
