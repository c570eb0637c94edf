//! The names that a text mentions. Mentioning is generous: whatever could be a name counts.

use super::text::Tokens;
use proc_macro2::TokenTree;
use std::collections::BTreeSet;

pub type Names = BTreeSet<String>;

pub struct Word {
    pub text: String,
    pub offset: usize,
    /// Under a `cfg`, so that the judge may compile it though this machine does not.
    pub is_conditional: bool,
}

/// Every identifier, and every word inside the braces of a string, in order.
pub fn words(tokens: &Tokens) -> Vec<Word> {
    let mut reader = Reader::default();
    // The first reading finds the macros that put their arguments under a `cfg`.
    reader.read(tokens, false);
    if !reader.conditional_macros.is_empty() {
        reader.words.clear();
        reader.read(tokens, false);
    }
    reader.words
}

pub fn names(tokens: &Tokens) -> Names {
    words(tokens).into_iter().map(|word| word.text).collect()
}

/// The words that could be a crate: those before `::`, or after `use`, `extern crate` or a brace.
pub fn crate_names(tokens: &Tokens) -> Names {
    let mut found = Names::new();
    tokens.walk(&mut |tokens, at| {
        if tokens.is_separator(at + 1) || tokens.follows(at, 1, "crate") {
            found.extend(tokens.word(at));
        } else if tokens.is(at, "use") {
            let import = tokens.0[at..].iter().zip(at..).take_while(|it| !tokens.is(it.1, ";"));
            found.extend(names(&Tokens(import.map(|it| it.0.clone()).collect())));
        }
    });
    found
}

/// The names that these tokens define outside an impl. `$` stands for names from a macro's caller.
pub fn defined(tokens: &Tokens) -> Names {
    const KEYWORDS: [&str; 10] =
        ["fn", "struct", "enum", "union", "const", "static", "type", "trait", "mod", "as"];
    let (mut found, mut in_impl) = (Names::new(), false);
    for at in tokens.indices() {
        let starts_item =
            at == 0 || !["<", ">", ":", ",", "&"].iter().any(|it| tokens.follows(at, 1, it));
        in_impl |= tokens.is(at, "impl") && starts_item;
        if in_impl {
            in_impl = !tokens.is_block(at);
        } else if let Some(inner) = tokens.group(at) {
            found.extend(defined(&inner));
        } else if KEYWORDS.iter().any(|it| tokens.is(at, it))
            || tokens.follows(at, 1, "macro_rules")
        {
            let name = at + 1 + (tokens.is(at + 1, "mut") || tokens.is(at + 1, "ref")) as usize;
            found.extend(if tokens.is(name, "$") {
                Some("$".into())
            } else {
                tokens.word(name).filter(|it| !is_built_in(it))
            });
        } else if tokens.is(at, "item") && tokens.follows(at, 1, ":") {
            found.insert("$".into());
        }
    }
    found
}

/// Whether the word is a keyword or a primitive type.
pub fn is_built_in(word: &str) -> bool {
    let is_number = word
        .strip_prefix(['i', 'u', 'f'])
        .is_some_and(|bits| bits == "size" || bits.parse::<u8>().is_ok());
    is_number
        || ["bool", "char", "str"].contains(&word)
        || syn::parse_str::<syn::Ident>(word).is_err()
}

const ITEM_STARTS: [&str; 14] = [
    "#",
    "pub",
    "fn",
    "impl",
    "struct",
    "enum",
    "mod",
    "use",
    "const",
    "static",
    "trait",
    "type",
    "macro_rules",
    "let",
];

#[derive(Default)]
struct Reader {
    words: Vec<Word>,
    conditional_macros: Names,
}

impl Reader {
    fn read(&mut self, tokens: &Tokens, mut all_conditional: bool) {
        let mut is_conditional = all_conditional;
        for (at, token) in tokens.0.iter().enumerate() {
            match token {
                TokenTree::Ident(_) => self.push(
                    &tokens.word(at).unwrap_or_default(),
                    tokens.span(at).start,
                    is_conditional,
                ),
                TokenTree::Literal(literal) => {
                    let text = literal.to_string();
                    for field in text.split('{').skip(1).filter_map(|rest| rest.split('}').next()) {
                        let words =
                            field.split(|c: char| c.is_ascii() && !c.is_alphanumeric() && c != '_');
                        words.for_each(|word| {
                            self.push(word, tokens.span(at).start, is_conditional)
                        });
                    }
                }
                TokenTree::Group(group) => {
                    let (inner, before) = (Tokens::new(group.stream()), self.words.len());
                    let is_inner_attribute =
                        tokens.follows(at, 2, "#") && tokens.follows(at, 1, "!");
                    if (inner.is(0, "cfg") || inner.is(0, "cfg_attr"))
                        && (tokens.follows(at, 1, "#") || is_inner_attribute)
                    {
                        (is_conditional, all_conditional) =
                            (true, all_conditional || is_inner_attribute && inner.is(0, "cfg"));
                    }
                    let called =
                        (at >= 2 && tokens.is(at - 1, "!")).then(|| tokens.word(at - 2)).flatten();
                    self.read(
                        &inner,
                        is_conditional
                            || called.is_some_and(|it| self.conditional_macros.contains(&it)),
                    );
                    if tokens.follows(at, 3, "macro_rules")
                        && self.words[before..].iter().any(|it| it.is_conditional)
                    {
                        self.conditional_macros.extend(tokens.word(at - 1));
                    }
                }
                TokenTree::Punct(_) => {}
            }
            if tokens.is(at, ";")
                || tokens.is_block(at) && ITEM_STARTS.iter().any(|start| tokens.is(at + 1, start))
            {
                is_conditional = all_conditional;
            }
        }
    }

    fn push(&mut self, text: &str, offset: usize, is_conditional: bool) {
        if !text.is_empty() {
            self.words.push(Word { text: text.into(), offset, is_conditional });
        }
    }
}
