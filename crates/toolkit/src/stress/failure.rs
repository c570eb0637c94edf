//! What becomes of a round that failed: it is shrunk, saved as a case, and shown.

use super::generator::{LARGEST, Round, make_command};
use super::least::{self, Least};
use super::worker::Worker;
use crate::judge::cases::{CaseStore, STRESS};
use crate::judge::{Judged, Tally, Verdict};
use crate::problem::Problem;
use crate::system::{digest, files};
use crate::workspace::paths;
use anyhow::{Result, anyhow};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to wait for a failure that comes and goes.
const REPEAT_TIME: Duration = Duration::from_secs(1);

/// At `SIZE=max`, a longer input does not become a case.
const LONGEST_CASE: u64 = 64 << 10;

pub struct Failure {
    pub round: Round,
    pub input: PathBuf,
    pub judged: Result<Judged>,
}

impl Failure {
    /// Adds it to the tally, and returns the lines to say below the report. A round that was played
    /// alone is a replay, and is shown as it is.
    pub fn show(
        self,
        worker: &mut Worker,
        is_one_of_many: bool,
        tally: &mut Tally,
    ) -> Result<Vec<String>> {
        let (round, judged) = (self.round, self.judged?);
        let verdict = judged.ruling.verdict;
        if verdict == Verdict::Fail {
            return Err(worker.with_replay(anyhow!(judged.ruling.reason), &round));
        }
        let first = worker.judge.scratch.join("first");
        files::copy(&self.input, &first)?;
        // Time and memory are what the largest inputs are for, so those failures stay large.
        let is_about_size = round.size == LARGEST && matches!(verdict, Verdict::Tle | Verdict::Mle);
        let shrinks = is_one_of_many && !is_about_size;
        let least = if shrinks { least::find(worker, &round, &first, &judged)? } else { None };

        let first_size = files::size(&first);
        let (shown, judged) = match confirmed(worker, least)? {
            Some(confirmed) => confirmed,
            None => {
                let judged = if shrinks { fail_again(worker, &first, verdict)? } else { judged };
                (Least { input: first, round: round.clone() }, judged)
            }
        };
        let size = files::size(&shown.input);
        let mut notes = Vec::from_iter(
            (size < first_size).then(|| format!("shrunk from {first_size} bytes to {size}")),
        );
        let is_too_long = round.size == LARGEST && size > LONGEST_CASE;
        let kept = match is_too_long {
            true => set_aside(worker, &round, &shown.input)?,
            false => save(worker, &shown.input)?,
        };
        tally.add(worker.judge, kept.case.as_ref(), &judged)?;

        notes.push(kept.note);
        let replay = match is_too_long {
            true => worker.replay(&round),
            false if makes_again(worker, &shown.round, &shown.input) => {
                shown.round.replay("stress", worker.judge)
            }
            false => make_command(worker.judge, "judge", &format!("CASE={}", kept.case)),
        };
        notes.push(format!("replay: {replay}"));
        Ok(notes)
    }
}

/// What a failing input is called, and a line that says where it is.
struct Kept {
    case: String,
    note: String,
}

fn save(worker: &Worker, input: &Path) -> Result<Kept> {
    let store = CaseStore::of(&worker.judge.problem.workspace, &worker.judge.problem.id);
    let answer = fs::read(worker.answer()).ok();
    let case = store.add_once(STRESS, &files::read(input)?, answer.as_deref())?;
    Ok(Kept { note: format!("saved as {}", store.input_file(&case).display()), case })
}

fn set_aside(worker: &Worker, round: &Round, input: &Path) -> Result<Kept> {
    let Problem { workspace, id, .. } = worker.judge.problem;
    let case =
        if round.script.is_empty() { format!("seed-{}", round.seed) } else { "extreme".into() };
    let kept = workspace.path(paths::OUTPUTS).join(id).join(format!("{case}.in"));
    files::copy(input, &kept)?;
    Ok(Kept {
        case,
        note: format!("the input is too long for a case, and is kept as {}", kept.display()),
    })
}

/// Whether the seed and the size are enough to make this input. A generator may ignore its seed.
fn makes_again(Worker { generator, .. }: &Worker, round: &Round, input: &Path) -> bool {
    let is_made = generator.generate(&Round::new(round.seed, round.size)).is_ok();
    is_made && digest::of_file(&generator.input) == digest::of_file(input)
}

/// The least input was found in a hurry, so it is judged once more by the real rules.
fn confirmed(worker: &mut Worker, least: Option<Least>) -> Result<Option<(Least, Judged)>> {
    let Some(least) = least else { return Ok(None) };
    let judged = worker.judge_input(&least.input)?;
    Ok((!judged.ruling.passes()).then_some((least, judged)))
}

/// A fresh failure to show. One that does not come back stands all the same.
fn fail_again(worker: &mut Worker, input: &Path, verdict: Verdict) -> Result<Judged> {
    let started = Instant::now();
    while started.elapsed() < REPEAT_TIME {
        let again = worker.judge_input(input)?;
        if !again.ruling.passes() {
            return Ok(again);
        }
    }
    Ok(verdict
        .because("it failed once and then passed. Is a program random, or near a limit?")
        .into())
}
