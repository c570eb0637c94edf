//! What becomes of a round that failed: it is shrunk, saved as a case, and shown.

use super::generator::{LARGEST, Round, make_command};
use super::least;
use super::worker::Worker;
use crate::judge::cases::{CaseStore, STRESS};
use crate::judge::{Judged, Tally, Verdict};
use crate::problem::Problem;
use crate::system::files;
use crate::workspace::paths;
use anyhow::{Result, anyhow};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How long to wait for a failure that comes and goes.
const REPEAT_TIME: Duration = Duration::from_secs(1);

/// A longer input does not become a case.
const LONGEST_CASE: u64 = 64 << 10;

pub struct Failure {
    pub round: Round,
    pub input: PathBuf,
    pub judged: Result<Judged>,
}

impl Failure {
    /// Adds it to the tally, and returns the lines to say below the report.
    pub fn show(self, worker: &mut Worker, tally: &mut Tally) -> Result<Vec<String>> {
        let (round, judged) = (self.round, self.judged?);
        let verdict = judged.ruling.verdict;
        if verdict == Verdict::Fail {
            return Err(worker.with_replay(anyhow!(judged.ruling.reason), &round));
        }
        let first = worker.judge.scratch.join("first");
        files::copy(&self.input, &first)?;
        // Time and memory are what the largest inputs are for, so those failures stay large.
        let is_about_size = round.size == LARGEST && matches!(verdict, Verdict::Tle | Verdict::Mle);
        let (input, judged) = match is_about_size {
            true => (first.clone(), judged),
            false => shrunk(worker, &round, &first, &judged)?,
        };

        let (before, size) = (files::size(&first), files::size(&input));
        let mut notes = Vec::from_iter(
            (size < before).then(|| format!("shrunk from {before} bytes to {size}")),
        );
        let kept =
            if size > LONGEST_CASE { set_aside(worker, &input)? } else { save(worker, &input)? };
        tally.add(worker.judge, kept.name.as_ref(), &judged)?;
        notes.push(kept.note);
        notes.push(format!("replay: {}", make_command(worker.judge, "judge", &kept.variables)));
        Ok(notes)
    }
}

/// Where a failing input has been put.
struct Kept {
    name: String,
    note: String,
    /// Those that choose it for `make judge`.
    variables: String,
}

fn save(worker: &Worker, input: &Path) -> Result<Kept> {
    let Problem { workspace, id, folder, .. } = worker.judge.problem;
    let store = CaseStore::of_crate(workspace, id, folder);
    let answer = fs::read(worker.answer()).ok();
    let name = store.add_once(STRESS, &files::read(input)?, answer.as_deref())?;
    let note = format!("saved as {}", store.input_file(&name).display());
    Ok(Kept { variables: format!("CASE={name}"), name, note })
}

fn set_aside(worker: &Worker, input: &Path) -> Result<Kept> {
    let Problem { workspace, id, .. } = worker.judge.problem;
    let (folder, name) = (workspace.path(paths::LONG_FAILURES).join(id), format!("{STRESS}-long"));
    let file = folder.join(&name).with_extension("in");
    files::empty_folder(&folder)?;
    files::copy(input, &file)?;
    if worker.answer().exists() {
        files::copy(&worker.answer(), &file.with_extension("ans"))?;
    }
    let note = format!("the input is too long for a case, and is kept as {}", file.display());
    Ok(Kept { variables: format!("CASES={} CASE={name}", folder.display()), name, note })
}

/// The least input is found in a hurry, so it is judged once more by the real rules.
fn shrunk(
    worker: &mut Worker,
    round: &Round,
    first: &Path,
    judged: &Judged,
) -> Result<(PathBuf, Judged)> {
    if let Some(least) = least::find(worker, round, first, judged)? {
        let again = worker.judge_input(&least)?;
        if !again.ruling.passes() {
            return Ok((least, again));
        }
    }
    Ok((first.into(), fail_again(worker, first, judged.ruling.verdict)?))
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
