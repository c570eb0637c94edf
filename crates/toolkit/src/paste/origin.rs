//! The crates that snippets come from: ours, ac-library-rs, and the user's own libraries.

use crate::bundle::{Alone, Notices};
use crate::problem::{libraries, package_name, read_toml};
use crate::source::cfg::Conditions;
use crate::source::flatten::{Disk, Flattener, Keep};
use crate::source::mount::{Mounted, Part, Surroundings};
use crate::source::{Names, Text};
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use toml::{Table, Value};

/// The name of our own library.
pub const OURS: &str = "snippets";

const AC_LIBRARY: &str = "ac-library-rs";

pub struct Origin {
    /// That of the module that its snippets are pasted in.
    pub name: String,
    /// Comment lines that credit it.
    pub notice: String,
    package: String,
    /// The package behind each crate's name in its code.
    packages: BTreeMap<String, String>,
    part: Part,
}

impl Origin {
    pub fn ours() -> Result<Self> {
        let part = read(Path::new("crates/snippets/src/lib.rs"), Names::new())?;
        let (name, package) = (OURS.into(), OURS.into());
        Ok(Self { name, package, notice: String::new(), packages: BTreeMap::new(), part })
    }

    /// One that cannot be read is left out with a warning, since the others are still of use.
    pub fn others() -> Vec<Self> {
        let open = |(package, entry): (String, Value)| {
            let warn = |why: &anyhow::Error| eprintln!("warning: {package} is left out: {why:#}");
            Self::other(&package, &entry).inspect_err(warn).ok()
        };
        other_entries().into_iter().filter_map(open).collect()
    }

    fn other(package: &str, entry: &Value) -> Result<Self> {
        let Alone { name, source, packages } = Alone::open(package, entry)?;
        let features = source.features.iter().map(|name| format!("feature={name:?}"));
        let part = read(&source.root, features.collect())?;
        let notice = Notices::default().of(&source);
        Ok(Self { name, notice, package: source.package, packages, part })
    }

    /// `mod name { … }`, whose paths lead into the modules of all these.
    pub fn as_module(&self, all: &[Self]) -> Text {
        let mounted = |(name, package): (&String, &String)| {
            Some((name.clone(), all.iter().find(|it| it.package == *package)?.mounted()))
        };
        let crates = self.packages.iter().filter_map(mounted).collect();
        let surroundings = Surroundings { crates, escapes_gen: true, ..Surroundings::default() };
        let mut text = Text::from(format!("mod {} {{\n", self.name));
        text.push(self.part.as_module(&self.mounted(), &surroundings));
        text.push("}\n");
        text
    }

    /// Its names for the crates that it depends on, and that cannot be pasted.
    pub fn crates_outside<'a>(&'a self, all: &'a [Self]) -> impl Iterator<Item = &'a String> {
        let is_outside = |package: &String| all.iter().all(|other| other.package != *package);
        self.packages.iter().filter(move |(_, package)| is_outside(package)).map(|(name, _)| name)
    }

    fn mounted(&self) -> Mounted {
        Mounted { path: format!("crate::{}", self.name), macros: Some(self.part.exported_macros()) }
    }
}

fn read(root: &Path, set: Names) -> Result<Part> {
    let conditions = &Conditions { set, is_complete: false };
    let variables = &BTreeMap::new();
    Part::new(Flattener { files: &Disk, conditions, variables, keep: Keep::Docs }.flatten(root)?)
}

/// The libraries in `crates/`, and those among the workspace's dependencies that can be pasted.
fn other_entries() -> Table {
    let mut entries = libraries::shared_dependencies();
    entries.retain(|package, entry| package == AC_LIBRARY || entry.get("path").is_some());
    for folder in fs::read_dir("crates").into_iter().flatten().flatten().map(|entry| entry.path()) {
        let manifest = read_toml(&folder.join("Cargo.toml")).unwrap_or_default();
        if let (Ok(package), true) = (package_name(&manifest), folder.join("src/lib.rs").exists()) {
            let entry = Table::from_iter([("path".into(), folder.display().to_string().into())]);
            entries.entry(package).or_insert(entry.into());
        }
    }
    entries.retain(|package, _| ![OURS, "proconio-lite"].contains(&package));
    entries
}
