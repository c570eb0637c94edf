//! Takes the white space and the comments out of libraries, for a file that is too large with them.

use crate::source::spacing::need_a_space;
use crate::source::{Edits, Names, Span, Text, Tokens, span};
use anyhow::Result;
use syn::visit::Visit;

/// A line ends at the first chance after so many bytes, so that an editor can still show the file.
const WIDTH: usize = 400;

/// Comments that have one of these words stay.
const LEGAL_WORDS: [&str; 4] = ["copyright", "licence", "license", "spdx"];

pub fn minify(text: &Text) -> Result<Text> {
    let text = &without_inline_hints(text)?;
    let code = &text.string;
    let mut pieces = Vec::new();
    find_pieces(&text.tokens()?, &mut pieces);
    let mut edits = Edits::default();
    let mut notices = Names::new();
    let mut column = 0;
    for pair in pieces.windows(2).filter(|pair| pair[0].end <= pair[1].start) {
        let gap = pair[0].end..pair[1].start;
        column += pair[0].len();
        let mut new = notices_in(&code[gap.clone()], &mut notices);
        let is_a_doc_comment = code[pair[0].clone()].starts_with("//");
        if new.is_empty() && !gap.is_empty() {
            let left = code[..gap.start].chars().next_back().unwrap_or(' ');
            let right = code[gap.end..].chars().next().unwrap_or(' ');
            let may_end_a_float = left == '.';
            if is_a_doc_comment || column > WIDTH {
                new.push('\n');
            } else if need_a_space(left, right) || may_end_a_float {
                new.push(' ');
            }
        }
        if new.ends_with('\n') {
            column = 0;
        }
        edits.replace(gap, new);
    }
    Ok(edits.apply(text))
}

/// Within one crate, the optimiser can inline without them.
fn without_inline_hints(text: &Text) -> Result<Text> {
    struct Hints(Edits);
    impl Visit<'_> for Hints {
        fn visit_attribute(&mut self, attribute: &syn::Attribute) {
            if matches!(&attribute.meta, syn::Meta::Path(path) if path.is_ident("inline")) {
                self.0.replace(span(attribute), "");
            }
        }
    }
    let mut hints = Hints(Edits::default());
    hints.visit_file(&text.parse()?);
    Ok(hints.0.apply(text))
}

/// The spans between which white space means nothing.
fn find_pieces(tokens: &Tokens, pieces: &mut Vec<Span>) {
    for at in tokens.indices() {
        let span = tokens.span(at);
        // The tokens that stand for a doc comment all lie inside the span of the first.
        if pieces.last().is_some_and(|last| span.start < last.end) {
            continue;
        }
        match tokens.group(at).filter(|_| !tokens.follows(at, 2, "stringify")) {
            Some(inside) => {
                pieces.push(span.start..span.start + 1);
                find_pieces(&inside, pieces);
                pieces.push(span.end - 1..span.end);
            }
            None => pieces.push(span),
        }
    }
}

/// The comments of a gap if they are a legal notice, but for paragraphs that stand above already.
fn notices_in(gap: &str, seen: &mut Names) -> String {
    let lower_case = gap.to_lowercase();
    if !LEGAL_WORDS.iter().any(|word| lower_case.contains(word)) {
        return String::new();
    }
    let comments: String = gap.trim().lines().map(|line| format!("{}\n", line.trim())).collect();
    // Half of a block comment would swallow the code.
    if comments.contains("/*") {
        return format!("\n{comments}");
    }
    let comments = comments.replace("\n//\n", "\n\n");
    let paragraphs = comments.split("\n\n").map(str::trim);
    let new: Vec<&str> = paragraphs.filter(|&paragraph| seen.insert(paragraph.into())).collect();
    if new.is_empty() { String::new() } else { format!("\n{}\n", new.join("\n")) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_matters_is_left() {
        let code = "mod a {\n    // Copyright A\n    // Why\n    #[inline] fn f(x: &'static u8) {\n        // Why\n        \
            m!(/// Doc\n x - -1, 1. as u8, \"a  b\", stringify!(a + b), x / *x, x < -1);\n    }\n}\n";
        let squeezed = "mod a{\n// Copyright A\n// Why\nfn f(x:&'static u8){m!(/// Doc\n\
            x--1,1. as u8,\"a  b\",stringify!(a + b),x/ *x,x< -1);}}\n";
        assert_eq!(super::minify(&code.into()).unwrap().string, squeezed);
    }

    #[test]
    fn the_same_terms_stand_once() {
        let code =
            "mod a {\n// Copyright A\n//\n// Terms\n}\nmod b {\n// Copyright B\n//\n// Terms\n}";
        let squeezed = "mod a{\n// Copyright A\n// Terms\n}mod b{\n// Copyright B\n}";
        assert_eq!(super::minify(&code.into()).unwrap().string, squeezed);
    }
}
