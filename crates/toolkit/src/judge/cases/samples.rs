//! Keeps the cases `sample-N` in step with a problem's page.

use super::CaseStore;
use crate::system::{files, message, text};
use anyhow::Result;
use serde::Deserialize;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

/// A sample as the judging would read it, so that line ends make no difference.
#[derive(PartialEq, Eq, Hash)]
pub struct Contents {
    pub input: Vec<u8>,
    answer: Option<Vec<u8>>,
}

impl Sample {
    pub fn contents(&self) -> Contents {
        let clean = |text: &str| text::clean(text.as_bytes()).expect("reading memory cannot fail");
        Contents { input: clean(&self.input), answer: Some(clean(&self.output)) }
    }
}

impl CaseStore {
    /// The cases named `sample-N`, by that number.
    pub fn samples(&self) -> BTreeMap<usize, Contents> {
        let read = |file: PathBuf| text::clean(&fs::read(file).ok()?).ok();
        let load = |entry: fs::DirEntry| {
            let file_name = entry.file_name().into_string().ok()?;
            let number = file_name.strip_prefix("sample-")?.strip_suffix(".in")?.parse().ok()?;
            let input = read(self.input_file(&name_of(number)))?;
            Some((number, Contents { input, answer: read(self.answer_file(&name_of(number))) }))
        };
        fs::read_dir(&self.inputs).into_iter().flatten().flatten().filter_map(load).collect()
    }

    /// A sample that the page has corrected is replaced, and the old one is kept beside it.
    pub fn update_samples(&self, samples: &[Sample]) -> Result<()> {
        let _lock = files::lock(&self.inputs)?;
        let on_page: Vec<Contents> = samples.iter().map(Sample::contents).collect();
        let stored = self.samples();
        let mut outdated = Outdated::among(&stored, &on_page);
        let mut saved: HashSet<&Contents> = stored.values().collect();
        let mut names = (1..).map(name_of);
        for (place, (sample, contents)) in (1..).zip(samples.iter().zip(&on_page)) {
            if !saved.insert(contents) {
                continue;
            }
            let (input, answer) = (Some(sample.input.as_bytes()), Some(sample.output.as_bytes()));
            // An import that was killed may have left this sample's answer without its input.
            let is_free = |name: &String| !self.is_taken(name) || self.holds(name, None, answer);
            let name = match outdated.take_corrected_by(contents, place) {
                Some(number) => name_of(number),
                None => names.find(is_free).expect("numbers never end"),
            };
            let kept = self.put(&name, input, answer)?;
            if !kept.is_empty() {
                let kept = Vec::from_iter(kept.iter().rev().map(|file| file.display().to_string()));
                let (id, kept) = (&self.id, kept.join(" and "));
                message::note(format!(
                    "replaced {name} of {id} with the page's; the old one is kept as {kept}"
                ));
            }
        }
        for name in outdated.by_number.into_keys().map(name_of) {
            message::note(format!("{name} of {} is not on the page, and stays a case", self.id));
        }
        Ok(())
    }
}

fn name_of(number: usize) -> String {
    format!("sample-{number}")
}

/// The stored samples that are not on the page.
struct Outdated<'a> {
    by_number: BTreeMap<usize, &'a Contents>,
    by_input: HashMap<&'a [u8], usize>,
    inputs_on_page: HashSet<&'a [u8]>,
}

impl<'a> Outdated<'a> {
    fn among(stored: &'a BTreeMap<usize, Contents>, on_page: &'a [Contents]) -> Self {
        let current: HashSet<&Contents> = on_page.iter().collect();
        let outdated = stored.iter().filter(|(_, old)| !current.contains(old));
        Self {
            by_number: outdated.clone().map(|(&number, old)| (number, old)).collect(),
            by_input: outdated.map(|(&number, old)| (&old.input[..], number)).collect(),
            inputs_on_page: on_page.iter().map(|sample| &sample.input[..]).collect(),
        }
    }

    /// The one with the same input, or else the one in the same place if the page lacks its input.
    fn take_corrected_by(&mut self, new: &Contents, place: usize) -> Option<usize> {
        let is_gone = |old: &&Contents| !self.inputs_on_page.contains(&old.input[..]);
        let same_place = self.by_number.get(&place).is_some_and(is_gone).then_some(place);
        let number = self.by_input.remove(&new.input[..]).or(same_place)?;
        self.by_number.remove(&number);
        Some(number)
    }
}
