//! Adds to a file the items of a paste that it lacks. It only ever inserts, so no byte of the
//! user's changes, not even in an item that was pasted earlier and edited since.

use super::about;
use super::items::Paste;
use super::library::separable_modules;
use super::user_file::UserFile;
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Edits, Names, UnitKind, cut};
use anyhow::{Context, Result};

/// A file's new contents.
pub struct Merged {
    pub contents: String,
    /// The names of the modules that have grown.
    pub modules: Names,
}

/// The work on one origin's module.
struct Merger<'a> {
    paste: &'a Units,
    /// That module as the file has it.
    held: &'a Units,
    /// For each unit of the paste, whether the file lacks it.
    is_new: Vec<bool>,
    /// Offsets into `held`, with the code that goes there.
    insertions: Vec<(usize, String)>,
}

pub fn merged(file: &UserFile, paste: &Paste) -> Result<Merged> {
    let units = &paste.units;
    let mut is_new = vec![true; units.ids().len()];
    let mut insertions = Vec::new();
    let mut appended = String::new();
    for &origin in units.children(ROOT) {
        let Some(span) = file.module(&units[origin].name).context("nothing was added")? else {
            appended += &format!("\n{}", paste.code_of(origin));
            continue;
        };
        let held = &Units::of(file.text.slice(span.clone())).context("nothing was added")?;
        let mut merger = Merger { paste: units, held, is_new, insertions: Vec::new() };
        merger.merge(origin, held.children(ROOT)[0]);
        is_new = merger.is_new;
        insertions.extend(merger.insertions.into_iter().map(|(at, code)| (span.start + at, code)));
    }
    if file.contents.is_empty() {
        appended = appended.trim_start().into();
    } else if !appended.is_empty() && !file.contents.ends_with('\n') {
        appended.insert(0, '\n');
    }
    insertions.push((file.contents.len(), appended));
    insertions.sort_by_key(|&(at, _)| at);

    let line_end = if file.contents.contains("\r\n") { "\r\n" } else { "\n" };
    let mut contents = file.contents.clone();
    for (at, code) in insertions.iter().rev() {
        contents.insert_str(*at, &code.replace('\n', line_end));
    }
    let has_grown = |&module: &Id| {
        let is_own = |id: &Id| units.module_of(*id) == module && *id != module;
        units.ids().filter(is_own).any(|id| is_new[id])
    };
    let grown = separable_modules(units).into_iter().filter(has_grown);
    let mut modules: Names = grown.map(|module| about::name(units, module)).collect();
    if modules.len() > 1 {
        modules.remove("");
    }
    let modules =
        modules.into_iter().map(|name| if name.is_empty() { "snippets".into() } else { name });
    Ok(Merged { contents, modules: modules.collect() })
}

