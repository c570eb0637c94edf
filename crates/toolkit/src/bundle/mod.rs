//! Makes one file of a solution and its libraries, and checks that it compiles as on its judge.
//!
//! The steps are `load` (each crate as one text), `link` (all as one program), `prune` (only what
//! runs), `assemble` (the final text) and `final_check`.

mod assemble;
mod buffering;
mod editions;
mod final_check;
mod judge_driver;
mod link;
mod load;
mod minify;
mod notes;
mod prune;
mod rustc;
mod threads;

pub use load::{Lite, LoneCrate, Notices, pins};
pub use prune::needed_by;
pub use rustc::BINARY;

use crate::helper;
use crate::problem::{Problem, Profile};
use crate::source::mount::Part;
use crate::source::{Text, cfg};
use crate::system::{in_parallel, message};
use crate::workspace::Compiler;
use anyhow::{Error, Result, anyhow, bail};
use assemble::assemble;
use buffering::Flushes;
use editions::by_lints;
use editions::differences::{self, Conflict, Difference};
use final_check::{Choice, Compiled, FinalCheck, View};
use judge_driver::JudgeDriver;
use link::{Linker, Program};
use load::{Graph, SOLUTION};
use prune::{Pruned, Unfit};
use rustc::Rustc;
use std::fs::read_to_string;
use std::path::{Path, PathBuf};
use threads::{MayStartThreads, ONE_THREAD};

/// The feature with which proconio-lite names our modular integers.
const MINT: &str = "mint";

const CONFLICT_ADVICE: &str = "No edition that the judge offers keeps the meaning of every part. \
    Put that value in a variable of its own, or give the crates one edition.";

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
    Names,
    Items,
    Modules,
    Nothing,
}

/// What came of one way of pruning.
enum Attempt {
    Done(Bundle),
    Failed { errors: String },
    Skipped,
}

/// `rustc` makes the final check in place of the judge's or the user's. The binary is left in `folder`.
pub fn bundle(problem: &Problem, rustc: Option<&Path>, folder: &Path) -> Result<Bundle> {
    // Both only wait for other programs.
    let (choice, graph) = in_parallel(|| Choice::of(problem, rustc), || Graph::of(problem));
    let choice = &choice?;
    let mut graph = graph?;
    let offered = choice.editions(&problem.profile);
    let candidates = editions::candidates(&graph, &offered);
    let loaded = graph.read(SOLUTION, candidates[0])?;
    graph.turn_on("submission");
    graph.turn_on("silent");
    graph.flushes = Flushes::of(&graph, &loaded.text)?;
    if graph.flushes.is_some_and(|flushes| flushes.tie.is_some()) {
        graph.turn_on("tied");
    }
    if uses_our_mint(&graph, &loaded.text)? {
        graph.turn_on(MINT);
    }
    let solution = graph.with_flushes(loaded.text)?;

    graph.turn_on(ONE_THREAD);
    let mut bundle = match bundle_in_any(&candidates, &graph, &solution, choice, folder) {
        Err(why) if why.is::<MayStartThreads>() => {
            graph.turn_off(ONE_THREAD);
            bundle_in_any(&candidates, &graph, &solution, choice, folder)?
        }
        outcome => outcome?,
    };
    bundle.files.extend(loaded.files);
    Ok(bundle)
}

/// If so, proconio-lite may name that type, to read it as quickly as an integer.
fn uses_our_mint(graph: &Graph, solution: &Text) -> Result<bool> {
    if !solution.string.contains("Mint") {
        return Ok(false);
    }
    let part = Part::new(solution.clone())?;
    // A library of the user's may have the same name, and a `Mint` of its own.
    let has_ours = |root: String| root.contains(r#""maths/mint.rs""#);
    let offers_it = |&index: &usize| read_to_string(&graph.crates[index].root).is_ok_and(has_ours);
    Ok(graph.crates[SOLUTION].dependencies.get("snippets").is_some_and(offers_it)
        && part.crate_names().contains("snippets")
        && !part.root_names().contains("snippets"))
}

/// Takes the first of these editions that works.
fn bundle_in_any(
    candidates: &[&str],
    graph: &Graph,
    solution: &Text,
    choice: &Choice,
    folder: &Path,
) -> Result<Bundle> {
    let mut conflicts = String::new();
    let mut failure = anyhow!(CONFLICT_ADVICE);
    for &edition in candidates {
        let is_unexpected = edition != candidates[0];
        match bundle_in(edition, is_unexpected, graph, solution, choice, folder) {
            Ok(bundle) => return Ok(bundle),
            Err(why) if why.is::<MayStartThreads>() => return Err(why),
            Err(why) if why.is::<Conflict>() => conflicts += &why.to_string(),
            Err(why) => failure = why,
        }
    }
    bail!("{conflicts}{failure:#}")
}

/// An edition `is_unexpected` if the user would choose another in the judge's form.
fn bundle_in(
    edition: &str,
    is_unexpected: bool,
    graph: &Graph,
    solution: &Text,
    choice: &Choice,
    folder: &Path,
) -> Result<Bundle> {
    let profile = &graph.problem.profile;
    let linker = Linker { graph, edition, within: None, expands: true, keeps_dead_code: true };
    let (solution, driver) = JudgeDriver::split_off(profile, solution.clone(), linker)?;
    let (solution, differences) =
        by_lints::for_solution(graph, &solution, &driver.skeleton, edition, folder)?;
    let guard = if is_unexpected { editions::guard(edition) } else { String::new() };

    let bundler = Bundler { graph, profile, folder, choice, edition, guard, differences, driver };
    let bundle = match bundler.run(&solution, linker) {
        Err(why) if why.is::<Unfit>() => bundler.run_on_what_runs(&solution, linker, why)?,
        outcome => outcome?,
    };
    if is_unexpected {
        message::note(format!("a library needs edition {edition}, so submit it as Rust {edition}"));
    }
    Ok(bundle)
}

struct Bundler<'a> {
    graph: &'a Graph<'a>,
    profile: &'a Profile,
    folder: &'a Path,
    choice: &'a Choice,
    edition: &'a str,
    /// Text for the end of the file, which keeps it from being compiled in another edition.
    guard: String,
    /// Where the solution means something else in this edition.
    differences: Vec<Difference>,
    driver: JudgeDriver,
}

