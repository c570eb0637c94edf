//! What went into a product, by contents. A file's time says nothing of that: `mv` brings back old
//! times, and clocks step back.

use crate::system::files;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Instant;

#[derive(Default, Serialize, Deserialize)]
pub struct Receipt {
    /// All that matters and is not a file, such as the compiler and its flags.
    recipe: String,
    /// The sources and the product itself. One that could not be read never counts as unchanged.
    digests: BTreeMap<PathBuf, Option<u64>>,
}

impl Receipt {
    /// Records a file as it is now.
    pub fn add(&mut self, file: &Path) {
        self.digests.insert(from_root(file).into(), digest(file));
    }

    /// A file outside `folder` that is no longer as it was recorded.
    pub fn changed_outside(&self, folder: &str) -> Option<&Path> {
        let mut outside = self.digests.keys().filter(|file| !file.starts_with(folder));
        outside.find(|file| !self.is_unchanged(file)).map(PathBuf::as_path)
    }

    fn is_unchanged(&self, file: &Path) -> bool {
        digest(file) == self.digests[file]
    }

    /// The receipt that was saved here, if all that it records is still so.
    pub fn load_if_current(place: &Path, recipe: &str) -> Option<Self> {
        let receipt: Self = serde_json::from_slice(&fs::read(place).ok()?).ok()?;
        let is_complete = receipt.digests.values().all(Option::is_some);
        let is_unchanged = || receipt.digests.keys().all(|file| receipt.is_unchanged(file));
        let is_current = receipt.recipe == recipe && is_complete && is_unchanged();
        is_current.then_some(receipt)
    }

    pub fn save(&self, place: &Path) -> Result<()> {
        files::write(place, serde_json::to_vec(self)?)
    }
}

/// A path inside the workspace is kept relative, so that a copy of the workspace checks its own files.
pub fn from_root(file: &Path) -> &Path {
    let root = std::env::current_dir().unwrap_or_default();
    file.strip_prefix(root).unwrap_or(file)
}

fn digest(file: &Path) -> Option<u64> {
    let mut reader = BufReader::with_capacity(1 << 16, File::open(file).ok()?);
    let mut hasher = DefaultHasher::new();
    while let block @ [_, ..] = reader.fill_buf().ok()? {
        hasher.write(block);
        let length = block.len();
        reader.consume(length);
    }
    Some(hasher.finish())
}

/// A file name that stands for a text, such as a path or a command.
pub fn short_name(text: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Nanoseconds on the file system's clock.
type Moment = i128;

/// Starts before a build. Only afterwards does a compiler tell what it read, so a file that was
/// saved in between can only be known by the time of its last change of any kind.
pub struct Watch {
    start: Moment,
    /// Unlike the file system's clock, it never steps.
    stopwatch: Instant,
}

impl Watch {
    pub fn start() -> Result<Self> {
        Ok(Self { stopwatch: Instant::now(), start: now()? })
    }

    /// `None` if a source changed during the build, since nobody knows which version was read.
    pub fn receipt(&self, recipe: &str, sources: &[PathBuf]) -> Result<Option<Receipt>> {
        let mut receipt = Receipt { recipe: recipe.into(), ..Receipt::default() };
        sources.iter().for_each(|source| receipt.add(source));
        let end = now()?;
        let length = self.stopwatch.elapsed().as_nanos() as Moment;
        // The two spans are the same, unless the clock stepped meanwhile.
        let spans = [self.start..=self.start + length, end - length..=end];
        let is_during = |moment: Moment| spans.iter().any(|span| span.contains(&moment));
        // What a build script generates is written during the build by design.
        let mut authored = receipt.digests.keys().filter(|file| !file.starts_with("target"));
        let is_disturbed = authored.any(|file| changes_of(file).any(is_during));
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

fn now() -> Result<Moment> {
    files::create_folder(Path::new("target"))?;
    Ok(changed_at(&tempfile::tempfile_in("target")?.metadata()?))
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
