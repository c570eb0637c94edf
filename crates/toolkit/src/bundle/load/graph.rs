//! A solution with all that it depends on.

use super::crates::{self, Crate, SOLUTION};
use super::sources::Sources;
use super::{build_script, debug_assertions, pins, variables};
use crate::bundle::buffering::Flushes;
use crate::bundle::editions::by_lints::Fixes;
use crate::bundle::editions::differences::Difference;
use crate::bundle::editions::from_2015;
use crate::problem::{PLAIN_MACHINE, Problem};
use crate::source::cfg::Conditions;
use crate::source::flatten::{Flattener, Keep};
use crate::source::{Names, Text};
use crate::workspace::{Cargo, Compiler};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::PathBuf;
use toml::Table;

pub struct Graph<'a> {
    pub problem: &'a Problem,
    /// The user's own, in the judge's environment.
    pub compiler: Compiler,
    /// Those of a package that has the problem's dependencies. Cargo is asked about that package.
    tables: Table,
    pub crates: Vec<Crate>,
    /// Those that are added to the user's code, if any.
    pub flushes: Option<Flushes>,
}

pub struct Loaded {
    pub text: Text,
    pub conditions: Conditions,
    /// Those that went into it, and that may change.
    pub files: Vec<PathBuf>,
    /// Where it means something else in the file's edition.
    pub differences: Vec<Difference>,
}

/// What cargo would compile a crate with.
struct Setting {
    conditions: Conditions,
    variables: BTreeMap<String, String>,
    /// The files that its build script may have read.
    inputs: Vec<PathBuf>,
}

impl<'a> Graph<'a> {
    pub fn of(problem: &'a Problem) -> Result<Self> {
        let Problem { workspace, folder, manifest, .. } = problem;
        let compiler = problem.compiler();
        let resolve = |tables: &Table| {
            crates::resolve(problem, Cargo::with_tables(workspace, &compiler, tables)?.metadata()?)
        };
        let mut tables = workspace.tables_of(folder, manifest)?;
        let mut crates = resolve(&tables)?;
        // If cargo cannot have the pinned versions, a solution that does not need them still bundles.
        if let Some(pinned) = pins::added_to(&tables, &crates)
            && let Ok(pinned_crates) = resolve(&pinned)
        {
            tables = pinned;
            crates = pinned_crates;
        }
        Ok(Self { problem, compiler, tables, crates, flushes: None })
    }

    /// Turns on a feature of our own libraries, where the solution depends on them.
    pub fn turn_on(&mut self, feature: &str) {
        for library in self.crates.iter_mut().filter(|source| source.is_standard()) {
            library.features.push(feature.into());
        }
    }

    pub fn turn_off(&mut self, feature: &str) {
        for library in self.crates.iter_mut().filter(|source| source.is_standard()) {
            library.features.retain(|name| name != feature);
        }
    }

    pub fn is_on(&self, feature: &str) -> bool {
        let mut standard = self.crates.iter().filter(|source| source.is_standard());
        standard.any(|library| library.features.iter().any(|name| name == feature))
    }

    pub fn with_flushes(&self, text: Text) -> Result<Text> {
        match self.flushes {
            Some(flushes) => flushes.added_to(&text),
            None => Ok(text),
        }
    }

    pub fn cargo(&self) -> Result<Cargo<'_>> {
        Cargo::with_tables(&self.problem.workspace, &self.compiler, &self.tables)
    }

    /// One crate as a text that fits a file of this edition.
    pub fn read(&self, index: usize, edition: &str) -> Result<Loaded> {
        let source = &self.crates[index];
        let Setting { conditions, variables, inputs: mut files } = self.setting_of(index)?;
        let is_the_users_library = index != SOLUTION && source.is_the_users();
        let fixes = match is_the_users_library {
            true => Fixes::for_library(self, source, edition)?,
            false => Fixes::default(),
        };
        let sources = Sources::of(&self.problem.workspace, source, &fixes);
        let keep = if index == SOLUTION { Keep::Lines } else { Keep::Code };
        let flattener =
            Flattener { files: &sources, conditions: &conditions, variables: &variables, keep };
        let mut text = variables::write_out(&flattener.flatten(&source.root)?, &variables)?;
        if source.edition == "2015" {
            text = from_2015::with_modern_paths(&text, &source.dependencies)?;
        }
        if source.is_published {
            text = debug_assertions::remove(&text)?;
        }
        if is_the_users_library && self.flushes.is_some_and(|flushes| !flushes.is_pasted) {
            text = self.with_flushes(text)?;
        }
        files.extend(sources.read_so_far());
        // A manifest chooses the features of other crates. The problem's own is in its recipe.
        if index != SOLUTION && source.is_local {
            files.push(source.folder.join("Cargo.toml"));
        }
        Ok(Loaded { text, conditions, files, differences: fixes.differences })
    }

    fn setting_of(&self, index: usize) -> Result<Setting> {
        let source = &self.crates[index];
        let mut set: Names =
            source.features.iter().map(|name| format!("feature={name:?}")).collect();
        if source.is_published {
            // With no processor and no system named, a crate takes its portable code, and so the
            // code that is tested runs on any judge.
            set.extend(PLAIN_MACHINE.map(String::from));
        }
        let mut variables = BTreeMap::from([
            ("CARGO_MANIFEST_DIR".into(), source.folder.to_string_lossy().into_owned()),
            ("CARGO_PKG_NAME".into(), source.package.clone()),
        ]);
        // The solution's is that of its stand-in.
        if index != SOLUTION {
            variables.insert("CARGO_PKG_VERSION".into(), source.version.clone());
        }
        let mut inputs = Vec::new();
        if source.has_build_script {
            let output = build_script::run(self, index)?;
            // The script may have chosen code for this processor, if it is that of the judges.
            if source.is_published && !output.cfgs.is_empty() && cfg!(target_arch = "x86_64") {
                set.insert(r#"target_arch="x86_64""#.into());
            }
            set.extend(output.cfgs);
            variables.extend(output.variables);
            inputs = output.inputs;
        }
        let conditions = Conditions { set, is_complete: source.is_published };
        Ok(Setting { conditions, variables, inputs })
    }
}
