//! Builds a helper with one call of its compiler: C++, or Rust from outside the problem.

use super::{Receipt, with_receipt};
use crate::helper::{Helper, Language};
use crate::process::output_of;
use crate::system::{dep_info, digest, files};
use crate::workspace::{Compiler, Workspace, paths, rendered_errors};
use anyhow::{Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const RUST_FLAGS: [&str; 4] =
    ["-O", "--edition=2021", "--crate-name=helper", "--emit=link,dep-info"];
const CPP_FLAGS: [&str; 5] = ["-O2", "-std=c++17", "-w", "-MD", "-MF"];

/// The variables that change where a C++ compiler looks for headers.
const SEARCH_PATHS: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

pub fn build(workspace: &Workspace, helper: &Helper) -> Result<()> {
    let folder = workspace.path(paths::HELPERS).join(digest::name(&helper.source));
    let _lock = files::lock(&folder)?;
    let binary = folder.join("helper");
    if helper.language == Language::Rust {
        build_rust(workspace, &helper.source, &binary)?;
    } else {
        build_cpp(workspace, &helper.source, &binary)?;
    }
    files::copy(&binary, &helper.program)
}

fn build_rust(workspace: &Workspace, source: &Path, binary: &Path) -> Result<()> {
    let rustc = Compiler::default();
    let mut flags = Vec::from(RUST_FLAGS.map(Path::new));
    flags.extend([source, Path::new("-o"), binary]);
    unless_current(workspace, binary, &format!("{flags:?} {}", rustc.version()?), || {
        let errors = rendered_errors(&rustc.compile(workspace.root(), &flags)?);
        ensure!(errors.is_empty(), errors);
        Ok(())
    })
}

fn build_cpp(workspace: &Workspace, source: &Path, binary: &Path) -> Result<()> {
    let program = env::var_os("CXX").filter(|name| !name.is_empty()).unwrap_or("c++".into());
    let version = digest::name(output_of(Command::new(&program).arg("--version"))?.stdout);
    let mut cxx = Command::new(program);
    cxx.args(CPP_FLAGS).arg(binary.with_extension("d")).arg(source).arg("-o").arg(binary);
    if let Some(folder) = testlib_folder(&workspace.root().join(source)) {
        cxx.arg("-I").arg(folder);
    }
    let search_paths = SEARCH_PATHS.map(env::var_os);
    unless_current(workspace, binary, &format!("{cxx:?} {search_paths:?} {version}"), || {
        let done = output_of(&mut cxx)?;
        ensure!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        Ok(())
    })
}

/// `compile` makes the binary, and its dep-info beside it.
fn unless_current(
    workspace: &Workspace,
    binary: &Path,
    recipe: &str,
    mut compile: impl FnMut() -> Result<()>,
) -> Result<()> {
    let place = binary.with_extension("json");
    if Receipt::load_if_current(workspace, &place, recipe).is_some() {
        return Ok(());
    }
    let ((), mut receipt) = with_receipt(workspace, recipe, || {
        compile()?;
        Ok(((), dep_info::read(&binary.with_extension("d"))?))
    })?;
    receipt.add(workspace, binary);
    receipt.save(&place)
}

/// Polygon keeps the header in `files`, and Library Checker in a `common` folder further up.
fn testlib_folder(source: &Path) -> Option<PathBuf> {
    let above = source.ancestors().skip(1);
    let mut places = above.flat_map(|folder| ["", "files", "common"].map(|name| folder.join(name)));
    places.find(|place| place.join("testlib.h").is_file())
}
