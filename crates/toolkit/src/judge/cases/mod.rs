//! Writes cases: whole or not at all, and never at the cost of an older one. The harness finds them.

mod accept;
mod add;
mod samples;

pub use accept::accept;
pub use add::add;
pub use samples::{Contents, Sample, stored_samples, update_samples};

use crate::system::files;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

fn input_file(id: &str, name: &str) -> PathBuf {
    format!("inputs/{id}/{name}.in").into()
}

fn answer_file(id: &str, name: &str) -> PathBuf {
    format!("expected/{id}/{name}.out").into()
}

fn is_taken(id: &str, name: &str) -> bool {
    let answer = answer_file(id, name);
    let files = [input_file(id, name), answer.with_extension("ans"), answer];
    files.iter().any(|file| files::is_taken(file))
}

fn check_name(name: &str) -> Result<()> {
    let is_plain = !name.starts_with('.') && !name.contains(['/', '\n']);
    ensure!(is_plain, "a case's name cannot start with a dot, or hold a slash or a newline");
    Ok(())
}

/// A problem's cases, which no other command writes to while this lives.
pub struct CaseStore<'a> {
    id: &'a str,
    _lock: File,
}

impl<'a> CaseStore<'a> {
    pub fn open(id: &'a str) -> Result<Self> {
        Ok(Self { id, _lock: files::lock(&Path::new("inputs").join(id))? })
    }

    /// Saves a case as the first free `STEM-N`, unless such a case is this one. Returns its name.
    pub fn add_once(&self, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<String> {
        let holds = |file: PathBuf, text: Option<&[u8]>| fs::read(file).ok().as_deref() == text;
        let name = self.first_name(stem, |name| {
            holds(input_file(self.id, name), Some(input))
                && holds(answer_file(self.id, name), answer)
        });
        self.put(&name, Some(input), answer)?;
        Ok(name)
    }

    fn free_name(&self, stem: &str) -> String {
        self.first_name(stem, |_| false)
    }

    /// The first `STEM-N` that is free, or that will do all the same.
    fn first_name(&self, stem: &str, will_do: impl Fn(&str) -> bool) -> String {
        let mut names = (1..).map(|number: u64| format!("{stem}-{number}"));
        names.find(|name| !is_taken(self.id, name) || will_do(name)).expect("numbers never end")
    }

    /// Writes the sides that are given. Returns the new names of the files that they displaced.
    fn put(&self, name: &str, input: Option<&[u8]>, answer: Option<&[u8]>) -> Result<Vec<PathBuf>> {
        // The input comes last, since that is what makes a case appear.
        let sides = [(answer_file(self.id, name), answer), (input_file(self.id, name), input)];
        let mut drafts = Vec::new();
        for (file, contents) in sides {
            let is_news = |contents: &&[u8]| fs::read(&file).ok().as_deref() != Some(contents);
            if let Some(contents) = contents.filter(is_news) {
                drafts.push((files::draft(&file, contents)?, file));
            }
        }
        let displaced = moves_aside(drafts.iter().map(|(_, file)| file.clone()).collect());
        let mut moves = displaced.clone();
        moves.extend(drafts.iter().map(|(draft, file)| (draft.to_path_buf(), file.clone())));
        move_all(&moves)?;
        Ok(displaced.into_iter().map(|(_, kept)| kept).collect())
    }

    /// Takes a case out of judging. Returns the new names of its files.
    fn set_aside(&self, name: &str) -> Result<Vec<PathBuf>> {
        let moves = moves_aside(vec![answer_file(self.id, name), input_file(self.id, name)]);
        move_all(&moves)?;
        Ok(moves.into_iter().map(|(_, kept)| kept).collect())
    }
}

/// From where, and to where.
type Move = (PathBuf, PathBuf);

/// Each of these files that exists goes to `FILE.old-N`, with one number for all.
fn moves_aside(mut files: Vec<PathBuf>) -> Vec<Move> {
    files.retain(|file| files::is_taken(file));
    let kept_as =
        |file: &Path, number: u64| PathBuf::from(format!("{}.old-{number}", file.display()));
    let mut number = 1;
    while files.iter().any(|file| files::is_taken(&kept_as(file, number))) {
        number += 1;
    }
    files.iter().map(|file| (file.clone(), kept_as(file, number))).collect()
}

/// Makes all the moves or none.
fn move_all(moves: &[Move]) -> Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(why) = fs::rename(from, to) {
            for (from, to) in moves[..done].iter().rev() {
                files::rename(to, from)?;
            }
            return Err(why).with_context(|| format!("cannot write {}", to.display()));
        }
    }
    Ok(())
}
