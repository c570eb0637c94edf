//! Finds the units that a path may mean, and the imports that lead there. Where Rust's rules are
//! subtle it finds too many, and never too few.

use super::unit_kind::UnitKind;
use super::units::{Id, ROOT, Units};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// One of Rust's namespaces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Space {
    Types,
    Values,
    Macros,
}

impl Space {
    pub const ALL: [Self; 3] = [Self::Types, Self::Values, Self::Macros];

    fn holds(self, kind: &UnitKind) -> bool {
        match kind {
            UnitKind::Module | UnitKind::Trait | UnitKind::Alias { .. } => self == Self::Types,
            UnitKind::Function { .. } | UnitKind::Constant => self == Self::Values,
            UnitKind::Type { .. } => self != Self::Macros,
            UnitKind::Opaque { .. } => true,
            // A macro is found by its place in the text, or else through an import.
            _ => false,
        }
    }
}

/// One meaning of a name.
#[derive(Clone)]
pub struct Found {
    /// `None` for something outside the file, such as an item of std.
    pub unit: Option<Id>,
    /// The imports and modules on the way.
    pub route: Vec<Id>,
}

impl Found {
    fn at(unit: Option<Id>) -> Self {
        Self { unit, route: Vec::new() }
    }

    fn through(mut self, steps: &[Id]) -> Self {
        self.route.extend(steps);
        self
    }
}

/// A name as seen in a module, and whether from where its private items show.
type Query = (Id, String, Space, bool);

/// What a search through globs is for.
#[derive(Clone, Copy)]
enum Wanted<'a> {
    Name(&'a str, Space),
    Traits,
}

/// What one search has found in each module, seen from inside or from outside. Globs may form circles.
type Searched = HashMap<(Id, bool), Vec<Found>>;

pub struct Scopes<'a> {
    units: &'a Units,
    /// By module and name. Globs stand under `*`.
    bindings: HashMap<(Id, &'a str), Vec<Id>>,
    macros: HashMap<&'a str, Vec<Id>>,
    answers: RefCell<HashMap<Query, Rc<[Found]>>>,
    targets: RefCell<HashMap<(Id, Space), Vec<Found>>>,
    /// The imports that are being followed. Two may lead to each other.
    open_imports: RefCell<Vec<(Id, Space)>>,
}

