//! The tasks that end in a verdict. Each takes cases on stdin, and sends its report on stdout.

use crate::helper::{Helpers, Role};
use crate::judge::{Judge, Verdict, cases};
use crate::problem::{Problem, Target};
use crate::records::{self, CaseFiles, Report};
use crate::submission::{self, Proof};
use crate::system::{files, interrupt};
use crate::{build, bundle, stress};
use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Trial {
    /// Builds the solution, and judges it on the cases
    Judge {
        #[command(flatten)]
        subject: Subject,
        /// What to say if there is no case
        #[arg(long)]
        if_none: String,
    },
    /// Runs a generator and a brute force against the solution
    Stress {
        #[command(flatten)]
        subject: Subject,
        #[command(flatten)]
        plan: stress::Plan,
    },
    /// Takes the solution's output as the case's answer
    Accept(Subject),
    /// Bundles, judges the bundle on the cases, and writes the submission if it passes
    Prove {
        #[command(flatten)]
        subject: Subject,
        #[command(flatten)]
        options: bundle::Options,
        /// What to say if there is no case. Without it, the file is then only compiled
        #[arg(long)]
        if_none: Option<String>,
        /// Write the file although a case fails
        #[arg(long)]
        force: bool,
    },
}

#[derive(Args)]
pub struct Subject {
    #[command(flatten)]
    target: Target,
    /// A checker in place of the problem's own
    #[arg(long)]
    checker: Option<PathBuf>,
}

impl Trial {
    pub fn hold(&self) -> Result<()> {
        let cases = records::receive_cases()?;
        interrupt::catch()?;
        let scratch = files::scratch()?;
        let report = self.report(&cases, scratch.path()).unwrap_or_else(Report::from);
        interrupt::check()?;
        report.send()?;
        // After the verdict, which must not wait for it.
        if let Self::Judge { subject, .. } = self
            && report.ruling.verdict != Verdict::Ce
            && let Ok(problem) = subject.open()
        {
            submission::forecast(&problem, scratch.path())?;
        }
        Ok(())
    }

    fn report(&self, cases: &[CaseFiles], scratch: &Path) -> Result<Report> {
        match self {
            Self::Judge { subject, if_none } => {
                subject.judging(Role::FOR_JUDGING, scratch, |judge| {
                    if cases.is_empty() {
                        return Ok(Verdict::Fail.because(if_none).into());
                    }
                    Ok(judge.all(cases)?.into_report(judge, "cases"))
                })
            }
            Self::Stress { subject, plan } => {
                subject.judging(Role::ALL, scratch, |judge| stress::stress(judge, plan))
            }
            Self::Accept(subject) => {
                let case = cases.first().context("there is no such case")?;
                subject.judging(Role::FOR_JUDGING, scratch, |judge| cases::accept(judge, case))
            }
            Self::Prove { subject, options, if_none, force } => {
                subject.prove(options, cases, if_none.as_deref(), *force, scratch)
            }
        }
    }
}

impl Subject {
    fn open(&self) -> Result<Problem> {
        self.target.open().context(build::helper_failure())
    }

    fn helpers(&self, problem: &Problem, roles: &[Role], scratch: &Path) -> Result<Helpers> {
        Helpers::find(problem, roles, self.checker.as_deref(), scratch)
            .context(build::helper_failure())
    }

    /// Builds the solution and these helpers, and hands `work` a judge of them.
    fn judging(
        &self,
        roles: &[Role],
        scratch: &Path,
        work: impl FnOnce(&Judge) -> Result<Report>,
    ) -> Result<Report> {
        submission::remove_if_outdated(&self.target.folder)?;
        let problem = self.open()?;
        let helpers = self.helpers(&problem, roles, scratch)?;
        let solution = build::solution(&problem, &helpers, scratch)?;
        let judge = Judge::new(&problem, &helpers, &solution.binary, scratch.join("judge"))?;
        let mut report = work(&judge)?;
        if let Some(file) = solution.changed_source() {
            report.say(format!(
                "note: {} was saved since; this verdict is about the code before",
                file.display()
            ));
        }
        Ok(report)
    }

    /// A failure of any kind leaves no file, not even an earlier one.
    fn prove(
        &self,
        options: &bundle::Options,
        cases: &[CaseFiles],
        if_none: Option<&str>,
        is_forced: bool,
        scratch: &Path,
    ) -> Result<Report> {
        let earlier = submission::remove(&self.target.folder)?;
        let proven = self.open().and_then(|problem| {
            if let Some(reason) = if_none.filter(|_| cases.is_empty()) {
                return Ok(Verdict::Fail.because(reason).into());
            }
            let helpers = self.helpers(&problem, Role::FOR_JUDGING, scratch)?;
            Proof { problem: &problem, helpers: &helpers, options, cases, scratch, is_forced }
                .submit()
        });
        let mut report = proven.unwrap_or_else(Report::from);
        if let Some(place) = earlier.filter(|place| !place.exists()) {
            report.say(format!("note: removed the earlier {}", place.display()));
        }
        Ok(report)
    }
}
