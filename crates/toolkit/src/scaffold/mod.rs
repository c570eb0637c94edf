//! Makes new problems, by hand or from Competitive Companion. It works at the workspace's root.

mod address;
mod catalogue;
pub mod companion;
mod id;
pub mod listen;
mod metadata;

use crate::problem::{Settings, folder_of};
use crate::profile::Profile;
use crate::{files, text};
use address::Address;
use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;
use std::fs;
use std::path::Path;

const TEMPLATES: &str = "scripts/templates";

/// Creates the problem with this id or URL.
pub fn new(name: &str) -> Result<()> {
    if !name.contains("://") {
        create(name, &Settings::default())?;
        return remember(name);
    }
    let address = Address::of(name)?;
    ensure!(!address.is_bare(), "{name:?} does not name a problem");
    let mut catalogue = Catalogue::open()?;
    let id = catalogue.id_for(&address, "", &[])?;
    create(&id, &Settings { url: name.into(), ..Settings::default() })?;
    remember(&id)
}

fn create(id: &str, settings: &Settings) -> Result<()> {
    id::check(id)?;
    let folder = folder_of(id);
    ensure!(!files::is_taken(&folder), "{} exists already", folder.display());
    let profile = Profile::of(id);
    let manifest = template("manifest.toml")?
        .replace("@ID@", id)
        .replace("@EDITION@", &profile.editions[0])
        .replace("# @METADATA@\n", &metadata::lines(settings));
    manifest.parse::<toml::Table>().context(format!("{TEMPLATES}/manifest.toml"))?;
    let solution = first_solution(&profile, settings)?;

    files::create_folder(&folder.with_file_name(""))?;
    fs::create_dir(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let contents = [
        ("src/main.rs", solution.as_str()),
        ("Makefile", "include ../../../Makefile\n"),
        ("Cargo.toml", manifest.as_str()),
    ];
    let written =
        contents.iter().try_for_each(|(name, text)| files::write(&folder.join(name), text));
    // Half a crate would stop cargo in the whole workspace.
    if written.is_err() {
        fs::remove_dir_all(&folder)?;
        return written;
    }
    for top in ["inputs", "expected"] {
        files::create_folder(&Path::new(top).join(id))?;
    }
    println!("created {}/src/main.rs", folder.display());
    Ok(())
}

fn template(name: &str) -> Result<String> {
    text::read(&Path::new(TEMPLATES).join(name))
}

fn first_solution(profile: &Profile, settings: &Settings) -> Result<String> {
    if settings.named_files().is_empty() {
        return template(if profile.adds_driver { "leetcode.rs" } else { "main.rs" });
    }
    let input = match &settings.input_file {
        Some(name) => format!("std::fs::File::open({name:?}).unwrap()"),
        None => "std::io::stdin()".into(),
    };
    let output = match &settings.output_file {
        Some(name) => format!("std::fs::File::create({name:?}).unwrap()"),
        None => "std::io::stdout()".into(),
    };
    // Both at once, so that a placeholder inside a file's name stays text.
    let placeholder = id::pattern("THE_INPUT|THE_OUTPUT");
    let fill = |found: &regex_lite::Captures| match &found[0] {
        "THE_INPUT" => input.clone(),
        _ => output.clone(),
    };
    Ok(placeholder.replace_all(&template("files.rs")?, fill).into())
}

/// Makes it the problem that commands take when none is named.
fn remember(id: &str) -> Result<()> {
    files::write(Path::new("target/last-problem"), format!("{id}\n"))
}
