//! Makes a paste in two cuts: first to the modules that it may need, and then to their items.
//!
//! Names alone would keep too much of the whole library, such as a grid's `at` for any word `at`.

use super::library::{Library, separable_modules};
use super::needs::Needs;
use super::origin::{OURS, READER};
use super::search::Found;
use super::{Chosen, about, docs, needs};
use crate::bundle::needed_by;
use crate::source::scopes::{Scopes, Space};
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Edits, Names, Text, UnitKind, cut, layout};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

/// The line of a snippet after which come the items that only a solution uses.
const EXTRAS: &str = "// Other snippets do without the rest.\n";

/// The modules of std whose traits our library imports only for their methods.
const WITH_METHODS: [&str; 3] = ["convert", "hash", "io"];

/// What a paste is to hold, besides what the user's own code needs.
#[derive(Default)]
pub struct Order {
    pub found: Vec<Found>,
    /// Further modules that the user's code may draw on.
    pub rivals: Chosen,
    /// Whether the user's calls of proconio count. A judge may have that crate.
    pub takes_the_reader: bool,
}

/// A module for each origin that has anything in it.
pub struct Paste {
    pub units: Units,
    /// By the name of each of those modules.
    notices: BTreeMap<String, String>,
}

impl Paste {
    pub fn of(library: &Library, needs: &mut Needs, order: &Order) -> Result<Self> {
        let mut text = Text::default();
        for found in &order.found {
            text.push(example_of(library, found)?);
        }
        text.push(library.own_code.map_or("", |id| library.units.code(id)));
        let boundary = text.len();
        text.push(modules_for(library, needs, order)?);
        let units = Units::of(text)?;

        let is_a_user = |&id: &Id| id != ROOT && units[id].span.start < boundary;
        let asked: BTreeSet<Id> =
            order.found.iter().flat_map(|it| asked_units(library, it, &units)).collect();
        let declared = declarations_of(&units, &asked);
        let roots = units.ids().filter(is_a_user).chain(asked.iter().copied()).chain(declared);
        let callers = callers(library, needs, order, &units)?;
        let mut stays = needed_by(&units, boundary, roots.collect(), callers);
        keep_exports(&units, &asked, &mut stays);
        drop_unused_imports(&units, &mut stays);
        for &origin in units.children(ROOT) {
            stays[origin] &= has_code(&units, &stays, origin) || asked.contains(&origin);
        }

        let part = boundary..units.text.len();
        let mut edits = docs::summaries(&units, &asked)?;
        remove_needless_lines(&units, &mut edits);
        let text = cut::remove(&units, &stays, part, false, edits);
        let notices = library.origins.iter().map(|it| (it.name.clone(), it.notice.clone()));
        Ok(Self { units: Units::of(layout::close_gaps(&text)?)?, notices: notices.collect() })
    }

    pub fn code(&self) -> String {
        let origins = self.units.children(ROOT).iter();
        Vec::from_iter(origins.map(|&origin| self.code_of(origin))).join("\n")
    }

    pub fn code_of(&self, origin: Id) -> String {
        let notice = &self.notices[&self.units[origin].name];
        format!("{notice}#[allow(unused)]\n{}\n", self.units.code(origin))
    }

    /// Those of its modules.
    pub fn names(&self) -> Names {
        separable_modules(&self.units).into_iter().map(|id| about::name(&self.units, id)).collect()
    }
}

