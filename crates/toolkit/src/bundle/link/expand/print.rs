//! Prints expanded tokens with the line breaks and spaces that they had in their macro.

use crate::source::spacing::need_a_space;
use crate::source::{Text, Tokens};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// After a block, one of these starts a new item.
const ITEM_STARTS: [&str; 8] = ["#", "pub", "impl", "unsafe", "fn", "type", "const", "struct"];

/// `source` is the text that all tokens come from, and `call` the offset at which they go.
pub fn print(items: TokenStream, source: &Text, call: usize) -> Text {
    let line = source.string[..call].rsplit('\n').next().unwrap_or("");
    let indent = line.len() - line.trim_start().len();
    let mut printer = Printer { source, printed: Text::default(), indent };
    printer.list(&unsealed(items), true);
    printer.printed
}

struct Printer<'a> {
    source: &'a Text,
    printed: Text,
    indent: usize,
}

impl Printer<'_> {
    /// With `is_tall`, each item or statement gets a line of its own.
    fn list(&mut self, tokens: &Tokens, is_tall: bool) {
        for at in tokens.indices() {
            let ends_an_item = |last: usize| {
                tokens.is(last, ";") || tokens.is_block(last) && tokens.is_any(at, &ITEM_STARTS)
            };
            let gap = self.gap_before(tokens, at);
            if self.printed.string.is_empty() {
                self.printed.push(self.source.on_line_of(tokens.span(at).start, ""));
            } else if gap.contains('\n') || is_tall && at > 0 && ends_an_item(at - 1) {
                self.new_line(tokens.span(at).start);
            } else if at > 0
                && !tokens.is_joint(at - 1)
                && (!gap.is_empty() || self.would_merge(tokens, at))
            {
                self.printed.push(" ");
            }
            match &tokens.0[at] {
                TokenTree::Group(group) => self.group(group.delimiter(), &unsealed(group.stream())),
                other => self.printed.push(other.to_string()),
            }
        }
    }

    fn group(&mut self, delimiter: Delimiter, inside: &Tokens) {
        let is_tall = inside.indices().any(|at| self.gap_before(inside, at).contains('\n'));
        let (open, close) = match delimiter {
            Delimiter::Brace if inside.0.is_empty() => ("{", "}"),
            Delimiter::Brace if is_tall && self.gap_before(inside, 0).contains('\n') => ("{", "}"),
            Delimiter::Brace if is_tall => ("{ ", "}"),
            Delimiter::Brace => ("{ ", " }"),
            Delimiter::Bracket => ("[", "]"),
            _ => ("(", ")"),
        };
        self.printed.push(open);
        let step = if is_tall { 4 } else { 0 };
        self.indent += step;
        self.list(inside, is_tall && delimiter == Delimiter::Brace);
        self.indent -= step;
        if is_tall {
            self.new_line(inside.span(inside.0.len() - 1).end);
        }
        self.printed.push(close);
    }

    fn new_line(&mut self, origin: usize) {
        self.printed.push("\n");
        self.printed.push(self.source.on_line_of(origin, " ".repeat(self.indent)));
    }

    fn gap_before(&self, tokens: &Tokens, at: usize) -> &str {
        let before = &self.source.string[..tokens.span(at).start];
        &before[before.trim_end().len()..]
    }

    fn would_merge(&self, tokens: &Tokens, at: usize) -> bool {
        if tokens.delimiter(at).is_some() || tokens.is(at, ">") && tokens.follows(at, 1, ">") {
            return false;
        }
        let left = self.printed.string.chars().next_back();
        let right = tokens.0[at].to_string().chars().next();
        left.zip(right).is_some_and(|(left, right)| need_a_space(left, right))
    }
}

/// The tokens, with the invisible groups among them opened.
fn unsealed(stream: TokenStream) -> Tokens {
    let tokens = Tokens::new(stream);
    let open = |at: usize| match &tokens.0[at] {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            // Without brackets, the `<` would start the type's arguments.
            if tokens.follows(at, 1, "as") && tokens.is(at + 1, "<") {
                vec![in_brackets(group)]
            } else {
                unsealed(group.stream()).0
            }
        }
        other => vec![other.clone()],
    };
    Tokens(tokens.indices().flat_map(open).collect())
}

fn in_brackets(sealed: &Group) -> TokenTree {
    let inside = unsealed(sealed.stream()).0;
    let mut group = Group::new(Delimiter::Parenthesis, sealed.stream());
    group.set_span(inside.first().map_or(sealed.span(), TokenTree::span));
    group.into()
}
