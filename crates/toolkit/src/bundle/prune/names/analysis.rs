//! What can be read from a program without a compiler. Each answer is worked out when first asked.

use crate::bundle::link::Program;
use crate::bundle::load::{Crate, Supply};
use crate::bundle::prune::spelling;
use crate::source::mentions::{Mentions, Usage};
use crate::source::scopes::{Found, Scopes, Space};
use crate::source::units::{Id, Units};
use crate::source::{Names, Path, Tokens, UnitKind};
use std::cell::OnceCell;

/// Aliases can only nest deeper than this in a circle.
const DEEPEST_ALIAS: usize = 16;

pub struct Analysis<'a> {
    pub program: &'a Program,
    pub units: &'a Units,
    pub scopes: Scopes<'a>,
    /// The modules that stand for crates that cannot be inlined.
    pub refused: Vec<Id>,
    /// Those of the libraries that come with the workspace.
    pub standard: Vec<Id>,
    /// For each unit, the module of its library.
    libraries: Vec<Option<Id>>,
    mentions: Vec<OnceCell<Mentions>>,
    headers: Vec<OnceCell<Header>>,
    traits: Vec<OnceCell<Vec<Found>>>,
}

/// What an impl is for.
#[derive(Default)]
pub struct Header {
    /// It can matter only while one unit of each list stays.
    pub needs: Vec<Vec<Id>>,
    /// The names of its trait and its types, as rustc would write them.
    pub words: Names,
    /// Its trait and its type as rustc would quote them: `Add` for an `Add<Self>`.
    pub plain_trait: String,
    pub plain_type: String,
    /// What its trait may be, unless that comes from outside the file.
    pub traits: Vec<Id>,
}

impl<'a> Analysis<'a> {
    pub fn of(program: &'a Program, crates: &[Crate]) -> Self {
        let units = &program.units;
        let modules_of = |is_wanted: fn(&Crate) -> bool| {
            let modules = program.library_modules().into_iter();
            modules
                .filter(|(_, index)| is_wanted(&crates[*index]))
                .map(|(module, _)| module)
                .collect()
        };
        let mut libraries = vec![None; units.ids().len()];
        for (module, _) in program.library_modules() {
            libraries[module] = Some(module);
        }
        for id in units.ids() {
            libraries[id] = libraries[id].or(units[id].parent.and_then(|parent| libraries[parent]));
        }
        Self {
            program,
            units,
            scopes: Scopes::new(units),
            refused: modules_of(|source| matches!(source.supply, Supply::Refused(_))),
            standard: modules_of(Crate::is_standard),
            libraries,
            mentions: units.ids().map(|_| OnceCell::new()).collect(),
            headers: units.ids().map(|_| OnceCell::new()).collect(),
            traits: units.ids().map(|_| OnceCell::new()).collect(),
        }
    }

    pub fn library_of(&self, id: Id) -> Option<Id> {
        self.libraries[id]
    }

    /// The tokens of a unit, without its children.
    pub fn tokens(&self, id: Id) -> Tokens {
        self.units.own_code(id).tokens().unwrap_or(Tokens(Vec::new()))
    }

    /// Their offsets count from the start of the unit.
    pub fn mentions(&self, id: Id) -> &Mentions {
        self.mentions[id].get_or_init(|| Mentions::of(&self.tokens(id)))
    }

    /// Every name that it mentions.
    pub fn words(&self, id: Id) -> impl Iterator<Item = &String> {
        self.mentions(id).list.iter().flat_map(|mention| &mention.path)
    }

    /// Whether a macro call among its members may add more of them.
    pub fn has_hidden_members(&self, id: Id) -> bool {
        self.mentions(id).list.iter().any(|mention| mention.usage == Usage::MacroCall)
    }

    pub fn traits_in(&self, module: Id) -> &[Found] {
        self.traits[module].get_or_init(|| self.scopes.traits_in(module))
    }

    /// That of anything but an impl is empty.
    pub fn header(&self, id: Id) -> &Header {
        self.headers[id].get_or_init(|| {
            let mut header = Header::default();
            let UnitKind::Impl { of_trait, header: paths, written_trait, written_type } =
                &self.units[id].kind
            else {
                return header;
            };
            header.plain_type = spelling::plain(written_type);
            let plain_trait = spelling::plain(written_trait);
            header.words =
                &spelling::shapes_in(&plain_trait) | &spelling::shapes_in(&header.plain_type);
            let own_type = format!("<{}>", header.plain_type);
            header.plain_trait = plain_trait.replace(&own_type, "").replace("<Self>", "");
            let module = self.units.module_of(id);
            paths.iter().for_each(|path| self.add_to(&mut header, module, path, 0));
            // `Graph::with_edges()` may be all that names the `Edge` of an `impl Graph<Edge>`.
            if of_trait.is_none() {
                header.needs.truncate(1);
            }
            let meanings =
                of_trait.iter().flat_map(|path| self.scopes.resolve(module, path, Space::Types));
            header.traits = meanings.filter_map(|found| found.unit).collect();
            header
        })
    }

    /// An alias counts as the type that it stands for, since code may use that without the alias.
    fn add_to(&self, header: &mut Header, module: Id, path: &Path, depth: usize) {
        let meanings = self.scopes.resolve(module, path, Space::Types);
        let mut choices: Vec<Id> = meanings.iter().filter_map(|found| found.unit).collect();
        choices.retain(|&id| !matches!(self.units[id].kind, UnitKind::Module));
        choices.dedup();
        if let [only] = choices[..]
            && let UnitKind::Alias { paths } = &self.units[only].kind
            && depth < DEEPEST_ALIAS
        {
            let home = self.units.module_of(only);
            return paths.iter().for_each(|inner| self.add_to(header, home, inner, depth + 1));
        }
        let own_name = choices.first().map(|&id| &self.units[id].name);
        header.words.extend(own_name.filter(|name| !name.is_empty()).or(path.last()).cloned());
        let is_certain =
            |&id: &Id| matches!(self.units[id].kind, UnitKind::Type { .. } | UnitKind::Trait);
        if choices.is_empty() {
            let steps = meanings.iter().flat_map(|found| &found.route);
            header.needs.extend(
                steps.filter(|&&step| self.leads_into_refused(step)).map(|&step| vec![step]),
            );
        } else if choices.iter().all(is_certain) {
            header.needs.push(choices);
        }
    }

    /// That of an impl's trait.
    pub fn trait_name(&self, id: Id) -> Option<&'a str> {
        match &self.units[id].kind {
            UnitKind::Impl { of_trait, .. } => of_trait.as_ref()?.last().map(String::as_str),
            _ => None,
        }
    }

    /// Whether it is the import by which the real crate comes in.
    pub fn leads_into_refused(&self, id: Id) -> bool {
        self.units[id].parent.is_some_and(|module| self.refused.contains(&module))
    }

    /// The members of an impl's trait that have this name.
    pub fn declarations(&self, implementation: Id, name: &str) -> Vec<Id> {
        let members =
            self.header(implementation).traits.iter().flat_map(|&id| self.units.children(id));
        members.copied().filter(|&id| self.units[id].name == name).collect()
    }
}
