//! Snippets to paste: the ones asked for, whole, and of the others only the items that those need.

mod about;
mod docs;
mod export;
mod items;
mod library;
mod merge;
mod needs;
mod origin;
mod search;
mod user_file;

pub use export::export;

use crate::problem::Profile;
use crate::source::units::Id;
use crate::system::message;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use items::{Order, Paste};
use library::Library;
use merge::Merged;
use origin::OURS;
use std::cmp::min_by_key;
use std::collections::BTreeSet;
use std::path::Path;
use user_file::UserFile;

/// Some modules of a `Library`.
type Chosen = BTreeSet<Id>;

/// What `make snippet` prints.
pub fn snippet(workspace: &Workspace, words: &[String], file: Option<&Path>) -> Result<String> {
    let Some(file) = file else {
        let library = Library::for_words(workspace, words, None)?;
        return if words.is_empty() { Ok(library.list()) } else { code_for(&library, words) };
    };
    let file = UserFile::open(file)?;
    if words.is_empty() { complete(workspace, &file) } else { add(workspace, words, &file) }
}

fn code_for(library: &Library, words: &[String]) -> Result<String> {
    let code = paste_for(library, words)?.code();
    warn_of_size("the paste", code.len());
    Ok(code)
}

fn paste_for(library: &Library, words: &[String]) -> Result<Paste> {
    let found = words.iter().map(|word| library.find(word)).collect::<Result<_>>()?;
    let order = Order { found, ..Order::default() };
    let paste = Paste::of(library, &mut library.needs(), &order)?;
    library.note_extensions(&order, &paste);
    library.warn_of_crates(&paste.code())?;
    Ok(paste)
}

/// Adds the snippets that the words find. The file may be half written, so long as its brackets close.
fn add(workspace: &Workspace, words: &[String], file: &UserFile) -> Result<String> {
    let library = Library::for_words(workspace, words, Some(file))?;
    file.save(&merge::merged(file, &paste_for(&library, words)?)?)
}

/// Adds what the file uses and lacks, and fails unless it then compiles alone.
fn complete(workspace: &Workspace, file: &UserFile) -> Result<String> {
    file.require_plain_code()?;
    let library = Library::for_file(workspace, file).context("nothing was added")?;
    let mut best = best_attempt(workspace, file, &library)?;
    // The errors may come from lines that the user wrote inside the pasted module.
    if !best.errors.is_empty()
        && let Some(code) = file.all_code(&library.origins)?
    {
        let wider = best_attempt(workspace, file, &Library::of(library.origins, Some(code))?)?;
        best = min_by_key(best, wider, |attempt| attempt.errors.len());
    }
    let deed = file.save(&best.merged)?;
    if !best.errors.is_empty() && !file.contents.contains(OURS) {
        message::note(format!("to use the library, write `use {OURS}::*;`"));
    }
    let errors = best.errors.concat();
    ensure!(errors.is_empty(), "{deed}but it does not compile alone:\n{}", errors.trim_end());
    Ok(deed)
}

/// The file with a paste in it, and what rustc says against that.
struct Attempt {
    merged: Merged,
    errors: Vec<String>,
}

fn best_attempt(workspace: &Workspace, file: &UserFile, library: &Library) -> Result<Attempt> {
    let mut needs = library.needs();
    let all_rivals = needs.rivals_for(library.own_code)?;
    let mut attempt = |rivals: &Chosen| -> Result<Attempt> {
        let order = Order { rivals: rivals.clone(), takes_the_reader: true, ..Order::default() };
        let merged = merge::merged(file, &Paste::of(library, &mut needs, &order)?)?;
        Ok(Attempt { errors: file.errors_in(workspace, &merged.contents)?, merged })
    };
    let mut taken = Chosen::new();
    let mut best = attempt(&taken)?;
    // Names cannot tell which of three methods `dijkstra` is meant, but the compiler can.
    for rival in all_rivals {
        if best.errors.is_empty() {
            break;
        }
        let with_it = &taken | &[rival].into();
        let larger = attempt(&with_it)?;
        if larger.errors.len() < best.errors.len() {
            (taken, best) = (with_it, larger);
        }
    }
    Ok(best)
}

fn warn_of_size(what: &str, bytes: usize) {
    let limit = Profile::of("codeforces").source_limit;
    if bytes > limit {
        message::warn(format!(
            "{what} has {bytes} bytes, and Codeforces and other judges take {limit}; \
             `make bundle` gives a smaller file"
        ));
    }
}

#[cfg(test)]
mod tests;
