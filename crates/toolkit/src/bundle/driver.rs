//! Splits a solution for a judge that declares `Solution` and `main` itself, as LeetCode does.

use super::text::{Edits, Text, Tokens, name, span};
use super::words::{self, Names};
use super::{cfg, imports};
use anyhow::Result;
use quote::ToTokens;
use syn::Item;

pub struct Split {
    /// The solution, with blank lines where the rest was.
    pub submission: Text,
    /// `struct Solution`, `main`, and what only `main` uses: the stand-in for the judge's text.
    pub driver: Text,
    /// The least that makes the submission compile.
    pub stub: String,
}

pub fn split(text: &Text) -> Result<Split> {
    let file = cfg::active(text)?.parse()?;
    let is_struct = |item: &Item| matches!(item, Item::Struct(it) if it.ident == "Solution");
    let is_main = |item: &Item| matches!(item, Item::Fn(it) if it.sig.ident == "main");
    let (mut local, mut kept): (Vec<_>, Vec<_>) =
        file.items.iter().partition(|it| is_struct(it) || is_main(it));
    let mentions = |item: &Item| words::names(&Tokens::new(item.to_token_stream()));
    let is_only_local = |at: usize, local: &[&Item], kept: &[&Item]| {
        let (names, others) = (bound(kept[at]), kept.iter().enumerate().filter(|it| it.0 != at));
        let is_used = |item: &&Item| !mentions(item).is_disjoint(&names);
        !names.contains("*") && local.iter().any(is_used) && !others.map(|it| it.1).any(is_used)
    };
    while let Some(at) = (0..kept.len()).find(|&at| is_only_local(at, &local, &kept)) {
        local.push(kept.remove(at));
    }
    let (mut edits, mut driver, mut stub) =
        (Edits::default(), Text::from("\n"), String::from("\nfn main() {}\n"));
    for item in local {
        edits.blank(text, text.with_comments_above(span(item)));
        driver.push(text.slice(span(item)));
        driver.push("\n");
        stub += if is_struct(item) { &text.string[span(item)] } else { "" };
    }
    // The site puts text above the submission, where nothing inner may follow.
    for inner in file.attrs.iter().map(span) {
        match text.string[inner.clone()].starts_with('/') {
            true => edits.replace(
                inner.start + 2..inner.start + 3,
                if text.string[inner].starts_with("//") { "" } else { " " },
            ),
            false => edits.blank(text, inner),
        }
    }
    let submission = edits.apply(text);
    let mut submission = submission.slice(0..submission.string.trim_end().len());
    submission.push("\n");
    Ok(Split { submission, driver, stub })
}

fn bound(item: &Item) -> Names {
    match item {
        Item::Fn(it) => Names::from([name(&it.sig.ident)]),
        Item::Use(it) => imports::leaves(&it.tree).into_iter().map(|leaf| leaf.name).collect(),
        _ => Names::new(),
    }
}
