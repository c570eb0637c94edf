//! Each snippet as VS Code inserts it.

use crate::paste::items::{Order, Paste};
use crate::paste::library::Library;
use crate::paste::needs::Needs;
use crate::paste::origin::OURS;
use crate::paste::search::Found;
use crate::source::units::Id;
use anyhow::Result;
use serde_json::json;

pub fn vs_code(library: &Library) -> Result<String> {
    let mut all = serde_json::Map::new();
    let mut needs = library.needs();
    for snippet in library.offered() {
        let text =
            standing_alone(library, &mut needs, snippet)?.replace('\\', "\\\\").replace('$', "\\$");
        let body: Vec<&str> = text.split('\n').collect();
        let (name, purpose) = (library.name(snippet), library.purpose(snippet));
        let entry =
            json!({ "scope": "rust", "prefix": name, "description": purpose, "body": body });
        all.insert(name, entry);
    }
    Ok(serde_json::to_string_pretty(&all)?)
}

/// An editor cannot add to a `mod snippets` that is there, so each gets a module of its own name.
fn standing_alone(library: &Library, needs: &mut Needs, snippet: Id) -> Result<String> {
    let order = Order { found: vec![Found::snippet(snippet)], ..Order::default() };
    let code = Paste::of(library, needs, &order)?.code();
    if !library.is_ours(snippet) {
        return Ok(code);
    }
    let module = format!("{}_snippet", library.name(snippet));
    let code = code.replacen(&format!("mod {OURS} "), &format!("mod {module} "), 1);
    let code = code.replace(&format!("crate::{OURS}"), &format!("crate::{module}"));
    Ok(format!("#[allow(unused)]\nuse {module}::*;\n{code}"))
}
