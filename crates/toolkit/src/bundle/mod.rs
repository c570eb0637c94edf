//! Makes one file of a solution and its libraries, and proves that it compiles as on its judge.
//!
//! The steps are `load` (each crate as one text), `link` (all as one program), `prune` (only what
//! runs), `assemble` (the final text) and `prover` (the proof).

mod assemble;
mod host;
mod link;
mod load;
mod prover;
mod prune;
mod rustc;
mod squeeze;

pub use load::pins;

use crate::problem::Problem;
use crate::profile::Profile;
use crate::source::Text;
use anyhow::{Result, bail, ensure};
use assemble::assemble;
use host::Host;
use link::{Linker, Program};
use load::{Graph, SOLUTION, Workspace};
use prover::Prover;
use prune::Pruned;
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

/// Returns the bundle and every file that went into it. Its binary is `main` in `folder`.
pub fn bundle(
    problem: &Problem,
    options: &Options,
    folder: &Path,
) -> Result<(Bundle, Vec<PathBuf>)> {
    let profile = &problem.profile;
    let graph = &Graph::of(problem)?;
    let prover =
        Prover::choose(profile, &graph.crates[SOLUTION].edition, options.rustc.as_deref())?;
    let Prover { edition, manner, .. } = &prover;
    let loaded = graph.read(SOLUTION)?;
    let linker = Linker { graph, edition, within: None, expands: true };
    let (solution, host) = Host::split_off(profile, loaded.text, linker)?;

    let attempts = Pruning::allowed_by(options);
    let mut first_errors = None;
    for &pruning in attempts {
        let program = Linker { expands: pruning == Pruning::Items, ..linker }.link(&solution)?;
        let externs = graph.provided_externs(&host.provided_with(&program))?;
        let rustc = Rustc { profile, edition, externs, folder };
        let Some(pruned) = pruning.apply(graph, &program, &rustc, &host.stub)? else { continue };
        let file = assemble(graph, &pruned, profile.source_limit)?;
        if let Some(errors) = prover.errors_of(&rustc, host.around(&file.text))? {
            first_errors.get_or_insert(errors);
            continue;
        }

        let size = check_size(&file.text, profile)?;
        let fallback = (pruning != attempts[0]).then_some(pruning);
        tell_of_changes(&pruned, fallback, file.is_squeezed);
        let summary = format!("{size}; compiled {manner}");
        let bundle = Bundle { text: file.text.string, summary };
        return Ok((bundle, [loaded.files, program.files, host.files].concat()));
    }
    bail!("{}\nit does not compile {manner}", first_errors.unwrap_or_default())
}

impl Pruning {
    fn allowed_by(options: &Options) -> &'static [Self] {
        match options.whole_modules {
            true => &[Self::Modules, Self::Nothing],
            false => &[Self::Items, Self::Modules, Self::Nothing],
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
fn check_size(text: &Text, profile: &Profile) -> Result<String> {
    let size = text.len();
    let Profile { name, source_limit, .. } = profile;
    ensure!(
        size <= *source_limit,
        "the submission has {size} bytes, past the limit of {source_limit} on {name}"
    );
    Ok(format!("{size} of {source_limit} bytes"))
}

fn tell_of_changes(pruned: &Pruned, fallback: Option<Pruning>, is_squeezed: bool) {
    match fallback {
        Some(Pruning::Nothing) => {
            eprintln!("note: pruning could not be proven, so whole libraries are kept")
        }
        Some(_) => {
            eprintln!("note: pruning by item could not be proven, so whole modules are kept")
        }
        None => {}
    }
    if !pruned.dropped.is_empty() {
        let crates = pruned.dropped.join(", ");
        eprintln!("note: your unused code is left out, since nothing else needs {crates}");
    }
    if is_squeezed {
        eprintln!(
            "note: the libraries' white space and comments are squeezed out, to fit the limit"
        );
    }
}
