//! Matches a call's arguments to a rule's pattern. It never goes back on a repetition. Nor does
//! rustc, once the repetition has bound a variable.

use super::template::{Binding, Bindings, Piece, Token, token_at, variables_in};
use crate::source::Tokens;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Expr, Pat};

pub fn bind(pattern: &[Piece], arguments: &Tokens) -> Option<Bindings> {
    let mut bindings = Bindings::new();
    let end = sequence(pattern, arguments, 0, &mut bindings)?;
    (end == arguments.0.len()).then_some(bindings)
}

/// Like each function below, it returns the index after what it has matched.
fn sequence(
    pattern: &[Piece],
    tokens: &Tokens,
    mut at: usize,
    bindings: &mut Bindings,
) -> Option<usize> {
    for piece in pattern {
        at = match piece {
            Piece::Token(token) => literal(token, tokens, at)?,
            Piece::Group(group, inner) => {
                let inside =
                    tokens.group(at).filter(|_| tokens.delimiter(at) == Some(group.delimiter()));
                bindings.extend(bind(inner, &inside?)?);
                at + 1
            }
            Piece::Variable { name, kind, .. } => {
                let (value, end) = fragment(kind, tokens, at)?;
                bindings.insert(name.clone(), Binding::Once(value));
                end
            }
            Piece::Repetition { .. } => repetition(piece, tokens, at, bindings)?,
        };
    }
    Some(at)
}

fn literal(wanted: &Token, tokens: &Tokens, at: usize) -> Option<usize> {
    if wanted.is_empty() {
        return Some(at);
    }
    let found = token_at(tokens, at).filter(|_| tokens.delimiter(at).is_none())?;
    let is_same =
        found.iter().map(TokenTree::to_string).eq(wanted.iter().map(TokenTree::to_string));
    is_same.then_some(at + found.len())
}

fn repetition(
    piece: &Piece,
    tokens: &Tokens,
    mut at: usize,
    bindings: &mut Bindings,
) -> Option<usize> {
    let Piece::Repetition { body, separator, least, is_optional } = piece else { return None };
    let mut rounds: Vec<Bindings> = Vec::new();
    while rounds.is_empty() || !is_optional {
        let mut round = Bindings::new();
        let start = if rounds.is_empty() { Some(at) } else { literal(separator, tokens, at) };
        match start.and_then(|start| sequence(body, tokens, start, &mut round)) {
            Some(end) if end > at => at = end,
            _ => break,
        }
        rounds.push(round);
    }
    for name in variables_in(body) {
        let values = rounds.iter_mut().filter_map(|round| round.remove(name));
        bindings.insert(name.into(), Binding::Repeated(values.collect()));
    }
    (rounds.len() >= *least).then_some(at)
}

/// Its value comes first. All but the simplest kinds are sealed in an invisible group, as by rustc.
fn fragment(kind: &str, tokens: &Tokens, at: usize) -> Option<(Vec<TokenTree>, usize)> {
    let is_one_token = match kind {
        "tt" => Some(true),
        "ident" => Some(tokens.word(at).is_some_and(|word| word != "_")),
        "lifetime" => Some(tokens.is(at, "'")),
        _ => None,
    };
    if let Some(fits) = is_one_token {
        let token = token_at(tokens, at).filter(|_| fits)?;
        let end = at + token.len();
        return Some((token, end));
    }
    let parser = |input: ParseStream| {
        let needs_brackets = parse(kind, input)?;
        Ok((needs_brackets, input.parse::<TokenStream>()?.into_iter().count()))
    };
    let (needs_brackets, left) = parser.parse2(tokens.0[at..].iter().cloned().collect()).ok()?;
    let end = tokens.0.len().checked_sub(left).filter(|&end| end >= at)?;
    let mut value: TokenStream = tokens.0[at..end].iter().cloned().collect();
    if needs_brackets {
        value = TokenTree::from(Group::new(Delimiter::Parenthesis, value)).into();
    }
    Some((vec![Group::new(Delimiter::None, value).into()], end))
}

/// Reads one fragment, and says whether it needs brackets to hold together once it is printed.
fn parse(kind: &str, input: ParseStream) -> syn::Result<bool> {
    match kind {
        "expr" | "expr_2021" => return Ok(is_loose(&input.parse()?)),
        "literal" => {
            let is_negative = input.peek(syn::Token![-]);
            return input.parse::<syn::Lit>().map(|_| is_negative);
        }
        "pat" => _ = Pat::parse_multi_with_leading_vert(input)?,
        "pat_param" => _ = Pat::parse_single(input)?,
        "ty" => _ = input.parse::<syn::Type>()?,
        "path" => _ = input.parse::<syn::Path>()?,
        "block" => _ = input.parse::<syn::Block>()?,
        "item" => _ = input.parse::<syn::Item>()?,
        "meta" => _ = input.parse::<syn::Meta>()?,
        "vis" => _ = input.parse::<syn::Visibility>()?,
        _ => return Err(input.error("an unknown kind of fragment")),
    }
    Ok(false)
}

/// Whether an operator beside it could take it apart.
fn is_loose(expression: &Expr) -> bool {
    match expression {
        Expr::Lit(literal) => Tokens::of(literal).is(0, "-"),
        Expr::Array(_)
        | Expr::Call(_)
        | Expr::Field(_)
        | Expr::Group(_)
        | Expr::Index(_)
        | Expr::Macro(_)
        | Expr::MethodCall(_)
        | Expr::Paren(_)
        | Expr::Path(_)
        | Expr::Repeat(_)
        | Expr::Tuple(_) => false,
        _ => true,
    }
}
