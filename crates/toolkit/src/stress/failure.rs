//! What becomes of a round that failed: it is shrunk, saved as a case, and shown.

use super::generator::{LARGEST, Round, make_command};
use super::least::{self, Least};
use super::worker::Worker;
use crate::judge::cases::{CaseStore, STRESS};
use crate::judge::{Judged, Tally, Verdict};
use crate::problem::Problem;
use crate::system::files;
use crate::workspace::paths;
use anyhow::{Result, anyhow};
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// How long to wait for a failure that comes and goes.
const REPEAT_TIME: Duration = Duration::from_secs(1);

/// At `SIZE=max`, a longer input does not become a case.
const LONGEST_CASE: u64 = 64 << 10;

/// Adds it to the tally, and returns the lines to say below the report. A round that was played
/// alone is a replay, and is shown as it is.
pub fn show(
    worker: &mut Worker,
    round: Round,
    judged: Judged,
    is_one_of_many: bool,
    tally: &mut Tally,
) -> Result<Vec<String>> {
    let verdict = judged.ruling.verdict;
    if verdict == Verdict::Fail {
        return Err(worker.with_replay(anyhow!(judged.ruling.reason), &round));
    }
    let first = worker.judge.scratch.join("first");
    worker.generator.generate(&round)?;
    files::copy(&worker.generator.input, &first)?;
    let is_largest = round.size == LARGEST;
    // Time and memory are what the largest inputs are for, so those failures stay large.
    let is_about_size = is_largest && matches!(verdict, Verdict::Tle | Verdict::Mle);
    let shrinks = is_one_of_many && !is_about_size;
    let least = if shrinks { least::find(worker, &round, &judged)? } else { None };

    let mut notes = Vec::new();
    let (shown, judged) = match confirmed(worker, least)? {
        Some((least, judged)) => {
            let [from, to] = [&first, &least.input].map(|input| files::size(input));
            notes.extend((to < from).then(|| format!("shrunk from {from} bytes to {to}")));
            (least, judged)
        }
        None => {
            let judged = if shrinks { fail_again(worker, &first, verdict)? } else { judged };
            (Least { input: first, round: Some(round.clone()) }, judged)
        }
    };

    let Problem { workspace, id, .. } = worker.judge.problem;
    let name;
    if is_largest && files::size(&shown.input) > LONGEST_CASE {
        name =
            if round.script.is_empty() { format!("seed {}", round.seed) } else { "extreme".into() };
        let kept = workspace.path(paths::OUTPUTS).join(id).join(format!("{name}.in"));
        files::copy(&shown.input, &kept)?;
        notes.push(format!("the input is too long for a case, and is kept as {}", kept.display()));
        notes.push(format!("replay: {}", worker.replay(&round)));
    } else {
        let store = CaseStore::of(workspace, id);
        let answer = fs::read(worker.answer()).ok();
        name = store.add_once(STRESS, &files::read(&shown.input)?, answer.as_deref())?;
        notes.push(format!("saved as {}", store.input_file(&name).display()));
        let replay = match shown.round.filter(|round| round.script.is_empty()) {
            Some(round) => worker.replay(&round),
            None => make_command(worker.judge, "judge", &format!("CASE={name}")),
        };
        notes.push(format!("replay: {replay}"));
    }
    tally.add(worker.judge, name.as_ref(), &judged)?;
    Ok(notes)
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
