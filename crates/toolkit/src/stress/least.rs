//! Looks for the least input that fails as a round did, for at most five seconds.

use super::generator::{Generator, LARGEST, Round};
use super::script::{GREATEST, Script};
use super::shrink::{Sample, Shrinker, Subject};
use super::worker::Worker;
use crate::judge::{self, Answer, Judge, Judged, Verdict};
use crate::process::Limits;
use crate::system::{digest, files, interrupt, text};
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// It leaves some of the five seconds for the report.
const PATIENCE: Duration = Duration::from_millis(4500);

/// The part of that time for other seeds, where the draws can be shrunk afterwards.
const PATIENCE_WITH_SEEDS: Duration = Duration::from_millis(1000);

/// The time limit while a timeout is shrunk. An endless loop passes any limit.
const SHORT_LIMIT: Duration = Duration::from_millis(40);

/// The most draws that are held. A solution's peak memory starts at the size of this process.
const MOST_DRAWS: usize = 300_000;

/// `None` if it finds nothing less.
pub fn find(
    worker: &Worker,
    found: &Round,
    input: &Path,
    judged: &Judged,
) -> Result<Option<PathBuf>> {
    let verdict = judged.ruling.verdict;
    let mut judge = worker.judge.beside(0)?;
    if verdict == Verdict::Tle {
        judge.time_limit = SHORT_LIMIT;
    }
    let last_run = judged.run.as_ref().map_or(Duration::ZERO, |(_, run)| run.used.cpu);
    let mut search = Search {
        worker,
        generator: Generator::of(worker.judge)?,
        judge,
        verdict,
        // What it finds is judged once more.
        deadline: Instant::now() + PATIENCE.saturating_sub(last_run),
        longest_try: Duration::ZERO,
        best_round: found.clone(),
        last_round: found.clone(),
        known: HashMap::new(),
        least: None,
    };
    // It ends with an error when its time is over.
    _ = search.run(input);
    interrupt::check()?;
    Ok(search.least)
}

struct Search<'a> {
    worker: &'a Worker<'a>,
    generator: Generator<'a>,
    judge: Judge<'a>,
    verdict: Verdict,
    deadline: Instant,
    longest_try: Duration,
    best_round: Round,
    last_round: Round,
    /// Whether each input that was judged fails, by its digest.
    known: HashMap<Option<u64>, bool>,
    least: Option<PathBuf>,
}

impl Search<'_> {
    fn run(&mut self, input: &Path) -> Result<()> {
        let started = Instant::now();
        let found = self.best_round.clone();
        let again = self.sample(found.clone())?.context("the generator has failed")?;
        let mut least = Sample::of(&files::read(input)?, again.draws);
        // A generator may wait for ever for a value that its changed draws rule out.
        self.generator.limits.cpu = started.elapsed() * 4 + Duration::from_millis(200);
        let is_steered = !least.draws.is_empty();
        let is_largest = found.size == LARGEST;
        ensure!(is_steered || !is_largest, "it may make nothing smaller");

        let rounds: Vec<Round> = match is_largest {
            true => self.at_doubling_sizes(&found)?,
            false => other_seeds(&found, if is_steered { 20 } else { 150 }).collect(),
        };
        for round in rounds {
            let has_enough = self.least.is_some() && round.size > self.best_round.size;
            let is_late = !is_largest && started.elapsed() > PATIENCE_WITH_SEEDS;
            if is_steered && (has_enough || is_late) {
                break;
            }
            if let Some(sample) = self.sample(round)?
                && sample.is_less_than(&least)
                && self.fails()?
            {
                least = sample;
            }
        }
        if is_steered && least.draws.len() < MOST_DRAWS {
            Shrinker { subject: self, least }.run()?;
        }
        Ok(())
    }

    /// At the largest size `Rng::length` draws nothing, so a length can shrink only from a lower one.
    /// The sites that draw only there are those lengths, and they stay as great as they can be.
    fn at_doubling_sizes(&self, found: &Round) -> Result<Vec<Round>> {
        let at_largest = self.generator.sites(found)?;
        let mut lengths = self.generator.sites(&Round { size: 2, ..found.clone() })?;
        lengths.retain(|site| !at_largest.contains(site));
        let script = lengths
            .into_iter()
            .fold(found.script.clone(), |script, site| script.then_always(site, GREATEST));
        let sizes = (0..=LARGEST.ilog2()).map(|power| 1 << power);
        Ok(sizes.map(|size| Round { seed: found.seed, size, script: script.clone() }).collect())
    }

    fn sample(&mut self, round: Round) -> Result<Option<Sample>> {
        interrupt::check()?;
        ensure!(Instant::now() + self.longest_try < self.deadline, "the time is over");
        self.last_round = round;
        let Ok(draws) = self.generator.record(&self.last_round) else { return Ok(None) };
        Ok(Some(Sample::of(&files::read(&self.generator.input)?, draws.take(MOST_DRAWS).collect())))
    }

    /// Only a wrong answer needs the brute force to show.
    fn verdict_of_last_input(&self) -> Result<Option<Verdict>> {
        let input = text::clean_file(&self.generator.input, self.judge.scratch.join("cleaned"))?;
        let is_wrong = matches!(self.verdict, Verdict::Wa | Verdict::Pc);
        let Some(brute) =
            self.worker.brute.filter(|_| is_wrong || self.judge.interactor().is_some())
        else {
            return Ok(Some(self.judge.case(&input, Answer::Unknown)?.ruling.verdict));
        };
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        let limits = Limits { cpu: time_left / 2, ..brute.limits };
        if judge::fault(&self.worker.solve_by(brute, &input, limits)?, limits).is_some() {
            return Ok(None);
        }
        Ok(Some(self.judge.case(&input, Answer::File(&self.worker.answer()))?.ruling.verdict))
    }
}

impl Subject for Search<'_> {
    fn generate(&mut self, script: Script, variation: u64) -> Result<Option<Sample>> {
        let Round { seed, size, .. } = self.best_round;
        self.sample(Round { seed: seed.wrapping_add(variation), size, script })
    }

    fn fails(&mut self) -> Result<bool> {
        let digest = digest::of_file(&self.generator.input);
        if !self.known.contains_key(&digest) {
            let started = Instant::now();
            let fails = self.verdict_of_last_input()? == Some(self.verdict);
            self.longest_try = self.longest_try.max(started.elapsed());
            self.known.insert(digest, fails);
        }
        if self.known[&digest] {
            let input = self.worker.judge.scratch.join("least");
            files::rename(&self.generator.input, &input)?;
            self.best_round = self.last_round.clone();
            self.least = Some(input);
        }
        Ok(self.known[&digest])
    }
}

/// Other seeds, at each size up to ten, and then a few at each doubled size.
fn other_seeds(found: &Round, seeds: u64) -> impl Iterator<Item = Round> {
    let next = |&size: &u64| Some(if size < 10 { size + 1 } else { size * 2 });
    let sizes = std::iter::successors(Some(1), next).take_while(|&size| size <= found.size);
    sizes.flat_map(move |size| {
        let count = if size <= 10 { seeds } else { seeds / 10 };
        (1..=count).map(move |n| Round { seed: found.seed.wrapping_add(n), size, ..found.clone() })
    })
}
