//! Drafts a generator: plain Rust that prints an input of the format, with each range in one place.

mod plan;
mod sizes;
mod values;

use super::format::{Code, Field, Format, count_of_tests};
use super::lines::Lines;
use crate::system::text::pattern;
use plan::{Part, Planner};
use sizes::Sizes;
use values::Values;

/// The most values of a tuple that `Output` prints.
const LONGEST_TUPLE: usize = 4;

pub fn draft(Format { steps, clues }: &Format) -> String {
    let parts = Planner::new(clues).plan(steps);
    let tests = count_of_tests(steps);
    let mut writer = Writer { sizes: Sizes::of(&parts, tests), tests, lines: Lines::new() };
    writer.write(
        &parts,
        Values { clues, sizes: Vec::new(), positions: Vec::new(), is_in_loop: false },
    );
    writer.lines.text
}

struct Writer<'a> {
    sizes: Sizes<'a>,
    tests: Option<&'a str>,
    lines: Lines,
}

impl Writer<'_> {
    fn write(&mut self, parts: &[Part], mut values: Values) {
        for part in parts {
            match part {
                Part::Line(fields) => self.line(Vec::new(), fields, &mut values),
                Part::Row { field, length } => self.row(field, length, &values),
                Part::Text { name, length } => self.text(name, length.as_ref(), &values),
                Part::Define { code, .. } => self.lines.add(&code.text),
                Part::Repeat { variable, range, parts } => {
                    let is_tests = self.tests.is_some_and(|tests| range.names.contains(tests));
                    self.lines.add(format!("for {variable} in {} {{", range.text));
                    self.write(parts, Values { is_in_loop: !is_tests, ..values.clone() });
                    self.lines.add("}");
                }
                Part::Edges { vertices, count, line } => {
                    self.edges(vertices, count.as_deref(), line, values.clone())
                }
                Part::Maze { rows, columns, marks } => self.maze(&rows.text, &columns.text, marks),
                Part::Branch(arms) => {
                    for (place, (condition, parts)) in arms.iter().enumerate() {
                        self.lines
                            .open_arm(place, condition.as_ref().map(|code| code.text.as_str()));
                        self.write(parts, values.clone());
                    }
                    self.lines.add("}");
                }
                Part::Unclear { line, parts } => {
                    self.lines.flag_unclear(*line);
                    self.write(parts, values.clone());
                }
            }
        }
    }

    /// `printed` has what the line starts with, and is drawn already.
    fn line(&mut self, mut printed: Vec<String>, fields: &[Field], values: &mut Values) {
        for field in fields {
            let name = &field.name;
            let draw = match self
                .sizes
                .range(name)
                .filter(|_| field.kind.is_integer() || field.kind.is_index())
            {
                Some(range) => {
                    values.sizes.extend((self.tests != Some(name)).then(|| name.clone()));
                    format!("rng.length(size, {range})")
                }
                None => values.draw(field),
            };
            self.lines.add(format!("let {name} = {draw};"));
            let is_owned = draw.contains("rng.text") || draw.contains("String::from");
            printed.push(if is_owned { format!("&{name}") } else { name.clone() });
        }
        let (list, gaps) = (printed.join(", "), vec!["{}"; printed.len()].join(" "));
        self.lines.add(match printed.len() {
            1 => format!("out.line({list});"),
            ..=LONGEST_TUPLE => format!("out.line(({list}));"),
            _ => format!("out.line(format!({gaps:?}, {list}));"),
        });
    }

    fn row(&mut self, Field { name, kind }: &Field, length: &Code, values: &Values) {
        let count = &length.text;
        let is_named = |names: &str| pattern(&format!("(?i)^_?({names})$")).is_match(name);
        let is_of_vertices = kind.is_index() || kind.is_any(&["usize"]);
        let items = match count.replace(' ', "").strip_suffix("-1") {
            Some(n) if is_of_vertices && is_named("p|par|parents?") => {
                format!("(1..{n}).map(|child| rng.range(1..=child))")
            }
            None if is_of_vertices && is_named("p|perm|permutation") => {
                format!("rng.permutation({count}).iter().map(|x| x + 1)")
            }
            _ => format!("(0..{count}).map(|_| {})", values.item(kind)),
        };
        self.lines.add(format!("let {name}: Vec<_> = {items}.collect();"));
        self.lines.add(format!("out.row(&{name});"));
    }

    fn text(&mut self, name: &str, length: Option<&Code>, values: &Values) {
        if length.is_none() {
            let most = if values.is_in_loop { "10" } else { "100_000" };
            self.lines.add(format!("let length = rng.length(size, 1..={most});"));
        }
        self.lines
            .add(format!("let {name} = {};", values.text(length.map(|code| code.text.as_str()))));
        self.lines.add(format!("out.line(&{name});"));
    }

    fn maze(&mut self, rows: &str, columns: &str, marks: &str) {
        let count = marks.len();
        self.lines
            .add(format!("let mut cells = rng.text({rows} * {columns}, \"#..\").into_bytes();"));
        self.lines.add(format!("for (cell, mark) in rng.distinct({count}, ..cells.len()).into_iter().zip(b{marks:?}) {{"));
        self.lines.add("cells[cell] = *mark;");
        self.lines.add("}");
        self.lines.add(format!("out.lines(cells.chunks({columns}).map(|row| String::from_utf8_lossy(row).to_string()));"));
    }

    fn edges(&mut self, vertices: &str, count: Option<&str>, line: &[Field], mut values: Values) {
        let edges = match count {
            Some(count) => {
                self.lines.add("// `rng.connected_graph` makes one that is connected.");
                format!("rng.graph({vertices}, {count})")
            }
            None => format!("rng.tree({vertices})"),
        };
        let (from, to) = (&line[0].name, &line[1].name);
        self.lines.add(format!("for ({from}, {to}) in {edges} {{"));
        self.line(vec![format!("{from} + 1"), format!("{to} + 1")], &line[2..], &mut values);
        self.lines.add("}");
    }
}
