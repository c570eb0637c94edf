//! Applies the first rule of a macro that fits a call.

use super::matcher;
use super::template::{self, Piece};
use crate::source::{Names, Tokens};
use proc_macro2::TokenStream;

pub struct Expansion {
    pub tokens: TokenStream,
    /// Those that the arguments and the rule's own body both have, but for fields and methods.
    pub shared_words: Names,
}

/// `None` if no rule fits, or if the outcome is in doubt.
pub fn apply(rules: &TokenStream, arguments: &TokenStream) -> Option<Expansion> {
    let rules = Tokens::new(rules.clone());
    let arguments = Tokens::new(arguments.clone());
    for first in rules.rule_starts() {
        let pattern = Piece::parse(&rules.group(first)?, true)?;
        let Some(bindings) = matcher::bind(&pattern, &arguments) else { continue };
        let body = rules.group(first + 3)?;
        // It would show the brackets that hold an expression together in print.
        if body.words().contains("stringify") && rules.group(first)?.words().contains("expr") {
            return None;
        }
        let tokens = template::fill(&Piece::parse(&body, false)?, &bindings)?;
        let shared_words = &plain_words(&arguments) & &plain_words(&body);
        return Some(Expansion { tokens, shared_words });
    }
    None
}

/// Those that could be a variable or a label.
fn plain_words(tokens: &Tokens) -> Names {
    let mut words = Names::new();
    tokens.walk(&mut |tokens, at| {
        let is_member = tokens.follows_a_dot(at) || tokens.follows_separator(at);
        if tokens.follows(at, 1, "'") {
            words.extend(tokens.word(at).map(|label| format!("'{label}")));
        } else if !is_member && !tokens.follows(at, 1, "$") {
            words.extend(tokens.word(at));
        }
    });
    words
}
