//! What is known of a program besides its names.

use crate::source::units::Id;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default)]
pub struct Evidence {
    /// What stays whether or not anything names it.
    pub roots: BTreeSet<Id>,
    /// The imports, macros and rules that rustc calls unused.
    pub unused: BTreeSet<Id>,
    /// Without it, names alone decide.
    pub needs: Option<Needs>,
    /// For a module that is listed, the only modules that can call the methods in it.
    pub callers: BTreeMap<Id, BTreeSet<Id>>,
    /// Keep all of a module if any of it stays.
    pub whole_modules: bool,
}

/// The functions and impls that may stay.
#[derive(Clone, Default)]
pub struct Needs {
    pub instantiated: BTreeSet<Id>,
    /// Those that never run, but that the type checker asks for.
    pub required: BTreeSet<Id>,
    /// The functions that never run, but whose bodies must stay, as for a `debug_assert!`.
    pub with_bodies: BTreeSet<Id>,
}

impl Evidence {
    pub fn allows(&self, id: Id) -> bool {
        let is_used =
            |needs: &Needs| needs.instantiated.contains(&id) || needs.required.contains(&id);
        self.needs.as_ref().is_none_or(is_used)
    }

    pub fn needs_the_body_of(&self, id: Id) -> bool {
        let is_needed =
            |needs: &Needs| needs.instantiated.contains(&id) || needs.with_bodies.contains(&id);
        self.needs.as_ref().is_none_or(is_needed)
    }

    pub fn is_instantiated(&self, id: Id) -> bool {
        self.needs.as_ref().is_some_and(|needs| needs.instantiated.contains(&id))
    }
}
