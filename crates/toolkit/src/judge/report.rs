//! Judges a list of cases, and leaves the harness what it needs to show the failures.
//!
//! Each failure gets a numbered folder in `failures/`, with the files `report` and, for the first
//! few, `case` (its name) and the excerpts `expected` and `output` to diff.

use super::compare::{Comparison, Difference};
use super::excerpt::{self, Place, Window};
use super::{Case, Judge, Judged, Verdict};
use crate::bundle::text::LineMap;
use crate::files;
use crate::problem::MB;
use crate::process::{self, Outcome};
use anyhow::{Result, ensure};
use std::ffi::OsStr;
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

const SHOWN_IN_FULL: usize = 3;
const SHOWN: usize = 20;

/// The running total of a problem's cases.
#[derive(Default)]
pub struct Tally {
    pub cases: usize,
    pub failures: usize,
    first_failure: Option<Verdict>,
    cpu: Duration,
    memory: u64,
}

impl Tally {
    /// Counts a case and what it used.
    pub fn count(&mut self, judged: &Judged) {
        self.cases += 1;
        if let Some(run) = &judged.run {
            (self.cpu, self.memory) = (self.cpu.max(run.cpu), self.memory.max(run.memory));
        }
    }

    /// Counts a case, and writes its report if it failed.
    pub fn add(&mut self, judge: &Judge, name: &OsStr, judged: &Judged) -> Result<()> {
        self.count(judged);
        if judged.verdict == Verdict::Ac {
            return Ok(());
        }
        self.failures += 1;
        self.first_failure.get_or_insert(judged.verdict);
        let folder = judge.scratch.join(format!("failures/{:02}", self.failures.min(SHOWN + 1)));
        let mut report =
            format!("{} {}", judged.verdict.label(), excerpt::visible(name.as_bytes()));
        if let Some(run) = &judged.run {
            write!(report, " ({})", usage(run.cpu, run.memory))?;
        }
        match (&judged.case, &judged.run) {
            _ if self.failures > SHOWN => report = format!("and {} more", self.failures - SHOWN),
            (Some(case), Some(run)) if self.failures <= SHOWN_IN_FULL => {
                report += &details(judge, judged, case, run, &folder)?;
                files::write(&folder.join("case"), name.as_bytes())?;
            }
            _ => {
                report +=
                    &judged.reason.lines().take(1).map(|it| format!(": {it}")).collect::<String>()
            }
        }
        files::write(&folder.join("report"), format!("{}\n", report.trim_end()))
    }

    /// Prints the verdict, and then the figures for the harness's line.
    pub fn print(&self, unit: &str) -> bool {
        let (verdict, passed) =
            (self.first_failure.unwrap_or(Verdict::Ac), self.cases - self.failures);
        println!(
            "{} {passed}/{} {unit}, {}",
            verdict.label(),
            self.cases,
            usage(self.cpu, self.memory)
        );
        self.failures == 0
    }
}

/// Judges `listing`: a name, an input and an expected file for each case, each ended by a NUL. A
/// file that is missing is an empty field.
pub fn judge_all(judge: &Judge, listing: &[u8]) -> Result<bool> {
    let fields: Vec<&OsStr> = listing.split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
    let mut cases: Vec<&[&OsStr]> = fields.chunks_exact(3).collect();
    cases.sort_by_cached_key(|case| natural_order(case[0].as_bytes()));
    let mut tally = Tally::default();
    for case in cases {
        let file = |at: usize| Some(Path::new(case[at])).filter(|_| !case[at].is_empty());
        let judged = match file(1) {
            Some(input) => {
                judge.case(input, file(2)).unwrap_or_else(|why| Judged::fail(format!("{why:#}")))
            }
            None => Judged::fail(format!("{} has no input file", case[2].display())),
        };
        process::die_if_interrupted();
        tally.add(judge, case[0], &judged)?;
    }
    Ok(tally.print("cases"))
}

