//! Runs the solution on a generator's inputs until it fails, beside a brute force if there is one.

mod extremes;
mod failure;
mod generator;
mod least;
mod script;
mod shrink;
mod worker;

pub use generator::{Generator, LARGEST, Round};

use crate::judge::{Judge, Report, Tally};
use crate::system::{digest, interrupt, message};
use anyhow::Result;
use failure::Failure;
use std::collections::HashSet;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};
use worker::Worker;

/// When a run with no count of rounds stops, so that a slow brute force keeps nobody waiting.
const PATIENCE: Duration = Duration::from_secs(20);

/// A tiny round is mostly the start of three processes, so several run at once.
const MOST_WORKERS: usize = 8;

pub struct Plan {
    /// The first round's seed. Each later round takes the next.
    pub seed: u64,
    /// The last round's size.
    pub size: u64,
    pub rounds: Option<u64>,
}

/// What the workers share.
struct Progress<'a> {
    plan: &'a Plan,
    rounds: u64,
    clock: Option<Instant>,
    begun: u64,
    is_over: bool,
    tally: Tally,
    inputs: HashSet<Option<u64>>,
}

impl Progress<'_> {
    /// Sizes follow the rounds or the clock, whichever is ahead.
    fn next_round(&mut self) -> Option<Round> {
        if self.is_over {
            return None;
        }
        let seed = self.plan.seed.wrapping_add(self.begun);
        self.begun += 1;
        let spent = self.clock.map_or(0.0, |started| started.elapsed().div_duration_f64(PATIENCE));
        let reached = self.begun.max((spent * self.rounds as f64) as u64).min(self.rounds);
        self.is_over = reached == self.rounds;
        let grown = (reached * self.plan.size).div_ceil(self.rounds);
        Some(Round::new(seed, if self.plan.size == LARGEST { LARGEST } else { grown }))
    }
}

/// Plays rounds until all workers are to stop, and gives the one that did not pass here.
fn run_rounds(worker: &mut Worker, shared: &Mutex<Progress>) -> Option<Failure> {
    loop {
        let round = shared.lock().unwrap().next_round()?;
        let played = worker.play(&round);
        let mut progress = shared.lock().unwrap();
        match played {
            Ok(judged) if judged.ruling.passes() => {
                progress.tally.count(&judged);
                progress.inputs.insert(digest::of_file(&worker.generator.input));
            }
            judged => {
                progress.is_over = true;
                return Some(Failure { round, input: worker.generator.input.clone(), judged });
            }
        }
    }
}

pub fn stress(judge: &Judge, plan: &Plan) -> Result<Report> {
    let largest = plan.size == LARGEST;
    let rounds = plan.rounds.unwrap_or(if largest { 6 } else { 2000 });
    let is_search = rounds > 1 && !largest;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let count = if is_search { cores.min(MOST_WORKERS) } else { 1 };
    let others = (1..count).map(|number| judge.beside(number)).collect::<Result<Vec<_>>>()?;
    let mut workers = [judge]
        .into_iter()
        .chain(&others)
        .map(|judge| Worker::new(judge, plan.size))
        .collect::<Result<Vec<_>>>()?;

    let shared = Mutex::new(Progress {
        plan,
        rounds,
        clock: (plan.rounds.is_none() && is_search).then(Instant::now),
        begun: 0,
        is_over: false,
        tally: Tally::default(),
        inputs: HashSet::new(),
    });
    let mut failure = thread::scope(|scope| {
        let threads: Vec<_> =
            workers.iter_mut().map(|worker| scope.spawn(|| run_rounds(worker, &shared))).collect();
        let failures = threads.into_iter().filter_map(|thread| thread.join().unwrap());
        failures.min_by_key(|failure| failure.round.seed.wrapping_sub(plan.seed))
    });

    let Progress { mut tally, mut inputs, .. } = shared.into_inner().unwrap();
    let mut notes = Vec::new();
    if failure.is_none() && tally.cases >= 20 && inputs.len() * 4 < tally.cases {
        let counts = format!("{} different inputs in {}", inputs.len(), tally.cases);
        notes.push(message::as_warning(format!("the generator repeats itself: {counts}")));
    }
    let worker = &mut workers[0];
    if failure.is_none() && largest && rounds > 1 {
        failure = run_extremes(worker, plan.seed, &mut inputs, &mut tally, &mut notes)?;
    }
    if let Some(failure) = failure {
        notes.extend(failure.show(worker, &mut tally)?);
    }
    if worker.beyond_brute.is_some() {
        notes.push(message::as_warning("this size is beyond the brute force"));
    }
    let mut report = tally.into_report(judge, "rounds")?;
    if report.ruling.passes() && worker.brute.is_none() && judge.interactor().is_none() {
        let id = &judge.problem.id;
        notes
            .push(format!("to compare answers, write a brute force: make template P={id} T=brute"));
    }
    notes.into_iter().for_each(|note| report.say(note));
    Ok(report)
}

/// Plays each extreme round whose input is not among `inputs` yet, and gives the one that fails.
fn run_extremes(
    worker: &mut Worker,
    seed: u64,
    inputs: &mut HashSet<Option<u64>>,
    tally: &mut Tally,
    notes: &mut Vec<String>,
) -> Result<Option<Failure>> {
    let started = Instant::now();
    let input = worker.generator.input.clone();
    let rounds = extremes::rounds(&worker.generator, seed)?;
    for (tried, round) in rounds.iter().cloned().enumerate() {
        if started.elapsed() > PATIENCE {
            let left = rounds.len() - tried;
            notes.push(message::as_note(format!(
                "there was no time for {left} more extreme inputs"
            )));
            break;
        }
        // It may wait for ever for a value that an extreme rules out.
        if worker.generator.generate(&round).is_err() {
            interrupt::check()?;
            notes.push(message::as_note("the generator failed on an extreme input"));
        } else if inputs.insert(digest::of_file(&input)) {
            match worker.judge_input(&input).map_err(|why| worker.with_replay(why, &round)) {
                Ok(judged) if judged.ruling.passes() => tally.count(&judged),
                judged => return Ok(Some(Failure { round, input, judged })),
            }
        }
    }
    notes.dedup();
    Ok(None)
}

#[cfg(test)]
mod tests;
