//! Splits a solution for a judge that declares `Solution` and `main` itself, as LeetCode does.

use crate::leetcode::{Interface, SOLUTION, functions_in, owner_of};
use crate::source::mentions::Mentions;
use crate::source::{Edits, Names, Span, Text, Tokens, cfg, imports, name, span};
use anyhow::Result;
use syn::Item;

pub struct Split {
    /// The solution, with blank lines where the rest was.
    pub submission: Text,
    /// The site's types, `main`, and what only `main` uses: the stand-in for the judge's text.
    pub driver: Text,
    /// The least that makes the submission compile, with all that the judge may call instantiated.
    pub skeleton: String,
}

pub fn split(text: &Text) -> Result<Split> {
    let (_, file) = cfg::active(text)?;
    let interface = Interface::of(&file);
    let needs_driver = interface.needs_driver();
    let mut edits = Edits::default();
    let mut declarations = Text::from("\n");
    for site in interface.site_types() {
        let copies: Vec<Span> =
            file.items.iter().filter_map(|item| copy_of(site.name, item)).collect();
        match &copies[..] {
            // A local `main` may rely on what the user's own derives.
            [own, ..] if *site == SOLUTION => declarations.push(text.slice(own.clone())),
            // Then it comes from a `*` import of the user's.
            [] if !needs_driver => {}
            _ => declarations.push(site.declaration),
        }
        declarations.push("\n");
        copies.into_iter().for_each(|copy| edits.blank(text, text.with_comments_above(copy)));
    }
    let skeleton = format!("{}fn main() {{\n{}}}\n", declarations.string, uses_of_methods(&file));

    let mut driver = declarations;
    for item in only_for_main(&file) {
        edits.blank(text, text.with_comments_above(span(item)));
        driver.push(text.slice(span(item)));
        driver.push("\n");
    }
    if needs_driver {
        driver.push(interface.caller()?);
    }
    let submission = edits.apply(text);
    let mut submission = submission.slice(0..submission.string.trim_end().len());
    submission.push("\n");
    Ok(Split { submission, driver, skeleton })
}

/// A statement for each method that is not generic, which hands its address to the optimiser.
fn uses_of_methods(file: &syn::File) -> String {
    let mut statements = String::new();
    for item in &file.items {
        let Item::Impl(block) = item else { continue };
        let Some(owner) = owner_of(block).filter(|_| cfg::is_active(&block.attrs) == Some(true))
        else {
            continue;
        };
        for function in functions_in(block).filter(|function| is_plain(function)) {
            let method = &function.sig.ident;
            statements += &format!("std::hint::black_box({owner}::{method} as *const ());\n");
        }
    }
    statements
}

fn is_plain(function: &syn::ImplItemFn) -> bool {
    let generics = &function.sig.generics;
    generics.params.len() == generics.lifetimes().count()
        && !Tokens::of(&function.sig).words().contains("impl")
        && cfg::is_active(&function.attrs) == Some(true)
}

/// The part of an item that repeats what the site declares: the struct, or a node's `new`.
fn copy_of(site_type: &str, item: &Item) -> Option<Span> {
    match item {
        Item::Struct(own) if own.ident == site_type => Some(span(own)),
        Item::Impl(block) if site_type != SOLUTION.name && owner_of(block)? == site_type => {
            let new = functions_in(block).find(|function| function.sig.ident == "new")?;
            Some(if block.items.len() == 1 { span(block) } else { span(new) })
        }
        _ => None,
    }
}

/// `main`, and the functions and imports that nothing else uses.
fn only_for_main(file: &syn::File) -> Vec<&Item> {
    let is_main = |item: &&Item| matches!(item, Item::Fn(function) if function.sig.ident == "main");
    let (mut local, mut kept): (Vec<&Item>, Vec<&Item>) = file.items.iter().partition(is_main);
    while let Some(at) = (0..kept.len()).find(|&at| is_only_local(at, &local, &kept)) {
        local.push(kept.remove(at));
    }
    local
}

fn is_only_local(at: usize, local: &[&Item], kept: &[&Item]) -> bool {
    let names = bound(kept[at]);
    let words_of = |item: &&Item| {
        let mentions = Mentions::of(&Tokens::of(item)).list;
        mentions.into_iter().flat_map(|mention| mention.path)
    };
    let local_words: Names = local.iter().flat_map(words_of).collect();
    let other_words: Names = kept[..at].iter().chain(&kept[at + 1..]).flat_map(words_of).collect();
    // A name that nothing mentions may be a trait, or a `*`, which the solution needs.
    !names.is_empty() && names.is_subset(&local_words) && names.is_disjoint(&other_words)
}

fn bound(item: &Item) -> Names {
    match item {
        Item::Fn(function) => Names::from([name(&function.sig.ident)]),
        Item::Use(import) => {
            imports::leaves(&import.tree).into_iter().map(|leaf| leaf.name).collect()
        }
        _ => Names::new(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn main_and_its_helpers_go_to_the_driver() {
        let code = "struct Solution;\nfn read() {}\nimpl Solution { pub fn f() {} }\nfn main() { read() }\n";
        let split = super::split(&code.into()).unwrap();
        assert_eq!(split.submission.string, "\n\nimpl Solution { pub fn f() {} }\n");
        assert_eq!(split.driver.string, "\nstruct Solution;\nfn main() { read() }\nfn read() {}\n");
        assert!(split.skeleton.contains("black_box(Solution::f as *const ())"));
    }

    #[test]
    fn an_import_stays_for_a_trait_that_nothing_names() {
        let code = "use std::{fmt::Write, io::stdin};\nimpl Solution { pub fn f() {} }\n";
        let split = super::split(&format!("{code}fn main() {{ stdin(); }}").into()).unwrap();
        assert_eq!(split.submission.string, code);
    }
}
