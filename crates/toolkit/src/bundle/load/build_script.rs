//! What a crate's build script gives it: cfgs, variables and generated files.

use super::crates::{Crate, SOLUTION};
use super::side_project::SideProject;
use crate::source::Names;
use crate::system::files;
use anyhow::{Context, Result};
use cargo_metadata::{BuildScript, Message};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

pub struct Output {
    pub cfgs: Names,
    pub variables: BTreeMap<String, String>,
    /// The files that the script may have read, if they can change.
    pub inputs: Vec<PathBuf>,
}

pub fn run(project: &SideProject, crates: &[Crate], index: usize) -> Result<Output> {
    let source = &crates[index];
    let manifest = format!("--manifest-path={}", source.folder.join("Cargo.toml").display());
    // The solution is no part of the side project.
    let package = if index == SOLUTION { &source.package } else { &source.id };
    let mut flags = vec!["--package", package];
    if index == SOLUTION {
        flags.push(&manifest);
    }
    // Cargo goes by the times of files, which `mv` can bring back.
    if source.is_local {
        project.run("clean", &flags)?;
    }
    let script_of = |message: Message| match message {
        Message::BuildScriptExecuted(script) => Some(script),
        _ => None,
    };
    let mut scripts = project.run("check", &flags)?.into_iter().filter_map(script_of);
    let is_its_own = |script: &BuildScript| match index {
        SOLUTION => script.package_id.repr.contains(&source.package),
        _ => script.package_id.repr == source.id,
    };
    let script = scripts.rfind(is_its_own);
    let script = script.with_context(|| format!("cargo ran no build script of {package}"))?;

    let mut inputs = Vec::new();
    if source.is_local {
        let tops = watched_by(&script).into_iter().map(|path| source.folder.join(path));
        inputs.extend(tops.chain([source.folder.clone()]).flat_map(|top| files::below(&top)));
    }
    let mut variables = BTreeMap::from_iter(script.env);
    variables.insert("OUT_DIR".into(), script.out_dir.into());
    Ok(Output { cfgs: script.cfgs.into_iter().collect(), variables, inputs })
}

/// The paths of its `rerun-if-changed` lines, which only cargo's own record of its output has.
fn watched_by(script: &BuildScript) -> Vec<String> {
    let output = fs::read_to_string(script.out_dir.with_file_name("output")).unwrap_or_default();
    let path_in = |line: &str| Some(line.split_once(":rerun-if-changed=")?.1.to_string());
    output.lines().filter_map(path_in).collect()
}
