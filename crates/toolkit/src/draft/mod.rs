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
use crate::system::{files, message, text};
use crate::workspace::paths;
use anyhow::{Context, Result, bail, ensure};
use format::Format;

/// The line of a template that a draft takes the place of.
const MARK: &str = "    // @DRAFT@\n";

/// What is drafted from where the solution shows nothing better.
const USUAL_SOLUTION: &str = "fn main() { input! { n: usize, values: [i64; n] } }";

pub fn start_helpers(problem: &Problem, names: &[String]) -> Result<()> {
    for name in names {
        let role = role_named(name)?;
        let file = problem.folder.join(format!("{role}.rs"));
        ensure!(!files::is_taken(&file), "{} exists already", file.display());
        if let Ok(Some(other)) = helper::own(problem, role) {
            bail!("{} exists already", other.source.display());
        }
        let template =
            text::read(&problem.workspace.path(paths::TEMPLATES).join(format!("{role}.rs")))?;
        let code = match template.contains(MARK) {
            true => template.replace(MARK, &draft(role, &format_of(problem)?)),
            false => template,
        };
        files::write_whole(&file, code)?;
        message::status(format!("created {}", file.display()));
        helper::register(problem, role, &file)?;
    }
    Ok(())
}

fn role_named(name: &str) -> Result<Role> {
    let names = Role::ALL.iter().map(|role| role.name());
    let found = Role::ALL.iter().copied().find(|role| role.name() == name);
    found.with_context(|| format!("there is no helper `{name}`{}", suggest(name, names)))
}

fn draft(role: Role, format: &Format) -> String {
    if role == Role::Generator { generator::draft(format) } else { brute::draft(format) }
}

fn format_of(problem: &Problem) -> Result<Format> {
    let source = text::read(&problem.folder.join(problem.root_file()))?;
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
