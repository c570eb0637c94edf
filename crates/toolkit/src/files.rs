//! File operations whose errors name the file.

use super::judge::clean::write_clean;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::Path;

pub fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn reader(path: &Path) -> Result<BufReader<File>> {
    open(path).map(BufReader::new)
}

/// Reads a text file in any form that a case file may have.
pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    write_clean(reader(path)?, &mut bytes).with_context(|| path.display().to_string())?;
    String::from_utf8(bytes).with_context(|| format!("{} is not UTF-8", path.display()))
}

/// Replaces a file of the toolkit's own. Truncating instead would make ext4 wait for the disk.
pub fn create(path: &Path) -> Result<File> {
    _ = fs::remove_file(path);
    create_new(path)
}

/// Creates a file and its folder, and never replaces one.
pub fn create_new(path: &Path) -> Result<File> {
    let with_folder =
        |_| fs::create_dir_all(path.with_file_name("")).and_then(|()| File::create_new(path));
    File::create_new(path)
        .or_else(with_folder)
        .with_context(|| format!("cannot create {}", path.display()))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    Ok(create(path)?.write_all(contents.as_ref())?)
}

pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |it| it.len())
}
