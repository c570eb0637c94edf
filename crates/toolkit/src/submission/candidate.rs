//! A bundle and its binary, out of the user's sight until they are judged.

use super::SubmissionFile;
use crate::build::{self, Receipt};
use crate::bundle::{self, BINARY, Bundle};
use crate::judge::Report;
use crate::problem::Problem;
use crate::process::output_of;
use crate::system::{files, message};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const TEXT: &str = "bundle.rs";
const RECEIPT: &str = "receipt.json";

pub struct Candidate<'a> {
    problem: &'a Problem,
    folder: PathBuf,
    pub binary: PathBuf,
    summary: String,
    notes: String,
}

impl<'a> Candidate<'a> {
    /// The bundler runs in a process of its own. It grows large, and the peak memory of a solution
    /// starts at the size of the process that starts it.
    pub fn new(problem: &'a Problem, rustc: Option<&Path>, folder: PathBuf) -> Result<Self> {
        // Unlike `current_exe`, its name still holds after another terminal has rebuilt it.
        let mut bundler = Command::new(env::args_os().next().context("the toolkit has no name")?);
        bundler.arg("candidate").arg(&problem.folder).arg(&folder);
        if let Some(judge) = &problem.judge_override {
            bundler.args(["--judge", judge]);
        }
        if let Some(rustc) = rustc {
            bundler.arg("--rustc").arg(rustc);
        }
        let done = output_of(&mut bundler)?;
        let notes = String::from_utf8_lossy(&done.stderr).into_owned();
        ensure!(done.status.success(), notes);
        let summary = String::from_utf8(done.stdout)?;
        Ok(Self { problem, binary: folder.join(BINARY), folder, summary, notes })
    }

    /// The work of that other process.
    pub fn write(problem: &Problem, rustc: Option<&Path>, folder: &Path) -> Result<()> {
        let (bundle, receipt) = bundle_with_receipt(problem, rustc, folder)?;
        message::status(bundle.summary);
        files::write(&folder.join(TEXT), bundle.text)?;
        receipt.save(&folder.join(RECEIPT))
    }

    /// Makes it the problem's submission, and adds that to the report.
    pub fn publish(&self, mut report: Report) -> Result<Report> {
        let Problem { workspace, folder, .. } = self.problem;
        let file = SubmissionFile::of(workspace, folder);
        let receipt =
            Receipt::load_if_current(workspace, &self.folder.join(RECEIPT), &file.recipe());
        let receipt =
            receipt.context("a source was saved meanwhile, so no submission was written")?;
        file.write(&files::read(&self.folder.join(TEXT))?, receipt)?;
        if !self.notes.is_empty() {
            report.say(&self.notes);
        }
        report.say(format!("{}: {}", file.path.display(), self.summary));
        Ok(report)
    }
}

/// Its binary is left in `folder`.
pub fn bundle_with_receipt(
    problem: &Problem,
    rustc: Option<&Path>,
    folder: &Path,
) -> Result<(Bundle, Receipt)> {
    let recipe = SubmissionFile::of(&problem.workspace, &problem.folder).recipe();
    build::with_receipt(&problem.workspace, &recipe, || {
        let bundle = bundle::bundle(problem, rustc, folder)?;
        let files = bundle.files.clone();
        Ok((bundle, files))
    })
}
