//! Snippets to paste: whole modules of the library, each with the modules that it needs.

mod export;
mod needs;

pub use export::export;

use crate::source::cfg::Conditions;
use crate::source::flatten::{Disk, Flattener, Keep};
use crate::source::mount::{Mounted, Part, Surroundings};
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Edits, Kind, Text, cut, layout};
use crate::suggest::suggest;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub struct Library {
    /// The whole library, as `mod snippets { … }`.
    units: Units,
    /// The module of each snippet, by name.
    snippets: BTreeMap<String, Id>,
    /// The other snippets that each one names.
    needs: BTreeMap<Id, BTreeSet<Id>>,
}

impl Library {
    pub fn open(folder: &Path) -> Result<Self> {
        let units = Units::of(as_one_module(folder)?)?;
        let is_a_snippet =
            |&id: &Id| matches!(units[id].kind, Kind::Module) && !units[id].name.starts_with("__");
        let items = units.children(units.children(ROOT)[0]).iter().copied();
        let modules: Vec<Id> = items.filter(is_a_snippet).collect();
        let snippets = modules.iter().map(|&id| (units[id].name.clone(), id)).collect();
        Ok(Self { needs: needs::of_each(&units, &modules)?, snippets, units })
    }

    /// A line for each snippet: its name and purpose.
    pub fn list(&self) -> String {
        self.snippets.keys().map(|name| format!("{name:12} {}\n", self.purpose(name))).collect()
    }

    /// `mod snippets { … }`, with these snippets and all that they need.
    pub fn paste(&self, names: &[String]) -> Result<String> {
        let find = |name: &String| {
            let known = || self.snippets.keys().map(String::as_str);
            let found = self.snippets.get(&name.to_lowercase().replace('-', "_")).copied();
            found.with_context(|| format!("there is no snippet `{name}`{}", suggest(name, known())))
        };
        let chosen = self.with_needs(names.iter().map(find).collect::<Result<_>>()?);
        let others: Vec<Id> =
            self.snippets.values().copied().filter(|id| !chosen.contains(id)).collect();
        let stays = needs::all_but(&self.units, &others);
        let text =
            cut::remove(&self.units, &stays, 0..self.units.text.len(), false, Edits::default());
        Ok(format!("#[allow(unused)]\n{}", layout::close_gaps(&text)?.string))
    }

    fn source(&self, name: &str) -> &str {
        self.units.code(self.snippets[name])
    }

    /// The first sentence of its header.
    fn purpose(&self, name: &str) -> String {
        let header = self.source(name).lines().skip(1).map_while(|line| line.strip_prefix("//! "));
        let header = header.collect::<Vec<_>>().join(" ");
        header.split_inclusive(". ").next().unwrap_or("").trim().into()
    }

    /// The names of all others that a snippet needs, at any depth.
    fn needed_by(&self, name: &str) -> BTreeSet<&str> {
        let all = self.with_needs(vec![self.snippets[name]]);
        all.into_iter()
            .map(|id| self.units[id].name.as_str())
            .filter(|other| *other != name)
            .collect()
    }

    fn with_needs(&self, mut unread: Vec<Id>) -> BTreeSet<Id> {
        let mut chosen = BTreeSet::new();
        while let Some(id) = unread.pop() {
            if chosen.insert(id) {
                unread.extend(&self.needs[&id]);
            }
        }
        chosen
    }
}

fn as_one_module(folder: &Path) -> Result<Text> {
    let (conditions, variables) = (&Conditions::default(), &BTreeMap::new());
    let flattener = Flattener { files: &Disk, conditions, variables, keep: Keep::Docs };
    let part = Part::new(flattener.flatten(&folder.join("src/lib.rs"))?)?;
    let home = Mounted { path: "crate::snippets".into(), macros: Some(part.exported_macros()) };
    let mut text = Text::from("mod snippets {\n");
    text.push(
        part.as_module(&home, &Surroundings { escapes_gen: true, ..Surroundings::default() }),
    );
    text.push("}\n");
    Ok(text)
}
