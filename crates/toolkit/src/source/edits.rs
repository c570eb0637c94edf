//! Changes to one text, by its original offsets.

use super::text::{Span, Text};
use std::cmp::Reverse;

/// A change inside a replaced span is dropped.
#[derive(Default)]
pub struct Edits(Vec<(Span, Text)>);

impl Edits {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn replace(&mut self, span: Span, new: impl Into<Text>) {
        self.0.push((span, new.into()));
    }

    pub fn insert(&mut self, at: usize, new: impl Into<Text>) {
        self.replace(at..at, new);
    }

    /// Replaces a span but for its line ends, so that later lines keep their numbers.
    pub fn overwrite(&mut self, text: &Text, span: Span, new: impl Into<Text>) {
        let mut new = new.into();
        new.push("\n".repeat(text.string[span.clone()].matches('\n').count()));
        self.replace(span, new);
    }

    /// Removes a span but for its line ends.
    pub fn blank(&mut self, text: &Text, span: Span) {
        self.overwrite(text, span, "");
    }

    /// Removes a span, with its lines if nothing else is on them.
    pub fn remove(&mut self, text: &Text, span: Span) {
        let before = text.string[..span.start].trim_end_matches([' ', '\t']);
        let after = text.string[span.end..].trim_start_matches([' ', '\t']);
        let rest_of_line = after.split_inclusive('\n').next().unwrap_or("");
        let starts_its_line = before.is_empty() || before.ends_with('\n');
        let ends_its_line = after.starts_with('\n') || after.starts_with("//");
        let whole_lines = before.len()..text.len() - after.len() + rest_of_line.len();
        self.replace(if starts_its_line && ends_its_line { whole_lines } else { span }, "");
    }

    pub fn apply(mut self, text: &Text) -> Text {
        // At one offset insertions go first, and then the longest span.
        self.0.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
        let mut edited = Text::default();
        let mut done = 0;
        for (span, new) in self.0 {
            if span.start >= done {
                edited.push(text.slice(done..span.start));
                edited.push(new);
            }
            done = done.max(span.end);
        }
        edited.push(text.slice(done..text.len()));
        edited
    }
}

#[cfg(test)]
mod tests {
    use super::{Edits, Text};

    #[test]
    fn edits_go_by_the_original_offsets() {
        let text = Text::from("a\n  b // why\nc\nd e\n");
        let mut edits = Edits::default();
        edits.blank(&text, 13..16);
        edits.insert(14, "lost");
        edits.remove(&text, 4..5);
        edits.insert(0, "new ");
        assert_eq!(edits.apply(&text).string, "new a\n\n e\n");
    }
}
