//! Which file is a helper, and how it can be run.

use super::{Language, Role};
use crate::problem::{Problem, Protocol, Settings};
use crate::system::files;
use crate::system::text::pattern;
use crate::workspace::{manifest, paths};
use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;
use std::fs;
use std::io::BufRead;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// What may lie beside a program under the same name, without being a second one.
const COMPANIONS: [&str; 12] =
    ["h", "hh", "hpp", "hxx", "o", "d", "md", "txt", "log", "in", "out", "ans"];

/// What editors, `patch` and people leave behind, beside names that end in `~`.
const BACKUPS: [&str; 6] = ["bak", "old", "orig", "rej", "swp", "tmp"];

/// What builds a program, describes it, or is left by its build, by its path within their folder.
static FOR_BUILDING: LazyLock<Regex> = LazyLock::new(|| {
    let names = "build|makefile|readme|licen[cs]e";
    let endings = "gch|pch|pyc|class|toml|lock|ya?ml|json";
    pattern(&format!(r"(?i)(?:^|/)(?:{names})(?:$|/)|\.(?:{endings})$|\.dSYM/"))
});

#[derive(Clone)]
pub struct Found {
    pub role: Role,
    pub language: Language,
    pub source: PathBuf,
    pub protocol: Protocol,
}

/// The file that the metadata names for `role`, or else the one that is named after it.
pub fn own(problem: &Problem, role: Role) -> Result<Option<Found>> {
    let source = match role.file_in(&problem.settings) {
        Some(name) => problem.folder.join(name),
        None => match &named_after(role, &problem.folder)?[..] {
            [] => return Ok(None),
            [only] => only.clone(),
            all => bail!("{all:?} could each be the {role}; set `{role} = \"FILE\"` to choose"),
        },
    };
    let language = match language_of(role, &source)? {
        Language::Rust => Language::RustInCrate,
        other => other,
    };
    Ok(Some(Found { role, language, source, protocol: problem.settings.protocol }))
}

/// The checker of the proof with a problem's id, whose cases it runs, unless it compares in its own way.
pub fn of_proof(problem: &Problem, role: Role) -> Option<Found> {
    let source = problem.workspace.path(paths::PROOFS).join(&problem.id).join("checker.rs");
    let Settings { compare, tolerance, .. } = &problem.settings;
    let is_wanted = role == Role::Checker && compare.is_none() && tolerance.is_none();
    let found = Found { role, language: Language::Rust, source, protocol: Protocol::Testlib };
    (is_wanted && found.source.is_file()).then_some(found)
}

/// A checker from elsewhere: a file, or a folder that holds one program.
pub fn outside(problem: &Problem, path: &Path) -> Result<Found> {
    let source = if path.is_dir() { only_program_in(path)? } else { path.into() };
    // Kattis's package format fixes the name of this folder.
    let is_in_package = fs::canonicalize(&source)
        .is_ok_and(|full| full.to_string_lossy().contains("/output_validator"));
    let protocol = if is_in_package { Protocol::Kattis } else { problem.settings.protocol };
    // Kattis has one validator, which does the talking where there is any.
    let talks = is_interactive(problem)? && protocol == Protocol::Kattis;
    let role = if talks { Role::Interactor } else { Role::Checker };
    Ok(Found { role, language: language_of(role, &source)?, source, protocol })
}

/// The official tools of a heuristic contest on AtCoder: the folder that the metadata names, or
/// else `tools` if that is a cargo project.
pub fn tools(Problem { settings, folder, .. }: &Problem) -> Result<Option<PathBuf>> {
    let tools = folder.join(settings.tools.as_deref().unwrap_or(Path::new("tools")));
    let is_project = tools.join(manifest::FILE).is_file();
    ensure!(is_project || settings.tools.is_none(), "{} holds no Cargo.toml", tools.display());
    Ok(is_project.then_some(tools))
}

