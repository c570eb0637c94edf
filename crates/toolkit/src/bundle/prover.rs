//! The compiler of the proof, and the edition that the file is compiled in.

use super::rustc::{self, Rustc, errors_in_words};
use crate::problem::Profile;
use crate::source::{LineMap, Text};
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

/// The first minor version that knows edition 2024.
const KNOWS_2024: u32 = 85;

pub struct Prover<'a> {
    program: OsString,
    pub edition: &'a str,
    /// The end of a sentence about how the file was compiled.
    pub manner: String,
}

impl<'a> Prover<'a> {
    /// The solution's own edition is taken if the judge offers it.
    pub fn choose(profile: &'a Profile, own_edition: &str, other: Option<&Path>) -> Result<Self> {
        let offered = profile.editions.iter().find(|edition| *edition == own_edition);
        let mut edition = offered.unwrap_or(&profile.editions[0]).as_str();
        let mut name = "your rustc".to_string();
        if let Some(other) = other {
            let version = rustc::version(other.as_ref())?;
            let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
            let knows_2024 = minor.is_some_and(|minor| minor >= KNOWS_2024);
            if edition == "2024" && !knows_2024 {
                edition = "2021";
            }
            name = format!("rustc {version}");
        }
        let Profile { name: judge, rustc: its_version, .. } = profile;
        let manner =
            format!("with {name} for {judge} (it has rustc {its_version}), edition {edition}");
        Ok(Self { program: other.map_or_else(rustc::default, OsString::from), edition, manner })
    }

    /// Builds the binary that will be judged. `None` if it has no errors.
    pub fn errors_of(&self, rustc: &Rustc, text: Text) -> Result<Option<String>> {
        let diagnostics = rustc.build(&self.program, &text.string)?;
        LineMap::of(&text).save_beside(&rustc.binary())?;
        Ok(errors_in_words(&diagnostics, &text))
    }
}
