//! The programs that come with a problem: checker, interactor, generator and brute force.

use crate::problem::{MB, Problem};
use crate::process::Limits;
use anyhow::{Result, bail, ensure};
use std::fs::{self, OpenOptions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Where the harness puts the helpers that it compiles.
const BUILT: &str = "target/judge/examples";

pub struct Helper {
    pub role: &'static str,
    pub source: PathBuf,
    program: PathBuf,
    pub limits: Limits,
}

impl Helper {
    /// The file that the metadata names for `role`, or else the one that is named after it.
    pub fn find(problem: &Problem, role: &'static str) -> Result<Option<Self>> {
        let named = match role {
            "checker" => &problem.settings.checker,
            "interactor" => &problem.settings.interactor,
            "generator" => &problem.settings.generator,
            _ => &problem.settings.brute,
        };
        let source = match named {
            Some(name) => problem.folder.join(name),
            None => match &candidates(&problem.folder, role)?[..] {
                [] => return Ok(None),
                [only] => only.clone(),
                all => bail!("{all:?} could each be the {role}; set `{role} = \"FILE\"` to choose"),
            },
        };
        ensure!(source.is_file(), "the {role} {} does not exist", source.display());
        ensure!(can_run(&source), "the {role} {} is not executable", source.display());
        let built = Path::new(BUILT).join(format!("{}-{role}", problem.id));
        let compiled = matches!(extension(&source), "rs" | "cpp");
        let program = path::absolute(if compiled { &built } else { &source })?;
        let cpu = Duration::from_secs(5).max(problem.limits().cpu * 2);
        let limits = Limits { cpu, memory: 2048 * MB, output: 1024 * MB, stack: 256 * MB };
        Ok(Some(Self { role, source, program, limits }))
    }

    pub fn command(&self) -> Command {
        if extension(&self.source) != "py" || is_executable(&self.source) {
            return Command::new(&self.program);
        }
        let mut python = Command::new("python3");
        python.arg(&self.program);
        python
    }

    /// Makes a Rust helper a target of the problem's crate, for cargo and for editors. Its name has
    /// the id in it, because all crates of a workspace share one folder of examples.
    pub fn register(&self, problem: &Problem) -> Result<()> {
        if extension(&self.source) != "rs" {
            return Ok(());
        }
        let name = format!("{}-{}", problem.id, self.role);
        let file = self.source.strip_prefix(&problem.folder).unwrap_or(&self.source);
        let examples = problem.manifest.get("example").and_then(|it| it.as_array());
        let text = |example: &toml::Value, key| Some(example.get(key)?.as_str()?.to_string());
        if let Some(listed) =
            examples.into_iter().flatten().find(|it| text(it, "name") == Some(name.clone()))
        {
            let same =
                text(listed, "path").is_some_and(|it| problem.folder.join(it) == self.source);
            ensure!(same, "the `path` of the example `{name}` must be {file:?}, the {}", self.role);
            return Ok(());
        }
        let manifest = problem.folder.join("Cargo.toml");
        let file = toml::Value::from(file.to_string_lossy().as_ref());
        let entry = format!("\n[[example]]\nname = \"{name}\"\npath = {file}\n");
        OpenOptions::new().append(true).open(&manifest)?.write_all(entry.as_bytes())?;
        eprintln!("listed {file} as an example in {}", manifest.display());
        Ok(())
    }
}

fn candidates(folder: &Path, role: &str) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut found: Vec<_> = paths.filter(|path| path.file_stem() == Some(role.as_ref())).collect();
    // A script that lacks its execute bit must raise an error, not be passed over.
    found.retain(|path| path.is_file() && (can_run(path) || matches!(extension(path), "" | "sh")));
    found.retain(|path| !extension(path).ends_with('~'));
    found.sort();
    Ok(found)
}

fn extension(path: &Path) -> &str {
    path.extension().and_then(|it| it.to_str()).unwrap_or("")
}

fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.permissions().mode() & 0o111 != 0)
}

fn can_run(path: &Path) -> bool {
    matches!(extension(path), "rs" | "cpp" | "py") || is_executable(path)
}
