//! Rewrites a crate of edition 2015 so that later editions read it the same way.

use crate::source::{Edits, Text, Tokens};
use anyhow::Result;
use std::collections::BTreeMap;

const LATER_KEYWORDS: [&str; 3] = ["async", "await", "try"];

/// A path that starts with one of these means the same in every edition.
const SAME_ROOTS: [&str; 6] = ["crate", "self", "super", "std", "core", "alloc"];

/// Rewrites what later editions cannot parse. It takes one file.
pub fn with_modern_syntax(text: &Text) -> Result<Text> {
    let mut edits = Edits::default();
    text.tokens()?.walk(&mut |tokens, at| {
        let starts_a_type = tokens.word(at + 1).is_some() && !tokens.is_any(at + 1, &["as", "in"]);
        // As in `dyn (::std::fmt::Debug)`.
        let starts_a_path = tokens.is_separator(at + 1)
            || tokens.group(at + 1).is_some_and(|inside| inside.is_separator(0));
        let is_dyn_as_a_name = tokens.is(at, "dyn") && !starts_a_type && !starts_a_path;
        if tokens.is_any(at, &LATER_KEYWORDS) || is_dyn_as_a_name {
            edits.insert(tokens.span(at).start, "r#");
        } else if (at..at + 3).all(|dot| tokens.is(dot, ".")) && at + 3 < tokens.0.len() {
            edits.replace(tokens.span(at + 2), "=");
        } else if tokens.is(at, "fn") && tokens.is_name(at + 1) {
            name_the_parameters(tokens, at, &mut edits);
        }
    });
    Ok(edits.apply(text))
}

/// A trait's method could give a parameter by its type alone.
fn name_the_parameters(tokens: &Tokens, keyword: usize, edits: &mut Edits) {
    let list = outside_angles(tokens, keyword).find_map(|at| tokens.group(at));
    let Some(list) = list.filter(|list| !list.indices().any(|at| list.is(at, "$"))) else { return };
    let outermost: Vec<usize> = outside_angles(&list, 0).collect();
    let is_colon =
        |&at: &usize| list.is(at, ":") && !list.is_separator(at) && !list.follows_separator(at + 1);
    for parameter in outermost.split(|&at| list.is(at, ",")).filter(|part| !part.is_empty()) {
        let is_self = list.is(parameter[parameter.len() - 1], "self");
        if !is_self && !parameter.iter().any(is_colon) {
            edits.insert(list.span(parameter[0]).start, "_: ");
        }
    }
}

/// The indices from `first` on that are not between `<` and `>`.
fn outside_angles(tokens: &Tokens, first: usize) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    (first..tokens.0.len()).filter(move |&at| {
        let is_outside = depth == 0;
        if tokens.is(at, "<") {
            depth += 1;
        } else if tokens.is(at, ">") && !tokens.follows(at, 1, "-") {
            depth -= 1;
        }
        is_outside
    })
}

/// An import, and a path with a leading `::`, started at the crate's root. It takes the whole crate.
pub fn with_modern_paths(text: &Text, crates: &BTreeMap<String, usize>) -> Result<Text> {
    let mut edits = Edits::default();
    text.tokens()?.walk(&mut |tokens, at| {
        let is_own = tokens.word(at).is_some_and(|root| !crates.contains_key(&root))
            && !tokens.is_any(at, &SAME_ROOTS);
        if tokens.follows(at, 1, "use") && (is_own || tokens.is_block(at) || tokens.is(at, "*")) {
            edits.insert(tokens.span(at).start, "crate::");
        } else if is_own && follows_a_leading_separator(text, tokens, at) {
            edits.insert(tokens.span(at - 2).start, "crate");
        }
    });
    Ok(edits.apply(text))
}

fn follows_a_leading_separator(text: &Text, tokens: &Tokens, at: usize) -> bool {
    if !tokens.follows_separator(at) || tokens.continues_path(at) {
        return false;
    }
    // In `Vec<u8>::new` the `>` touches it, and in `impl<T> ::Trait` or `-> ::Type` it does not.
    let before = &text.string[..tokens.span(at - 2).start];
    !before.ends_with('>') || before.ends_with("->") || before.ends_with("=>")
}

#[cfg(test)]
mod tests {
    use super::{with_modern_paths, with_modern_syntax};

    #[test]
    fn old_code_is_rewritten() {
        for (old, new) in [
            (
                "fn f<F: Fn(u8)>(&self, Map<A, b::B>, c: C, &D);",
                "fn f<F: Fn(u8)>(&self, _: Map<A, b::B>, c: C, _: &D);",
            ),
            ("let dyn = try!(async); x as &dyn T;", "let r#dyn = r#try!(r#async); x as &dyn T;"),
            ("match n { 0...9 => {} }", "match n { 0..=9 => {} }"),
            (
                "use a::B; use std::rc; use dep::C; use {D};",
                "use crate::a::B; use std::rc; use dep::C; use crate::{D};",
            ),
            (
                "fn f() -> ::A { <Vec<u8>>::new(::b()) }",
                "fn f() -> crate::A { <Vec<u8>>::new(crate::b()) }",
            ),
        ] {
            let text = with_modern_syntax(&old.into()).unwrap();
            assert_eq!(with_modern_paths(&text, &[("dep".into(), 1)].into()).unwrap().string, new);
        }
    }
}
