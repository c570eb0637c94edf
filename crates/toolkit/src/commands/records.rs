//! The talk with the scripts. Both sides send records of three fields, each ended by a NUL.
//! docs/architecture.md lists them, and scripts/lib/records.sh is the other side.

use crate::judge::cases::{CaseFiles, Origin};
use crate::judge::{Detail, Report};
use crate::system::{files, message};
use anyhow::Result;
use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// The cases on stdin, and all the files in their folders, which come as records with no name.
pub fn receive_cases(origin: Origin) -> Result<(Vec<CaseFiles>, Vec<PathBuf>)> {
    let bytes = files::read_stdin()?;
    let fields: Vec<&OsStr> = bytes.split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
    let file = |field: &OsStr| (!field.is_empty()).then(|| PathBuf::from(field));
    let mut cases = Vec::new();
    let mut seen = Vec::new();
    for &[name, input, answer] in fields.as_chunks().0 {
        if name.is_empty() {
            seen.extend(file(input));
        } else {
            cases.push(CaseFiles {
                name: name.into(),
                input: file(input),
                answer: file(answer),
                origin,
            });
        }
    }
    Ok((cases, seen))
}

pub fn send_report(report: &Report) -> io::Result<()> {
    send("verdict", report.ruling.verdict.to_string(), &report.ruling.reason)?;
    for detail in &report.details {
        match detail {
            Detail::Text(text) => send_text(text)?,
            Detail::Diff { expected, output } => send("diff", expected, output)?,
            Detail::Rerun { case } => send("rerun", case, "")?,
        }
    }
    Ok(())
}

pub fn send_text(text: &str) -> io::Result<()> {
    send("text", text.trim_end(), "")
}

pub fn send(kind: &str, first: impl AsRef<OsStr>, second: impl AsRef<OsStr>) -> io::Result<()> {
    let mut record = Vec::new();
    for field in [kind.as_ref(), first.as_ref(), second.as_ref()] {
        // A compiler may quote a NUL, which must not pass for the end of a field.
        record.extend(field.as_bytes().iter().filter(|&&byte| byte != 0));
        record.push(0);
    }
    message::output(&record)
}
