//! Runs a solution on one case and gives the verdict.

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
mod score;
mod stored;
mod tally;
pub mod trace;
mod transcript;
mod verdict;
mod working_dir;

pub use excerpt::{shorten, start as start_of};
pub use report::{Detail, Report};
pub use score::{Score, show_score};
pub use tally::Tally;
pub use verdict::{Ruling, Verdict};
pub use working_dir::WorkingDir;

use crate::helper::{Helper, Helpers, Role};
use crate::problem::{Comparison, Problem, Protocol, ValidatorFlags};
use crate::process::{self, Limits, MB, Outcome, Recipient, Usage};
use crate::system::{files, text};
use anyhow::{Result, bail, ensure};
use cases::Origin;
use compare::{Mismatch, compare};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// The answer of a case that needs none.
const NO_ANSWER: &str = "/dev/null";

/// A validator that asks for more passes than this has failed.
const MOST_PASSES: usize = 100;

/// What an output is held against.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    File(&'a Path),
    /// The checker or the interactor can do without.
    Needless,
    /// Nobody knows it. A checker gets the output in its place, and so tells only if that is legal.
    Unknown,
}

/// One run of the solution, and how to judge it.
#[derive(Clone)]
pub struct Case {
    /// As the solution gets it.
    pub input: PathBuf,
    /// It is clean.
    pub expected: PathBuf,
    is_answer_unknown: bool,
    validator_flags: Vec<String>,
    comparison: Comparison,
    /// From 1. Some problems run the solution several times on a case.
    pass: usize,
}

pub struct Judged {
    pub ruling: Ruling,
    /// `None` if the solution never ran.
    pub run: Option<(Case, Outcome)>,
    pub mismatch: Option<Mismatch>,
}

impl From<Ruling> for Judged {
    fn from(ruling: Ruling) -> Self {
        Self { ruling, run: None, mismatch: None }
    }
}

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

    /// Judges files however they were saved.
    pub fn case(&self, input: &Path, answer: Answer) -> Result<Judged> {
        self.on_these_bytes(&self.as_given(input, Origin::Own)?, answer)
    }

    /// The file that the solution gets for an input.
    pub fn as_given(&self, input: &Path, origin: Origin) -> Result<PathBuf> {
        match origin {
            Origin::Downloaded => Ok(input.into()),
            _ => text::clean_file(input, self.scratch.join("input")),
        }
    }

    /// Runs the solution once more for each `nextpass.in` that a Kattis validator writes.
    pub fn on_these_bytes(&self, input: &Path, answer: Answer) -> Result<Judged> {
        let mut case = self.first_pass(input, answer)?;
        let mut most_used = Usage::default();
        let next_input = self.feedback().join("nextpass.in");
        if !self.compares() {
            files::empty_folder(&self.feedback())?;
        }
        loop {
            let (mut run, ruling, mismatch) = self.one_pass(&case)?;
            most_used = most_used.max(run.used);
            if !ruling.passes() || self.compares() || !next_input.exists() {
                run.used = most_used;
                let ruling = self.unless_no_marks(ruling, input);
                return Ok(Judged { ruling, run: Some((case, run)), mismatch });
            }
            if case.pass == MOST_PASSES {
                bail!("the validator asks for more than {MOST_PASSES} passes");
            }
            case.pass += 1;
            case.input = self.scratch.join("next-input");
            files::rename(&next_input, &case.input)?;
        }
    }

    fn first_pass(&self, input: &Path, answer: Answer) -> Result<Case> {
        let validator_flags = self.validator_flags(input)?;
        let comparison = match self.problem.package.is_some() && self.compares() {
            true => Comparison::Kattis(ValidatorFlags::parse(&validator_flags)?),
            false => self.problem.comparison,
        };
        let is_answer_unknown = matches!(answer, Answer::Unknown) && self.interactor().is_none();
        let expected = match answer {
            Answer::File(file) => text::clean_file(file, self.scratch.join("expected"))?,
            _ if is_answer_unknown => self.output(),
            _ => NO_ANSWER.into(),
        };
        let input = input.into();
        Ok(Case { input, expected, is_answer_unknown, validator_flags, comparison, pass: 1 })
    }

    fn validator_flags(&self, input: &Path) -> Result<Vec<String>> {
        let package = self.problem.package.as_ref();
        package.map_or(Ok(Vec::new()), |package| package.validator_flags(input))
    }

    fn one_pass(&self, case: &Case) -> Result<(Outcome, Ruling, Option<Mismatch>)> {
        if let Some(interactor) = self.interactor() {
            let (ruling, run) = self.interact(interactor, case)?;
            return Ok((run, ruling, None));
        }
        // With no answer to go by, an output may be as long as its input.
        let sized_by = if case.is_answer_unknown { &case.input } else { &case.expected };
        let answer_size = files::size(sized_by);
        let (run, fault) = self.run(&case.input, self.limits(answer_size), answer_size)?;
        if let Some(fault) = fault {
            return Ok((run, fault, None));
        }
        if let Some(checker) = self.helpers.get(Role::Checker) {
            return Ok((run, self.check(checker, case, &self.output())?, None));
        }
        if case.is_answer_unknown {
            return Ok((run, Ruling::accepted(), None));
        }
        let mismatch = compare(case.comparison, &case.expected, &self.output())?;
        let ruling = match &mismatch {
            None => Ruling::accepted(),
            Some(Mismatch::At(_)) => Verdict::Wa.because(""),
            Some(Mismatch::Described(why)) => Verdict::Wa.because(why),
        };
        Ok((run, ruling, mismatch))
    }

    /// Runs the solution, and tells if the run itself was at fault.
    fn run(
        &self,
        input: &Path,
        limits: Limits,
        answer_size: u64,
    ) -> Result<(Outcome, Option<Ruling>)> {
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
        // A flood of short lines runs out of time first, but it is still a flood.
        let is_late = fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::Tle);
        if written > limits.output || is_late && written > 2 * answer_size + MB / 4 {
            let flood = Verdict::Ole.because(format!("stopped after {written} bytes of output"));
            return Ok((run, Some(flood)));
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
