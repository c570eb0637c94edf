//! Snippets to paste, and their exports.

use crate::library;
use crate::sandbox::{Sandbox, project};
use std::fs;

/// What an editor inserts for a snippet's body, which must have no placeholder.
fn inserted(body: &str) -> String {
    let (mut text, mut symbols) = (String::new(), body.chars());
    while let Some(symbol) = symbols.next() {
        assert_ne!(symbol, '$');
        text.push(match symbol {
            '\\' => symbols.next().filter(|escaped| "$\\}".contains(*escaped)).unwrap(),
            _ => symbol,
        });
    }
    text
}

#[test]
fn all_exports_share_one_file_and_each_runs_its_own_example() {
    let space = Sandbox::new("paste");
    space.make("export").passes().lacks("warning");
    let exported = space.read("target/snippets/frontier.code-snippets");
    let exported: serde_json::Value = serde_json::from_str(&exported).unwrap();
    let list = space.make("snippet").stdout;
    let mut file = String::from("fn main() {}\n");
    for snippet in &library::snippets() {
        let (name, source) = (&snippet.name, &snippet.source);
        assert!(source.contains("\n//! - Known as: "), "{name}");
        assert_eq!(exported.get(name).is_some(), snippet.is_public, "{name}");
        let Some(lines) = exported[name]["body"].as_array() else { continue };
        let paste = inserted(&Vec::from_iter(lines.iter().flat_map(|it| it.as_str())).join("\n"));
        // Only macros and conditional code are rewritten.
        let is_plain = !source.contains("#[macro_export]") && !source.contains("#[cfg");
        for line in source.lines().map(str::trim).filter(|_| is_plain) {
            let may_go = ["//", "use ", "#[inline]"].iter().any(|it| line.starts_with(it));
            assert!(may_go || paste.contains(line), "{name} is not the real source: {line}");
        }
        let example = snippet.example().unwrap();
        file += &format!(
            "{paste}\nconst _: fn() = || {{ use {name}_snippet as snippets;{example}}};\n"
        );

        let listed = list.split("\n\n").find(|part| part.contains(&format!("\n  {name} ")));
        assert!(listed.unwrap().starts_with(&format!("{}:", snippet.topic)));
    }
    space.write("pasted.rs", file);
    space.shell("rustc -Dwarnings --edition 2021 --emit=metadata pasted.rs", "").passes();

    let book = space.read("target/snippets/snippets.html");
    assert!(book.matches("<section>").count() <= 25 && book.contains("<b>lazy_tree</b>"));
}

#[test]
fn the_book_takes_snippets_and_topics_and_compiles_as_it_is_printed() {
    let space = Sandbox::new("paste-book");
    space.make("export S=geometry,lca").passes().says("pages");
    let book = space.read("target/snippets/snippets.html");
    assert!(book.contains("<b>hull</b>") && book.contains("<b>rooted</b>"));
    assert!(!book.contains("fenwick"));
    let mut code = String::from("fn main() { snippets::convex_hull(&[(0, 0)]); }\nmod snippets {");
    let rows = book.split("<span>").skip(1).map(|rest| rest.split('<').next().unwrap());
    let rows = rows
        .filter(|row| !row.contains(" ....") && *row != "Frontier" && row.parse::<u8>().is_err());
    for row in rows.filter(|row| *row != "mod snippets {") {
        code +=
            &format!("\n{}", row.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"));
    }
    space.write("typed.rs", code);
    space.shell("rustc --edition 2021 --emit=metadata typed.rs", "").passes();
    space.make("export S=nonsense").fails().says("there is no snippet `nonsense`");
}

#[test]
fn a_file_is_created_for_the_snippets_that_are_named() {
    let space = Sandbox::new("paste-file");
    space.make("snippet F=none.rs").fails().says("there is no file");
    space.make("snippet S=queue,deque F=new.rs").passes().says("created ./new.rs: deque, queue");
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn every_proof_compiles_alone_on_what_it_is_given() {
    let space = Sandbox::new("paste-proofs");
    for proof in fs::read_dir(project("crates/proofs")).unwrap() {
        let proof = proof.unwrap().path();
        if proof.is_file() {
            continue;
        }
        space.write("proof.rs", fs::read(proof.join("src/main.rs")).unwrap());
        space.make("snippet F=proof.rs").passes().lacks("warning");
    }
}
