//! Keeps the meaning of a user's library in a later edition, by the fixes that rustc has for that.

use super::{first_advice, is_sure};
use crate::bundle::rustc::span_of;
use crate::source::{Edits, Span};
use crate::workspace::Cargo;
use anyhow::Result;
use cargo_metadata::diagnostic::DiagnosticSpan;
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
    /// For a library among cargo's packages, by its id there.
    pub fn between(own: &str, edition: &str, cargo: &Cargo, package: &str) -> Result<Self> {
        let passed = LINTS.iter().filter(|(later, _)| own < *later && *later <= edition);
        let lints: Vec<&str> = passed.flat_map(|(_, lints)| *lints).copied().collect();
        let mut fixes = Self::default();
        if lints.is_empty() {
            return Ok(fixes);
        }
        // The library's own warnings are none of the bundler's business.
        let mut flags =
            Vec::from(["--lib", "--package", package, "--", "--cap-lints=allow"].map(String::from));
        flags.extend(lints.iter().map(|lint| format!("--force-warn={lint}")));
        cargo.clean(&[package.into()])?;
        let build = cargo.compile("rustc", &flags)?.or_fail()?;
        for said in build.diagnostics.iter().filter(|said| said.package_id.repr == package) {
            let fix =
                Vec::from_iter(first_advice(&said.message, is_sure).iter().filter_map(Change::of));
            // A fix inside a macro is reported for each of its calls.
            if !fixes.0.contains(&fix) {
                fixes.0.push(fix);
            }
        }
        Ok(fixes)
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
