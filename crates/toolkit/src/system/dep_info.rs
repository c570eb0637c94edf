//! The rule in make's syntax by which rustc, cargo and C++ compilers name the files that they read.

use super::files;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub fn read(file: &Path) -> Result<Vec<PathBuf>> {
    let text = String::from_utf8(files::read(file)?)?;
    parse(&text).with_context(|| format!("{} names no source", file.display()))
}

fn parse(text: &str) -> Option<Vec<PathBuf>> {
    let joined = text.replace("\\\n", " ");
    let (_product, sources) = joined.lines().next()?.split_once(": ")?;
    // A NUL stands in for an escaped space while the others part the names.
    let sources = sources.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let names = sources.split(' ').filter(|name| !name.is_empty());
    Some(names.map(|name| name.replace('\0', " ").into()).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_first_rule_counts_and_its_escapes_are_undone() {
        let text = "out:\\ 1: a\\ b.cc \\\n /usr/题.h c\\#$$.h\n\nother: d.rs\n# env-dep:X\n";
        let names = ["a b.cc", "/usr/题.h", "c#$.h"].map(std::path::PathBuf::from);
        assert_eq!(super::parse(text).unwrap(), names);
        assert_eq!(super::parse(""), None);
    }
}
