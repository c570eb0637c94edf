//! Reads one crate's files, and remembers which.

use super::crates::{Crate, Supply};
use crate::bundle::editions::by_lints::Fixes;
use crate::bundle::editions::from_2015;
use crate::leetcode;
use crate::source::Text;
use crate::source::flatten::{Disk, Files};
use crate::workspace::Workspace;
use anyhow::Result;
use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// proconio-lite travels inside the toolkit, which may be installed far from a workspace.
macro_rules! lite_files {
    ($($file:literal),*) => {
        [$(($file, include_bytes!(concat!("../../../proconio-lite/", $file)))),*]
    };
}
const LITE: [(&str, &[u8]); 6] =
    lite_files!("lib.rs", "attributes.rs", "integers.rs", "marker.rs", "source.rs", "tokens.rs");

/// The files of proconio-lite, in any folder.
pub struct Lite;

impl Files for Lite {
    fn bytes(&self, path: &Path) -> Option<Vec<u8>> {
        LITE.iter().find(|(name, _)| path.ends_with(name)).map(|(_, code)| code.to_vec())
    }
}

pub struct Sources<'a> {
    workspace: &'a Workspace,
    source: &'a Crate,
    fixes: &'a Fixes,
    read: RefCell<Vec<PathBuf>>,
}

impl<'a> Sources<'a> {
    pub fn of(workspace: &'a Workspace, source: &'a Crate, fixes: &'a Fixes) -> Self {
        Self { workspace, source, fixes, read: RefCell::default() }
    }

    /// Only those that the user may edit.
    pub fn read_so_far(self) -> Vec<PathBuf> {
        let mut read = self.read.into_inner();
        read.retain(|file| self.source.is_local && !self.workspace.is_generated(file));
        read
    }
}

impl Files for Sources<'_> {
    fn bytes(&self, path: &Path) -> Option<Vec<u8>> {
        if self.source.supply == Supply::Lite {
            return Lite.bytes(path);
        }
        Disk.bytes(path).inspect(|_| self.read.borrow_mut().push(path.into()))
    }

    fn code(&self, path: &Path, contents: &str) -> Result<Text> {
        let Crate { folder, root, edition, .. } = self.source;
        // Such a file is known as `itertools-0.14.0/src/lib.rs`.
        let registry = folder.parent().filter(|_| self.source.is_published);
        let in_registry = registry.and_then(|registry| path.strip_prefix(registry).ok());
        let name = in_registry.unwrap_or(self.workspace.relative(path));
        let text = match self.source.is_fragment && path == root {
            true => Disk.code(name, &leetcode::as_whole_file(contents))?,
            false => {
                let fixed =
                    self.fixes.apply(&path.canonicalize().unwrap_or_default(), &contents.into());
                Disk.code(name, &fixed.string)?
            }
        };
        if edition == "2015" { from_2015::with_modern_syntax(&text) } else { Ok(text) }
    }
}
