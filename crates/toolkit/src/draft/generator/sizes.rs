//! Which variables say how much follows, and how large each may be so that an input stays usual.

use super::plan::Part;
use crate::draft::format::Code;
use crate::system::text::pattern;
use std::collections::BTreeMap;

/// The most of a size that is multiplied with no other, with one, with two, and with more.
const MOST: [&str; 4] = ["200_000", "500", "50", "15"];

/// For the `n` of `1 << n`.
const MOST_BITS: &str = "17";

#[derive(Default)]
pub struct Size {
    /// How many others it is multiplied with.
    factors: usize,
    is_exponent: bool,
    /// The most that is subtracted from it.
    subtracted: usize,
    /// The vertices of the graph whose edges it counts.
    vertices: Option<String>,
}

pub struct Sizes<'a> {
    by_name: BTreeMap<String, Size>,
    /// What each `let` is made of.
    defined: BTreeMap<&'a str, &'a Code>,
    tests: Option<&'a str>,
}

impl<'a> Sizes<'a> {
    pub fn of(parts: &'a [Part], tests: Option<&'a str>) -> Self {
        let mut sizes = Self { by_name: BTreeMap::new(), defined: BTreeMap::new(), tests };
        sizes.visit(parts, &[]);
        // Beside other sizes, `n` bounds the positions even if nothing has that length.
        if !sizes.by_name.is_empty() && tests.is_none() {
            sizes.size("n");
        }
        sizes
    }

    /// Its range, if the variable is a size.
    pub fn range(&self, name: &str) -> Option<String> {
        if self.tests == Some(name) {
            return Some("1..=10".into());
        }
        let size = self.by_name.get(name)?;
        let most = match self.tests {
            _ if size.is_exponent => MOST_BITS.into(),
            // A statement bounds the sum over all tests.
            Some(tests) if size.factors == 0 => format!("{} / {tests}", MOST[0]),
            _ => MOST[size.factors.min(MOST.len() - 1)].into(),
        };
        Some(match &size.vertices {
            Some(n) => format!("0..=({n} * ({n} - 1) / 2).min({most})"),
            None => format!("{}..={most}", size.subtracted + 1),
        })
    }

    /// `around` has the sizes of the loops that hold these parts.
    fn visit(&mut self, parts: &'a [Part], around: &[String]) {
        for part in parts {
            match part {
                Part::Line(_) | Part::Text { length: None, .. } => {}
                Part::Maze { rows, columns, marks } => {
                    let around = self.note(rows, around);
                    self.note(columns, &around);
                    // Each mark needs a cell of its own.
                    self.size(&columns.text).subtracted = marks.len() - 1;
                }
                Part::Row { length, .. } | Part::Text { length: Some(length), .. } => {
                    _ = self.note(length, around)
                }
                Part::Define { name, code } => _ = self.defined.insert(name, code),
                Part::Repeat { range, parts, .. } => {
                    let around = self.note(range, around);
                    self.visit(parts, &around);
                }
                Part::Edges { vertices, count: None, .. } => self.size(vertices).subtracted = 1,
                Part::Edges { vertices, count: Some(count), .. } => {
                    self.size(vertices);
                    self.size(count).vertices = Some(vertices.clone());
                }
                Part::Branch(arms) => arms.iter().for_each(|(_, parts)| self.visit(parts, around)),
                Part::Unclear { parts, .. } => self.visit(parts, around),
            }
        }
    }

    /// Returns `around` with the sizes of this length.
    fn note(&mut self, length: &Code, around: &[String]) -> Vec<String> {
        let mut all = around.to_vec();
        let mut codes = vec![length];
        let mut unfollowed = self.defined.clone();
        while let Some(code) = codes.pop() {
            codes.extend(code.names.iter().filter_map(|name| unfollowed.remove(name.as_str())));
            let tests = self.tests;
            for name in code.names.iter().filter(|name| tests != Some(name)) {
                let size = self.size(name);
                size.is_exponent |= code.text.replace(' ', "").contains(&format!("<<{name}"));
                let difference =
                    pattern(&format!(r"\b{name}\b(?: as \w+\)?)? ?- ?(\d)\b")).captures(&code.text);
                size.subtracted =
                    size.subtracted.max(difference.map_or(0, |it| it[1].parse().unwrap_or(0)));
            }
            let is_variable =
                |name: &&String| tests != Some(name) && !self.defined.contains_key(name.as_str());
            let names: Vec<String> = code.names.iter().filter(is_variable).cloned().collect();
            let is_product = pattern(r"[A-Za-z)] ?\* ?[A-Za-z(]").is_match(&code.text);
            all.extend(
                names.iter().cycle().take(names.len().max(2 * usize::from(is_product))).cloned(),
            );
        }
        for name in &all {
            let size = self.size(name);
            size.factors = size.factors.max(all.len() - 1);
        }
        all
    }

    fn size(&mut self, name: &str) -> &mut Size {
        self.by_name.entry(name.into()).or_default()
    }
}
