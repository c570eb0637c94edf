//! The crates that a solution depends on, and how each one reaches the judge.

use super::cargo::{self, Workspace};
use crate::leetcode;
use crate::problem::Problem;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Clone, Default, PartialEq)]
pub enum Supply {
    #[default]
    Inlined,
    /// proconio-lite is inlined in its place.
    Lite,
    /// The judge has it, as this line of a manifest.
    Provided(String, toml::Value),
    /// Why it cannot be inlined.
    Refused(&'static str),
}

#[derive(Clone, Default)]
pub struct Crate {
    /// Its package and version.
    pub title: String,
    pub folder: PathBuf,
    pub root: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
    /// The index of each dependency, by the name that this crate has for it.
    pub dependencies: BTreeMap<String, usize>,
    pub supply: Supply,
    /// Whether its root is a piece of a file that the judge completes.
    pub has_loose_ends: bool,
    pub licence: Option<String>,
    pub licence_file: Option<PathBuf>,
    pub repository: Option<String>,
    /// The files that flattening has read so far.
    pub read: RefCell<Vec<PathBuf>>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    resolve: Resolve,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
    version: String,
    source: Option<String>,
    manifest_path: PathBuf,
    edition: String,
    targets: Vec<Target>,
    license: Option<String>,
    license_file: Option<PathBuf>,
    repository: Option<String>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
}

#[derive(Deserialize)]
struct Resolve {
    root: String,
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    features: Vec<String>,
    deps: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    pkg: String,
}

/// The solution first, and then all that it depends on.
pub fn resolve(problem: &Problem, workspace: &Workspace) -> Result<Vec<Crate>> {
    let json = cargo::metadata(problem, workspace)?;
    let Metadata { mut packages, resolve } = serde_json::from_str(&json)?;
    packages.sort_by_key(|package| package.id != resolve.root);
    let index =
        |id: &str| packages.iter().position(|package| package.id == id).context("no such package");
    let edges = || resolve.nodes.iter().flat_map(|node| &node.deps);
    let mut crates = Vec::new();
    for package in &packages {
        let node =
            resolve.nodes.iter().find(|node| node.id == package.id).context("no such node")?;
        let library = package.targets.iter().find(|target| {
            target.kind.iter().any(|kind| kind.ends_with("lib") || kind == "proc-macro")
        });
        let is_renamed = edges().any(|edge| {
            edge.pkg == package.id && library.is_some_and(|target| target.name != edge.name)
        });
        let folder = package.manifest_path.with_file_name("");
        let mut found = Crate {
            title: format!("{} {}", package.name, package.version),
            root: library.map(|target| target.src_path.clone()).unwrap_or_default(),
            edition: package.edition.clone(),
            features: node.features.clone(),
            dependencies: node
                .deps
                .iter()
                .map(|edge| Ok((edge.name.clone(), index(&edge.pkg)?)))
                .collect::<Result<_>>()?,
            supply: supply(package, problem, is_renamed),
            has_loose_ends: false,
            licence: package.license.clone(),
            licence_file: package.license_file.as_ref().map(|file| folder.join(file)),
            repository: package.repository.clone(),
            folder,
            read: RefCell::default(),
        };
        if package.name == "snippets" {
            found.features.push("submission".into());
        }
        if found.supply == Supply::Lite {
            let root = "proconio-lite/src/lib.rs".into();
            found =
                Crate { root, edition: "2021".into(), supply: Supply::Lite, ..Crate::default() };
        }
        crates.push(found);
    }
    let folder = problem.folder.canonicalize()?;
    let solution = &mut crates[0];
    let is_driven = problem.profile.adds_driver && problem.root_file() == leetcode::DRIVER;
    solution.title = problem.id.clone();
    solution.root = folder.join(if is_driven { leetcode::SOURCE } else { problem.root_file() });
    solution.has_loose_ends = problem.profile.adds_driver;
    solution.edition = workspace.edition(problem);
    solution.folder = folder;
    if solution.folder.join("build.rs").exists() {
        solution.supply = Supply::Refused("has a build script");
    }
    Ok(crates)
}

fn supply(package: &Package, problem: &Problem, is_renamed: bool) -> Supply {
    let has =
        |kind: &str| package.targets.iter().any(|target| target.kind.iter().any(|it| it == kind));
    let is_published = package.source.as_ref().is_some_and(|it| !it.starts_with("git"));
    match problem.profile.crates.get(&package.name).filter(|_| is_published && !is_renamed) {
        Some(any) if any.as_str() == Some("*") => {
            Supply::Provided(package.name.clone(), format!("={}", package.version).into())
        }
        Some(version) => Supply::Provided(package.name.clone(), version.clone()),
        None if package.name == "proconio" => Supply::Lite,
        None if has("proc-macro") => Supply::Refused("is a procedural macro"),
        None if has("custom-build") => Supply::Refused("has a build script"),
        None if package.edition == "2015" && package.source.is_some() => {
            Supply::Refused("is of edition 2015")
        }
        None => Supply::Inlined,
    }
}

impl Crate {
    /// Comment lines that credit the crate, with the text of its licence if that asks to be kept.
    pub fn notice(&self) -> String {
        let Some(licence) = self.licence.as_deref().or(self.licence_file.as_ref().map(|_| "below"))
        else {
            return String::new();
        };
        let mut lines = format!(
            "{}, licence {licence}. {}\n",
            self.title,
            self.repository.as_deref().unwrap_or("")
        );
        let asks_nothing =
            |it: &str| ["CC0-1.0", "Unlicense", "0BSD", "MIT-0", "WTFPL"].contains(&it.trim());
        if !licence.replace(" OR ", "/").split('/').any(asks_nothing) {
            let read = |path: &Path| std::fs::read_to_string(path).ok();
            let mut texts: Vec<_> = self
                .files_named(&["LICEN", "COPYING"])
                .iter()
                .chain(&self.licence_file)
                .filter_map(|it| read(it))
                .collect();
            // Of a choice of licences, the shortest will do.
            texts.sort_by_key(String::len);
            texts.truncate(if licence.contains(" AND ") { texts.len() } else { 1 });
            texts.extend(self.files_named(&["NOTICE"]).iter().filter_map(|it| read(it)));
            lines += &texts.join("\n");
        }
        lines
            .lines()
            .map(|line| format!("// {line}").trim_end().to_string() + "\n")
            .collect::<String>()
            + "\n"
    }

    fn files_named(&self, starts: &[&str]) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let matches = |name: String| starts.iter().any(|start| name.starts_with(start));
        let mut paths: Vec<_> = entries
            .filter(|it| matches(it.file_name().to_string_lossy().to_uppercase()))
            .map(|it| it.path())
            .collect();
        paths.sort();
        paths
    }
}
