//! The toolkit behind the shell harness. The scripts call it at the workspace's root.

mod bundle;
mod files;
mod helper;
mod judge;
mod judges;
mod paste;
mod problem;
mod process;
mod scaffold;
mod stress;
mod suggest;

use anyhow::{Context, Result, bail};
use clap::{Args, Parser};
use helper::Helper;
use judge::{Judge, report};
use problem::Problem;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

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
    },
    /// Checks a problem's settings, and prints the role and the file of each helper to build
    Prepare {
        #[command(flatten)]
        target: Target,
        /// With the generator and the brute force
        #[arg(long)]
        stress: bool,
    },
    /// Judges the cases listed on stdin, and prints the verdict
    Judge(Run),
    /// Runs a generator and a brute force against the solution
    Stress {
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        plan: stress::Plan,
    },
    /// Runs one input under the limits, and leaves its output in the scratch folder
    Answer {
        #[command(flatten)]
        run: Run,
        input: PathBuf,
    },
    /// Becomes the solution, with its judge's stack
    Exec { folder: PathBuf, binary: PathBuf },
    /// Prints a line about each problem
    List { folders: Vec<PathBuf> },
    /// Creates a problem from an id or a URL
    New { name: String },
    /// Creates problems from a file of Competitive Companion's JSON
    Import { file: PathBuf },
    /// Creates problems as Competitive Companion sends them
    Listen { port: u16 },
    /// Prints snippets with all that they need, or lists them
    Snippet { names: Vec<String> },
    /// Writes all snippets for VS Code, and as a page to print
    Export { folder: PathBuf },
    /// Prints "; did you mean …?" if a candidate is near
    Suggest { typed: String, candidates: Vec<String> },
}

#[derive(Args)]
struct Target {
    /// The problem's folder
    folder: PathBuf,
    /// A judge other than the one that the id names
    #[arg(long)]
    judge: Option<String>,
}

#[derive(Args)]
struct Run {
    #[command(flatten)]
    target: Target,
    binary: PathBuf,
    scratch: PathBuf,
}

impl Target {
    fn open(&self) -> Result<Problem> {
        Problem::open(&self.folder, self.judge.as_deref())
    }
}

impl Run {
    fn with_judge(&self, work: impl FnOnce(&Judge) -> Result<bool>) -> Result<bool> {
        work(&Judge::new(&self.target.open()?, &self.binary, &self.scratch)?)
    }
}

fn main() -> ExitCode {
    let result = perform(Task::parse());
    process::die_if_interrupted();
    if let Err(why) = &result {
        let message = format!("{why:#}");
        eprintln!(
            "{}{}",
            if message.starts_with("error") { "" } else { "error: " },
            message.trim_end()
        );
    }
    if result.is_ok_and(|passed| passed) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Whether everything passed.
fn perform(task: Task) -> Result<bool> {
    let library = || paste::Library::open(Path::new("crates/snippets"));
    match task {
        Task::Bundle { target, options } => bundle::bundle(&target.open()?, &options)?,
        Task::Prepare { target, stress } => prepare(&target.open()?, stress)?,
        Task::Judge(run) => {
            let mut listing = Vec::new();
            io::stdin().read_to_end(&mut listing)?;
            return run.with_judge(|judge| report::judge_all(judge, &listing));
        }
        Task::Stress { run, plan } => return run.with_judge(|judge| stress::stress(judge, &plan)),
        Task::Answer { run, input } => {
            return run.with_judge(|judge| report::answer(judge, &input));
        }
        Task::Exec { folder, binary } => {
            process::set_stack(Problem::open(&folder, None)?.limits().stack);
            bail!(Command::new(binary).exec())
        }
        Task::List { folders } => {
            print(&folders.iter().map(|folder| describe(folder)).collect::<String>())?
        }
        Task::New { name } => scaffold::new(&name)?,
        Task::Import { file } => {
            let pages = scaffold::companion::parse(&files::read_text(&file)?)
                .context(file.display().to_string())?;
            let mut importer = scaffold::companion::Importer::default();
            return Ok(pages.iter().filter(|page| !importer.import_or_report(page)).count() == 0);
        }
        Task::Listen { port } => scaffold::listen::listen(port)?,
        Task::Snippet { names } if names.is_empty() => print(&library()?.list())?,
        Task::Snippet { names } => print(&library()?.paste(&names)?)?,
        Task::Export { folder } => paste::export(&library()?, &folder)?,
        Task::Suggest { typed, candidates } => {
            print(&suggest::suggest(&typed, candidates.iter().map(String::as_str)))?
        }
    }
    Ok(true)
}

/// A reader that has seen enough, such as `head`, is no error.
fn print(text: &str) -> io::Result<()> {
    io::stdout()
        .write_all(text.as_bytes())
        .or_else(|why| if why.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(why) })
}

fn prepare(problem: &Problem, stress: bool) -> Result<()> {
    let roles = ["checker", "interactor", "generator", "brute"];
    for role in roles.into_iter().take(if stress { 4 } else { 2 }) {
        match Helper::find(problem, role)? {
            Some(helper) => {
                helper.register(problem)?;
                println!("{role} {}", helper.source.display());
            }
            None if role == "interactor" && problem.settings.interactive => {
                println!("missing {role}")
            }
            None => {}
        }
    }
    Ok(())
}

fn describe(folder: &Path) -> String {
    let id = folder.file_name().unwrap_or_default().to_string_lossy();
    let inputs = std::fs::read_dir(format!("inputs/{id}")).into_iter().flatten().flatten();
    let cases = inputs.filter(|entry| entry.path().extension() == Some("in".as_ref())).count();
    let about = match Problem::open(folder, None) {
        Ok(Problem { settings, .. }) => {
            let title = judge::visible(settings.title.as_bytes());
            format!("{:>5} ms {:>4} MB  {title}", settings.time_limit_ms, settings.memory_limit_mb)
        }
        Err(_) => "its manifest has an error".into(),
    };
    format!("{id:24} {cases:>3} cases {}\n", about.trim_end())
}
