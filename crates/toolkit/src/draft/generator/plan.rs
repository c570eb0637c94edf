//! Lays a format out in lines of plain values, and guesses which of those are sizes and edges.

use crate::draft::format::{Clues, Code, Field, Kind, Names, Repeat, Step};
use crate::system::text::pattern;

/// What the width of a grid is usually called.
const WIDTHS: [&str; 7] = ["w", "m", "c", "width", "cols", "columns", "n"];

/// What the length of the first text is usually called, and of the second.
const TEXT_LENGTHS: [&str; 4] = ["n", "len", "m", "l"];

pub enum Part {
    Line(Vec<Field>),
    /// A line of so many values.
    Row {
        field: Field,
        length: Code,
    },
    /// A line of one word, whose length is this variable or else free.
    Text {
        name: String,
        length: Option<Code>,
    },
    Define {
        name: String,
        code: Code,
    },
    Repeat {
        variable: String,
        range: Code,
        parts: Vec<Part>,
    },
    /// The first two fields of the line are the ends of an edge.
    Edges {
        vertices: String,
        count: Option<String>,
        line: Vec<Field>,
    },
    /// A grid of walls and floor, which holds each of the marks once.
    Maze {
        rows: Code,
        columns: Code,
        marks: String,
    },
    Branch(Vec<(Option<Code>, Vec<Part>)>),
    Unclear {
        line: usize,
        parts: Vec<Part>,
    },
}

/// What is known at one place of the input.
#[derive(Clone)]
pub struct Planner<'a> {
    /// The integers that have been read, in their order.
    integers: Vec<String>,
    /// Those that are the length of a text already.
    taken: Names,
    /// What counts the lines of the innermost loop, if that has only one kind of line.
    rows: Option<Code>,
    clues: &'a Clues,
}

impl<'a> Planner<'a> {
    pub fn new(clues: &'a Clues) -> Self {
        Self { integers: Vec::new(), taken: Names::new(), rows: None, clues }
    }

    pub fn plan(&mut self, steps: &[Step]) -> Vec<Part> {
        let mut parts = Vec::new();
        for step in steps {
            match step {
                Step::Read(fields) => parts.extend(self.read(fields)),
                Step::Define { name, code } => {
                    parts.push(Part::Define { name: name.clone(), code: code.clone() })
                }
                Step::Repeat(repeat) => parts.push(self.repeat(repeat)),
                Step::Branch(arms) => {
                    let arm = |(condition, steps): &(Option<Code>, Vec<Step>)| {
                        (condition.clone(), self.clone().plan(steps))
                    };
                    parts.push(Part::Branch(arms.iter().map(arm).collect()));
                }
                Step::Unclear { line, steps } => {
                    parts.push(Part::Unclear { line: *line, parts: self.plan(steps) })
                }
            }
        }
        parts
    }

