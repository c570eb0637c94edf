//! Snippets to paste: whole modules of the library, each with the modules that it needs.

mod examples;
mod export;
mod merge;
mod needs;

pub use export::export;
pub use merge::add_to_file;

use crate::source::cfg::Conditions;
use crate::source::flatten::{Disk, Flattener, Keep};
use crate::source::mount::{Mounted, Part, Surroundings};
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Edits, Kind, Span, Text, cut, layout};
use crate::suggest::suggest;
use anyhow::{Context, Result};
use merge::Held;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub struct Library {
    /// The whole library, as `mod snippets { … }`, and after it a module for each example.
    units: Units,
    /// The module of each snippet, by name.
    snippets: BTreeMap<String, Id>,
    /// The module of each snippet's example.
    examples: BTreeMap<Id, Id>,
    /// The snippets that each of those modules names.
    needs: BTreeMap<Id, BTreeSet<Id>>,
}

impl Library {
    pub fn open(folder: &Path) -> Result<Self> {
        let mut units = Units::of(as_one_module(folder)?)?;
        let is_a_snippet =
            |&id: &Id| matches!(units[id].kind, Kind::Module) && !units[id].name.starts_with("__");
        let items = units.children(units.children(ROOT)[0]).iter().copied();
        let mut modules: Vec<Id> = items.filter(is_a_snippet).collect();
        let snippets = modules.iter().map(|&id| (units[id].name.clone(), id)).collect();

        let mut examples = BTreeMap::new();
        for &snippet in &modules {
            let Some(code) = examples::first(units.code(snippet)) else { continue };
            let module = format!(
                "mod example_{snippet} {{ use crate::snippets; fn main() {{{code}\n}} }}\n"
            );
            examples.insert(snippet, units.ids().end);
            units.append(Units::of(module.into())?);
        }
        modules.extend(examples.values());
        Ok(Self { needs: needs::of_each(&units, &modules)?, snippets, examples, units })
    }

    /// A line for each snippet, with its name and purpose, under its topic.
    pub fn list(&self) -> String {
        let line = |name: &&str| format!("  {name:13} {}\n", self.purpose(name));
        let section = |(topic, names): (String, Vec<&str>)| {
            format!("{topic}:\n{}", names.iter().map(line).collect::<String>())
        };
        self.topics().into_iter().map(section).collect::<Vec<_>>().join("\n")
    }

    /// These snippets, and all that they and their examples need.
    pub fn choose(&self, names: &[String]) -> Result<BTreeSet<&str>> {
        let mut modules = Vec::new();
        for name in names {
            let known = || self.snippets.keys().map(String::as_str);
            let found = self.snippets.get(&name.to_lowercase().replace('-', "_"));
            let snippet = found.with_context(|| {
                format!("there is no snippet `{name}`{}", suggest(name, known()))
            })?;
            modules.push(*snippet);
            modules.extend(self.examples.get(snippet));
        }
        Ok(self.with_needs(modules))
    }

    /// `mod snippets { … }`, with just these snippets.
    pub fn paste(&self, chosen: &BTreeSet<&str>) -> Result<String> {
        let code = self.cut_out(&self.all_of(chosen), self.units[self.root()].span.clone())?;
        Ok(format!("#[allow(unused)]\n{code}\n"))
    }

    /// What a `mod snippets` needs in order to hold the `new` snippets too.
    fn additions(&self, new: &BTreeSet<&str>, held: &Held) -> Result<String> {
        // An import of a snippet that is held stays inside a new one, but not at the root.
        let mut stays = vec![true; self.units.ids().len()];
        let is_new = self.all_of(new);
        for &item in self.units.children(self.root()) {
            let unit = &self.units[item];
            stays[item] = match unit.kind {
                Kind::Module => is_new[item] && !held.modules.contains_key(&unit.name),
                Kind::Import { .. } => is_new[item] && !held.names.contains(&unit.name),
                // Every paste has the root's own items.
                _ => false,
            };
        }
        let whole = &self.units[self.root()].span;
        let code = self.cut_out(&stays, whole.start + OPENING.len()..whole.end - 1)?;
        let is_of_the_header = |line: &&str| line.starts_with("//!") || line.trim().is_empty();
        Ok(code.split_inclusive('\n').skip_while(is_of_the_header).collect())
    }

    fn root(&self) -> Id {
        self.units.children(ROOT)[0]
    }

    /// For each unit, whether it stays when all other snippets go.
    fn all_of(&self, chosen: &BTreeSet<&str>) -> Vec<bool> {
        let others = self.snippets.iter().filter(|(name, _)| !chosen.contains(name.as_str()));
        needs::all_but(&self.units, &Vec::from_iter(others.map(|(_, &id)| id)))
    }

    fn cut_out(&self, stays: &[bool], part: Span) -> Result<String> {
        let text = cut::remove(&self.units, stays, part, false, Edits::default());
        Ok(layout::close_gaps(&examples::without_any(&text.string).into())?.string)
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

    /// The names of the snippets in each folder. Folders come in the order of `lib.rs`.
    fn topics(&self) -> Vec<(String, Vec<&str>)> {
        let mut by_topic: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for name in self.snippets.keys() {
            by_topic.entry(self.topic(name)).or_default().push(name);
        }
        let mut topics = Vec::from_iter(by_topic);
        topics.sort_by_key(|(_, names)| self.snippets[names[0]]);
        topics
    }

    fn topic(&self, name: &str) -> String {
        let first_line = self.source(name).find('\n').unwrap_or(0);
        let origin =
            self.units.text.origin(self.units[self.snippets[name]].span.start + first_line + 1);
        let below_src = origin.rsplit_once("src/").map_or("", |(_, rest)| rest);
        below_src.split_once('/').map_or("others", |(folder, _)| folder).into()
    }

    /// The names of all others that a snippet needs, at any depth.
    fn needed_by(&self, name: &str) -> BTreeSet<&str> {
        let mut all = self.with_needs(vec![self.snippets[name]]);
        all.remove(name);
        all
    }

    /// The names of the snippets among these modules, and of all that the modules need.
    fn with_needs(&self, modules: Vec<Id>) -> BTreeSet<&str> {
        let all = needs::at_any_depth(&self.needs, modules);
        let chosen = self.snippets.iter().filter(|(_, id)| all.contains(id));
        chosen.map(|(name, _)| name.as_str()).collect()
    }
}

const OPENING: &str = "mod snippets {\n";

fn as_one_module(folder: &Path) -> Result<Text> {
    let (conditions, variables) = (&Conditions::default(), &BTreeMap::new());
    let flattener = Flattener { files: &Disk, conditions, variables, keep: Keep::Docs };
    let part = Part::new(flattener.flatten(&folder.join("src/lib.rs"))?)?;
    let home = Mounted { path: "crate::snippets".into(), macros: Some(part.exported_macros()) };
    let mut text = Text::from(OPENING);
    text.push(
        part.as_module(&home, &Surroundings { escapes_gen: true, ..Surroundings::default() }),
    );
    text.push("}\n");
    Ok(text)
}
