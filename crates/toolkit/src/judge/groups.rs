//! Sums up the cases of each subfolder, and scores them as their package would.

use super::{Score, Verdict, show_score};
use crate::problem::{Aggregation, Grading, Problem};
use crate::system::text::visible;
use anyhow::Result;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub struct CaseResult {
    /// Its folders are its groups.
    pub name: PathBuf,
    /// Where its input lies.
    pub folder: PathBuf,
    pub verdict: Verdict,
    pub score: Option<Score>,
}

impl CaseResult {
    pub fn group(&self) -> &Path {
        self.name.parent().unwrap_or(Path::new(""))
    }

    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Ac
    }

    /// The name of the subgroup at this depth that holds it, if one does.
    fn subgroup(&self, depth: usize) -> Option<&OsStr> {
        self.group().iter().nth(depth)
    }

    /// The folder of the group at this depth that holds it.
    fn folder_at(&self, depth: usize) -> &Path {
        let steps_up = self.group().iter().count() - depth;
        self.folder.ancestors().nth(steps_up).unwrap_or(&self.folder)
    }
}

pub struct Summary {
    pub score: Option<f64>,
    /// One line for each group, or else for each case that has a score.
    pub table: String,
}

/// The results are in the order of their names.
pub fn summarise(results: &[CaseResult], problem: &Problem) -> Result<Summary> {
    let [first, _, ..] = results else {
        let score = results.first().and_then(|only| only.score).map(Score::value);
        return Ok(Summary { score, table: String::new() });
    };
    // A group that was asked for alone says nothing of the groups around it.
    let is_shared = |group: &&Path| results.iter().all(|case| case.group().starts_with(group));
    let depth = first.group().ancestors().find(is_shared).map_or(0, |group| group.iter().count());
    let mut grader = Grader { problem, all: results, rows: Vec::new() };
    let score = grader.grade(results, depth)?.score;
    if grader.rows.is_empty() {
        let scored = results.iter().filter_map(|case| Some((&case.name, case.score?)));
        let row = |(name, score): (&PathBuf, Score)| (name.clone(), scoring(Some(score.value())));
        grader.rows = scored.map(row).collect();
    }
    Ok(Summary { score, table: table(&grader.rows) })
}

/// That of a case or of a group.
struct Grade {
    passes: bool,
    score: Option<f64>,
}

struct Grader<'a> {
    problem: &'a Problem,
    all: &'a [CaseResult],
    /// A name, and what to say of it.
    rows: Vec<(PathBuf, String)>,
}

impl Grader<'_> {
    /// `cases` are all those of one group, whose name has `depth` folders.
    fn grade(&mut self, cases: &[CaseResult], depth: usize) -> Result<Grade> {
        let grading = match &self.problem.package {
            Some(package) => package.grading(cases[0].folder_at(depth))?,
            None => Grading { accepted: self.full_points(), ..Grading::default() },
        };
        let mut parts = Vec::new();
        for run in cases.chunk_by(|a, b| a.subgroup(depth) == b.subgroup(depth)) {
            let Some(subgroup) = run[0].subgroup(depth) else {
                parts.extend(run.iter().map(|case| grade_of_case(case, &grading)));
                continue;
            };
            let grade = self.grade(run, depth + 1)?;
            if !(grading.ignores_sample && subgroup == "sample") {
                parts.push(grade);
            }
        }

        let mut grade = aggregate(parts, &grading);
        if grading.required.iter().any(|group| self.has_failed(group)) {
            grade = Grade { passes: false, score: grade.score.and(Some(0.0)) };
        }
        if depth > 0 && cases.iter().any(|case| case.subgroup(depth).is_none()) {
            let name = cases[0].group().iter().take(depth).collect();
            self.rows.push((name, describe(cases, grade.score)));
        }
        Ok(grade)
    }

    /// What a plain AC is worth beside cases that got points.
    fn full_points(&self) -> Option<f64> {
        self.problem.profile.full_points.filter(|_| self.all.iter().any(|it| it.score.is_some()))
    }

    fn has_failed(&self, group: &Path) -> bool {
        let mut failures = self.all.iter().filter(|case| !case.passes());
        failures.any(|case| case.folder.canonicalize().is_ok_and(|it| it.starts_with(group)))
    }
}

fn grade_of_case(case: &CaseResult, grading: &Grading) -> Grade {
    let score = match case.score {
        Some(Score::Points(points)) => Some(points),
        Some(Score::Share(share)) => Some(share * grading.accepted.unwrap_or(1.0)),
        None if case.passes() => grading.accepted,
        None => grading.accepted.and(Some(grading.rejected)),
    };
    Grade { passes: case.passes(), score }
}

/// A part with no score counts as zero beside those that have one.
fn aggregate(mut parts: Vec<Grade>, grading: &Grading) -> Grade {
    let failure = parts.iter().position(|part| !part.passes);
    if let Some(failure) = failure.filter(|_| grading.stops_at_a_failure) {
        parts.truncate(failure + 1);
    }
    let passes = failure.is_none() || grading.accepts_any && parts.iter().any(|part| part.passes);
    let scores = parts.iter().map(|part| part.score.unwrap_or(0.0));
    let score = match grading.aggregation {
        _ if parts.iter().all(|part| part.score.is_none()) => None,
        Aggregation::Sum => Some(scores.sum()),
        Aggregation::Min => scores.reduce(f64::min),
        Aggregation::Max => scores.reduce(f64::max),
        Aggregation::Mean => Some(scores.sum::<f64>() / parts.len() as f64),
        Aggregation::Unknown => None,
    };
    Grade { passes, score }
}

fn describe(cases: &[CaseResult], score: Option<f64>) -> String {
    let passed = cases.iter().filter(|case| case.passes()).count();
    let verdict = cases.iter().find(|case| !case.passes()).map_or(Verdict::Ac, |case| case.verdict);
    let count = format!("{passed}/{}", cases.len());
    format!("{count:7} {:4} {}", verdict.to_string(), scoring(score))
}

fn scoring(score: Option<f64>) -> String {
    score.map_or(String::new(), |score| format!("score {}", show_score(score)))
}

fn table(rows: &[(PathBuf, String)]) -> String {
    let shown = |name: &Path| visible(name.as_os_str().as_encoded_bytes());
    let width = rows.iter().map(|(name, _)| shown(name).chars().count()).max().unwrap_or(0);
    let line =
        |(name, text): &(PathBuf, String)| format!("{:width$} {}\n", shown(name), text.trim_end());
    rows.iter().map(line).collect()
}
