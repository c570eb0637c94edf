//! Makes one file of a solution and its libraries, and checks that it compiles as on its judge.
//!
//! The steps are `load` (each crate as one text), `link` (all as one program), `prune` (only what
//! runs), `assemble` (the final text) and `final_check`.

mod assemble;
mod editions;
mod final_check;
mod judge_driver;
mod link;
mod load;
mod minify;
mod notes;
mod prune;
mod rustc;

pub use load::{LoneCrate, Notices, pins};
pub use rustc::BINARY;

use crate::problem::{Problem, Profile};
use crate::source::{Text, cfg};
use crate::system::message;
use crate::workspace::Compiler;
use anyhow::{Error, Result, bail};
use assemble::assemble;
use final_check::FinalCheck;
use judge_driver::JudgeDriver;
use link::{Linker, Program};
use load::{Graph, SOLUTION};
use prune::{Pruned, Unfit};
use rustc::Rustc;
use std::path::{Path, PathBuf};

pub struct Bundle {
    pub text: String,
    /// Every file that went into it.
    pub files: Vec<PathBuf>,
    /// Its size, and how it was compiled.
    pub summary: String,
}

/// How much is cut. Each is tried in turn, until one compiles.
#[derive(Clone, Copy, PartialEq)]
enum Pruning {
    Items,
    Modules,
    Nothing,
}

/// `rustc` makes the final check in place of the user's. The binary is left in `folder`.
pub fn bundle(problem: &Problem, rustc: Option<&Path>, folder: &Path) -> Result<Bundle> {
    let profile = &problem.profile;
    let graph = &Graph::of(problem)?;
    let check = FinalCheck::choose(problem, &graph.crates[SOLUTION].edition, rustc)?;
    let edition = check.edition;
    notes::on_editions(graph, profile, edition);
    let loaded = graph.read(SOLUTION, edition)?;
    let linker = Linker { graph, edition, within: None, expands: true, keeps_dead_code: true };
    let (solution, driver) = JudgeDriver::split_off(profile, loaded.text, linker)?;

    let bundler = Bundler { graph, profile, folder, check, driver };
    let mut bundle = match bundler.run(&solution, linker) {
        Err(why) if why.is::<Unfit>() => bundler.run_on_what_runs(&solution, linker, why)?,
        outcome => outcome?,
    };
    bundle.files.extend(loaded.files);
    Ok(bundle)
}

struct Bundler<'a> {
    graph: &'a Graph<'a>,
    profile: &'a Profile,
    folder: &'a Path,
    check: FinalCheck<'a>,
    driver: JudgeDriver,
}

impl Bundler<'_> {
    fn run(&self, solution: &Text, linker: Linker) -> Result<Bundle> {
        let Self { graph, profile, check, driver, .. } = self;
        let mut first_errors = None;
        for pruning in [Pruning::Items, Pruning::Modules, Pruning::Nothing] {
            let program = Linker { expands: pruning == Pruning::Items, ..linker }.link(solution)?;
            // The user's compiler does the pruning, so the file is the same whichever checks it.
            let mut rustc = self.rustc(&graph.compiler, &program)?;
            let pruned = match pruning {
                Pruning::Items => prune::by_instances(graph, &program, &rustc, &driver.skeleton)?,
                Pruning::Modules => Some(prune::by_modules(graph, &program, &driver.skeleton)?),
                Pruning::Nothing => Some(prune::nothing(&program)),
            };
            let Some(pruned) = pruned else { continue };
            let file = assemble(graph, &pruned, profile.source_limit)?;
            if check.compiler != graph.compiler {
                rustc = self.rustc(&check.compiler, &program)?;
            }
            if let Some(errors) = rustc.build(&driver.around(&file.text))? {
                first_errors.get_or_insert(errors);
                continue;
            }

            let size = check_size(&file.text, &pruned, profile)?;
            notes::on_changes(pruning, &pruned, &file);
            return Ok(Bundle {
                text: file.text.string,
                files: [program.files, driver.files.clone()].concat(),
                summary: format!("{size}; compiled {}", check.description),
            });
        }
        bail!("{}\nit does not compile {}", first_errors.unwrap_or_default(), check.description)
    }

    /// That compiler, with the judge's crates as it builds them itself.
    fn rustc<'a>(&'a self, compiler: &'a Compiler, program: &Program) -> Result<Rustc<'a>> {
        let externs = self.graph.provided_externs(&self.driver.provided_with(program), compiler)?;
        let Self { profile, folder, .. } = self;
        Ok(Rustc { compiler, profile, edition: self.check.edition, externs, folder })
    }

    /// The last resort: the solution loses its dead code, and what the judge's cfgs turn off.
    fn run_on_what_runs(&self, solution: &Text, linker: Linker, unfit: Error) -> Result<Bundle> {
        let lean = cfg::as_released(solution, self.profile.cfgs())?;
        match self.run(&lean, Linker { keeps_dead_code: false, ..linker }) {
            Ok(bundle) => {
                message::note("your code that the judge never runs is left out, to make it fit");
                Ok(bundle)
            }
            Err(why) if why.is::<Unfit>() => Err(why),
            Err(_) => Err(unfit),
        }
    }
}

/// The size in words, if the judge takes it.
fn check_size(text: &Text, pruned: &Pruned, profile: &Profile) -> Result<String> {
    let size = text.len();
    let Profile { name, source_limit, .. } = profile;
    if size <= *source_limit {
        return Ok(format!("{size} of {source_limit} bytes"));
    }
    let mut why =
        format!("the submission has {size} bytes, past the limit of {source_limit} on {name}");
    let inlined = Vec::from_iter(pruned.crates.iter().map(|(name, _)| name.as_str()));
    if !inlined.is_empty() {
        let theirs = size - pruned.solution.len();
        why += &format!("\n{theirs} of them are what it runs of {}, squeezed", inlined.join(", "));
    }
    bail!(Unfit(why))
}
