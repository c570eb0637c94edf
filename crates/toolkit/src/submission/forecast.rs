//! Tries a bundle as soon as a solution takes up a crate that its judge lacks, so that a contestant
//! does not learn at the end that it cannot be submitted.

use super::file;
use super::stage::Stage;
use crate::build::short_name;
use crate::bundle::Options;
use crate::dependencies::name_in_code;
use crate::problem::Problem;
use crate::process::interrupt;
use crate::profile::Profile;
use crate::{files, judge, records, text};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// Adds to the report that has been sent. Once these crates have been bundled, it does nothing.
pub fn forecast(problem: &Problem, scratch: &Path) -> Result<()> {
    let inlined = crates_to_inline(problem);
    if inlined.is_empty() {
        return Ok(());
    }
    let judge = &problem.profile.name;
    let trial = short_name((judge, &inlined, file::recipe(&problem.folder)));
    let last_success = Path::new("target/bundle").join(format!("{}.forecast", problem.id));
    if fs::read_to_string(&last_success).is_ok_and(|last| last == trial) {
        return Ok(());
    }
    let lack = format!("{judge} lacks {}", inlined.join(" and "));
    records::send("text", format!("{lack}, so a bundle is tried now"), "")?;
    let Err(why) = Stage::new(problem, &Options::default(), scratch.join("forecast")) else {
        return files::write(&last_success, trial);
    };
    interrupt::check()?;
    let cause = judge::shorten(&format!("{why:#}"));
    Ok(records::send(
        "text",
        format!("warning: it cannot be submitted as it is\n{}", cause.trim_end()),
        "",
    )?)
}

/// Those of AtCoder's list that the source mentions and the judge lacks.
fn crates_to_inline(problem: &Problem) -> Vec<String> {
    let Some(listed) = problem.manifest.get("dependencies") else { return Vec::new() };
    let files = files::below(&problem.folder.join("src"));
    let source: String = files.flat_map(|file| text::read(&file)).collect();
    let is_inlined = |package: &String| {
        // proconio has a stand-in, which always fits.
        let is_lacking = package != "proconio" && !problem.profile.crates.contains_key(package);
        is_lacking && listed.get(package).is_some() && source.contains(&name_in_code(package))
    };
    let offered = Profile::with_most_crates().crates.into_iter();
    offered.map(|(package, _)| package).filter(is_inlined).collect()
}
