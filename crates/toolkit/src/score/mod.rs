//! The loop of a heuristic contest: scores a solution on many inputs, beside its earlier runs.

mod history;
mod standings;

use crate::helper::Role;
use crate::judge::cases::{CaseFiles, Origin};
use crate::judge::{Answer, Judge, Judged, Report, Score, Tally, Verdict, show_score};
use crate::problem::{Objective, Problem, Protocol};
use crate::stress::{Generator, Round};
use crate::system::text::visible;
use crate::system::{digest, files, interrupt};
use crate::workspace::paths;
use anyhow::{Context, Result, ensure};
use history::History;
use indicatif::{ProgressBar, ProgressStyle};
use standings::{Row, Standings};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub enum Input<'a> {
    Generated(Round),
    Stored(&'a CaseFiles),
}

impl Input<'_> {
    fn name(&self) -> OsString {
        match self {
            Self::Generated(round) => format!("seed-{}", round.seed).into(),
            Self::Stored(case) => case.name.clone(),
        }
    }
}

/// AtCoder's own tools count their seeds from 0, and so then do we.
pub fn first_seed(judge: &Judge) -> u64 {
    let generator = judge.helpers.get(Role::Generator);
    let is_official = generator.is_some_and(|it| it.protocol == Protocol::AtCoder);
    if is_official { 0 } else { 1 }
}

pub fn score(judge: &Judge, inputs: &[Input]) -> Result<Report> {
    let Problem { workspace, id, .. } = judge.problem;
    ensure!(
        !judge.compares(),
        "{id} has no checker to give a score. For one: make template P={id} T=checker"
    );
    let history = History::read(judge.problem)?;
    let run = Run {
        inputs,
        next: AtomicUsize::new(0),
        kept: workspace.path(paths::SCORED).join(id),
        tally: Mutex::default(),
        bar: progress_bar(inputs.len())?,
    };
    let results = run.on_every_core(judge);
    run.bar.finish_and_clear();
    let results = results?;

    let objective = judge.problem.objective();
    let row = |it: &Scored| Row {
        name: it.name.clone(),
        score: it.score,
        past: history.past_of(&it.digest),
    };
    let standings = Standings { objective, rows: results.iter().map(row).collect() };
    history.add(results.iter().map(|it| (it.digest.clone(), it.score)).collect())?;
    // A `.txt` would be taken for an input, if this folder is scored in its turn.
    files::write_whole(&run.kept.join("scores.log"), standings.every_case())?;

    let mut report = run.tally.into_inner().unwrap().into_report(judge, "cases")?;
    let total: f64 = results.iter().filter_map(|it| it.score).sum();
    let way = if objective == Objective::Max { "more" } else { "less" };
    report.ruling.reason += &format!("; score {}, and {way} is better", show_score(total));
    if results.iter().any(|it| it.score.is_some()) {
        report.say(standings.totals());
    }
    if let Some(changes) = standings.changes() {
        report.say(changes);
    }
    let folder = run.kept.display();
    if let Some(failed) = results.iter().find(|it| it.score.is_none()) {
        let case = shlex::try_quote(&failed.name)?;
        let inputs = run.kept.join(paths::INPUTS).display().to_string();
        report.say(format!("to debug one: make run P={id} CASES={inputs} CASE={case}"));
    }
    report.say(format!("each case's input, output and score are in {folder}"));
    Ok(report)
}

/// It shows only on a terminal.
fn progress_bar(length: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} cases, {eta} left")?;
    let bar = ProgressBar::new(length as u64).with_style(style.progress_chars("=> "));
    bar.tick();
    Ok(bar)
}

struct Scored {
    /// Its place among the inputs.
    place: usize,
    name: String,
    digest: String,
    score: Option<f64>,
}

/// What the workers share.
struct Run<'a> {
    inputs: &'a [Input<'a>],
    next: AtomicUsize,
    /// The folder for each case's files.
    kept: PathBuf,
    tally: Mutex<Tally>,
    bar: ProgressBar,
}

