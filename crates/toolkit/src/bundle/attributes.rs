//! Rewrites the attributes that cannot stay as they are when crates share one file.

use super::text::{Edits, Text, Tokens, span};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::Visit;

/// Turns `#[fastout]` and `#[derive_readable]` into calls of proconio-lite's macros, line for line.
pub fn call_lite_macros(text: &Text, active: &Text) -> Result<Text> {
    let tokens = Tokens::new(active.tokens()?);
    let mut is_fastout =
        BTreeMap::from([("fastout".to_string(), true), ("derive_readable".into(), false)]);
    tokens.walk(&mut |tokens, at| {
        if let Some(&kind) =
            tokens.word(at).and_then(|it| is_fastout.get(&it)).filter(|_| tokens.is(at + 1, "as"))
        {
            is_fastout.extend(tokens.word(at + 2).map(|alias| (alias, kind)));
        }
    });
    let mut edits = Edits::default();
    tokens.walk(&mut |tokens, at| {
        let Some(path) =
            tokens.group(at + 1).filter(|path| tokens.is(at, "#") && !path.0.is_empty())
        else {
            return;
        };
        let last = path.0.len() - 1;
        let Some(&is_fastout) = path.word(last).and_then(|it| is_fastout.get(&it)) else { return };
        let Some(end) = (at..tokens.0.len()).find(|&it| tokens.is_block(it) || tokens.is(it, ";"))
        else {
            return;
        };
        let name = &text.string[path.span(0).start..path.span(last).end];
        let mut first = at;
        while tokens.follows(first, 2, "#") {
            first -= 2;
        }
        let (start, open, close) =
            if is_fastout { (end, "!(", ")") } else { (first, "! { ", " }") };
        edits.blank(text, tokens.span(at).start..tokens.span(at + 1).end);
        edits.insert(
            tokens.span(start).start,
            format!("{}{name}{open}", if is_fastout { "{ " } else { "" }),
        );
        edits
            .insert(tokens.span(end).end, format!("{close}{}", if is_fastout { " }" } else { "" }));
    });
    Ok(edits.apply(text))
}

/// The lints that the solution raises for its whole crate, which the libraries must be let off.
/// Nothing can lift a `forbid`, so that becomes `deny`.
pub fn raised_lints(file: &syn::File, edits: &mut Edits) -> BTreeSet<String> {
    let mut lints = BTreeSet::new();
    for attribute in &file.attrs {
        Tokens::new(quote::ToTokens::to_token_stream(&attribute.meta)).walk(&mut |tokens, at| {
            let is_raised = ["warn", "deny", "forbid"].iter().any(|level| tokens.is(at, level));
            let Some(list) = tokens.group(at + 1).filter(|_| is_raised) else { return };
            let is_plain = |&it: &usize| {
                (it == 0 || list.follows(it, 1, ","))
                    && (it + 1 == list.0.len() || list.is(it + 1, ","))
            };
            lints.extend(list.indices().filter(is_plain).filter_map(|it| list.word(it)));
            if tokens.is(at, "forbid") {
                edits.replace(tokens.span(at), "deny");
            }
        });
    }
    lints
}

/// Drops a library's crate-level attributes, but for `allow` and docs, and its stricter lint levels.
pub fn demote_to_module(text: &Text, file: &syn::File, edits: &mut Edits) {
    struct Strict<'a>(&'a Text, &'a mut Edits);
    impl Visit<'_> for Strict<'_> {
        fn visit_attribute(&mut self, attribute: &syn::Attribute) {
            if ["warn", "deny", "forbid"].iter().any(|level| attribute.path().is_ident(level)) {
                self.1.remove(self.0, span(attribute));
            }
        }
    }
    Strict(text, edits).visit_file(file);
    let stays = |attribute: &&syn::Attribute| {
        ["allow", "doc", "cfg"].iter().any(|it| attribute.path().is_ident(it))
    };
    file.attrs.iter().filter(|it| !stays(it)).for_each(|it| edits.remove(text, span(it)));
}
