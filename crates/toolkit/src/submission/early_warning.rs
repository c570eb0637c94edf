//! Tries a bundle as soon as a solution takes up a crate that its judge lacks, so that a contestant
//! does not learn at the end that it cannot be submitted.

use super::{Candidate, SubmissionFile};
use crate::build::name_in_code;
use crate::judge;
use crate::problem::{Problem, Profile};
use crate::system::{digest, files, interrupt, message, text};
use crate::workspace::paths;
use anyhow::Result;
use std::{fs, io};

/// `say` adds to the report that has been sent. A success stands while the crates are the same,
/// since a bundle at each verdict would be too slow. A failure stands until the next edit.
pub fn early_warning(problem: &Problem, say: impl Fn(&str) -> io::Result<()>) -> Result<()> {
    let files = files::below(&problem.folder.join("src"));
    let source: String = files.flat_map(|file| text::read(&file)).collect();
    let inlined = crates_to_inline(problem, &source);
    if inlined.is_empty() {
        return Ok(());
    }
    let judge = &problem.profile.name;
    let recipe = SubmissionFile::of(&problem.workspace, &problem.folder).recipe();
    let crates = digest::name((judge, &inlined, recipe));
    let folder = problem.workspace.path(paths::BUNDLES).join(&problem.id).join("tried");
    let success = folder.join(&crates);
    let failure = folder.join(digest::name((&crates, &source)));

    if !success.exists() && !failure.exists() {
        say(&format!("{judge} lacks {}, so a bundle is tried now", inlined.join(" and ")))?;
        let scratch = problem.workspace.scratch()?;
        let tried = Candidate::new(problem, None, scratch.path().into());
        interrupt::check()?;
        files::empty_folder(&folder)?;
        match tried {
            Ok(_) => files::write(&success, "")?,
            Err(why) => files::write(&failure, judge::shorten(&format!("{why:#}")))?,
        }
    }
    if let Ok(cause) = fs::read_to_string(&failure) {
        say(&message::as_warning(format!("it cannot be submitted to {judge} as it is\n{cause}")))?;
    }
    Ok(())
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
