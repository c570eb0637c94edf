//! How a checker or an interactor is called, by the conventions of testlib, Kattis and AtCoder.

use super::{Case, Judge, Ruling, excerpt};
use crate::helper::{Helper, Role};
use crate::problem::Protocol;
use crate::process;
use crate::system::files;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// AtCoder's `tester` takes the input on stdin, and starts the solution itself. Here it starts two
/// `cat`s in its place, which join it to our stdin and stdout. So the solution is measured alone.
/// The last `cat` keeps the shell alive until all that the tester said is passed on.
const TESTER_BRIDGE: &str = r#"
    relay='exec 5<&0; cat <&5 >&4 & exec cat <&3 4>&-'
    "$0" sh -c "$relay" 3<&0 4>&1 <"$1" >"$2" | cat"#;

impl Judge<'_> {
    pub(super) fn check(&self, checker: &Helper, case: &Case, output: &Path) -> Result<Ruling> {
        let printed = self.scratch.join("checker-output");
        let mut command = self.call(checker, case, output)?;
        command.stdin(files::open(output)?).stdout(files::create(&printed)?);
        let run = process::run(&mut command, checker.limits)?;
        Ok(self.ruling(checker, case, &run, &excerpt::ends(&printed)?))
    }

    /// `output` is what a checker reads, or what an interactor may write.
    pub(super) fn call(&self, helper: &Helper, case: &Case, output: &Path) -> Result<Command> {
        let mut command = helper.command();
        match helper.protocol {
            Protocol::Testlib => command.arg(&case.input).arg(output).arg(&case.expected),
            Protocol::Kattis => {
                files::create_folder(&self.feedback())?;
                command.arg(&case.input).arg(&case.expected).arg(self.feedback());
                command.args(&case.validator_flags)
            }
            Protocol::AtCoder if helper.role == Role::Interactor => {
                command = Command::new("sh");
                command
                    .args(["-c", TESTER_BRIDGE])
                    .arg(&helper.program)
                    .arg(&case.input)
                    .arg(output)
            }
            Protocol::AtCoder => {
                // It draws its picture into the current folder.
                files::create_folder(&self.feedback())?;
                command.current_dir(self.feedback());
                command.arg(self.problem.workspace.root().join(&case.input)).arg(output)
            }
        };
        Ok(command)
    }

    /// Where a checker leaves its files. They last through the passes of one case.
    pub fn feedback(&self) -> PathBuf {
        self.scratch.join("feedback/")
    }

    /// Where a Kattis validator puts the input of another pass.
    pub(super) fn next_input(&self) -> PathBuf {
        self.feedback().join("nextpass.in")
    }
}
