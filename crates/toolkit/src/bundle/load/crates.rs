//! The crates that a solution depends on, and how each one reaches the judge.

use crate::leetcode;
use crate::problem::Problem;
use anyhow::{Context, Result};
use cargo_metadata::semver::VersionReq;
use cargo_metadata::{DependencyKind, Metadata, Node, NodeDep, Package, Target};
use std::collections::BTreeMap;
use std::path::PathBuf;
use toml::Value;

/// The index of the solution among the crates.
pub const SOLUTION: usize = 0;

/// The index of each crate, by its name in the code.
pub type Named = BTreeMap<String, usize>;

/// These are the way into the operating system, whatever stands on them.
const SYSTEM_CRATES: [&str; 7] =
    ["getrandom", "libc", "linux-raw-sys", "nix", "rustix", "winapi", "windows-sys"];

#[derive(Clone, Default, PartialEq, Hash)]
pub enum Supply {
    #[default]
    Inlined,
    /// proconio-lite is inlined in its place.
    Lite,
    /// The judge has it.
    Provided,
    Refused(Obstacle),
}

/// Why a crate cannot be inlined.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Obstacle {
    ProceduralMacro,
    OperatingSystem,
}

#[derive(Clone, Default, Hash)]
pub struct Crate {
    /// As cargo has it.
    pub id: String,
    pub package: String,
    pub version: String,
    pub folder: PathBuf,
    /// Its `lib.rs` or `main.rs`.
    pub root: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
    /// The index of each dependency, by the name that this crate has for it.
    pub dependencies: Named,
    pub supply: Supply,
    /// From a registry.
    pub is_published: bool,
    /// From a path, and so one that the user may edit.
    pub is_local: bool,
    pub has_build_script: bool,
    /// Whether its root is a piece of a file that the judge completes.
    pub is_fragment: bool,
    pub licence: Option<String>,
    pub licence_file: Option<PathBuf>,
    pub repository: Option<String>,
}

impl Crate {
    pub fn title(&self) -> String {
        format!("{} {}", self.package, self.version)
    }

    /// Whether it is neither from a registry nor one that comes with the workspace.
    pub fn is_the_users(&self) -> bool {
        !self.is_published && !self.is_standard()
    }

    /// Whether it comes with the workspace.
    pub fn is_standard(&self) -> bool {
        self.supply == Supply::Lite || self.package == "snippets"
    }
}

/// The solution first, and then all that it depends on.
pub fn resolve(problem: &Problem, metadata: Metadata) -> Result<Vec<Crate>> {
    let mut graph = metadata.resolve.clone().context("cargo gave no dependencies")?;
    graph.nodes.sort_by_key(|node| Some(&node.id) != graph.root.as_ref());
    let mut crates: Vec<Crate> = Vec::new();
    for node in &graph.nodes {
        let package = &metadata[&node.id];
        let mut found = describe(package, node, &graph.nodes);
        found.supply = supply(package, problem, &graph.nodes);
        crates.push(if found.supply == Supply::Lite { lite(found) } else { found });
    }
    crates[0] = solution(problem, crates[0].clone())?;
    Ok(crates)
}

pub(super) fn describe(package: &Package, node: &Node, nodes: &[Node]) -> Crate {
    let is_for_the_code =
        |edge: &&NodeDep| edge.dep_kinds.iter().any(|usage| usage.kind == DependencyKind::Normal);
    let index_of = |edge: &NodeDep| nodes.iter().position(|other| other.id == edge.pkg);
    let edges = node.deps.iter().filter(is_for_the_code);
    Crate {
        id: package.id.repr.clone(),
        package: package.name.to_string(),
        version: package.version.to_string(),
        folder: package.manifest_path.with_file_name("").into(),
        root: library_of(package).map(|target| target.src_path.clone().into()).unwrap_or_default(),
        edition: package.edition.as_str().into(),
        features: node.features.iter().map(|name| name.to_string()).collect(),
        dependencies: edges.filter_map(|edge| Some((edge.name.clone(), index_of(edge)?))).collect(),
        is_published: is_published(package),
        is_local: package.source.is_none(),
        has_build_script: package.targets.iter().any(Target::is_custom_build),
        licence: package.license.clone(),
        licence_file: package.license_file().map(PathBuf::from),
        repository: package.repository.clone(),
        ..Crate::default()
    }
}

/// It keeps the id and the version of the crate that it stands in for.
fn lite(Crate { id, version, .. }: Crate) -> Crate {
    let root = "proconio-lite/lib.rs".into();
    Crate { id, version, root, edition: "2021".into(), supply: Supply::Lite, ..Crate::default() }
}

/// The package that cargo was asked about has only its dependencies and features.
fn solution(problem: &Problem, stand_in: Crate) -> Result<Crate> {
    let folder = problem.workspace.root().join(&problem.folder);
    let is_driven = problem.profile.adds_driver && problem.root_file() == leetcode::DRIVER;
    let script = problem.manifest["package"].get("build");
    Ok(Crate {
        package: problem.id.clone(),
        root: folder.join(if is_driven { leetcode::SOURCE } else { problem.root_file() }),
        edition: problem.workspace.edition_of(&problem.manifest)?,
        is_fragment: problem.profile.adds_driver,
        has_build_script: script.map_or(folder.join("build.rs").exists(), Value::is_str),
        folder,
        ..stand_in
    })
}

fn library_of(package: &Package) -> Option<&Target> {
    package
        .targets
        .iter()
        .find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

fn is_published(package: &Package) -> bool {
    package.source.as_ref().is_some_and(|source| !source.repr.starts_with("git"))
}

fn supply(package: &Package, problem: &Problem, nodes: &[Node]) -> Supply {
    let needs_the_system = is_published(package) && SYSTEM_CRATES.contains(&package.name.as_str());
    if is_provided(package, problem, nodes) {
        Supply::Provided
    } else if package.name == "proconio" {
        Supply::Lite
    } else if library_of(package).is_some_and(Target::is_proc_macro) {
        Supply::Refused(Obstacle::ProceduralMacro)
    } else if needs_the_system || package.links.is_some() {
        Supply::Refused(Obstacle::OperatingSystem)
    } else {
        Supply::Inlined
    }
}

/// The solution gets the judge's version whichever it asks for. A library that needs another one
/// brings its own.
fn is_provided(package: &Package, problem: &Problem, nodes: &[Node]) -> bool {
    let Some(entry) = problem.profile.crates.get(package.name.as_str()) else { return false };
    let leads_here = |edge: &&NodeDep| edge.pkg == package.id;
    let has_its_own_name =
        |edge: &NodeDep| library_of(package).is_some_and(|it| it.name == edge.name);
    let is_renamed =
        !nodes.iter().flat_map(|node| &node.deps).filter(leads_here).all(has_its_own_name);
    let is_direct = nodes[0].deps.iter().any(|edge| leads_here(&edge));
    is_published(package)
        && !is_renamed
        && (is_direct || versions_of(entry).matches(&package.version))
}

/// Those that a dependency's entry in a manifest allows.
pub fn versions_of(entry: &Value) -> VersionReq {
    let written = entry.get("version").unwrap_or(entry).as_str();
    written.and_then(|text| text.parse().ok()).unwrap_or(VersionReq::STAR)
}
