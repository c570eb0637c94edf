//! `make snippet F=file`: adds snippets to a file. It only ever inserts, so no byte of the user's
//! changes, not even in a snippet that was pasted earlier and edited since.

use super::Library;
use crate::files;
use crate::source::units::{ROOT, Units};
use crate::source::{Kind, Names, Text};
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// What a file's `mod snippets` holds.
#[derive(Default)]
pub struct Held {
    /// Each module, with the words of its code.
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
                held.modules.insert(name, Text::from(units.code(id)).tokens()?.words());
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
    let bytes = if files::is_taken(file) { files::read(file)? } else { Vec::new() };
    let mut contents = String::from_utf8(bytes).with_context(|| format!("{shown} is not UTF-8"))?;
    let held = Held::by(&Text::of_file(&shown, &contents)).context("nothing was added")?;

    let is_held = |name: &&str| held.as_ref().is_some_and(|held| held.modules.contains_key(*name));
    let (kept, new): (BTreeSet<&str>, BTreeSet<&str>) = wanted.into_iter().partition(is_held);
    let (place, code) = match &held {
        Some(held) => (held.end_in(&contents), library.additions(&new, held)?),
        None => (contents.len(), library.paste(&new)?),
    };
    if let Some(held) = &held {
        warn_of_differences(library, held, &kept)?;
    }
    if new.is_empty() {
        println!("{shown} holds all of that already");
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
    println!("added to {shown}: {}", Vec::from_iter(new).join(", "));
    Ok(())
}

/// An edited or older snippet may lack what the others call. Layout and comments do not count.
fn warn_of_differences(library: &Library, held: &Held, kept: &BTreeSet<&str>) -> Result<()> {
    let mut different = Vec::new();
    for &name in kept {
        let mut words = Text::from(library.source(name)).tokens()?.words();
        words.remove("doc");
        if !words.is_subset(&held.modules[name]) {
            different.push(name);
        }
    }
    if !different.is_empty() {
        eprintln!(
            "warning: kept as they are, though they lack a part of the library's: {}\n\
             if the file does not compile, delete those modules and run this again",
            different.join(", ")
        );
    }
    Ok(())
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
