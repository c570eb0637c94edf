//! Opens the calls of `cfg_if!` and `cfg_select!`, which may hide a module's file.

use super::cfg;
use super::edits::Edits;
use super::text::{Span, Text};
use super::tokens::Tokens;
use anyhow::Result;
use proc_macro2::TokenTree;

struct Branch {
    /// `None` for the one that is taken when no other is.
    condition: Option<Tokens>,
    /// What stands between its braces.
    code: Span,
}

/// Replaces each call whose conditions are settled by the branch that it takes.
pub fn unwrap(text: &Text) -> Result<Text> {
    if !text.string.contains("cfg_") {
        return Ok(text.clone());
    }
    let mut edits = Edits::default();
    text.tokens()?.walk(&mut |tokens, at| {
        let Some(code) = branches_at(tokens, at).and_then(taken) else { return };
        let first = tokens.start_of_path(at);
        if stands_alone(tokens, first, at + 2) {
            edits.replace(tokens.span_of(first, at + 2), text.slice(code));
        }
    });
    // One may have held another.
    if edits.is_empty() { Ok(text.clone()) } else { unwrap(&edits.apply(text)) }
}

/// Those of the call that starts here, if each is in braces.
fn branches_at(tokens: &Tokens, at: usize) -> Option<Vec<Branch>> {
    if !tokens.is_call_of(at, &["cfg_if", "cfg_select"]) {
        return None;
    }
    let inside = tokens.group(at + 2).filter(|_| tokens.is_block(at + 2))?;
    let mut branches = Vec::new();
    let mut start = 0;
    for block in inside.indices().filter(|&block| inside.is_block(block)) {
        branches.push(branch(&Tokens(inside.0[start..block].to_vec()), inside.span(block))?);
        start = if inside.is(block + 1, ",") { block + 2 } else { block + 1 };
    }
    (start == inside.0.len()).then_some(branches)
}

/// Its head is `else`, `_ =>`, `if #[cfg(…)]` or `… =>`.
fn branch(head: &Tokens, braces: Span) -> Option<Branch> {
    let length = head.0.len();
    let condition = if head.is(0, "_") || head.is(0, "else") && length == 1 {
        None
    } else if head.follows(length, 3, "if") {
        Some(cfg::conditions_at(head, length - 2).pop()?)
    } else if head.follows(length, 2, "=") && head.list().len() == 1 {
        Some(Tokens(head.0[..length - 2].to_vec()))
    } else {
        return None;
    };
    Some(Branch { condition, code: braces.start + 1..braces.end - 1 })
}

/// `None` if the judge's compiler decides.
fn taken(branches: Vec<Branch>) -> Option<Span> {
    for Branch { condition, code } in branches {
        let is_taken = match condition {
            Some(condition) => cfg::evaluate(&condition)?,
            None => true,
        };
        if is_taken {
            return Some(code);
        }
    }
    Some(0..0)
}

/// Inside an expression a branch would need its braces, and an attribute would fall to its first item.
fn stands_alone(tokens: &Tokens, first: usize, last: usize) -> bool {
    let follows_an_inner_attribute = tokens.follows(first, 3, "#") && tokens.follows(first, 2, "!");
    let has_an_operator_after = matches!(tokens.0.get(last + 1), Some(TokenTree::Punct(_)))
        && !tokens.is_any(last + 1, &["#", ";"]);
    (tokens.follows_a_statement(first) || follows_an_inner_attribute) && !has_an_operator_after
}

#[cfg(test)]
mod tests {
    fn unwrapped(code: &str) -> String {
        super::unwrap(&code.into()).unwrap().string
    }

    #[test]
    fn a_settled_call_gives_way_to_its_branch() {
        let chain = "cfg_if! { if #[cfg(any())] {a} else if #[cfg(all())] {b} else {c} }";
        assert_eq!(unwrapped(chain), "b");
        assert_eq!(unwrapped(&format!("cfg_if::{}", chain.replace("all", "any"))), "c");
        assert_eq!(unwrapped("cfg_if! { if #[cfg(any())] {a} }"), "");
        assert_eq!(unwrapped("cfg_select! { any() => {a}, _ => {b} }"), "b");
    }

    #[test]
    fn any_other_stays() {
        for code in [
            "cfg_select! { unix => {a} _ => {b} }",
            "cfg_select! { all() => a, _ => {b} }",
            "2 * cfg_select! { _ => {1 + 1} }",
            "f(cfg_select! { _ => {1 + 1} } * 2)",
        ] {
            assert_eq!(unwrapped(code), code);
        }
    }
}
