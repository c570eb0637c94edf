//! `make bundle`: bundles a problem, judges that very file, and only then lets the user see it.

mod file;
mod stage;

pub use file::{remove, remove_if_outdated};
pub use stage::bundle_alone;

use crate::build;
use crate::bundle::Options;
use crate::helper::{Helpers, Role};
use crate::judge::{Judge, Tally};
use crate::problem::Problem;
use crate::process::interrupt;
use crate::records::{Pair, Report};
use crate::verdict::Verdict;
use anyhow::{Context, Result};
use stage::Stage;
use std::path::Path;

/// How often the two files run on a failed case, between them. A solution that fails by chance
/// follows the expected pattern at most once in 2 to this power.
const TRIALS: u32 = 16;

pub struct Proof<'a> {
    pub problem: &'a Problem,
    pub helpers: &'a Helpers,
    pub options: &'a Options,
    pub cases: &'a [Pair],
    pub scratch: &'a Path,
}

impl Proof<'_> {
    pub fn submit(&self) -> Result<Report> {
        build::only_helpers(self.problem, self.helpers)?;
        let pruned = Stage::new(self.problem, self.options, self.scratch.join("pruned"))
            .context(Verdict::Ce.because("no submission was written"))?;
        if let Some(lack) = self.lack() {
            let ruling = Verdict::Ok.because(format!("only compiled: it has no {lack} yet"));
            return pruned.publish(self.problem, ruling.into());
        }
        let judge = self.judge(&pruned)?;
        let tally = judge.all(self.cases)?;
        if tally.failures.is_empty() {
            return pruned.publish(self.problem, tally.into_report(&judge, "cases"));
        }
        if let Some((whole, mut report)) = self.rescue(&pruned, &tally)? {
            report.say("note: pruning by item changed what it does, so whole modules are kept");
            return whole.publish(self.problem, report);
        }
        let mut report = tally.into_report(&judge, "cases");
        report.say("no submission was written");
        Ok(report)
    }

    /// What is missing for the file to be judged.
    fn lack(&self) -> Option<&'static str> {
        if self.problem.settings.interactive && self.helpers.get(Role::Interactor).is_none() {
            return Some("interactor");
        }
        self.cases.is_empty().then_some("cases")
    }

    fn judge<'a>(&'a self, stage: &'a Stage) -> Result<Judge<'a>> {
        Judge::new(self.problem, self.helpers, &stage.binary, self.scratch.join("judge"))
    }

    /// The file with whole modules, if pruning can be shown to have caused every failure.
    fn rescue(&self, pruned: &Stage, tally: &Tally) -> Result<Option<(Stage, Report)>> {
        let mut verdicts = tally.failures.iter().map(|failure| failure.verdict);
        if !verdicts.all(|verdict| matches!(verdict, Verdict::Wa | Verdict::Re)) {
            return Ok(None);
        }
        let options = Options { whole_modules: true, ..self.options.clone() };
        let staged = Stage::new(self.problem, &options, self.scratch.join("whole"));
        interrupt::check()?;
        let Some(whole) = staged.ok().filter(|whole| whole.text != pruned.text) else {
            return Ok(None);
        };
        let of_pruned = self.judge(pruned)?;
        let of_whole = self.judge(&whole)?;
        let has_failed =
            |pair: &&Pair| tally.failures.iter().any(|failure| failure.case == pair.name);
        for pair in self.cases.iter().filter(has_failed) {
            if !only_pruning_decides(pair, &of_pruned, &of_whole)? {
                return Ok(None);
            }
        }
        let report = of_whole.all(self.cases)?.into_report(&of_whole, "cases");
        Ok(report.ruling.passes().then_some((whole, report)))
    }
}

/// Whether the pruned file always fails the case, and the whole one always passes it.
fn only_pruning_decides(pair: &Pair, pruned: &Judge, whole: &Judge) -> Result<bool> {
    for trial in 0..TRIALS {
        // An order with no period, which a solution that fails every other run cannot follow.
        let is_turn_of_whole = trial.count_ones() % 2 == 0;
        let judge = if is_turn_of_whole { whole } else { pruned };
        if judge.pair(pair)?.ruling.passes() != is_turn_of_whole {
            return Ok(false);
        }
    }
    Ok(true)
}
