//! `make snippet F=file`: adds snippets to a file. It only ever inserts, so no byte of the user's
//! changes, not even in a snippet that was pasted earlier and edited since.

use super::{Chosen, Library, needs};
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Names, Text, UnitKind};
use crate::system::{files, message};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::Path;

/// What the file has of one of the library's modules.
struct Held {
    /// The names of its own items and imports.
    names: Names,
    /// The names of the items and methods that it defines, at any depth.
    defined: Names,
    /// How many closing braces of the file follow its own. CRLF shifts offsets, but not this.
    braces_after: usize,
}

/// Returns a line on what it did.
pub(super) fn add_to_file(library: &Library, wanted: &Chosen, file: &Path) -> Result<String> {
    let shown = file.display().to_string();
    ensure!(file.extension().is_some_and(|it| it == "rs"), "{shown} is no .rs file");
    let is_there = files::is_taken(file);
    ensure!(is_there || file.with_file_name(".").is_dir(), "{shown} is in no folder that exists");
    let bytes = if is_there { files::read(file)? } else { Vec::new() };
    let mut contents = String::from_utf8(bytes).with_context(|| format!("{shown} is not UTF-8"))?;
    let text = Text::of_file(&shown, &contents);
    let held = held_modules(library, wanted, &text).context("nothing was added")?;
    warn_of_gaps(library, &held);
    let kept: Chosen = held.keys().copied().collect();
    let new = wanted - &kept;
    if new.is_empty() {
        return Ok(format!("{shown} has those modules already\n"));
    }

    let mut insertions = Vec::new();
    for (&module, held) in &held {
        let brace = contents.rmatch_indices('}').nth(held.braces_after);
        let (place, _) = brace.expect("the module was found in this text");
        insertions.push((place, additions(library, wanted, &kept, module, held)?));
    }
    insertions.push((contents.len(), library.paste(wanted, &kept)?));
    insertions.sort();
    for (place, code) in insertions.iter().rev().filter(|(_, code)| !code.is_empty()) {
        insert(&mut contents, *place, code);
    }
    let is_read_only = file.metadata().is_ok_and(|metadata| metadata.permissions().readonly());
    ensure!(!is_read_only, "{shown} is read-only");
    files::write_whole(file, &contents)?;

    let deed = if is_there { "added to" } else { "created" };
    let names: Names = new.iter().map(|&id| library.name(id)).filter(|it| !it.is_empty()).collect();
    Ok(format!("{deed} {shown}: {}\n", Vec::from_iter(names).join(", ")))
}

/// Those of the wanted modules that the file has. The rest of it may be half written, so long as
/// its brackets close.
fn held_modules(library: &Library, wanted: &Chosen, text: &Text) -> Result<BTreeMap<Id, Held>> {
    let tokens = text.tokens()?;
    let mut held = BTreeMap::new();
    for (origin, root) in library.roots().filter(|(_, root)| wanted.contains(root)) {
        let is_the_module = |&at: &usize| tokens.is(at, "mod") && tokens.is(at + 1, &origin.name);
        let Some(at) = tokens.indices().find(is_the_module) else { continue };
        if !tokens.is_block(at + 2) {
            let cause = format!("`mod {}` lies in another file", origin.name);
            bail!(text.error(tokens.span(at).start, &cause));
        }
        let span = tokens.span_of(at, at + 2);
        let units = Units::of(text.slice(span.clone()))?;
        let mut twins = vec![(root, units.children(ROOT)[0])];
        while let Some((ours, theirs)) = twins.pop() {
            let items = units.children(theirs);
            for &inner in library.units.children(ours).iter().filter(|id| wanted.contains(id)) {
                let is_its_twin = |&&id: &&Id| {
                    matches!(units[id].kind, UnitKind::Module)
                        && units[id].name == library.units[inner].name
                };
                twins.extend(items.iter().find(is_its_twin).map(|&twin| (inner, twin)));
            }
            let is_no_module = |&&id: &&Id| !matches!(units[id].kind, UnitKind::Module);
            let names =
                items.iter().filter(is_no_module).map(|&id| units[id].name.clone()).collect();
            let braces_after =
                text.string[span.start + units[theirs].span.end..].matches('}').count();
            held.insert(ours, Held { names, defined: defined_in(&units, theirs), braces_after });
        }
    }
    Ok(held)
}

/// The wanted modules that a held one lacks, and its imports of their items.
fn additions(
    library: &Library,
    wanted: &Chosen,
    kept: &Chosen,
    module: Id,
    held: &Held,
) -> Result<String> {
    let units = &library.units;
    let items = units.children(module);
    let is_new = |id: &Id| wanted.contains(id) && !kept.contains(id);
    if !units.ids().filter(is_new).any(|id| units.is_inside(id, module)) {
        return Ok(String::new());
    }
    let (mut stays, stayed) = (library.all_of(wanted), library.all_of(kept));
    for &item in items {
        stays[item] &= match units[item].kind {
            UnitKind::Module => is_new(&item),
            UnitKind::Import { .. } => {
                !stayed[item]
                    && (units[item].name == "*" || !held.names.contains(&units[item].name))
            }
            _ => false,
        };
    }
    let added = || items.iter().filter(|&&item| stays[item]).map(|&item| &units[item].span);
    let (Some(first), Some(last)) = (added().next(), added().next_back()) else {
        return Ok(String::new());
    };
    Ok(library.cut_out(&stays, first.start..last.end)?.trim_end().to_string() + "\n")
}

/// The names of the items and methods that a module defines.
fn defined_in(units: &Units, module: Id) -> Names {
    let is_inside = |&id: &Id| units.is_inside(id, module);
    let is_defined = |&id: &Id| !matches!(units[id].kind, UnitKind::Import { .. });
    let names = units.ids().filter(is_inside).filter(is_defined).map(|id| units[id].name.clone());
    names.filter(|name| !name.is_empty()).collect()
}

/// An edited or older snippet may lack what the others call.
fn warn_of_gaps(library: &Library, held: &BTreeMap<Id, Held>) {
    for (&module, held) in held {
        if needs::is_a_folder(&library.units, &library.modules, module) {
            continue;
        }
        let items = defined_in(&library.units, module);
        let missing = Vec::from_iter(items.difference(&held.defined).map(String::as_str));
        if !missing.is_empty() {
            message::warn(format!(
                "your `{}` is kept as it is, and lacks {}; to renew it, delete it and \
                 run this again",
                library.name(module),
                missing.join(", ")
            ));
        }
    }
}

/// With an empty line before it, and the file's own line ends.
fn insert(contents: &mut String, place: usize, code: &str) {
    let gap = if contents.is_empty() {
        ""
    } else if contents[..place].ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let line_end = if contents.contains("\r\n") { "\r\n" } else { "\n" };
    contents.insert_str(place, &format!("{gap}{code}").replace('\n', line_end));
}
