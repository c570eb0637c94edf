//! Judges the cases that the scripts have found on the disk.

use super::cases::{CaseFiles, Origin, STRESS};
use super::{Answer, Judge, Judged, Ruling, Tally, Verdict};
use crate::system::text::visible;
use crate::system::{digest, interrupt, message};
use anyhow::{Result, bail};
use std::collections::{HashMap, HashSet};
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

/// What links to one input have in common: its device and inode, and the flags of its validator.
type Identity = (u64, u64, Vec<String>);

impl Judge<'_> {
    pub fn all(&self, cases: &[CaseFiles]) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut judged_before = HashMap::<Identity, (&CaseFiles, Ruling)>::new();
        let mut failed_groups = HashSet::new();
        for case in cases {
            let identity = self.identity(case);
            let twin = identity.as_ref().and_then(|identity| judged_before.get(identity));
            let ruling = match twin.filter(|(twin, _)| has_the_answer_of(case, twin)) {
                Some((twin, ruling)) => {
                    tally.add_link(&case.name, &twin.name, ruling);
                    ruling.clone()
                }
                None => {
                    let judged = self.stored_case(case)?;
                    tally.add(self, &case.name, &judged)?;
                    if let Some(identity) = identity.filter(|_| holds_for_links(&judged)) {
                        judged_before.insert(identity, (case, judged.ruling.clone()));
                    }
                    judged.ruling
                }
            };
            tally.record(case, &ruling);
            let group = Path::new(&case.name).parent().filter(|group| *group != Path::new(""));
            if let Some(group) = group.filter(|_| !ruling.passes() && cases.len() > 1)
                && failed_groups.insert(group)
            {
                announce_failure(group, case, ruling.verdict);
            }
        }
        Ok(tally)
    }

    fn identity(&self, case: &CaseFiles) -> Option<Identity> {
        let input = case.input.as_ref().filter(|_| case.origin != Origin::Stray)?;
        let metadata = input.metadata().ok()?;
        Some((metadata.dev(), metadata.ino(), self.validator_flags(input).ok()?))
    }

    /// Whatever is wrong with one case fails only that case.
    pub fn stored_case(&self, case: &CaseFiles) -> Result<Judged> {
        let judged = self.judge_files(case);
        interrupt::check()?;
        Ok(judged.unwrap_or_else(|why| Verdict::Fail.because(format!("{why:#}")).into()))
    }

    fn judge_files(&self, case: &CaseFiles) -> Result<Judged> {
        let Some(input) = &case.input else {
            bail!("{} has no input file", case.answer.clone().unwrap_or_default().display());
        };
        let is_from_stress = case.name.to_string_lossy().starts_with(&format!("{STRESS}-"));
        let is_ours = case.origin == Origin::Own
            || self.problem.workspace.is_generated(&path::absolute(input)?);
        let answer = match &case.answer {
            _ if case.origin == Origin::Stray => bail!(
                "{} looks like part of a case, but is not paired. Name the pair NAME.in and \
                 NAME.out, or move the file away",
                input.display()
            ),
            Some(file) => Answer::File(file),
            None if !self.needs_answers() => Answer::Needless,
            // It was found with no brute force.
            None if is_ours && is_from_stress => Answer::Unknown,
            None => bail!("{} has no expected file", input.display()),
        };
        self.on_these_bytes(&self.as_given(input, case.origin)?, answer)
    }
}

/// A sample may pass with no marks, and a link to it in another group may not.
fn holds_for_links(Judged { ruling, run, .. }: &Judged) -> bool {
    let is_sample = run.as_ref().is_some_and(|(case, _)| case.is_sample);
    !is_sample || ruling.score.is_none_or(|score| score.value() != 0.0)
}

fn has_the_answer_of(case: &CaseFiles, twin: &CaseFiles) -> bool {
    let contents = |answer: &Option<PathBuf>| answer.as_deref().map(digest::of_file);
    contents(&case.answer) == contents(&twin.answer)
}

/// At once, so that the user can stop a long run.
fn announce_failure(group: &Path, case: &CaseFiles, verdict: Verdict) {
    let [group, name] = [group.as_os_str(), &case.name].map(|it| visible(it.as_encoded_bytes()));
    message::aside(format!("the group {group} has failed: {verdict} on {name}"));
}