/// The one of those tools that plays `role`. Only an interactive problem has a `tester`.
pub fn tool(problem: &Problem, role: Role) -> Result<Option<Found>> {
    let name = match role {
        Role::Generator => "gen",
        Role::Checker => "vis",
        Role::Interactor => "tester",
        Role::Brute => return Ok(None),
    };
    let source = tools(problem)?.map(|tools| tools.join(format!("src/bin/{name}.rs")));
    let found = |source: PathBuf| Found {
        role,
        language: Language::Tool,
        source,
        protocol: Protocol::AtCoder,
    };
    Ok(source.filter(|source| source.is_file()).map(found))
}

/// Whether its settings say so, or it has an interactor.
pub fn is_interactive(problem: &Problem) -> Result<bool> {
    let is_declared = problem.settings.interactive || problem.settings.interactor.is_some();
    let has_own = !named_after(Role::Interactor, &problem.folder)?.is_empty();
    Ok(is_declared || has_own || tool(problem, Role::Interactor)?.is_some())
}

/// A binary counts only where there is no source, since it may have been built from an older one.
fn only_program_in(folder: &Path) -> Result<PathBuf> {
    let within = |file: &Path| file.strip_prefix(folder).unwrap_or(file).display().to_string();
    let mut programs: Vec<PathBuf> = files::below(folder).collect();
    programs.retain(|file| {
        !is_companion(file) && !is_backup(file) && !FOR_BUILDING.is_match(&within(file))
    });
    if !programs.iter().all(|file| is_binary(file)) {
        programs.retain(|file| !is_binary(file));
    }
    match &programs[..] {
        [] => bail!("{} holds no program", folder.display()),
        [only] => Ok(only.clone()),
        all => {
            let names: Vec<String> = all.iter().map(|file| within(file)).collect();
            let (folder, names) = (folder.display(), names.join(", "));
            bail!("the checker in {folder} could be any of {names}; name its file with CHECKER=")
        }
    }
}

fn is_binary(file: &Path) -> bool {
    files::reader(file)
        .is_ok_and(|mut reader| reader.fill_buf().is_ok_and(|start| start.contains(&0)))
}

fn is_backup(path: &Path) -> bool {
    extension(path).ends_with('~') || BACKUPS.contains(&extension(path).as_str())
}

/// A companion counts only when it is alone, so that it raises an error and is not passed over.
fn named_after(role: Role, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut named = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let has_the_name =
            path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(role.name()));
        if has_the_name && !is_backup(&path) {
            named.push(path);
        }
    }
    if !named.iter().all(|path| is_companion(path)) {
        named.retain(|path| !is_companion(path));
    }
    named.sort();
    Ok(named)
}

fn is_companion(path: &Path) -> bool {
    path.is_dir() || COMPANIONS.contains(&extension(path).as_str())
}

fn language_of(role: Role, source: &Path) -> Result<Language> {
    let the_helper = format!("the {role} {}", source.display());
    let metadata =
        source.metadata().ok().with_context(|| format!("{the_helper} does not exist"))?;
    ensure!(metadata.is_file(), "{the_helper} is not a file; set `{role} = \"FILE\"` to name one");
    let is_executable = metadata.permissions().mode() & 0o111 != 0;
    let mut reader = files::reader(source)?;
    let start = reader.fill_buf()?;
    // The system would hand any other text to the shell, whose exit status is no verdict.
    let is_program = start.starts_with(b"#!") || start.contains(&0);
    match extension(source).as_str() {
        "rs" => Ok(Language::Rust),
        "cpp" | "cc" | "cxx" | "c++" => Ok(Language::Cpp),
        _ if is_executable && is_program => Ok(Language::Executable),
        "py" if start.is_empty() => bail!("{the_helper} is empty"),
        "py" => Ok(Language::Python),
        "" | "sh" if is_executable => Ok(Language::Executable),
        _ => bail!(
            "{the_helper} is not executable. A helper is Rust (.rs), C++ (.cpp, .cc, .cxx), \
             Python (.py), or a binary or a `#!` script with its execute bit set"
        ),
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
