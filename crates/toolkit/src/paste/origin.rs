//! The crates that snippets come from: ours, proconio's reader, ac-library-rs, and the user's own libraries.

use crate::bundle::{Lite, LoneCrate, Notices};
use crate::source::cfg::Conditions;
use crate::source::flatten::{Disk, Files, Flattener, Keep, LexedDisk};
use crate::source::mount::{Mounted, Part, Surroundings};
use crate::source::{Names, Text};
use crate::system::message;
use crate::workspace::{Workspace, paths};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;
use toml::{Table, Value};

/// The name of our own library.
pub const OURS: &str = "snippets";

/// That of the module that stands in for proconio.
pub const READER: &str = "proconio";

const AC_LIBRARY: &str = "ac-library-rs";

/// Whether a paste holds the kernels for AVX2 beside their portable twins. They are long.
#[derive(Clone, Copy)]
pub enum Kernels {
    Portable,
    All,
}

impl Kernels {
    /// `file` is the text of the one that takes the paste, if any.
    pub fn wanted(words: &[String], file: Option<&str>) -> Result<Self> {
        let is_asked = words.iter().any(|word| word.eq_ignore_ascii_case("avx2"));
        // What a file has stays as it is, so nothing would call a kernel that came later.
        let lacks_the_call =
            |text: &str| text.contains("fn run_modulo") && !text.contains("Avx2::");
        if file.is_some_and(lacks_the_call) {
            ensure!(
                !is_asked,
                "the file has a paste without the kernel for AVX2; delete its `mod lanes`, and paste again"
            );
            return Ok(Self::Portable);
        }
        let completes_a_file = words.is_empty() && file.is_some();
        Ok(if is_asked || completes_a_file { Self::All } else { Self::Portable })
    }
}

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
    /// Our library and the reader. A paste is submitted, so it has no checks that cost time.
    pub fn standard(workspace: &Workspace, kernels: Kernels) -> Result<Vec<Self>> {
        let features: &[&str] = match kernels {
            Kernels::Portable => &["submission", "portable"],
            Kernels::All => &["submission"],
        };
        let features = features.iter().map(|name| format!("feature={name:?}"));
        let ours_from = |files: &dyn Files| {
            Part::new(read(files, &workspace.path(paths::SNIPPETS), features.clone().collect())?)
        };
        // The slower way is only needed to name the file of a mistake.
        let ours = ours_from(&Disk).or_else(|_| ours_from(&LexedDisk))?;
        let reader = read(&Lite, Path::new("lib.rs"), Names::new())?;
        let origin = |(name, part): (&str, Part)| Self {
            name: name.into(),
            package: name.into(),
            notice: String::new(),
            packages: BTreeMap::new(),
            part,
        };
        Ok([(OURS, ours), (READER, Part::new(reader)?)].map(origin).into())
    }

    /// Whether any of these words may be the name of one of the `others`.
    pub fn may_be_among(workspace: &Workspace, words: &Names) -> bool {
        let name_of = |package: &String| package.trim_end_matches("-rs").replace('-', "_");
        let is_named = |package: &String| {
            words.contains(&name_of(package)) || words.contains(&package.replace('-', "_"))
        };
        other_entries(workspace).keys().any(is_named)
    }

    /// One that cannot be read is left out with a warning, since the others are still of use.
    pub fn others(workspace: &Workspace) -> Vec<Self> {
        let open = |(package, entry): (String, Value)| {
            let warn =
                |why: &anyhow::Error| message::warn(format!("{package} is left out: {why:#}"));
            Self::other(workspace, &package, &entry).inspect_err(warn).ok()
        };
        other_entries(workspace).into_iter().filter_map(open).collect()
    }

    fn other(workspace: &Workspace, package: &str, entry: &Value) -> Result<Self> {
        let LoneCrate { name, source, packages } = LoneCrate::open(workspace, package, entry)?;
        let features = source.features.iter().map(|name| format!("feature={name:?}"));
        let root = workspace.path(workspace.relative(&source.root));
        let text = read(&LexedDisk, &root, features.collect())?;
        // It may be half written, and an outline would not show every mistake.
        if source.is_the_users() {
            text.parse()?;
        }
        let part = Part::new(text)?;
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

fn read(files: &dyn Files, root: &Path, set: Names) -> Result<Text> {
    let conditions = &Conditions { set, is_complete: false };
    let variables = &BTreeMap::new();
    let flattener = Flattener { files, conditions, variables, keep: Keep::Docs };
    flattener.flatten(root)
}

/// The libraries in `crates/`, and those among the workspace's dependencies that can be pasted.
fn other_entries(workspace: &Workspace) -> Table {
    let mut entries = workspace.shared_dependencies();
    entries.retain(|package, entry| package == AC_LIBRARY || entry.get("path").is_some());
    for (package, folder) in workspace.libraries() {
        entries.entry(package).or_insert(Table::from_iter([("path".into(), folder.into())]).into());
    }
    entries.retain(|package, _| ![OURS, "proconio-lite"].contains(&package));
    entries
}