/// The whole modules among which the second cut chooses.
fn modules_for(library: &Library, needs: &mut Needs, order: &Order) -> Result<Text> {
    let Library { units, modules, examples, own_code, .. } = library;
    let asked = Vec::from_iter(order.found.iter().flat_map(|found| found.modules.clone()));
    let users = asked.iter().filter_map(|module| examples.get(module)).chain(own_code);
    let mut chosen = needs.at_any_depth(asked.iter().chain(users).chain(&order.rivals).copied())?;
    // A macro such as `read_grid!` calls the reader with no trace in its own module.
    let has_reader = order.takes_the_reader || asked.contains(&library.root(READER));
    chosen.retain(|&module| !library.is_in_the_reader(module));
    chosen.extend(modules.iter().filter(|&&module| has_reader && library.is_in_the_reader(module)));
    chosen.extend(needs.links_between(&chosen)?);

    let gone: Chosen = modules - &chosen;
    let mut stays = needs::all_but(units, &gone);
    let is_for_debugging = asked.iter().any(|&module| library.name(module) == "debug");
    if own_code.is_none() && !is_for_debugging {
        let is_a_part =
            |&module: &Id| !asked.contains(&module) && !needs::is_a_folder(units, modules, module);
        for module in chosen.iter().copied().filter(is_a_part) {
            extras(units, module).for_each(|item| stays[item] = false);
        }
    }
    let last_origin = units.children(ROOT)[library.origins.len() - 1];
    let part = 0..units[last_origin].span.end + 1;
    Ok(cut::remove(units, &stays, part, false, Edits::default()))
}

/// The items of a module that other snippets do without. Names could not rule them out.
fn extras(units: &Units, module: Id) -> impl Iterator<Item = Id> {
    let start = units.code(module).find(EXTRAS).map(|at| units[module].span.start + at);
    let is_extra = move |&item: &Id| start.is_some_and(|start| units[item].span.start > start);
    units.children(module).iter().copied().filter(is_extra)
}

/// For each of our snippets, the modules that know of it. A `.len()` elsewhere is not its `len`.
fn callers(
    library: &Library,
    needs: &mut Needs,
    order: &Order,
    units: &Units,
) -> Result<BTreeMap<Id, BTreeSet<Id>>> {
    let outermost = library.units.children(ROOT).iter();
    let in_library: BTreeMap<String, Id> =
        outermost.chain(&library.modules).map(|&id| (library.name(id), id)).collect();
    let modules = separable_modules(units);
    let source_of = |module: Id| {
        let mut outwards = [module].into_iter().chain(units.ancestors(module));
        outwards.find_map(|around| in_library.get(&about::name(units, around)).copied())
    };
    let mut callers: BTreeMap<Id, BTreeSet<Id>> = BTreeMap::new();
    for &caller in &modules {
        let known =
            needs.at_any_depth(source_of(caller).into_iter().chain(order.rivals.clone()))?;
        for &module in &modules {
            let Some(source) = source_of(module).filter(|&it| library.is_ours(it)) else {
                continue;
            };
            callers.entry(module).or_default().extend(known.contains(&source).then_some(caller));
        }
    }
    Ok(callers)
}

/// The example shows what a snippet needs to be used alone. For one function, the others are left out.
fn example_of(library: &Library, found: &Found) -> Result<Text> {
    let mut text = Text::default();
    for module in &found.modules {
        let Some(&example) = library.examples.get(module) else { continue };
        let code = Text::from(library.units.code(example));
        let mut edits = Edits::default();
        if let Some(function) = &found.function {
            let others = library.functions(*module);
            code.tokens()?.walk(&mut |tokens, at| {
                if !tokens.is(at, function) && tokens.is_any(at, &others) {
                    edits.replace(tokens.span(at), "left_out");
                }
            });
        }
        text.push(edits.apply(&code));
    }
    Ok(text)
}

/// Those that a word stands for, among the units of the first cut.
fn asked_units(library: &Library, found: &Found, units: &Units) -> Vec<Id> {
    let names: Names = found.modules.iter().map(|&id| library.name(id)).collect();
    let is_the_reader = names.contains(READER);
    let modules = separable_modules(units);
    let is_named = |module: Id| names.contains(&about::name(units, module)) && !is_the_reader;
    let mut asked = Vec::new();
    for module in modules.iter().copied().filter(|&module| is_named(module)) {
        let is_own = |id: &Id| !modules.contains(id);
        let mut unread = Vec::from_iter(units.children(module).iter().copied().filter(is_own));
        match &found.function {
            Some(function) => unread.retain(|&id| units[id].name == *function),
            None => asked.push(module),
        }
        while let Some(id) = unread.pop() {
            // A private import stays only if it is used, and a folder's only with its target.
            let is_import = matches!(units[id].kind, UnitKind::Import { .. });
            if !is_import || !units[id].is_private && !needs::is_a_folder(units, &modules, module) {
                asked.push(id);
            }
            unread.extend(units.children(id));
        }
    }
    asked
}

