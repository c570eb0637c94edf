//! `make run`: the solution on what the user types, with its judge's stack and no other limit.
//! The case of an interactive problem goes to the interactor, and the limits then hold.

use super::judging::Judging;
use crate::build;
use crate::helper::{self, Helpers, Role};
use crate::judge::cases::{CaseFiles, Origin};
use crate::judge::{self, Judge, WorkingDir, trace};
use crate::problem::Problem;
use crate::process::attend;
use crate::submission::SubmissionFile;
use crate::system::terminal::Terminal;
use crate::system::{files, interrupt, message, text};
use crate::workspace::Workspace;
use anyhow::{Context, Result, bail};
use rustix::fs::FileType;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

/// The exit status of a Rust program that panics.
const PANIC: i32 = 101;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    judging: Judging,
    /// A file to take in place of stdin
    #[arg(long)]
    input: Option<PathBuf>,
    /// The answer that goes with it, for an interactor
    #[arg(long)]
    answer: Option<PathBuf>,
}

pub fn run(
    workspace: &Workspace,
    Arguments { judging, input: case, answer }: Arguments,
) -> Result<ExitCode> {
    let problem = &judging.open_problem(workspace)?;
    interrupt::catch()?;
    let folder = workspace.scratch()?;
    let scratch = folder.path();
    // Before the build, so that nothing pasted during it is cut.
    let mut terminal = if case.is_none() { Terminal::take()? } else { None };
    SubmissionFile::of(workspace, &problem.folder).remove_if_outdated()?;
    if case.is_some() && helper::is_interactive(problem)? {
        let helpers = judging.find_helpers(problem, Role::FOR_JUDGING, scratch)?;
        if helpers.get(Role::Interactor).is_some() {
            let case =
                CaseFiles { name: "run".into(), input: case, answer, origin: judging.origin() };
            return show_talk(problem, &helpers, &case, scratch);
        }
        message::note("there is no interactor, so the case is taken for all that the judge says");
    }
    let solution = build::solution(problem, &Helpers::default(), scratch)?;
    if let Some(shortfall) = judge::grant_stack(problem)? {
        message::note(shortfall);
    }
    if terminal.is_some() {
        message::aside(format!("{} is running; Ctrl-D ends the input", problem.id));
    }

    let record = scratch.join("input");
    let whole_input = match case {
        Some(file) if judging.origin() == Origin::Downloaded => Some(file),
        Some(file) => Some(text::clean_file(&file, record.clone())?),
        None if problem.settings.input_file.is_some() || is_stdin_a_file() => {
            Some(take_all(terminal.take(), &record)?)
        }
        None => None,
    };
    let mut command = Command::new(&solution.binary);
    match &whole_input {
        Some(file) => command.stdin(files::open(file)?),
        None => command.stdin(Stdio::piped()),
    };
    let working_dir = WorkingDir::new(&problem.settings, scratch.join("work"));
    if !problem.settings.named_files().is_empty() {
        working_dir.prepare(&mut command, whole_input.as_deref())?;
    }
    let mut child = command.spawn().context("cannot run the solution")?;
    let status = attend(&mut child, terminal, &record).inspect_err(|_| _ = child.kill())?;

    let output = scratch.join("output");
    match working_dir.collect(&output)? {
        Some(name) if status.success() => bail!("it wrote no file {name:?}"),
        None if output.exists() => message::output(files::read(&output)?)?,
        _ => {}
    }
    if status.code() == Some(PANIC) {
        let input = whole_input.unwrap_or(record);
        if let Some(call) = trace::call_behind_panic(problem, &input)? {
            message::aside(call);
        }
    }
    match status.code() {
        Some(code) => Ok(ExitCode::from(code as u8)),
        None => bail!("the solution ended with {status}"),
    }
}

fn show_talk(
    problem: &Problem,
    helpers: &Helpers,
    case: &CaseFiles,
    scratch: &Path,
) -> Result<ExitCode> {
    let solution = build::solution(problem, helpers, scratch)?;
    let judge = Judge::new(problem, helpers, &solution.binary, scratch.join("judge"))?;
    let judged = judge.stored_case(case)?;
    if judged.run.is_some() {
        message::aside("the solution says >, and the interactor <");
        message::output(files::read(&judge.output())?)?;
    }
    let ruling = judged.ruling;
    let score = ruling.score.map(|score| format!(", score {}", judge::show_score(score.value())));
    let gap = if ruling.passes() { "" } else { ": " };
    message::aside(format!(
        "{}{}{gap}{}",
        ruling.verdict,
        score.unwrap_or_default(),
        ruling.reason.trim_end()
    ));
    Ok(if ruling.passes() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// It must then reach the solution as a file, for a reader that maps it or asks for its size.
fn is_stdin_a_file() -> bool {
    rustix::fs::fstat(io::stdin())
        .is_ok_and(|stdin| FileType::from_raw_mode(stdin.st_mode).is_file())
}

fn take_all(terminal: Option<Terminal>, file: &Path) -> Result<PathBuf> {
    let typed = match terminal {
        Some(mut terminal) => terminal.read_to_end()?,
        None => files::read_stdin()?,
    };
    files::write(file, typed)?;
    Ok(file.into())
}
