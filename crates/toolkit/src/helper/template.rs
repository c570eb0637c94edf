//! Starts helpers from `scripts/templates`.

use super::{Role, find, register};
use crate::problem::Problem;
use crate::system::suggest::suggest;
use crate::system::{files, message};
use crate::workspace::paths;
use anyhow::{Context, Result, bail, ensure};

pub fn start_from_templates(problem: &Problem, names: &[String]) -> Result<()> {
    for name in names {
        let role = role_named(name)?;
        let file = problem.folder.join(format!("{role}.rs"));
        ensure!(!files::is_taken(&file), "{} exists already", file.display());
        if let Ok(Some(other)) = find::own(problem, role) {
            bail!("{} exists already", other.source.display());
        }
        let template =
            files::read(&problem.workspace.path(paths::TEMPLATES).join(format!("{role}.rs")))?;
        files::write_whole(&file, template)?;
        message::status(format!("created {}", file.display()));
        register(problem, role, &file)?;
    }
    Ok(())
}

fn role_named(name: &str) -> Result<Role> {
    let names = Role::ALL.iter().map(|role| role.name());
    let found = Role::ALL.iter().copied().find(|role| role.name() == name);
    found.with_context(|| format!("there is no helper `{name}`{}", suggest(name, names)))
}
