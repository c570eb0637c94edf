//! Either side of a macro's rule, and the filling in of its body.

use crate::source::Tokens;
use crate::source::spacing::token_length;
use proc_macro2::{Delimiter, Group, Punct, Spacing, Span, TokenStream, TokenTree};
use std::collections::BTreeMap;

/// A token, which for an operator or a lifetime is several trees.
pub type Token = Vec<TokenTree>;

pub enum Piece {
    Token(Token),
    Group(Group, Vec<Piece>),
    /// `$name`, or in a pattern `$name:kind`. `written` is its `$` and its name.
    Variable {
        name: String,
        kind: String,
        written: Token,
    },
    Repetition {
        body: Vec<Piece>,
        separator: Token,
        least: usize,
        is_optional: bool,
    },
}

/// What a variable stands for.
#[derive(Clone)]
pub enum Binding {
    Once(Vec<TokenTree>),
    Repeated(Vec<Binding>),
}

pub type Bindings = BTreeMap<String, Binding>;

/// The token that starts here, parted from whatever follows it.
pub fn token_at(tokens: &Tokens, at: usize) -> Option<Token> {
    let mut token = tokens.0.get(at..at + token_length(tokens, at))?.to_vec();
    if let Some(TokenTree::Punct(last)) = token.last_mut() {
        let span = last.span();
        *last = Punct::new(last.as_char(), Spacing::Alone);
        last.set_span(span);
    }
    Some(token)
}

impl Piece {
    pub fn parse(tokens: &Tokens, is_pattern: bool) -> Option<Vec<Self>> {
        let mut pieces = Vec::new();
        let mut at = 0;
        while at < tokens.0.len() {
            let (piece, length) = Self::at(tokens, at, is_pattern)?;
            pieces.push(piece);
            at += length;
        }
        Some(pieces)
    }

    /// The piece that starts here, and how many trees it takes.
    fn at(tokens: &Tokens, at: usize, is_pattern: bool) -> Option<(Self, usize)> {
        if let TokenTree::Group(group) = &tokens.0[at] {
            return Some((
                Self::Group(group.clone(), Self::parse(&tokens.group(at)?, is_pattern)?),
                1,
            ));
        }
        if tokens.is(at, "$") && tokens.delimiter(at + 1) == Some(Delimiter::Parenthesis) {
            return Self::repetition(tokens, at, is_pattern);
        }
        if let Some(name) = tokens.word(at + 1).filter(|_| tokens.is(at, "$")) {
            let written = tokens.0[at..at + 2].to_vec();
            let kind = if is_pattern { tokens.word(at + 3)? } else { String::new() };
            // Where a statement ends cannot be told without its `;`.
            if kind == "stmt" {
                return None;
            }
            return Some((Self::Variable { name, kind, written }, if is_pattern { 4 } else { 2 }));
        }
        let token = token_at(tokens, at)?;
        let length = token.len();
        Some((Self::Token(token), length))
    }

    fn repetition(tokens: &Tokens, dollar: usize, is_pattern: bool) -> Option<(Self, usize)> {
        const COUNTS: [&str; 3] = ["*", "+", "?"];
        let body = Self::parse(&tokens.group(dollar + 1)?, is_pattern)?;
        let next = token_at(tokens, dollar + 2)?;
        let has_separator = next.len() > 1 || !tokens.is_any(dollar + 2, &COUNTS);
        let separator = if has_separator { next } else { Vec::new() };
        let count = dollar + 2 + separator.len();
        let least = usize::from(tokens.is(count, "+"));
        let repetition =
            Self::Repetition { body, separator, least, is_optional: tokens.is(count, "?") };
        tokens.is_any(count, &COUNTS).then_some((repetition, count + 1 - dollar))
    }
}

/// The names of the variables, at every depth.
pub fn variables_in(pieces: &[Piece]) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Token(_) => {}
            Piece::Variable { name, .. } => names.push(name.as_str()),
            Piece::Group(_, body) | Piece::Repetition { body, .. } => {
                names.extend(variables_in(body))
            }
        }
    }
    names
}

pub fn fill(body: &[Piece], bindings: &Bindings) -> Option<TokenStream> {
    let current = bindings.iter().map(|(name, binding)| (name.as_str(), binding)).collect();
    Some(fill_with(body, &current)?.into_iter().collect())
}

/// `current` has each variable's value in this round of the repetitions around.
fn fill_with(pieces: &[Piece], current: &BTreeMap<&str, &Binding>) -> Option<Vec<TokenTree>> {
    let mut filled = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Token(token) => filled.extend_from_slice(token),
            Piece::Group(group, body) => filled.push(regrouped(group, fill_with(body, current)?)),
            Piece::Variable { name, written, .. } => match current.get(name.as_str()) {
                Some(Binding::Once(value)) => filled.extend(placed_at(value, written[0].span())),
                Some(Binding::Repeated(_)) => return None,
                // All is one crate now.
                None if name == "crate" => {
                    filled.extend(placed_at(&written[1..], written[0].span()))
                }
                // It belongs to a macro that this one defines.
                None => filled.extend_from_slice(written),
            },
            Piece::Repetition { body, separator, .. } => {
                filled.extend(repeat(body, current)?.join(&separator[..]));
            }
        }
    }
    Some(filled)
}

fn repeat(body: &[Piece], current: &BTreeMap<&str, &Binding>) -> Option<Vec<Vec<TokenTree>>> {
    let mut repeated = Vec::new();
    for name in variables_in(body) {
        if let Some(Binding::Repeated(rounds)) = current.get(name) {
            repeated.push((name, rounds));
        }
    }
    let (_, first) = repeated.first()?;
    let fill_round = |round: usize| {
        let mut inner = current.clone();
        for (name, rounds) in &repeated {
            inner.insert(name, rounds.get(round)?);
        }
        fill_with(body, &inner)
    };
    (0..first.len()).map(fill_round).collect()
}

fn regrouped(like: &Group, inside: Vec<TokenTree>) -> TokenTree {
    let mut group = Group::new(like.delimiter(), inside.into_iter().collect());
    group.set_span(like.span());
    group.into()
}

/// The first token takes the place of the `$`, and so is printed with the space before that.
fn placed_at(value: &[TokenTree], dollar: Span) -> Vec<TokenTree> {
    let mut placed = value.to_vec();
    match placed.first_mut() {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::None => {
            placed[0] = regrouped(group, placed_at(&Tokens::new(group.stream()).0, dollar));
        }
        Some(first) => first.set_span(dollar),
        None => {}
    }
    placed
}
