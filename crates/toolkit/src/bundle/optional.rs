//! Impls that a library marks with the comment `// optional`.
//!
//! rustc never calls an impl unused, and cutting one can silently pick another method. The mark is
//! the author's word that, without this one, code that needs it only fails to compile.

use super::link::Program;
use super::outline::{Kind, Outline};
use super::rustc::Diagnostic;
use super::text::Edits;

pub const MARK: &str = "// optional";

/// The units that are marked.
pub fn marked(program: &Program, outline: &Outline) -> Vec<usize> {
    let is_marked = |&index: &usize| {
        let unit = &outline.units[index];
        matches!(unit.kind, Kind::Impl { of_trait: Some(_), .. })
            && program.text.string[..unit.span.start].trim_end().ends_with(MARK)
    };
    (0..outline.units.len()).filter(is_marked).collect()
}

/// The program's text without them, for rustc to say which it misses.
pub fn without(program: &Program, outline: &Outline, marked: &[usize]) -> String {
    let mut edits = Edits::default();
    marked.iter().for_each(|&index| edits.replace(outline.units[index].span.clone(), ""));
    edits.apply(&program.text).string
}

/// Whether an error asks for an impl on its type, as in "the trait bound `u8: Mark` is not satisfied".
pub fn is_missed(program: &Program, outline: &Outline, index: usize, said: &[Diagnostic]) -> bool {
    let text = &program.text.string[outline.units[index].span.clone()];
    let kind = text.split(" for ").nth(1).and_then(|it| it.split(' ').next()).unwrap_or("");
    let names = [format!("`{kind}:"), format!("`{kind} "), "`{integer}:".into()];
    let mut errors = said.iter().filter(|it| it.is_error());
    errors.any(|error| names.iter().any(|name| error.rendered.contains(name)))
}
