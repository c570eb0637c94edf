//! The call of `rng` that draws each value, by its type, its name and its use.

use crate::draft::format::{Clues, Field, Kind};
use crate::system::text::pattern;

/// What a position is usually called.
const POSITION: &str = "(?i)^(l|r|u|v|i|j|k|pos|idx|index|from|to|left|right)\\d?$";

/// What the kind of a query is usually called.
const SELECTOR: &str = "(?i)^(t|ty|tp|typ|r#type|type_|op|kind|q|query|cmd|command|c|com|mode)$";

/// What the positions of a row and of a column are usually called.
const ROW: &str = "(?i)(x|i|h|row|^l|^r)\\d?$";
const COLUMN: &str = "(?i)(y|j|w|col)\\d?$";

/// What is known where a value is drawn.
#[derive(Clone)]
pub struct Values<'a> {
    pub clues: &'a Clues,
    /// The sizes that have been drawn, in their order.
    pub sizes: Vec<String>,
    /// The positions among the other values.
    pub positions: Vec<String>,
    pub is_in_loop: bool,
}

impl Values<'_> {
    pub fn draw(&mut self, field: &Field) -> String {
        if let Some(choices) = self.choices(field) {
            return format!("rng.pick(&[{}])", choices.join(", "));
        }
        let Field { name, kind } = field;
        let is_named_so = pattern(POSITION).is_match(name) || self.clues.indices.contains(name);
        let is_position = kind.is_index() || kind.is_any(&["usize"]) && is_named_so;
        let follows_left = name == "r" && self.positions.last().is_some_and(|it| it == "l");
        match self.bound_of(name).filter(|_| is_position) {
            Some(bound) => {
                self.positions.push(name.clone());
                format!("rng.range({}..={bound})", if follows_left { "l" } else { "1" })
            }
            None if name == "l" => {
                self.positions.push(name.clone());
                self.plain(kind)
            }
            None if follows_left => self.plain(kind).replace("1..=", "l..="),
            None => self.plain(kind),
        }
    }

    /// For the items of a row.
    pub fn item(&self, kind: &Kind) -> String {
        match self.sizes.first().filter(|_| kind.is_index()) {
            Some(bound) => format!("rng.range(1..={bound})"),
            None => self.plain(kind),
        }
    }

    pub fn text(&self, length: Option<&str>) -> String {
        let length = length.unwrap_or("length");
        format!("rng.text({length}, {:?})", self.alphabet())
    }

    fn plain(&self, kind: &Kind) -> String {
        let Kind::Token(name) = kind else { unreachable!("the plan has spread it out") };
        match name.as_str() {
            "f32" | "f64" => "format!(\"{:.3}\", rng.real(0.0..1000.0))".into(),
            "char" => self.text(Some("1")),
            _ if kind.is_text() => self.text(Some("size.min(10)")),
            "u8" | "i8" => "rng.number(size, 1..=100)".into(),
            "u16" | "i16" => "rng.number(size, 1..=10_000)".into(),
            _ => "rng.number(size, 1..=1_000_000_000)".into(),
        }
    }

    /// In a grid, rows and columns come in turn unless their names tell. Else the first size bounds it.
    fn bound_of(&self, name: &str) -> Option<String> {
        let width = self
            .sizes
            .iter()
            .skip(1)
            .find(|size| pattern("(?i)^(w|cols|columns|width)$").is_match(size));
        let is_second = self.positions.len() % 2 == 1 && !pattern(ROW).is_match(name);
        width
            .filter(|_| is_second || pattern(COLUMN).is_match(name))
            .or(self.sizes.first())
            .cloned()
    }

    /// The values that the solution tells apart, for the kind of a query.
    fn choices(&self, Field { name, kind }: &Field) -> Option<Vec<String>> {
        let is_selector = self.is_in_loop
            && (pattern(SELECTOR).is_match(name) || self.clues.fully_matched.contains(name));
        let mut choices = self.clues.compared.get(name).filter(|_| is_selector)?.clone();
        if !self.clues.fully_matched.contains(name) {
            let unused = (1..).map(|n: u32| n.to_string()).find(|n| !choices.contains(n));
            choices.push(match kind {
                _ if kind.is_any(&["char"]) => "'?'".into(),
                _ if kind.is_text() => "\"other\"".into(),
                _ => unused?,
            });
        }
        if kind.is_text() {
            choices.iter_mut().for_each(|choice| *choice = format!("String::from({choice})"));
        }
        Some(choices)
    }

    /// The solution's own symbols, and what usually goes with one that stands alone.
    fn alphabet(&self) -> String {
        let own: String = self.clues.symbols.iter().filter(|it| it.is_ascii_graphic()).collect();
        let usual = ["abc", "ABC", "#.", "01", "()", "LR"];
        let holds_all = |usual: &&str| own.chars().all(|symbol| usual.contains(symbol));
        usual.into_iter().find(holds_all).map_or(own.clone(), String::from)
    }
}
