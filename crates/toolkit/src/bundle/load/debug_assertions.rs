//! Takes `debug_assert!` out of a published crate. No judge runs it, yet all that it names would stay.

use crate::source::{Edits, Text};
use anyhow::Result;

const MACROS: [&str; 3] = ["debug_assert", "debug_assert_eq", "debug_assert_ne"];

/// Only a call that is a whole statement goes.
pub fn remove(text: &Text) -> Result<Text> {
    if !text.string.contains("debug_assert") {
        return Ok(text.clone());
    }
    let mut edits = Edits::default();
    text.tokens()?.walk(&mut |tokens, at| {
        let is_a_statement = tokens.follows_a_statement(at) && tokens.is(at + 3, ";");
        if tokens.is_call_of(at, &MACROS) && is_a_statement {
            edits.remove(text, tokens.span_of(at, at + 3));
        }
    });
    Ok(edits.apply(text))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_statement_goes() {
        let code = "{debug_assert!(a);b;#[c] debug_assert!(d);f(|| debug_assert_eq!(e, 1));}";
        let rest = super::remove(&code.into()).unwrap().string;
        assert_eq!(rest, code.replace("debug_assert!(a);", ""));
    }
}
