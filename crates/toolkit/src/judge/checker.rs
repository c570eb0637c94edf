//! The testlib and Kattis conventions: how a checker or an interactor is called and understood.

use super::{Case, Judge, Ruling, Verdict, excerpt, fault};
use crate::helper::Helper;
use crate::problem::Protocol;
use crate::process::{self, Outcome};
use crate::system::files;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

impl Judge<'_> {
    pub(super) fn check(&self, checker: &Helper, case: &Case, output: &Path) -> Result<Ruling> {
        let mut command = self.call(checker, case, output)?;
        command.stdin(files::open(output)?).stdout(Stdio::null());
        Ok(self.ruling(checker, &process::run(&mut command, checker.limits)?))
    }

    /// `output` is what a testlib checker reads, or what a testlib interactor may write.
    pub(super) fn call(&self, helper: &Helper, case: &Case, output: &Path) -> Result<Command> {
        let mut command = helper.command();
        command.arg(&case.input);
        match helper.protocol {
            Protocol::Testlib => command.arg(output).arg(&case.expected),
            Protocol::Kattis => {
                files::create(&self.feedback())?;
                command.arg(&case.expected).arg(self.scratch.join("feedback/"))
            }
        };
        Ok(command)
    }

    fn feedback(&self) -> PathBuf {
        self.scratch.join("feedback/judgemessage.txt")
    }

    pub(super) fn ruling(&self, helper: &Helper, run: &Outcome) -> Ruling {
        let role = helper.role;
        let said = self.message(helper, run);
        // A Python script that crashes exits with 1, which would pass for a wrong answer.
        let crashed = run.stderr.lines().any(|line| line.starts_with("  File \""));
        let why = match (helper.protocol, run.status.code()) {
            (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => {
                return Verdict::Ac.because(said);
            }
            (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43)) if !crashed => {
                return Verdict::Wa.because(format!("the {role} rejects it{said}"));
            }
            (Protocol::Testlib, Some(42 | 43)) => "does it need `protocol = \"kattis\"`?".into(),
            _ => fault(run, helper.limits).map_or(run.ending(), |fault| fault.reason),
        };
        Verdict::Fail.because(format!("the {role} itself failed ({why}){said}"))
    }

    /// What the helper said, as the end of a sentence.
    fn message(&self, helper: &Helper, run: &Outcome) -> String {
        let mut said = excerpt::shorten(&run.stderr);
        if helper.protocol == Protocol::Kattis {
            said.insert_str(0, &excerpt::start(&self.feedback()).unwrap_or_default());
        }
        if said.is_empty() { said } else { format!(":\n{said}") }
    }
}
