//! Builds solutions and helpers. Whether a binary is current is decided by its `Receipt` alone.
//!
//! Each run gets copies of its own, so that another terminal's build cannot change what it judges.

mod audit;
mod clock;
mod job;
mod missing_crates;
mod receipt;
mod standalone;
mod tools;

pub use missing_crates::{name_in_code, offer};
pub use receipt::Receipt;

use crate::helper::{self, Helpers, Language};
use crate::leetcode;
use crate::problem::Problem;
use crate::system::{digest, files};
use crate::workspace::{Workspace, paths};
use anyhow::{Context, Result};
use job::{CompileError, Program, Target};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What is to blame for an error, as its context.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("it does not compile")]
    Solution,
    #[error("it has no driver")]
    Driver,
    #[error("its settings or a helper have an error")]
    Helper,
}

/// Calls `make`, which returns a product and the files that it read, until none is saved meanwhile.
pub fn with_receipt<T>(
    workspace: &Workspace,
    recipe: &str,
    mut make: impl FnMut() -> Result<(T, Vec<PathBuf>)>,
) -> Result<(T, Receipt)> {
    clock::until_undisturbed(workspace, |clock| {
        let (product, sources) = make()?;
        Ok(clock.receipt(recipe, &sources)?.map(|receipt| (product, receipt)))
    })
}

pub struct Solution {
    pub binary: PathBuf,
    receipt: Receipt,
}

impl Solution {
    /// A source that is no longer what the binary was built from.
    pub fn changed_source(&self, workspace: &Workspace) -> Option<PathBuf> {
        let mut sources = self.receipt.sources(workspace);
        sources.find(|file| !self.receipt.is_unchanged(workspace, file)).cloned()
    }
}

/// Builds the solution into `folder`, optimised and with overflow checks, and the helpers with it.
pub fn solution(problem: &Problem, helpers: &Helpers, folder: &Path) -> Result<Solution> {
    update_driver(problem)?;
    let binary = folder.join("solution");
    let mut targets = vec![target_of(problem, Program::Solution, Some(&binary))];
    targets.extend(prepare_helpers(problem, helpers).context(Failure::Helper)?);
    let receipt = with_missing_crates(problem, &targets)?.swap_remove(0);
    // For a debugger or a profiler. No verdict is about this copy.
    let copies = problem.workspace.path(paths::BINARIES);
    let _lock = files::lock(&copies)?;
    files::copy(&binary, &copies.join(&problem.id))?;
    receipt.save(&problem.workspace.path(paths::RECEIPTS).join(&problem.id))?;
    Ok(Solution { binary, receipt })
}

/// The files that the solution was last built from, if it ever was.
pub fn last_sources(workspace: &Workspace, id: &str) -> Vec<PathBuf> {
    let receipt = Receipt::load(&workspace.path(paths::RECEIPTS).join(id));
    let sources = receipt.iter().flat_map(|receipt| receipt.sources(workspace));
    sources.map(|file| workspace.path(file)).collect()
}

/// Builds the solution so that a backtrace names its lines.
pub fn traced(problem: &Problem, binary: &Path) -> Result<()> {
    audit::build(&[problem], &[target_of(problem, Program::TracedSolution, Some(binary))]).map(drop)
}

/// Builds the solution only to learn whether it compiles, and to give it the crates that it names.
pub fn check(problem: &Problem) -> Result<()> {
    update_driver(problem)?;
    with_missing_crates(problem, &[target_of(problem, Program::Solution, None)]).map(drop)
}

pub fn only_helpers(problem: &Problem, helpers: &Helpers) -> Result<()> {
    let targets = prepare_helpers(problem, helpers).context(Failure::Helper)?;
    if !targets.is_empty() {
        with_missing_crates(problem, &targets)?;
    }
    Ok(())
}

/// Builds several solutions side by side, so that each one's own build finds nothing left to do.
/// That build is also the one to tell of an error.
pub fn ahead(problems: &[Problem]) {
    let mut groups = BTreeMap::<u64, Vec<&Problem>>::new();
    for problem in problems.iter().filter(|problem| update_driver(problem).is_ok()) {
        // Beside other crates, a crate may get other features, and so would be built twice.
        let crates = problem.manifest.get("dependencies").map(ToString::to_string);
        groups.entry(digest::of((problem.compiler(), crates))).or_default().push(problem);
    }
    for group in groups.values().filter(|group| group.len() > 1) {
        let targets: Vec<Target> =
            group.iter().map(|problem| target_of(problem, Program::Solution, None)).collect();
        _ = audit::build(group, &targets);
    }
}

pub fn update_driver(problem: &Problem) -> Result<()> {
    leetcode::update_driver(problem).context(Failure::Driver)
}

fn target_of(problem: &Problem, program: Program, copy: Option<&Path>) -> Target {
    Target { name: problem.id.clone(), program, copy: copy.map(PathBuf::from) }
}

/// Only the compiler can tell a missing crate from a module of the same name, so a build must fail
/// before one is added.
fn with_missing_crates(problem: &Problem, targets: &[Target]) -> Result<Vec<Receipt>> {
    loop {
        let built = audit::build(&[problem], targets);
        let error = built.as_ref().err().and_then(|why| why.downcast_ref::<CompileError>());
        match error {
            Some(error) if missing_crates::add(problem, &error.needs)? => {}
            _ => return built,
        }
    }
}

/// Builds those that need no cargo, and returns the others.
fn prepare_helpers(problem: &Problem, helpers: &Helpers) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    let mut tools = Vec::new();
    for helper in &helpers.all {
        match helper.language {
            Language::RustInCrate => {
                let name = helper::register(problem, helper.role, &helper.source)?;
                let copy = Some(helper.program.clone());
                targets.push(Target { name, program: Program::Helper, copy });
            }
            Language::Rust | Language::Cpp => standalone::build(&problem.workspace, helper)?,
            Language::Tool => tools.push(helper),
            Language::Python | Language::Executable => {}
        }
    }
    if let Some(folder) = helper::tools(problem)?.filter(|_| !tools.is_empty()) {
        tools::build(&problem.workspace, &folder, &tools)?;
    }
    Ok(targets)
}
