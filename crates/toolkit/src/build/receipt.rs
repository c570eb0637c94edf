//! What went into a product, by contents. A file's time says nothing of that: `mv` brings back old
//! times, and clocks step back.

use crate::system::{digest, files};
use crate::workspace::Workspace;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub struct Receipt {
    /// All that matters and is not a file, such as the compiler and its flags.
    recipe: String,
    /// The sources and the product itself. One that could not be read never counts as unchanged.
    /// Paths are from the root, so that a copy of the workspace checks its own files.
    digests: BTreeMap<PathBuf, Option<u64>>,
}

impl Receipt {
    pub(super) fn new(recipe: &str) -> Self {
        Self { recipe: recipe.into(), digests: BTreeMap::new() }
    }

    /// Records a file as it is now.
    pub fn add(&mut self, workspace: &Workspace, file: &Path) {
        let digest = digest::of_file(&workspace.path(file));
        self.digests.insert(workspace.relative(file).into(), digest);
    }

    /// The files that the user may edit.
    pub(super) fn sources(&self, workspace: &Workspace) -> impl Iterator<Item = &PathBuf> {
        self.digests.keys().filter(|file| !workspace.is_generated(file))
    }

    pub(super) fn is_unchanged(&self, workspace: &Workspace, file: &Path) -> bool {
        digest::of_file(&workspace.path(file)) == self.digests[file]
    }

    pub(super) fn load(place: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(place).ok()?).ok()
    }

    /// The receipt that was saved here, if all that it records is still so.
    pub fn load_if_current(workspace: &Workspace, place: &Path, recipe: &str) -> Option<Self> {
        let receipt = Self::load(place)?;
        let is_complete = receipt.digests.values().all(Option::is_some);
        let is_unchanged =
            || receipt.digests.keys().all(|file| receipt.is_unchanged(workspace, file));
        let is_current = receipt.recipe == recipe && is_complete && is_unchanged();
        is_current.then_some(receipt)
    }

    pub fn save(&self, place: &Path) -> Result<()> {
        files::write(place, serde_json::to_vec(self)?)
    }
}
