//! The lints that a solution raises for its whole crate, which would reach the libraries too.

use crate::source::{Edits, Names, Text, Tokens};
use anyhow::Result;

/// Their names, and the solution with `deny` for each `forbid`, which nothing could lift.
pub fn raised_in(solution: &Text) -> Result<(Text, Names)> {
    let mut lints = Names::new();
    let mut edits = Edits::default();
    for attribute in &solution.parse()?.attrs {
        Tokens::of(&attribute.meta).walk(&mut |tokens, at| {
            let is_raised = tokens.is_any(at, &["warn", "deny", "forbid"]);
            let Some(list) = tokens.group(at + 1).filter(|_| is_raised) else { return };
            let of_rustc = list.list().into_iter().filter(|lint| lint.0.len() == 1);
            lints.extend(of_rustc.filter_map(|lint| lint.word(0)));
            if tokens.is(at, "forbid") {
                edits.replace(tokens.span(at), "deny");
            }
        });
    }
    Ok((edits.apply(solution), lints))
}

#[cfg(test)]
mod tests {
    #[test]
    fn forbid_becomes_deny() {
        let code = "#![forbid(unsafe_code, clippy::all)] #![allow(unused)]";
        let (text, lints) = super::raised_in(&code.into()).unwrap();
        assert_eq!(text.string, code.replace("forbid", "deny"));
        assert_eq!(Vec::from_iter(lints), ["unsafe_code"]);
    }
}
