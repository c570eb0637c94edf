//! The site's editor holds a piece from the middle of a file. Its ends may not do for a whole one.

use crate::source::Tokens;

/// The code with plain comments for the doc comments at its end, such as the site puts after a design
/// class, and with no inner attribute. Every line keeps its number.
pub fn as_whole_file(code: &str) -> String {
    let Ok(stream) = code.parse() else { return code.into() };
    let tokens = Tokens::new(stream);
    let mut loose = Vec::new();
    // A doc comment comes as the tokens of `#[doc = ".."]`, with a `!` if it is an inner one.
    let mut first = 0;
    while tokens.is(first, "#") && tokens.is(first + 1, "!") && tokens.group(first + 2).is_some() {
        loose.push(tokens.span(first).start..tokens.span(first + 2).end);
        first += 3;
    }
    let mut end = tokens.0.len();
    while end > first && tokens.follows(end, 2, "#") {
        loose.push(tokens.span(end - 2).start..tokens.span(end - 1).end);
        end -= 2;
    }

    let mut tied = code.to_string();
    for span in loose {
        let written = &code[span.clone()];
        let harmless = match written.starts_with('/') {
            true => format!("{} {}", &written[..2], &written[3..]),
            false => written.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect(),
        };
        tied.replace_range(span, &harmless);
    }
    tied
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_ends_change() {
        let code = "//! 题\n#![allow(\nx)]\n/** A */ struct A;\n/**\n * Your A\n */\n/// more\n";
        let tied = "//  题\n         \n   \n/** A */ struct A;\n/* \n * Your A\n */\n//  more\n";
        assert_eq!(super::as_whole_file(code), tied);
        assert_eq!(super::as_whole_file("\u{feff}A;\r\n/// B\r\n"), "\u{feff}A;\r\n//  B\r\n");
        assert_eq!(super::as_whole_file("fn f() { /** "), "fn f() { /** ");
    }
}
