//! Finds the snippet that a word stands for.

use super::{Chosen, Library};
use crate::source::Kind;
use crate::source::units::Id;
use crate::suggest::suggest;
use anyhow::{Result, bail};

/// How a word fits a snippet. The earlier, the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is the snippet's name, or the end of its path.
    Name,
    /// It names one of its items, or stands in its header's "Known as".
    Item,
    Method,
    /// It is a word within any of those, or within its purpose.
    Part,
}

impl Library {
    /// Whether one of ours fits the word so well that the other crates need no look.
    pub(super) fn knows_well(&self, word: &str) -> bool {
        self.offered()
            .any(|id| self.is_ours(id) && self.fit(id, word).is_some_and(|fit| fit <= Fit::Item))
    }

    /// The module that fits best. If the word is its name, those within it come too.
    pub(super) fn find(&self, word: &str) -> Result<Chosen> {
        let only_ours = self.knows_well(word);
        let candidates = self.offered().filter(|&id| self.is_ours(id) || !only_ours);
        let fits: Vec<(Fit, Id)> =
            candidates.filter_map(|id| Some((self.fit(id, word)?, id))).collect();
        let Some(&(best, module)) = fits.iter().min() else {
            let names: Vec<String> =
                self.offered().flat_map(|id| self.names_to_suggest(id)).collect();
            bail!(
                "there is no snippet `{word}`{}",
                suggest(word, names.iter().map(String::as_str))
            );
        };
        let rivals: Vec<Id> =
            fits.iter().filter(|(fit, _)| *fit == best).map(|&(_, id)| id).collect();
        if rivals.len() > 1 {
            bail!("`{word}` could be any of these:\n{}", self.lines_on(&rivals).trim_end());
        }
        if best != Fit::Name {
            eprintln!("note: `{word}` is in {}", self.name(module));
            return Ok([module].into());
        }
        let is_within = |&id: &Id| id == module || self.units.ancestors(id).any(|it| it == module);
        Ok(self.modules.iter().copied().filter(is_within).collect())
    }

    fn names_to_suggest(&self, module: Id) -> Vec<String> {
        let items = self.public_names(self.units.children(module));
        items.into_iter().map(String::from).chain([self.units[module].name.clone()]).collect()
    }

    fn fit(&self, module: Id, word: &str) -> Option<Fit> {
        let typed: Vec<String> = word.split("::").map(plain).collect();
        let path: Vec<String> = self.name(module).split("::").map(plain).collect();
        if path.ends_with(&typed) {
            return Some(Fit::Name);
        }
        // What stands before the last `::` narrows the search, as in `mine::gcd`.
        let (word, around) = typed.split_last()?;
        if word.is_empty() || !path.starts_with(around) {
            return None;
        }

        let children = self.units.children(module);
        let other_names = self.other_names(module);
        let mut items = self.public_names(children);
        items.extend(other_names.iter().map(String::as_str));
        let blocks =
            children.iter().filter(|&&id| matches!(self.units[id].kind, Kind::Impl { .. }));
        let methods: Vec<&str> =
            blocks.flat_map(|&id| self.public_names(self.units.children(id))).collect();
        let phrases =
            [self.units[module].name.clone(), items.join(" "), self.purpose(module)].join(" ");
        let parts: Vec<&str> = phrases.split(|symbol: char| !symbol.is_alphanumeric()).collect();
        let has_it = |names: &[&str]| names.iter().any(|name| plain(name) == *word);
        let tiers = [(Fit::Item, items), (Fit::Method, methods), (Fit::Part, parts)];
        tiers.into_iter().find(|(_, names)| has_it(names)).map(|(fit, _)| fit)
    }
}

/// `segment_tree`, `SegmentTree` and `segment-tree` are one word.
fn plain(word: &str) -> String {
    word.to_lowercase().chars().filter(|symbol| symbol.is_alphanumeric()).collect()
}
