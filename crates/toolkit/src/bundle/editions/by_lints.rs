//! Keeps the meaning of a user's library in a later edition, by the fixes that rustc has for that.

use crate::bundle::load::Crate;
use crate::bundle::load::side_project::SideProject;
use crate::bundle::rustc::span_of;
use crate::source::{Edits, Span};
use anyhow::Result;
use cargo_metadata::Message;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};
use std::path::{Path, PathBuf};

/// Each edition, with the lints for code that means something else in it, or does not compile.
const LINTS: [(&str, &[&str]); 2] = [
    ("2021", &["rust_2021_compatibility"]),
    (
        "2024",
        &[
            "boxed_slice_into_iter",
            "if_let_rescope",
            "impl_trait_overcaptures",
            "missing_unsafe_on_extern",
            "rust_2024_incompatible_pat",
            "rust_2024_prelude_collisions",
            "unsafe_attr_outside_unsafe",
        ],
    ),
];

/// Each fix is all the changes that one warning asks for.
#[derive(Default)]
pub struct Fixes(Vec<Vec<Change>>);

#[derive(PartialEq)]
struct Change {
    file: PathBuf,
    span: Span,
    new: String,
}

impl Fixes {
    pub fn for_edition(project: &SideProject, source: &Crate, edition: &str) -> Result<Self> {
        let mut fixes = Self::default();
        let mut flags = Vec::new();
        for (later, lints) in LINTS {
            if source.edition.as_str() < later && later <= edition {
                flags.extend(lints.iter().map(|lint| format!("--force-warn={lint}")));
            }
        }
        if flags.is_empty() {
            return Ok(fixes);
        }
        // The library's own warnings are none of the bundler's business.
        flags.push("--cap-lints=allow".into());
        for message in project.lint(&source.id, &flags)? {
            let Message::CompilerMessage(said) = message else { continue };
            if said.package_id.repr == source.id {
                fixes.add(&said.message);
            }
        }
        Ok(fixes)
    }

    /// It takes the first advice that rustc is sure of.
    fn add(&mut self, warning: &Diagnostic) {
        let is_sure = |change: &DiagnosticSpan| {
            change.suggestion_applicability == Some(Applicability::MachineApplicable)
        };
        let advice = warning.children.iter().find(|advice| advice.spans.iter().any(is_sure));
        let changes = advice.iter().flat_map(|advice| &advice.spans);
        let fix: Vec<Change> = changes.filter_map(Change::of).collect();
        // A fix inside a macro is reported for each of its calls.
        if !self.0.contains(&fix) {
            self.0.push(fix);
        }
    }

    pub fn apply(&self, file: &Path, contents: &str) -> String {
        let file = file.canonicalize().unwrap_or_default();
        let mut edits = Edits::default();
        for change in self.0.iter().flatten().filter(|change| change.file == file) {
            edits.replace(change.span.clone(), change.new.as_str());
        }
        edits.apply(&contents.into()).string
    }
}

impl Change {
    fn of(advice: &DiagnosticSpan) -> Option<Self> {
        Some(Self {
            file: Path::new(&advice.file_name).canonicalize().ok()?,
            span: span_of(advice),
            new: advice.suggested_replacement.clone()?,
        })
    }
}
