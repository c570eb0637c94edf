//! Finds a source that was saved during a build. A compiler tells only afterwards what it read, so
//! such a file can only be known by the time of its last change of any kind.

use super::Receipt;
use crate::system::files;
use crate::workspace::{Workspace, paths};
use anyhow::{Result, bail};
use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// How often a build starts anew because a source was saved while it ran.
const ATTEMPTS: usize = 8;

/// Nanoseconds on the file system's clock.
type Moment = i128;

/// Repeats a build until it gives something, which it must not if a source was saved meanwhile.
pub fn until_undisturbed<T>(
    workspace: &Workspace,
    mut build: impl FnMut(&BuildClock) -> Result<Option<T>>,
) -> Result<T> {
    for _ in 0..ATTEMPTS {
        let clock = BuildClock { workspace, stopwatch: Instant::now(), start: now(workspace)? };
        if let Some(product) = build(&clock)? {
            return Ok(product);
        }
    }
    bail!("its sources change during every build")
}

pub struct BuildClock<'a> {
    workspace: &'a Workspace,
    start: Moment,
    /// Unlike the file system's clock, it never steps.
    stopwatch: Instant,
}

impl BuildClock<'_> {
    /// `None` if a source changed during the build, since nobody knows which version was read.
    pub fn receipt(&self, recipe: &str, sources: &[PathBuf]) -> Result<Option<Receipt>> {
        let workspace = self.workspace;
        let mut receipt = Receipt::new(recipe);
        sources.iter().for_each(|source| receipt.add(workspace, source));
        let end = now(workspace)?;
        let length = self.stopwatch.elapsed().as_nanos() as Moment;
        // The two spans are the same, unless the clock stepped meanwhile.
        let spans = [self.start..=self.start + length, end - length..=end];
        let is_during = |moment: Moment| spans.iter().any(|span| span.contains(&moment));
        let was_saved = |file: &PathBuf| changes_of(&workspace.path(file)).any(is_during);
        let is_disturbed = receipt.sources(workspace).any(was_saved);
        Ok((!is_disturbed).then_some(receipt))
    }
}

/// When the file last changed, and when each folder or link on the way to it was moved there.
fn changes_of(file: &Path) -> impl Iterator<Item = Moment> {
    let on_the_way = file.ancestors().flat_map(Path::symlink_metadata);
    // Adding an entry to a folder sets both its times, and moving it sets only one.
    let was_moved = |step: &Metadata| !step.is_dir() || changed_at(step) != modified_at(step);
    on_the_way.filter(was_moved).chain(file.metadata()).map(|step| changed_at(&step))
}

fn now(workspace: &Workspace) -> Result<Moment> {
    let folder = workspace.path(paths::TARGET);
    files::create_folder(&folder)?;
    Ok(changed_at(&tempfile::tempfile_in(folder)?.metadata()?))
}

fn changed_at(metadata: &Metadata) -> Moment {
    moment(metadata.ctime(), metadata.ctime_nsec())
}

fn modified_at(metadata: &Metadata) -> Moment {
    moment(metadata.mtime(), metadata.mtime_nsec())
}

fn moment(seconds: i64, nanoseconds: i64) -> Moment {
    Moment::from(seconds) * 1_000_000_000 + Moment::from(nanoseconds)
}
