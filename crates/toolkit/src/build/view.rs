//! A workspace of links to the real one, whose only problems are those to be built. Cargo then
//! neither reads a thousand other manifests nor stops at a broken one.

use super::{BUILD, short_name};
use crate::leetcode;
use crate::problem::{ARCHIVE, PROBLEMS, Problem, libraries, read_toml};
use crate::system::files;
use anyhow::{Context, Result, ensure};
use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use toml::Value;

/// The names in its root that are no links.
const OWN: [&str; 4] = ["Cargo.toml", "Cargo.lock", "crates", "target"];

pub struct View {
    /// Stands for `/`, so that a library at `../../../../mine` has its place too.
    top: PathBuf,
    pub root: PathBuf,
}

impl View {
    /// Where this workspace's view is.
    pub fn here() -> Result<Self> {
        let real_root = env::current_dir()?;
        // A workspace that has moved gets a new view, since an old link may lead to its real files.
        let top = real_root.join(BUILD).join("mirror").join(short_name(&real_root));
        Ok(Self { root: top.join(real_root.strip_prefix("/")?), top })
    }

    /// The caller holds the lock of the build folder.
    pub fn of(problems: &[&Problem]) -> Result<Self> {
        let view = Self::here()?;
        view.mirror(Path::new(""), &OWN)?;
        view.mirror(Path::new("crates"), &["problems", "archive"])?;
        view.empty_shelves()?;
        for problem in problems.iter().filter(|problem| problem.profile.adds_driver) {
            view.stand_in_for_loose_ends(problem)?;
        }
        for problem in problems {
            for folder in libraries::with_all_that_it_uses(&problem.folder) {
                view.link(&folder)?;
            }
        }
        view.write_manifest(problems)?;
        if let Ok(lock) = fs::read("Cargo.lock") {
            files::write(&view.root.join("Cargo.lock"), lock)?;
        }
        Ok(view)
    }

    /// A path that cargo gave, as it is known outside the view.
    pub fn real(&self, path: &Path) -> PathBuf {
        let in_workspace = path.strip_prefix(&self.root).map(PathBuf::from);
        let outside = || path.strip_prefix(&self.top).map(|rest| Path::new("/").join(rest));
        in_workspace.or_else(|_| outside()).unwrap_or(path.into())
    }

    /// A message of cargo's, with the paths that the user knows.
    pub fn with_real_paths(&self, message: &str) -> String {
        let from_root = message.replace(&format!("{}/", self.root.display()), "");
        from_root.replace(&self.top.display().to_string(), "")
    }

    /// Makes a folder with a link to each entry of the workspace's own, but for these.
    fn mirror(&self, folder: &Path, left_out: &[&str]) -> Result<()> {
        files::create_folder(&self.root.join(folder))?;
        for entry in fs::read_dir(env::current_dir()?.join(folder))? {
            let entry = entry?;
            if !left_out.iter().any(|name| entry.file_name() == *name) {
                self.link(&entry.path())?;
            }
        }
        Ok(())
    }

    /// This removes links, and never what they lead to.
    fn empty_shelves(&self) -> Result<()> {
        let crates = self.root.join("crates");
        ensure!(!crates.is_symlink(), "{} must not be a link; remove it", crates.display());
        [PROBLEMS, ARCHIVE].iter().try_for_each(|shelf| files::empty_folder(&self.root.join(shelf)))
    }

    /// A LeetCode solution with loose ends is replaced by a copy, so that the user's file can stay
    /// as it is while messages still name it.
    fn stand_in_for_loose_ends(&self, problem: &Problem) -> Result<()> {
        let source = problem.folder.join(leetcode::SOURCE);
        let Ok(code) = fs::read_to_string(&source) else { return Ok(()) };
        let tied = leetcode::as_whole_file(&code);
        if tied == code {
            return Ok(());
        }
        self.mirror(&problem.folder, &["src"])?;
        self.mirror(&problem.folder.join("src"), &["main.rs"])?;
        let mut copy = File::create_new(self.root.join(&source))?;
        copy.write_all(tied.as_bytes())?;
        Ok(copy.set_modified(source.metadata()?.modified()?)?)
    }

    /// Links the first step on the way to this path that the view lacks.
    fn link(&self, path: &Path) -> Result<()> {
        let inside = |real: &Path| self.top.join(real.strip_prefix("/").unwrap_or(real));
        let missing = path.ancestors().take_while(|real| !files::is_taken(&inside(real)));
        let Some(highest) = missing.last() else { return Ok(()) };
        symlink(highest, inside(highest))
            .with_context(|| format!("cannot make a link to {}", highest.display()))
    }

    fn write_manifest(&self, problems: &[&Problem]) -> Result<()> {
        let mut manifest = read_toml(Path::new("Cargo.toml"))?;
        let workspace = manifest.get_mut("workspace").and_then(Value::as_table_mut);
        let workspace = workspace.context("Cargo.toml has no [workspace]")?;
        let members: Vec<String> =
            problems.iter().map(|problem| problem.folder.display().to_string()).collect();
        workspace.insert("members".into(), members.into());
        workspace.remove("default-members");
        files::write(&self.root.join("Cargo.toml"), manifest.to_string())
    }
}
