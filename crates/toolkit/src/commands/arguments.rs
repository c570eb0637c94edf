//! The arguments that several commands take.

use crate::problem::{BuildMode, Problem};
use crate::workspace::Workspace;
use anyhow::Result;
use std::path::{self, Path, PathBuf};

/// What the user's variables say of how to open a problem.
#[derive(clap::Args)]
pub struct Choices {
    /// A judge other than the one that the id names
    #[arg(long)]
    judge: Option<String>,
    #[arg(long, hide = true)]
    debug: bool,
}

impl Choices {
    pub fn open(&self, workspace: &Workspace, folder: &Path) -> Result<Problem> {
        let mode = if self.debug { BuildMode::Debug } else { BuildMode::AsJudged };
        Ok(Problem { mode, ..Problem::open(workspace, folder, self.judge.as_deref())? })
    }
}

#[derive(clap::Args)]
pub struct ProblemArguments {
    /// The problem's folder
    pub folder: PathBuf,
    #[command(flatten)]
    pub choices: Choices,
}

impl ProblemArguments {
    pub fn open(&self, workspace: &Workspace) -> Result<Problem> {
        self.choices.open(workspace, &self.folder)
    }
}

#[derive(clap::Args)]
pub struct RustcArgument {
    /// Another compiler for the final check, such as the judge's own version
    #[arg(long)]
    rustc: Option<PathBuf>,
}

impl RustcArgument {
    /// A bare name is left for the PATH to find.
    pub fn path(&self) -> Result<Option<PathBuf>> {
        match &self.rustc {
            Some(rustc) if rustc.components().count() > 1 => Ok(Some(path::absolute(rustc)?)),
            name => Ok(name.clone()),
        }
    }
}
