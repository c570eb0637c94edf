//! What a judge such as LeetCode puts around a submission.

use super::assemble::assemble;
use super::link::driver::{self, Split};
use super::link::{Linker, Program};
use super::load::Named;
use super::prune;
use crate::problem::Profile;
use crate::source::Text;
use anyhow::Result;
use std::path::PathBuf;

/// For most judges it is empty.
#[derive(Default)]
pub struct JudgeDriver {
    /// It takes the judge's part in the final check.
    text: Text,
    /// A smaller one, for pruning.
    pub skeleton: String,
    provided: Named,
    pub files: Vec<PathBuf>,
}

impl JudgeDriver {
    /// Returns what is left to submit, and the rest.
    pub fn split_off(profile: &Profile, solution: Text, linker: Linker) -> Result<(Text, Self)> {
        if !profile.adds_driver {
            return Ok((solution, Self::default()));
        }
        let Split { submission, driver, skeleton } = driver::split(&solution)?;
        let program = Linker { within: Some("driver"), ..linker }.link(&driver)?;
        let mut pruned = prune::by_names(linker.graph, &program, &driver.string)?;
        pruned.lints.insert("warnings".into());
        let text = assemble(linker.graph, &pruned, profile.source_limit)?.text;
        Ok((submission, Self { text, skeleton, provided: program.provided, files: program.files }))
    }

    /// The crates that the judge provides, to it or to the submission.
    pub fn provided_with(&self, program: &Program) -> Named {
        program.provided.clone().into_iter().chain(self.provided.clone()).collect()
    }

    /// The file that the judge compiles.
    pub fn around(&self, submission: &Text) -> Text {
        let mut whole = submission.clone();
        whole.push(self.text.clone());
        whole
    }
}
