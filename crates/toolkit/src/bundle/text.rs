//! Source text that remembers the file and line of each piece, through any number of edits.

use crate::text::pattern;
use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use regex_lite::Captures;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use syn::spanned::Spanned;

pub type Span = Range<usize>;

pub fn span(node: &impl Spanned) -> Span {
    node.span().byte_range()
}

#[derive(Clone, Default)]
pub struct Text {
    pub string: String,
    /// The offset, file and number of each original line that is left.
    origins: Vec<(usize, Rc<str>, usize)>,
}

impl<S: Into<String>> From<S> for Text {
    fn from(string: S) -> Self {
        Self { string: string.into(), origins: Vec::new() }
    }
}

impl Text {
    /// A file's contents as rustc sees them: no byte order mark, CRLF or shebang.
    pub fn of_file(name: &str, contents: &str) -> Self {
        let mut string = contents.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if string.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
            string.insert_str(0, "// ");
        }
        if !string.ends_with('\n') {
            string.push('\n');
        }
        let starts = [0].into_iter().chain(string.match_indices('\n').map(|(at, _)| at + 1));
        let name: Rc<str> = name.into();
        let origins = starts.zip(1..).map(|(at, line)| (at, name.clone(), line)).collect();
        Self { string, origins }
    }

    pub fn push(&mut self, more: impl Into<Text>) {
        let (more, shift) = (more.into(), self.string.len());
        self.origins
            .extend(more.origins.into_iter().map(|(at, file, line)| (at + shift, file, line)));
        self.string += &more.string;
    }

    pub fn slice(&self, span: Span) -> Self {
        let first = self.origins.partition_point(|origin| origin.0 <= span.start).saturating_sub(1);
        let inside = self.origins[first..].iter().take_while(|origin| origin.0 < span.end);
        let origins =
            inside.map(|(at, file, line)| (at.saturating_sub(span.start), file.clone(), *line));
        Self { origins: origins.collect(), string: self.string[span].into() }
    }

    /// The span, with the comment lines right above it.
    pub fn with_comments_above(&self, Span { mut start, end }: Span) -> Span {
        while let Some(above) =
            self.string[..start].trim_end_matches([' ', '\t']).strip_suffix('\n')
        {
            let line = above.rsplit('\n').next().unwrap_or(above).trim_start();
            let may_end_a_literal_or_comment = line.contains('"') || line.contains("*/");
            if !line.starts_with("//") || line.starts_with("//!") || may_end_a_literal_or_comment {
                break;
            }
            start = above.len() - line.len();
        }
        start..end
    }

    /// Where an offset came from, as `file:line`.
    pub fn origin(&self, offset: usize) -> String {
        let before = &self.origins[..self.origins.partition_point(|origin| origin.0 <= offset)];
        before.last().map_or("the bundle:1".into(), |(_, file, line)| format!("{file}:{line}"))
    }

    pub fn parse(&self) -> Result<syn::File> {
        syn::parse2(self.tokens()?).map_err(|why| self.error(why.span().byte_range().start, why))
    }

    pub fn tokens(&self) -> Result<TokenStream> {
        let why = "a bracket, quote or comment is not closed, or a character is not Rust";
        self.string
            .parse::<TokenStream>()
            .map_err(|it| self.error(it.span().byte_range().start, why))
    }

    pub fn error(&self, offset: usize, why: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{}: {why}", self.origin(offset))
    }

    pub fn line_map(&self) -> LineMap {
        let ends = self.string.match_indices('\n');
        LineMap(ends.map(|(at, _)| self.origin(at.saturating_sub(1))).collect())
    }
}

/// Changes to one text, by its original offsets. A change inside a replaced span is dropped.
#[derive(Default)]
pub struct Edits(Vec<(Span, Text)>);

impl Edits {
    pub fn replace(&mut self, span: Span, new: impl Into<Text>) {
        self.0.push((span, new.into()));
    }

    pub fn insert(&mut self, at: usize, new: impl Into<Text>) {
        self.replace(at..at, new);
    }

    /// Removes a span but for its line ends, so that later lines keep their numbers.
    pub fn blank(&mut self, text: &Text, span: Span) {
        self.replace(span.clone(), "\n".repeat(text.string[span].matches('\n').count()));
    }

