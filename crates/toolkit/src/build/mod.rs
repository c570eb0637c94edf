//! Builds solutions and helpers. Whether a binary is current is decided by its `Receipt` alone.
//!
//! Each run gets copies of its own, so that another terminal's build cannot change what it judges.

mod cargo;
mod dep_info;
mod direct;
mod fresh;
mod messages;
mod receipt;
mod view;

pub use receipt::{Receipt, short_name};

use crate::helper::{self, Helpers};
use crate::judge::{Ruling, Verdict};
use crate::problem::Problem;
use crate::system::files;
use crate::{dependencies, leetcode};
use anyhow::{Context, Result, bail};
use cargo::{CompileError, Target, TargetKind};
use receipt::Watch;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use view::View;

/// Cargo's build folder, and the receipts.
const BUILD: &str = "target/build";

/// How often a build starts anew because a source was saved while it ran.
const ATTEMPTS: usize = 8;

const NEVER_STILL: &str = "its sources change during every build";

pub fn helper_failure() -> Ruling {
    Verdict::Fail.because("its settings or a helper have an error")
}

/// Calls `make`, which returns a product and the files that it read, until none is saved meanwhile.
pub fn with_receipt<T>(
    recipe: &str,
    mut make: impl FnMut() -> Result<(T, Vec<PathBuf>)>,
) -> Result<(T, Receipt)> {
    for _ in 0..ATTEMPTS {
        let watch = Watch::start()?;
        let (product, sources) = make()?;
        if let Some(receipt) = watch.receipt(recipe, &sources)? {
            return Ok((product, receipt));
        }
    }
    bail!(NEVER_STILL)
}

pub struct Solution {
    pub binary: PathBuf,
    receipt: Receipt,
}

impl Solution {
    /// A source that is no longer what the binary was built from.
    pub fn changed_source(&self) -> Option<&Path> {
        self.receipt.changed_outside(BUILD)
    }
}

/// Builds the solution into `folder`, optimised and with overflow checks, and the helpers with it.
pub fn solution(problem: &Problem, helpers: &Helpers, folder: &Path) -> Result<Solution> {
    update_driver(problem)?;
    let binary = folder.join("solution");
    let mut targets = vec![target_of(problem, TargetKind::Solution, Some(&binary))];
    targets.extend(prepare_helpers(problem, helpers).context(helper_failure())?);
    let receipt = with_missing_crates(problem, &targets)?.swap_remove(0);
    // For a debugger or a profiler. No verdict is about this copy.
    let _lock = files::lock(Path::new("target/judge"))?;
    files::copy(&binary, &Path::new("target/judge").join(&problem.id))?;
    Ok(Solution { binary, receipt })
}

/// Builds the solution so that a backtrace names its lines.
pub fn traced(problem: &Problem, binary: &Path) -> Result<()> {
    fresh::build(&[problem], &[target_of(problem, TargetKind::TracedSolution, Some(binary))])
        .map(drop)
}

/// Builds the solution only to learn whether it compiles, and to give it the crates that it names.
pub fn check(problem: &Problem) -> Result<()> {
    update_driver(problem)?;
    with_missing_crates(problem, &[target_of(problem, TargetKind::Solution, None)]).map(drop)
}

pub fn only_helpers(problem: &Problem, helpers: &Helpers) -> Result<()> {
    let targets = prepare_helpers(problem, helpers).context(helper_failure())?;
    if !targets.is_empty() {
        with_missing_crates(problem, &targets)?;
    }
    Ok(())
}

/// Builds several solutions side by side, so that each one's own build finds nothing left to do.
/// That build is also the one to tell of an error.
pub fn ahead(problems: &[Problem]) {
    let mut groups = BTreeMap::<String, Vec<&Problem>>::new();
    for problem in problems.iter().filter(|problem| update_driver(problem).is_ok()) {
        // Beside other crates, a crate may get other features, and so would be built twice.
        let crates = problem.manifest.get("dependencies");
        let key = format!("{} {crates:?}", cargo::flags_of(problem));
        groups.entry(key).or_default().push(problem);
    }
    for group in groups.values().filter(|group| group.len() > 1) {
        let targets: Vec<Target> =
            group.iter().map(|problem| target_of(problem, TargetKind::Solution, None)).collect();
        _ = fresh::build(group, &targets);
    }
}

pub fn update_driver(problem: &Problem) -> Result<()> {
    leetcode::update_driver(problem).context(Verdict::Ce.because("it has no driver"))
}

fn target_of(problem: &Problem, kind: TargetKind, copy: Option<&Path>) -> Target {
    Target { name: problem.id.clone(), kind, copy: copy.map(PathBuf::from) }
}

/// Only the compiler can tell a missing crate from a module of the same name, so a build must fail
/// before one is added.
fn with_missing_crates(problem: &Problem, targets: &[Target]) -> Result<Vec<Receipt>> {
    loop {
        let built = fresh::build(&[problem], targets);
        let error = built.as_ref().err().and_then(|why| why.downcast_ref::<CompileError>());
        match error {
            Some(error) if dependencies::add(problem, &error.needs)? => {}
            _ => return built,
        }
    }
}

/// Builds those that need no cargo, and returns the others.
fn prepare_helpers(problem: &Problem, helpers: &Helpers) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    for helper in helpers.iter() {
        match helper.language {
            helper::Language::Example => {
                let name = helper::register(problem, helper.role, &helper.source)?;
                let copy = Some(helper.program.clone());
                targets.push(Target { name, kind: TargetKind::Helper, copy });
            }
            helper::Language::Rust | helper::Language::Cpp => direct::build(helper)?,
            helper::Language::Python | helper::Language::Executable => {}
        }
    }
    Ok(targets)
}

/// The files that the solution was last built from, if it ever was.
pub fn last_sources(id: &str) -> Vec<PathBuf> {
    let listing = format!("{BUILD}/{}/judge/{id}.d", target_tuple::TARGET);
    let sources = dep_info::read(listing.as_ref()).unwrap_or_default();
    let Ok(view) = View::here() else { return sources };
    sources.iter().map(|source| view.real(source)).collect()
}
