//! The talk with the shell harness. Both sides send records of three fields, each ended by a NUL.
//! docs/architecture.md lists them, and scripts/lib/records.sh is the other side.

use crate::judge::{Ruling, Verdict};
use crate::system::files;
use anyhow::{Error, Result};
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// A case as the harness paired it. Either file may be missing.
pub struct CaseFiles {
    pub name: OsString,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
}

/// The cases on stdin, in natural order.
pub fn receive_cases() -> Result<Vec<CaseFiles>> {
    let bytes = files::read_stdin()?;
    let fields: Vec<&OsStr> = bytes.split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
    let mut records: Vec<[&OsStr; 3]> = fields.as_chunks().0.to_vec();
    records.sort_by_cached_key(|[name, ..]| natural_order(name.as_bytes()));
    let file = |field: &OsStr| (!field.is_empty()).then(|| PathBuf::from(field));
    let pair = |[name, input, answer]: [&OsStr; 3]| CaseFiles {
        name: name.into(),
        input: file(input),
        answer: file(answer),
    };
    Ok(records.into_iter().map(pair).collect())
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum NamePart<'a> {
    Number { length: usize, digits: &'a [u8] },
    Word(&'a [u8]),
}

/// A key that puts `2` before `10`.
fn natural_order(name: &[u8]) -> Vec<NamePart<'_>> {
    let runs = name.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    runs.map(|run| match run[0] {
        b'0'..=b'9' => NamePart::Number { length: run.len(), digits: run },
        _ => NamePart::Word(run),
    })
    .collect()
}

/// A problem's line, and what to show below it.
pub struct Report {
    pub ruling: Ruling,
    pub details: Vec<Detail>,
}

pub enum Detail {
    Text(String),
    Diff { expected: String, output: String },
    Rerun { case: OsString },
}

impl From<Ruling> for Report {
    fn from(ruling: Ruling) -> Self {
        Self { ruling, details: Vec::new() }
    }
}

impl From<Error> for Report {
    fn from(error: Error) -> Self {
        let headline = error.downcast_ref::<Ruling>().cloned();
        let ruling = headline.unwrap_or(Verdict::Fail.because("it cannot be judged"));
        let mut causes: Vec<String> = error.chain().map(ToString::to_string).collect();
        causes.retain(|cause| *cause != ruling.to_string());
        let mut report = Self::from(ruling);
        if !causes.is_empty() {
            report.say(as_error(&causes.join(": ")));
        }
        report
    }
}

/// A message that starts with "error", as a compiler's does already.
pub fn as_error(message: &str) -> String {
    let label = if message.starts_with("error") { "" } else { "error: " };
    format!("{label}{}", message.trim_end())
}

impl Report {
    pub fn say(&mut self, text: impl Into<String>) {
        self.details.push(Detail::Text(text.into()));
    }

    pub fn send(&self) -> io::Result<()> {
        send("verdict", self.ruling.verdict.to_string(), &self.ruling.reason)?;
        for detail in &self.details {
            match detail {
                Detail::Text(text) => send("text", text.trim_end(), "")?,
                Detail::Diff { expected, output } => send("diff", expected, output)?,
                Detail::Rerun { case } => send("rerun", case, "")?,
            }
        }
        Ok(())
    }
}

pub fn send(kind: &str, first: impl AsRef<OsStr>, second: impl AsRef<OsStr>) -> io::Result<()> {
    let mut record = Vec::new();
    for field in [kind.as_ref(), first.as_ref(), second.as_ref()] {
        // A compiler may quote a NUL, which must not pass for the end of a field.
        record.extend(field.as_bytes().iter().filter(|&&byte| byte != 0));
        record.push(0);
    }
    print(&record)
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(why) if why.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
