//! The snippets, as they lie in their files.

use crate::sandbox::project;
use std::fs;

pub struct Snippet {
    pub name: String,
    pub topic: String,
    pub source: String,
}

impl Snippet {
    /// The code of the example in its header.
    pub fn example(&self) -> String {
        self.source.split("//! ```\n").nth(1).unwrap().replace("//!", "")
    }
}

/// Those in the topic folders, by name.
pub fn snippets() -> Vec<Snippet> {
    let mut all = Vec::new();
    for folder in fs::read_dir(project("crates/snippets/src")).unwrap().map(Result::unwrap) {
        for file in fs::read_dir(folder.path()).into_iter().flatten().map(Result::unwrap) {
            all.push(Snippet {
                name: file.path().file_stem().unwrap().display().to_string(),
                topic: folder.file_name().display().to_string(),
                source: fs::read_to_string(file.path()).unwrap(),
            });
        }
    }
    all.sort_by_key(|snippet| snippet.name.clone());
    all
}
