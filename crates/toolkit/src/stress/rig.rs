//! Runs the generator, the brute force and the solution on one round, and shrinks a failure.

use crate::files;
use crate::helper::Helper;
use crate::judge::{self, Judge, Judged, Verdict, clean};
use crate::process::{self, Outcome};
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// The size that asks a generator for the largest legal input.
pub const LARGEST: u64 = 1_000_000;

/// How long to look for a smaller input, and how many seeds to try at each size.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const SHRINK_SEEDS: u64 = 150;

/// What the generator is called with.
#[derive(Clone, Copy)]
pub struct Round {
    pub seed: u64,
    pub size: u64,
}

pub struct Rig<'a> {
    judge: &'a Judge<'a>,
    generator: Helper,
    /// An interactor needs none, and one that is too slow for the largest inputs is dropped.
    pub brute: Option<Helper>,
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl<'a> Rig<'a> {
    pub fn new(judge: &'a Judge) -> Result<Self> {
        let (problem, id) = (judge.problem, &judge.problem.id);
        let (generator, brute) =
            (Helper::find(problem, "generator")?, Helper::find(problem, "brute")?);
        let needs_brute = brute.is_none() && judge.interactor.is_none();
        let missing = [generator.is_none().then_some("generator"), needs_brute.then_some("brute")];
        let missing: Vec<_> = missing.into_iter().flatten().collect();
        let Some(generator) = generator.filter(|_| !needs_brute) else {
            let (names, list) = (missing.join(" and no "), missing.join(" "));
            bail!("{id} has no {names}. For templates: make template P={id} T='{list}'");
        };
        let (input, answer) = (judge.scratch.join("generated"), judge.scratch.join("answer"));
        Ok(Self { judge, generator, brute, input, answer })
    }

    pub fn replay(&self, Round { seed, size }: Round) -> String {
        let size = if size == LARGEST { "max".into() } else { size.to_string() };
        format!("make stress P={} SEED={seed} SIZE={size} ROUNDS=1", self.judge.problem.id)
    }

    pub fn generate(&self, round: Round) -> Result<()> {
        let mut command = self.generator.command();
        command
            .args([round.seed, round.size].map(|it| it.to_string()))
            .env_remove("RUST_BACKTRACE");
        command.stdin(Stdio::null()).stdout(files::create(&self.input)?);
        self.require_success(
            &self.generator,
            &process::run(&mut command, self.generator.limits)?,
            round,
        )
    }

    fn require_success(&self, helper: &Helper, run: &Outcome, round: Round) -> Result<()> {
        let Some((verdict, why)) = judge::fault(run, helper.limits) else { return Ok(()) };
        let what = if verdict == Verdict::Tle { "hangs" } else { "crashed" };
        let (role, source, said) =
            (helper.role, helper.source.display(), judge::shorten(&run.stderr));
        bail!("the {role} {source} {what}: {why}\n{said}replay: {}", self.replay(round))
    }

    /// Judges the input that was last generated.
    pub fn judge(&mut self, round: Round) -> Result<Judged> {
        let input = clean::clean(&self.input, self.judge.scratch.join("cleaned"))?;
        if let Some(brute) = &self.brute {
            let mut command = brute.command();
            command.env_remove("RUST_BACKTRACE");
            command.stdin(files::open(&input)?).stdout(files::create(&self.answer)?);
            let run = process::run(&mut command, brute.limits)?;
            let outgrown =
                matches!(judge::fault(&run, brute.limits), Some((Verdict::Tle | Verdict::Mle, _)));
            if !(outgrown && round.size == LARGEST) {
                self.require_success(brute, &run, round)?;
                return self.judge.case(&input, Some(&self.answer));
            }
            eprintln!(
                "warning: this size is beyond the brute force, so only the limits are judged"
            );
            self.brute = None;
        }
        if self.judge.interactor.is_some() {
            self.judge.case(&input, None)
        } else {
            self.judge.limits_only(&input)
        }
    }

    /// Tries other seeds and sizes for a shorter failing input. Only the generator knows which
    /// inputs are legal, so none is ever edited.
    pub fn shrink(&mut self, found: Round, judged: Judged) -> Result<(Round, Judged)> {
        ensure!(
            judged.verdict != Verdict::Fail,
            "{}\nreplay: {}",
            judged.reason.trim_end(),
            self.replay(found)
        );
        self.generate(found)?;
        let (mut best, mut shortest, started) = (found, files::size(&self.input), Instant::now());
        let seeds = |size| {
            (1..=SHRINK_SEEDS).map(move |n| Round { seed: found.seed.wrapping_add(n), size })
        };
        // Each failure of a slow solution costs a whole time limit, which the deadline bounds.
        for round in
            (1..=found.size).flat_map(seeds).take_while(|_| started.elapsed() < SHRINK_TIME)
        {
            self.generate(round)?;
            let size = files::size(&self.input);
            if size < shortest && self.judge(round)?.verdict == judged.verdict {
                (best, shortest) = (round, size);
            }
        }
        self.generate(best)?;
        let again = self.judge(best)?;
        let (verdict, replay) = (judged.verdict.label(), self.replay(best));
        ensure!(
            again.verdict != Verdict::Ac,
            "one run gave {verdict} and the next AC: is a program random, or near a limit?\nreplay: {replay}"
        );
        Ok((best, again))
    }
}
