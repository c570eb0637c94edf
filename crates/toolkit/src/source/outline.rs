//! A file's syntax without what its reader has no use for. Most of the time to parse a library goes
//! into the statements of its functions, and those seldom matter.

use super::cfg;
use super::text::Text;
use super::tokens::Tokens;
use anyhow::Result;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// These words declare something that counts outside the block around it.
const DECLARING: [&str; 3] = ["extern", "macro_rules", "mod"];

/// The usual attributes, which never turn code off and are never removed.
const HARMLESS: [&str; 4] = ["[cold]", "[derive(", "[inline", "[track_caller]"];

/// How much of a file an outline shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// A plain impl or trait is empty, as is the body of a plain function.
    Items,
    /// Only the body of a plain function is empty.
    Members,
}

pub struct Outline {
    /// Every node has its whole span. A mistake of syntax in a part that is left out goes unseen.
    pub file: syn::File,
    /// All the tokens, with those of the parts that are left out.
    pub stream: TokenStream,
}

impl Outline {
    pub fn of(text: &Text, detail: Detail) -> Result<Self> {
        let stream = text.stream()?;
        let file = text.parse_stream(emptied(stream.clone(), &text.string, detail))?;
        Ok(Self { file, stream })
    }

    /// The same without what no judge compiles.
    pub fn of_active(text: &Text, detail: Detail) -> Result<Self> {
        let outline = Self::of(text, detail)?;
        let inactive = cfg::inactive(text, &outline.file);
        if inactive.is_empty() { Ok(outline) } else { Self::of(&text.masked(inactive), detail) }
    }
}

/// Whether it surely has no module, no macro definition, no `extern crate` and no attribute that
/// matters. A word in a string or a comment counts too, which only costs time.
pub fn is_plain(code: &str) -> bool {
    let is_harmless = |rest: &str| HARMLESS.iter().any(|start| rest.starts_with(start));
    code.split('#').skip(1).all(is_harmless) && !DECLARING.iter().any(|word| has_word(code, word))
}

fn has_word(code: &str, word: &str) -> bool {
    let is_of_a_word = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
    code.match_indices(word).any(|(at, _)| {
        !code[..at].ends_with(is_of_a_word) && !code[at + word.len()..].starts_with(is_of_a_word)
    })
}

/// What stands between the braces of an item.
#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Statements,
    Members,
    Items,
    Other,
}

fn emptied(items: TokenStream, source: &str, detail: Detail) -> TokenStream {
    let mut tokens = Tokens::new(items);
    let mut contents = Contents::Other;
    for at in tokens.indices() {
        if tokens.is(at, ";") {
            contents = Contents::Other;
        } else if is_a_body(&tokens, at)
            && let TokenTree::Group(body) = &mut tokens.0[at]
        {
            empty_body(body, contents, source, detail);
            contents = Contents::Other;
        } else if contents == Contents::Other {
            contents = contents_after(&tokens, at);
        }
    }
    tokens.0.into_iter().collect()
}

/// Those of the item whose keyword is here.
fn contents_after(tokens: &Tokens, at: usize) -> Contents {
    if tokens.is(at, "fn") && tokens.is_name(at + 1) {
        Contents::Statements
    } else if tokens.is_any(at, &["impl", "trait"]) {
        Contents::Members
    } else if tokens.is(at, "mod") {
        Contents::Items
    } else {
        Contents::Other
    }
}

/// Braces may also stand in a type, as in `Bits<{ N + 1 }>` and `pair! { u8 }`.
fn is_a_body(tokens: &Tokens, at: usize) -> bool {
    tokens.is_block(at) && !tokens.follows(at, 1, "!") && !tokens.is_any(at + 1, &[">", ","])
}

fn empty_body(body: &mut Group, contents: Contents, source: &str, detail: Detail) {
    let span = body.span();
    let code = || &source[span.byte_range()];
    let kept = match contents {
        // An impl counts wherever it stands.
        Contents::Statements if is_plain(code()) && !has_word(code(), "impl") => TokenStream::new(),
        Contents::Members if detail == Detail::Items && is_plain(code()) => TokenStream::new(),
        Contents::Members | Contents::Items => emptied(body.stream(), source, detail),
        Contents::Statements | Contents::Other => return,
    };
    *body = Group::new(Delimiter::Brace, kept);
    body.set_span(span);
}

#[cfg(test)]
mod tests {
    use super::{Detail, Outline, Text};
    use crate::source::span;
    use quote::ToTokens;

    fn outline(code: &str, detail: Detail) -> String {
        Outline::of(&code.into(), detail)
            .unwrap()
            .file
            .to_token_stream()
            .to_string()
            .replace(' ', "")
    }

    #[test]
    fn a_plain_body_is_emptied_and_keeps_its_span() {
        let code = "mod m { impl A<{ N }> { #[inline] fn f() -> impl B<{ M }> { modulo() } } }";
        assert_eq!(
            outline(code, Detail::Members),
            "modm{implA<{N}>{#[inline]fnf()->implB<{M}>{}}}"
        );
        assert_eq!(outline(code, Detail::Items), "modm{implA<{N}>{}}");
        let text = Text::from("fn f() where A: B, { g() }");
        assert_eq!(span(&Outline::of(&text, Detail::Items).unwrap().file.items[0]), 0..text.len());
    }

    #[test]
    fn all_other_code_stays() {
        for code in [
            "fn f() { #[cfg(test)] g(); }",
            "fn f() { impl A for B { fn g() { h() } } }",
            "fn f() { mod a {} }",
            "fn f() { extern crate a; }",
            "impl A { fn f() { macro_rules! m { () => {} } } }",
            "fn f() -> m! { a } {}",
            "m! { fn f() { g() } }",
            "macro_rules! m { () => { fn f() { g() } } }",
            "const F: fn() = { fn f() { g() } f };",
            "trait T { #[test] fn f(); const C: u8 = { 1 }; }",
        ] {
            assert_eq!(outline(code, Detail::Items), code.replace(' ', ""));
        }
    }
}
