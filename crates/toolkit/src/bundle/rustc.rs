//! Calls rustc as a judge would, and reads what it says.

use super::text::{LineMap, Span, Text};
use crate::files;
use crate::profile::Profile;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Rustc<'a> {
    pub profile: &'a Profile,
    pub edition: &'a str,
    pub externs: Vec<OsString>,
    /// Holds only the submission, so that no `mod` or `include!` can find a file of the user's.
    pub folder: &'a Path,
}

/// All that one run of rustc said.
type Said = Vec<Diagnostic>;

#[derive(Deserialize)]
pub struct Diagnostic {
    pub message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Place>,
    pub rendered: String,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Place {
    file_name: String,
    byte_start: usize,
    byte_end: usize,
    is_primary: bool,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.level == "error"
    }

    /// The name of its lint, if it is a warning.
    pub fn lint(&self) -> Option<&str> {
        self.code.as_ref().filter(|_| !self.is_error()).map(|it| it.code.as_str())
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let places = self.spans.iter().filter(|it| it.is_primary && it.file_name == LineMap::FILE);
        places.map(|it| it.byte_start..it.byte_end)
    }
}

/// The errors among the diagnostics, at the user's own files and lines.
pub fn errors(diagnostics: &[Diagnostic], text: &Text) -> Option<String> {
    let errors: String =
        diagnostics.iter().filter(|it| it.is_error()).map(|it| it.rendered.as_str()).collect();
    (!errors.is_empty()).then(|| text.line_map().translate(errors.trim_end()))
}

/// The rustc that cargo would use.
pub fn default() -> OsString {
    std::env::var_os("RUSTC").unwrap_or("rustc".into())
}

/// The version of a compiler, as `1.70.0`.
pub fn version(rustc: &OsStr) -> Result<String> {
    let said = Command::new(rustc)
        .arg("-V")
        .output()
        .context(format!("cannot run {}", rustc.display()))?
        .stdout;
    let version =
        str::from_utf8(&said)?.strip_prefix("rustc ").and_then(|it| it.split_whitespace().next());
    Ok(version.context(format!("{} is not rustc", rustc.display()))?.into())
}

impl Rustc<'_> {
    pub fn binary(&self) -> PathBuf {
        self.folder.join("main")
    }

    pub fn build(&self, rustc: &OsStr, text: &str) -> Result<Said> {
        self.run(rustc, text, &["-o", "main"])
    }

    /// Only checks. Allowing dead code makes rustc count all of the solution as used.
    pub fn check(&self, text: &str) -> Result<Said> {
        self.run(&default(), text, &["--emit=metadata", "--cap-lints=warn", "-Adead_code"])
    }

    /// Checks a text, and perhaps a second one on another core.
    pub fn check_both(&self, text: &str, second: Option<String>) -> Result<(Said, Said)> {
        let folder = self.folder.join("second");
        let beside = Rustc { folder: &folder, externs: self.externs.clone(), ..*self };
        std::thread::scope(|scope| {
            let second = scope.spawn(|| second.map_or(Ok(Vec::new()), |it| beside.check(&it)));
            Ok((self.check(text)?, second.join().expect("a check does not panic")?))
        })
    }

    fn run(&self, rustc: &OsStr, text: &str, flags: &[&str]) -> Result<Said> {
        files::write(&self.folder.join(LineMap::FILE), text)?;
        let mut command = Command::new(rustc);
        // A judge has none of cargo's variables for `env!` to read.
        for (name, _) in std::env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME" {
                command.env_remove(name);
            }
        }
        self.profile.set_environment(&mut command);
        command.current_dir(self.folder).args(&self.profile.flags).args(&self.externs).args(flags);
        command.args([
            LineMap::FILE,
            "--crate-name=main",
            "--error-format=json",
            "--edition",
            self.edition,
        ]);
        let done = command.output().context(format!("cannot run {}", rustc.display()))?;
        let said = String::from_utf8_lossy(&done.stderr);
        let diagnostics: Vec<Diagnostic> = said.lines().flat_map(serde_json::from_str).collect();
        ensure!(
            done.status.success() || diagnostics.iter().any(Diagnostic::is_error),
            "rustc failed: {said}"
        );
        Ok(diagnostics)
    }
}
