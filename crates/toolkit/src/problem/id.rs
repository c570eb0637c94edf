//! Problem ids: which are legal, and how words become one.

use crate::system::text::pattern;
use crate::workspace::manifest;
use crate::workspace::paths::{ARCHIVE, PROBLEMS, PROOFS};
use anyhow::{Result, ensure};
use regex_lite::Regex;
use std::path::Path;
use std::sync::LazyLock;

const LONGEST: usize = 100;

/// Names of the right form that the workspace uses for other packages.
const TAKEN: [&str; 3] = ["proconio-lite", "proconio-derive", "ac-library-rs"];

static LEGAL: LazyLock<Regex> = LazyLock::new(|| pattern("^[a-z][a-z0-9]*(-[a-z0-9_]+)+$"));

/// The name of a problem's folder, or of its package if it stands outside our layout.
pub fn of(folder: &Path) -> Result<String> {
    let around = folder.with_file_name("");
    let is_ours = [PROBLEMS, ARCHIVE, PROOFS].iter().any(|top| around.ends_with(top));
    match folder.file_name() {
        Some(name) if is_ours => Ok(name.display().to_string()),
        _ => Ok(manifest::package_name(&manifest::read(folder)?)?.into()),
    }
}

pub fn check(id: &str) -> Result<()> {
    ensure!(
        LEGAL.is_match(id) && id.len() <= LONGEST,
        "{id:?} is not an id: that is `<judge>-<problem>` in lower case, at most {LONGEST} long{}",
        hint(id)
    );
    ensure!(!TAKEN.contains(&id), "`{id}` is the name of a library");
    Ok(())
}

/// Whether it starts as AtCoder's regular contests are called, such as `abc901`.
pub fn is_of_atcoder(name: &str) -> bool {
    pattern(r"(?i)^a[brgh]c\d{3}(?:$|[-_])").is_match(name)
}

fn hint(id: &str) -> String {
    if pattern(r"^[\w-]+(\.[\w-]+)+/").is_match(id) {
        return "; a URL starts with `https://`".into();
    }
    let near = slug(id);
    let near = if is_of_atcoder(&near) { format!("atcoder-{near}") } else { near };
    let near = if near.contains('-') { near } else { format!("local-{near}") };
    if near == id || near.ends_with('-') {
        String::new()
    } else {
        format!("; did you mean `{near}`?")
    }
}

/// The ASCII letters and digits of a text, in lower case, with a dash for each gap.
pub fn slug(text: &str) -> String {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}
