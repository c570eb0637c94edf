//! The toolkit behind the shell harness. The scripts call it at the workspace's root.

mod build;
mod bundle;
mod dependencies;
mod helper;
mod judge;
mod leetcode;
mod paste;
mod prepare;
mod problem;
mod process;
mod records;
mod run;
mod scaffold;
mod source;
mod stamp;
mod stress;
mod submission;
mod system;
mod trial;

use anyhow::{Context, Result};
use clap::Parser;
use judge::cases;
use problem::{Change, Choices, Problem, Target};
use records::print;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use system::{interrupt, suggest, text};
use trial::Trial;

/// The harness's checksum of these sources. Reading it makes cargo rebuild when it changes.
const _: Option<&str> = option_env!("FRONTIER_SUM");

/// What the shell harness cannot do well. Only `bundle` is meant to be typed.
#[derive(Parser)]
#[command(name = "frontier", version)]
enum Task {
    /// Makes one file of a problem and compiles it as its judge would
    Bundle {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        options: bundle::Options,
        /// Leave `bundle.rs` and its binary `main` here to be judged, and write no submission
        #[arg(long)]
        stage: Option<PathBuf>,
    },
    #[command(flatten)]
    Trial(Trial),
    /// Builds the solution, and runs it on stdin
    Run {
        #[command(flatten)]
        target: Target,
        /// A file to take in place of stdin
        #[arg(long)]
        input: Option<PathBuf>,
    },
    /// Builds several solutions at once, so that judging them need not
    Build {
        #[command(flatten)]
        choices: Choices,
        folders: Vec<PathBuf>,
    },
    /// Saves a pasted case
    Add {
        id: String,
        #[arg(long)]
        name: Option<String>,
    },
    /// Starts helper programs
    Template { folder: PathBuf, roles: Vec<String> },
    /// Sends a record about each problem
    List { folders: Vec<PathBuf> },
    /// Prints a number for each problem, which changes when it or anything that it uses is saved
    Stamp {
        folders: Vec<PathBuf>,
        /// Another path that counts for all of them
        #[arg(long)]
        also: Vec<PathBuf>,
    },
    /// Changes the settings of problems
    Set {
        #[command(flatten)]
        change: Change,
        folders: Vec<PathBuf>,
    },
    /// Downloads the judges' crates, and builds the usual ones
    Prepare {
        #[arg(long)]
        judge: Option<String>,
    },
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
    /// Prints snippets with all that they need, adds them to a file, or lists them
    Snippet {
        #[arg(long)]
        file: Option<PathBuf>,
        names: Vec<String>,
    },
    /// Writes all snippets for VS Code, and as a page to print
    Export { folder: PathBuf },
    /// Prints "; did you mean …?" if a candidate is near
    Suggest { typed: String, candidates: Vec<String> },
}

fn main() -> ExitCode {
    let result = perform(Task::parse());
    interrupt::die_if_caught().and(result).unwrap_or_else(|why| {
        eprintln!("{}", records::as_error(&format!("{why:#}")));
        ExitCode::FAILURE
    })
}

fn perform(task: Task) -> Result<ExitCode> {
    interrupt::survive_file_limits()?;
    match task {
        Task::Bundle { target, options, stage } => {
            submission::bundle_alone(target.open()?, options, stage.as_deref())?
        }
        Task::Trial(trial) => trial.hold()?,
        Task::Run { target, input } => return run::run(&target.open()?, input.as_deref()),
        Task::Build { choices, folders } => {
            build::ahead(&Vec::from_iter(folders.iter().flat_map(|folder| choices.open(folder))))
        }
        Task::Add { id, name } => cases::add(&id, name.as_deref())?,
        Task::Template { folder, roles } => {
            helper::start_from_templates(&Problem::open(&folder, None)?, &roles)?
        }
        Task::List { folders } => folders.iter().try_for_each(|folder| describe(folder))?,
        Task::Stamp { folders, also } => {
            for folder in folders {
                print(format!("{}\n", stamp::stamp(&folder, &also)))?;
            }
        }
        Task::Set { change, folders } => {
            folders.iter().try_for_each(|folder| change.apply(folder))?
        }
        Task::Prepare { judge } => prepare::prepare(judge.as_deref())?,
        Task::New { name, count } => scaffold::new(&name, count)?,
        Task::Import { file } => return import(&file),
        Task::Listen { port } => scaffold::listen::listen(port)?,
        Task::Snippet { names, file } => print(paste::snippet(&names, file.as_deref())?)?,
        Task::Export { folder } => paste::export(&paste::Library::ours()?, &folder)?,
        Task::Suggest { typed, candidates } => {
            print(suggest::suggest(&typed, candidates.iter().map(String::as_str)))?
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn import(file: &Path) -> Result<ExitCode> {
    let json = text::read(file)?;
    let pages = scaffold::companion::parse(&json).with_context(|| file.display().to_string())?;
    let all_worked = scaffold::companion::Importer::default().import_all(pages)?;
    Ok(if all_worked { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn describe(folder: &Path) -> Result<()> {
    let about = match Problem::open(folder, None) {
        Ok(Problem { settings, .. }) => {
            let title = text::visible(settings.title.as_bytes());
            format!("{:>5} ms {:>4} MB  {title}", settings.time_limit_ms, settings.memory_limit_mb)
        }
        Err(_) => "its manifest has an error".into(),
    };
    Ok(records::send("about", folder.file_name().unwrap_or_default(), about.trim_end())?)
}
