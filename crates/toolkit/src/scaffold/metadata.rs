//! Writes a problem's settings as lines of its manifest.

use super::catalogue::Origin;
use crate::files;
use crate::problem::{Settings, folder_of};
use anyhow::Result;
use toml::{Table, Value};

const HEADER: &str = "[package.metadata]";

pub fn line(key: &str, value: impl Into<Value>) -> String {
    format!("{key} = {}\n", value.into())
}

fn origin_lines(title: &str, url: &str) -> String {
    let known = [("title", title), ("url", url)].into_iter().filter(|(_, text)| !text.is_empty());
    known.map(|(key, text)| line(key, text)).collect()
}

pub fn lines(settings: &Settings) -> String {
    let mut lines = origin_lines(&settings.title, &settings.url);
    lines += &line("time-limit-ms", settings.time_limit_ms as i64);
    lines += &line("memory-limit-mb", settings.memory_limit_mb as i64);
    lines.extend(settings.named_files().into_iter().map(|(key, name)| line(key, name)));
    if settings.interactive {
        lines += &line("interactive", true);
    }
    lines
}

/// Adds the title and the URL to a crate that lacks them, so that no other problem can claim it.
pub fn fill_in_origin(id: &str, page: &Settings) -> Result<()> {
    let known = Origin::of(id)?;
    let title = if known.title.is_empty() { &page.title } else { "" };
    let url = if known.url.is_empty() { &page.url } else { "" };
    let missing = origin_lines(title, url);
    if missing.is_empty() {
        return Ok(());
    }
    let path = folder_of(id).join("Cargo.toml").canonicalize()?;
    let old = String::from_utf8(files::read(&path)?)?;
    let mut lines: Vec<&str> = old.split_inclusive('\n').collect();
    match lines.iter().position(|line| line.starts_with(HEADER)) {
        Some(header) => lines.insert(header + 1, &missing),
        None => lines.extend(["\n", HEADER, "\n", &missing]),
    }
    let new = lines.concat();
    // A manifest of an unusual form is left as it is.
    if new.parse::<Table>().is_ok() {
        files::write_whole(&path, new)?;
    }
    Ok(())
}
