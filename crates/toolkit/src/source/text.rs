//! Source text that remembers the file and line of each piece, through any number of edits.

use super::tokens::Tokens;
use anyhow::{Error, Result, anyhow};
use proc_macro2::TokenStream;
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::ops::Range;
use std::rc::Rc;
use syn::spanned::Spanned;

/// A range of bytes.
pub type Span = Range<usize>;

pub fn span(node: &impl Spanned) -> Span {
    node.span().byte_range()
}

pub fn shifted(span: Span, by: usize) -> Span {
    span.start + by..span.end + by
}

#[derive(Clone, Default, Serialize, Deserialize)]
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

    /// A new string that counts as coming from the line of this offset.
    pub fn on_line_of(&self, offset: usize, string: impl Into<String>) -> Self {
        Self { string: string.into(), ..self.slice_origins(offset..offset + 1) }
    }

    pub fn len(&self) -> usize {
        self.string.len()
    }

    pub fn push(&mut self, more: impl Into<Text>) {
        let more = more.into();
        let shift = self.len();
        let shifted = more.origins.into_iter().map(|(at, file, line)| (at + shift, file, line));
        self.origins.extend(shifted);
        self.string += &more.string;
    }

    pub fn slice(&self, span: Span) -> Self {
        Self { string: self.string[span.clone()].into(), ..self.slice_origins(span) }
    }

    fn slice_origins(&self, span: Span) -> Self {
        let first = self.origins.partition_point(|(at, ..)| *at <= span.start).saturating_sub(1);
        let inside = self.origins[first..].iter().take_while(|(at, ..)| *at < span.end);
        let origins =
            inside.map(|(at, file, line)| (at.saturating_sub(span.start), file.clone(), *line));
        Self { origins: origins.collect(), string: String::new() }
    }

    /// The same text with spaces in place of these spans. Every offset and line stays as it is.
    pub fn masked(&self, spans: impl IntoIterator<Item = Span>) -> Self {
        let mut bytes = self.string.clone().into_bytes();
        for span in spans {
            bytes[span].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        let string = String::from_utf8(bytes).expect("a span holds whole characters");
        Self { string, origins: self.origins.clone() }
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
        let before = &self.origins[..self.origins.partition_point(|(at, ..)| *at <= offset)];
        before.last().map_or("the bundle:1".into(), |(_, file, line)| format!("{file}:{line}"))
    }

    pub fn parse(&self) -> Result<syn::File> {
        self.parse_stream(self.stream()?)
    }

    /// The tokens come from this text, so that an error can name its line.
    pub(super) fn parse_stream(&self, stream: TokenStream) -> Result<syn::File> {
        syn::parse2(stream).map_err(|why| {
            let span = why.span().byte_range();
            // An error at the end of the text has no span.
            let last = self.string.trim_end().len().saturating_sub(1);
            self.error(if span.is_empty() { last } else { span.start }, why)
        })
    }

    pub fn tokens(&self) -> Result<Tokens> {
        Ok(Tokens::new(self.stream()?))
    }

    pub fn stream(&self) -> Result<TokenStream> {
        let why = "a bracket, quote or comment is not closed, or a character is not Rust";
        let stream = self.string.parse::<TokenStream>();
        stream.map_err(|fault| self.error(fault.span().byte_range().start, why))
    }

    pub fn error(&self, offset: usize, why: impl Display) -> Error {
        anyhow!("{}: {why}", self.origin(offset))
    }
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn a_file_that_ends_too_early_is_blamed_on_its_last_line() {
        let why = Text::of_file("a.rs", "fn f() {}\n\nw\n").parse().err().unwrap();
        assert!(why.to_string().starts_with("a.rs:3: "), "{why}");
    }

    #[test]
    fn a_piece_knows_its_line_wherever_it_goes() {
        let file = Text::of_file("a.rs", "\u{feff}one\r\ntwo\r\nthree");
        let mut joined = Text::from("new\n");
        joined.push(file.slice(5..file.len()));
        assert_eq!(joined.string, "new\nwo\nthree\n");
        assert_eq!([4, 7].map(|offset| joined.origin(offset)), ["a.rs:2", "a.rs:3"]);
    }

    #[test]
    fn masking_keeps_offsets_and_lines() {
        assert_eq!(Text::from("a题\nbc").masked(Some(1..6)).string, "a   \n c");
    }
}
