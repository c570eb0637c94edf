//! Compares types as an impl has them with types as rustc prints them.

use crate::source::Names;
use crate::system::text::pattern;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Lifetimes, all steps of a path but the last, and white space.
static NOISE: LazyLock<Regex> = LazyLock::new(|| pattern(r"'\w+\s*,?|\w*\s*::|\s"));

/// The same for two ways to write one type, unless they differ in aliases or parameters.
pub fn plain(code: &str) -> String {
    NOISE.replace_all(code, "").replace("<>", "")
}

pub fn words_in(code: &str) -> Names {
    let words = code.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    let mut words: Names = words.filter(|word| !word.is_empty()).map(String::from).collect();
    // What a literal's type is when nothing decides it.
    for (unknown, usual) in [("{integer}", "i32"), ("{float}", "f64")] {
        if code.contains(unknown) {
            words.insert(usual.into());
        }
    }
    words.extend(shapes_in(code));
    words
}

/// Words for the types that have no name: `&` for a reference, and `(2)` for a pair.
pub fn shapes_in(code: &str) -> Names {
    let mut shapes = Names::new();
    // The commas of each open bracket.
    let mut open: Vec<usize> = Vec::new();
    for symbol in code.replace("->", "").replace(",)", ")").replace("()", "").chars() {
        match (symbol, open.last_mut()) {
            ('&', _) => _ = shapes.insert("&".into()),
            ('(' | '<' | '[', _) => open.push(0),
            (',', Some(commas)) => *commas += 1,
            (')', _) => shapes.extend(open.pop().map(|commas| format!("({})", commas + 1))),
            ('>' | ']', _) => _ = open.pop(),
            _ => {}
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_shape_of_a_type_counts() {
        assert_eq!(super::plain("& 'a crate :: m :: Cow < 'b , u8 >"), "&Cow<u8>");
        let words = super::words_in("f<(&{integer}, Map<A, B>), (A,), ()>");
        assert_eq!(Vec::from_iter(words).join(" "), "& (1) (2) A B Map f i32 integer");
    }
}
