//! Runs a generator and a brute force against the solution, until they differ.

mod worker;

pub use worker::LARGEST;

use crate::judge::cases::CaseStore;
use crate::judge::{Judge, Judged, Report, Tally};
use crate::system::{digest, message};
use anyhow::Result;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};
use worker::{Round, Worker};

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
        Some(Round { seed, size: if self.plan.size == LARGEST { LARGEST } else { grown } })
    }
}

/// Plays rounds until all workers are to stop, and gives the one that did not pass here.
fn run_rounds(worker: &mut Worker, shared: &Mutex<Progress>) -> Option<(Round, Result<Judged>)> {
    loop {
        let round = shared.lock().unwrap().next_round()?;
        let played = worker.generate(round).and_then(|()| worker.judge(round));
        let mut progress = shared.lock().unwrap();
        match played {
            Ok(judged) if judged.ruling.passes() => {
                progress.tally.count(&judged);
                progress.inputs.insert(digest::of_file(&worker.input));
            }
            failed => {
                progress.is_over = true;
                return Some((round, failed));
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
    let mut workers =
        [judge].into_iter().chain(&others).map(Worker::new).collect::<Result<Vec<_>>>()?;

    let shared = Mutex::new(Progress {
        plan,
        rounds,
        clock: (plan.rounds.is_none() && is_search).then(Instant::now),
        begun: 0,
        is_over: false,
        tally: Tally::default(),
        inputs: HashSet::new(),
    });
    let first_failure = thread::scope(|scope| {
        let threads: Vec<_> =
            workers.iter_mut().map(|worker| scope.spawn(|| run_rounds(worker, &shared))).collect();
        let failures = threads.into_iter().filter_map(|thread| thread.join().unwrap());
        failures.min_by_key(|(round, _)| round.seed.wrapping_sub(plan.seed))
    });

    let Progress { mut tally, inputs, .. } = shared.into_inner().unwrap();
    let mut notes = Vec::new();
    if tally.cases >= 20 && inputs.len() * 4 < tally.cases {
        let counts = format!("{} different inputs in {}", inputs.len(), tally.cases);
        notes.push(message::as_warning(format!("the generator repeats itself: {counts}")));
    }
    let worker = &mut workers[0];
    if let Some((round, judged)) = first_failure {
        let (round, judged) =
            if is_search { worker.shrink(round, judged?)? } else { (round, judged?) };
        let mut name = format!("seed {}", round.seed);
        if !largest {
            let store = CaseStore::of(&judge.problem.workspace, &judge.problem.id);
            name = save(worker, &store)?;
            notes.push(format!("saved as {}", store.input_file(&name).display()));
        }
        notes.push(format!("replay: {}", worker.replay(round)));
        tally.add(judge, name.as_ref(), &judged)?;
    }
    if worker.has_outgrown_brute() {
        notes.push(message::as_warning(
            "this size is beyond the brute force, so only the limits are judged",
        ));
    }
    let mut report = tally.into_report(judge, "rounds");
    notes.into_iter().for_each(|note| report.say(note));
    Ok(report)
}

/// Keeps the last round as a case, and gives its name.
fn save(worker: &Worker, store: &CaseStore) -> Result<String> {
    let answer = worker.brute.is_some().then(|| fs::read(&worker.answer)).transpose()?;
    store.add_once("stress", &fs::read(&worker.input)?, answer.as_deref())
}

#[cfg(test)]
mod tests;
