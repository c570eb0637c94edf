//! The snippets, as they lie in their files.

use crate::sandbox::project;
use std::fs;

pub struct Snippet {
    pub name: String,
    pub topic: String,
    pub source: String,
    pub is_public: bool,
}

impl Snippet {
    /// The code of the example in its header, which a helper may lack.
    pub fn example(&self) -> Option<String> {
        Some(self.source.split("//! ```\n").nth(1)?.replace("//!", ""))
    }
}

/// Those in the topic folders, by name.
pub fn snippets() -> Vec<Snippet> {
    let mut all = Vec::new();
    let root = fs::read_to_string(project("crates/snippets/src/lib.rs")).unwrap();
    for folder in fs::read_dir(project("crates/snippets/src")).unwrap().map(Result::unwrap) {
        for file in fs::read_dir(folder.path()).into_iter().flatten().map(Result::unwrap) {
            let name = file.path().file_stem().unwrap().display().to_string();
            all.push(Snippet {
                is_public: root.contains(&format!("pub mod {name};")),
                name,
                topic: folder.file_name().display().to_string(),
                source: fs::read_to_string(file.path()).unwrap(),
            });
        }
    }
    all.sort_by_key(|snippet| snippet.name.clone());
    all
}
