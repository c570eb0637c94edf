//! Makes a Rust helper a target of the problem's crate, for cargo and for editors.

use super::Role;
use crate::problem::Problem;
use crate::system::message;
use crate::workspace::manifest;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use toml_edit::{Item, Table, array, value};

/// Returns the target's name. That holds the id, because a workspace has one folder of examples.
pub fn register(problem: &Problem, role: Role, source: &Path) -> Result<String> {
    let name = format!("{}-{role}", problem.id);
    let file = source.strip_prefix(&problem.folder).unwrap_or(source);
    manifest::edit(&problem.folder, |manifest| {
        let examples = manifest.entry("example").or_insert(array());
        if let Some(listed) = example_named(examples, &name) {
            let listed_file = listed.get("path").and_then(Item::as_str);
            let is_same = listed_file.is_some_and(|listed| problem.folder.join(listed) == source);
            ensure!(is_same, "the `path` of the example `{name}` must be {file:?}, the {role}");
            return Ok(());
        }
        let examples = examples.as_array_of_tables_mut().context("write each as `[[example]]`")?;
        let path = file.to_string_lossy();
        examples.push(Table::from_iter([("name", value(&name)), ("path", value(&*path))]));
        message::aside(format!(
            "listed {file:?} as an example in {}/Cargo.toml",
            problem.folder.display()
        ));
        Ok(())
    })?;
    Ok(name)
}

fn example_named<'a>(examples: &'a Item, name: &str) -> Option<&'a Item> {
    let mut all = (0..).map_while(|index: usize| examples.get(index));
    all.find(|example| example.get("name").and_then(Item::as_str) == Some(name))
}