/// Runs one input for the sake of its output, which only a run without fault may give.
pub fn answer(judge: &Judge, input: &Path) -> Result<bool> {
    ensure!(judge.interactor.is_none(), "an interactive problem has no expected output");
    let mut tally = Tally::default();
    tally.add(judge, input.file_stem().unwrap_or_default(), &judge.limits_only(input)?)?;
    Ok(tally.print("runs"))
}

/// A key that puts `2` before `10`.
fn natural_order(name: &[u8]) -> Vec<(usize, &[u8])> {
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| if run[0].is_ascii_digit() { (run.len(), run) } else { (usize::MAX, run) })
        .collect()
}

fn usage(cpu: Duration, memory: u64) -> String {
    format!("{} ms, {:.1} MB", cpu.as_millis(), memory as f64 / MB as f64)
}

fn details(
    judge: &Judge,
    judged: &Judged,
    case: &Case,
    run: &Outcome,
    folder: &Path,
) -> Result<String> {
    let (headline, legend) = match judged.difference {
        Some(difference) => describe(judge, &case.expected, difference, folder)?,
        None => (judged.reason.trim_end().replace('\n', "\n    "), String::new()),
    };
    let mut text = format!(": {headline}\n");
    let mut section = |title: &str, body: String| {
        if !body.is_empty() {
            text += &format!("  {title}:\n    {}\n", body.trim_end().replace('\n', "\n    "));
        }
    };
    section("stderr", excerpt::shorten(&LineMap::beside(&judge.binary).translate(&run.stderr)));
    section("input", excerpt::start(&case.input)?);
    if judge.interactor.is_some() {
        let talk = String::from_utf8_lossy(&std::fs::read(judge.output())?).into_owned();
        section("transcript (> solution, < interactor)", excerpt::shorten(&talk));
    } else if judged.difference.is_none() {
        section("output", excerpt::start(&judge.output())?);
    }
    if judged.verdict != Verdict::Ole {
        std::fs::create_dir_all(folder)?;
        std::fs::rename(judge.output(), folder.join("whole"))?;
    }
    Ok(text + &legend)
}

/// Writes the two excerpts. Returns the first difference in words, and what the excerpts cover.
fn describe(
    judge: &Judge,
    expected: &Path,
    difference: Difference,
    folder: &Path,
) -> Result<(String, String)> {
    let output = judge.output();
    let wanted = excerpt::locate(expected, difference.expected)?;
    let got = excerpt::locate(&output, difference.output)?;
    let only_spacing = wanted.token == got.token && wanted.byte != got.byte;
    let what = |place: &Place| match place.byte {
        _ if !place.token.is_empty() && !only_spacing => format!("`{}`", place.token),
        Some(b' ') => "a space".into(),
        Some(b'\n') => "the end of the line".into(),
        Some(byte) => format!("`{}`", excerpt::visible(&[byte])),
        None => "the end of the output".into(),
    };
    let show_spaces = only_spacing
        || [&wanted, &got].iter().any(|it| it.token.is_empty() && it.byte == Some(b' '));
    let save = |name: &str, file: &Path, place: &Place| -> Result<String> {
        let Window { lines, first, total } = excerpt::window(file, Some(place))?;
        let tidy = |line: &String| {
            let exact = judge.problem.comparison == Comparison::Exact;
            let line = if exact { line } else { line.trim_end_matches("\\r").trim_end() };
            line.replace(' ', if show_spaces { "·" } else { " " }) + "\n"
        };
        files::write(&folder.join(name), lines.iter().map(tidy).collect::<String>())?;
        Ok(match lines.len() as u64 {
            shown if shown == total => name.into(),
            shown => format!("{name}, lines {first} to {} of {total}", first + shown - 1),
        })
    };
    let (line, token) = (got.line, got.token_number);
    let headline =
        format!("line {line}, token {token}: expected {}, got {}", what(&wanted), what(&got));
    let sides = (save("expected", expected, &wanted)?, save("output", &output, &got)?);
    Ok((headline, format!("  diff (- {}; + {}):", sides.0, sides.1)))
}