impl<'a> Scopes<'a> {
    pub fn new(units: &'a Units) -> Self {
        let mut bindings: HashMap<_, Vec<Id>> = HashMap::new();
        let mut macros: HashMap<_, Vec<Id>> = HashMap::new();
        for id in units.ids().filter(|&id| units.owner_of(id).is_none()) {
            let unit = &units[id];
            let mut bind = |name: &'a String| {
                bindings.entry((unit.parent.unwrap_or(ROOT), name.as_str())).or_default().push(id);
            };
            match &unit.kind {
                UnitKind::Macro => macros.entry(unit.name.as_str()).or_default().push(id),
                UnitKind::Opaque { defines, .. } => defines.iter().for_each(bind),
                _ if unit.name.is_empty() => {}
                _ => bind(&unit.name),
            }
        }
        Self {
            units,
            bindings,
            macros,
            answers: RefCell::default(),
            targets: RefCell::default(),
            open_imports: RefCell::default(),
        }
    }

    /// The meanings of a path that is written in a module. It ends at the first step that is no
    /// module, so that `Type::member` means the type.
    pub fn resolve(&self, module: Id, path: &[String], space: Space) -> Vec<Found> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        if ["", "std", "core"].contains(&first.as_str())
            && self.bound(module, module, first).count() == 0
        {
            return Vec::new();
        }
        let mut meanings = self.step(module, module, first, rest.is_empty().then_some(space));
        if rest.is_empty() && space == Space::Macros {
            meanings.extend(self.macros_in_text(module, first).map(|id| Found::at(Some(id))));
        }
        for (index, name) in rest.iter().enumerate() {
            let space = (index + 1 == rest.len()).then_some(space);
            let go_on = |found: Found| match found.unit {
                Some(inner) if matches!(self.units[inner].kind, UnitKind::Module) => {
                    let further = self.step(module, inner, name, space).into_iter();
                    further.map(|next| next.through(&found.route).through(&[inner])).collect()
                }
                _ => vec![found],
            };
            meanings = meanings.into_iter().flat_map(go_on).collect();
        }
        meanings
    }

    /// The meanings of what an import names, which for a glob is a module or an enum.
    pub fn targets_of(&self, import: Id, space: Space) -> Vec<Found> {
        let UnitKind::Import { path } = &self.units[import].kind else { return Vec::new() };
        if let Some(known) = self.targets.borrow().get(&(import, space)) {
            return known.clone();
        }
        if self.open_imports.borrow().contains(&(import, space)) {
            return Vec::new();
        }
        self.open_imports.borrow_mut().push((import, space));
        let module = self.units.module_of(import);
        let mut targets = self.resolve(module, path, space);
        if targets.is_empty() && self.starts_outside(module, path) {
            targets.push(Found::at(None));
        }
        self.open_imports.borrow_mut().pop();
        targets.iter_mut().for_each(|target| target.route.push(import));
        // Even a partial answer is kept, or each order of a module's globs would be tried.
        self.targets.borrow_mut().insert((import, space), targets.clone());
        targets
    }

    /// The same in every namespace.
    pub fn all_targets_of(&self, import: Id) -> Vec<Found> {
        Space::ALL.iter().flat_map(|&space| self.targets_of(import, space)).collect()
    }

    /// Whether the path starts at a crate that is not in the file.
    fn starts_outside(&self, module: Id, path: &[String]) -> bool {
        let Some(first) = path.get(..1) else { return false };
        let mut meanings = Space::ALL.iter().flat_map(|&space| self.resolve(module, first, space));
        meanings.all(|found| found.unit.is_none())
    }

    /// The traits whose methods can be called in a module, and what from outside may be a trait.
    pub fn traits_in(&self, module: Id) -> Vec<Found> {
        self.traits_seen_from(module, module)
    }

    pub fn traits_seen_from(&self, viewer: Id, module: Id) -> Vec<Found> {
        self.search(viewer, module, Wanted::Traits, &mut Searched::new())
    }

    fn traits_by_name(&self, viewer: Id, module: Id) -> Vec<Found> {
        let mut traits = Vec::new();
        for &id in self.units.children(module).iter().filter(|&&id| self.is_visible(id, viewer)) {
            let name = &self.units[id].name;
            match self.units[id].kind {
                UnitKind::Trait => traits.push(Found::at(Some(id))),
                UnitKind::Import { .. } if name == "*" || name.starts_with(char::is_lowercase) => {}
                UnitKind::Import { .. } => traits.extend(self.targets_of(id, Space::Types)),
                _ => {}
            }
        }
        traits.retain(|found| {
            found.unit.is_none_or(|id| matches!(self.units[id].kind, UnitKind::Trait))
        });
        traits
    }

    /// One step of a path. Only the last has a space of its own.
    fn step(&self, viewer: Id, module: Id, name: &str, space: Option<Space>) -> Vec<Found> {
        let special = match name {
            "crate" => ROOT,
            "self" => module,
            "super" => self.units[module].parent.unwrap_or(ROOT),
            _ => return self.look_up(viewer, module, name, space.unwrap_or(Space::Types)).to_vec(),
        };
        vec![Found::at(Some(special))]
    }

    fn look_up(&self, viewer: Id, module: Id, name: &str, space: Space) -> Rc<[Found]> {
        let query = (module, name.into(), space, self.is_inside(viewer, module));
        if let Some(known) = self.answers.borrow().get(&query) {
            return known.clone();
        }
        let wanted = Wanted::Name(name, space);
        let meanings: Rc<[Found]> =
            self.search(viewer, module, wanted, &mut Searched::new()).into();
        // While an import is open, an answer may lack what only that import gives.
        if self.open_imports.borrow().is_empty() {
            self.answers.borrow_mut().insert(query, meanings.clone());
        }
        meanings
    }

    fn bound_by_name(&self, viewer: Id, module: Id, name: &str, space: Space) -> Vec<Found> {
        let meanings_of = |id: Id| match &self.units[id].kind {
            UnitKind::Import { .. } => self.targets_of(id, space),
            kind => Vec::from_iter(space.holds(kind).then(|| Found::at(Some(id)))),
        };
        self.bound(viewer, module, name).flat_map(meanings_of).collect()
    }

    /// In a module, and in all that its globs lead to.
    fn search(
        &self,
        viewer: Id,
        module: Id,
        wanted: Wanted,
        searched: &mut Searched,
    ) -> Vec<Found> {
        let view = (module, self.is_inside(viewer, module));
        if let Some(known) = searched.get(&view) {
            return known.clone();
        }
        searched.insert(view, Vec::new());
        let mut meanings = match wanted {
            Wanted::Name(name, space) => self.bound_by_name(viewer, module, name, space),
            Wanted::Traits => self.traits_by_name(viewer, module),
        };
        let is_one_name = matches!(wanted, Wanted::Name(..));
        let hides_globs = is_one_name && meanings.iter().any(|found| self.is_certain(found));
        if !hides_globs {
            for glob in self.bound(viewer, module, "*") {
                for source in self.targets_of(glob, Space::Types) {
                    meanings.extend(self.offered_by(source, module, wanted, searched));
                }
            }
        }
        searched.insert(view, meanings.clone());
        meanings
    }

    /// What a glob of this module or enum gives.
    fn offered_by(
        &self,
        source: Found,
        viewer: Id,
        wanted: Wanted,
        searched: &mut Searched,
    ) -> Vec<Found> {
        let Some(id) = source.unit else { return vec![source] };
        let offered = match (&self.units[id].kind, wanted) {
            (UnitKind::Module, _) => self.search(viewer, id, wanted, searched),
            (_, Wanted::Traits) => Vec::new(),
            (UnitKind::Type { variants }, Wanted::Name(name, _))
                if !variants.contains(&name.into()) =>
            {
                Vec::new()
            }
            _ => vec![Found::at(Some(id))],
        };
        offered.into_iter().map(|found| found.through(&source.route).through(&[id])).collect()
    }

    /// Whether no `cfg` and no macro can make it mean something else.
    fn is_certain(&self, found: &Found) -> bool {
        let is_sure = |&id: &Id| {
            !self.units[id].is_conditional
                && !matches!(self.units[id].kind, UnitKind::Opaque { .. })
        };
        found.unit.as_ref().is_some_and(is_sure) && found.route.iter().all(is_sure)
    }

    fn bound(&self, viewer: Id, module: Id, name: &str) -> impl Iterator<Item = Id> {
        let all = self.bindings.get(&(module, name)).cloned().unwrap_or_default();
        all.into_iter().filter(move |&id| self.is_visible(id, viewer))
    }

    fn is_visible(&self, id: Id, viewer: Id) -> bool {
        let unit = &self.units[id];
        let is_open = !unit.is_private || matches!(unit.kind, UnitKind::Opaque { .. });
        is_open || self.is_inside(viewer, unit.parent.unwrap_or(ROOT))
    }

    fn is_inside(&self, inner: Id, outer: Id) -> bool {
        inner == outer || self.units.is_inside(inner, outer)
    }

    /// The macros of this name whose text may reach into the module.
    fn macros_in_text(&self, module: Id, name: &str) -> impl Iterator<Item = Id> {
        let reaches = move |&id: &Id| {
            let keeps_it_in = |&around: &Id| !self.units[around].has_macro_use;
            let scope = self.units.ancestors(id).find(keeps_it_in).unwrap_or(ROOT);
            self.is_inside(module, scope)
        };
        self.macros.get(name).cloned().unwrap_or_default().into_iter().filter(reaches)
    }
}

