//! Makes a Rust helper a target of the problem's crate, for cargo and for editors.

use super::Role;
use crate::files;
use crate::problem::{Problem, read_toml};
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use toml::{Table, Value};

/// Returns the target's name. That holds the id, because a workspace has one folder of examples.
pub fn register(problem: &Problem, role: Role, source: &Path) -> Result<String> {
    let name = format!("{}-{role}", problem.id);
    let file = source.strip_prefix(&problem.folder).unwrap_or(source);
    let path = problem.folder.join("Cargo.toml");
    // Two commands at once must not both list it.
    let _lock = files::lock(&problem.folder)?;
    if let Some(listed) = example_named(&read_toml(&path)?, &name) {
        let listed_file = listed.get("path").and_then(Value::as_str);
        let is_same = listed_file.is_some_and(|listed| problem.folder.join(listed) == source);
        ensure!(is_same, "the `path` of the example `{name}` must be {file:?}, the {role}");
        return Ok(name);
    }
    let file = Value::from(file.to_string_lossy().as_ref());
    let mut manifest = files::read(&path)?;
    manifest.extend(format!("\n[[example]]\nname = \"{name}\"\npath = {file}\n").bytes());
    files::write_whole(&fs::canonicalize(&path)?, manifest)?;
    eprintln!("listed {file} as an example in {}", path.display());
    Ok(name)
}

fn example_named<'a>(manifest: &'a Table, name: &str) -> Option<&'a Value> {
    let examples = manifest.get("example")?.as_array()?;
    examples.iter().find(|example| example.get("name").and_then(Value::as_str) == Some(name))
}
