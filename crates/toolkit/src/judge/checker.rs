//! The conventions of testlib, Kattis and AtCoder: how a checker or an interactor is called and
//! understood.

use super::{Case, Judge, Ruling, Score, Verdict, excerpt, fault};
use crate::helper::{Helper, Role};
use crate::problem::{Objective, Protocol};
use crate::process::{self, Outcome};
use crate::system::files;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The exit status of testlib's `quitp`.
const POINTS: i32 = 7;

/// The exit status with which testlib blames the jury.
const JURYS_FAULT: i32 = 3;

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
        let ruling = self.ruling(checker, &run, &excerpt::ends(&printed)?);
        Ok(match run.status.code() {
            // The answer that it finds fault with is the solution's own.
            Some(JURYS_FAULT) if case.expected == output && ruling.verdict == Verdict::Fail => {
                Verdict::Wa.because(format!(
                    "the checker rejects it{}",
                    self.message(checker, &run.stderr)
                ))
            }
            _ => ruling,
        })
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

    /// `printed` is the helper's stdout, if that was no talk with the solution.
    pub(super) fn ruling(&self, helper: &Helper, run: &Outcome, printed: &str) -> Ruling {
        let role = helper.role;
        let all = format!("{printed}\n{}", run.stderr);
        let said = self.message(helper, &all);
        match self.understand(helper.protocol, run, &all) {
            Ok((Verdict::Wa, _)) => Verdict::Wa.because(format!("the {role} rejects it{said}")),
            Ok((Verdict::Pc, score)) => {
                Verdict::Pc.because(format!("the {role} gives partial marks{said}")).with(score)
            }
            Ok((verdict, score)) => verdict.because(said).with(score),
            Err(why) => {
                let why = why.or(fault(run, helper.limits).map(|fault| fault.reason));
                let why = why.unwrap_or_else(|| run.ending());
                Verdict::Fail.because(format!("the {role} itself failed ({why}){said}"))
            }
        }
    }

    /// An error means that the helper failed, and has the cause unless that is how it ended.
    fn understand(
        &self,
        protocol: Protocol,
        run: &Outcome,
        said: &str,
    ) -> Result<(Verdict, Option<Score>), Option<String>> {
        // A Python script that crashes exits with 1, which would pass for a wrong answer.
        let crashed = run.stderr.lines().any(|line| line.starts_with("  File \""));
        let status = run.status.code().ok_or(None)?;
        // testlib exits with the marks themselves, whatever else that status means.
        let partial_marks = Score::of_partial_marks(said);
        match (protocol, status) {
            (Protocol::Testlib, _) if partial_marks.is_some() => Ok((Verdict::Pc, partial_marks)),
            (Protocol::Testlib, 0) => Ok((Verdict::Ac, Score::of_line(said))),
            (Protocol::Testlib, POINTS) => {
                let points = Score::of_points(said).ok_or(None)?;
                let is_part =
                    self.problem.profile.full_points.is_some_and(|full| points.value() < full);
                Ok((if is_part { Verdict::Pc } else { Verdict::Ac }, Some(points)))
            }
            (Protocol::Testlib, 1 | 2) | (Protocol::Kattis, 43) if !crashed => {
                Ok((Verdict::Wa, None))
            }
            (Protocol::Testlib, 42 | 43) => {
                Err(Some("does it need `protocol = \"kattis\"`?".into()))
            }
            (Protocol::Kattis, 42) => {
                let score = Score::of_feedback(&self.feedback());
                Ok((
                    Verdict::Ac,
                    score.map_err(|why| Some(why.to_string()))?.or(Score::of_line(said)),
                ))
            }
            // These tools exit with 0 whatever they find, and give a wrong output no points.
            (Protocol::AtCoder, _) => match Score::of_line(said) {
                Some(score) if score.value() > 0.0 => Ok((Verdict::Ac, Some(score))),
                Some(_) => Ok((Verdict::Wa, None)),
                None => Err(Some("it printed no `Score = N`".into())),
            },
            _ => Err(None),
        }
    }

    /// A score of zero is no pass, unless less is better, or the case is a sample that earns nothing.
    pub(super) fn unless_no_marks(&self, ruling: Ruling, input: &Path) -> Ruling {
        let is_zero = ruling.score.is_some_and(|score| score.value() == 0.0);
        let is_best = ruling.passes() && self.problem.objective() == Objective::Min;
        let is_sample = self.problem.package.as_ref().is_some_and(|it| it.is_sample(input));
        if !is_zero || is_best || is_sample {
            return ruling;
        }
        let said =
            ruling.reason.split_once(":\n").map_or(String::new(), |(_, it)| format!(":\n{it}"));
        Verdict::Wa.because(format!("it gets no marks, with a score of 0{said}"))
    }

    /// What the helper said, as the end of a sentence.
    fn message(&self, helper: &Helper, printed: &str) -> String {
        let mut said = excerpt::shorten(printed);
        if helper.protocol == Protocol::Kattis {
            let judge_message = excerpt::start(&self.feedback().join("judgemessage.txt"));
            said.insert_str(0, &judge_message.unwrap_or_default());
        }
        if said.is_empty() { said } else { format!(":\n{said}") }
    }
}
