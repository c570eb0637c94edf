//! Keeps the cases `sample-N` in step with a problem's page.

use super::{Shelf, answer_file, input_file};
use crate::text;
use anyhow::Result;
use serde::Deserialize;
use std::fs;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct Sample {
    input: String,
    output: String,
}

/// A case named `sample-N`, as the judging would read it.
pub struct Stored {
    number: usize,
    input: Vec<u8>,
    answer: Option<Vec<u8>>,
}

impl Stored {
    fn name(&self) -> String {
        format!("sample-{}", self.number)
    }

    fn has_input_of(&self, sample: &Sample) -> bool {
        is_same(&self.input, &sample.input)
    }

    pub fn is(&self, sample: &Sample) -> bool {
        let has_answer = |answer: &Vec<u8>| is_same(answer, &sample.output);
        self.has_input_of(sample) && self.answer.as_ref().is_some_and(has_answer)
    }
}

fn is_same(stored: &[u8], sent: &str) -> bool {
    text::clean(sent.as_bytes()).is_ok_and(|sent| sent == stored)
}

pub fn stored_samples(id: &str) -> Vec<Stored> {
    let read = |file: PathBuf| text::clean(&fs::read(file).ok()?).ok();
    let load = |entry: fs::DirEntry| {
        let file_name = entry.file_name().into_string().ok()?;
        let number = file_name.strip_prefix("sample-")?.strip_suffix(".in")?.parse().ok()?;
        let name = format!("sample-{number}");
        let input = read(input_file(id, &name))?;
        Some(Stored { number, input, answer: read(answer_file(id, &name)) })
    };
    let entries = fs::read_dir(format!("inputs/{id}")).into_iter().flatten().flatten();
    let mut stored: Vec<Stored> = entries.filter_map(load).collect();
    stored.sort_by_key(|sample| sample.number);
    stored
}

/// A sample that the page has corrected is replaced, and the old one is kept beside it.
pub fn update_samples(id: &str, samples: &[Sample]) -> Result<()> {
    let shelf = Shelf::open(id)?;
    let stored = stored_samples(id);
    let mut fresh: Vec<(usize, &Sample)> = (1..).zip(samples).collect();
    fresh.retain(|(_, sample)| !stored.iter().any(|old| old.is(sample)));
    let mut outdated: Vec<&Stored> = stored.iter().collect();
    outdated.retain(|old| !samples.iter().any(|sample| old.is(sample)));

    let is_asked_again = |old: &Stored| samples.iter().any(|sample| old.has_input_of(sample));
    for (place, sample) in fresh {
        let same_input = outdated.iter().position(|old| old.has_input_of(sample));
        let same_place =
            outdated.iter().position(|old| old.number == place && !is_asked_again(old));
        let name = match same_input.or(same_place) {
            Some(index) => outdated.remove(index).name(),
            None => shelf.free_name("sample"),
        };
        let kept =
            shelf.put(&name, Some(sample.input.as_bytes()), Some(sample.output.as_bytes()))?;
        if !kept.is_empty() {
            eprintln!("note: replaced {name} of {id} with the page's; {}", old_one_is(&kept));
        }
    }
    for old in outdated {
        let name = old.name();
        if is_asked_again(old) {
            let kept = shelf.set_aside(&name)?;
            eprintln!("note: the page has another answer to {name} of {id}; {}", old_one_is(&kept));
        } else {
            eprintln!("note: {name} of {id} is not on the page, and stays a case");
        }
    }
    Ok(())
}

fn old_one_is(kept: &[PathBuf]) -> String {
    let names: Vec<String> = kept.iter().rev().map(|file| file.display().to_string()).collect();
    format!("the old one is kept as {}", names.join(" and "))
}
