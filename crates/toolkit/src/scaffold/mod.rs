//! Makes new problems, by hand or from Competitive Companion. It works at the workspace's root.

pub mod cases;
pub mod companion;
mod id;
pub mod listen;

use crate::files;
use crate::judges::Profile;
use crate::problem::{Problem, Settings};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const PROBLEMS: &str = "crates/problems";
const TEMPLATES: &str = "scripts/templates";

/// Creates the problem with this id or URL.
pub fn new(name: &str) -> Result<()> {
    let mut settings = Settings::default();
    let mut id = name.to_string();
    if name.contains("://") {
        (id, settings.url) = (id_for(name)?, name.into());
    }
    create(&id, &settings)
}

fn folder(id: &str) -> PathBuf {
    Path::new(PROBLEMS).join(id)
}

/// The problem that has this URL, or else an id for it. A problem that was named by hand may hold
/// the natural id: AcWing's URLs, for one, do not count as its titles do.
fn id_for(url: &str) -> Result<String> {
    let natural = id::from_url(url)?;
    let stands_for =
        |folder: &Path| id::from_url(&Problem::open(folder, None).ok()?.settings.url).ok();
    let same_judge = |name: &String| name.split('-').next() == natural.split('-').next();
    let names = fs::read_dir(PROBLEMS)
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|it| it.file_name().into_string());
    if let Some(known) = names
        .filter(same_judge)
        .filter(|it| stands_for(&folder(it)).as_ref() == Some(&natural))
        .min()
    {
        return Ok(known);
    }
    let ids = std::iter::once(natural.clone()).chain((2..).map(|n| format!("{natural}-{n}")));
    ids.into_iter().find(|id| stands_for(&folder(id)).is_none()).context("no id is free")
}

fn create(id: &str, settings: &Settings) -> Result<()> {
    id::check(id)?;
    let (place, profile) = (folder(id), Profile::of(id));
    ensure!(place.symlink_metadata().is_err(), "{} exists already", place.display());
    let template = |name: &str| files::read_text(&Path::new(TEMPLATES).join(name));
    let manifest = template("manifest.toml")?
        .replace("@ID@", id)
        .replace("@EDITION@", &profile.editions[0])
        .replace("# @METADATA@\n", &metadata(settings));
    manifest.parse::<toml::Table>().context(format!("{TEMPLATES}/manifest.toml"))?;

    // A folder with half a manifest would break the workspace, so it is made elsewhere and moved.
    let draft = PathBuf::from(format!("target/drafts/{id}.{}", std::process::id()));
    files::write(&draft.join("Cargo.toml"), manifest)?;
    files::write(&draft.join("Makefile"), "include ../../../Makefile\n")?;
    files::write(
        &draft.join("src/main.rs"),
        template(if profile.adds_driver { "leetcode.rs" } else { "main.rs" })?,
    )?;
    for top in [PROBLEMS.into(), format!("inputs/{id}"), format!("expected/{id}")] {
        fs::create_dir_all(top)?;
    }
    // `target` may be a link to another file system.
    if fs::rename(&draft, &place).is_err() {
        fs::create_dir(&place)?;
        for name in ["Cargo.toml", "Makefile", "src/main.rs"] {
            files::write(&place.join(name), fs::read(draft.join(name))?)?;
        }
        fs::remove_dir_all(draft)?;
    }
    println!("created {}/src/main.rs", place.display());
    remember(id)
}

/// Makes it the problem that commands take when none is named.
fn remember(id: &str) -> Result<()> {
    files::write(Path::new("target/last-problem"), format!("{id}\n"))
}

fn metadata(settings: &Settings) -> String {
    let mut lines = String::new();
    for (key, text) in [("title", &settings.title), ("url", &settings.url)] {
        if !text.is_empty() {
            lines += &format!("{key} = {}\n", toml::Value::from(text.as_str()));
        }
    }
    lines += &format!("time-limit-ms = {}\n", settings.time_limit_ms);
    lines += &format!("memory-limit-mb = {}\n", settings.memory_limit_mb);
    lines + if settings.interactive { "interactive = true\n" } else { "" }
}
