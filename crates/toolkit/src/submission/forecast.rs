//! Tries a bundle as soon as a solution takes up a crate that its judge lacks, so that a contestant
//! does not learn at the end that it cannot be submitted.

use super::file;
use super::stage::Stage;
use crate::build::short_name;
use crate::bundle::Options;
use crate::dependencies::name_in_code;
use crate::problem::{Problem, Profile};
use crate::system::{files, interrupt, text};
use crate::{judge, records};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// Adds to the report that has been sent. A success stands for as long as the crates are the same,
/// since a bundle at each verdict would be too slow. A failure stands until the next edit.
pub fn forecast(problem: &Problem, scratch: &Path) -> Result<()> {
    let files = files::below(&problem.folder.join("src"));
    let source: String = files.flat_map(|file| text::read(&file)).collect();
    let inlined = crates_to_inline(problem, &source);
    if inlined.is_empty() {
        return Ok(());
    }
    let judge = &problem.profile.name;
    let crates = short_name((judge, &inlined, file::recipe(&problem.folder)));
    let folder = Path::new("target/bundle").join(format!("{}.forecast", problem.id));
    let success = folder.join(&crates);
    let failure = folder.join(short_name((&crates, &source)));

    if !success.exists() && !failure.exists() {
        say(&format!("{judge} lacks {}, so a bundle is tried now", inlined.join(" and ")))?;
        let staged = Stage::new(problem, &Options::default(), scratch.join("forecast"));
        interrupt::check()?;
        files::empty_folder(&folder)?;
        match staged {
            Ok(_) => files::write(&success, "")?,
            Err(why) => files::write(&failure, judge::shorten(&format!("{why:#}")))?,
        }
    }
    match fs::read_to_string(&failure) {
        Ok(cause) => say(&format!("warning: it cannot be submitted to {judge} as it is\n{cause}")),
        Err(_) => Ok(()),
    }
}

fn say(text: &str) -> Result<()> {
    Ok(records::send("text", text.trim_end(), "")?)
}

/// Those of AtCoder's list that the source mentions and the judge lacks.
fn crates_to_inline(problem: &Problem, source: &str) -> Vec<String> {
    let Some(listed) = problem.manifest.get("dependencies") else { return Vec::new() };
    let is_inlined = |package: &String| {
        // proconio has a stand-in, which always fits.
        let is_lacking = package != "proconio" && !problem.profile.crates.contains_key(package);
        is_lacking && listed.get(package).is_some() && source.contains(&name_in_code(package))
    };
    let offered = Profile::with_most_crates().crates.into_iter();
    offered.map(|(package, _)| package).filter(is_inlined).collect()
}
