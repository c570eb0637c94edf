//! The toolkit's design, as far as its text shows it.

use crate::sandbox::project;
use regex_lite::Regex;
use std::fs;
use walkdir::WalkDir;

/// The path within `src` and the code of each file, without tests and comments.
fn sources() -> Vec<(String, String)> {
    let top = project("crates/toolkit/src");
    let mut sources = Vec::new();
    for entry in WalkDir::new(&top).into_iter().flatten() {
        let path = entry.path().strip_prefix(&top).unwrap().display().to_string();
        if path.contains('/') && path.ends_with(".rs") && !path.contains("tests") {
            let text = fs::read_to_string(entry.path()).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            sources.push((path, lines.filter(|line| !line.trim().starts_with("//")).collect()));
        }
    }
    sources
}

#[test]
fn a_module_uses_only_those_that_main_lists_after_it() {
    let main = fs::read_to_string(project("crates/toolkit/src/main.rs")).unwrap();
    let place = |module: &str| main.find(&format!("\nmod {module};"));
    let import = Regex::new(r"\bcrate::(\w+|\{[^}]*)").unwrap();
    for (path, code) in sources() {
        let own = place(path.split('/').next().unwrap());
        for found in import.captures_iter(&code) {
            let mut used = found[1].split(['{', ',', ' ']).filter_map(place);
            assert!(used.all(|used| Some(used) >= own), "{path} uses {}", &found[0]);
        }
    }
}

#[test]
fn only_the_workspace_knows_its_paths_and_its_compiler() {
    let known = Regex::new(
        r#""(target/|crates/|inputs|expected/|scripts/|cargo"|rustc"\)|RUSTC")|env::current_dir"#,
    )
    .unwrap();
    for (path, code) in sources().iter().filter(|(path, _)| !path.starts_with("workspace/")) {
        assert_eq!(known.find(code).map(|found| found.as_str()), None, "{path}");
    }
}
