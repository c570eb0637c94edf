//! Finds the snippet that a word stands for.

use super::origin::READER;
use super::{Chosen, Library};
use crate::source::units::Id;
use crate::system::message;
use crate::system::suggest::suggest;
use anyhow::{Result, bail};

/// A note names no more than so many other snippets.
const MOST_NAMED: usize = 6;

/// How a word fits a snippet. The earlier, the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is the name of one of its types, to the letter: `Dijkstra`, and not `dijkstra`.
    Type,
    /// It is the snippet's name, or the end of its path.
    Name,
    /// It names one of its items, or stands in its header's "Known as".
    Item,
    Method,
    /// Its name starts so.
    StartOfName,
    /// It is a word within its names, its purpose or its topic.
    Part,
    /// One of its items, methods or other names starts so.
    Start,
}

/// What a word stands for.
pub struct Found {
    pub modules: Chosen,
    /// The one function of those that is meant, if not all of them is.
    pub function: Option<String>,
}

impl Found {
    pub fn snippet(module: Id) -> Self {
        Self { modules: [module].into(), function: None }
    }

    /// The modules that are meant as a whole.
    pub fn whole(&self) -> impl Iterator<Item = Id> {
        self.modules.iter().copied().filter(|_| self.function.is_none())
    }
}

impl Library {
    /// Whether one of ours fits the word so well that the other crates need no look.
    pub(super) fn knows_well(&self, word: &str) -> bool {
        self.fits(word).iter().any(|fit| self.is_a_close_fit_of_ours(fit))
    }

    fn is_a_close_fit_of_ours(&self, &(fit, module): &(Fit, Id)) -> bool {
        fit <= Fit::Item && self.is_standard(module)
    }

    fn is_a_helper(&self, module: Id) -> bool {
        self.is_ours(module) && self.units[module].is_private
    }

    fn is_standard(&self, module: Id) -> bool {
        self.is_ours(module) || module == self.root(READER)
    }

    /// The module that fits best. If the word is its name, those within it come too.
    pub(super) fn find(&self, word: &str) -> Result<Found> {
        let mut fits = self.fits(word);
        if fits.iter().any(|fit| self.is_a_close_fit_of_ours(fit)) {
            fits.retain(|&(_, id)| self.is_standard(id));
        }
        let Some(&(best, module)) = fits.first() else {
            let names = Vec::from_iter(self.offered().flat_map(|id| self.names_to_suggest(id)));
            bail!(
                "there is no snippet `{word}`{}",
                suggest(word, names.iter().map(String::as_str))
            );
        };
        let modules: Vec<Id> = fits.iter().map(|&(_, id)| id).collect();
        let (rivals, others) = modules.split_at(fits.partition_point(|&(fit, _)| fit == best));
        if rivals.len() > 1 {
            bail!("`{word}` could be any of these:\n{}", self.lines_on(rivals).trim_end());
        }
        if best != Fit::Name {
            message::note(format!("`{word}` is in {}", self.name(module)));
        }
        let others = others.iter().filter(|&&id| !self.is_a_helper(id));
        let names: Vec<String> = others.take(MOST_NAMED).map(|&id| self.name(id)).collect();
        if !names.is_empty() {
            message::note(format!("`{word}` also fits {}", names.join(", ")));
        }
        let is_within = |id: Id| best == Fit::Name && self.units.is_inside(id, module);
        let modules = self.modules.iter().copied().filter(|&id| id == module || is_within(id));
        let last_step = plain(word.rsplit("::").next().unwrap_or(word));
        let mut functions = self.functions(module).into_iter().filter(|_| best == Fit::Item);
        let function = functions.find(|name| plain(name) == last_step).map(String::from);
        Ok(Found { modules: modules.collect(), function })
    }

    fn names_to_suggest(&self, module: Id) -> Vec<String> {
        let mut names = self.public_names(self.units.children(module));
        names.extend(self.public_methods(module));
        names.push(&self.units[module].name);
        let as_one_word = self.other_names(module).into_iter().map(|name| name.replace(' ', "_"));
        as_one_word.chain(names.into_iter().map(String::from)).collect()
    }

    /// The best first. A private module counts too, since its crate may export its items.
    fn fits(&self, word: &str) -> Vec<(Fit, Id)> {
        let typed: Vec<String> = word.split("::").map(plain).collect();
        let can_be_asked = |&&id: &&Id| self.is_standard(id) || !self.is_in_the_reader(id);
        let asked = self.modules.iter().filter(can_be_asked);
        let fit = |id: Id| match self.fit(id, &typed)? {
            Fit::Item | Fit::Name if self.has_type(id, word) => Some(Fit::Type),
            other => Some(other),
        };
        let fitting = asked.filter_map(|&id| Some((fit(id)?, id)));
        // A helper of ours is found only by its items, so that `ntt` gives `convolve`.
        let is_enough =
            |&(fit, id): &(Fit, Id)| matches!(fit, Fit::Type | Fit::Item) || !self.is_a_helper(id);
        let mut fits: Vec<(Fit, Id)> = fitting.filter(is_enough).collect();
        fits.sort();
        fits
    }

    fn has_type(&self, module: Id, word: &str) -> bool {
        let items = || self.public_names(self.units.children(module));
        word.starts_with(char::is_uppercase) && self.is_ours(module) && items().contains(&word)
    }

    /// What stands before the last `::` narrows the search, as in `mine::gcd`.
    fn fit(&self, module: Id, typed: &[String]) -> Option<Fit> {
        let path: Vec<String> = self.name(module).split("::").map(plain).collect();
        let (word, around) = typed.split_last().filter(|(word, _)| !word.is_empty())?;
        if path.ends_with(typed) {
            return Some(Fit::Name);
        }
        if !path.starts_with(around) || self.name(module).is_empty() {
            return None;
        }

        let name = self.units[module].name.as_str();
        let other_names = self.other_names(module);
        let mut items = self.public_names(self.units.children(module));
        items.extend(other_names.iter().map(String::as_str));
        let methods = self.public_methods(module);
        let phrases =
            [name, &items.join(" "), &self.purpose(module), &self.topic(module)].join(" ");
        let parts: Vec<&str> = phrases.split(|symbol: char| !symbol.is_alphanumeric()).collect();
        let is_among = |names: &[&str]| names.iter().any(|name| letters(name).eq(word.chars()));
        let count = word.chars().count();
        let starts = |names: &[&str]| {
            count > 2 && names.iter().any(|name| letters(name).take(count).eq(word.chars()))
        };
        let tiers = [
            (Fit::Item, is_among(&items)),
            (Fit::Method, is_among(&methods)),
            (Fit::StartOfName, starts(&[name])),
            (Fit::Part, is_among(&parts)),
            (Fit::Start, starts(&items) || starts(&methods)),
        ];
        tiers.into_iter().find(|&(_, holds)| holds).map(|(fit, _)| fit)
    }
}

/// `segment_tree`, `SegmentTree` and `segment-tree` are one word.
fn plain(word: &str) -> String {
    letters(word).collect()
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase)
}
