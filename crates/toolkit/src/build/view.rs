//! A workspace of links to the real one, whose only problems are those to be built. Cargo then
//! neither reads a thousand other manifests nor stops at a broken one.

use super::{BUILD, short_name};
use crate::files;
use crate::problem::{Problem, libraries, read_toml};
use anyhow::{Context, Result};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};
use toml::Value;

/// The names in its root that are no links.
const OWN: [&str; 3] = ["Cargo.toml", "Cargo.lock", "target"];

pub struct View {
    /// Stands for `/`, so that a library at `../../../../mine` has its place too.
    top: PathBuf,
    pub root: PathBuf,
}

impl View {
    /// The caller holds the lock of the build folder.
    pub fn of(problems: &[&Problem]) -> Result<Self> {
        let real_root = env::current_dir()?;
        // A workspace that has moved gets a new view, since an old link may lead to its real files.
        let top = real_root.join(BUILD).join("views").join(short_name(&real_root));
        let view = Self { root: top.join(real_root.strip_prefix("/")?), top };
        files::create_folder(&view.root)?;
        for entry in fs::read_dir(&real_root)? {
            let entry = entry?;
            if !OWN.iter().any(|own| entry.file_name() == *own) {
                view.link(&entry.path())?;
            }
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
    pub fn hidden_in(&self, message: &str) -> String {
        let from_root = message.replace(&format!("{}/", self.root.display()), "");
        from_root.replace(&self.top.display().to_string(), "")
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
