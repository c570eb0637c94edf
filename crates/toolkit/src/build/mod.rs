//! Builds solutions and helpers. Whether a binary is current is decided by its `Receipt` alone.
//!
//! Each run gets copies of its own, so that another terminal's build cannot change what it judges.

mod cargo;
mod dep_info;
mod direct;
mod fresh;
mod receipt;

pub use receipt::Receipt;

use crate::files;
use crate::helper::{self, Helpers, Kind};
use crate::problem::Problem;
use crate::verdict::{Ruling, Verdict};
use anyhow::{Context, Result, bail};
use cargo::Target;
use receipt::Watch;
use std::path::{Path, PathBuf};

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

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// With the judge's cfgs and variables, and none of the user's `rustflags`.
    AsJudged,
    /// The other way round, so that a solution's local debugging is on.
    Local,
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
pub fn solution(
    problem: &Problem,
    manner: Manner,
    helpers: &Helpers,
    folder: &Path,
) -> Result<Solution> {
    let binary = folder.join("solution");
    let mut targets =
        vec![Target { name: problem.id.clone(), is_helper: false, copy: binary.clone() }];
    targets.extend(prepare_helpers(problem, helpers).context(helper_failure())?);
    let receipt = fresh::build(problem, manner, &targets)?.swap_remove(0);
    // For a debugger or a profiler. No verdict is about this copy.
    let _lock = files::lock(Path::new("target/judge"))?;
    files::copy(&binary, &Path::new("target/judge").join(&problem.id))?;
    Ok(Solution { binary, receipt })
}

pub fn only_helpers(problem: &Problem, helpers: &Helpers) -> Result<()> {
    let targets = prepare_helpers(problem, helpers).context(helper_failure())?;
    if !targets.is_empty() {
        fresh::build(problem, Manner::AsJudged, &targets)?;
    }
    Ok(())
}

/// Builds those that need no cargo, and returns the others.
fn prepare_helpers(problem: &Problem, helpers: &Helpers) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    for helper in helpers.iter() {
        match helper.kind {
            Kind::Example => {
                let name = helper::register(problem, helper.role, &helper.source)?;
                targets.push(Target { name, is_helper: true, copy: helper.program.clone() });
            }
            Kind::Rust | Kind::Cpp => direct::build(helper)?,
            Kind::Python | Kind::Executable => {}
        }
    }
    Ok(targets)
}

/// The files that the solution was last built from, if it ever was.
pub fn last_sources(id: &str) -> Vec<PathBuf> {
    let listing = format!("{BUILD}/{}/judge/{id}.d", target_tuple::TARGET);
    dep_info::read(listing.as_ref()).unwrap_or_default()
}
