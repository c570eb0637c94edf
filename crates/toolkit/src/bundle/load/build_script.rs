//! What a crate's build script gives it: cfgs, variables and generated files.

use super::{Graph, SOLUTION};
use crate::source::Names;
use crate::system::files;
use crate::workspace::Cargo;
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub struct Output {
    pub cfgs: Names,
    pub variables: BTreeMap<String, String>,
    /// The files that the script may have read, if they can change.
    pub inputs: Vec<PathBuf>,
}

pub fn run(graph: &Graph, index: usize) -> Result<Output> {
    let source = &graph.crates[index];
    let workspace = &graph.problem.workspace;
    // The graph's own package has only the solution's dependencies.
    let (cargo, package) = match index {
        SOLUTION => {
            (Cargo::for_bundler(workspace, &graph.compiler, &source.folder), &source.package)
        }
        _ => (graph.cargo()?, &source.id),
    };
    if source.is_local {
        cargo.clean(std::slice::from_ref(package))?;
    }
    // Only a full build leaves the dep-info that is read below.
    let task = if source.is_local { "build" } else { "check" };
    let build = cargo.compile(task, &[format!("--package={package}")])?.or_fail()?;

    let lack = || format!("cargo ran no build script of {package}");
    let is_its_product = |artifact: &&Artifact| {
        artifact.manifest_path.parent().is_some_and(|folder| folder == source.folder)
            && !artifact.target.is_custom_build()
    };
    let artifact = build.artifacts.iter().rfind(is_its_product).with_context(lack)?;
    let script = build.scripts.into_iter().rfind(|script| script.package_id == artifact.package_id);
    let script = script.with_context(lack)?;

    let mut inputs = Vec::new();
    if source.is_local {
        // The dep-info also names the files and folders of the script's `rerun-if-changed` lines.
        let tops =
            cargo.sources_of(artifact)?.into_iter().filter(|top| !workspace.is_generated(top));
        inputs.extend(tops.chain([source.folder.clone()]).flat_map(|top| files::below(&top)));
    }
    let mut variables = BTreeMap::from_iter(script.env);
    variables.insert("OUT_DIR".into(), script.out_dir.into());
    Ok(Output { cfgs: script.cfgs.into_iter().collect(), variables, inputs })
}
