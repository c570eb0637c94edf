//! Runs the generator, the brute force and the solution on one round, and shrinks a failure.

use crate::helper::{Helper, Role};
use crate::judge::{self, Judge, Judged, Verdict, WorkingDir};
use crate::problem::BuildMode;
use crate::process::{self, Outcome};
use crate::system::{files, text};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

/// The size that asks a generator for the largest legal input.
pub const LARGEST: u64 = 1_000_000;

/// How long to look for a smaller input, and how many seeds to try at each size.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const SHRINK_SEEDS: u64 = 150;

/// How long to wait for a failure that comes and goes.
const REPEAT_TIME: Duration = Duration::from_secs(1);

/// What the generator is called with.
#[derive(Clone, Copy)]
pub struct Round {
    pub seed: u64,
    pub size: u64,
}

pub struct Worker<'a> {
    judge: &'a Judge<'a>,
    generator: &'a Helper,
    /// An interactor needs none, and one that is too slow for the largest inputs is dropped.
    pub brute: Option<&'a Helper>,
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl<'a> Worker<'a> {
    pub fn new(judge: &'a Judge) -> Result<Self> {
        let needed: &[Role] = match judge.interactor() {
            Some(_) => &[Role::Generator],
            None => &[Role::Generator, Role::Brute],
        };
        let missing = needed.iter().filter(|&&role| judge.helpers.get(role).is_none());
        let missing: Vec<&str> = missing.map(|role| role.name()).collect();
        let Some(generator) = judge.helpers.get(Role::Generator).filter(|_| missing.is_empty())
        else {
            let id = &judge.problem.id;
            let hint = format!("make template P={id} T='{}'", missing.join(" "));
            bail!("{id} has no {}. For templates: {hint}", missing.join(" and no "));
        };
        Ok(Self {
            judge,
            generator,
            brute: judge.helpers.get(Role::Brute),
            input: judge.scratch.join("generated"),
            answer: judge.scratch.join("answer"),
        })
    }

    pub fn has_outgrown_brute(&self) -> bool {
        self.brute.is_none() && self.judge.helpers.get(Role::Brute).is_some()
    }

    pub fn replay(&self, Round { seed, size }: Round) -> String {
        let size = if size == LARGEST { "max".into() } else { size.to_string() };
        let Judge { problem, helpers, .. } = self.judge;
        let mut line = format!("make stress P={} SEED={seed} SIZE={size} ROUNDS=1", problem.id);
        if let Some(judge) = &problem.judge_override {
            line += &format!(" JUDGE={judge}");
        }
        if problem.mode == BuildMode::Debug {
            line += " DEBUG=1";
        }
        if let Some(checker) = &helpers.outside {
            let path = checker.to_string_lossy();
            line += &format!(" CHECKER={}", shlex::try_quote(&path).unwrap_or_default());
        }
        line
    }

    pub fn generate(&self, round: Round) -> Result<()> {
        let mut command = self.generator.command();
        command.arg(round.seed.to_string()).arg(round.size.to_string());
        command.stdin(Stdio::null()).stdout(files::create(&self.input)?);
        let run = process::run(&mut command, self.generator.limits)?;
        self.require_success(self.generator, &run, round)
    }

    fn require_success(&self, helper: &Helper, run: &Outcome, round: Round) -> Result<()> {
        let Some(fault) = judge::fault(run, helper.limits) else { return Ok(()) };
        let what = if fault.verdict == Verdict::Tle { "hangs" } else { "crashed" };
        let culprit = format!("the {} {}", helper.role, helper.source.display());
        let said = judge::shorten(&run.stderr);
        bail!("{culprit} {what}: {}\n{said}replay: {}", fault.reason, self.replay(round))
    }

    /// Judges the input that was last generated.
    pub fn judge(&mut self, round: Round) -> Result<Judged> {
        let input = text::clean_file(&self.input, self.judge.scratch.join("cleaned"))?;
        if let Some(brute) = self.brute {
            let run = self.solve_by(brute, &input)?;
            let fault = judge::fault(&run, brute.limits).map(|fault| fault.verdict);
            let is_outgrown =
                round.size == LARGEST && matches!(fault, Some(Verdict::Tle | Verdict::Mle));
            if !is_outgrown {
                self.require_success(brute, &run, round)?;
                return self.judge.case(&input, Some(&self.answer));
            }
            self.brute = None;
        }
        match self.judge.interactor() {
            Some(_) => self.judge.case(&input, None),
            None => self.judge.limits_only(&input),
        }
    }

    /// Where the problem names files, a brute force may use either those or stdin and stdout.
    fn solve_by(&self, brute: &Helper, input: &Path) -> Result<Outcome> {
        let settings = &self.judge.problem.settings;
        let working_dir = WorkingDir::new(settings, self.judge.scratch.join("brute"));
        let mut command = brute.command();
        if !settings.named_files().is_empty() {
            working_dir.prepare(&mut command, Some(input))?;
        }
        command.stdin(files::open(input)?).stdout(files::create(&self.answer)?);
        let run = process::run(&mut command, brute.limits)?;
        working_dir.collect(&self.answer)?;
        Ok(run)
    }

    /// Tries other seeds and sizes for a shorter failing input. Only the generator knows which
    /// inputs are legal, so none is ever edited.
    pub fn shrink(&mut self, found: Round, judged: Judged) -> Result<(Round, Judged)> {
        let verdict = judged.ruling.verdict;
        let reason = judged.ruling.reason.trim_end();
        ensure!(verdict != Verdict::Fail, "{reason}\nreplay: {}", self.replay(found));
        self.generate(found)?;
        let mut best = found;
        let mut shortest = files::size(&self.input);
        let started = Instant::now();
        let seeds = |size| {
            (1..=SHRINK_SEEDS).map(move |n| Round { seed: found.seed.wrapping_add(n), size })
        };
        // Each failure of a slow solution costs a whole time limit, which the deadline bounds.
        for round in
            (1..=found.size).flat_map(seeds).take_while(|_| started.elapsed() < SHRINK_TIME)
        {
            self.generate(round)?;
            let size = files::size(&self.input);
            if size < shortest && self.judge(round)?.ruling.verdict == verdict {
                best = round;
                shortest = size;
            }
        }
        self.generate(best)?;
        Ok((best, self.fail_again(best, verdict)?))
    }

    /// A fresh failure to show. One that does not come back stands all the same.
    fn fail_again(&mut self, round: Round, verdict: Verdict) -> Result<Judged> {
        let started = Instant::now();
        while started.elapsed() < REPEAT_TIME {
            let again = self.judge(round)?;
            if !again.ruling.passes() {
                return Ok(again);
            }
        }
        let reason = "it failed once and then passed. Is a program random, or near a limit?";
        Ok(Judged { ruling: verdict.because(reason), run: None, mismatch: None })
    }
}
