//! `make add`: a pasted input and its answer become a new case.

use super::{Shelf, answer_file, check_name, input_file, is_taken};
use crate::process::interrupt;
use crate::terminal::Terminal;
use crate::{files, text};
use anyhow::{Context, Result, ensure};

/// The line that parts the input from the answer in a pipe.
const DIVIDER: &[u8] = b"--- answer\n";

struct Paste {
    input: Vec<u8>,
    answer: Vec<u8>,
}

pub fn add(id: &str, wanted: Option<&str>) -> Result<()> {
    if let Some(name) = wanted {
        check_name(name)?;
        ensure!(!is_taken(id, name), "{id} has a case `{name}` already");
    }
    let Paste { input, answer } = match Terminal::take()? {
        Some(terminal) => typed(terminal, id)?,
        None => piped()?,
    };
    ensure!(!input.is_empty(), "the input is empty, so nothing was saved");
    let answer = (!answer.is_empty()).then_some(&answer[..]);

    // The name is settled only now, since another terminal may have taken it during the paste.
    let shelf = Shelf::open(id)?;
    let name = match wanted {
        Some(name) if !is_taken(id, name) => name.into(),
        Some(name) => shelf.free_name(name),
        None => shelf.free_name("own"),
    };
    shelf.put(&name, Some(&input), answer).context("nothing was saved")?;
    println!("saved {}", input_file(id, &name).display());
    match answer {
        Some(_) => println!("saved {}", answer_file(id, &name).display()),
        None => {
            let case = shlex::try_quote(&name)?;
            println!("it has no answer yet. To take the solution's: make accept CASE={case}");
        }
    }
    Ok(())
}

fn typed(mut terminal: Terminal, id: &str) -> Result<Paste> {
    // So that Ctrl-C gives the terminal its modes back.
    interrupt::catch()?;
    println!("paste the input for {id}, then Ctrl-D on a line of its own");
    let input = terminal.read_to_end()?;
    println!("now the answer, and Ctrl-D");
    Ok(Paste { input, answer: terminal.read_to_end()? })
}

fn piped() -> Result<Paste> {
    let whole = text::clean(&files::read_stdin()?)?;
    let mut lines = whole.split_inclusive(|&byte| byte == b'\n');
    let input = lines.by_ref().take_while(|&line| line != DIVIDER).flatten().copied().collect();
    Ok(Paste { input, answer: lines.flatten().copied().collect() })
}
