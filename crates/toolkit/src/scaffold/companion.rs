//! Imports the JSON of the Competitive Companion browser extension.

use super::catalogue::Catalogue;
use super::url::{ProblemUrl, own_url};
use super::{make_current, metadata, new_crate};
use crate::judge::cases::{CaseStore, Sample};
use crate::problem::{Problem, Profile, Settings};
use crate::system::{files, interrupt, message, text};
use crate::workspace::{Workspace, paths};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use std::path::Path;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    name: String,
    /// The judge and the contest.
    group: Option<String>,
    /// DOMjudge may give none.
    url: Option<String>,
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

/// `make import`.
pub fn import(workspace: &Workspace, file: &Path) -> Result<()> {
    let pages = parse(&text::read(file)?).with_context(|| file.display().to_string())?;
    let count = pages.len();
    let failures = Importer::new(workspace).import_all(pages)?;
    ensure!(failures == 0, "{failures} of {count} problems could not be imported");
    Ok(())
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
pub struct Importer<'a> {
    workspace: &'a Workspace,
    last_batch: Value,
}

impl<'a> Importer<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self { workspace, last_batch: Value::Null }
    }

    /// Returns how many failed. One bad problem must not stop the rest of a contest.
    pub fn import_all(&mut self, pages: impl IntoIterator<Item = Page>) -> Result<usize> {
        let _lock = files::lock(&self.workspace.path(paths::PROBLEMS))?;
        let mut catalogue = Catalogue::read(self.workspace);
        let mut failures = 0;
        for page in pages {
            let _postponed = interrupt::postpone();
            if let Err(why) = self.import(&page, &mut catalogue) {
                let name = text::visible(page.name.as_bytes());
                let why = if name.is_empty() { why } else { why.context(name) };
                message::error(&why);
                failures += 1;
            }
        }
        Ok(failures)
    }

    fn import(&mut self, page: &Page, catalogue: &mut Catalogue) -> Result<()> {
        let workspace = self.workspace;
        let url = page.place()?;
        let settings = page.settings(&Profile::of(&url.id));
        settings.check()?;
        let id = catalogue.id_for(&url, &settings.title, &page.tests)?;
        let folder = workspace.problem_folder(&id);
        if new_crate::exists(&folder) {
            metadata::complete(&folder, &id, &settings)?;
            if let Ok(problem) = Problem::open(workspace, &folder, None) {
                point_out_differences(&problem, &settings);
            }
            CaseStore::of(workspace, &id).update_samples(&page.tests)?;
        } else {
            new_crate::create(workspace, &id, &settings, &page.tests)?;
        }
        catalogue.record(&id, &url, &settings.title);
        message::status(format!("{id}: {} (samples: {})", settings.title, page.tests.len()));
        if page.input["type"] == "regex" && settings.input_file.is_none() {
            message::note(format!(
                "the page does not name the input file of {id}; cases here use stdin"
            ));
        }
        let batch = &page.batch["id"];
        if batch.is_null() || *batch != self.last_batch {
            self.last_batch = batch.clone();
            make_current(workspace, &id)?;
        }
        Ok(())
    }
}

/// The user may have changed a setting on purpose, so none is overwritten.
fn point_out_differences(Problem { id, settings: own, .. }: &Problem, page: &Settings) {
    let Settings { time_limit_ms: time, memory_limit_mb: memory, .. } = page;
    if own.time_limit_ms != *time || own.memory_limit_mb != *memory {
        message::note(format!(
            "{id} keeps its own limits; the page says {time} ms and {memory} MB"
        ));
    }
    for (key, name) in page.named_files() {
        if !own.named_files().contains(&(key, name)) {
            message::note(format!("by its page, the metadata of {id} needs {key} = {name:?}"));
        }
    }
    if page.interactive && !own.interactive {
        message::note(format!(
            "by its page, the metadata of {id} needs interactive = true: make set P={id} INTERACTIVE=1"
        ));
    }
}

impl Page {
    fn title(&self) -> String {
        self.name.replace(char::is_control, " ")
    }

    fn url(&self) -> String {
        own_url(self.url.as_deref().unwrap_or_default().trim(), &self.name)
    }

    fn place(&self) -> Result<ProblemUrl> {
        let (url, title) = (self.url(), self.title());
        if !url.is_empty() {
            return Ok(ProblemUrl::of(&url)?.listed_as(&title));
        }
        ensure!(!title.trim().is_empty(), "the page has neither a name nor a URL");
        Ok(ProblemUrl::missing(self.group.as_deref().unwrap_or_default(), &title))
    }

    fn settings(&self, judge: &Profile) -> Settings {
        let usual = Settings::usual_on(judge);
        let sane = |limit: Option<f64>| {
            limit.filter(|limit| (1.0..=1e6).contains(limit)).map(|limit| limit as u64)
        };
        let interactive = self.interactive == Some(true);
        Settings {
            title: self.title(),
            url: self.url(),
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
