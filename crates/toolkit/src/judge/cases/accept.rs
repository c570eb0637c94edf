//! `make accept`: the solution's output becomes a case's expected file.

use super::{CaseStore, answer_file, check_name};
use crate::judge::{self, Judge, Tally};
use crate::records::{CaseFiles, Report};
use crate::system::files;
use anyhow::{Context, Result, ensure};

/// Only a run without fault may give an answer.
pub fn accept(judge: &Judge, pair: &CaseFiles) -> Result<Report> {
    ensure!(judge.interactor().is_none(), "an interactive problem has no expected output");
    let name = pair.name.to_str().context("the case's name is not UTF-8")?;
    check_name(name)?;
    let input = pair.input.as_ref().with_context(|| format!("{name} has no input file"))?;
    let mut tally = Tally::default();
    tally.add(judge, &pair.name, &judge.limits_only(input)?)?;
    let mut report = tally.into_report(judge, "runs");
    if !report.ruling.passes() {
        return Ok(report);
    }

    let id = &judge.problem.id;
    let output = files::read(&judge.output())?;
    for kept in CaseStore::open(id)?.put(name, None, Some(&output))? {
        report.say(format!("the old answer is now {}", kept.display()));
    }
    let answer = answer_file(id, name);
    report.say(format!("saved {}:\n{}", answer.display(), judge::start_of(&answer)?));
    Ok(report)
}
