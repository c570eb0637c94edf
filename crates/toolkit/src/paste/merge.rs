//! `make snippet F=file`: adds snippets to a file. It only ever inserts, so no byte of the user's
//! changes, not even in a snippet that was pasted earlier and edited since.

use super::Library;
use crate::files;
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Kind, Names, Text};
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// What a file's `mod snippets` holds.
#[derive(Default)]
pub struct Held {
    /// Each module, with the names of its items.
    pub modules: BTreeMap<String, Names>,
    /// The names of its other items and imports.
    pub names: Names,
    /// How many closing braces of the file follow its own.
    braces_after: usize,
}

impl Held {
    /// The rest of the file may be half written, so long as its brackets close.
    fn by(text: &Text) -> Result<Option<Self>> {
        let tokens = text.tokens()?;
        let is_the_module = |&at: &usize| tokens.is(at, "mod") && tokens.is(at + 1, "snippets");
        let Some(at) = tokens.indices().find(is_the_module) else { return Ok(None) };
        if !tokens.is_block(at + 2) {
            bail!(text.error(tokens.span(at).start, "`mod snippets` lies in another file"));
        }
        let span = tokens.span_of(at, at + 2);
        let mut held =
            Self { braces_after: text.string[span.end..].matches('}').count(), ..Self::default() };
        let units = Units::of(text.slice(span))?;
        for &id in units.children(units.children(ROOT)[0]) {
            let name = units[id].name.clone();
            if matches!(units[id].kind, Kind::Module) {
                held.modules.insert(name, items_of(&units, id));
            } else {
                held.names.insert(name);
            }
        }
        Ok(Some(held))
    }

    /// The offset of its closing brace. Braces are counted, since CRLF shifts offsets.
    fn end_in(&self, contents: &str) -> usize {
        let brace = contents.rmatch_indices('}').nth(self.braces_after);
        brace.expect("the module was found in this text").0
    }
}

pub fn add_to_file(library: &Library, names: &[String], file: &Path) -> Result<()> {
    let shown = file.display().to_string();
    ensure!(file.extension().is_some_and(|it| it == "rs"), "{shown} is no .rs file");
    let wanted = library.choose(names)?;
    let is_there = files::is_taken(file);
    ensure!(is_there || file.with_file_name(".").is_dir(), "{shown} is in no folder that exists");
    let bytes = if is_there { files::read(file)? } else { Vec::new() };
    let mut contents = String::from_utf8(bytes).with_context(|| format!("{shown} is not UTF-8"))?;
    let held = Held::by(&Text::of_file(&shown, &contents)).context("nothing was added")?;

    let is_held = |name: &&str| held.as_ref().is_some_and(|held| held.modules.contains_key(*name));
    let (kept, new): (BTreeSet<&str>, BTreeSet<&str>) = wanted.into_iter().partition(is_held);
    let (place, code) = match &held {
        Some(held) => (held.end_in(&contents), library.additions(&new, held)?),
        None => (contents.len(), library.paste(&new)?),
    };
    if let Some(held) = &held {
        warn_of_gaps(library, held, &kept);
    }
    if new.is_empty() {
        println!("{shown} has those modules already");
        return Ok(());
    }
    let gap = if contents.is_empty() {
        ""
    } else if contents[..place].ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let line_end = if contents.contains("\r\n") { "\r\n" } else { "\n" };
    contents.insert_str(place, &format!("{gap}{code}").replace('\n', line_end));
    replace(file, &contents)?;
    let deed = if is_there { "added to" } else { "created" };
    println!("{deed} {shown}: {}", Vec::from_iter(new).join(", "));
    Ok(())
}

/// The names of the items and methods that a module defines.
fn items_of(units: &Units, module: Id) -> Names {
    let is_inside = |&id: &Id| units.ancestors(id).any(|around| around == module);
    let is_defined = |&id: &Id| !matches!(units[id].kind, Kind::Import { .. });
    let names = units.ids().filter(is_inside).filter(is_defined).map(|id| units[id].name.clone());
    names.filter(|name| !name.is_empty()).collect()
}

/// An edited or older snippet may lack what the others call.
fn warn_of_gaps(library: &Library, held: &Held, kept: &BTreeSet<&str>) {
    for &name in kept {
        let items = items_of(&library.units, library.snippets[name]);
        let missing = Vec::from_iter(items.difference(&held.modules[name]).map(String::as_str));
        if !missing.is_empty() {
            eprintln!(
                "warning: your `{name}` is kept as it is, and lacks {}; to renew it, delete it and \
                 run this again",
                missing.join(", ")
            );
        }
    }
}

/// Whole or not at all. A link stays a link, and the file keeps its permissions.
fn replace(file: &Path, contents: &str) -> Result<()> {
    let Ok(real) = file.canonicalize() else { return files::write_whole(file, contents) };
    let permissions = real.metadata()?.permissions();
    ensure!(!permissions.readonly(), "{} is read-only", file.display());
    let draft = files::draft(&real, contents.as_bytes())?;
    fs::set_permissions(&draft, permissions)?;
    files::rename(&draft, &real)
}
