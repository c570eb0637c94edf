//! Finds the calls of `include!`, `include_str!` and `include_bytes!`, and the files that they name.

use super::text::Span;
use super::tokens::Tokens;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Content {
    Code,
    String,
    Bytes,
}

pub struct Include {
    pub content: Content,
    pub path: String,
    /// From the start of the macro's path to its closing bracket.
    pub call: Span,
    /// The end of the `;` after it, if the call is a whole statement.
    pub statement_end: Option<usize>,
}

/// `variables` has what cargo would give to `env!`.
pub fn find(tokens: &Tokens, variables: &BTreeMap<String, String>) -> Vec<Include> {
    let mut found = Vec::new();
    tokens.walk(&mut |tokens, at| found.extend(include_at(tokens, at, variables)));
    found
}

fn include_at(tokens: &Tokens, at: usize, variables: &BTreeMap<String, String>) -> Option<Include> {
    if !tokens.is_call(at) {
        return None;
    }
    let content = match tokens.word(at)?.as_str() {
        "include" => Content::Code,
        "include_str" => Content::String,
        "include_bytes" => Content::Bytes,
        _ => return None,
    };
    let path = constant(&tokens.group(at + 2)?, variables)?;
    let first = tokens.start_of_path(at);
    let is_statement = tokens.is(at + 3, ";") && !tokens.follows(first, 1, "=");
    let statement_end = is_statement.then(|| tokens.span(at + 3).end);
    Some(Include { content, path, call: tokens.span_of(first, at + 2), statement_end })
}

/// The value of a string that is made of literals, `concat!` and `env!`.
fn constant(tokens: &Tokens, variables: &BTreeMap<String, String>) -> Option<String> {
    let value = |part: &Tokens| {
        let last = part.0.len() - 1;
        match part.group(last) {
            Some(parts) if part.follows(last, 2, "concat") => constant(&parts, variables),
            Some(name) if part.follows(last, 2, "env") => variables.get(&name.string(0)?).cloned(),
            None if last == 0 => Some(part.string(0).unwrap_or(part.0[0].to_string())),
            _ => None,
        }
    };
    tokens.list().iter().map(value).collect()
}
