//! Where Rust needs white space, and where two marks are one token.

use super::tokens::Tokens;

/// The longest come first.
const OPERATORS: [&str; 25] = [
    "<<=", ">>=", "...", "..=", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=",
    "*=", "/=", "%=", "^=", "&=", "|=", "<<", ">>", "..", "<-",
];

/// How many trees make the token that starts here: more than one for an operator or a lifetime.
pub fn token_length(tokens: &Tokens, at: usize) -> usize {
    if !tokens.is_joint(at) {
        return 1;
    }
    if tokens.is(at, "'") {
        return 2;
    }
    let starts_here = |operator: &&&str| {
        let last = operator.len() - 1;
        let has_mark = |index: usize| tokens.is(at + index, &operator[index..=index]);
        (0..=last).all(has_mark) && (at..at + last).all(|mark| tokens.is_joint(mark))
    };
    OPERATORS.iter().find(starts_here).map_or(1, |operator| operator.len())
}

/// Whether a token that ends in `left` and one that starts with `right` could run together.
pub fn need_a_space(left: char, right: char) -> bool {
    let is_wordy = |symbol: char| !symbol.is_ascii_punctuation() || "_\"'#".contains(symbol);
    let pair = String::from_iter([left, right]);
    let is_an_operator = OPERATORS.iter().any(|operator| operator.contains(&pair));
    let starts_a_comment = pair == "//" || pair == "/*";
    let extends_a_number = left.is_ascii_digit() && right == '.';
    is_wordy(left) && is_wordy(right) || is_an_operator || starts_a_comment || extends_a_number
}
