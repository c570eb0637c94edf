//! Builds a helper with one call of its compiler: C++, or Rust from outside the problem.

use super::receipt::{Receipt, short_name};
use super::{BUILD, dep_info, with_receipt};
use crate::helper::{Helper, Language};
use crate::system::files;
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};

/// The variables that change where a C++ compiler looks for headers.
const SEARCH_PATHS: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

pub fn build(helper: &Helper) -> Result<()> {
    let folder = Path::new(BUILD).join("helpers").join(short_name(&helper.source));
    let _lock = files::lock(&folder)?;
    let binary = folder.join("helper");
    let listing = binary.with_extension("d");
    let place = binary.with_extension("json");

    let mut compile = compiler(helper, &listing)?;
    compile.arg(&helper.source).arg("-o").arg(&binary);
    let version = run(Command::new(compile.get_program()).arg("--version"))?.stdout;
    let search_paths = SEARCH_PATHS.map(env::var_os);
    let recipe = format!("{compile:?} {search_paths:?} {}", String::from_utf8_lossy(&version));
    if Receipt::load_if_current(&place, &recipe).is_none() {
        let ((), mut receipt) = with_receipt(&recipe, || {
            let done = run(&mut compile)?;
            ensure!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
            Ok(((), dep_info::read(&listing)?))
        })?;
        receipt.add(&binary);
        receipt.save(&place)?;
    }
    files::copy(&binary, &helper.program)
}

fn run(command: &mut Command) -> Result<Output> {
    command.output().with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// The call that lists what it reads in `listing`, still without its source and its product.
fn compiler(helper: &Helper, listing: &Path) -> Result<Command> {
    let chosen = |variable: &str, usual: &str| {
        Command::new(env::var_os(variable).filter(|name| !name.is_empty()).unwrap_or(usual.into()))
    };
    if helper.language == Language::Rust {
        let mut rustc = chosen("RUSTC", "rustc");
        rustc.args(["-O", "--edition=2021", "--crate-name=helper", "-Awarnings"]);
        rustc.arg(format!("--emit=link,dep-info={}", listing.display()));
        return Ok(rustc);
    }
    let mut cxx = chosen("CXX", "c++");
    cxx.args(["-O2", "-std=c++17", "-w", "-MD", "-MF"]).arg(listing);
    if let Some(folder) = testlib_folder(&path::absolute(&helper.source)?) {
        cxx.arg("-I").arg(folder);
    }
    Ok(cxx)
}

/// Polygon keeps the header in `files`, and Library Checker in a `common` folder further up.
fn testlib_folder(source: &Path) -> Option<PathBuf> {
    let above = source.ancestors().skip(1);
    let mut places = above.flat_map(|folder| ["", "files", "common"].map(|name| folder.join(name)));
    places.find(|place| place.join("testlib.h").is_file())
}
