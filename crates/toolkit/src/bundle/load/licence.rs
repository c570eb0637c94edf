//! The comments that credit each inlined crate.

use super::crates::Crate;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

/// These do not ask for their text to be kept.
const ASKING_NOTHING: [&str; 5] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0", "WTFPL"];

/// The notices of one file, in which a long paragraph stands only once.
#[derive(Default)]
pub struct Notices {
    /// The crate in whose notice each paragraph stands, by its words.
    written: BTreeMap<String, String>,
}

impl Notices {
    /// Comment lines that name the crate, with the text of its licence if that asks to be kept.
    pub fn of(&mut self, source: &Crate) -> String {
        let only_a_file = source.licence_file.as_ref().map(|_| "below");
        let Some(licence) = source.licence.as_deref().or(only_a_file) else { return String::new() };
        let repository = source.repository.as_deref().unwrap_or("");
        let mut paragraphs = vec![format!("{}, licence {licence}. {repository}", source.title())];
        for text in texts_to_keep(source, licence) {
            paragraphs.extend(text.split("\n\n").map(|text| self.once(text, source)));
        }
        paragraphs.dedup();
        let comment = |line: &str| format!("// {line}").trim_end().to_string() + "\n";
        paragraphs.join("\n").lines().map(comment).collect()
    }

    /// A line of copyright is always repeated.
    fn once(&mut self, paragraph: &str, source: &Crate) -> String {
        let words: Vec<&str> = paragraph.split_whitespace().collect();
        let first = self.written.entry(words.join(" ")).or_insert(source.title());
        match *first == source.title() || words.len() < 20 {
            true => paragraph.trim_end().into(),
            false => format!("The terms are those that stand above for {first}."),
        }
    }
}

fn texts_to_keep(source: &Crate, licence: &str) -> Vec<String> {
    if licence.replace(" OR ", "/").split('/').any(|choice| ASKING_NOTHING.contains(&choice.trim()))
    {
        return Vec::new();
    }
    let read = |path: &PathBuf| Some(fs::read_to_string(path).ok()?.replace('\r', ""));
    let licences = files_named(source, &["LICEN", "COPYING"]);
    let mut texts: Vec<String> =
        licences.iter().chain(&source.licence_file).filter_map(read).collect();
    // Of a choice of licences, the shortest will do.
    if !licence.contains(" AND ") {
        texts = Vec::from_iter(texts.into_iter().min_by_key(String::len));
    }
    texts.extend(files_named(source, &["NOTICE"]).iter().filter_map(read));
    texts
}

fn files_named(source: &Crate, starts: &[&str]) -> Vec<PathBuf> {
    let is_wanted = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        starts.iter().any(|start| name.starts_with(start))
    };
    let entries = fs::read_dir(&source.folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.filter(is_wanted).map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
