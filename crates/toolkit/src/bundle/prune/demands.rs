//! Finds the impls and functions that never run, but that the type checker asks for.

use super::analysis::Analysis;
use super::evidence::Usage;
use super::instances::{Functions, Instances};
use super::{hollow, spelling};
use crate::source::units::Id;
use crate::source::{Kind, Names, Tokens};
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

pub struct Demands<'a> {
    analysis: &'a Analysis<'a>,
    /// The impls of traits, and the functions, that names alone would keep.
    impls: Vec<Id>,
    functions: Vec<Id>,
    /// The names of those impls' traits.
    traits: Names,
    /// The units whose own demands are known.
    is_examined: Vec<bool>,
    pub usage: Usage,
}

impl<'a> Demands<'a> {
    /// An instance needs its own impl, and what its bounds ask of its type arguments.
    pub fn of_instances(analysis: &'a Analysis<'a>, stays: &[bool], instances: &Instances) -> Self {
        let units = analysis.units;
        let living = || units.ids().filter(|&id| stays[id]);
        let mut demands = Self {
            analysis,
            impls: living().filter(|&id| analysis.trait_name(id).is_some()).collect(),
            functions: living()
                .filter(|&id| matches!(units[id].kind, Kind::Function { .. }))
                .collect(),
            traits: living().filter_map(|id| analysis.trait_name(id)).map(String::from).collect(),
            is_examined: vec![false; stays.len()],
            usage: Usage::default(),
        };
        let functions = Functions::among(units, stays);
        for instance in instances {
            for id in functions.of(instance) {
                demands.usage.instantiated.insert(id);
                let mut bounds = demands.signature(id);
                if let Some(owner) = units.owner_of(id) {
                    demands.usage.demanded.insert(owner);
                    demands.usage.demanded.extend(analysis.declarations(owner, &units[id].name));
                    bounds.extend(analysis.words(owner).cloned());
                }
                demands.expect(&bounds, &spelling::words_in(&instance.name));
            }
        }
        demands
    }

    /// Foresees what these units ask for, to spare rustc some rounds. Says whether that is news.
    pub fn foresee(&mut self, stays: &[bool]) -> bool {
        let analysis = self.analysis;
        let before = self.usage.demanded.len();
        for id in analysis.units.ids().filter(|&id| stays[id]) {
            if std::mem::replace(&mut self.is_examined[id], true) {
                continue;
            }
            if let Kind::Trait = analysis.units[id].kind {
                // Its impl for all types, if it has one.
                self.expect(&Names::from([analysis.units[id].name.clone()]), &Names::new());
            } else if let Kind::Type { .. } = analysis.units[id].kind {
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
        self.usage.demanded.len() > before
    }

    /// Expects a demand for each trait among `bounds`, of the types among `types`. Of an operator's
    /// many impls, only the one for two values of one type is a safe guess.
    fn expect(&mut self, bounds: &Names, types: &Names) {
        let mut words = &(bounds & &self.traits) | &(types - &self.traits);
        for (name, supertraits) in
            SUPERTRAITS.into_iter().filter(|(name, _)| bounds.contains(*name))
        {
            words.extend([name].iter().chain(supertraits).map(|name| name.to_string()));
        }
        let fitting: Vec<Id> =
            self.impls.iter().copied().filter(|&id| self.fits(id, &words, Fit::Words)).collect();
        let analysis = self.analysis;
        let has_a_rival = |id: Id| {
            let is_of_its_trait = |other: Id| analysis.trait_name(other) == analysis.trait_name(id);
            fitting.iter().any(|&other| other != id && is_of_its_trait(other))
        };
        let is_a_safe_guess = |&id: &Id| {
            let has_arguments = self.spelling(id)[0].contains('<');
            !has_arguments || analysis.header(id).words.len() == 1 || !has_a_rival(id)
        };
        let likely: Vec<Id> = fitting.iter().copied().filter(is_a_safe_guess).collect();
        self.usage.demanded.extend(likely);
    }

    pub fn answer(&mut self, complaint: &Complaint, fit: Fit) {
        let units = self.analysis.units;
        let Complaint { quotes, words } = complaint;
        let mut impls: Vec<Id> =
            self.impls.iter().copied().filter(|&id| self.fits(id, words, fit)).collect();
        let is_quoted = |&id: &Id| self.spelling(id).iter().all(|part| quotes.contains(part));
        if fit == Fit::Quotes && impls.iter().any(is_quoted) {
            impls.retain(is_quoted);
        }
        self.usage.demanded.extend(impls);
        self.usage.with_bodies.extend(hollow::numbered_in(words));

        for &id in self.functions.iter().filter(|&&id| words.contains(&units[id].name)) {
            let owner = units.owner_of(id);
            if fit == Fit::AnyWord || owner.is_none_or(|owner| self.fits(owner, words, Fit::Type)) {
                self.usage.demanded.insert(id);
                self.usage.demanded.extend(owner);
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

    /// An impl's trait and type, as rustc would quote them: `Add` for an `Add<Self>`.
    fn spelling(&self, id: Id) -> [String; 2] {
        let Kind::Impl { written, .. } = &self.analysis.units[id].kind else {
            return Default::default();
        };
        let [of_trait, for_type] = written.each_ref().map(|part| spelling::plain(part));
        [of_trait.replace(&format!("<{for_type}>"), "").replace("<Self>", ""), for_type]
    }

    /// The words of a function, but for its body.
    fn signature(&self, function: Id) -> Names {
        let Tokens(mut tokens) = self.analysis.tokens(function);
        tokens.pop();
        Tokens(tokens).words()
    }
}
