//! Asks cargo about one problem through a small project on the side. The whole workspace would be
//! slower, would fetch the benchmarks' crates, and would fail on any broken neighbour.

use crate::files;
use crate::problem::{Problem, read_toml};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use target_tuple::TARGET;
use toml::{Table, Value};

pub struct Workspace {
    pub root: PathBuf,
    manifest: Table,
}

impl Workspace {
    /// The workspace around a problem, or the problem alone.
    pub fn around(problem: &Problem) -> Result<Self> {
        let folder = problem.folder.canonicalize()?;
        let open = |root: &Path| {
            Some(Self { root: root.into(), manifest: read_toml(&root.join("Cargo.toml")).ok()? })
        };
        let found =
            folder.ancestors().filter_map(open).find(|it| it.manifest.contains_key("workspace"));
        Ok(found.unwrap_or(Self { root: folder, manifest: problem.manifest.clone() }))
    }

    fn shared(&self, table: &str, key: &str) -> Option<&Value> {
        self.manifest.get("workspace")?.get(table)?.get(key)
    }

    pub fn edition(&self, problem: &Problem) -> String {
        let own = problem.manifest["package"].get("edition");
        let edition =
            own.and_then(|it| it.as_str().or_else(|| self.shared("package", "edition")?.as_str()));
        edition.unwrap_or("2015").into()
    }

    /// A dependency's entry as it must be written far from `folder` and from this workspace.
    fn standalone(&self, name: &str, entry: &Value, folder: &Path) -> Result<Value> {
        let Value::Table(mut entry) = entry.clone() else { return Ok(entry.clone()) };
        if let Some(Value::String(path)) = entry.get_mut("path") {
            *path = folder.join(&path).to_str().context("a path is not UTF-8")?.into();
        }
        if entry.remove("workspace").is_some() {
            let shared = self
                .shared("dependencies", name)
                .context(format!("the workspace has no dependency `{name}`"))?;
            let shared = match self.standalone(name, shared, &self.root)? {
                Value::Table(shared) => shared,
                version => Table::from_iter([("version".into(), version)]),
            };
            for (key, value) in shared {
                match (entry.get_mut(&key), value) {
                    (Some(Value::Array(features)), Value::Array(more)) => features.extend(more),
                    (_, value) => _ = entry.insert(key, value),
                }
            }
        }
        Ok(entry.into())
    }

    fn all_standalone(&self, entries: Option<&Value>, folder: &Path) -> Result<Table> {
        let entries = entries.and_then(Value::as_table).into_iter().flatten();
        entries
            .map(|(name, entry)| Ok((name.clone(), self.standalone(name, entry, folder)?)))
            .collect()
    }

    /// Runs cargo on a project that has these tables, with the workspace's locked versions.
    fn cargo(&self, name: &str, mut manifest: Table, args: &[&str]) -> Result<String> {
        let project = self.root.join("target/bundle").join(name);
        let _lock = files::lock(&project)?;
        manifest.extend("[package]\nname = 'frontier-side'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]".parse::<Table>()?);
        let manifest = manifest.to_string();
        if fs::read_to_string(project.join("Cargo.toml")).ok().as_ref() != Some(&manifest) {
            files::write(&project.join("lib.rs"), "")?;
            files::write(&project.join("Cargo.toml"), manifest)?;
        }
        if let Ok(lock) = fs::read(self.root.join("Cargo.lock")) {
            files::write(&project.join("Cargo.lock"), lock)?;
        }
        let run = |network: &[&str]| {
            let mut cargo = Command::new("cargo");
            cargo
                .current_dir(&project)
                .env("CARGO_TARGET_DIR", self.root.join("target/bundle/build"));
            cargo.args(args).args(network).output().context("cannot run cargo")
        };
        let offline = run(&["--offline"])?;
        let done = if offline.status.success() { offline } else { run(&[])? };
        ensure!(done.status.success(), "cargo failed:\n{}", String::from_utf8_lossy(&done.stderr));
        Ok(String::from_utf8(done.stdout)?)
    }

    /// Builds crates that the judge provides, and returns the flags that hand them to rustc.
    /// Each comes with the name that code has for it, its package, and its entry.
    pub fn externs(
        &self,
        problem: &Problem,
        provided: &[(String, String, Value)],
    ) -> Result<Vec<OsString>> {
        if provided.is_empty() {
            return Ok(Vec::new());
        }
        let dependencies: Table =
            provided.iter().map(|(_, package, entry)| (package.clone(), entry.clone())).collect();
        let manifest = Table::from_iter([("dependencies".into(), dependencies.into())]);
        // Naming the target overrides a config that names another.
        let build = ["build", "--release", "--message-format=json", "--target", TARGET];
        let mut flags = Vec::new();
        // Procedural macros are built outside the target's own folder.
        for place in [TARGET, "."] {
            let built = self.root.join("target/bundle/build").join(place).join("release/deps");
            flags.extend(["-L".into(), built.into()]);
        }
        let messages = self.cargo(&format!("{}.judge", problem.id), manifest, &build)?;
        let messages: Vec<serde_json::Value> =
            messages.lines().flat_map(serde_json::from_str).collect();
        for (name, _, _) in provided {
            let built = messages.iter().rfind(|message| {
                message["target"]["name"] == **name && message["filenames"].is_array()
            });
            let file = built
                .and_then(|artifact| artifact["filenames"][0].as_str())
                .context(format!("cargo did not build {name}"))?;
            flags.push(format!("--extern={name}={file}").into());
        }
        Ok(flags)
    }
}

/// `cargo metadata` for a stand-in that has the problem's dependencies and features.
pub fn metadata(problem: &Problem, workspace: &Workspace) -> Result<String> {
    let folder = problem.folder.canonicalize()?;
    let mut dependencies =
        workspace.all_standalone(problem.manifest.get("dependencies"), &folder)?;
    if folder.join("src/lib.rs").exists() {
        let itself = Table::from_iter([("path".into(), ".".into())]).into();
        dependencies.insert(problem.id.clone(), workspace.standalone("", &itself, &folder)?);
    }
    let mut manifest = Table::from_iter([("dependencies".into(), dependencies.into())]);
    manifest.extend(problem.manifest.get("features").map(|it| ("features".into(), it.clone())));
    let patches = workspace.manifest.get("patch").and_then(Value::as_table).into_iter().flatten();
    let patches = patches.map(|(source, it)| {
        Ok((source.clone(), workspace.all_standalone(Some(it), &workspace.root)?.into()))
    });
    manifest.insert("patch".into(), patches.collect::<Result<Table>>()?.into());
    workspace.cargo(&problem.id, manifest, &["metadata", "--format-version=1"])
}
