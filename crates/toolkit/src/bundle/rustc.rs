//! Calls rustc as a judge would, and reads what it says.

use crate::problem::Profile;
use crate::source::{LineMap, Span, Text};
use crate::system::files;
use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone)]
pub struct Rustc<'a> {
    pub profile: &'a Profile,
    pub edition: &'a str,
    pub externs: Vec<String>,
    /// Holds only the submission, so that no `mod` or `include!` can find a file of the user's.
    pub folder: &'a Path,
}

impl Rustc<'_> {
    pub fn binary(&self) -> PathBuf {
        self.folder.join("main")
    }

    /// With the judge's own flags.
    pub fn build(&self, rustc: &OsStr, text: &str) -> Result<Vec<Diagnostic>> {
        self.run(rustc, text, &[&self.profile.flags[..], &["-o".into(), "main".into()]].concat())
    }

    /// With these flags, and only the cfgs among the judge's.
    pub fn check(&self, text: &str, flags: &[String]) -> Result<Vec<Diagnostic>> {
        self.run(&default(), text, &[&self.profile.cfg_flags(), flags].concat())
    }

    fn run(&self, rustc: &OsStr, text: &str, flags: &[String]) -> Result<Vec<Diagnostic>> {
        files::write(&self.folder.join(LineMap::FILE), text)?;
        let mut command = Command::new(rustc);
        // A judge has none of cargo's variables for `env!` to read.
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME" {
                command.env_remove(name);
            }
        }
        self.profile.set_environment(&mut command);
        command.current_dir(self.folder).args(flags).args(&self.externs);
        command.args([LineMap::FILE, "--crate-name=main", "--error-format=json"]);
        command.args(["--edition", self.edition]);
        let done = command.output().context(format!("cannot run {}", rustc.display()))?;
        let said = String::from_utf8_lossy(&done.stderr);
        let diagnostics: Vec<Diagnostic> = said.lines().flat_map(serde_json::from_str).collect();
        ensure!(done.status.success() || diagnostics.iter().any(is_error), "rustc failed: {said}");
        Ok(diagnostics)
    }
}

pub fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.level == DiagnosticLevel::Error
}

pub fn span_of(span: &DiagnosticSpan) -> Span {
    span.byte_start as usize..span.byte_end as usize
}

/// What it points at in the submission.
pub fn own_spans(diagnostic: &Diagnostic) -> impl Iterator<Item = Span> {
    let is_own = |span: &&DiagnosticSpan| span.is_primary && span.file_name == LineMap::FILE;
    diagnostic.spans.iter().filter(is_own).map(span_of)
}

/// The errors among the diagnostics, at the user's own files and lines.
pub fn errors_in_words(diagnostics: &[Diagnostic], text: &Text) -> Option<String> {
    let errors = diagnostics.iter().filter(|diagnostic| is_error(diagnostic));
    let words: String = errors.filter_map(|error| error.rendered.as_deref()).collect();
    (!words.is_empty()).then(|| LineMap::of(text).translate_with_quotes(words.trim_end()))
}

/// The rustc that cargo would use.
pub fn default() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

/// The version of a compiler, as `1.70.0`.
pub fn version(rustc: &OsStr) -> Result<String> {
    let done = Command::new(rustc).arg("-V").output();
    let said = done.context(format!("cannot run {}", rustc.display()))?.stdout;
    let words = str::from_utf8(&said)?.strip_prefix("rustc ");
    let version = words.and_then(|words| words.split_whitespace().next());
    Ok(version.context(format!("{} is not rustc", rustc.display()))?.into())
}
