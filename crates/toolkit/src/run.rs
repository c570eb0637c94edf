//! `make run`: the solution on what the user types, with its judge's stack and no other limit.

use crate::helper::Helpers;
use crate::judge::{self, WorkingDir, trace};
use crate::problem::Problem;
use crate::system::terminal::{Terminal, Typed};
use crate::system::{files, interrupt, text};
use crate::{build, records, submission};
use anyhow::{Context, Result, bail};
use rustix::fs::FileType;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitCode, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

/// The exit status of a Rust program that panics.
const PANIC: i32 = 101;

/// `case` is an input file to take in place of stdin.
pub fn run(problem: &Problem, case: Option<&Path>) -> Result<ExitCode> {
    interrupt::catch()?;
    let folder = files::scratch()?;
    let scratch = folder.path();
    // Before the build, so that nothing pasted during it is cut.
    let mut terminal = if case.is_none() { Terminal::take()? } else { None };
    submission::remove_if_outdated(&problem.folder)?;
    let solution = build::solution(problem, &Helpers::default(), scratch)?;
    if let Some(shortfall) = judge::grant_stack(problem)? {
        eprintln!("note: {shortfall}");
    }
    if terminal.is_some() {
        eprintln!("{} is running; Ctrl-D ends the input", problem.id);
    }

    let record = scratch.join("input");
    let whole_input = match case {
        Some(file) => Some(text::clean_file(file, record.clone())?),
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
    let working_dir = WorkingDir::new(&problem.settings, scratch.join("working_dir"));
    if !problem.settings.named_files().is_empty() {
        working_dir.prepare(&mut command, whole_input.as_deref())?;
    }
    let mut child = command.spawn().context("cannot run the solution")?;
    let status = attend(&mut child, terminal, &record).inspect_err(|_| _ = child.kill())?;

    let output = scratch.join("output");
    match working_dir.collect(&output)? {
        Some(name) if status.success() => bail!("it wrote no file {name:?}"),
        None if output.exists() => records::print(files::read(&output)?)?,
        _ => {}
    }
    if status.code() == Some(PANIC) {
        let input = whole_input.unwrap_or(record);
        if let Some(call) = trace::call_behind_panic(problem, &input)? {
            eprintln!("{call}");
        }
    }
    match status.code() {
        Some(code) => Ok(ExitCode::from(code as u8)),
        None => bail!("the solution ended with {status}"),
    }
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

/// The solution's stdin. What goes in is recorded, so that a panic can be traced afterwards.
struct Feed {
    pipe: ChildStdin,
    record: File,
}

impl Feed {
    fn pass(&mut self, text: &[u8]) -> io::Result<()> {
        self.record.write_all(text)?;
        self.pipe.write_all(text)
    }

    fn pass_all_of_stdin(mut self) -> io::Result<()> {
        let mut block = [0; 1 << 16];
        while let length @ 1.. = io::stdin().read(&mut block)? {
            self.pass(&block[..length])?;
        }
        Ok(())
    }
}

/// Passes on the input as it comes, until the solution ends.
fn attend(child: &mut Child, mut terminal: Option<Terminal>, record: &Path) -> Result<ExitStatus> {
    let mut feed = match child.stdin.take() {
        Some(pipe) => Some(Feed { pipe, record: files::create(record)? }),
        None => None,
    };
    if let Some(feed) = feed.take_if(|_| terminal.is_none()) {
        thread::spawn(|| feed.pass_all_of_stdin());
    }
    loop {
        interrupt::check()?;
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        let (Some(terminal), Some(open)) = (&mut terminal, &mut feed) else {
            thread::sleep(Duration::from_millis(2));
            continue;
        };
        match terminal.next()? {
            // A solution may stop reading whenever it likes.
            Some(Typed::Text(text)) => _ = open.pass(&text),
            Some(Typed::End) => feed = None,
            None => {}
        }
    }
}
