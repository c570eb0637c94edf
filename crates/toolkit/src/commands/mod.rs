//! The command line. The scripts call the toolkit at the workspace's root.

mod accept;
mod add;
mod arguments;
mod bundle;
mod fingerprint;
mod judge;
mod judging;
mod list;
mod prepare;
mod records;
mod run;
mod score;
mod stress;
mod submission;

use crate::problem::Change;
use crate::submission::Candidate;
use crate::system::message;
use crate::system::suggest::suggest;
use crate::workspace::Workspace;
use crate::{build, draft, paste, scaffold};
use anyhow::Result;
use arguments::{Choices, ProblemArguments, RustcArgument};
use std::path::PathBuf;
use std::process::ExitCode;

/// What the shell harness cannot do well. Only `bundle` is meant to be typed.
#[derive(clap::Parser)]
#[command(name = "frontier", version)]
pub enum Command {
    /// Makes one file of a problem and compiles it as its judge would
    Bundle(bundle::Arguments),
    /// Builds the solution, and judges it on the cases
    Judge(judge::Arguments),
    /// Runs a generator and a brute force against the solution
    Stress(stress::Arguments),
    /// Scores the solution on many inputs, beside its earlier runs
    Score(score::Arguments),
    /// Takes the solution's output as the case's answer
    Accept(judging::Judging),
    /// Bundles, judges the bundle on the cases, and writes the submission if it passes
    Submission(submission::Arguments),
    /// Leaves a bundle and its binary in a folder, for `submission` to judge
    Candidate {
        #[command(flatten)]
        problem: ProblemArguments,
        place: PathBuf,
        #[command(flatten)]
        rustc: RustcArgument,
    },
    /// Builds the solution, and runs it on stdin or on a file
    Run(run::Arguments),
    /// Builds several solutions at once, so that judging them need not
    Build {
        #[command(flatten)]
        choices: Choices,
        folders: Vec<PathBuf>,
    },
    /// Saves a pasted case
    Add { folder: PathBuf, name: Option<String> },
    /// Starts helper programs
    Template {
        #[command(flatten)]
        problem: ProblemArguments,
        roles: Vec<String>,
    },
    /// Prints the URL of the page on which to submit the problem
    Page(ProblemArguments),
    /// Sends a record about each problem
    List { folders: Vec<PathBuf> },
    /// Prints a number for each problem, which changes when it or anything that it uses is saved
    Fingerprint(fingerprint::Arguments),
    /// Changes the settings of problems
    Set {
        #[command(flatten)]
        change: Change,
        folders: Vec<PathBuf>,
    },
    /// Installs the judges' Rust, downloads their crates, and builds the usual ones
    Prepare { judge: Option<String> },
    /// Creates a problem, or those of a contest, from an id or a URL
    New {
        name: String,
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=26))]
        count: Option<u8>,
    },
    /// Creates problems from a file of Competitive Companion's JSON
    Import { file: PathBuf },
    /// Creates problems as Competitive Companion sends them
    Listen { port: u16 },
    /// Prints snippets, adds them or whatever it lacks to a file, or lists them
    Snippet {
        #[arg(long)]
        file: Option<PathBuf>,
        words: Vec<String>,
    },
    /// Writes all snippets for VS Code, and a book of some to print
    Export { words: Vec<String> },
    /// Prints "; did you mean …?" if a candidate is near
    Suggest { typed: String, candidates: Vec<String> },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let workspace = &Workspace::here()?;
        match self {
            Self::Bundle(arguments) => bundle::run(arguments)?,
            Self::Judge(arguments) => judge::run(workspace, arguments)?,
            Self::Stress(arguments) => stress::run(workspace, arguments)?,
            Self::Score(arguments) => score::run(workspace, arguments)?,
            Self::Accept(judging) => accept::run(workspace, judging)?,
            Self::Submission(arguments) => submission::run(workspace, arguments)?,
            Self::Candidate { problem, place, rustc } => {
                Candidate::write(&problem.open(workspace)?, rustc.path()?.as_deref(), &place)?
            }
            Self::Run(arguments) => return run::run(workspace, arguments),
            Self::Build { choices, folders } => {
                let problems = folders.iter().flat_map(|folder| choices.open(workspace, folder));
                build::ahead(&Vec::from_iter(problems));
            }
            Self::Add { folder, name } => add::run(workspace, &folder, name.as_deref())?,
            Self::Template { problem, roles } => {
                draft::start_helpers(&problem.open(workspace)?, &roles)?
            }
            Self::Page(problem) => message::status(problem.open(workspace)?.submission_page()?),
            Self::List { folders } => list::run(workspace, &folders)?,
            Self::Fingerprint(arguments) => fingerprint::run(workspace, arguments),
            Self::Set { change, folders } => {
                folders.iter().try_for_each(|folder| change.apply(folder))?
            }
            Self::Prepare { judge } => prepare::run(workspace, judge.as_deref())?,
            Self::New { name, count } => scaffold::new(workspace, &name, count)?,
            Self::Import { file } => scaffold::import(workspace, &file)?,
            Self::Listen { port } => scaffold::listen(workspace, port)?,
            Self::Snippet { words, file } => {
                message::output(paste::snippet(workspace, &words, file.as_deref())?)?
            }
            Self::Export { words } => paste::export(workspace, &words)?,
            Self::Suggest { typed, candidates } => {
                message::output(suggest(&typed, candidates.iter().map(String::as_str)))?
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
