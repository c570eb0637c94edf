//! What the commands that end in a verdict share. Each takes cases on stdin, and sends its report.

use super::arguments::ProblemArguments;
use super::records;
use crate::build::{self, Failure};
use crate::helper::{Helpers, Role};
use crate::judge::cases::{CaseFiles, Origin, inputs_among, strays_among};
use crate::judge::{Judge, Report, Verdict};
use crate::problem::Problem;
use crate::submission::SubmissionFile;
use crate::system::{interrupt, message};
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Judging {
    #[command(flatten)]
    pub problem: ProblemArguments,
    /// A checker in place of the problem's own
    #[arg(long)]
    checker: Option<PathBuf>,
    /// The folder of the judge's own data, if the cases are from there
    #[arg(long)]
    pub downloaded: Option<PathBuf>,
    /// Whether a file that is not paired is an input, and no mistake.
    #[arg(skip)]
    pub takes_any_input: bool,
}

impl Judging {
    pub fn origin(&self) -> Origin {
        if self.downloaded.is_some() { Origin::Downloaded } else { Origin::Own }
    }

    /// Gives `work` the cases and a scratch folder, and sends its report. An error is a report too.
    pub fn send_report_of(
        &self,
        workspace: &Workspace,
        work: impl FnOnce(&[CaseFiles], &Path) -> Result<Report>,
    ) -> Result<Verdict> {
        let (mut cases, seen) = records::receive_cases(self.origin())?;
        match self.downloaded.as_deref().filter(|_| self.takes_any_input) {
            Some(folder) => cases.extend(inputs_among(&seen, &cases, folder)),
            None => cases.extend(strays_among(&seen, &cases, self.origin())),
        }
        cases.retain(|case| case.input.is_some() || !self.takes_any_input);
        CaseFiles::sort(&mut cases);
        interrupt::catch()?;
        let scratch = workspace.scratch()?;
        let report = work(&cases, scratch.path()).unwrap_or_else(Report::from);
        interrupt::check()?;
        records::send_report(&report)?;
        Ok(report.ruling.verdict)
    }

    pub fn open(
        &self,
        workspace: &Workspace,
        roles: &[Role],
        scratch: &Path,
    ) -> Result<(Problem, Helpers)> {
        let problem = self.open_problem(workspace).context(Failure::Helper)?;
        let helpers = self.find_helpers(&problem, roles, scratch).context(Failure::Helper)?;
        Ok((problem, helpers))
    }

    pub fn open_problem(&self, workspace: &Workspace) -> Result<Problem> {
        let mut problem = self.problem.open(workspace)?;
        problem.adopt_package(self.downloaded.iter().chain(&self.checker).map(PathBuf::as_path))?;
        Ok(problem)
    }

    pub fn find_helpers(
        &self,
        problem: &Problem,
        roles: &[Role],
        scratch: &Path,
    ) -> Result<Helpers> {
        Helpers::find(problem, roles, self.checker.as_deref(), scratch)
    }

    /// Builds the solution and these helpers, and sends the report that `work` makes with them.
    pub fn run(
        &self,
        workspace: &Workspace,
        roles: &[Role],
        work: impl FnOnce(&Judge, &[CaseFiles]) -> Result<Report>,
    ) -> Result<Verdict> {
        self.send_report_of(workspace, |cases, scratch| {
            SubmissionFile::of(workspace, &self.problem.folder).remove_if_outdated()?;
            let (problem, helpers) = self.open(workspace, roles, scratch)?;
            let solution = build::solution(&problem, &helpers, scratch)?;
            let judge = Judge::new(&problem, &helpers, &solution.binary, scratch.join("judge"))?;
            let mut report = work(&judge, cases)?;
            if let Some(file) = solution.changed_source(workspace) {
                let file = file.display();
                report.say(message::as_note(format!(
                    "{file} was saved since; this verdict is about the code before"
                )));
            }
            Ok(report)
        })
    }
}
