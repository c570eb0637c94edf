//! Snippets to paste: whole modules of a library, each with the modules that it needs.

mod about;
mod examples;
mod export;
mod merge;
mod needs;
mod origin;
mod search;

pub use export::export;

use crate::source::mount::Part;
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Edits, Span, Text, UnitKind, cut, layout};
use crate::system::message;
use crate::workspace::Workspace;
use anyhow::Result;
use origin::Origin;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Some modules of a `Library`.
type Chosen = BTreeSet<Id>;

/// What `make snippet` prints.
pub fn snippet(workspace: &Workspace, words: &[String], file: Option<&Path>) -> Result<String> {
    if words.is_empty() {
        return Ok(Library::with_others(workspace, vec![Origin::ours(workspace)?])?.list());
    }
    // The other crates take a call of cargo each, and may not even be downloaded.
    let mut library = Library::ours(workspace)?;
    if !words.iter().all(|word| library.knows_well(word)) {
        library = Library::with_others(workspace, library.origins)?;
    }
    library.snippets_for(words, file)
}

struct Library {
    origins: Vec<Origin>,
    /// A module for each origin, and after those one for each example.
    units: Units,
    /// The modules that can be pasted apart, those of the origins among them.
    modules: Chosen,
    /// The module of each snippet's example.
    examples: BTreeMap<Id, Id>,
    /// The modules that each of those names.
    needs: BTreeMap<Id, Chosen>,
}

impl Library {
    fn ours(workspace: &Workspace) -> Result<Self> {
        Self::of(vec![Origin::ours(workspace)?])
    }

    fn with_others(workspace: &Workspace, mut origins: Vec<Origin>) -> Result<Self> {
        origins.extend(Origin::others(workspace));
        Self::of(origins)
    }

    /// Ours comes first.
    fn of(origins: Vec<Origin>) -> Result<Self> {
        let mut text = Text::default();
        origins.iter().for_each(|origin| text.push(origin.as_module(&origins)));
        let mut units = Units::of(text)?;
        let modules = separable_modules(&units);

        let mut examples = BTreeMap::new();
        let ours = units.children(ROOT)[0];
        for snippet in units.children(ours).to_vec().into_iter().filter(|id| modules.contains(id)) {
            let Some(code) = examples::first(units.code(snippet)) else { continue };
            let module = format!(
                "mod example_{snippet} {{ use crate::snippets; fn main() {{{code}\n}} }}\n"
            );
            examples.insert(snippet, units.ids().end);
            units.append(Units::of(module.into())?);
        }
        let with_examples: Chosen = modules.iter().chain(examples.values()).copied().collect();
        let needs = needs::of_each(&units, &with_examples)?;
        Ok(Self { origins, units, modules, examples, needs })
    }

    /// Their code, or else a line on adding it to the file.
    fn snippets_for(&self, words: &[String], file: Option<&Path>) -> Result<String> {
        let found: Vec<Chosen> = words.iter().map(|word| self.find(word)).collect::<Result<_>>()?;
        let asked: Chosen = found.into_iter().flatten().collect();
        let chosen = self.with_all_needs(asked.iter().copied());
        let code = self.paste(&chosen, &Chosen::new())?;
        self.note_extensions(&asked, &chosen);
        self.warn_of_crates(&code)?;
        match file {
            Some(file) => merge::add_to_file(self, &chosen, file),
            None => Ok(code),
        }
    }

    /// Each origin, with its module.
    fn roots(&self) -> impl Iterator<Item = (&Origin, Id)> {
        self.origins.iter().zip(self.units.children(ROOT).iter().copied())
    }

    /// These modules, and all that they and their examples need.
    fn with_all_needs(&self, modules: impl IntoIterator<Item = Id>) -> Chosen {
        let with_example =
            |module: Id| [module].into_iter().chain(self.examples.get(&module).copied());
        self.with_needs(modules.into_iter().flat_map(with_example).collect())
    }

    /// The same without regard to examples.
    fn with_needs(&self, modules: Vec<Id>) -> Chosen {
        &needs::at_any_depth(&self.needs, modules) & &self.modules
    }

    /// A module for each origin that has any of these snippets, with just those, unless it is
    /// among the `held` ones.
    fn paste(&self, chosen: &Chosen, held: &Chosen) -> Result<String> {
        let stays = self.all_of(chosen);
        let new = chosen - held;
        let mut parts = Vec::new();
        for (origin, root) in self.roots().filter(|(_, root)| new.contains(root)) {
            let code = self.cut_out(&stays, self.units[root].span.clone())?;
            parts.push(format!("{}#[allow(unused)]\n{code}\n", origin.notice));
        }
        Ok(parts.join("\n"))
    }

    /// Names the snippets that were left out, and have more methods for the types asked for.
    fn note_extensions(&self, asked: &Chosen, chosen: &Chosen) {
        let extensions = needs::extensions(&self.units, &self.modules);
        let mut owners = Chosen::new();
        for &(giver, owner) in &extensions {
            if asked.contains(&giver) {
                owners.insert(owner);
            }
        }
        let mut left_out = Chosen::new();
        for &(giver, owner) in &extensions {
            if owners.contains(&owner) && !chosen.contains(&giver) {
                left_out.insert(giver);
            }
        }
        let names: Vec<String> = left_out.into_iter().map(|id| self.name(id)).collect();
        if !names.is_empty() {
            message::note(format!("more methods are in {}", names.join(", ")));
        }
    }

    /// A user's module may call a crate that no paste can hold.
    fn warn_of_crates(&self, code: &str) -> Result<()> {
        let outside = self.origins.iter().flat_map(|origin| origin.crates_outside(&self.origins));
        let outside: BTreeSet<String> = outside.cloned().collect();
        if !outside.is_empty() {
            for name in Part::new(code.into())?.crate_names().intersection(&outside) {
                message::warn(format!(
                    "the paste needs the crate {name}; `make bundle` can inline it"
                ));
            }
        }
        Ok(())
    }

    /// For each unit, whether it stays when all other snippets go.
    fn all_of(&self, chosen: &Chosen) -> Vec<bool> {
        needs::all_but(&self.units, &(&self.modules - chosen))
    }

    fn cut_out(&self, stays: &[bool], part: Span) -> Result<String> {
        let text = cut::remove(&self.units, stays, part, false, Edits::default());
        Ok(layout::close_gaps(&examples::without_any(&text.string).into())?.string)
    }
}

/// Each origin's module, and those within it. Bundling gives an exported macro a module of its own,
/// which must stay where it is.
fn separable_modules(units: &Units) -> Chosen {
    let is_separable =
        |id: Id| matches!(units[id].kind, UnitKind::Module) && !units[id].name.starts_with("__");
    units.ids().filter(|&id| id != ROOT && is_separable(id)).collect()
}

#[cfg(test)]
mod tests;
