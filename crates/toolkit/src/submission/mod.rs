//! `make bundle`: bundles a problem, judges that very file, and only then lets the user see it.

mod file;
mod forecast;
mod stage;

pub use file::{remove, remove_if_outdated};
pub use forecast::forecast;
pub use stage::{Stage, bundle_alone};

use crate::build;
use crate::bundle::Options;
use crate::helper::{Helpers, Role};
use crate::judge::{Judge, Tally, Verdict};
use crate::problem::Problem;
use crate::records::{CaseFiles, Report};
use crate::system::interrupt;
use anyhow::{Context, Result};
use std::path::Path;

/// How often the two files run on a failed case, between them. A solution that fails by chance
/// follows the expected pattern at most once in 2 to this power.
const TRIALS: u32 = 16;

pub struct Proof<'a> {
    pub problem: &'a Problem,
    pub helpers: &'a Helpers,
    pub options: &'a Options,
    pub cases: &'a [CaseFiles],
    pub scratch: &'a Path,
    /// Whether to write the file although a case fails.
    pub is_forced: bool,
}

impl Proof<'_> {
    pub fn submit(&self) -> Result<Report> {
        build::update_driver(self.problem)?;
        build::only_helpers(self.problem, self.helpers)?;
        let pruned = self.stage().context(Verdict::Ce.because("no submission was written"))?;
        if let Some(lack) = self.lack() {
            let ruling = Verdict::Ok.because(format!("only compiled: it has no {lack} yet"));
            return pruned.publish(self.problem, ruling.into());
        }
        let judge = self.judge(&pruned)?;
        let tally = judge.all(self.cases)?;
        if tally.failures.is_empty() {
            return pruned.publish(self.problem, report_of(tally, &judge));
        }
        if let Some((whole, mut report)) = self.rescue(&pruned, &tally)? {
            report.say("note: pruning by item changed what it does, so whole modules are kept");
            return whole.publish(self.problem, report);
        }
        let is_only_wrong = tally.failures.iter().all(|failure| failure.verdict == Verdict::Wa);
        let mut report = report_of(tally, &judge);
        if self.is_forced {
            report.say("warning: this submission is unproven, and was written only for FORCE=1");
            return pruned.publish(self.problem, report);
        }
        report.say("no submission was written");
        if is_only_wrong && judge.compares() {
            report.say(self.ways_past_a_wrong_answer());
        }
        Ok(report)
    }

    fn ways_past_a_wrong_answer(&self) -> String {
        let id = &self.problem.id;
        let as_judge = self.problem.judge_override.as_ref().map(|name| format!(" JUDGE={name}"));
        format!(
            "if several answers are right, write it anyway: make bundle P={id}{} FORCE=1\n\
             or start a checker: make template P={id} T=checker",
            as_judge.unwrap_or_default()
        )
    }

    /// A failure may be for want of a crate, which cargo's build then adds to the manifest.
    fn stage(&self) -> Result<Stage> {
        let stage = || Stage::new(self.problem, self.options, self.scratch.join("pruned"));
        let recipe = file::recipe(&self.problem.folder);
        stage().or_else(|why| {
            _ = build::check(self.problem);
            if file::recipe(&self.problem.folder) == recipe { Err(why) } else { stage() }
        })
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
            |pair: &&CaseFiles| tally.failures.iter().any(|failure| failure.case == pair.name);
        for pair in self.cases.iter().filter(has_failed) {
            if !only_pruning_decides(pair, &of_pruned, &of_whole)? {
                return Ok(None);
            }
        }
        let report = report_of(of_whole.all(self.cases)?, &of_whole);
        Ok(report.ruling.passes().then_some((whole, report)))
    }
}

fn report_of(tally: Tally, judge: &Judge) -> Report {
    let noise = tally.stderr_lines.first().cloned();
    let mut report = tally.into_report(judge, "cases");
    if let Some(line) = noise {
        report.say(format!("warning: it writes to stderr, which costs time on the judge: {line}"));
    }
    report
}

/// Whether the pruned file always fails the case, and the whole one always passes it.
fn only_pruning_decides(pair: &CaseFiles, pruned: &Judge, whole: &Judge) -> Result<bool> {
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
