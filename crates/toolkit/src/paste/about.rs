//! What a library says of its snippets: their names, purposes and topics.

use super::Library;
use super::origin::{OURS, READER};
use crate::source::UnitKind;
use crate::source::units::{Id, ROOT, Units};

/// The item of a header that gives a snippet's other names.
const KNOWN_AS: &str = "- Known as: ";

/// Those of the reader, whose header has none.
const READER_KNOWN_AS: &str = "input, reader, scanner, stdin";

/// A module's path, which for ours leaves the crate out.
pub fn name(units: &Units, module: Id) -> String {
    let outwards = [module].into_iter().chain(units.ancestors(module));
    let mut steps: Vec<&str> =
        outwards.take_while(|&id| id != ROOT).map(|id| units[id].name.as_str()).collect();
    steps.reverse();
    steps.strip_prefix(&[OURS]).unwrap_or(&steps).join("::")
}

impl Library {
    /// A line for each snippet, with its name and purpose, under its topic.
    pub(super) fn list(&self) -> String {
        let section = |(topic, snippets): (String, Vec<Id>)| {
            format!("{topic}:\n{}", self.lines_on(&snippets))
        };
        self.topics().into_iter().map(section).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn lines_on(&self, snippets: &[Id]) -> String {
        let width = snippets.iter().map(|&id| self.name(id).len()).max().unwrap_or(0);
        let line = |&id: &Id| format!("  {:width$}  {}\n", self.name(id), self.purpose(id));
        snippets.iter().map(line).collect()
    }

    pub(super) fn name(&self, module: Id) -> String {
        name(&self.units, module)
    }

    pub(super) fn is_ours(&self, module: Id) -> bool {
        self.units.is_inside(module, self.root(OURS))
    }

    /// The modules that a user may ask for, in the order of their crates' files.
    pub(super) fn offered(&self) -> impl Iterator<Item = Id> {
        let is_another_root =
            |id: Id| self.units[id].parent == Some(ROOT) && !self.name(id).is_empty();
        let is_public = |id: Id| !self.units[id].is_private && !self.is_in_the_reader(id);
        let is_offered = move |&id: &Id| is_another_root(id) || is_public(id);
        self.modules.iter().copied().filter(is_offered)
    }

    /// The paragraphs and list items of the comment that it opens with, each as one line.
    pub(super) fn header(&self, module: Id) -> Vec<String> {
        let is_code = |line: &&str| !line.starts_with("//") && !line.starts_with('#');
        let lines = || self.units.code(module).lines().map(str::trim);
        let outer = lines().map_while(|line| line.strip_prefix("///"));
        let after_opening = lines().skip_while(|line| !is_code(line)).skip(1);
        let inner = after_opening.map_while(|line| line.strip_prefix("//!"));
        let text = outer.chain(inner).map(str::trim).collect::<Vec<_>>().join("\n");
        let spaced = text.replace("\n- ", "\n\n- ");
        spaced.split("\n\n").map(|part| part.trim().replace('\n', " ")).collect()
    }

    /// The first sentence of its header, or else the names of its types and functions.
    pub(super) fn purpose(&self, module: Id) -> String {
        match self.header(module)[0].split_inclusive(". ").next() {
            _ if module == self.root(READER) => "`input!`, for a judge that lacks proconio.".into(),
            Some(sentence) => sentence.trim().into(),
            None if self.units[module].parent == Some(ROOT) => "The whole crate.".into(),
            None => self.public_names(self.units.children(module)).join(", "),
        }
    }

    pub(super) fn other_names(&self, module: Id) -> Vec<String> {
        let header = self.header(module);
        let given = (self.name(module) == READER).then_some(READER_KNOWN_AS);
        let listed = header.iter().filter_map(|part| part.strip_prefix(KNOWN_AS)).chain(given);
        listed.flat_map(|names| names.trim_end_matches('.').split(", ")).map(String::from).collect()
    }

    /// Those of these units that define something for a solution to name.
    pub(super) fn public_names(&self, units: &[Id]) -> Vec<&str> {
        // An exported macro has an import or a module of its name beside it.
        let is_exported = |name: &str| {
            let mut public =
                units.iter().map(|&id| &self.units[id]).filter(|unit| !unit.is_private);
            public.any(|unit| unit.name.trim_start_matches('_') == name)
        };
        let is_public = |&&id: &&Id| match self.units[id].kind {
            UnitKind::Import { .. }
            | UnitKind::Impl { .. }
            | UnitKind::Opaque { .. }
            | UnitKind::Module => false,
            UnitKind::Macro => is_exported(&self.units[id].name),
            // A method's unit does not know its visibility.
            _ => self.units.code(id).lines().any(|line| line.trim_start().starts_with("pub ")),
        };
        units.iter().filter(is_public).map(|&id| self.units[id].name.as_str()).collect()
    }

    /// Its public functions and macros.
    pub(super) fn functions(&self, module: Id) -> Vec<&str> {
        let items = self.units.children(module);
        let is_a_function = |name: &&str| {
            let mut namesakes = items.iter().filter(|&&id| self.units[id].name == *name);
            namesakes.any(|&id| {
                matches!(self.units[id].kind, UnitKind::Function { .. } | UnitKind::Macro)
            })
        };
        self.public_names(items).into_iter().filter(is_a_function).collect()
    }

    /// Those of its types, and of its public traits.
    pub(super) fn public_methods(&self, module: Id) -> Vec<&str> {
        let methods_of = |&block: &Id| {
            let members = self.units.children(block);
            match self.units[block].kind {
                UnitKind::Impl { .. } => self.public_names(members),
                UnitKind::Trait if !self.units[block].is_private => {
                    members.iter().map(|&id| self.units[id].name.as_str()).collect()
                }
                _ => Vec::new(),
            }
        };
        self.units.children(module).iter().flat_map(methods_of).collect()
    }

    /// Our snippets by their folders, and then the others by their crates.
    pub(super) fn topics(&self) -> Vec<(String, Vec<Id>)> {
        let mut topics: Vec<(String, Vec<Id>)> = Vec::new();
        for module in self.offered() {
            let topic = self.topic(module);
            match topics.iter_mut().find(|(known, _)| *known == topic) {
                Some((_, snippets)) => snippets.push(module),
                None => topics.push((topic, vec![module])),
            }
        }
        topics
    }

    pub(super) fn topic(&self, module: Id) -> String {
        if !self.is_ours(module) {
            return self.name(module).split("::").take(1).collect();
        }
        let first_line = self.units.code(module).find('\n').unwrap_or(0);
        let file = self.units.text.origin(self.units[module].span.start + first_line + 1);
        let below_src = file.rsplit_once("src/").map_or("", |(_, rest)| rest);
        below_src.split_once('/').map_or("others", |(folder, _)| folder).into()
    }
}
