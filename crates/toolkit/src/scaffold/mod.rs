//! Makes new problems, by hand or from Competitive Companion. It works at the workspace's root.

mod catalogue;
pub mod companion;
mod id;
pub mod listen;
mod metadata;
mod url;

use crate::helper::Role;
use crate::leetcode;
use crate::problem::{Problem, Profile, Settings, folder_of};
use crate::system::{files, text};
use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;
use std::fs;
use std::path::Path;
use url::ProblemUrl;

const TEMPLATES: &str = "scripts/templates";

const USUAL_CONTEST_SIZE: u8 = 7;

/// Creates the problem with this id or URL. With a `count`, or a contest's URL, it is a contest.
pub fn new(name: &str, count: Option<u8>) -> Result<()> {
    if id::is_of_atcoder(name) && !name.contains(['-', '_']) {
        return new_contest(&format!("atcoder-{}", name.to_lowercase()), count);
    }
    if !name.contains("://") {
        return match count {
            Some(_) => new_contest(name, count),
            None => new_problem(name, &Settings::default()),
        };
    }
    let address = ProblemUrl::of(name)?;
    ensure!(!address.is_bare(), "{name:?} does not name a problem");
    if address.contest.is_some() || count.is_some() {
        ensure!(!address.is_certain, "N goes with a contest, and {name:?} is one problem");
        return new_contest(&address.contest.unwrap_or(address.id), count);
    }
    let mut catalogue = Catalogue::open()?;
    let id = catalogue.id_for(&address, "", &[])?;
    new_problem(&id, &Settings { url: name.into(), ..Settings::default() })
}

fn new_problem(id: &str, settings: &Settings) -> Result<()> {
    create(id, settings)?;
    remember(id)
}

/// They get no URL, so that each can still be completed from its page.
fn new_contest(contest: &str, count: Option<u8>) -> Result<()> {
    let count = count.or(Profile::of(contest).contest_size).unwrap_or(USUAL_CONTEST_SIZE);
    for letter in ('a'..='z').take(count.into()) {
        let id = format!("{contest}-{letter}");
        id::check(&id)?;
        match folder_of(&id) {
            folder if files::is_taken(&folder) => println!("kept {}", folder.display()),
            _ => create(&id, &Settings::default())?,
        }
    }
    remember(&format!("{contest}-a"))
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
    // For the editor. What is wrong with an edited template is for `make judge` to say.
    _ = Problem::open(&folder, None).and_then(|problem| leetcode::update_driver(&problem));
    Ok(())
}

fn template(name: &str) -> Result<String> {
    text::read(&Path::new(TEMPLATES).join(name))
}

/// The judge's own, if it has one.
fn template_for(judge: &str) -> String {
    let own = format!("{judge}.rs");
    let has_another_use = judge == "files" || Role::ALL.iter().any(|role| role.name() == judge);
    let exists = Path::new(TEMPLATES).join(&own).exists();
    if exists && !has_another_use { own } else { "main.rs".into() }
}

fn first_solution(profile: &Profile, settings: &Settings) -> Result<String> {
    if settings.named_files().is_empty() {
        return template(&template_for(&profile.name));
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
    let placeholder = text::pattern("THE_INPUT|THE_OUTPUT");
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
