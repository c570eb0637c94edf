//! `make judge`: the solution on its cases.

use super::judging::Judging;
use super::records;
use crate::helper::Role;
use crate::judge::Verdict;
use crate::submission::early_warning;
use crate::workspace::Workspace;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    judging: Judging,
    /// What to say if there is no case
    #[arg(long)]
    if_none: String,
}

pub fn run(workspace: &Workspace, Arguments { judging, if_none }: Arguments) -> Result<()> {
    let verdict = judging.run(workspace, Role::FOR_JUDGING, |judge, cases| {
        if cases.is_empty() {
            return Ok(Verdict::Fail.because(if_none).into());
        }
        judge.all(cases)?.into_report(judge, "cases")
    })?;
    // After the verdict, which must not wait for it.
    if verdict != Verdict::Ce
        && let Ok(problem) = judging.problem.open(workspace)
    {
        early_warning(&problem, records::send_text)?;
    }
    Ok(())
}
