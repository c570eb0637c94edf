//! Runs a solution on one case and gives the verdict.

mod checker;
pub mod clean;
pub mod compare;
mod excerpt;
mod interactive;
pub mod report;

use crate::files;
use crate::helper::Helper;
use crate::problem::{MB, Problem};
use crate::process::{self, Limits, Outcome};
use anyhow::{Result, ensure};
use compare::Difference;
pub use excerpt::{shorten, visible};
use std::os::unix::process::ExitStatusExt;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// The harness adds CE. `Fail` is no fault of the solution: a file is missing, or a checker broke.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Fail,
}

impl Verdict {
    pub fn label(self) -> String {
        format!("{self:?}").to_uppercase()
    }
}

/// A verdict and the reason for it.
pub type Ruling = (Verdict, String);

pub struct Judged {
    pub verdict: Verdict,
    pub reason: String,
    /// The clean input and expected files. `None` if the solution never ran.
    pub case: Option<Case>,
    pub run: Option<Outcome>,
    pub difference: Option<Difference>,
}

impl Judged {
    pub fn fail(reason: impl Into<String>) -> Self {
        Self {
            verdict: Verdict::Fail,
            reason: reason.into(),
            case: None,
            run: None,
            difference: None,
        }
    }
}

pub struct Case {
    pub input: PathBuf,
    pub expected: PathBuf,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    binary: PathBuf,
    pub scratch: PathBuf,
    checker: Option<Helper>,
    pub interactor: Option<Helper>,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Problem, binary: &Path, scratch: &Path) -> Result<Self> {
        process::catch_interrupts();
        std::fs::create_dir_all(scratch)?;
        let (checker, interactor) =
            (Helper::find(problem, "checker")?, Helper::find(problem, "interactor")?);
        let needs = format!(
            "it is interactive. For an interactor: make template P={} T=interactor",
            problem.id
        );
        ensure!(interactor.is_some() || !problem.settings.interactive, needs);
        let (binary, scratch) = (path::absolute(binary)?, path::absolute(scratch)?);
        Ok(Self { problem, binary, scratch, checker, interactor })
    }

    /// The same judge with files of its own, to run at the same time.
    pub fn beside(&self, lane: usize) -> Result<Self> {
        Self::new(self.problem, &self.binary, &self.scratch.join(format!("lane-{lane}")))
    }

    /// Where the last run's output is, or an interactive run's transcript.
    pub fn output(&self) -> PathBuf {
        self.scratch.join("output")
    }

    /// Judges the user's files. An interactor needs no expected file.
    pub fn case(&self, input: &Path, expected: Option<&Path>) -> Result<Judged> {
        let expected = match expected {
            Some(file) => clean::clean(file, self.scratch.join("expected"))?,
            None if self.interactor.is_some() => "/dev/null".into(),
            None => return Ok(Judged::fail(format!("{} has no expected file", input.display()))),
        };
        let case = Case { input: clean::clean(input, self.scratch.join("input"))?, expected };
        if let Some(interactor) = &self.interactor {
            let ((verdict, reason), run) = self.interact(interactor, &case)?;
            return Ok(Judged {
                verdict,
                reason,
                case: Some(case),
                run: Some(run),
                difference: None,
            });
        }
        let (run, fault) = self.run(&case.input, files::size(&case.expected))?;
        let mut difference = None;
        let (verdict, reason) = match (fault, &self.checker) {
            (Some(fault), _) => fault,
            (None, Some(checker)) => self.check(checker, &case, &self.output())?,
            (None, None) => {
                let (expected, output) =
                    (files::reader(&case.expected)?, files::reader(&self.output())?);
                difference = self.problem.comparison.compare(expected, output)?;
                (if difference.is_some() { Verdict::Wa } else { Verdict::Ac }, String::new())
            }
        };
        Ok(Judged { verdict, reason, case: Some(case), run: Some(run), difference })
    }

    /// Judges only the run, for an input whose answer nobody knows.
    pub fn limits_only(&self, input: &Path) -> Result<Judged> {
        let input = clean::clean(input, self.scratch.join("input"))?;
        let (run, fault) = self.run(&input, files::size(&input))?;
        let (verdict, reason) = fault.unwrap_or((Verdict::Ac, String::new()));
        let case = Case { input, expected: "/dev/null".into() };
        Ok(Judged { verdict, reason, case: Some(case), run: Some(run), difference: None })
    }

    /// Runs the solution on a clean input, and tells if the run itself was at fault.
    fn run(&self, input: &Path, expected_size: u64) -> Result<(Outcome, Option<Ruling>)> {
        let mut limits = self.problem.limits();
        limits.output += 2 * expected_size;
        let mut command = self.solution();
        let run = process::run(
            command.stdin(files::open(input)?).stdout(files::create(&self.output())?),
            limits,
        )?;
        let (mut fault, written) = (fault(&run, limits), files::size(&self.output()));
        // A flood of short lines runs out of time first, but it is still a flood.
        let is_flood =
            matches!(fault, Some((Verdict::Tle, _))) && written > 2 * expected_size + MB / 4;
        if written > limits.output || is_flood {
            fault = Some((Verdict::Ole, format!("stopped after {written} bytes of output")));
        }
        Ok((run, fault))
    }

    fn solution(&self) -> Command {
        let mut command = Command::new(&self.binary);
        command.current_dir(&self.scratch).env_remove("RUST_BACKTRACE");
        command
    }
}

/// What was wrong with a run, whatever it printed.
pub fn fault(run: &Outcome, limits: Limits) -> Option<Ruling> {
    let aborted = run.status.signal() == Some(libc::SIGABRT);
    if run.memory > limits.memory || aborted && run.stderr.contains("memory allocation of") {
        Some((Verdict::Mle, format!("wanted more than {} MB", limits.memory / MB)))
    } else if run.cpu > limits.cpu {
        Some((Verdict::Tle, format!("used more than {} ms of CPU time", limits.cpu.as_millis())))
    } else if run.given_up {
        Some((Verdict::Tle, "still waiting or asleep at the deadline".into()))
    } else {
        (!run.status.success()).then(|| (Verdict::Re, run.ending()))
    }
}
