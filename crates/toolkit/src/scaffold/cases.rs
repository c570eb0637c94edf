//! Adds a case to a problem, and never replaces one.

use crate::files;
use anyhow::Result;
use std::io::Write;
use std::path::PathBuf;

/// Saves the case as the first free `STEM-N`, unless such a case has this input and answer already.
/// Returns its name.
pub fn add(id: &str, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<String> {
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("{stem}-{number}");
        let files = [("inputs", "in", Some(input)), ("expected", "out", answer)]
            .map(|(top, kind, text)| (PathBuf::from(format!("{top}/{id}/{name}.{kind}")), text));
        if files.iter().all(|(path, text)| std::fs::read(path).ok().as_deref() == *text) {
            return Ok(name);
        }
        if files.iter().all(|(path, _)| path.symlink_metadata().is_err()) {
            for (path, text) in files.iter().filter_map(|(path, text)| Some((path, (*text)?))) {
                files::create_new(path)?.write_all(text)?;
            }
            return Ok(name);
        }
    }
}
