//! `make prepare`: all that needs the network or a long build, before the contest starts.

use crate::build;
use crate::bundle::{Options, pins};
use crate::dependencies::{name_in_code, offer};
use crate::problem::{BuildMode, PROFILES, Problem, Profile};
use crate::submission::Stage;
use crate::system::files;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

const FOLDER: &str = "target/prepare";

/// For the judge of this name, or else for each one that has usual crates.
pub fn prepare(judge: Option<&str>) -> Result<()> {
    let judges = match judge {
        Some(name) => vec![Profile::named(name)?],
        None => PROFILES.iter().filter(|judge| !judge.usual.is_empty()).cloned().collect(),
    };
    let _lock = files::lock(Path::new(FOLDER))?;
    for judge in PROFILES.iter().filter(|judge| !judge.crates.is_empty()) {
        println!("downloading the crates of {}", judge.name);
        download(judge.crates.clone())?;
    }
    download(pins::all())?;
    for judge in &judges {
        // One at a time, since crates that are built together get other features.
        for package in ["snippets".into()].iter().chain(&judge.usual) {
            println!("building {package} for {}", judge.name);
            rehearse(judge, package).with_context(|| format!("cannot build {package}"))?;
        }
    }
    println!("ready; no command needs the network for these crates");
    Ok(())
}

fn download(entries: toml::Table) -> Result<()> {
    let crates = toml::Table::from_iter([("dependencies".into(), entries.into())]);
    let folder = stand_in("download", "2021", &format!("[workspace]\n{crates}"), "")?;
    let mut cargo = Command::new("cargo");
    cargo.args(["fetch", "--quiet", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    let done = cargo.output().context("cannot run cargo")?;
    ensure!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    Ok(())
}

/// Does with a problem that uses the crate what `make judge`, `make run` and `make bundle` would.
fn rehearse(judge: &Profile, package: &str) -> Result<()> {
    let mut names = vec!["proconio".into(), "snippets".into(), name_in_code(package)];
    names.dedup();
    let offers = names.iter().filter_map(|name| offer(name, judge));
    let lines: String = offers.map(|offer| offer.line + "\n").collect();
    let is_provided = |name: &&String| judge.crates.keys().any(|own| name_in_code(own) == **name);
    let imports: String =
        names.iter().filter(is_provided).map(|name| format!("use {name} as _;\n")).collect();
    let id = format!("{}-rehearsal", judge.name);
    let folder = stand_in(&id, &judge.editions[0], &format!("[dependencies]\n{lines}"), &imports)?;

    for mode in [BuildMode::AsJudged, BuildMode::Debug] {
        build::check(&Problem { mode, ..Problem::open(&folder, None)? })?;
    }
    let scratch = files::scratch()?;
    Stage::new(&Problem::open(&folder, None)?, &Options::default(), scratch.path().into())?;
    Ok(())
}

/// Makes a crate with these tables in its manifest, and these imports above an empty `main`.
fn stand_in(id: &str, edition: &str, tables: &str, imports: &str) -> Result<PathBuf> {
    let folder = Path::new(FOLDER).join(id);
    files::empty_folder(&folder)?;
    let package = format!("[package]\nname = '{id}'\nedition = '{edition}'\n");
    files::write(&folder.join("Cargo.toml"), package + tables)?;
    files::write(&folder.join("src/main.rs"), format!("{imports}fn main() {{}}\n"))?;
    Ok(folder)
}
