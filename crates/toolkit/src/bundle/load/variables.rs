//! Writes out the variables that cargo gives to `env!`, since no judge has them.

use crate::source::{Edits, Text};
use anyhow::Result;
use proc_macro2::Literal;
use std::collections::BTreeMap;

/// These would put a path of this machine into a submission.
const FOLDERS: [&str; 2] = ["CARGO_MANIFEST_DIR", "OUT_DIR"];

pub fn write_out(text: &Text, variables: &BTreeMap<String, String>) -> Result<Text> {
    if !text.string.contains("env!") {
        return Ok(text.clone());
    }
    let mut edits = Edits::default();
    text.tokens()?.walk(&mut |tokens, at| {
        if !tokens.is_call_of(at, &["env", "option_env"]) {
            return;
        }
        let name = tokens.group(at + 2).and_then(|arguments| arguments.string(0));
        let name = name.filter(|name| !FOLDERS.contains(&name.as_str()));
        let Some(value) = name.and_then(|name| variables.get(&name)) else { return };
        let literal = Literal::string(value);
        let new =
            if tokens.is(at, "env") { literal.to_string() } else { format!("Some({literal})") };
        edits.overwrite(text, tokens.span_of(tokens.start_of_path(at), at + 2), new);
    });
    Ok(edits.apply(text))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_known_variable_is_written_out() {
        let variables = [("A".into(), "\"1".into()), ("OUT_DIR".into(), "/".into())].into();
        let code = r#"std::env!("A"), option_env!("A"), env!("B"), env!("OUT_DIR")"#;
        let written = super::write_out(&code.into(), &variables).unwrap().string;
        assert_eq!(written, r#""\"1", Some("\"1"), env!("B"), env!("OUT_DIR")"#);
    }
}
