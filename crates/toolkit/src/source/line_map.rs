//! The `file:line` that each line of a bundle came from.

use super::text::Text;
use crate::system::files;
use crate::system::text::pattern;
use anyhow::Result;
use regex_lite::Captures;
use std::fs;
use std::path::Path;

pub struct LineMap(Vec<String>);

impl LineMap {
    /// The name that rustc knows every bundle by.
    pub const FILE: &str = "submission.rs";

    pub fn of(text: &Text) -> Self {
        let ends = text.string.match_indices('\n');
        Self(ends.map(|(at, _)| text.origin(at.saturating_sub(1))).collect())
    }

    /// The map that was saved with a binary. A binary that cargo built has none, and needs none.
    pub fn beside(binary: &Path) -> Self {
        let text = fs::read_to_string(binary.with_extension("lines")).unwrap_or_default();
        Self(text.lines().map(String::from).collect())
    }

    pub fn save_beside(&self, binary: &Path) -> Result<()> {
        files::write(&binary.with_extension("lines"), self.0.join("\n"))
    }

    fn origin(&self, number: &str) -> Option<&str> {
        let index = number.trim().parse::<usize>().ok()?.checked_sub(1)?;
        self.0.get(index).map(String::as_str)
    }

    /// Points a message at the user's own files.
    pub fn translate(&self, message: &str) -> String {
        let place = pattern(&format!(r"{}:(\d+)", Self::FILE));
        let own_place = |found: &Captures| self.origin(&found[1]).unwrap_or(&found[0]).to_string();
        place.replace_all(message, own_place).into()
    }

    /// The same for a message of rustc's, which also numbers the lines that it quotes.
    pub fn translate_with_quotes(&self, message: &str) -> String {
        let margin = pattern(r"^( *\d+) [|+~-]");
        let mut is_about_the_bundle = true;
        let mut translated = String::new();
        for line in message.split_inclusive('\n') {
            if ["--> ", "::: "].iter().any(|arrow| line.trim_start().starts_with(arrow)) {
                is_about_the_bundle = line.contains(Self::FILE);
            }
            let number = margin.captures(line).filter(|_| is_about_the_bundle);
            let number = number.as_ref().map_or("", |found| &found[1]);
            let own_number = self.origin(number).and_then(|origin| origin.rsplit(':').next());
            translated += &format!("{:>1$}", own_number.unwrap_or(number), number.len());
            translated += &line[number.len()..];
        }
        self.translate(&translated)
    }
}

#[cfg(test)]
mod tests {
    use super::{LineMap, Text};

    #[test]
    fn a_place_and_its_quote_get_the_same_number() {
        let mut text = Text::from("\n".repeat(10));
        text.push(Text::of_file("main.rs", "a\nb\n"));
        let said = "  --> submission.rs:12:1\n12 | b\n  --> /std.rs:12:1\n12 | c\n";
        let own = "  --> main.rs:2:1\n 2 | b\n  --> /std.rs:12:1\n12 | c\n";
        assert_eq!(LineMap::of(&text).translate_with_quotes(said), own);
    }
}
