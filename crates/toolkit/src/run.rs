//! `make run`: the solution on what the user types, with its judge's stack and no other limit.

use crate::helper::Helpers;
use crate::judge::{self, Room};
use crate::problem::Problem;
use crate::process::interrupt;
use crate::terminal::{Terminal, Typed};
use crate::{build, files, records, submission};
use anyhow::{Context, Result, bail};
use std::io::Write;
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

pub fn run(problem: &Problem) -> Result<ExitCode> {
    interrupt::catch()?;
    let folder = files::scratch()?;
    let scratch = folder.path();
    // Before the build, so that nothing pasted during it is cut.
    let mut terminal = Terminal::take()?;
    submission::remove_if_outdated(&problem.folder)?;
    let solution = build::solution(problem, build::Manner::Local, &Helpers::default(), scratch)?;
    if let Some(shortfall) = judge::grant_stack(problem)? {
        eprintln!("note: {shortfall}");
    }
    if terminal.is_some() {
        eprintln!("{} is running; Ctrl-D ends the input", problem.id);
    }
    let mut command = Command::new(&solution.binary);

    let room = Room::new(&problem.settings, scratch.join("room"));
    if problem.settings.input_file.is_some() {
        let input = scratch.join("input");
        let typed = match terminal.take() {
            Some(mut terminal) => terminal.read_to_end()?,
            None => files::read_stdin()?,
        };
        files::write(&input, typed)?;
        room.prepare(&mut command, Some(&input))?;
    } else if problem.settings.output_file.is_some() {
        room.prepare(&mut command, None)?;
    }
    if terminal.is_some() {
        command.stdin(Stdio::piped());
    }
    let mut child = command.spawn().context("cannot run the solution")?;
    let status = attend(&mut child, terminal).inspect_err(|_| _ = child.kill())?;

    let output = scratch.join("output");
    match room.collect(&output)? {
        Some(name) if status.success() => bail!("it wrote no file {name:?}"),
        None if output.exists() => records::print(files::read(&output)?)?,
        _ => {}
    }
    match status.code() {
        Some(code) => Ok(ExitCode::from(code as u8)),
        None => bail!("the solution ended with {status}"),
    }
}

/// Passes on each line as it is finished, until the solution ends.
fn attend(child: &mut Child, mut terminal: Option<Terminal>) -> Result<ExitStatus> {
    loop {
        interrupt::check()?;
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        let (Some(terminal), Some(pipe)) = (&mut terminal, &mut child.stdin) else {
            thread::sleep(Duration::from_millis(2));
            continue;
        };
        match terminal.next()? {
            // A solution may stop reading whenever it likes.
            Some(Typed::Text(text)) => _ = pipe.write_all(&text),
            Some(Typed::End) => child.stdin = None,
            None => {}
        }
    }
}
