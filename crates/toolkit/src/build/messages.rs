//! What cargo says during a build, as lines of JSON.

use crate::dependencies::Need;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Line {
    CompilerArtifact(Artifact),
    CompilerMessage { target: Unit, message: Diagnostic },
    BuildFinished,
}

#[derive(Deserialize)]
pub struct Artifact {
    package_id: String,
    pub manifest_path: PathBuf,
    pub target: Unit,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Whether cargo kept it, going by the times of its sources.
    pub fresh: bool,
}

#[derive(Deserialize)]
pub struct Unit {
    pub name: String,
    kind: Vec<String>,
}

impl Unit {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }
}

#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    level: String,
    rendered: String,
    code: Option<Code>,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    is_primary: bool,
    text: Vec<SourceLine>,
}

/// Its columns count characters, from 1.
#[derive(Deserialize)]
struct SourceLine {
    text: String,
    highlight_start: usize,
    highlight_end: usize,
}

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
        for line in String::from_utf8_lossy(stdout).lines() {
            match serde_json::from_str(line) {
                Ok(Line::CompilerArtifact(artifact)) if artifact.is_local() => {
                    said.artifacts.push(artifact);
                }
                Ok(Line::CompilerMessage { target, message }) if message.level == "error" => {
                    said.note_error(&target, &message);
                }
                Ok(Line::BuildFinished) => said.has_begun = true,
                _ => {}
            }
        }
        said
    }

    fn note_error(&mut self, target: &Unit, error: &Diagnostic) {
        let by_helper = target.is("example");
        self.blames_a_helper |= by_helper;
        self.errors += &error.rendered;
        if by_helper || target.is("bin") {
            let names = error.unknown_crates().into_iter();
            self.needs.extend(names.map(|name| Need { by_helper, name }));
        }
    }
}

impl Diagnostic {
    fn unknown_crates(&self) -> Vec<String> {
        match self.code.as_ref().map(|of| of.code.as_str()) {
            // An import or a path that does not resolve.
            Some("E0432" | "E0433") => {
                let marked = self.spans.iter().filter(|span| span.is_primary);
                marked.filter_map(|span| span.text.first()?.crate_name()).collect()
            }
            // An `extern crate`, which a derive may have written.
            Some("E0463") => Vec::from_iter(self.message.split('`').nth(1).map(String::from)),
            _ => Vec::new(),
        }
    }
}

impl Artifact {
    fn is_local(&self) -> bool {
        self.package_id.starts_with("path+")
    }
}

impl SourceLine {
    /// The name that is marked, if it stands where a crate's could.
    fn crate_name(&self) -> Option<String> {
        let symbols: Vec<char> = self.text.chars().collect();
        let (before, rest) = symbols.split_at_checked(self.highlight_start.checked_sub(1)?)?;
        let marked = String::from_iter(rest.get(..self.highlight_end - self.highlight_start)?);
        if matches!(before, [.., last, ':', ':'] if last.is_alphanumeric()) {
            return None;
        }
        let name = marked.split(' ').next()?;
        Some(name.trim_start_matches("::").into())
    }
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
            let line = super::SourceLine { text, highlight_start, highlight_end };
            assert_eq!(line.crate_name().as_deref(), name);
        }
    }
}
