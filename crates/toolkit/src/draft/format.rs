//! The format of an input, as a solution's reading shows it.

use std::collections::{BTreeMap, BTreeSet};

pub type Names = BTreeSet<String>;

pub struct Format {
    pub steps: Vec<Step>,
    pub clues: Clues,
}

/// What the rest of the solution tells of the values that it reads.
#[derive(Default)]
pub struct Clues {
    /// The variables that stand in an index.
    pub indices: Names,
    /// The literals that each variable is compared with, as they are written.
    pub compared: BTreeMap<String, Vec<String>>,
    /// The variables that a `match` has a case for each value of.
    pub fully_matched: Names,
    /// Those of its character literals.
    pub symbols: BTreeSet<char>,
}

#[derive(Clone)]
pub enum Step {
    /// One call of `input!`.
    Read(Vec<Field>),
    /// A constant or a `let` that a later length needs. `code` is the whole statement.
    Define {
        name: String,
        code: Code,
    },
    Repeat(Repeat),
    /// An `if` and its `else if`s. An arm with no condition is the `else`.
    Branch(Vec<(Option<Code>, Vec<Step>)>),
    /// Reading under a loop or a condition that depends on more than the input.
    Unclear {
        line: usize,
        steps: Vec<Step>,
    },
}

#[derive(Clone)]
pub struct Repeat {
    /// `_` unless a length in it needs the loop's variable.
    pub variable: String,
    pub range: Code,
    pub steps: Vec<Step>,
}

/// A piece of Rust, and the variables that it names.
#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    pub names: Names,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    /// By the name of its type in proconio, such as `u32`, `Usize1` or `Chars`.
    Token(String),
    Tuple(Vec<Kind>),
    /// With no length, the input gives that first.
    List(Box<Kind>, Option<Code>),
}

impl Code {
    pub fn variable(name: &str) -> Self {
        Self { text: name.into(), names: [name.into()].into() }
    }

    /// The range from zero up to it.
    pub fn range(&self) -> Self {
        Self { text: format!("0..{}", self.text), ..self.clone() }
    }
}

impl Kind {
    pub fn is_any(&self, types: &[&str]) -> bool {
        matches!(self, Self::Token(name) if types.contains(&name.as_str()))
    }

    pub fn is_text(&self) -> bool {
        self.is_any(&["String", "Chars", "Bytes"])
    }

    /// It counts from 1.
    pub fn is_index(&self) -> bool {
        self.is_any(&["Usize1", "Isize1"])
    }

    pub fn is_integer(&self) -> bool {
        matches!(self, Self::Token(name) if name.starts_with(['u', 'i']))
    }

    /// The lengths in it, from the outermost on.
    pub fn lengths(&self) -> Vec<&Code> {
        match self {
            Self::Token(_) => Vec::new(),
            Self::Tuple(parts) => parts.iter().flat_map(Self::lengths).collect(),
            Self::List(item, length) => length.iter().chain(item.lengths()).collect(),
        }
    }
}

/// The variable that counts the tests, if the input is that number and then one test after another.
pub fn count_of_tests(steps: &[Step]) -> Option<&str> {
    let reading: Vec<&Step> =
        steps.iter().filter(|step| !matches!(step, Step::Define { .. })).collect();
    let [Step::Read(fields), Step::Repeat(repeat)] = reading[..] else { return None };
    let [Field { name, .. }] = &fields[..] else { return None };
    let counts_items = ["n", "m", "q"].contains(&name.to_lowercase().as_str());
    (repeat.range.names.contains(name) && !counts_items).then_some(name)
}
