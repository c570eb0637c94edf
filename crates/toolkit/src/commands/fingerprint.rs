//! For `make watch`: one number that changes whenever a source or a case is saved.

use crate::build;
use crate::judge::cases::CaseStore;
use crate::problem::id;
use crate::system::{digest, files, message};
use crate::workspace::Workspace;
use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    folders: Vec<PathBuf>,
    /// Another path that counts for all of them
    #[arg(long)]
    also: Vec<PathBuf>,
    /// Only the problem's own files count, and none of its libraries
    #[arg(long)]
    own: bool,
}

pub fn run(workspace: &Workspace, Arguments { folders, also, own }: Arguments) {
    for folder in folders {
        let id = id::of(&folder).unwrap_or_default();
        let mut tops = also.clone();
        tops.push(folder.clone());
        for store in [CaseStore::of(workspace, &id), CaseStore::of_proof(workspace, &id)] {
            tops.extend(store.folders().map(PathBuf::from));
        }
        if !own {
            tops.extend(workspace.folders_used_by(&folder));
            tops.extend(build::last_sources(workspace, &id));
        }
        message::status(fingerprint(&tops));
    }
}

/// Times are only compared for equality, so it does not matter which way they move.
fn fingerprint(tops: &[PathBuf]) -> u64 {
    let found = tops.iter().flat_map(|top| files::below(top));
    let distinct: BTreeSet<PathBuf> = found.flat_map(|file| file.canonicalize()).collect();
    let state_of = |file: PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((file, metadata.ino(), metadata.len(), metadata.ctime(), metadata.ctime_nsec()))
    };
    digest::of(Vec::from_iter(distinct.into_iter().filter_map(state_of)))
}
