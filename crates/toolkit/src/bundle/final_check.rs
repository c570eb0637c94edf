//! The compiler that the finished file must pass, and the edition that the file is compiled in.

use crate::problem::{Problem, Profile};
use crate::workspace::Compiler;
use anyhow::Result;
use std::path::Path;

/// The first minor version that knows edition 2024.
const KNOWS_2024: u32 = 85;

pub struct FinalCheck<'a> {
    pub compiler: Compiler,
    pub edition: &'a str,
    /// The end of a sentence about how the file was compiled.
    pub description: String,
}

impl<'a> FinalCheck<'a> {
    /// The solution's own edition is taken if the judge offers it.
    pub fn choose(problem: &'a Problem, own_edition: &str, rustc: Option<&Path>) -> Result<Self> {
        let Profile { name: judge, rustc: its_version, editions, .. } = &problem.profile;
        let compiler = Compiler { rustc: rustc.map(Into::into), ..problem.compiler() };
        let offered = editions.iter().find(|edition| *edition == own_edition);
        let mut edition = offered.unwrap_or(&editions[0]).as_str();
        let mut name = "your rustc".to_string();
        if rustc.is_some() {
            let version = compiler.version()?;
            let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
            let knows_2024 = minor.is_some_and(|minor| minor >= KNOWS_2024);
            if edition == "2024" && !knows_2024 {
                edition = "2021";
            }
            name = format!("rustc {version}");
        }
        let description =
            format!("with {name} for {judge} (the judge has {its_version}), edition {edition}");
        Ok(Self { compiler, edition, description })
    }
}
