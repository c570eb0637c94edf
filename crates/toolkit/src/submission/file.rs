//! The file in `target/submit`, which is there only while it matches its sources.

use crate::build::Receipt;
use crate::problem::id;
use crate::system::{files, message};
use crate::workspace::{Workspace, manifest, paths};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// It needs only the problem's folder, so that a broken manifest cannot keep an old file alive.
pub struct SubmissionFile<'a> {
    workspace: &'a Workspace,
    problem: &'a Path,
    pub path: PathBuf,
    receipt: PathBuf,
}

impl<'a> SubmissionFile<'a> {
    pub fn of(workspace: &'a Workspace, problem: &'a Path) -> Self {
        let id = id::of(problem).unwrap_or_default();
        let path = workspace.path(paths::SUBMISSIONS).join(format!("{id}.rs"));
        let receipt = workspace.path(paths::BUNDLES).join(id).join("receipt.json");
        Self { workspace, problem, path, receipt }
    }

    /// The problem's manifest and the workspace's, but for what only judging reads: a new limit or
    /// helper changes no submission.
    pub(super) fn recipe(&self) -> String {
        let mut own = manifest::read(self.problem).unwrap_or_default();
        own.remove("example");
        own.remove("dev-dependencies");
        if let Some(package) = own.get_mut("package").and_then(toml::Value::as_table_mut) {
            package.remove("metadata");
        }
        format!("{own}{}", self.workspace.manifest().unwrap_or_default())
    }

    pub fn write(&self, text: &[u8], mut receipt: Receipt) -> Result<()> {
        files::write_whole(&self.path, text)?;
        receipt.add(self.workspace, &self.path);
        receipt.save(&self.receipt)
    }

    pub fn remove_if_outdated(&self) -> Result<()> {
        let is_current =
            || Receipt::load_if_current(self.workspace, &self.receipt, &self.recipe()).is_some();
        if self.path.exists() && !is_current() {
            self.remove()?;
            let (path, copies) = (self.path.display(), paths::OUTDATED);
            message::note(format!(
                "removed {path}, which no longer matches the source; a copy is in {copies}"
            ));
        }
        Ok(())
    }

    /// Returns whether there was a file. It is only moved, in case the user has edited it.
    pub fn remove(&self) -> Result<bool> {
        let Some(name) = self.path.file_name().filter(|_| self.path.exists()) else {
            return Ok(false);
        };
        files::rename(&self.path, &self.workspace.path(paths::OUTDATED).join(name))?;
        Ok(true)
    }
}