impl Merger<'_> {
    /// Puts each child that `twin` lacks after the one that it follows in the paste.
    fn merge(&mut self, parent: Id, twin: Id) {
        let (paste, held) = (self.paste, self.held);
        self.is_new[parent] = false;
        let mut place = None;
        // The leaves of an import share one span.
        for item in paste.children(parent).chunk_by(|&a, &b| paste[a].span == paste[b].span) {
            for &id in item {
                if let Some(other) = self.find(id, twin) {
                    place = place.max(Some(self.end_of_line(held[other].span.end)));
                }
            }
            if let Some(&new) = item.iter().find(|&&id| self.is_new[id]) {
                let code = self.code_of(new);
                self.insertions.push(match place {
                    Some(at) => (at, code),
                    None => self.at_the_top(twin, &code),
                });
            }
        }
    }

    /// The unit that stands for this one in the file. What both have is no longer new.
    fn find(&mut self, id: Id, parent: Id) -> Option<Id> {
        let (paste, held) = (self.paste, self.held);
        let is_alike = |other: &Id| key(held, *other) == key(paste, id);
        let alike = Vec::from_iter(held.children(parent).iter().copied().filter(is_alike));
        let twin = match paste[id].kind {
            UnitKind::Impl { of_trait: None, .. } => return self.find_block(id, &alike),
            _ => *alike.first()?,
        };
        self.is_new[id] = false;
        match paste[id].kind {
            UnitKind::Module | UnitKind::Trait | UnitKind::Impl { .. } => self.merge(id, twin),
            _ => paste.children(id).iter().for_each(|&rule| self.is_new[rule] = false),
        }
        Some(twin)
    }

    /// A type may have its methods in several blocks, whose bounds differ or were edited.
    fn find_block(&mut self, block: Id, alike: &[Id]) -> Option<Id> {
        let (paste, held) = (self.paste, self.held);
        let methods = alike.iter().flat_map(|&other| held.children(other));
        let names: Names = methods.map(|&method| held[method].name.clone()).collect();
        for &method in paste.children(block) {
            self.is_new[method] = !names.contains(&paste[method].name);
        }
        self.is_new[block] = paste.children(block).iter().any(|&method| self.is_new[method]);
        let twin = *alike.iter().find(|&&other| header(held, other) == header(paste, block))?;
        self.merge(block, twin);
        Some(twin)
    }

    /// What is new of an item, from the line end before it.
    fn code_of(&self, id: Id) -> String {
        let paste = self.paste;
        let whole = paste.text.with_comments_above(paste[id].span.clone());
        let start = paste.text.string[..whole.start].trim_end().len();
        let mut stays = self.is_new.clone();
        paste.ancestors(id).for_each(|around| stays[around] = true);
        // Only what lies within the item may go.
        for other in paste.ids().filter(|&other| !whole.contains(&paste[other].span.start)) {
            stays[other] = true;
        }
        cut::remove(paste, &stays, start..whole.end, false, Edits::default()).string
    }

    /// After the opening line and the header of a module or a block.
    fn at_the_top(&self, twin: Id, code: &str) -> (usize, String) {
        let held = self.held;
        let first = held.children(twin).first().map(|&first| held[first].span.clone());
        let start =
            first.map_or(held[twin].span.end - 1, |it| held.text.with_comments_above(it).start);
        let at = self.end_of_line(held.text.string[..start].trim_end().len());
        let is_in_mid_line = !held.text.string[at..].trim_start_matches(' ').starts_with('\n');
        (at, if is_in_mid_line { format!("{code}\n") } else { code.into() })
    }

    /// The offset itself if more code follows on its line. A CR counts as a part of the line end.
    fn end_of_line(&self, offset: usize) -> usize {
        let rest = self.held.text.string[offset..].lines().next().unwrap_or("");
        if rest.trim_start().starts_with("//") { offset + rest.trim_end().len() } else { offset }
    }
}

/// What makes two units the same, even if one was edited.
fn key(units: &Units, id: Id) -> String {
    let name = &units[id].name;
    match &units[id].kind {
        UnitKind::Module => format!("mod {name}"),
        UnitKind::Macro => format!("{name}!"),
        UnitKind::Import { path } => format!("use {} as {name}", path.join("::")),
        UnitKind::Impl { written_trait, written_type, .. } => {
            format!("impl {written_trait} for {written_type}")
        }
        // The name of a macro, and its first argument.
        UnitKind::Opaque { .. } | UnitKind::Linked => {
            let is_code = |line: &&str| !line.trim_start().starts_with(['/', '#']);
            let lines = units.code(id).lines().filter(is_code);
            let words =
                lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
            Vec::from_iter(words.filter(|word| !word.is_empty()).take(3)).join(" ")
        }
        _ => name.clone(),
    }
}

/// The first line of a block, without its spaces.
fn header(units: &Units, block: Id) -> String {
    let before_the_brace = units.code(block).split('{').next().unwrap_or("");
    before_the_brace.split_whitespace().collect()
}
