//! A solution with all that it depends on.

use super::crates::{self, Crate, SOLUTION};
use super::side_project::SideProject;
use super::sources::Sources;
use super::workspace::Workspace;
use super::{build_script, debug_assertions, edition_2015, pins};
use crate::problem::Problem;
use crate::source::Text;
use crate::source::cfg::Conditions;
use crate::source::flatten::{Flattener, Keep};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What a published crate is built for, whichever machine bundles it. With no processor and no
/// system named, a crate takes its portable code, and so the code that is tested runs on any judge.
const PLAIN_MACHINE: [&str; 8] = [
    r#"target_endian="little""#,
    r#"target_pointer_width="64""#,
    r#"target_has_atomic="8""#,
    r#"target_has_atomic="16""#,
    r#"target_has_atomic="32""#,
    r#"target_has_atomic="64""#,
    r#"target_has_atomic="ptr""#,
    r#"panic="unwind""#,
];

pub struct Graph<'a> {
    pub(super) problem: &'a Problem,
    pub(super) workspace: Workspace,
    pub(super) project: SideProject,
    pub crates: Vec<Crate>,
}

pub struct Loaded {
    pub text: Text,
    pub conditions: Conditions,
    /// Those that went into it, and that may change.
    pub files: Vec<PathBuf>,
}

impl<'a> Graph<'a> {
    pub fn of(problem: &'a Problem) -> Result<Self> {
        let workspace = Workspace::around(problem)?;
        let mut project = SideProject::standing_in_for(problem, &workspace)?;
        let mut crates = crates::resolve(problem, &workspace, project.metadata()?)?;
        let pins = pins::needed_by(&crates);
        if !pins.is_empty() {
            let pinned = project.with_pins(&pins);
            // If cargo cannot have them, a solution that does not need them still bundles.
            if let Ok(metadata) = pinned.metadata() {
                crates = crates::resolve(problem, &workspace, metadata)?;
                project = pinned;
            }
        }
        Ok(Self { problem, workspace, project, crates })
    }

    /// A folder for what can be kept from one bundle to the next.
    pub fn store(&self) -> PathBuf {
        self.workspace.root.join("target/bundle/libraries")
    }

    pub fn read(&self, index: usize) -> Result<Loaded> {
        let source = &self.crates[index];
        let mut conditions =
            Conditions { is_complete: source.is_published, ..Conditions::default() };
        conditions.set.extend(source.features.iter().map(|name| format!("feature={name:?}")));
        if source.is_published {
            conditions.set.extend(PLAIN_MACHINE.map(String::from));
        }
        let folder = source.folder.to_string_lossy().into_owned();
        let mut variables = BTreeMap::from([("CARGO_MANIFEST_DIR".into(), folder)]);
        let mut files = Vec::new();
        if source.has_build_script {
            let output = build_script::run(&self.project, &self.crates, index)?;
            // The script may have chosen code for this processor, if it is that of the judges.
            if source.is_published && !output.cfgs.is_empty() && cfg!(target_arch = "x86_64") {
                conditions.set.insert(r#"target_arch="x86_64""#.into());
            }
            conditions.set.extend(output.cfgs);
            variables.extend(output.variables);
            files = output.inputs;
        }

        let sources = Sources::of(source, &variables);
        let keep = if index == SOLUTION { Keep::Lines } else { Keep::Code };
        let flattener =
            Flattener { files: &sources, conditions: &conditions, variables: &variables, keep };
        let mut text = flattener.flatten(&source.root)?;
        if source.edition == "2015" {
            text = edition_2015::with_modern_paths(&text, &source.dependencies)?;
        }
        if source.is_published {
            text = debug_assertions::remove(&text)?;
        }
        files.extend(sources.read_so_far());
        // A manifest chooses the features of other crates. The problem's own is in its recipe.
        if index != SOLUTION && source.is_local {
            files.push(source.folder.join("Cargo.toml"));
        }
        Ok(Loaded { text, conditions, files })
    }
}
