//! `frontier bundle`, which may be typed anywhere. It compiles the file, and judges nothing.

use super::arguments::{ProblemArguments, RustcArgument};
use crate::submission::{SubmissionFile, bundle_with_receipt};
use crate::system::{interrupt, message};
use crate::workspace::Workspace;
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: ProblemArguments,
    #[command(flatten)]
    rustc: RustcArgument,
}

pub fn run(Arguments { problem, rustc }: Arguments) -> Result<()> {
    let lack = || format!("there is no folder {}", problem.folder.display());
    let folder = problem.folder.canonicalize().with_context(lack)?;
    let workspace = Workspace::around(&folder);
    let file = SubmissionFile::of(&workspace, &folder);
    file.remove()?;
    let problem = problem.choices.open(&workspace, &folder)?;
    interrupt::catch()?;
    let scratch = workspace.scratch()?;
    let (bundle, receipt) =
        bundle_with_receipt(&problem, rustc.path()?.as_deref(), scratch.path())?;
    file.write(bundle.text.as_bytes(), receipt)?;
    message::status(bundle.summary);
    message::status(format!(
        "{} was only compiled; `make bundle` judges it too",
        file.path.display()
    ));
    Ok(())
}
