//! Builds the official tools of a heuristic contest on AtCoder, which are a cargo project.

use crate::helper::Helper;
use crate::system::{digest, files, message};
use crate::workspace::{Cargo, Compiler, Workspace, manifest, paths};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// `helpers` are programs of the project in `folder`.
pub fn build(workspace: &Workspace, folder: &Path, helpers: &[&Helper]) -> Result<()> {
    let top = workspace.root().join(paths::TOOLS);
    let _lock = files::lock(&top)?;
    let copy = copy_project(folder, &top)?;
    let compiler = Compiler::default();
    let flags: Vec<String> =
        helpers.iter().map(|helper| format!("--bin={}", name(helper))).collect();
    let build =
        Cargo::for_tools(workspace, &compiler, &copy).compile("build", &flags)?.or_fail()?;
    for helper in helpers {
        let mut programs = build.artifacts.iter().filter(|it| it.target.name == name(helper));
        let binary = programs.find_map(|artifact| artifact.executable.as_ref());
        files::copy(binary.context("cargo built no tool")?.as_ref(), &helper.program)?;
    }
    Ok(())
}

fn name(helper: &Helper) -> String {
    helper.source.file_stem().unwrap_or_default().display().to_string()
}

/// Cargo would take the project itself for a stray member of our workspace, so it gets a copy that
/// is a workspace of its own. Each version has its own copy, so no file's time can mislead cargo.
fn copy_project(folder: &Path, top: &Path) -> Result<PathBuf> {
    let mut sources: Vec<_> = files::below(&folder.join("src")).collect();
    sources.extend(["Cargo.lock", "build.rs"].map(|name| folder.join(name)));
    sources.retain(|file| file.exists());
    let mut manifest = manifest::read(folder)?;
    manifest.entry("workspace").or_insert(toml::Table::new().into());
    let contents: Vec<_> = sources.iter().map(|file| (file, digest::of_file(file))).collect();
    let version = digest::name((contents, manifest.to_string()));
    // All copies share cargo's folder, where only their versions keep them apart.
    let package = manifest.get_mut("package").and_then(toml::Value::as_table_mut);
    package.context("no [package]")?.insert("version".into(), format!("0.0.0-v{version}").into());

    let copy = top.join(version);
    if !copy.join(manifest::FILE).exists() {
        message::aside(format!("building the tools in {}", folder.display()));
        for file in &sources {
            files::copy(file, &copy.join(file.strip_prefix(folder)?))?;
        }
        files::write_whole(&copy.join(manifest::FILE), manifest.to_string())?;
    }
    Ok(copy)
}
