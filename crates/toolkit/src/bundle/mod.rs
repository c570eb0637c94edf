//! Makes one file of a solution and its libraries, and proves that it compiles as on its judge.
//!
//! The steps are `load` (each crate as one text), `link` (all as one program), `prune` (only what
//! runs), `assemble` (the final text) and `prover` (the proof).

mod assemble;
mod editions;
mod judge_driver;
mod link;
mod load;
mod minify;
mod notes;
mod prover;
mod prune;
mod rustc;

pub use load::{Alone, Notices, pins};

use crate::problem::{Problem, Profile};
use crate::source::{Text, cfg};
use anyhow::{Error, Result, bail};
use assemble::assemble;
use judge_driver::JudgeDriver;
use link::{Linker, Program};
use load::{Graph, SOLUTION, Workspace};
use prover::Prover;
use prune::{Pruned, Unfit};
use rustc::Rustc;
use std::path::{Path, PathBuf};

#[derive(Clone, Default, clap::Args)]
pub struct Options {
    /// Another compiler for the proof, such as the judge's own version
    #[arg(long)]
    pub rustc: Option<PathBuf>,
    /// Keep whole modules, rather than prune by item
    #[arg(long)]
    pub whole_modules: bool,
}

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

/// The root of the workspace around a problem, or the problem's folder if it stands alone.
pub fn root_of(problem: &Problem) -> Result<PathBuf> {
    Ok(Workspace::around(problem)?.root)
}

/// Its binary is `main` in `folder`.
pub fn bundle(problem: &Problem, options: &Options, folder: &Path) -> Result<Bundle> {
    let profile = &problem.profile;
    let graph = &Graph::of(problem)?;
    let prover =
        Prover::choose(profile, &graph.crates[SOLUTION].edition, options.rustc.as_deref())?;
    notes::on_editions(graph, profile, prover.edition);
    let loaded = graph.read(SOLUTION, prover.edition)?;
    let linker = Linker {
        graph,
        edition: prover.edition,
        within: None,
        expands: true,
        keeps_dead_code: true,
    };
    let (solution, host) = JudgeDriver::split_off(profile, loaded.text, linker)?;

    let bundler = Bundler { profile, options, folder, prover, host };
    let mut bundle = match bundler.run(&solution, linker) {
        Err(why) if why.is::<Unfit>() => bundler.run_on_what_runs(&solution, linker, why)?,
        outcome => outcome?,
    };
    bundle.files.extend(loaded.files);
    Ok(bundle)
}

struct Bundler<'a> {
    profile: &'a Profile,
    options: &'a Options,
    folder: &'a Path,
    prover: Prover<'a>,
    host: JudgeDriver,
}

impl Bundler<'_> {
    fn run(&self, solution: &Text, linker: Linker) -> Result<Bundle> {
        let Self { profile, folder, prover, host, .. } = self;
        let graph = linker.graph;
        let attempts = Pruning::allowed_by(self.options);
        let mut first_errors = None;
        for &pruning in attempts {
            let program = Linker { expands: pruning == Pruning::Items, ..linker }.link(solution)?;
            let externs = graph.provided_externs(&host.provided_with(&program))?;
            let rustc = Rustc { profile, edition: prover.edition, externs, folder };
            let Some(pruned) = pruning.apply(graph, &program, &rustc, &host.stub)? else {
                continue;
            };
            let file = assemble(graph, &pruned, profile.source_limit)?;
            if let Some(errors) = prover.errors_of(&rustc, host.around(&file.text))? {
                first_errors.get_or_insert(errors);
                continue;
            }

            let size = check_size(&file.text, &pruned, profile)?;
            if pruning != attempts[0] {
                pruning.tell_of_the_fallback();
            }
            notes::on_changes(&pruned, &file);
            return Ok(Bundle {
                text: file.text.string,
                files: [program.files, host.files.clone()].concat(),
                summary: format!("{size}; compiled {}", prover.manner),
            });
        }
        bail!("{}\nit does not compile {}", first_errors.unwrap_or_default(), prover.manner)
    }

    /// The last resort: the solution loses its dead code, and what the judge's cfgs turn off.
    fn run_on_what_runs(&self, solution: &Text, linker: Linker, unfit: Error) -> Result<Bundle> {
        let lean = cfg::as_released(solution, self.profile.cfgs())?;
        match self.run(&lean, Linker { keeps_dead_code: false, ..linker }) {
            Ok(bundle) => {
                eprintln!("note: your code that the judge never runs is left out, to make it fit");
                Ok(bundle)
            }
            Err(why) if why.is::<Unfit>() => Err(why),
            Err(_) => Err(unfit),
        }
    }
}

impl Pruning {
    fn allowed_by(options: &Options) -> &'static [Self] {
        match options.whole_modules {
            true => &[Self::Modules, Self::Nothing],
            false => &[Self::Items, Self::Modules, Self::Nothing],
        }
    }

    fn tell_of_the_fallback(self) {
        match self {
            Self::Nothing => {
                eprintln!("note: pruning could not be proven, so whole libraries are kept")
            }
            _ => eprintln!("note: pruning by item could not be proven, so whole modules are kept"),
        }
    }

    fn apply(
        self,
        graph: &Graph,
        program: &Program,
        rustc: &Rustc,
        host: &str,
    ) -> Result<Option<Pruned>> {
        match self {
            Self::Items => prune::by_instances(graph, program, rustc, host),
            Self::Modules => prune::by_modules(graph, program, host).map(Some),
            Self::Nothing => Ok(Some(prune::nothing(program))),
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
