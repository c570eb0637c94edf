//! Finds the impls and functions that never run, but that the type checker asks for.

use super::instances::{Functions, Instances};
use crate::bundle::prune::names::{Analysis, Needs, stubs};
use crate::bundle::prune::spelling;
use crate::source::units::Id;
use crate::source::{Names, Tokens, UnitKind};
use cargo_metadata::diagnostic::Diagnostic;

/// The traits of std that need others.
const SUPERTRAITS: [(&str, &[&str]); 10] = [
    ("Copy", &["Clone"]),
    ("Eq", &["PartialEq"]),
    ("PartialOrd", &["PartialEq"]),
    ("Ord", &["PartialOrd", "Eq", "PartialEq"]),
    ("DerefMut", &["Deref"]),
    ("IndexMut", &["Index"]),
    ("Error", &["Debug", "Display"]),
    ("IntoIterator", &["Iterator"]),
    ("DoubleEndedIterator", &["Iterator"]),
    ("ExactSizeIterator", &["Iterator"]),
];

/// The errors that ask for a trait without quoting it.
const UNQUOTED: [(&str, &str); 2] = [("E0608", "Index"), ("E0614", "Deref")];

/// The pieces of code that rustc has named in a complaint. Its prose is never read.
pub struct Complaint {
    quotes: Names,
    pub words: Names,
}

impl Complaint {
    pub fn of(error: &Diagnostic) -> Self {
        let labels = error.spans.iter().filter_map(|span| span.label.as_ref());
        // A note of several lines lists what else there is.
        let notes =
            error.children.iter().map(|note| &note.message).filter(|note| !note.contains('\n'));
        let sentences = [&error.message].into_iter().chain(labels).chain(notes);
        let quoted = sentences.flat_map(|sentence| sentence.split('`').skip(1).step_by(2));
        let has_code = |code: &str| error.code.as_ref().is_some_and(|own| own.code == code);
        let unquoted = UNQUOTED.iter().filter(|(code, _)| has_code(code)).map(|(_, name)| *name);
        Self::quoting(quoted.chain(unquoted).collect())
    }

    pub fn quoting(pieces: Vec<&str>) -> Self {
        let quotes =
            pieces.iter().flat_map(|piece| piece.split(": ")).map(spelling::plain).collect();
        Self { quotes, words: pieces.into_iter().flat_map(spelling::words_in).collect() }
    }
}

/// How well an impl must fit a complaint. Each is tried only if those before it bring nothing back.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// Its trait and its type are both quoted. If none is so, it counts as `Words`.
    Quotes,
    /// Each word of its trait and its type is named.
    Words,
    /// Each word of its type is, whatever its trait.
    Type,
    AnyWord,
}

impl Fit {
    pub const ALL: [Self; 4] = [Self::Quotes, Self::Words, Self::Type, Self::AnyWord];
}

pub struct Requirements<'a> {
    analysis: &'a Analysis<'a>,
    /// The impls of traits, and the functions, that names alone would keep.
    impls: Vec<Id>,
    functions: Vec<Id>,
    /// The names of those impls' traits.
    traits: Names,
    /// The units whose own requirements are known.
    is_examined: Vec<bool>,
    pub needs: Needs,
}

impl<'a> Requirements<'a> {
    /// An instance needs its own impl, and what its bounds ask of its type arguments.
    pub fn of_instances(analysis: &'a Analysis<'a>, stays: &[bool], instances: &Instances) -> Self {
        let units = analysis.units;
        let living = || units.ids().filter(|&id| stays[id]);
        let mut requirements = Self {
            analysis,
            impls: living().filter(|&id| analysis.trait_name(id).is_some()).collect(),
            functions: living()
                .filter(|&id| matches!(units[id].kind, UnitKind::Function { .. }))
                .collect(),
            traits: living().filter_map(|id| analysis.trait_name(id)).map(String::from).collect(),
            is_examined: vec![false; stays.len()],
            needs: Needs::default(),
        };
        let functions = Functions::among(units, stays);
        for instance in instances {
            for id in functions.of(instance) {
                requirements.needs.instantiated.insert(id);
                let mut bounds = requirements.signature(id);
                if let Some(owner) = units.owner_of(id) {
                    requirements.needs.required.insert(owner);
                    requirements
                        .needs
                        .required
                        .extend(analysis.declarations(owner, &units[id].name));
                    bounds.extend(analysis.words(owner).cloned());
                }
                requirements.expect(&bounds, &spelling::words_in(&instance.name));
            }
        }
        requirements
    }

