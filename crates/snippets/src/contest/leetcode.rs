//! LeetCode's notation, for a driver: numbers, booleans, strings, characters and arrays.
//!
//! - Known as: LeetCode arguments.
//! - Needs: the arguments in order, apart by commas or lines, each perhaps after `name =`. An
//!   `Input:` may come first. Anything else panics with what was wanted.
//! - Time: O(length).
//! - Proven on: leetcode-1263.
//!
//! ```
//! use snippets::leetcode::{Call, Notation};
//!
//! let mut call = Call::new(r#"grid = [["a","b"], []], k = -2"#);
//! let (grid, k): (Vec<Vec<char>>, i32) = (call.argument(), call.argument());
//! assert_eq!((grid.show(), k), (r#"[["a","b"],[]]"#.to_string(), -2));
//! ```

/// The text of a call's arguments, and how much of it is read.
pub struct Call {
    text: String,
    at: usize,
    /// Whether a node of a tree was given by its value alone.
    pub(super) names_nodes: bool,
}

impl Call {
    /// Takes the arguments from a string.
    pub fn new(text: &str) -> Self {
        // A page may hold spaces of no width, and no-break spaces for plain ones.
        let text = text.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
        let mut call = Self { text, at: 0, names_nodes: false };
        call.skip_label();
        call
    }

    /// Takes the arguments from standard input.
    pub fn from_stdin() -> Self {
        Self::new(&std::io::read_to_string(std::io::stdin()).expect("the input is not UTF-8"))
    }

    /// The next argument.
    pub fn argument<T: Notation>(&mut self) -> T {
        self.skip_name();
        T::read(self)
    }

    /// Prints the result. Panics if some of the input was not read.
    pub fn answer(self, result: impl Notation) {
        self.print(&result.show());
    }

    /// Prints the result of a method that keeps the first `count` items of an argument, as the site
    /// does: `2, nums = [1,2,_]`.
    pub fn answer_kept(self, count: i32, name: &str, items: &[impl Notation]) {
        let Some(kept) = items.get(..count as usize) else {
            self.answer(count);
            return;
        };
        let mut shown: Vec<String> = kept.iter().map(Notation::show).collect();
        shown.resize(items.len(), "_".to_string());
        self.print(&format!("{}, {} = [{}]", count, name, shown.join(",")));
    }

    pub(super) fn print(self, answer: &str) {
        if !self.rest().is_empty() {
            self.fail("the end of the input");
        }
        println!("{}", answer);
    }

    fn skip_label(&mut self) {
        let is_label = ["Input", "输入"].contains(&self.word());
        let names_an_argument = self.skip('=');
        if is_label && !names_an_argument {
            self.skip_either(':', '：');
        } else {
            self.at = 0;
        }
    }

    /// Passes the comma and the `name =` before an argument, if it has them.
    pub(super) fn skip_name(&mut self) {
        self.skip_either(',', '，');
        let start = self.at;
        self.word();
        if !self.skip('=') {
            self.at = start;
        }
    }

    pub(super) fn rest(&self) -> &str {
        self.text[self.at..].trim_start()
    }

    pub(super) fn fail(&self, wanted: &str) -> ! {
        match self.rest() {
            "" => panic!("the input ends too early: wanted {}", wanted),
            rest => panic!("wanted {} at `{:.20}`", wanted, rest),
        }
    }

    /// Passes the symbol if it comes next, and tells whether it did.
    pub(super) fn skip(&mut self, symbol: char) -> bool {
        let Some(after) = self.rest().strip_prefix(symbol) else { return false };
        self.at = self.text.len() - after.len();
        true
    }

    /// The Chinese site writes some symbols in their wide form.
    fn skip_either(&mut self, narrow: char, wide: char) {
        if !self.skip(narrow) {
            self.skip(wide);
        }
    }

    pub(super) fn require(&mut self, symbol: char) {
        if !self.skip(symbol) {
            self.fail(&format!("`{}`", symbol));
        }
    }

