//! Compares answers in LeetCode's notation by value.

use super::{Comparison, Freedom, Mismatch};
use crate::leetcode::without_output_label;
use crate::system::files;
use crate::system::text::pattern;
use anyhow::Result;
use serde_json::Value;
use std::cmp::Ordering;
use std::path::Path;

/// The most of a value that a message quotes.
const QUOTED: usize = 60;

/// An answer that is not in the notation is compared by lines.
pub fn compare(
    expected: &Path,
    output: &Path,
    tolerance: f64,
    free: Freedom,
) -> Result<Option<Mismatch>> {
    let read =
        |file: &Path| files::read(file).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let mut written = without_output_label(&read(expected)?);
    // Some pages put characters in single quotes.
    if !written.contains('"') {
        written = written.replace('\'', "\"");
    }
    let Some(wanted) = Answer::parse(&written) else {
        return super::compare(Comparison::Lines, expected, output);
    };
    let printed = read(output)?;
    // The site shows what a solution prints, and judges only what it returns.
    let last_line = printed.trim_end().lines().last().unwrap_or_default();
    let why = match Answer::parse(&printed).or_else(|| Answer::parse(last_line)) {
        Some(got) => wanted.differs_from(got, tolerance, free),
        None => Some("the last line is not a value in the site's notation".into()),
    };
    Ok(why.map(Mismatch::Described))
}

struct Answer {
    /// Where a method shortens its argument in place, as in `2, nums = [1,2,_]`: what it returns.
    count: Option<Value>,
    value: Value,
}

impl Answer {
    fn parse(text: &str) -> Option<Self> {
        if let Ok(value) = serde_json::from_str(text) {
            return Some(Self { count: None, value });
        }
        // A count, some words, and an array whose end may be filled with `_`.
        let parts = pattern(r"(?s)^\s*(?:Return|返回)?\s*(\d+)\s*[,，][^\[]*(\[.*?)[\s,_]*\]\s*$")
            .captures(text)?;
        let value = serde_json::from_str(&format!("{}]", &parts[2])).ok()?;
        Some(Self { count: serde_json::from_str(&parts[1]).ok(), value })
    }

    fn differs_from(self, got: Self, tolerance: f64, free: Freedom) -> Option<String> {
        let (mut wanted, mut given) = match (self.count, got.count) {
            (Some(wanted), Some(given)) if wanted != given => (wanted, given),
            // The site gives such an answer as the count, or as the array, or as both.
            (None, Some(given)) if !self.value.is_array() => (self.value, given),
            _ => (self.value, got.value),
        };
        sort(&mut wanted, free);
        sort(&mut given, free);
        let place = if free == Freedom::default() { "answer" } else { "sorted answer" };
        first_difference(&wanted, &given, tolerance).map(|found| format!("{place}{found}"))
    }
}

/// As in "[2][0]: expected `1`, got `2`".
fn first_difference(wanted: &Value, got: &Value, tolerance: f64) -> Option<String> {
    let contrast = || format!(": expected `{}`, got `{}`", quoted(wanted), quoted(got));
    if let (Value::Array(wanted), Value::Array(got)) = (wanted, got) {
        let differs = |(index, (wanted, got)): (usize, (&Value, &Value))| {
            first_difference(wanted, got, tolerance).map(|found| format!("[{index}]{found}"))
        };
        let lengths = || format!(": expected {} items, got {}", wanted.len(), got.len());
        let in_an_item = wanted.iter().zip(got).enumerate().find_map(differs);
        return in_an_item.or_else(|| (wanted.len() != got.len()).then(lengths));
    }
    match wanted.as_f64().zip(got.as_f64()) {
        Some((answer, given)) if wanted.is_f64() || got.is_f64() => {
            // The error is absolute, but for the last digits of an `f64`.
            let is_wrong = (answer - given).abs() > tolerance + answer.abs().max(1.0) * 1e-12;
            is_wrong.then(|| format!("{}, which is not within {tolerance:e}", contrast()))
        }
        _ => (wanted != got).then(contrast),
    }
}

fn quoted(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

fn sort(value: &mut Value, free: Freedom) {
    let Value::Array(items) = value else { return };
    if free.inner {
        items.iter_mut().for_each(|item| sort(item, Freedom { outer: true, inner: true }));
    }
    if free.outer {
        items.sort_by(order);
    }
}

/// Any order will do, so long as numbers that are close stay together.
fn order(left: &Value, right: &Value) -> Ordering {
    if let (Value::Array(left), Value::Array(right)) = (left, right) {
        let mut pairs = left.iter().zip(right).map(|(left, right)| order(left, right));
        return pairs.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()));
    }
    if let (Some(left), Some(right)) = (left.as_i64(), right.as_i64()) {
        return left.cmp(&right);
    }
    if let (Some(left), Some(right)) = (left.as_f64(), right.as_f64()) {
        return left.total_cmp(&right);
    }
    let others = |value: &Value| (value.is_array(), value.is_number(), value.as_bool());
    others(left).cmp(&others(right)).then(left.as_str().cmp(&right.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn difference(expected: &str, output: &str, (outer, inner): (bool, bool)) -> Option<String> {
        let [wanted, got] = [expected, output].map(|text| Answer::parse(text).unwrap());
        wanted.differs_from(got, 1e-5, Freedom { outer, inner })
    }

    #[test]
    fn values_count_and_their_spelling_does_not() {
        for (expected, output, is_same) in [
            ("[3, 9,\n null]", "[3,9,null]", true),
            ("[3,9,null]", "[3,9]", false),
            ("[[null,0.33333]]", "[[null,0.333334]]", true),
            ("[[0.5]]", "[[0.50002]]", false),
            ("2", "2.00000", true),
            ("0.33333", "0.33334", true),
            ("100000.50000", "100000.00000", false),
            (r#"Return 1, and the first 1 should be: ["a"]"#, r#"1, chars = ["a",_]"#, true),
            ("1000000", "1000001", false),
            ("9007199254740993", "9007199254740992", false),
            (r#""a b""#, r#""a  b""#, false),
            (r#""\u9898""#, r#""题""#, true),
            (r#""1""#, "1", false),
            ("2, nums = [1,2,_]", "2, nums = [1,2,_,_]", true),
            ("2, nums = [1,2,_]", "2, nums = [1,3,_]", false),
            ("2, nums = [1,2,_]", "3, nums = [1,2]", false),
            ("0, nums = [_]", "0, nums = []", true),
            ("[1,2]", "2, nums = [1,2,_]", true),
            ("2", "2, nums = [1,2,_]", true),
            ("1", "2, nums = [1,2,_]", false),
        ] {
            let found = difference(expected, output, (false, false));
            assert_eq!(found.is_none(), is_same, "{expected} {output}");
        }
        let found = difference("[[1],[2,3]]", "[[1],[2,4]]", (false, false));
        assert_eq!(found.unwrap(), "answer[1][1]: expected `3`, got `4`");
    }

    #[test]
    fn only_the_order_that_is_free_may_differ() {
        for (output, verdicts) in [
            (r#"[["c"],[1,2.0]]"#, [true, false, true]),
            (r#"[[2,1],["c"]]"#, [false, true, true]),
            (r#"[["c"],[2,1]]"#, [false, false, true]),
            (r#"[["c",1],[2]]"#, [false, false, false]),
        ] {
            let passes = |free| difference(r#"[[1,2],["c"]]"#, output, free).is_none();
            assert_eq!([(true, false), (false, true), (true, true)].map(passes), verdicts);
        }
    }
}
