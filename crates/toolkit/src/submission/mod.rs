//! Bundles a problem, judges that very file, and only then lets the user see it.

mod candidate;
mod early_warning;
mod file;

pub use candidate::{Candidate, bundle_with_receipt};
pub use early_warning::early_warning;
pub use file::SubmissionFile;

use crate::build;
use crate::helper::{Helpers, Role};
use crate::judge::cases::CaseFiles;
use crate::judge::{Judge, Report, Verdict};
use crate::problem::Problem;
use crate::system::message;
use crate::workspace::Compiler;
use anyhow::{Context, Result};
use std::path::Path;

pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub helpers: &'a Helpers,
    pub cases: &'a [CaseFiles],
    /// The compiler of the final check, if it is not the user's own.
    pub rustc: Option<&'a Path>,
    pub scratch: &'a Path,
    /// Whether to write the file although a case fails.
    pub is_forced: bool,
}

impl Submission<'_> {
    pub fn judge_and_write(&self) -> Result<Report> {
        // A compiler that cannot run is no fault of the solution.
        if let Some(rustc) = self.rustc {
            Compiler::at(rustc).version()?;
        }
        build::update_driver(self.problem)?;
        build::only_helpers(self.problem, self.helpers)?;
        let candidate =
            self.candidate().context(Verdict::Ce.because("no submission was written"))?;
        if let Some(lack) = self.lack() {
            let ruling = Verdict::Ok.because(format!("only compiled: it has no {lack} yet"));
            return candidate.publish(ruling.into());
        }
        let judge =
            Judge::new(self.problem, self.helpers, &candidate.binary, self.scratch.join("judge"))?;
        let tally = judge.all(self.cases)?;
        let is_only_wrong = tally.failures.iter().all(|&verdict| verdict == Verdict::Wa);
        let noise = tally.stderr_lines.first().cloned();
        let mut report = tally.into_report(&judge, "cases")?;
        if let Some(line) = noise {
            report.say(message::as_warning(format!(
                "it writes to stderr, which costs time on the judge: {line}"
            )));
        }
        if report.ruling.passes() {
            return candidate.publish(report);
        }
        if self.is_forced {
            report.say(message::as_warning(
                "this submission fails a case, and was written only for FORCE=1",
            ));
            return candidate.publish(report);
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
    fn candidate(&self) -> Result<Candidate<'_>> {
        let bundle = || Candidate::new(self.problem, self.rustc, self.scratch.join("candidate"));
        let file = SubmissionFile::of(&self.problem.workspace, &self.problem.folder);
        let recipe = file.recipe();
        bundle().or_else(|why| {
            _ = build::check(self.problem);
            if file.recipe() == recipe { Err(why) } else { bundle() }
        })
    }

    /// What is missing for the file to be judged.
    fn lack(&self) -> Option<&'static str> {
        if self.problem.settings.interactive && self.helpers.get(Role::Interactor).is_none() {
            return Some("interactor");
        }
        self.cases.is_empty().then_some("cases")
    }
}
