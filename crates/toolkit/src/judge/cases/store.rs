//! Writes cases: whole or not at all, and never at the cost of an older one.

use crate::system::{files, interrupt};
use crate::workspace::{Workspace, paths};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// The folders of a problem's cases. Whoever writes there holds the lock of `inputs`.
pub struct CaseStore {
    pub(super) id: String,
    pub(super) inputs: PathBuf,
    expected: PathBuf,
}

impl CaseStore {
    /// That of a user's problem, which need not exist yet.
    pub fn of(workspace: &Workspace, id: &str) -> Self {
        let [inputs, expected] =
            [paths::INPUTS, paths::EXPECTED].map(|top| workspace.path(top).join(id));
        Self { id: id.into(), inputs, expected }
    }

    pub fn of_proof(workspace: &Workspace, id: &str) -> Self {
        let proof = workspace.path(paths::PROOFS).join(id);
        let [inputs, expected] = [paths::INPUTS, paths::EXPECTED].map(|name| proof.join(name));
        Self { id: id.into(), inputs, expected }
    }

    /// That of the crate in `folder`, which may be a proof.
    pub fn of_crate(workspace: &Workspace, id: &str, folder: &Path) -> Self {
        let is_a_proof = folder.with_file_name("").ends_with(paths::PROOFS);
        if is_a_proof { Self::of_proof(workspace, id) } else { Self::of(workspace, id) }
    }

    pub fn folders(&self) -> [&Path; 2] {
        [&self.inputs, &self.expected]
    }

    pub fn input_file(&self, name: &str) -> PathBuf {
        self.inputs.join(format!("{name}.in"))
    }

    pub fn answer_file(&self, name: &str) -> PathBuf {
        self.expected.join(format!("{name}.out"))
    }

    /// Fails unless a new case may have this name.
    pub fn check_new_name(&self, name: &str) -> Result<()> {
        check_name(name)?;
        ensure!(!self.is_taken(name), "{} has a case `{name}` already", self.id);
        Ok(())
    }

    /// Saves a new case, and returns its name. Another terminal may have taken the wanted one.
    pub fn add(&self, wanted: Option<&str>, input: &[u8], answer: Option<&[u8]>) -> Result<String> {
        let _lock = files::lock(&self.inputs)?;
        let name = match wanted {
            Some(name) if !self.is_taken(name) => name.into(),
            _ => self.first_name(wanted.unwrap_or("own"), |_| false),
        };
        self.put(&name, Some(input), answer)?;
        Ok(name)
    }

    /// Saves a case as the first free `STEM-N`, unless such a case is this one, with or without its
    /// answer. Returns its name.
    pub fn add_once(&self, stem: &str, input: &[u8], answer: Option<&[u8]>) -> Result<String> {
        let _lock = files::lock(&self.inputs)?;
        let is_this_one =
            |name: &str| [answer, None].iter().any(|&it| self.holds(name, Some(input), it));
        let name = self.first_name(stem, is_this_one);
        self.put(&name, Some(input), answer)?;
        Ok(name)
    }

    /// Returns the new name of the old answer, if there was another.
    pub fn set_answer(&self, name: &str, answer: &[u8]) -> Result<Option<PathBuf>> {
        check_name(name)?;
        let _lock = files::lock(&self.inputs)?;
        Ok(self.put(name, None, Some(answer))?.pop())
    }

    pub(super) fn is_taken(&self, name: &str) -> bool {
        let answer = self.answer_file(name);
        let files = [self.input_file(name), answer.with_extension("ans"), answer];
        files.iter().any(|file| files::is_taken(file))
    }

    /// `None` stands for a file that is missing.
    pub(super) fn holds(&self, name: &str, input: Option<&[u8]>, answer: Option<&[u8]>) -> bool {
        let read = |file: PathBuf| fs::read(file).ok();
        read(self.input_file(name)).as_deref() == input
            && read(self.answer_file(name)).as_deref() == answer
    }

    /// The first `STEM-N` that is free, or that will do all the same.
    fn first_name(&self, stem: &str, will_do: impl Fn(&str) -> bool) -> String {
        let mut names = (1..).map(|number: u64| format!("{stem}-{number}"));
        names.find(|name| !self.is_taken(name) || will_do(name)).expect("numbers never end")
    }

    /// Writes the sides that are given. Returns the new names of the files that they displaced.
    pub(super) fn put(
        &self,
        name: &str,
        input: Option<&[u8]>,
        answer: Option<&[u8]>,
    ) -> Result<Vec<PathBuf>> {
        let _postponed = interrupt::postpone();
        // The input comes last, since that is what makes a case appear.
        let sides = [(self.answer_file(name), answer), (self.input_file(name), input)];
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
}

fn check_name(name: &str) -> Result<()> {
    let is_plain = !name.starts_with('.') && !name.contains(['/', '\n']);
    ensure!(is_plain, "a case's name cannot start with a dot, or hold a slash or a newline");
    Ok(())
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
