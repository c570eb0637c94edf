//! LeetCode puts its own types and `main` around a solution. A driver does the same here.

mod examples;
mod interface;
mod main_function;
mod signature;
mod site;

pub use examples::{Example, examples_in, without_output_label};
pub use interface::{Interface, functions_in, owner_of};
pub use site::SOLUTION;

use crate::problem::{Problem, manifest};
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use main_function::main_function;
use toml_edit::{Table, array, value};

pub const SOURCE: &str = "src/main.rs";
pub const DRIVER: &str = "driver.rs";

/// It tells a driver from a file of the user's.
const HEADER: &str =
    "// What LeetCode puts around the solution. Each build writes this file anew.\n";

impl Interface<'_> {
    /// Whether it lacks something that the site would give it.
    pub fn needs_driver(&self) -> bool {
        !self.declares("main") || self.site_types().iter().any(|site| !self.declares(site.name))
    }

    /// What reads a case and calls the solution, given that the site's types are declared.
    pub fn caller(&self) -> Result<String> {
        let mut parts: Vec<String> =
            self.site_types().iter().map(|site| site.notation.into()).collect();
        if !self.declares("main") {
            let advice = "no driver can be made, so mend that or write a `main`";
            parts.push(main_function(&self.entry().context(advice)?));
        }
        Ok(paragraphs(parts))
    }

    fn driver(&self) -> Result<String> {
        let mut parts = vec![format!("{HEADER}include!({SOURCE:?});\n")];
        let missing = self.site_types().into_iter().filter(|site| !self.declares(site.name));
        parts.extend(missing.map(|site| site.declaration.into()));
        parts.push(self.caller()?);
        Ok(paragraphs(parts))
    }
}

fn paragraphs(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// Makes the driver the crate's root while the solution needs one, and the solution otherwise.
pub fn update_driver(problem: &Problem) -> Result<()> {
    if !problem.profile.adds_driver || ![SOURCE, DRIVER].contains(&problem.root_file()) {
        return Ok(());
    }
    let place = problem.folder.join(DRIVER);
    let old = text::read(&place).ok();
    let is_the_users =
        files::is_taken(&place) && !old.as_ref().is_some_and(|old| old.starts_with(HEADER));
    let source = problem.folder.join(SOURCE);
    // The compiler tells better what is wrong with a file that cannot be read.
    let Some(file) = text::read(&source).ok().and_then(|code| syn::parse_file(&code).ok()) else {
        return Ok(());
    };
    let interface = Interface::of(&file);
    let is_driven_by_the_user = is_the_users && problem.root_file() == DRIVER;
    if is_driven_by_the_user || is_the_users && !interface.needs_driver() {
        return Ok(());
    }
    if !interface.needs_driver() {
        set_root(problem, SOURCE)?;
        return files::remove(&place);
    }
    ensure!(!is_the_users, "{} is in the way of the driver; rename it", place.display());
    let driver = interface.driver().with_context(|| source.display().to_string())?;
    if old.as_ref() != Some(&driver) {
        files::write_whole(&place, driver)?;
    }
    set_root(problem, DRIVER)
}

fn set_root(problem: &Problem, file: &str) -> Result<()> {
    if problem.root_file() == file {
        return Ok(());
    }
    manifest::edit(&problem.folder, |manifest| {
        let binaries = manifest.entry("bin").or_insert(array()).as_array_of_tables_mut();
        let binaries = binaries.context("write the binary as `[[bin]]`")?;
        if binaries.is_empty() {
            binaries.push(Table::from_iter([("name", value(&problem.id))]));
        }
        manifest::set(binaries.get_mut(0).context("it has no binary")?, "path", file);
        Ok(())
    })
}
