//! Imports the JSON of the Competitive Companion browser extension.

use super::{cases, create, folder, id_for, remember};
use crate::problem::{Problem, Settings};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    name: String,
    url: String,
    #[serde(default)]
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    #[serde(default)]
    input: Value,
    #[serde(default)]
    output: Value,
    #[serde(default)]
    batch: Value,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

/// Reads one problem, an array of them, or several in a row.
pub fn parse(json: &str) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for value in serde_json::Deserializer::from_str(json).into_iter() {
        match value.context("this is not JSON")? {
            Value::Array(values) => pages.extend(values),
            value => pages.push(value),
        }
    }
    ensure!(!pages.is_empty(), "there is no problem in it");
    serde_json::from_value(pages.into()).context("this is not a problem from Competitive Companion")
}

/// Imports problems, and makes the first of each contest the current one.
#[derive(Default)]
pub struct Importer {
    /// The batch being imported, and the id of its first problem.
    contest: Option<(Value, String)>,
}

impl Importer {
    /// Whether it worked. One bad problem must not stop the rest of a contest.
    pub fn import_or_report(&mut self, page: &Page) -> bool {
        self.import(page).inspect_err(|why| eprintln!("error: {why:#}")).is_ok()
    }

    fn import(&mut self, page: &Page) -> Result<()> {
        let (id, settings) = (id_for(&page.url)?, page.settings());
        if !folder(&id).exists() {
            create(&id, &settings)?;
        } else if let Ok(Problem { settings: old, .. }) = Problem::open(&folder(&id), None) {
            let (time, memory) = (settings.time_limit_ms, settings.memory_limit_mb);
            if (old.time_limit_ms, old.memory_limit_mb) != (time, memory) {
                eprintln!(
                    "note: {id} keeps its own limits; the page says {time} ms and {memory} MB"
                );
            }
        }
        for Sample { input, output } in &page.tests {
            cases::add(&id, "sample", input.as_bytes(), Some(output.as_bytes()))?;
        }
        println!("{id}: {} (samples: {})", settings.title, page.tests.len());
        if [&page.input, &page.output]
            .iter()
            .any(|side| side["type"] == "file" || side["type"] == "regex")
        {
            eprintln!("note: the judge gives {id} files; cases here use stdin and stdout");
        }
        let batch = &page.batch["id"];
        let contest = self.contest.take().filter(|(known, _)| known == batch && !batch.is_null());
        remember(&self.contest.insert(contest.unwrap_or((batch.clone(), id))).1)
    }
}

impl Page {
    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        let sane =
            |limit: Option<f64>| limit.filter(|it| (1.0..=1e6).contains(it)).map(|it| it as u64);
        settings.title = self.name.replace(char::is_control, " ");
        settings.url = self.url.clone();
        settings.time_limit_ms = sane(self.time_limit).unwrap_or(settings.time_limit_ms);
        settings.memory_limit_mb = sane(self.memory_limit).unwrap_or(settings.memory_limit_mb);
        settings.interactive = self.interactive == Some(true);
        settings
    }
}
