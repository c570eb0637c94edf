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

/// The key and the value of each setting that a page or `make new` gives.
fn entries(settings: &Settings) -> Vec<(&str, Value)> {
    let origin = [("title", &settings.title), ("url", &settings.url)];
    let known = origin.into_iter().filter(|(_, text)| !text.is_empty());
    let mut entries: Vec<(&str, Value)> =
        known.map(|(key, text)| (key, text.as_str().into())).collect();
    entries.push(("time-limit-ms", (settings.time_limit_ms as i64).into()));
    entries.push(("memory-limit-mb", (settings.memory_limit_mb as i64).into()));
    entries.extend(settings.named_files().into_iter().map(|(key, name)| (key, name.into())));
    if settings.interactive {
        entries.push(("interactive", true.into()));
    }
    entries
}

pub fn lines(settings: &Settings) -> String {
    entries(settings).into_iter().map(|(key, value)| line(key, value)).collect()
}

/// Gives a crate that `make new` started what its page says, wherever the user has set nothing else.
/// With a title and a URL, no other problem can claim it.
pub fn complete(id: &str, page: &Settings) -> Result<()> {
    let known = Origin::of(id)?;
    if !known.title.is_empty() && !known.url.is_empty() {
        return Ok(());
    }
    let path = folder_of(id).join("Cargo.toml").canonicalize()?;
    let old = String::from_utf8(files::read(&path)?)?;
    // The limits that `make new` wrote are no choice of the user's.
    let untouched = lines(&Settings::default());
    let mut kept: Vec<&str> = old.split_inclusive('\n').collect();
    kept.retain(|own| !untouched.lines().any(|usual| usual == own.trim_end()));

    let assignments = kept.iter().filter_map(|own| own.split_once('='));
    let own_keys: Vec<&str> = assignments.map(|(key, _)| key.trim()).collect();
    let unset = entries(page).into_iter().filter(|(key, _)| !own_keys.contains(key));
    let added: String = unset.map(|(key, value)| line(key, value)).collect();
    match kept.iter().position(|own| own.starts_with(HEADER)) {
        Some(header) => kept.insert(header + 1, &added),
        None => kept.extend(["\n", HEADER, "\n", &added]),
    }
    let new = kept.concat();
    // A manifest of an unusual form is left as it is.
    if new.parse::<Table>().is_ok() {
        files::write_whole(&path, new)?;
        for (key, name) in page.named_files() {
            eprintln!("note: the solution of {id} must use the judge's {key}, {name:?}");
        }
    }
    Ok(())
}
