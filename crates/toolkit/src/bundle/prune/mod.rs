//! Cuts the libraries down to what the solution runs.
//!
//! Names make the first cut, so rustc never sees what nothing names. Then rustc tells what that
//! program instantiates, all other functions and impls are cut at once, and its errors bring back
//! what the type checker needs. That cut counts only if it instantiates just what the first did.

mod compiler;
mod names;
mod pasted;
mod refusal;
mod spelling;

pub use pasted::needed_by;
pub use refusal::Unfit;

use super::editions::by_errors;
use super::link::Program;
use super::load::Graph;
use super::rustc::{self, Rustc, own_spans};
use crate::source::units::Units;
use crate::source::{Edits, Names, Text, cfg, cut};
use anyhow::{Result, bail};
use compiler::Rounds;
use names::{Analysis, Evidence, Reach, Start, stubs};

/// How often rustc's advice is taken. One fixed error may uncover another.
const MOST_FIXES: usize = 4;

/// In so few bytes of library, rustc finds next to nothing to cut. The buffered `println!` fits.
const SMALL: usize = 5_000;

/// What is left of a program.
pub struct Pruned {
    pub solution: Text,
    pub libraries: Text,
    /// The name of each module that holds code, with the index of its crate.
    pub crates: Vec<(String, usize)>,
    /// The module around those, if they have one.
    pub within: Option<String>,
    /// Those that the libraries must be let off.
    pub lints: Names,
    /// The crates that only the solution's dead code needed, which is then cut too.
    pub dropped: Vec<String>,
}

/// A program on its way through the cuts.
struct Pruner<'a> {
    graph: &'a Graph<'a>,
    analysis: Analysis<'a>,
    start: Start,
}

/// The finest cut, or else the errors of the one by names. `driver` is text that the judge adds.
pub fn by_instances(
    graph: &Graph,
    program: &Program,
    rustc: &Rustc,
    driver: &str,
) -> Result<Result<Pruned, String>> {
    let mut fixed = None;
    let mut errors = String::new();
    for _ in 0..MOST_FIXES {
        let program = fixed.as_ref().unwrap_or(program);
        let pruner = Pruner::new(graph, program, driver)?;
        let mut rounds = Rounds::new(graph, &pruner.analysis, &pruner.start, rustc, driver)?;
        let by_names = rounds.settle_names()?;
        if by_names.errors.is_empty() {
            let lints = match may_differ_on_the_judge(&program.units, &rounds.reach)? {
                true => by_names.lints_in(program.library_span()),
                false => rounds.settle_instances(by_names)?,
            };
            return pruner.finish(&rounds.reach, lints).map(Ok);
        }
        refusal::check(graph, &pruner.analysis, &pruner.start.reach)?;
        let text = &program.units.text;
        errors = rustc::errors_in_words(&by_names.errors, text).unwrap_or_default();
        let Some(better) = by_errors::fix(text, program.library_span(), &by_names.errors) else {
            return blame_the_solution(program, rustc, driver).map(|()| Err(errors));
        };
        fixed = Some(Program { units: Units::of(better)?, ..program.clone() });
    }
    Ok(Err(errors))
}

/// Whether any code that stays is for another system, whose instances no probe here can see.
fn may_differ_on_the_judge(units: &Units, reach: &Reach) -> Result<bool> {
    let living = cut::mask(units, &reach.stays).tokens()?;
    Ok(cfg::first_for_another_system(&living).is_some())
}

/// A cut that needs no compiler.
pub fn by_names(graph: &Graph, program: &Program, driver: &str) -> Result<Pruned> {
    let pruner = Pruner::new(graph, program, driver)?;
    pruner.finish(&pruner.start.reach, unchecked_lints())
}

/// The same, if so little is left that rustc's rounds would only double the wait.
pub fn by_names_if_small(graph: &Graph, program: &Program, driver: &str) -> Result<Option<Pruned>> {
    // Other libraries may need rustc's advice. With a driver, the rounds also show that the solution
    // needs nothing of its local driver.
    let is_all_ours = program.libraries.values().all(|&index| graph.crates[index].is_standard());
    if !is_all_ours || !driver.is_empty() {
        return Ok(None);
    }
    let pruned = by_names(graph, program, driver)?;
    Ok((pruned.libraries.len() <= SMALL).then_some(pruned))
}

/// A cut by names that keeps all of a module if any of it stays.
pub fn by_modules(graph: &Graph, program: &Program, driver: &str) -> Result<Pruned> {
    let pruner = Pruner::new(graph, program, driver)?;
    let evidence = Evidence { whole_modules: true, ..pruner.start.evidence.clone() };
    pruner.finish(&Reach::of(&pruner.analysis, &evidence), unchecked_lints())
}

pub fn nothing(program: &Program) -> Pruned {
    let text = &program.units.text;
    Pruned {
        solution: text.slice(0..program.boundary),
        libraries: text.slice(program.library_span()),
        crates: program.libraries.clone().into_iter().collect(),
        within: program.within.clone(),
        lints: &program.raised_lints | &unchecked_lints(),
        dropped: Vec::new(),
    }
}

/// Those that a cut is let off when rustc has not seen it.
fn unchecked_lints() -> Names {
    Names::from(["unused".into()])
}

/// Fails if the solution has errors even beside its whole libraries, so that no cut is to blame.
fn blame_the_solution(program: &Program, rustc: &Rustc, driver: &str) -> Result<()> {
    let text = &program.units.text;
    let mut said = rustc.lint(&format!("{}{driver}", text.string), &[])?;
    said.retain(|error| own_spans(error).any(|span| span.start < program.boundary));
    match rustc::errors_in_words(&said, text) {
        Some(errors) => bail!(errors),
        None => Ok(()),
    }
}

impl<'a> Pruner<'a> {
    fn new(graph: &'a Graph, program: &'a Program, driver: &str) -> Result<Self> {
        let analysis = Analysis::of(program, &graph.crates);
        let start = Start::choose(&analysis, &Text::from(driver).tokens()?.words());
        Ok(Self { graph, analysis, start })
    }

    fn finish(&self, reach: &Reach, lints: Names) -> Result<Pruned> {
        refusal::check(self.graph, &self.analysis, reach)?;
        let Analysis { program, units, .. } = self.analysis;
        let living = names::living_libraries(&self.analysis, &reach.stays);
        let modules =
            program.library_modules().into_iter().filter(|(module, _)| living.contains(module));
        let mut bodies = Edits::default();
        for body in reach.stubs().filter_map(|id| units.body(id)) {
            bodies.replace(body, stubs::body(0));
        }
        let guard = if bodies.is_empty() { "" } else { stubs::GUARD };
        let mut libraries = cut::remove(units, &reach.stays, program.library_span(), false, bodies);
        libraries.push(guard);
        let package_of = |&index: &usize| self.graph.crates[index].package.clone();
        Ok(Pruned {
            solution: cut::remove(units, &reach.stays, 0..program.boundary, true, Edits::default()),
            libraries,
            crates: modules.map(|(module, index)| (units[module].name.clone(), index)).collect(),
            within: program.within.clone(),
            lints: &lints | &program.raised_lints,
            dropped: self.start.dropped.iter().map(package_of).collect(),
        })
    }
}
