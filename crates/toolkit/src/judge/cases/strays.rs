//! Finds the files that look like cases, but that the scripts could not pair. If those were
//! skipped, the others would give a pass.

use super::{CaseFiles, Origin};
use crate::system::text::pattern;
use regex_lite::Regex;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// In any folder: an ending that only cases have, or else a number in a plain name.
static LIKE_A_CASE: LazyLock<Regex> = LazyLock::new(|| {
    let side = "in|inp|input|out|output|ans|answer|expected";
    let by_ending = format!(r"\.(?:{side})(?:\.txt|\.?\d+)?$");
    let numbered_text = r"\d.*\.(?:txt|dat|sol|ok|res)$";
    let bare_number = format!(r"^(?:{side}|test|case|sample)?[-_.]?\d+$");
    pattern(&format!("(?i){by_ending}|{numbered_text}|{bare_number}"))
});

/// The user's own folders are for cases, so there all counts but documents, programs and backups.
static LIKE_NO_CASE: LazyLock<Regex> = LazyLock::new(|| {
    let documents = "md|ya?ml|toml|json|html|pdf|png|jpe?g|svg|log|zip|desc|hint";
    let backups = r"bak|old(?:-\d+)?|orig|rej|swp|tmp";
    pattern(&format!(r"(?i)\.(?:{documents}|rs|py|sh|c|cc|cpp|h|{backups})$|[~#]$"))
});

static LIKE_A_NOTE: LazyLock<Regex> =
    LazyLock::new(|| pattern("(?i)^(?:readme|notes?|todo|licen[cs]e|makefile|statement)"));

/// `seen` has all that lies in the folders of the cases.
pub fn strays_among(seen: &[PathBuf], cases: &[CaseFiles], origin: Origin) -> Vec<CaseFiles> {
    let paired: HashSet<&Path> = cases
        .iter()
        .flat_map(|case| [&case.input, &case.answer])
        .flatten()
        .map(AsRef::as_ref)
        .collect();
    let is_stray = |file: &&PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let looks_like_one =
            LIKE_A_CASE.is_match(&name) || origin == Origin::Own && !LIKE_NO_CASE.is_match(&name);
        looks_like_one && !LIKE_A_NOTE.is_match(&name) && file.is_file()
    };
    let unpaired = seen.iter().filter(|file| !is_accounted_for(file, &paired));
    let as_case = |file: &PathBuf| CaseFiles {
        name: file.file_name().unwrap_or_default().into(),
        input: Some(file.clone()),
        answer: None,
        origin: Origin::Stray,
    };
    unpaired.filter(is_stray).map(as_case).collect()
}

/// For inputs that need no answers: all that is not paired, and is no note or program. Each is named
/// by its path from `folder`.
pub fn inputs_among(seen: &[PathBuf], cases: &[CaseFiles], folder: &Path) -> Vec<CaseFiles> {
    let as_input = |stray: CaseFiles| {
        let path = stray.input.as_ref()?.strip_prefix(folder).ok()?;
        let is_text = path.extension().is_some_and(|ending| ending == "txt");
        let name = if is_text { path.with_extension("") } else { path.into() };
        Some(CaseFiles { name: name.into(), origin: Origin::Downloaded, ..stray })
    };
    strays_among(seen, cases, Origin::Own).into_iter().filter_map(as_input).collect()
}

/// Of two answers to one input, only one is taken.
fn is_accounted_for(file: &Path, paired: &HashSet<&Path>) -> bool {
    let rival = match file.extension().and_then(|ending| ending.to_str()) {
        Some("out") => "ans",
        Some("ans") => "out",
        Some("OUT") => "ANS",
        _ => return paired.contains(file),
    };
    paired.contains(file) || paired.contains(file.with_extension(rival).as_path())
}