    /// Takes a name or a number, which may be empty.
    fn word(&mut self) -> &str {
        let is_in_word = |symbol: char| symbol.is_alphanumeric() || "_+-.".contains(symbol);
        let start = self.text.len() - self.rest().len();
        let after = self.rest().trim_start_matches(is_in_word);
        self.at = self.text.len() - after.len();
        &self.text[start..self.at]
    }

    fn parse<T: std::str::FromStr>(&mut self) -> T {
        let start = self.at;
        if let Some(value) = parse_word(self.word()) {
            return value;
        }
        self.at = start;
        self.fail(std::any::type_name::<T>())
    }

    fn next_char(&mut self) -> char {
        let Some(next) = self.text[self.at..].chars().next() else { self.fail("`\"`") };
        self.at += next.len_utf8();
        next
    }

    /// The UTF-16 unit that the text after a backslash stands for.
    fn escape(&mut self) -> u16 {
        let symbol = match self.next_char() {
            'u' => return self.hex_unit(),
            'b' => '\u{8}',
            'f' => '\u{c}',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            itself => itself,
        };
        symbol as u16
    }

    fn hex_unit(&mut self) -> u16 {
        let digits: String = (0..4).map(|_| self.next_char()).collect();
        u16::from_str_radix(&digits, 16).unwrap_or_else(|_| self.fail("four hex digits"))
    }
}

/// The pages about bits write an integer as its 32 binary digits, in two's complement.
fn parse_word<T: std::str::FromStr>(word: &str) -> Option<T> {
    match u32::from_str_radix(word, 2) {
        Ok(bits) if word.len() == 32 => {
            let as_signed = || (bits as i32).to_string().parse();
            bits.to_string().parse().or_else(|_| as_signed()).ok()
        }
        _ => word.parse().ok(),
    }
}

/// A type that the site can pass or return.
pub trait Notation: Sized {
    /// Reads one value.
    fn read(call: &mut Call) -> Self;
    /// The value as the site prints it.
    fn show(&self) -> String;
}

macro_rules! plain_notation {
    ($($kind:ty: $format:literal),*) => {$(
        impl Notation for $kind {
            fn read(call: &mut Call) -> Self {
                call.parse()
            }
            fn show(&self) -> String {
                format!($format, self)
            }
        }
    )*};
}
plain_notation!(i32: "{}", i64: "{}", u32: "{}", u64: "{}", usize: "{}", bool: "{}", f64: "{:.5}");

impl Notation for String {
    fn read(call: &mut Call) -> Self {
        let quote = if call.rest().starts_with('\'') { '\'' } else { '"' };
        call.require(quote);
        // One character may be written as two escapes, so the text is gathered in UTF-16.
        let mut units = Vec::new();
        loop {
            match call.next_char() {
                last if last == quote => return String::from_utf16_lossy(&units),
                '\\' => units.push(call.escape()),
                other => units.extend_from_slice(other.encode_utf16(&mut [0; 2])),
            }
        }
    }
    fn show(&self) -> String {
        let mut text = String::from('"');
        for symbol in self.chars() {
            match symbol {
                '\\' | '"' | '\n' | '\r' | '\t' => text.extend(symbol.escape_default()),
                plain => text.push(plain),
            }
        }
        text + "\""
    }
}

impl Notation for char {
    fn read(call: &mut Call) -> Self {
        let text = String::read(call);
        text.parse().unwrap_or_else(|_| panic!("wanted one character, not {:?}", text))
    }
    fn show(&self) -> String {
        self.to_string().show()
    }
}

/// A number or `null`.
impl Notation for Option<i32> {
    fn read(call: &mut Call) -> Self {
        if call.rest().starts_with("null") {
            call.word();
            None
        } else {
            Some(call.parse())
        }
    }
    fn show(&self) -> String {
        self.map_or("null".to_string(), |number| number.show())
    }
}

impl<T: Notation> Notation for Vec<T> {
    fn read(call: &mut Call) -> Self {
        call.require('[');
        let mut items = Vec::new();
        while !call.skip(']') {
            if !items.is_empty() {
                call.require(',');
            }
            items.push(T::read(call));
        }
        items
    }
    fn show(&self) -> String {
        let items: Vec<String> = self.iter().map(T::show).collect();
        format!("[{}]", items.join(","))
    }
}
