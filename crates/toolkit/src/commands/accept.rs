//! `make accept`: the solution's output becomes a case's expected file.

use super::judging::Judging;
use crate::helper::Role;
use crate::judge::cases::{CaseFiles, CaseStore};
use crate::judge::compare::returned_in;
use crate::judge::{self, Answer, Judge, Report, Tally};
use crate::problem::{Comparison, Problem};
use crate::system::files;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};

pub fn run(workspace: &Workspace, judging: Judging) -> Result<()> {
    judging.run(workspace, &[Role::Interactor], accept).map(drop)
}

/// Only a run without fault may give an answer.
fn accept(judge: &Judge, cases: &[CaseFiles]) -> Result<Report> {
    ensure!(judge.interactor().is_none(), "an interactive problem has no expected output");
    let case = cases.first().context("there is no such case")?;
    let name = case.name.to_str().context("the case's name is not UTF-8")?;
    let input = case.input.as_ref().with_context(|| format!("{name} has no input file"))?;
    let mut tally = Tally::default();
    tally.add(judge, &case.name, &judge.case(input, Answer::Unknown)?)?;
    let mut report = tally.into_report(judge, "runs")?;
    if !report.ruling.passes() {
        return Ok(report);
    }

    let Problem { workspace, id, folder, .. } = judge.problem;
    let store = CaseStore::of_crate(workspace, id, folder);
    let output = files::read(&judge.output())?;
    let answer = match (judge.problem.comparison, str::from_utf8(&output)) {
        (Comparison::Values { .. }, Ok(text)) => returned_in(text).as_bytes(),
        _ => &output,
    };
    if let Some(kept) = store.set_answer(name, answer)? {
        report.say(format!("the old answer is now {}", kept.display()));
    }
    let answer = store.answer_file(name);
    report.say(format!("saved {}:\n{}", answer.display(), judge::start_of(&answer)?));
    Ok(report)
}
