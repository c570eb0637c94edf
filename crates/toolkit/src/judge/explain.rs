//! Says why a case failed: the first difference in words, and excerpts of all that bears on it.

use super::compare::{Difference, Mismatch, first_difference};
use super::excerpt::{self, Place, Window};
use super::failing_test::{self, Alone, Answer, FailingTest};
use super::{Case, Detail, Judge, Judged, Verdict, trace};
use crate::problem::{BuildMode, Comparison, Problem};
use crate::source::LineMap;
use crate::system::files;
use crate::system::text::visible;
use crate::workspace::paths;
use anyhow::Result;
use std::ffi::OsStr;
use std::path::PathBuf;

const DEBUG_HEIGHT: usize = 120;

/// The details of the case that `judge` ran last, under `heading`.
/// With `seeks_test`, it takes the time to look for the one test of many that failed.
pub fn in_full(
    judge: &Judge,
    name: &OsStr,
    heading: &str,
    judged: &Judged,
    seeks_test: bool,
) -> Result<Vec<Detail>> {
    let Some((case, run)) = &judged.run else { return Ok(Vec::new()) };
    let contrast =
        judged.mismatch.as_ref().map(|found| Contrast::new(judge, case, found)).transpose()?;
    let reason = contrast.as_ref().map_or(&judged.ruling.reason, |contrast| &contrast.in_words);
    let mut details = vec![Detail::Text(format!("{heading}: {}", indented(reason)))];

    let stderr = LineMap::beside(judge.binary).translate(&run.stderr);
    details.extend(stderr_section(judge, &stderr));
    if judge.interactor().is_none() && trace::blames_a_library(judge.problem, &stderr) {
        // The verdict stands whether or not this works.
        let call = trace::call_behind_panic(judge.problem, &case.input).unwrap_or_default();
        details.extend(call.map(|call| Detail::Text(format!("  {call}"))));
    }
    let test = if seeks_test { failing_test::find(judge, judged) } else { None };
    // One line may yet be a query, which means nothing without those before it.
    if test.as_ref().is_none_or(|test| !test.input.trim_ascii().contains(&b'\n')) {
        let title = if test.is_some() { "whole input" } else { "input" };
        details.extend(section(title, excerpt::start(&case.input)?));
    }
    if let Some(test) = &test {
        details.extend(test_sections(judge, test)?);
    }
    if let Some(Contrast { expected, output, .. }) = contrast {
        details.push(Detail::Text(format!("  diff (- {}; + {}):", expected.label, output.label)));
        details.push(Detail::Diff { expected: expected.lines, output: output.lines });
    } else if judge.interactor().is_some() {
        let talk = excerpt::shorten(&String::from_utf8_lossy(&files::read(&judge.output())?));
        details.extend(section("transcript (> solution, < interactor)", talk));
    } else if test.is_none() {
        details.extend(section("output", excerpt::start(&judge.output())?));
    }
    if judged.ruling.verdict != Verdict::Ole && files::size(&judge.output()) > 0 {
        let kept = keep_output(judge, name)?;
        details.push(Detail::Text(format!("  kept: {}", kept.display())));
    }
    details.push(Detail::Rerun { case: name.into() });
    Ok(details)
}

fn test_sections(judge: &Judge, test: &FailingTest) -> Result<Vec<Detail>> {
    let FailingTest { count, line, .. } = test;
    let (first, last) = (test.numbers.start(), test.numbers.end());
    let heading = match first == last {
        true => format!("test {last} of {count}, at line {line} of the input"),
        false => format!(
            "test {first} or test {last} of {count}, at line {line} of the input: \
             lines are missing between their outputs"
        ),
    };
    let start_of = |text: &[u8]| {
        let file = judge.scratch.join("excerpt");
        files::write(&file, text.trim_ascii())?;
        excerpt::start(&file)
    };
    let mut details = vec![Detail::Text(format!("  {heading}"))];
    details.extend(section("input", start_of(&test.input)?));
    details.extend(match &test.answer {
        Some(Answer::Whole(text)) => section("answer", start_of(text)?),
        Some(Answer::Onwards(text)) => section("answers from there on", start_of(text)?),
        None => None,
    });
    details.extend(section("output", start_of(&test.output)?));
    let remark = match test.alone {
        Alone::Fails => return Ok(details),
        Alone::EndsTheRun => "the solution ends at this test. Is there a `return` in its loop?",
        Alone::Passes => "this test passes alone, so an earlier test leaves some state behind",
        Alone::Differs => {
            "this test goes differently alone. Does an earlier test leave state behind, or input unread?"
        }
    };
    details.push(Detail::Text(format!("  {remark}")));
    Ok(details)
}

