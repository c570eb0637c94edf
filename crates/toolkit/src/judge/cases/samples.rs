//! Keeps the cases `sample-N` in step with a problem's page.

use super::{CaseStore, answer_file, input_file};
use crate::system::text;
use anyhow::Result;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct Sample {
    input: String,
    output: String,
}

/// A sample as the judging would read it, so that line ends make no difference.
#[derive(PartialEq)]
pub struct Contents {
    input: Vec<u8>,
    answer: Option<Vec<u8>>,
}

impl Sample {
    pub fn contents(&self) -> Contents {
        let clean = |text: &str| text::clean(text.as_bytes()).expect("reading memory cannot fail");
        Contents { input: clean(&self.input), answer: Some(clean(&self.output)) }
    }
}

/// The cases named `sample-N`, by that number.
pub fn stored_samples(id: &str) -> BTreeMap<usize, Contents> {
    let read = |file: PathBuf| text::clean(&fs::read(file).ok()?).ok();
    let load = |entry: fs::DirEntry| {
        let file_name = entry.file_name().into_string().ok()?;
        let number = file_name.strip_prefix("sample-")?.strip_suffix(".in")?.parse().ok()?;
        let input = read(input_file(id, &name_of(number)))?;
        Some((number, Contents { input, answer: read(answer_file(id, &name_of(number))) }))
    };
    let entries = fs::read_dir(format!("inputs/{id}")).into_iter().flatten().flatten();
    entries.filter_map(load).collect()
}

fn name_of(number: usize) -> String {
    format!("sample-{number}")
}

/// A sample that the page has corrected is replaced, and the old one is kept beside it.
pub fn update_samples(id: &str, samples: &[Sample]) -> Result<()> {
    let store = CaseStore::open(id)?;
    let on_page: Vec<Contents> = samples.iter().map(Sample::contents).collect();
    let is_asked_again = |old: &Contents| on_page.iter().any(|new| new.input == old.input);
    let (current, mut outdated): (BTreeMap<_, _>, BTreeMap<_, _>) =
        stored_samples(id).into_iter().partition(|(_, old)| on_page.contains(old));

    for (index, (sample, new)) in samples.iter().zip(&on_page).enumerate() {
        let is_repeated = on_page[..index].contains(new);
        if is_repeated || current.values().any(|old| old == new) {
            continue;
        }
        let same_input = outdated.iter().find(|(_, old)| old.input == new.input);
        let same_place =
            outdated.get_key_value(&(index + 1)).filter(|(_, old)| !is_asked_again(old));
        let name = match same_input.or(same_place) {
            Some((&number, _)) => {
                outdated.remove(&number);
                name_of(number)
            }
            None => store.free_name("sample"),
        };
        let kept =
            store.put(&name, Some(sample.input.as_bytes()), Some(sample.output.as_bytes()))?;
        if !kept.is_empty() {
            eprintln!("note: replaced {name} of {id} with the page's; {}", old_one_is(&kept));
        }
    }
    for (number, old) in outdated {
        let name = name_of(number);
        if is_asked_again(&old) {
            let kept = store.set_aside(&name)?;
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
