//! A workspace of links to the real one, whose only problems are those to be built. Cargo then
//! neither reads a thousand other manifests nor stops at a broken one.

use super::{Workspace, manifest, paths};
use crate::system::{digest, files};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use toml::Value;

/// What the mirror has of its own, and so does not link.
const OWN: [&str; 6] =
    [manifest::FILE, "Cargo.lock", paths::CRATES, paths::PROBLEMS, paths::ARCHIVE, paths::TARGET];

pub struct Mirror<'a> {
    workspace: &'a Workspace,
    /// Stands for `/`, so that a library at `../../../../mine` has its place too.
    top: PathBuf,
    pub root: PathBuf,
}

impl<'a> Mirror<'a> {
    /// One with no problem yet. The caller holds the lock of `paths::BUILD`.
    pub fn of(workspace: &'a Workspace) -> Result<Self> {
        // A workspace that has moved gets a new mirror, since an old link may lead to its real files.
        let top = workspace.root.join(paths::MIRRORS).join(digest::name(&workspace.root));
        let mirror = Self { workspace, root: top.join(workspace.root.strip_prefix("/")?), top };
        mirror.link_entries(Path::new(""), &OWN.map(Path::new))?;
        mirror.link_entries(Path::new(paths::CRATES), &OWN.map(Path::new))?;
        // Emptying a folder removes links, and never what they lead to.
        let crates = mirror.root.join(paths::CRATES);
        ensure!(!crates.is_symlink(), "{} must not be a link; remove it", crates.display());
        files::empty_folder(&mirror.root.join(paths::PROBLEMS))?;
        files::empty_folder(&mirror.root.join(paths::ARCHIVE))?;
        workspace.share_lock_file(&mirror.root)?;
        Ok(mirror)
    }

    /// Gives cargo other contents for a file of the crate in `folder`, before `set_members`.
    pub fn replace(&self, folder: &Path, file: &Path, contents: &str) -> Result<()> {
        let mut path = self.workspace.relative(folder).to_path_buf();
        for step in file {
            self.link_entries(&path, &[&path.join(step)])?;
            path.push(step);
        }
        let mut copy = File::create_new(self.root.join(&path))?;
        copy.write_all(contents.as_bytes())?;
        Ok(copy.set_modified(folder.join(file).metadata()?.modified()?)?)
    }

    /// Makes the crates in these folders its only members.
    pub fn set_members(&self, folders: &[&Path]) -> Result<()> {
        let mut members = Vec::new();
        for folder in folders {
            self.workspace.folders_used_by(folder).iter().try_for_each(|used| self.link(used))?;
            members.push(self.workspace.relative(folder).display().to_string());
        }
        let mut manifest = self.workspace.manifest()?;
        let table = manifest.get_mut("workspace").and_then(Value::as_table_mut);
        let table = table.context("Cargo.toml has no [workspace]")?;
        table.insert("members".into(), members.into());
        table.remove("default-members");
        files::write(&self.root.join(manifest::FILE), manifest.to_string())
    }

    /// The real file for a path that cargo gave, from the workspace's root if it lies below that.
    pub fn real_path(&self, path: &Path) -> PathBuf {
        let real =
            path.strip_prefix(&self.top).map_or(path.into(), |rest| Path::new("/").join(rest));
        self.workspace.relative(&real).into()
    }

    /// A message of cargo's, with the paths that the user knows.
    pub fn with_real_paths(&self, message: &str) -> String {
        let from_root = message.replace(&format!("{}/", self.root.display()), "");
        from_root.replace(&self.top.display().to_string(), "")
    }

    /// Makes a folder with a link to each entry of the real one. All paths are from the root.
    fn link_entries(&self, folder: &Path, left_out: &[&Path]) -> Result<()> {
        files::create_folder(&self.root.join(folder))?;
        for entry in fs::read_dir(self.workspace.root.join(folder))? {
            let real = entry?.path();
            if !left_out.contains(&self.workspace.relative(&real)) {
                self.link(&real)?;
            }
        }
        Ok(())
    }

    /// Links the first step on the way to this absolute path that the mirror lacks.
    fn link(&self, path: &Path) -> Result<()> {
        let inside = |real: &Path| self.top.join(real.strip_prefix("/").unwrap_or(real));
        let missing = path.ancestors().take_while(|real| !files::is_taken(&inside(real)));
        let Some(highest) = missing.last() else { return Ok(()) };
        symlink(highest, inside(highest))
            .with_context(|| format!("cannot make a link to {}", highest.display()))
    }
}
