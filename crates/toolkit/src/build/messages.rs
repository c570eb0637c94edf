//! What cargo says during a build, as lines of JSON.

use crate::dependencies::Need;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpanLine};
use cargo_metadata::{Artifact, CompilerMessage, Message};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Messages {
    /// Those of path packages. A registry's or a git commit's sources never change.
    pub artifacts: Vec<Artifact>,
    pub errors: String,
    pub blames_a_helper: bool,
    /// The names that a program used as crates, and that the compiler does not know.
    pub needs: BTreeSet<Need>,
    /// Whether cargo got as far as compiling.
    pub has_begun: bool,
}

impl Messages {
    pub fn read(stdout: &[u8]) -> Self {
        let mut said = Self::default();
        for message in Message::parse_stream(stdout).flatten() {
            match message {
                Message::CompilerArtifact(artifact) if is_local(&artifact) => {
                    said.artifacts.push(artifact)
                }
                Message::CompilerMessage(error)
                    if error.message.level == DiagnosticLevel::Error =>
                {
                    said.note_error(&error);
                }
                Message::BuildFinished(_) => said.has_begun = true,
                _ => {}
            }
        }
        said
    }

    fn note_error(&mut self, CompilerMessage { target, message, .. }: &CompilerMessage) {
        let by_helper = target.is_example();
        self.blames_a_helper |= by_helper;
        self.errors += message.rendered.as_deref().unwrap_or(&message.message);
        if by_helper || target.is_bin() {
            let names = unknown_crates(message).into_iter();
            self.needs.extend(names.map(|name| Need { by_helper, name }));
        }
    }
}

fn is_local(artifact: &Artifact) -> bool {
    artifact.package_id.repr.starts_with("path+")
}

fn unknown_crates(error: &Diagnostic) -> Vec<String> {
    match error.code.as_ref().map(|of| of.code.as_str()) {
        // An import or a path that does not resolve.
        Some("E0432" | "E0433") => {
            let marked = error.spans.iter().filter(|span| span.is_primary);
            marked.filter_map(|span| crate_name(span.text.first()?)).collect()
        }
        // An `extern crate`, which a derive may have written.
        Some("E0463") => Vec::from_iter(error.message.split('`').nth(1).map(String::from)),
        _ => Vec::new(),
    }
}

/// The name that is marked, if it stands where a crate's could. Columns count characters, from 1.
fn crate_name(line: &DiagnosticSpanLine) -> Option<String> {
    let symbols: Vec<char> = line.text.chars().collect();
    let (before, rest) = symbols.split_at_checked(line.highlight_start.checked_sub(1)?)?;
    let marked = String::from_iter(rest.get(..line.highlight_end - line.highlight_start)?);
    if matches!(before, [.., last, ':', ':'] if last.is_alphanumeric()) {
        return None;
    }
    let name = marked.split(' ').next()?;
    Some(name.trim_start_matches("::").into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_start_of_a_path_is_a_crate() {
        for (before, marked, name) in [
            ("/* 题 */ use ", "itertools", Some("itertools")),
            ("use ", "rand as dice", Some("rand")),
            ("let n = ::", "num", Some("num")),
            ("use mine::", "num", None),
        ] {
            let highlight_start = before.chars().count() + 1;
            let highlight_end = highlight_start + marked.len();
            let text = format!("{before}{marked}::more");
            let line = serde_json::json!({ "text": text, "highlight_start": highlight_start, "highlight_end": highlight_end });
            assert_eq!(super::crate_name(&serde_json::from_value(line).unwrap()).as_deref(), name);
        }
    }
}
