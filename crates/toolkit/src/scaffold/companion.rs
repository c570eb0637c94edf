//! Imports the JSON of the Competitive Companion browser extension.

use super::catalogue::Catalogue;
use super::url::{ProblemUrl, own_url};
use super::{create, metadata, remember};
use crate::judge::cases::{Sample, update_samples};
use crate::problem::{Problem, Settings, folder_of};
use crate::system::text::visible;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    name: String,
    url: String,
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
    last_batch: Value,
}

impl Importer {
    /// Whether all of them worked. One bad problem must not stop the rest of a contest.
    pub fn import_all(&mut self, pages: impl IntoIterator<Item = Page>) -> Result<bool> {
        let mut catalogue = Catalogue::open()?;
        let mut all_worked = true;
        for page in pages {
            if let Err(why) = self.import(&page, &mut catalogue) {
                eprintln!("error: {}: {why:#}", visible(page.name.as_bytes()));
                all_worked = false;
            }
        }
        Ok(all_worked)
    }

    fn import(&mut self, page: &Page, catalogue: &mut Catalogue) -> Result<()> {
        let settings = page.settings();
        settings.check()?;
        let address = ProblemUrl::of(&settings.url)?;
        let id = catalogue.id_for(&address, &settings.title, &page.tests)?;
        if folder_of(&id).exists() {
            metadata::complete(&id, &settings)?;
            point_out_differences(&id, &settings);
        } else {
            create(&id, &settings)?;
        }
        catalogue.record(&id, &address, &settings.title);
        update_samples(&id, &page.tests)?;
        println!("{id}: {} (samples: {})", settings.title, page.tests.len());
        if page.input["type"] == "regex" && settings.input_file.is_none() {
            eprintln!("note: the page does not name the input file of {id}; cases here use stdin");
        }
        let batch = &page.batch["id"];
        if batch.is_null() || *batch != self.last_batch {
            self.last_batch = batch.clone();
            remember(&id)?;
        }
        Ok(())
    }
}

/// The user may have changed a setting on purpose, so none is overwritten.
fn point_out_differences(id: &str, page: &Settings) {
    let Ok(Problem { settings: own, .. }) = Problem::open(&folder_of(id), None) else { return };
    let Settings { time_limit_ms: time, memory_limit_mb: memory, .. } = page;
    if own.time_limit_ms != *time || own.memory_limit_mb != *memory {
        eprintln!("note: {id} keeps its own limits; the page says {time} ms and {memory} MB");
    }
    for (key, name) in page.named_files() {
        if !own.named_files().contains(&(key, name)) {
            eprint!("note: by its page, the metadata of {id} needs {}", metadata::line(key, name));
        }
    }
    if page.interactive && !own.interactive {
        eprintln!("note: by its page, the metadata of {id} needs interactive = true");
    }
}

impl Page {
    fn settings(&self) -> Settings {
        let usual = Settings::default();
        let sane = |limit: Option<f64>| {
            limit.filter(|limit| (1.0..=1e6).contains(limit)).map(|limit| limit as u64)
        };
        let interactive = self.interactive == Some(true);
        Settings {
            title: self.name.replace(char::is_control, " "),
            url: own_url(&self.url, &self.name),
            time_limit_ms: sane(self.time_limit).unwrap_or(usual.time_limit_ms),
            memory_limit_mb: sane(self.memory_limit).unwrap_or(usual.memory_limit_mb),
            input_file: file_name(&self.input).filter(|_| !interactive),
            output_file: file_name(&self.output).filter(|_| !interactive),
            interactive,
            ..usual
        }
    }
}

/// The file that stands for stdin or stdout, if any.
fn file_name(side: &Value) -> Option<String> {
    match side["type"].as_str()? {
        "file" => side["fileName"].as_str().map(String::from),
        "regex" => name_that_matches(side["pattern"].as_str()?),
        _ => None,
    }
}

/// Where the contestant downloads the input, the page gives a pattern such as `leap.*input[.]txt`.
fn name_that_matches(pattern: &str) -> Option<String> {
    let name = pattern.replace(".*", "").replace("[.]", ".").replace("\\.", ".");
    regex_lite::Regex::new(pattern).ok()?.is_match(&name).then_some(name)
}