impl Run<'_> {
    fn on_every_core(&self, judge: &Judge) -> Result<Vec<Scored>> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let judges = (1..=cores).map(|number| judge.beside(number)).collect::<Result<Vec<_>>>()?;
        let shares = thread::scope(|scope| {
            let threads: Vec<_> =
                judges.iter().map(|judge| scope.spawn(|| self.work(judge))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Result<Vec<_>>>()
        });
        interrupt::check()?;
        let mut results: Vec<Scored> = shares?.into_iter().flatten().collect();
        results.sort_by_key(|result| result.place);
        Ok(results)
    }

    /// An error stops the other workers too.
    fn work(&self, judge: &Judge) -> Result<Vec<Scored>> {
        let places = std::iter::repeat_with(|| self.next.fetch_add(1, Ordering::SeqCst));
        let results = places
            .take_while(|&place| place < self.inputs.len())
            .map(|place| self.one(judge, place));
        results
            .collect::<Result<_>>()
            .inspect_err(|_| self.next.store(self.inputs.len(), Ordering::SeqCst))
    }

    fn one(&self, judge: &Judge, place: usize) -> Result<Scored> {
        let name = self.inputs[place].name();
        let shown = visible(name.as_encoded_bytes());
        let (input, judged) =
            judge_input(judge, &self.inputs[place]).with_context(|| shown.clone())?;
        let ruling = &judged.ruling;
        // The helper is at fault, so the history must not count it against the solution.
        ensure!(ruling.verdict != Verdict::Fail, "{shown}: {}", ruling.reason);
        ensure!(
            ruling.score.is_some() || !ruling.passes(),
            "the checker accepts {shown}, but gives no score. It may print a line `Score = N`"
        );
        self.keep(judge, &input, Path::new(&name))?;
        let digest = format!("{:016x}", digest::of_bytes(&files::read(&input)?));
        self.tally.lock().unwrap().add(judge, &name, &judged)?;
        self.bar.inc(1);
        Ok(Scored { place, name: shown, digest, score: ruling.score.map(Score::value) })
    }

    /// What a visualiser needs, and the picture if the checker has drawn one.
    fn keep(&self, judge: &Judge, input: &Path, name: &Path) -> Result<()> {
        let is_official = judge.interactor().is_some_and(|it| it.protocol == Protocol::AtCoder);
        let output = if is_official { judge.log() } else { judge.output() };
        let picture = judge.feedback().join("vis.html");
        let places = [
            (input, paths::INPUTS, ".in"),
            (&output, "outputs", ".out"),
            (&picture, "outputs", ".html"),
        ];
        for (file, folder, ending) in places {
            let mut kept = self.kept.join(folder).join(name).into_os_string();
            kept.push(ending);
            // By way of a draft, since the input may be the kept one itself.
            let draft = judge.scratch.join("kept");
            if file.exists() {
                files::copy(file, &draft)?;
                files::rename(&draft, kept.as_ref())?;
            } else {
                files::remove(kept.as_ref())?;
            }
        }
        Ok(())
    }
}

/// Also returns the file that the solution was given.
fn judge_input(judge: &Judge, input: &Input) -> Result<(PathBuf, Judged)> {
    let (file, answer, origin) = match input {
        Input::Generated(round) => {
            let generator = Generator::of(judge)?;
            generator.generate(round)?;
            (generator.input, None, Origin::Own)
        }
        Input::Stored(case) => (
            case.input.clone().context("it has no input file")?,
            case.answer.as_deref(),
            case.origin,
        ),
    };
    let file = judge.as_given(&file, origin)?;
    let judged = judge.on_these_bytes(&file, answer.map_or(Answer::Needless, Answer::File))?;
    Ok((file, judged))
}

#[cfg(test)]
mod tests;
