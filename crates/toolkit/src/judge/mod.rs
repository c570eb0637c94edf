//! Runs a solution on one case and gives the verdict.

mod case;
pub mod cases;
mod checker;
pub mod compare;
mod excerpt;
mod explain;
mod failing_test;
mod groups;
mod interaction;
mod interactive;
mod report;
mod ruling;
mod score;
mod stored;
mod tally;
pub mod trace;
mod transcript;
mod verdict;
mod working_dir;

pub use case::{Answer, Case, Judged};
pub use excerpt::{shorten, start as start_of};
pub use report::{Detail, Report};
pub use score::{Score, show_score};
pub use tally::Tally;
pub use verdict::{Ruling, Verdict};
pub use working_dir::WorkingDir;

use crate::helper::{Helper, Helpers, Role};
use crate::problem::{Problem, Protocol};
use crate::process::{self, Limits, MB, Outcome, Recipient};
use crate::system::files;
use anyhow::{Result, ensure};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub helpers: &'a Helpers,
    binary: &'a Path,
    pub scratch: PathBuf,
    /// The problem's, unless a search is in a hurry.
    pub time_limit: Duration,
    working_dir: WorkingDir<'a>,
    /// What to say beside a verdict if the system cannot give the judge's stack.
    short_stack: Option<String>,
}

impl<'a> Judge<'a> {
    /// Both paths are absolute.
    pub fn new(
        problem: &'a Problem,
        helpers: &'a Helpers,
        binary: &'a Path,
        scratch: PathBuf,
    ) -> Result<Self> {
        let id = &problem.id;
        let has_interactor = helpers.get(Role::Interactor).is_some();
        ensure!(
            has_interactor || !problem.settings.interactive,
            "it is interactive. For an interactor: make template P={id} T=interactor"
        );
        let names_files = !problem.settings.named_files().is_empty();
        ensure!(!(has_interactor && names_files), "an interactor cannot talk through named files");
        process::adopt_orphans()?;
        files::create_folder(&scratch)?;
        let working_dir = WorkingDir::new(&problem.settings, scratch.join("work"));
        Ok(Self {
            problem,
            helpers,
            binary,
            scratch,
            time_limit: problem.limits(0).cpu,
            working_dir,
            short_stack: grant_stack(problem)?,
        })
    }

    /// The same judge with files of its own, to run at the same time.
    pub fn beside(&self, worker: usize) -> Result<Self> {
        let scratch = self.scratch.join(format!("worker-{worker}"));
        Self::new(self.problem, self.helpers, self.binary, scratch)
    }

    pub fn interactor(&self) -> Option<&Helper> {
        self.helpers.get(Role::Interactor)
    }

    /// Whether outputs are held against expected files, and not shown to a helper.
    pub fn compares(&self) -> bool {
        Role::FOR_JUDGING.iter().all(|&role| self.helpers.get(role).is_none())
    }

    /// Where the last run's output is, or an interactive run's transcript.
    pub fn output(&self) -> PathBuf {
        self.scratch.join("output")
    }

    /// What a testlib interactor wrote, or the output that AtCoder's tester makes of the talk.
    pub fn log(&self) -> PathBuf {
        self.scratch.join("log")
    }

    /// Whether a case must have an expected file. One that is scored or interactive need not.
    fn needs_answers(&self) -> bool {
        let is_scored = |checker: &Helper| {
            checker.protocol == Protocol::AtCoder || self.problem.settings.objective.is_some()
        };
        self.interactor().is_none() && !self.helpers.get(Role::Checker).is_some_and(is_scored)
    }

    /// Runs the solution, and tells if the run itself was at fault.
    fn run(&self, input: &Path, limits: Limits) -> Result<(Outcome, Option<Ruling>)> {
        let mut command = self.solution();
        self.working_dir.prepare(&mut command, Some(input))?;
        if self.problem.settings.input_file.is_none() {
            command.stdin(files::open(input)?);
        }
        let run = process::run(command.stdout(files::create(&self.output())?), limits)?;
        let missing_file = self.working_dir.collect(&self.output())?;
        // A solution that could not write may have crashed, or may have ignored that.
        files::require_room(&self.output())?;

        let fault = fault(&run, limits);
        let written = files::size(&self.output());
        if written > limits.output {
            return Ok((run, Some(flood(written))));
        }
        let unwritten = |name: &str| {
            Verdict::Wa.because(format!("it wrote no file {name:?}, and the judge reads only that"))
        };
        Ok((run, fault.or(missing_file.map(unwritten))))
    }

    fn limits(&self, answer_size: u64) -> Limits {
        Limits { cpu: self.time_limit, ..self.problem.limits(answer_size) }
    }

    fn solution(&self) -> Command {
        self.problem.environment().command(Recipient::Solution, self.binary)
    }
}

/// Gives the judge's stack to every program from now on. Says so if the system allows less.
pub fn grant_stack(problem: &Problem) -> Result<Option<String>> {
    let wanted = problem.profile.stack_mb;
    let granted = process::grant_stack(wanted * MB)? / MB;
    let shortfall = format!("this system allows {granted} MB of stack, not the judge's {wanted}");
    Ok((granted < wanted).then_some(shortfall))
}

fn flood(bytes: u64) -> Ruling {
    Verdict::Ole.because(format!("stopped after {bytes} bytes of output"))
}

/// What was wrong with a run, whatever it printed.
pub fn fault(run: &Outcome, limits: Limits) -> Option<Ruling> {
    let aborted = run.status.signal() == Some(libc::SIGABRT);
    let was_refused_memory = aborted && run.stderr.contains("memory allocation of");
    if run.used.memory > limits.memory || was_refused_memory {
        Some(Verdict::Mle.because(format!("wanted more than {} MB", limits.memory / MB)))
    } else if run.used.cpu > limits.cpu {
        let millis = limits.cpu.as_millis();
        Some(Verdict::Tle.because(format!("used more than {millis} ms of CPU time")))
    } else if run.given_up {
        Some(Verdict::Tle.because("still waiting or asleep at the deadline"))
    } else {
        (!run.status.success()).then(|| Verdict::Re.because(run.ending()))
    }
}

#[cfg(test)]
mod tests;