/// The members of traits that these units implement. An impl cannot have more than its trait.
fn declarations_of(units: &Units, asked: &BTreeSet<Id>) -> Vec<Id> {
    let scopes = Scopes::new(units);
    let mut declarations = Vec::new();
    for &block in asked {
        let UnitKind::Impl { of_trait: Some(path), .. } = &units[block].kind else { continue };
        let names: Names = units.children(block).iter().map(|&id| units[id].name.clone()).collect();
        let traits = scopes.resolve(units.module_of(block), path, Space::Types);
        let members = traits.iter().filter_map(|it| it.unit).flat_map(|id| units.children(id));
        declarations.extend(members.filter(|&&id| names.contains(&units[id].name)));
    }
    declarations
}

/// Within one crate, as a paste is, the compiler inlines small functions without being asked.
fn remove_needless_lines(units: &Units, edits: &mut Edits) {
    let is_standard = |&&id: &&Id| [OURS, READER].contains(&units[id].name.as_str());
    for &origin in units.children(ROOT).iter().filter(is_standard) {
        for line in [EXTRAS.trim_end(), "#[inline]"] {
            for (at, _) in units.code(origin).match_indices(line) {
                let start = units[origin].span.start + at;
                edits.remove(&units.text, start..start + line.len());
            }
        }
    }
}

/// Keeps the `pub use` lines of what stays, so that a solution can name it in the usual way.
fn keep_exports(units: &Units, asked: &BTreeSet<Id>, stays: &mut [bool]) {
    // A solution names the types that come along, but hardly their traits or helper functions.
    let needs_no_export = |id: Id| {
        let is_a_tool = matches!(units[id].kind, UnitKind::Function { .. } | UnitKind::Trait);
        let is_ours = units.ancestors(id).any(|it| units[it].name == OURS);
        is_ours && is_a_tool && !asked.contains(&id)
    };
    let scopes = Scopes::new(units);
    for import in units.ids().filter(|&id| !units[id].is_private) {
        if !stays[units.module_of(import)] {
            continue;
        }
        for target in scopes.all_targets_of(import) {
            if target.unit.is_some_and(|unit| stays[unit] && !needs_no_export(unit)) {
                let steps =
                    target.route.iter().flat_map(|&step| units.ancestors(step).chain([step]));
                steps.for_each(|step| stays[step] = true);
            }
        }
    }
}

/// The cut keeps whatever our library imports from std, since a trait is used without its name.
fn drop_unused_imports(units: &Units, stays: &mut [bool]) {
    let ours = units.children(ROOT).iter().find(|&&id| units[id].name == OURS);
    for module in ours.map_or(&[][..], |&ours| units.children(ours)) {
        let is_an_import = |id: Id| matches!(units[id].kind, UnitKind::Import { .. });
        let living = units.ids().filter(|&id| stays[id] && !is_an_import(id));
        let inside = living.filter(|&id| units.is_inside(id, *module));
        let words: Names =
            inside.flat_map(|id| units.own_code(id).tokens()).flat_map(|it| it.words()).collect();
        for &import in units.children(*module) {
            let UnitKind::Import { path } = &units[import].kind else { continue };
            let is_plain = path[0] == "std" && !WITH_METHODS.contains(&path[1].as_str());
            stays[import] &= !is_plain || words.contains(&units[import].name);
        }
    }
}

/// Whether a paste needs an origin's module, if only for an import of the user's.
fn has_code(units: &Units, stays: &[bool], origin: Id) -> bool {
    let is_imported = |&id: &Id| {
        let is_its_glob =
            matches!(&units[id].kind, UnitKind::Import { path } if path[0] == units[origin].name);
        is_its_glob && !units.is_inside(id, origin)
    };
    units.children(origin).iter().any(|&id| stays[id]) || units.ids().any(|id| is_imported(&id))
}
