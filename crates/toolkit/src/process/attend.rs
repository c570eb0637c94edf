//! Attends a program that runs with no limits, and passes on what the user types to it.

use crate::system::terminal::{Terminal, Typed};
use crate::system::{files, interrupt};
use anyhow::Result;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ExitStatus};
use std::thread;
use std::time::Duration;

/// The program's stdin. What goes in is recorded, so that a panic can be traced afterwards.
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

/// Passes on the input as it comes, until the program ends.
pub fn attend(
    child: &mut Child,
    mut terminal: Option<Terminal>,
    record: &Path,
) -> Result<ExitStatus> {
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
            // A program may stop reading whenever it likes.
            Some(Typed::Text(text)) => _ = open.pass(&text),
            Some(Typed::End) => feed = None,
            None => {}
        }
    }
}
