//! The grammar of proconio's `input!`.

use crate::draft::format::{Code, Field, Kind};
use crate::source::Tokens;
use proc_macro2::{Delimiter, TokenTree};
use quote::ToTokens;
use std::collections::BTreeMap;

const KNOWN: [&str; 20] = [
    "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize", "f32",
    "f64", "char", "String", "Chars", "Bytes", "Usize1", "Isize1",
];

/// Any other type, such as a number with a modulus, is taken to read this.
const USUAL: &str = "u64";

/// The most names of types that are followed from one to the next.
const DEEPEST: usize = 8;

/// The solution's own names for types: aliases, and structs that derive their reading.
#[derive(Default)]
pub struct Types(pub BTreeMap<String, Vec<syn::Type>>);

impl Types {
    /// Those of a call of `input!`.
    pub fn fields(&self, call: &Tokens) -> Vec<Field> {
        let mut fields = Vec::new();
        for part in without_source(call) {
            let Some(colon) = part.indices().find(|&at| part.is(at, ":")) else { continue };
            let kind = self.kind(&part.slice(colon + 1..part.0.len()));
            let pattern = part.slice(0..colon);
            match (pattern.group(0), kind) {
                (Some(names), Kind::Tuple(kinds)) => {
                    let names = names.list().into_iter().map(|name| name_in(&name));
                    fields.extend(names.zip(kinds).map(|(name, kind)| Field { name, kind }));
                }
                (_, kind) => fields.push(Field { name: name_in(&pattern), kind }),
            }
        }
        fields
    }

    /// That of a call of the library's `read_grid!`.
    pub fn grid(&self, call: &Tokens) -> Option<Kind> {
        let [rows, columns, more @ ..] = &call.list()[..] else { return None };
        let row = match more.first().filter(|cell| cell.is(0, "of")) {
            Some(cell) => Kind::List(self.kind(cell).into(), Some(code_of(&columns.0))),
            None => Kind::Token("Bytes".into()),
        };
        Some(Kind::List(row.into(), Some(code_of(&rows.0))))
    }

    pub fn kind(&self, tokens: &Tokens) -> Kind {
        self.kind_at(tokens, 0)
    }

    fn kind_at(&self, tokens: &Tokens, depth: usize) -> Kind {
        match tokens.group(0).zip(tokens.delimiter(0)) {
            Some((inside, Delimiter::Bracket)) => {
                let end = inside.indices().find(|&at| inside.is(at, ";"));
                let item = self.kind_at(&inside.slice(0..end.unwrap_or(inside.0.len())), depth);
                Kind::List(item.into(), end.map(|end| code_of(&inside.0[end + 1..])))
            }
            Some((inside, _)) => self.tuple(inside.list(), depth),
            None => {
                let before_generics = tokens.indices().take_while(|&at| !tokens.is(at, "<"));
                let name =
                    before_generics.filter_map(|at| tokens.word(at)).last().unwrap_or_default();
                match self.0.get(&name).filter(|_| depth < DEEPEST) {
                    Some(parts) => self.tuple(parts.iter().map(Tokens::of).collect(), depth + 1),
                    None if KNOWN.contains(&name.as_str()) => Kind::Token(name),
                    None => Kind::Token(USUAL.into()),
                }
            }
        }
    }

    fn tuple(&self, parts: Vec<Tokens>, depth: usize) -> Kind {
        let mut kinds: Vec<Kind> = parts.iter().map(|part| self.kind_at(part, depth)).collect();
        if kinds.len() == 1 { kinds.remove(0) } else { Kind::Tuple(kinds) }
    }
}

/// The parts of a call, after its `from source`.
pub fn without_source(call: &Tokens) -> Vec<Tokens> {
    let mut parts = call.list();
    parts.retain(|part| !part.is(0, "from") || part.is(1, ":"));
    parts
}

fn name_in(pattern: &Tokens) -> String {
    let name = pattern.0.last().map(ToString::to_string).unwrap_or_default();
    match name.trim_start_matches('_') {
        "" => "unused".into(),
        _ if pattern.group(0).is_some() => "pair".into(),
        _ => name,
    }
}

pub fn code_of_node(node: &impl ToTokens) -> Code {
    code_of(&Tokens::of(node).0)
}

/// As the solution has it, on one line.
fn code_of(tokens: &[TokenTree]) -> Code {
    let span =
        tokens.first().zip(tokens.last()).and_then(|(first, last)| first.span().join(last.span()));
    let written = span.and_then(|span| span.source_text()).unwrap_or_default();
    let mut code =
        Code { text: Vec::from_iter(written.split_whitespace()).join(" "), ..Code::default() };
    Tokens(tokens.into()).walk(&mut |tokens, at| {
        let is_variable =
            tokens.is_name(at) && !tokens.follows_a_dot(at) && !tokens.is_any(at, &KNOWN);
        code.names.extend(tokens.word(at).filter(|name| is_variable && name != "_"));
    });
    code
}
