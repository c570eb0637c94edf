//! All that can be pasted, read as one text.

use super::items::{Order, Paste};
use super::needs::{self, Needs};
use super::origin::{Kernels, OURS, Origin, READER};
use super::user_file::UserFile;
use super::{Chosen, docs};
use crate::source::mount::Part;
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Names, Text, UnitKind};
use crate::system::message;
use crate::workspace::Workspace;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

/// What a contestant means by proconio's reader.
const READER_EXAMPLE: &str = "use proconio::{input, marker::*, read_value};
    input! { a: Chars, b: Bytes, c: Usize1, d: Isize1 }
    read_value!(u8);";

/// A note that would name more snippets than this only counts them.
const MOST_NAMED: usize = 8;

pub struct Library {
    pub origins: Vec<Origin>,
    /// A module for each origin, and after those one for each piece of code that uses them.
    pub units: Units,
    /// The modules that can be pasted apart, those of the origins among them.
    pub modules: Chosen,
    /// The module of each snippet's example.
    pub examples: BTreeMap<Id, Id>,
    /// That of the user's own code.
    pub own_code: Option<Id>,
}

impl Library {
    /// The other crates take a call of cargo each, so they are read only if a word needs them.
    pub fn for_words(
        workspace: &Workspace,
        words: &[String],
        file: Option<&UserFile>,
    ) -> Result<Self> {
        let kernels = Kernels::wanted(words, file.map(|file| file.contents.as_str()))?;
        let mut library = Self::without_users(Origin::standard(workspace, kernels)?)?;
        if words.is_empty() || !words.iter().all(|word| library.knows_well(word)) {
            library.add_origins(Origin::others(workspace))?;
        }
        // A file that is half written asks for nothing itself.
        let own_code = file.and_then(|file| file.own_code(&library.origins).ok());
        library.add_users(own_code)?;
        Ok(library)
    }

    pub fn for_file(workspace: &Workspace, file: &UserFile) -> Result<Self> {
        let mut origins = Origin::standard(workspace, Kernels::wanted(&[], Some(&file.contents))?)?;
        if Origin::may_be_among(workspace, &file.text.tokens()?.words()) {
            origins.extend(Origin::others(workspace));
        }
        let own_code = file.own_code(&origins)?;
        Self::of(origins, Some(own_code))
    }

    /// Ours comes first, and the reader second.
    pub fn of(origins: Vec<Origin>, own: Option<Text>) -> Result<Self> {
        let mut library = Self::without_users(origins)?;
        library.add_users(own)?;
        Ok(library)
    }

    fn without_users(origins: Vec<Origin>) -> Result<Self> {
        let mut library = Self {
            origins: Vec::new(),
            units: Units::of(Text::default())?,
            modules: Chosen::new(),
            examples: BTreeMap::new(),
            own_code: None,
        };
        library.add_origins(origins)?;
        Ok(library)
    }

    /// They may use those that it has, but not the other way round.
    fn add_origins(&mut self, origins: Vec<Origin>) -> Result<()> {
        let first = self.origins.len();
        self.origins.extend(origins);
        for origin in &self.origins[first..] {
            self.units.append(Units::of(origin.as_module(&self.origins))?);
        }
        self.modules = separable_modules(&self.units);
        Ok(())
    }

    /// Adds the examples and the user's own code, which come after the last origin.
    fn add_users(&mut self, own: Option<Text>) -> Result<()> {
        let Self { units, modules, .. } = &*self;
        let snippets = units.children(self.root(OURS)).iter().filter(|id| modules.contains(id));
        let mut bodies = Vec::from_iter(snippets.map(|&id| (id, docs::example(units.code(id)))));
        bodies.push((self.root(READER), Some(READER_EXAMPLE.into())));
        for (snippet, body) in bodies {
            let Some(body) = body else { continue };
            let example = self.add_user(format!("fn main() {{{body}\n}}").into())?;
            self.examples.insert(snippet, example);
        }
        self.own_code = own.map(|code| self.add_user(code)).transpose()?;
        Ok(())
    }

    fn add_user(&mut self, code: Text) -> Result<Id> {
        let id = self.units.ids().end;
        self.units.append(Units::of(as_user(id, code, &self.origins))?);
        Ok(id)
    }

    /// It keeps what it has read, so one should serve for many pastes.
    pub fn needs(&self) -> Needs<'_> {
        let users = self.examples.values().copied().chain(self.own_code);
        Needs::of(&self.units, self.modules.iter().copied().chain(users).collect())
    }

    /// The module of the origin with this name.
    pub fn root(&self, name: &str) -> Id {
        let mut roots = self.units.children(ROOT).iter().copied();
        roots.find(|&id| self.units[id].name == name).expect("it is a standard origin")
    }

    pub fn is_in_the_reader(&self, module: Id) -> bool {
        let reader = self.root(READER);
        module == reader || self.units.is_inside(module, reader)
    }

    /// Names the snippets that were left out, and have more methods for the types asked for.
    pub fn note_extensions(&self, order: &Order, paste: &Paste) {
        let extensions = needs::extensions(&self.units, &self.modules);
        let asked: Chosen = order.found.iter().flat_map(|found| found.whole()).collect();
        let owners: Chosen =
            extensions.iter().filter(|(giver, _)| asked.contains(giver)).map(|it| it.1).collect();
        let givers = extensions.iter().filter(|(_, owner)| owners.contains(owner));
        let names: Names = givers.map(|&(giver, _)| self.name(giver)).collect();
        let left_out = Vec::from_iter(&names - &paste.names());
        match left_out.len() {
            0 => {}
            1..=MOST_NAMED => message::note(format!("more methods are in {}", left_out.join(", "))),
            count => {
                message::note(format!("more methods are in {count} others: see `make snippet`"))
            }
        }
    }

    /// A user's module may call a crate that no paste can hold.
    pub fn warn_of_crates(&self, code: &str) -> Result<()> {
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
}

/// A module in which the code sees each origin under its name, as the root of a file does.
fn as_user(number: usize, code: Text, origins: &[Origin]) -> Text {
    let mut module = Text::from(format!("mod user_{number} {{\n"));
    module.push(code);
    origins.iter().for_each(|origin| module.push(format!("\nuse crate::{};", origin.name)));
    module.push("\n}\n");
    module
}

/// Each origin's module, and those within it.
pub fn separable_modules(units: &Units) -> Chosen {
    // An exported macro has a module of its own, which must stay where it is.
    let is_separable =
        |id: Id| matches!(units[id].kind, UnitKind::Module) && !units[id].name.starts_with("__");
    units.ids().filter(|&id| id != ROOT && is_separable(id)).collect()
}
