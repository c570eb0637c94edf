//! Lines of Rust, indented as the body of `main`.

pub struct Lines {
    pub text: String,
    depth: usize,
}

impl Lines {
    pub fn new() -> Self {
        Self { text: String::new(), depth: 1 }
    }

    /// A line that ends with `{` opens a block, and one that starts with `}` closes it.
    pub fn add(&mut self, line: impl AsRef<str>) {
        let line = line.as_ref();
        self.depth -= usize::from(line.starts_with('}'));
        self.text += &format!("{}{line}\n", "    ".repeat(self.depth));
        self.depth += usize::from(line.ends_with('{'));
    }

    /// Opens the arm at this place of an `if`.
    pub fn open_arm(&mut self, place: usize, condition: Option<&str>) {
        let start = if place == 0 { "" } else { "} else " };
        self.add(format!("{start}{}{{", condition.map_or(String::new(), |it| format!("if {it} "))));
    }

    pub fn flag_unclear(&mut self, line: usize) {
        self.add(format!("// TODO: line {line} of the solution decides how often this comes."));
    }
}
