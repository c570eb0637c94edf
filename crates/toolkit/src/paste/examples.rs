//! The examples in a snippet's doc comments.

const FENCE: &str = "```";

/// The text of a line that is a doc comment.
fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim();
    line.strip_prefix("//!").or(line.strip_prefix("///")).map(str::trim_start)
}

/// The code of the first example, if it is Rust.
pub fn first(source: &str) -> Option<String> {
    let is_fence = |text: &&str| text.starts_with(FENCE);
    let from_the_fence = source.lines().filter_map(doc_text).skip_while(|text| !is_fence(text));
    let lines = from_the_fence.skip(1).take_while(|text| !is_fence(text));
    // Rustdoc hides a line that starts so, and still runs it.
    let shown = lines.map(|text| text.strip_prefix("# ").unwrap_or(text));
    let code = shown.collect::<Vec<_>>().join("\n");
    syn::parse_str::<syn::Block>(&format!("{{{code}\n}}")).is_ok().then_some(code)
}

/// The source with no example, nor the empty line of the comment before one.
pub fn without_any(source: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let mut is_in_example = false;
    for line in source.split_inclusive('\n') {
        let text = doc_text(line);
        if text.is_some_and(|text| text.starts_with(FENCE)) {
            kept.pop_if(|last| !is_in_example && doc_text(last) == Some(""));
            is_in_example = !is_in_example;
            continue;
        }
        is_in_example &= text.is_some();
        if !is_in_example {
            kept.push(line);
        }
    }
    kept.concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_example_is_found_and_left_out() {
        let source =
            "//! A.\n//!\n//! ```\n//! # use b;\n//!\n//! c();\n//! ```\n\n/// D.\nfn d() {}\n";
        assert_eq!(super::first(source).unwrap(), "use b;\n\nc();");
        assert_eq!(super::without_any(source), "//! A.\n\n/// D.\nfn d() {}\n");
        assert_eq!(super::first("//! ```text\n//! a ) b\n//! ```"), None);
    }
}