impl Bundler<'_> {
    fn run(&self, solution: &Text, linker: Linker) -> Result<Bundle> {
        let fine = [Pruning::Names, Pruning::Items];
        let coarse = [Pruning::Modules, Pruning::Nothing];
        let mut first_errors = None;
        for prunings in [fine, coarse] {
            let program = Linker { expands: prunings == fine, ..linker }.link(solution)?;
            threads::check(self.graph, &program)?;
            // The user's compiler does the pruning, so the file is the same whichever checks it.
            let rustc = self.rustc(&self.graph.compiler, &program)?;
            for pruning in prunings {
                match self.attempt(pruning, &program, &rustc)? {
                    Attempt::Done(bundle) => return Ok(bundle),
                    Attempt::Failed { errors } => first_errors = first_errors.or(Some(errors)),
                    Attempt::Skipped => {}
                }
            }
        }
        let errors = first_errors.unwrap_or_default();
        bail!("{errors}\nit does not compile {}{}", self.how_compiled(), self.likely_causes())
    }

    fn attempt(&self, pruning: Pruning, program: &Program, rustc: &Rustc) -> Result<Attempt> {
        let Self { graph, profile, driver, .. } = self;
        let pruned = match pruning {
            Pruning::Names => match prune::by_names_if_small(graph, program, &driver.skeleton)? {
                Some(pruned) => pruned,
                None => return Ok(Attempt::Skipped),
            },
            Pruning::Items => match prune::by_instances(graph, program, rustc, &driver.skeleton)? {
                Ok(pruned) => pruned,
                Err(errors) => return Ok(Attempt::Failed { errors }),
            },
            Pruning::Modules => prune::by_modules(graph, program, &driver.skeleton)?,
            Pruning::Nothing => prune::nothing(program),
        };
        let mut file = assemble(graph, &pruned, profile.source_limit - self.guard.len())?;
        file.text.push(self.guard.as_str());
        let note = match self.check(&file.text, program, &pruned, rustc.clone())? {
            Compiled::Well { note } => note,
            Compiled::Not { errors } => return Ok(Attempt::Failed { errors }),
        };

        let size = check_size(&file.text, &pruned, profile)?;
        notes::on_changes(pruning, &pruned, &file);
        note.into_iter().for_each(message::note);
        Ok(Attempt::Done(Bundle {
            text: file.text.string,
            files: [&program.files[..], &driver.files].concat(),
            summary: format!("{size}; compiled {}", self.how_compiled()),
        }))
    }

    fn how_compiled(&self) -> String {
        self.choice.describe(&self.profile.name, self.edition)
    }

    /// What differs from the user's own build, each after a line end.
    fn likely_causes(&self) -> String {
        let mut causes = String::new();
        for part in self.graph.crates.iter().filter(|part| part.is_the_users()) {
            if part.edition.as_str() > self.edition {
                causes += &format!("\n`{}` is written in edition {}", part.package, part.edition);
            }
        }
        if self.choice.compiler != self.graph.compiler {
            causes += &format!("\n{}", final_check::where_to_change_the_release(self.profile));
        }
        causes
    }

    /// It fails if the judge would refuse a file that compiles here, or if the file would not do
    /// what the solution does.
    fn check(
        &self,
        file: &Text,
        program: &Program,
        pruned: &Pruned,
        own_rustc: Rustc,
    ) -> Result<Compiled> {
        let Self { graph, choice, .. } = self;
        let text = &self.driver.around(file);
        let view = &View::of(text, graph, pruned)?;
        let rustc = match choice.compiler == graph.compiler {
            true => own_rustc.clone(),
            false => self.rustc(&choice.compiler, program)?,
        };
        let check = FinalCheck { choice, rustc, own_rustc };
        let compiled = check.run(text, view)?;
        if let Compiled::Not { .. } = compiled {
            return Ok(compiled);
        }
        let mut all =
            differences::of_later_parts(graph, pruned, text, file.string.len(), &check.own_rustc)?;
        all.extend(self.differences.iter().chain(&program.differences).cloned());
        differences::refuse(&all, view, self.edition)?;
        buffering::refuse_hazards(&view.own, helper::is_interactive(graph.problem)?)?;
        Ok(compiled)
    }

    /// That compiler, with the judge's crates as it builds them itself.
    fn rustc<'a>(&'a self, compiler: &'a Compiler, program: &Program) -> Result<Rustc<'a>> {
        let externs = self.graph.provided_externs(&self.driver.provided_with(program), compiler)?;
        let Self { profile, folder, edition, .. } = self;
        Ok(Rustc { compiler, profile, edition, externs, folder })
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