    /// Removes a span, with its lines if nothing else is on them.
    pub fn remove(&mut self, text: &Text, span: Span) {
        let before = text.string[..span.start].trim_end_matches([' ', '\t']);
        let after = text.string[span.end..].trim_start_matches([' ', '\t']);
        let rest_of_line = after.split_inclusive('\n').next().unwrap_or("");
        let is_alone = (before.is_empty() || before.ends_with('\n'))
            && (after.starts_with('\n') || after.starts_with("//"));
        let whole_lines = before.len()..text.string.len() - after.len() + rest_of_line.len();
        self.replace(if is_alone { whole_lines } else { span }, "");
    }

    pub fn apply(mut self, text: &Text) -> Text {
        self.0.sort_by_key(|(span, _)| (span.start, !span.is_empty(), usize::MAX - span.end));
        let (mut edited, mut at) = (Text::default(), 0);
        for (span, new) in self.0 {
            if span.start >= at {
                edited.push(text.slice(at..span.start));
                edited.push(new);
            }
            at = at.max(span.end);
        }
        edited.push(text.slice(at..text.string.len()));
        edited
    }
}

/// The `file:line` that each line of a bundle came from.
pub struct LineMap(Vec<String>);

impl LineMap {
    /// The name that rustc knows every bundle by.
    pub const FILE: &str = "submission.rs";

    /// The map that was saved with a binary. A binary that cargo built has none, and needs none.
    pub fn beside(binary: &Path) -> Self {
        let text = std::fs::read_to_string(binary.with_extension("lines")).unwrap_or_default();
        Self(text.lines().map(String::from).collect())
    }

    pub fn save_beside(&self, binary: &Path) -> Result<()> {
        crate::files::write(&binary.with_extension("lines"), self.0.join("\n"))
    }

    /// Points a compiler's or a panic's message at the user's own files.
    pub fn translate(&self, message: &str) -> String {
        let place = pattern(&format!(r"{}:(\d+)", Self::FILE));
        let origin =
            |found: &Captures| self.0.get(found[1].parse::<usize>().ok()?.checked_sub(1)?).cloned();
        place
            .replace_all(message, |found: &Captures| origin(found).unwrap_or(found[0].into()))
            .into()
    }
}

/// One level of a token stream, with cheap questions about the token at any index.
pub struct Tokens(pub Vec<TokenTree>);

impl Tokens {
    pub fn new(stream: TokenStream) -> Self {
        Self(stream.into_iter().collect())
    }

    /// Whether the token is this word or this punctuation mark.
    pub fn is(&self, at: usize, text: &str) -> bool {
        match self.0.get(at) {
            Some(TokenTree::Ident(word)) => word == text,
            Some(TokenTree::Punct(mark)) => text.len() == 1 && text.starts_with(mark.as_char()),
            _ => false,
        }
    }

    /// Whether the token `back` places before `at` is this word or mark.
    pub fn follows(&self, at: usize, back: usize, text: &str) -> bool {
        at >= back && self.is(at - back, text)
    }

    /// Whether `::` starts here.
    pub fn is_separator(&self, at: usize) -> bool {
        let joint = matches!(self.0.get(at), Some(TokenTree::Punct(it)) if it.spacing() == proc_macro2::Spacing::Joint);
        joint && self.is(at, ":") && self.is(at + 1, ":")
    }

    /// Whether `name!(…)` starts here.
    pub fn is_call(&self, at: usize) -> bool {
        self.word(at).is_some() && self.is(at + 1, "!") && self.group(at + 2).is_some()
    }

    pub fn word(&self, at: usize) -> Option<String> {
        if let Some(TokenTree::Ident(word)) = self.0.get(at) { Some(name(word)) } else { None }
    }

    pub fn group(&self, at: usize) -> Option<Tokens> {
        if let Some(TokenTree::Group(group)) = self.0.get(at) {
            Some(Self::new(group.stream()))
        } else {
            None
        }
    }

    pub fn is_block(&self, at: usize) -> bool {
        matches!(self.0.get(at), Some(TokenTree::Group(it)) if it.delimiter() == proc_macro2::Delimiter::Brace)
    }

    pub fn span(&self, at: usize) -> Span {
        self.0[at].span().byte_range()
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.0.len()
    }

    /// Calls `visit` for every token, at every depth.
    pub fn walk(&self, visit: &mut impl FnMut(&Tokens, usize)) {
        for at in self.indices() {
            visit(self, at);
            self.group(at).inspect(|inner| inner.walk(visit));
        }
    }
}

/// An identifier without its `r#`.
pub fn name(ident: &proc_macro2::Ident) -> String {
    ident.to_string().trim_start_matches("r#").into()
}
