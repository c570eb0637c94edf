//! The running total of a problem's cases, and its report.

use super::cases::CaseFiles;
use super::compare::near_miss;
use super::groups::{self, CaseResult};
use super::{Answer, Case, Detail, Judge, Judged, Report, Ruling, Verdict};
use super::{excerpt, explain, shorten, show_score};
use crate::problem::BuildMode;
use crate::process::{MB, Usage};
use crate::system::files;
use crate::system::text::{self, visible};
use anyhow::Result;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::time::{Duration, Instant};

const SHOWN_IN_FULL: usize = 3;
const SHOWN: usize = 20;
const TABLE_HEIGHT: usize = 60;

/// After so much time, no further case is searched for its failing test.
const PATIENCE: Duration = Duration::from_millis(500);

const OVERFLOW_HINT: &str = "the judge would wrap around in silence. A literal with no type is an \
    `i32`. If wrapping is meant, write `wrapping_sub` or the like";

const BYTES_HINT: &str = "it passes if the input has clean line ends. The judge's input has a CR, \
    a byte order mark, or no newline at its end. Read tokens, or call `trim_end` on each line";

#[derive(Default)]
pub struct Tally {
    pub cases: usize,
    /// The verdict of each case that failed.
    pub failures: Vec<Verdict>,
    /// The first line of each passing case that wrote to stderr.
    pub stderr_lines: Vec<String>,
    /// How many cases were run with no answer to compare with.
    unanswered: usize,
    most_used: Usage,
    leniency: Option<String>,
    /// Those of stored cases, to be summed up by group.
    results: Vec<CaseResult>,
    shown_in_full: usize,
    spent_explaining: Duration,
    details: Vec<Detail>,
    hints: BTreeSet<String>,
}

impl Tally {
    /// Counts a case and what it used.
    pub fn count(&mut self, judged: &Judged) {
        self.cases += 1;
        if let Some((case, run)) = &judged.run {
            self.most_used = self.most_used.max(run.used);
            self.unanswered += usize::from(case.is_answer_unknown);
            self.leniency = self.leniency.take().or_else(|| case.comparison.leniency());
        }
    }

    /// Counts the case that `judge` ran last, and explains it if it failed.
    pub fn add(&mut self, judge: &Judge, name: &OsStr, judged: &Judged) -> Result<()> {
        self.count(judged);
        let verdict = judged.ruling.verdict;
        let mut heading = format!("{verdict} {}", visible(name.as_bytes()));
        if let Some((case, run)) = &judged.run {
            if case.pass > 1 {
                heading += &format!(", pass {}", case.pass);
            }
            heading += &format!(" ({})", describe(run.used));
        }
        if judged.ruling.passes() {
            judged.run.iter().for_each(|(_, run)| self.note_stderr(judge, &heading, &run.stderr));
            return Ok(());
        }
        self.failures.push(verdict);
        if judged.run.is_some()
            && self.shown_in_full < SHOWN_IN_FULL
            && self.failures.len() <= SHOWN
        {
            self.shown_in_full += 1;
            self.hints.extend(hint_for(judge, judged)?);
            let (started, seeks_test) = (Instant::now(), self.spent_explaining < PATIENCE);
            self.details.extend(explain::in_full(judge, name, &heading, judged, seeks_test)?);
            self.spent_explaining += started.elapsed();
        } else if self.failures.len() <= SHOWN {
            if let Some(reason) = judged.ruling.reason.lines().next() {
                heading += &format!(": {reason}");
            }
            self.details.push(Detail::Text(heading));
        }
        Ok(())
    }

    /// Counts a case that is a link to an earlier one, and so was not run again.
    pub(super) fn add_link(&mut self, name: &OsStr, twin: &OsStr, ruling: &Ruling) {
        self.cases += 1;
        if ruling.passes() {
            return;
        }
        self.failures.push(ruling.verdict);
        if self.failures.len() <= SHOWN {
            let [name, twin] = [name, twin].map(|name| visible(name.as_bytes()));
            self.details
                .push(Detail::Text(format!("{} {name}: the same as {twin}", ruling.verdict)));
        }
    }

    pub(super) fn record(&mut self, case: &CaseFiles, ruling: &Ruling) {
        let file = case.input.as_ref().or(case.answer.as_ref());
        self.results.push(CaseResult {
            name: case.name.clone().into(),
            folder: file.map(|file| file.with_file_name("")).unwrap_or_default(),
            verdict: ruling.verdict,
            score: ruling.score,
        });
    }

    fn note_stderr(&mut self, judge: &Judge, heading: &str, stderr: &str) {
        let Some(first) = shorten(stderr).lines().next().map(String::from) else { return };
        self.stderr_lines.push(first);
        if judge.problem.mode == BuildMode::Debug && self.stderr_lines.len() <= SHOWN_IN_FULL {
            self.details.push(Detail::Text(heading.into()));
            self.details.extend(explain::stderr_section(judge, stderr));
        }
    }

    /// `unit` is what the cases are called, in the plural.
    pub fn into_report(self, judge: &Judge, unit: &str) -> Result<Report> {
        let verdict = self.failures.first().copied().unwrap_or(Verdict::Ac);
        let passed = self.cases - self.failures.len();
        let summary = groups::summarise(&self.results, judge.problem)?;
        let mut figures = format!("{passed}/{} {unit}, ", self.cases);
        if let Some(score) = summary.score {
            figures += &format!("score {}, ", show_score(score));
        }
        figures += &describe(self.most_used);
        if let Some(leniency) = self.leniency.filter(|_| judge.compares()) {
            figures += &format!("; {leniency}");
        }
        match self.unanswered {
            0 => {}
            all if all == self.cases => figures += "; answers were not compared",
            some => figures += &format!("; answers were not compared on {some}"),
        }
        if judge.problem.mode == BuildMode::Debug {
            figures += "; debug build";
        }
        if let Some(shortfall) = &judge.short_stack {
            figures += &format!("; {shortfall}");
        }
        let mut report = Report { ruling: verdict.because(figures), details: self.details };
        if self.failures.len() > SHOWN {
            report.say(format!("and {} more", self.failures.len() - SHOWN));
        }
        if !summary.table.is_empty() {
            report.say(excerpt::shorten_to(TABLE_HEIGHT, &summary.table));
        }
        for hint in self.hints {
            report.say(format!("hint: {}", hint.replace('\n', "\n  ")));
        }
        Ok(report)
    }
}

fn hint_for(judge: &Judge, judged: &Judged) -> Result<Option<String>> {
    let Some((case, run)) = &judged.run else { return Ok(None) };
    if passes_when_clean(judge, case)? {
        return Ok(Some(BYTES_HINT.into()));
    }
    if judged.mismatch.is_some() {
        return near_miss(judge.problem, &case.expected, &judge.output());
    }
    Ok(run.stderr.contains(" with overflow").then(|| OVERFLOW_HINT.into()))
}

/// Only a downloaded input reaches the solution as it was saved.
fn passes_when_clean(judge: &Judge, case: &Case) -> Result<bool> {
    if case.pass > 1 || text::is_clean(files::reader(&case.input)?)? {
        return Ok(false);
    }
    // The failure's own output has yet to be shown.
    let again = judge.beside(0)?.case(&case.input, Answer::File(&case.expected))?;
    Ok(again.ruling.passes())
}

fn describe(used: Usage) -> String {
    format!("{} ms, {:.1} MB", used.cpu.as_millis(), used.memory as f64 / MB as f64)
}
