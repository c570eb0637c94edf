//! Turns `#[fastout]` and `#[derive_readable]` into calls of proconio-lite's macros, line for line.

use crate::bundle::load::{Graph, Supply};
use crate::source::{Edits, Text, Tokens, cfg};
use anyhow::Result;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
enum Attribute {
    /// Its macro takes the function's body.
    Fastout,
    /// Its macro takes the whole struct.
    DeriveReadable,
}

pub fn for_crate(graph: &Graph, index: usize, text: Text) -> Result<Text> {
    let is_lite = |&other: &usize| graph.crates[other].supply == Supply::Lite;
    if graph.crates[index].dependencies.values().any(is_lite) {
        call_macros(&text)
    } else {
        Ok(text)
    }
}

fn call_macros(text: &Text) -> Result<Text> {
    let (active, _) = cfg::active(text)?;
    let tokens = active.tokens()?;
    let known = names_in(&tokens);
    let mut edits = Edits::default();
    tokens.walk(&mut |tokens, at| {
        let Some((path, brackets)) = tokens.attribute(at) else { return };
        let last_step = path.indices().next_back().and_then(|last| path.word(last));
        let Some(attribute) = last_step.and_then(|name| known.get(&name)) else { return };
        let ends_the_item = |&later: &usize| tokens.is_block(later) || tokens.is(later, ";");
        let Some(last) = (at..tokens.0.len()).find(ends_the_item) else { return };
        let path = &text.string[path.whole_span()];
        let (first, opening, closing) = match attribute {
            Attribute::Fastout => (last, format!("{{ {path}!("), ") }"),
            Attribute::DeriveReadable => {
                (first_attribute(tokens, at), format!("{path}! {{ "), " }")
            }
        };
        edits.blank(text, tokens.span_of(at, brackets));
        edits.insert(tokens.span(first).start, opening);
        edits.insert(tokens.span(last).end, closing);
    });
    Ok(edits.apply(text))
}

/// Their own names, and those that an import gives them.
fn names_in(tokens: &Tokens) -> BTreeMap<String, Attribute> {
    let mut known = BTreeMap::from([
        ("fastout".to_string(), Attribute::Fastout),
        ("derive_readable".to_string(), Attribute::DeriveReadable),
    ]);
    tokens.walk(&mut |tokens, at| {
        let renamed = tokens.word(at).filter(|_| tokens.is(at + 1, "as"));
        if let Some(&attribute) = renamed.and_then(|name| known.get(&name)) {
            known.extend(tokens.word(at + 2).map(|alias| (alias, attribute)));
        }
    });
    known
}

fn first_attribute(tokens: &Tokens, mut at: usize) -> usize {
    while tokens.follows(at, 2, "#") {
        at -= 2;
    }
    at
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_attribute_becomes_a_call() {
        let code =
            "use p::fastout as f;\n#[f]\nfn a() { 1 }\n#[x] #[p::derive_readable] struct B(u8);";
        let calls = "use p::fastout as f;\n\nfn a() { f!({ 1 }) }\np::derive_readable! { #[x]  struct B(u8); }";
        assert_eq!(super::call_macros(&code.into()).unwrap().string, calls);
    }
}