/// A debug build is asked for to read this, so more of it is shown.
pub fn stderr_section(judge: &Judge, stderr: &str) -> Option<Detail> {
    let height = match judge.problem.mode {
        BuildMode::AsJudged => excerpt::HEIGHT,
        BuildMode::Debug => DEBUG_HEIGHT,
    };
    section("stderr", excerpt::shorten_to(height, stderr))
}

fn indented(text: &str) -> String {
    text.trim_end().replace('\n', "\n    ")
}

fn section(title: &str, body: String) -> Option<Detail> {
    (!body.is_empty()).then(|| Detail::Text(format!("  {title}:\n    {}", indented(&body))))
}

fn keep_output(judge: &Judge, name: &OsStr) -> Result<PathBuf> {
    let name = name.to_string_lossy().replace('/', "-");
    let Problem { workspace, id, .. } = judge.problem;
    let kept = workspace.path(paths::OUTPUTS).join(format!("{id}/{name}.out"));
    files::rename(&judge.output(), &kept)?;
    Ok(kept)
}

/// The expected file and the output, around their first difference.
struct Contrast {
    in_words: String,
    expected: Excerpt,
    output: Excerpt,
}

struct Excerpt {
    label: String,
    lines: String,
}

impl Contrast {
    fn new(judge: &Judge, case: &Case, mismatch: &Mismatch) -> Result<Self> {
        let expected = &case.expected;
        let difference = match mismatch {
            Mismatch::At(difference) => *difference,
            Mismatch::Described(_) => Difference { expected: 0, output: 0 },
        };
        let output = judge.output();
        let wanted = excerpt::locate(expected, difference.expected)?;
        let got = excerpt::locate(&output, difference.output)?;
        let only_spacing = wanted.token == got.token && wanted.byte != got.byte;
        let in_words = match mismatch {
            Mismatch::Described(why) => why.clone(),
            Mismatch::At(_) => format!(
                "line {}, token {}: expected {}, got {}",
                got.line,
                got.token_number,
                what_is_at(&wanted, only_spacing),
                what_is_at(&got, only_spacing)
            ),
        };
        let is_bare_space = |place: &Place| place.token.is_empty() && place.byte == Some(b' ');
        let shows_spaces = only_spacing || is_bare_space(&wanted) || is_bare_space(&got);
        let is_exact = match case.comparison {
            Comparison::Kattis(flags) => flags.space_change_sensitive,
            other => other == Comparison::Exact,
        };
        let tidy = |line: &String| {
            let line = if is_exact { line } else { line.trim_end_matches("\\r").trim_end() };
            line.replace(' ', if shows_spaces { "·" } else { " " }) + "\n"
        };
        let excerpt = |name: &str, window: &Window| Excerpt {
            label: label(name, window),
            lines: window.lines.iter().map(tidy).collect(),
        };
        let wanted = excerpt::window(expected, Some(&wanted))?;
        let mut got = excerpt::window(&output, Some(&got))?;
        if matches!(mismatch, Mismatch::At(_)) && !is_exact {
            hide_accepted_differences(case.comparison, &wanted, &mut got);
        }
        Ok(Self {
            in_words,
            expected: excerpt("expected", &wanted),
            output: excerpt("output", &got),
        })
    }
}

/// A line that differs only as is allowed must not stand out in the diff.
fn hide_accepted_differences(way: Comparison, expected: &Window, output: &mut Window) {
    for (wanted, got) in expected.lines.iter().zip(&mut output.lines) {
        if first_difference(way, wanted.as_bytes(), got.as_bytes()).is_ok_and(|it| it.is_none()) {
            got.clone_from(wanted);
        }
    }
}

fn what_is_at(place: &Place, only_spacing: bool) -> String {
    match place.byte {
        _ if !place.token.is_empty() && !only_spacing => format!("`{}`", place.token),
        Some(b' ') => "a space".into(),
        Some(b'\n') => "the end of the line".into(),
        Some(byte) => format!("`{}`", visible(&[byte])),
        None => "the end of the output".into(),
    }
}

fn label(name: &str, Window { lines, first, total }: &Window) -> String {
    match lines.len() as u64 {
        shown if shown == *total => name.into(),
        shown => format!("{name}, lines {first} to {} of {total}", first + shown - 1),
    }
}
