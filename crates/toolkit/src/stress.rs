//! Runs a generator and a brute force against the solution, until they differ.

use crate::files;
use crate::helper::Helper;
use crate::judge::report::Tally;
use crate::judge::{self, Judge, Judged, Verdict, clean};
use crate::process::{self, Outcome};
use crate::scaffold::cases;
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// The size that asks a generator for the largest legal input.
const LARGEST: u64 = 1_000_000;

/// When a run with no count of rounds stops, so that a slow brute force keeps nobody waiting.
const PATIENCE: Duration = Duration::from_secs(20);

/// How long to look for a smaller input, and how many seeds to try at each size.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const SHRINK_SEEDS: u64 = 150;

#[derive(clap::Args)]
pub struct Plan {
    /// The first round's seed. Each later round takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The last round's size, or `max` for the largest legal inputs
    #[arg(long, default_value = "10", value_parser = parse_size)]
    size: u64,
    /// How many inputs to try [default: 2000 within 20 seconds, or 6 of the largest]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    rounds: Option<u64>,
}

fn parse_size(text: &str) -> Result<u64> {
    let size = if text == "max" { Some(LARGEST) } else { text.parse().ok() };
    size.filter(|size| (1..=LARGEST).contains(size)).context("it is `max`, or from 1 to a million")
}

/// What the generator is called with.
#[derive(Clone, Copy)]
struct Round {
    seed: u64,
    size: u64,
}

struct Stress<'a> {
    judge: &'a Judge<'a>,
    generator: Helper,
    /// An interactor needs none, and one that is too slow for the largest inputs is dropped.
    brute: Option<Helper>,
    input: PathBuf,
    answer: PathBuf,
}

pub fn stress(judge: &Judge, plan: &Plan) -> Result<bool> {
    let mut stress = Stress::new(judge)?;
    let largest = plan.size == LARGEST;
    let rounds = plan.rounds.unwrap_or(if largest { 6 } else { 2000 });
    let (mut tally, mut inputs, hasher) = (Tally::default(), HashSet::new(), RandomState::new());
    let clock = (plan.rounds.is_none() && !largest).then(Instant::now);
    for done in 0..rounds {
        // Sizes follow the rounds or the clock, whichever is ahead.
        let spent = clock.map_or(0.0, |started| started.elapsed().div_duration_f64(PATIENCE));
        let reached = (done + 1).max((spent * rounds as f64) as u64).min(rounds);
        let size = if largest { LARGEST } else { (reached * plan.size).div_ceil(rounds) };
        let mut round = Round { seed: plan.seed.wrapping_add(done), size };
        stress.generate(round)?;
        // A large input is not read: a child's peak memory starts at this process's.
        inputs.insert(if largest { done } else { hasher.hash_one(fs::read(&stress.input)?) });
        let mut judged = stress.judge(round)?;
        let mut name = format!("seed {}", round.seed);
        if judged.verdict != Verdict::Ac {
            if rounds > 1 && !largest {
                (round, judged) = stress.shrink(round, judged)?;
            }
            if !largest {
                let answer =
                    stress.brute.is_some().then(|| fs::read(&stress.answer)).transpose()?;
                let (id, input) = (&judge.problem.id, fs::read(&stress.input)?);
                name = cases::add(id, "stress", &input, answer.as_deref())?;
                eprintln!("saved as inputs/{id}/{name}.in");
            }
            eprintln!("replay: {}", stress.replay(round));
        }
        tally.add(judge, name.as_ref(), &judged)?;
        if tally.failures > 0 || reached == rounds {
            break;
        }
    }
    if tally.cases >= 20 && inputs.len() * 4 < tally.cases {
        let (distinct, all) = (inputs.len(), tally.cases);
        eprintln!("warning: the generator repeats itself: {distinct} different inputs in {all}");
    }
    Ok(tally.print("rounds"))
}

impl<'a> Stress<'a> {
    fn new(judge: &'a Judge) -> Result<Self> {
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

    fn replay(&self, Round { seed, size }: Round) -> String {
        let size = if size == LARGEST { "max".into() } else { size.to_string() };
        format!("make stress P={} SEED={seed} SIZE={size} ROUNDS=1", self.judge.problem.id)
    }

    fn generate(&self, round: Round) -> Result<()> {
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
    fn judge(&mut self, round: Round) -> Result<Judged> {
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
    fn shrink(&mut self, found: Round, judged: Judged) -> Result<(Round, Judged)> {
        ensure!(
            judged.verdict != Verdict::Fail,
            "{}\nreplay: {}",
            judged.reason.trim_end(),
            self.replay(found)
        );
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