    /// Foresees what these units ask for, to spare rustc some rounds. Says whether that is news.
    pub fn foresee(&mut self, stays: &[bool]) -> bool {
        let analysis = self.analysis;
        let before = self.needs.required.len();
        for id in analysis.units.ids().filter(|&id| stays[id]) {
            if std::mem::replace(&mut self.is_examined[id], true) {
                continue;
            }
            if let UnitKind::Trait = analysis.units[id].kind {
                // Its impl for all types, if it has one.
                self.expect(&Names::from([analysis.units[id].name.clone()]), &Names::new());
            } else if let UnitKind::Type { .. } = analysis.units[id].kind {
                // What it derives, its fields must have.
                let words = analysis.words(id).cloned().collect();
                self.expect(&words, &words);
            } else if analysis.trait_name(id).is_some() {
                let supertraits =
                    analysis.header(id).traits.iter().flat_map(|&of| analysis.words(of));
                let bounds = supertraits.chain(analysis.words(id)).cloned().collect();
                self.expect(&bounds, &analysis.header(id).words);
            }
        }
        self.needs.required.len() > before
    }

    /// Expects that each trait among `bounds` is required of the types among `types`.
    fn expect(&mut self, bounds: &Names, types: &Names) {
        let mut asked_traits = bounds & &self.traits;
        for (name, supertraits) in SUPERTRAITS {
            if bounds.contains(name) {
                asked_traits.extend(supertraits.iter().map(|name| name.to_string()));
            }
        }
        let named_types = types - &self.traits;
        let words = &asked_traits | &named_types;
        let fitting: Vec<Id> =
            self.impls.iter().copied().filter(|&id| self.fits(id, &words, Fit::Words)).collect();
        for &id in &fitting {
            if self.is_a_safe_guess(id, &fitting) {
                self.needs.required.insert(id);
            }
        }
    }

    /// Of an operator's many impls, only the one for two values of one type is a safe guess.
    fn is_a_safe_guess(&self, id: Id, fitting: &[Id]) -> bool {
        let header = self.analysis.header(id);
        let is_a_rival = |&other: &Id| {
            other != id && self.analysis.trait_name(other) == self.analysis.trait_name(id)
        };
        let has_arguments = header.plain_trait.contains('<');
        let is_for_all_types = header.words.len() == 1;
        !has_arguments || is_for_all_types || !fitting.iter().any(is_a_rival)
    }

    pub fn answer(&mut self, complaint: &Complaint, fit: Fit) {
        let units = self.analysis.units;
        let Complaint { quotes, words } = complaint;
        let mut impls: Vec<Id> =
            self.impls.iter().copied().filter(|&id| self.fits(id, words, fit)).collect();
        let is_quoted = |&id: &Id| {
            let header = self.analysis.header(id);
            quotes.contains(&header.plain_trait) && quotes.contains(&header.plain_type)
        };
        if fit == Fit::Quotes && impls.iter().any(is_quoted) {
            impls.retain(is_quoted);
        }
        self.needs.required.extend(impls);
        self.needs.with_bodies.extend(stubs::numbered_in(words));

        for &id in self.functions.iter().filter(|&&id| words.contains(&units[id].name)) {
            let owner = units.owner_of(id);
            if fit == Fit::AnyWord || owner.is_none_or(|owner| self.fits(owner, words, Fit::Type)) {
                self.needs.required.insert(id);
                self.needs.required.extend(owner);
            }
        }
    }

    fn fits(&self, id: Id, words: &Names, fit: Fit) -> bool {
        let header = &self.analysis.header(id).words;
        let is_its_trait = |word: &str| self.analysis.trait_name(id) == Some(word);
        match fit {
            Fit::Quotes | Fit::Words => header.iter().all(|word| words.contains(word)),
            Fit::Type => header.iter().all(|word| words.contains(word) || is_its_trait(word)),
            Fit::AnyWord => !header.is_disjoint(words),
        }
    }

    /// The words of a function, but for its body.
    fn signature(&self, function: Id) -> Names {
        let Tokens(mut tokens) = self.analysis.tokens(function);
        tokens.pop();
        Tokens(tokens).words()
    }
}