    fn read(&mut self, fields: &[Field]) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut line = Vec::new();
        let end_line = |line: &mut Vec<Field>, parts: &mut Vec<Part>| {
            if !line.is_empty() {
                parts.push(Part::Line(std::mem::take(line)));
            }
        };
        for field in self.spread(fields) {
            let shares_a_line = self.rows.is_some() && fields.len() > 1;
            match &field.kind {
                Kind::List(item, length) => {
                    let length = length.clone().unwrap_or_else(|| {
                        let name = format!("{}_len", field.name.trim_start_matches("r#"));
                        line.push(Field { name: name.clone(), kind: Kind::Token("usize".into()) });
                        Code::variable(&name)
                    });
                    end_line(&mut line, &mut parts);
                    parts.push(self.list(&field.name, item, length));
                }
                kind if kind.is_text() && !shares_a_line => {
                    end_line(&mut line, &mut parts);
                    let is_a_command =
                        self.rows.is_some() && self.clues.compared.contains_key(&field.name);
                    parts.push(match is_a_command {
                        true => Part::Line(vec![field]),
                        false => Part::Text { length: self.length_of_text(kind), name: field.name },
                    });
                }
                kind => {
                    self.integers.extend(kind.is_integer().then(|| field.name.clone()));
                    line.push(field);
                }
            }
        }
        end_line(&mut line, &mut parts);
        parts
    }

    /// Each part of a tuple becomes a field. `ab` gives `a` and `b`.
    fn spread(&self, fields: &[Field]) -> Vec<Field> {
        let mut spread = Vec::new();
        for field in fields {
            let Kind::Tuple(kinds) = &field.kind else {
                spread.push(field.clone());
                continue;
            };
            let name = field.name.to_lowercase();
            let letters = match name.as_str() {
                _ if name.len() == kinds.len() && pattern("^[a-z]+$").is_match(&name) => &name,
                "e" | "es" | "edge" | "edges" | "roads" => "uvwcd",
                "ranges" | "segments" | "intervals" => "lrxyz",
                "points" => "xyz",
                _ => "abcdefg",
            };
            let names = letters.chars().map(String::from).chain((1..).map(|n| format!("x{n}")));
            let part = |(name, kind): (String, &Kind)| {
                let name = if self.integers.contains(&name) { format!("{name}_i") } else { name };
                Field { name, kind: kind.clone() }
            };
            spread.extend(self.spread(&Vec::from_iter(names.zip(kinds).map(part))));
        }
        spread
    }

    fn list(&mut self, name: &str, item: &Kind, length: Code) -> Part {
        if matches!(item, Kind::Token(_)) && !item.is_text() {
            return Part::Row { field: Field { name: name.into(), kind: item.clone() }, length };
        }
        let name = if matches!(item, Kind::Tuple(_)) { name } else { "row" };
        let steps =
            vec![Step::Read(self.spread(&[Field { name: name.into(), kind: item.clone() }]))];
        self.repeat(&Repeat { variable: "_".into(), range: length.range(), steps })
    }

    fn repeat(&self, Repeat { variable, range, steps }: &Repeat) -> Part {
        let is_one_line = |step: &Step| matches!(step, Step::Read(fields) if fields.iter().all(|it| !matches!(it.kind, Kind::List(..))));
        let is_tests = range
            .names
            .iter()
            .any(|name| pattern("(?i)^_?(t|tc|tests?|cases|test_?cases)$").is_match(name));
        let rows = (steps.first().is_some_and(is_one_line) && !is_tests).then(|| range.clone());
        let parts = Self { rows, ..self.clone() }.plan(steps);
        if let [Part::Line(line)] = &parts[..]
            && let Some(edges) = self.edges(range, line)
        {
            return edges;
        }
        if let [Part::Text { length: Some(columns), .. }] = &parts[..]
            && let (Some(rows), Some(marks)) = (range.text.strip_prefix("0.."), self.marks())
        {
            let rows = Code { text: rows.into(), ..range.clone() };
            return Part::Maze { rows, columns: columns.clone(), marks };
        }
        Part::Repeat { variable: variable.clone(), range: range.clone(), parts }
    }

    /// The letters among the symbols of a maze, such as its start and its goal.
    fn marks(&self) -> Option<String> {
        let symbols = &self.clues.symbols;
        let marks: String =
            symbols.iter().filter(|symbol| "ABEGSTgst".contains(**symbol)).collect();
        let is_maze = symbols.contains(&'#') || symbols.contains(&'.');
        (is_maze && !marks.is_empty()).then_some(marks)
    }

    /// `n - 1` pairs are a tree, and `m` pairs of vertices are a graph.
    fn edges(&self, range: &Code, line: &[Field]) -> Option<Part> {
        let [from, to, ..] = line else { return None };
        let is_index = from.kind.is_index() && to.kind.is_index();
        let is_pair = is_index || from.kind.is_integer() && to.kind.is_integer();
        if !is_pair || from.name == "l" {
            return None;
        }
        let name = range.names.first().filter(|name| self.integers.contains(name))?;
        let text = range.text.replace(['(', ')', ' '], "").replace(name, "N");
        if ["0..N-1", "1..N", "2..=N"].contains(&text.as_str()) {
            return Some(Part::Edges { vertices: name.clone(), count: None, line: line.into() });
        }
        let mut earlier = self.integers.iter().take_while(|&it| it != name);
        let vertices = earlier.find(|it| pattern("(?i)^(n|v|vertices|nodes)$").is_match(it))?;
        let counts_edges = pattern("(?i)^(m|e|edges|edge_count)$").is_match(name);
        let is_graph = counts_edges
            && (is_index || from.name == "u")
            && ["0..N", "1..=N"].contains(&text.as_str());
        is_graph.then(|| Part::Edges {
            vertices: vertices.clone(),
            count: Some(name.clone()),
            line: line.into(),
        })
    }

    fn length_of_text(&mut self, kind: &Kind) -> Option<Code> {
        let named = |usual: &&str| {
            self.integers.iter().find(|it| it.trim_start_matches('_').eq_ignore_ascii_case(usual))
        };
        let name = match &self.rows {
            // A list of `String`s is more often of words than the rows of a square.
            Some(rows) => WIDTHS
                .iter()
                .filter_map(named)
                .find(|it| !rows.names.contains(*it) || !kind.is_any(&["String"])),
            None => {
                let mut lengths = TEXT_LENGTHS.iter().filter_map(named);
                lengths.clone().find(|it| !self.taken.contains(*it)).or(lengths.next())
            }
        };
        let name = name?.clone();
        self.taken.insert(name.clone());
        Some(Code::variable(&name))
    }
}
