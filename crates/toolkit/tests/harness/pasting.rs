//! Snippets to paste, and their exports.

use crate::library::{self, Snippet};
use crate::sandbox::Sandbox;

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

/// A program that runs a snippet's example on a paste.
fn running(snippet: &Snippet, paste: &str) -> String {
    format!("fn main() {{\n{}\n}}\n{paste}", snippet.example())
}

#[test]
fn every_example_runs_on_its_own_paste_and_survives_its_export() {
    let space = Sandbox::new("paste");
    space.make("export").passes();
    let exported = space.read("target/snippets/frontier.code-snippets");
    let exported: serde_json::Value = serde_json::from_str(&exported).unwrap();
    let (list, page) = (space.make("snippet").stdout, space.read("target/snippets/snippets.html"));
    let exported_paste = |name: &str| {
        let lines = exported[name]["body"].as_array().unwrap().iter();
        inserted(&lines.map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join("\n"))
    };
    for name in ["bfs", "debug", "leetcode"] {
        assert_eq!(space.make(&format!("snippet S={name}")).passes().stdout, exported_paste(name));
    }
    for snippet in &library::snippets() {
        let Snippet { name, topic, source } = snippet;
        let paste = exported_paste(name);
        space.write("pasted.rs", running(snippet, &paste));
        space.shell("rustc -Dwarnings --edition 2021 pasted.rs && ./pasted", "").passes();
        assert!(!paste.contains("```"), "{name} keeps an example");
        // Only exported macros and conditional code are rewritten.
        let items = source.rsplit("//! ```\n").next().unwrap().split("\n}\n");
        for part in
            items.filter(|item| !item.contains("#[macro_export]") && !item.contains("#[cfg"))
        {
            assert!(paste.contains(part.trim()), "{name} is not the real source: {part}");
        }

        let listed = list.split("\n\n").find(|part| part.contains(&format!("\n  {name} ")));
        assert!(listed.unwrap().starts_with(&format!("{topic}:")));
        let printed = page.split("<h1>").find(|part| part.contains(&format!("id=\"{name}\"")));
        assert!(printed.unwrap().starts_with(&format!("{topic}</h1>")));
    }
    space.make("snippet S='bfs dijkstra grid'").passes().lacks("mod spfa").lacks("mod maze");
    let typo = space.make("snippet S=dijsktra").fails().says("did you mean `dijkstra`?");
    assert_eq!(typo.stdout, "");
}

#[test]
fn snippets_added_one_by_one_make_the_whole_library() {
    let (space, mut all) = (Sandbox::new("merge"), library::snippets());
    snippets::Rng::new(1).shuffle(&mut all);
    let blocks: String = all.iter().map(|it| format!("{{\n{}\n}}\n", it.example())).collect();
    let own = format!("fn main() {{\n{blocks}}}\n");
    space.write("all.rs", &own);
    for some in all.chunks(8) {
        let names = Vec::from_iter(some.iter().map(|it| it.name.as_str())).join(",");
        space.make(&format!("snippet S={names} F=all.rs")).passes().lacks("warning");
    }
    space.shell("rustc -Dwarnings --edition 2021 all.rs && ./all", "").passes();
    assert!(space.read("all.rs").starts_with(&own));
    space.edit("all.rs", "CHECKS: bool = true", "CHECKS: bool = false");
    let merged = space.read("all.rs");
    space
        .make("snippet S=bfs F=all.rs")
        .passes()
        .lacks("warning")
        .says("has those modules already");
    assert_eq!(space.read("all.rs"), merged);
}

#[test]
fn adding_to_a_file_changes_none_of_its_bytes() {
    let space = Sandbox::new("merge-own");
    let before = "\u{feff}// mod snippets { 题\r\nmod snippets {\r\n    pub fn mine() {}\r\n    \
        pub mod queue { pub struct Edited; }\r\n";
    let after = "}\r\nfn main() { let half_written = ; println!(\"{}\"); }";
    space.write("real/a b.rs", format!("{before}{after}"));
    space.shell("chmod 750 'real/a b.rs' && ln -s 'real/a b.rs' link.rs", "").passes();
    let said = space.make("snippet S='queue deque' F=link.rs").passes().says("link.rs: deque\n");
    said.says("your `queue` is kept as it is, and lacks Queue, capacity");
    let merged = space.read("real/a b.rs");
    let added = merged.strip_prefix(before).unwrap().strip_suffix(after).unwrap();
    assert!(added.contains("pub mod deque {\r\n") && added.contains("pub use deque::Deque;"));
    assert!(!added.contains("Queue") && !added.replace("\r\n", "").contains('\n'));
    space.shell("test -L link.rs && test -x link.rs", "").passes();
}

#[test]
fn a_file_that_cannot_take_a_snippet_is_left_alone() {
    let space = Sandbox::new("merge-refused");
    for (file, contents, names, cause) in [
        ("open.rs", &b"\nfn main() {"[..], "bfs", "open.rs:2: a bracket"),
        ("outline.rs", b"mod snippets;", "bfs", "lies in another file"),
        ("gbk.rs", b"// \xcc\xe2", "bfs", "is not UTF-8"),
        ("main.cpp", b"int main() {}", "bfs", "is no .rs file"),
        ("typo.rs", b"", "bfs,gird", "did you mean `grid`?"),
        ("none.rs", b"", "", "name the snippets"),
    ] {
        space.write(file, contents);
        space.make(&format!("snippet S={names} F={file}")).fails().says(cause);
        assert_eq!(std::fs::read(space.path(file)).unwrap(), contents);
    }
    space.make("snippet S=queue F=scr/new.rs").fails().says("no folder that exists");
    space.make("snippet S=queue F=new.rs").passes().says("created ./new.rs: queue");
}
