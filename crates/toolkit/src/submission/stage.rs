//! A bundle and its binary, out of the user's sight until they are judged.

use super::file;
use crate::build::{self, Receipt};
use crate::bundle::{self, Options};
use crate::problem::Problem;
use crate::records::Report;
use crate::system::files;
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

const TEXT: &str = "bundle.rs";
const RECEIPT: &str = "receipt.json";
const SAVED_MEANWHILE: &str = "a source was saved meanwhile, so no submission was written";

pub struct Stage {
    folder: PathBuf,
    pub binary: PathBuf,
    pub text: Vec<u8>,
    summary: String,
    notes: String,
}

impl Stage {
    /// The bundler runs in a process of its own. It grows large, and the peak memory of a solution
    /// starts at the size of the process that starts it.
    pub fn new(problem: &Problem, options: &Options, folder: PathBuf) -> Result<Self> {
        // Unlike `current_exe`, its name still holds after another terminal has rebuilt it.
        let mut bundler = Command::new(env::args_os().next().context("the toolkit has no name")?);
        bundler.arg("bundle").arg(&problem.folder).arg("--stage").arg(&folder);
        if let Some(judge) = &problem.judge_override {
            bundler.args(["--judge", judge]);
        }
        if let Some(rustc) = &options.rustc {
            bundler.arg("--rustc").arg(rustc);
        }
        if options.whole_modules {
            bundler.arg("--whole-modules");
        }
        let done = bundler.output().context("cannot run the bundler")?;
        let notes = String::from_utf8_lossy(&done.stderr).into_owned();
        ensure!(done.status.success(), notes);
        let summary = String::from_utf8(done.stdout)?;
        let text = files::read(&folder.join(TEXT))?;
        Ok(Self { binary: folder.join("main"), folder, text, summary, notes })
    }

    /// Makes it the problem's submission, and adds that to the report.
    pub fn publish(&self, problem: &Problem, mut report: Report) -> Result<Report> {
        let recipe = file::recipe(&problem.folder);
        let receipt = Receipt::load_if_current(&self.folder.join(RECEIPT), &recipe);
        let place = file::write(&problem.folder, &self.text, receipt.context(SAVED_MEANWHILE)?)?;
        if !self.notes.is_empty() {
            report.say(&self.notes);
        }
        report.say(format!("{}: {}", place.display(), self.summary));
        Ok(report)
    }
}

/// `frontier bundle`, which may be typed anywhere. It only compiles.
pub fn bundle_alone(
    mut problem: Problem,
    mut options: Options,
    stage: Option<&Path>,
) -> Result<()> {
    let stage = stage.map(path::absolute).transpose()?;
    if let Some(rustc) = options.rustc.as_mut().filter(|rustc| rustc.components().count() > 1) {
        *rustc = path::absolute(&rustc)?;
    }
    problem.folder = problem.folder.canonicalize()?;
    let root = bundle::root_of(&problem)?;
    env::set_current_dir(&root)?;
    if stage.is_none() {
        file::remove(&problem.folder)?;
    }

    let usual = root.join(format!("target/bundle/{}.proof", problem.id));
    let (bundle, receipt) = build::with_receipt(&file::recipe(&problem.folder), || {
        let bundle = bundle::bundle(&problem, &options, stage.as_ref().unwrap_or(&usual))?;
        let files = bundle.files.clone();
        Ok((bundle, files))
    })?;
    println!("{}", bundle.summary);
    if let Some(stage) = stage {
        files::write(&stage.join(TEXT), bundle.text)?;
        return receipt.save(&stage.join(RECEIPT));
    }
    let place = root.join(file::write(&problem.folder, bundle.text.as_bytes(), receipt)?);
    println!("{} was only compiled; `make bundle` judges it too", place.display());
    Ok(())
}
