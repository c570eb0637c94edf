//! Starts helpers from `scripts/templates`. A generator and a brute force are drafted from the
//! solution's own reading of its input.

mod brute;
mod format;
mod generator;
mod lines;
mod reading;

use crate::helper::{self, Role};
use crate::problem::Problem;
use crate::system::suggest::suggest;
use crate::system::text::pattern;
use crate::system::{files, message, text};
use crate::workspace::paths;
use anyhow::{Context, Result, bail, ensure};
use format::Format;

/// The line of a template that a draft takes the place of.
const MARK: &str = "    // @DRAFT@\n";

/// The variables of a generator's own.
const TAKEN: &[&str] = &["rng", "size", "out", "length", "cells"];

/// What is drafted from where the solution shows nothing better.
const USUAL_SOLUTION: &str = "fn main() { input! { n: usize, values: [i64; n] } }";

pub fn start_helpers(problem: &Problem, names: &[String]) -> Result<()> {
    // One that exists already does not keep the others from being started.
    let results: Vec<Result<()>> =
        names.iter().map(|name| start(problem, role_named(name)?)).collect();
    results.into_iter().collect()
}

fn start(problem: &Problem, role: Role) -> Result<()> {
    let file = problem.folder.join(format!("{role}.rs"));
    ensure!(!files::is_taken(&file), "{} exists already", file.display());
    if let Ok(Some(other)) = helper::own(problem, role) {
        bail!("{} exists already", other.source.display());
    }
    let template =
        text::read(&problem.workspace.path(paths::TEMPLATES).join(format!("{role}.rs")))?;
    let code = match role {
        _ if !template.contains(MARK) => template,
        Role::Generator => template.replace(MARK, &generator::draft(&format_of(problem, TAKEN)?)),
        _ => template.replace(MARK, &brute::draft(&format_of(problem, &[])?)),
    };
    files::write_whole(&file, code)?;
    message::status(format!("created {}", file.display()));
    helper::register(problem, role, &file).map(drop)
}

fn role_named(name: &str) -> Result<Role> {
    let names = Role::ALL.iter().map(|role| role.name());
    let found = Role::ALL.iter().copied().find(|role| role.name() == name);
    found.with_context(|| format!("there is no helper `{name}`{}", suggest(name, names)))
}

/// A variable of the solution that has one of the `taken` names gets another.
fn format_of(problem: &Problem, taken: &[&str]) -> Result<Format> {
    let mut source = text::read(&problem.folder.join(problem.root_file()))?;
    for name in taken {
        source =
            pattern(&format!(r"\b{name}\b")).replace_all(&source, format!("the_{name}")).into();
    }
    let why = match reading::format_of(&source) {
        _ if helper::is_interactive(problem)? => "an interactor's input is not the solution's",
        Ok(format) if !format.steps.is_empty() => return Ok(format),
        Ok(_) => "the solution has no `input!` to go by",
        Err(_) => "the solution has a syntax error",
    };
    message::note(format!("{why}, so the draft is for one array of numbers"));
    Ok(reading::format_of(USUAL_SOLUTION)?)
}

#[cfg(test)]
mod tests;