#[cfg(test)]
mod tests {
    use super::{ROOT, Scopes, Space, Units};

    const CODE: &str = "
        use a::*;
        fn own() {}
        mod a {
            pub use self::b::{deep as renamed, Choice::*};
            pub use crate::c::*;
            pub fn own() {}
            fn hidden() {}
            mod b { pub fn deep() {} pub enum Choice { One } }
        }
        mod c { pub use crate::a::*; use ::std; pub use std::cmp::max; pub trait Tr {} }";

    fn meanings(path: &str) -> Vec<String> {
        let units = Units::of(CODE.into()).unwrap();
        let path: Vec<String> = path.split("::").map(String::from).collect();
        let found = Scopes::new(&units).resolve(ROOT, &path, Space::Values);
        let place = |id| format!("{}::{}", units[units.module_of(id)].name, units[id].name);
        let mut places =
            Vec::from_iter(found.iter().map(|it| it.unit.map_or("outside".into(), place)));
        places.dedup();
        places
    }

    #[test]
    fn paths_lead_through_imports() {
        assert_eq!(meanings("own"), ["::own"]);
        assert_eq!(meanings("c::renamed"), ["b::deep"]);
        assert_eq!(meanings("One"), ["b::Choice"]);
        assert_eq!(meanings("max"), ["outside"]);
        assert!(meanings("hidden").is_empty());
    }

    #[test]
    fn a_circle_of_globs_gives_one_route() {
        let module =
            |n| format!("pub use m{n}::*; mod m{n} {{ pub use crate::*; pub fn f{n}() {{}} }}");
        let units = Units::of(String::from_iter((0..30).map(module)).into()).unwrap();
        assert_eq!(Scopes::new(&units).resolve(ROOT, &["f29".into()], Space::Values).len(), 1);
    }

    #[test]
    fn a_trait_comes_through_globs() {
        let units = Units::of(CODE.into()).unwrap();
        assert_eq!(units[Scopes::new(&units).traits_in(ROOT)[0].unit.unwrap()].name, "Tr");
    }
}
