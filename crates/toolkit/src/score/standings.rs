//! Sets a run's scores beside the earlier ones.

use super::history::{Past, better};
use crate::judge::show_score;
use crate::problem::Objective;

/// The most cases that the report lists.
const LISTED: usize = 10;

pub struct Row {
    pub name: String,
    /// `None` if it failed.
    pub score: Option<f64>,
    pub past: Past,
}

pub struct Standings {
    pub objective: Objective,
    pub rows: Vec<Row>,
}

impl Standings {
    /// The total and the mean of this run, of the last one, and of each case's best.
    pub fn totals(&self) -> String {
        let scored = || self.rows.iter().filter_map(|row| Some((row.score?, row)));
        let now: Vec<f64> = scored().map(|(score, _)| score).collect();
        let mut table = vec![["", "cases", "total", "mean", ""].map(String::from)];
        let failed = self.rows.len() - now.len();
        let left_out =
            if failed > 0 { format!("without the {failed} that failed") } else { String::new() };
        table.push(line("this run", &now, left_out));

        // A total says nothing beside that of other cases.
        let (now, last): (Vec<f64>, Vec<f64>) =
            scored().filter_map(|(score, row)| Some((score, row.past.last?))).unzip();
        if !last.is_empty() {
            let pairs = || now.iter().zip(&last);
            let improved = pairs().filter(|&(&now, &last)| self.is_better(now, last)).count();
            let worsened = pairs().filter(|&(&now, &last)| self.is_better(last, now)).count();
            let change = change(now.iter().sum(), last.iter().sum());
            table.push(line(
                "last run",
                &last,
                format!("{change} on these since: {improved} better, {worsened} worse"),
            ));
        }
        if self.rows.iter().any(|row| row.past.best.is_some()) {
            let best: Vec<f64> = self.rows.iter().filter_map(|row| self.best_of(row)).collect();
            let is_record = |(score, row): &(f64, &Row)| {
                row.past.best.is_some_and(|best| self.is_better(*score, best))
            };
            let records = scored().filter(is_record).count();
            let share = self
                .share_of_best()
                .map(|share| format!("; this run has {:.2}% of it", share * 100.0));
            table.push(line(
                "best of each",
                &best,
                format!("{records} new{}", share.unwrap_or_default()),
            ));
        }
        aligned(&table)
    }

    /// The cases that changed most since their last run, if any did.
    pub fn changes(&self) -> Option<String> {
        let weight = |row: &Row| match (row.score, row.past.last) {
            (Some(now), Some(last)) => (now - last).abs() / last.abs().max(f64::MIN_POSITIVE),
            _ => f64::INFINITY,
        };
        let has_changed = |row: &&Row| row.past.last.is_some() && row.score != row.past.last;
        let mut changed: Vec<&Row> = self.rows.iter().filter(has_changed).collect();
        changed.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        changed.truncate(LISTED);
        (!changed.is_empty()).then(|| self.table("changed most", changed))
    }

    pub fn every_case(&self) -> String {
        self.table("case", self.rows.iter().collect())
    }

    fn table(&self, title: &str, rows: Vec<&Row>) -> String {
        let mut table = vec![[title, "now", "last", "best", ""].map(String::from)];
        for row in rows {
            let last = row.past.last.map_or("-".into(), grouped);
            let change = row.score.zip(row.past.last).map(|(now, last)| change(now, last));
            let best = self.best_of(row).map_or("-".into(), grouped);
            table.push([
                row.name.clone(),
                row.score.map_or("failed".into(), grouped),
                last,
                best,
                change.unwrap_or_default(),
            ]);
        }
        aligned(&table)
    }

    fn best_of(&self, row: &Row) -> Option<f64> {
        better(self.objective, row.past.best, row.score)
    }

    fn is_better(&self, one: f64, other: f64) -> bool {
        if self.objective == Objective::Max { one > other } else { one < other }
    }

    /// The mean of each score's ratio to its best, as a relative contest ranks. A failure counts 0.
    fn share_of_best(&self) -> Option<f64> {
        let share = |row: &Row| match row.score.zip(self.best_of(row)) {
            None => Some(0.0),
            Some((score, best)) if score == best => Some(1.0),
            Some((score, best)) => {
                (score.min(best) >= 0.0).then(|| score.min(best) / score.max(best))
            }
        };
        Some(self.rows.iter().map(share).sum::<Option<f64>>()? / self.rows.len() as f64)
    }
}

fn line(title: &str, scores: &[f64], remark: String) -> [String; 5] {
    let total: f64 = scores.iter().sum();
    let mean = total / scores.len().max(1) as f64;
    let mean = if mean.abs() >= 100.0 { (mean * 100.0).round() / 100.0 } else { mean };
    [title.into(), scores.len().to_string(), grouped(total), grouped(mean), remark]
}

fn change(now: f64, last: f64) -> String {
    match last == 0.0 {
        true => format!("{:+}", now - last),
        false => format!("{:+.2}%", (now - last) / last.abs() * 100.0),
    }
}

/// With commas between the thousands.
fn grouped(score: f64) -> String {
    let mut text = show_score(score);
    let digits_start = usize::from(text.starts_with('-'));
    let mut at = text.find('.').unwrap_or(text.len());
    while at > digits_start + 3 {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// A name on the left, three numbers on the right, and a remark.
fn aligned(table: &[[String; 5]]) -> String {
    let width =
        |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let [w0, w1, w2, w3] = [0, 1, 2, 3].map(width);
    let line = |[name, a, b, c, remark]: &[String; 5]| {
        format!("{name:w0$}  {a:>w1$}  {b:>w2$}  {c:>w3$}  {remark}").trim_end().to_string() + "\n"
    };
    table.iter().map(line).collect()
}
