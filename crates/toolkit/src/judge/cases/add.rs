//! `make add`: a pasted input and its answer become a new case, or a LeetCode page's examples do.

use super::{CaseStore, answer_file, check_name, input_file, is_taken};
use crate::leetcode::{Example, bare_input, examples_in};
use crate::problem::Profile;
use crate::system::terminal::Terminal;
use crate::system::{files, interrupt, text};
use anyhow::{Context, Result, ensure};
use std::collections::VecDeque;

/// The line that parts the input from the answer in a pipe.
const DIVIDER: &[u8] = b"--- answer\n";

struct Paste {
    input: Vec<u8>,
    answer: Vec<u8>,
}

impl From<Example> for Paste {
    fn from(example: Example) -> Self {
        Self { input: example.input.into(), answer: example.answer.into() }
    }
}

pub fn add(id: &str, wanted: Option<&str>) -> Result<()> {
    if let Some(name) = wanted {
        check_name(name)?;
        ensure!(!is_taken(id, name), "{id} has a case `{name}` already");
    }
    let mut source = Source::open()?;
    let takes_pages = Profile::of(id).adds_driver;
    let what = if takes_pages { "the page's examples, or one input," } else { "the input" };
    let input = source.read(&format!("paste {what} for {id}, then Ctrl-D on a line of its own"))?;
    ensure!(!input.is_empty(), "the input is empty, so nothing was saved");

    let page = takes_pages.then(|| String::from_utf8_lossy(&input).into_owned());
    let mut examples = page.as_deref().map(examples_in).unwrap_or_default();
    if examples.is_empty() {
        let input = page.map_or(input, |page| bare_input(&page).into());
        let answer = source.read("now the answer, and Ctrl-D")?;
        return save(id, wanted, Paste { input, answer });
    }
    if wanted.is_some() && examples.len() == 1 {
        return save(id, wanted, examples.remove(0).into());
    }
    let store = CaseStore::open(id)?;
    for Paste { input, answer } in examples.into_iter().map(Paste::from) {
        let name = store.add_once(wanted.unwrap_or("sample"), &input, Some(&answer))?;
        println!("saved {} and its answer", input_file(id, &name).display());
    }
    Ok(())
}

fn save(id: &str, wanted: Option<&str>, Paste { input, answer }: Paste) -> Result<()> {
    let answer = (!answer.is_empty()).then_some(&answer[..]);
    // The name is settled only now, since another terminal may have taken it during the paste.
    let store = CaseStore::open(id)?;
    let name = match wanted {
        Some(name) if !is_taken(id, name) => name.into(),
        Some(name) => store.free_name(name),
        None => store.free_name("own"),
    };
    store.put(&name, Some(&input), answer).context("nothing was saved")?;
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
                println!("{prompt}");
                terminal.read_to_end()
            }
            Self::Piped(parts) => Ok(parts.pop_front().unwrap_or_default()),
        }
    }
}
