//! `make add`: a pasted input and its answer become a new case, or a LeetCode page's examples do.

use crate::judge::cases::CaseStore;
use crate::leetcode::{Example, bare_input, examples_in};
use crate::problem::{Profile, id};
use crate::system::terminal::Terminal;
use crate::system::{files, interrupt, message, text};
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::collections::VecDeque;
use std::path::Path;

/// The line that parts the input from the answer in a pipe.
const DIVIDER: &[u8] = b"--- answer\n";

pub fn run(workspace: &Workspace, folder: &Path, wanted: Option<&str>) -> Result<()> {
    let id = &id::of(folder)?;
    let store = CaseStore::of_crate(workspace, id, folder);
    if let Some(name) = wanted {
        store.check_new_name(name)?;
    }
    let mut source = Source::open()?;
    let takes_pages = Profile::of(id).adds_driver;
    let what = if takes_pages { "the page's examples, or one input," } else { "the input" };
    let input = source.read(&format!("paste {what} for {id}, then Ctrl-D on a line of its own"))?;
    ensure!(!input.is_empty(), "the input is empty, so nothing was saved");

    let page = takes_pages.then(|| String::from_utf8_lossy(&input).into_owned());
    let examples = page.as_deref().map(examples_in).unwrap_or_default();
    if examples.is_empty() {
        let input = page.map_or(input, |page| bare_input(&page).into());
        return save(&store, wanted, &input, &source.read("now the answer, and Ctrl-D")?);
    }
    if let ([only], Some(_)) = (&examples[..], wanted) {
        return save(&store, wanted, only.input.as_bytes(), only.answer.as_bytes());
    }
    for Example { input, answer } in examples {
        let name = store.add_once(
            wanted.unwrap_or("sample"),
            input.as_bytes(),
            Some(answer.as_bytes()),
        )?;
        message::status(format!("saved {} and its answer", store.input_file(&name).display()));
    }
    Ok(())
}

fn save(store: &CaseStore, wanted: Option<&str>, input: &[u8], answer: &[u8]) -> Result<()> {
    let answer = (!answer.is_empty()).then_some(answer);
    let name = store.add(wanted, input, answer).context("nothing was saved")?;
    message::status(format!("saved {}", store.input_file(&name).display()));
    match answer {
        Some(_) => message::status(format!("saved {}", store.answer_file(&name).display())),
        None => {
            let case = shlex::try_quote(&name)?;
            message::status(format!(
                "it has no answer yet. To take the solution's: make accept CASE={case}"
            ));
        }
    }
    Ok(())
}

/// Gives the input, and then the answer.
enum Source {
    Typed(Terminal),
    Piped(VecDeque<Vec<u8>>),
}

impl Source {
    fn open() -> Result<Self> {
        if let Some(terminal) = Terminal::take()? {
            // So that Ctrl-C gives the terminal its modes back.
            interrupt::catch()?;
            return Ok(Self::Typed(terminal));
        }
        let whole = text::clean(&files::read_stdin()?)?;
        let mut lines = whole.split_inclusive(|&byte| byte == b'\n');
        let input = lines.by_ref().take_while(|&line| line != DIVIDER).flatten().copied().collect();
        Ok(Self::Piped([input, lines.flatten().copied().collect()].into()))
    }

    fn read(&mut self, prompt: &str) -> Result<Vec<u8>> {
        match self {
            Self::Typed(terminal) => {
                message::status(prompt);
                terminal.read_to_end()
            }
            Self::Piped(parts) => Ok(parts.pop_front().unwrap_or_default()),
        }
    }
}
