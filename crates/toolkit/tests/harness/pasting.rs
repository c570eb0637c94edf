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
fn every_example_compiles_on_its_own_paste_and_survives_its_export() {
    let space = Sandbox::new("paste");
    space.make("export").passes();
    let exported = space.read("target/snippets/frontier.code-snippets");
    let exported: serde_json::Value = serde_json::from_str(&exported).unwrap();
    let (list, page) = (space.make("snippet").stdout, space.read("target/snippets/snippets.html"));
    let exported_paste = |name: &str| {
        let lines = exported[name]["body"].as_array().unwrap().iter();
        inserted(&lines.map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join("\n"))
    };
    for name in ["debug", "leetcode"] {
        assert_eq!(space.make(&format!("snippet S={name}")).passes().stdout, exported_paste(name));
    }
    for snippet in &library::snippets() {
        let Snippet { name, topic, source } = snippet;
        let paste = exported_paste(name);
        space.write("pasted.rs", running(snippet, &paste));
        space.shell("rustc -Dwarnings --edition 2021 --emit=metadata pasted.rs", "").passes();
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
    for some in all.chunks(24) {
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

#[test]
fn a_word_finds_the_snippet_that_has_it() {
    let space = Sandbox::new("paste-words");
    let found = [
        ("binomial", "factorials"),
        ("chmax", "improve"),
        ("RootedTree", "rooted"),
        ("union-find", "disjoint_sets"),
        ("aho-corasick", "patterns"),
        ("topo", "topological"),
        ("dinic", "ac_library::maxflow"),
        ("kruskal", "spanning"),
        ("bridges", "cuts"),
        ("suffix_array", "ac_library::string"),
    ];
    let said = space.make(&format!("snippet S={}", found.map(|(word, _)| word).join(",")));
    let notes = found.map(|(word, snippet)| format!("note: `{word}` is in {snippet}\n"));
    let paste = notes.iter().fold(said.passes(), |said, note| said.says(note)).stdout;
    assert!(paste.contains("pub fn binomial") && !paste.contains("mod sieve"));
    let noted = space.make("snippet S='dijkstra lazy_tree'").passes();
    noted.says("also fits tuple_costs, graph_search").says("are in tuple_costs, range_updates");
    let unclear = space.make("snippet S=flow").fails().says("`flow` could be any of these");
    assert_eq!(unclear.says("ac_library::maxflow").says("ac_library::mincostflow").stdout, "");
    space.make("snippet S=binomail").fails().says("there is no snippet `binomail`");
}

#[test]
fn modules_of_ac_library_paste_with_its_notice() {
    let space = Sandbox::new("paste-acl");
    space.make("snippet").passes().says("ac_library::twosat").lacks("internal_");
    for name in ["ac_library::convolution", "twosat"] {
        let paste = space.make(&format!("snippet S={name}")).passes().stdout;
        assert!(paste.starts_with("// ac-library-rs 0.2.0, licence CC0-1.0."), "{name}");
        space.write("alone.rs", format!("fn main() {{}}\n{paste}"));
        space.shell("rustc --edition 2021 --emit=metadata alone.rs", "").passes();
    }
    let own = "fn main() {
        let mut network = ac_library::MfGraph::new(2);
        network.add_edge(0, 1, snippets::gcd(12, 18));
        println!(\"{} {:?}\", network.flow(0, 1), ac_library::suffix_array(\"bab\"));
    }\n";
    space.write("mixed.rs", own);
    space.make("snippet S='maxflow gcd' F=mixed.rs").passes();
    space.make("snippet S=suffix_array F=mixed.rs").passes().says(": ac_library::string\n");
    space.shell("rustc --edition 2024 mixed.rs && ./mixed", "").passes().says("6 [1, 2, 0]");
    assert!(!space.read("mixed.rs").contains("mod modint"));
}

#[test]
fn a_users_library_pastes_module_by_module() {
    let space = Sandbox::new("paste-own");
    let manifest = "[package]\nname = 'my-lib'\nedition = '2021'\nlicense = 'MIT'\n\
        [dependencies]\nsnippets.path = '../snippets'\nitertools = '=0.14.0'\n";
    for (file, contents) in [
        ("Cargo.toml", manifest),
        ("LICENSE", "Copyright (c) the test"),
        (
            "src/lib.rs",
            "#[macro_use] mod macros;\npub mod plane;\npub mod text;\nmod shown;\npub fn twice(n: i64) -> i64 { 2 * n }",
        ),
        ("src/macros.rs", "#[macro_export] macro_rules! square { ($n:expr) => { $n * $n }; }"),
        ("src/plane/mod.rs", "pub mod pair;\npub mod steps;\npub use pair::*;\npub use steps::*;"),
        (
            "src/plane/pair.rs",
            "//! A pair.\npub struct Pair(pub i64);\npub fn area(it: Pair) -> Pair { Pair(square!(it.0)) }",
        ),
        ("src/plane/steps.rs", "pub fn lattice(a: i64, b: i64) -> i64 { snippets::gcd(a, b) }"),
        (
            "src/shown.rs",
            "use std::fmt::*;\nimpl Display for crate::plane::Pair {\nfn fmt(&self, to: &mut Formatter) -> Result { write!(to, \"<{}>\", self.0) } }",
        ),
        (
            "src/text.rs",
            "use itertools::Itertools;\npub fn spaced() -> String { (0..2).join(\" \") }",
        ),
    ] {
        space.write(&format!("crates/mine/{file}"), contents);
    }
    space.write("crates/broken/Cargo.toml", "[package]\nname = 'broken'");
    space.write("crates/broken/src/lib.rs", "fn (");
    let list = space.make("snippet").passes().says("warning: broken is left out");
    list.says("my_lib::plane::pair   A pair.").lacks("my_lib::shown");

    let paste = space.make("snippet S=my_lib::area").passes().says("// Copyright (c) the test");
    paste.lacks("mod steps").lacks("mod snippets").lacks("needs the crate");
    let calls = "area(Pair(my_lib::twice(2))), lattice(4, 6)";
    space.write(
        "own.rs",
        format!("use my_lib::plane::*;\nfn main() {{ println!(\"{{}} {{}}\", {calls}); }}\n"),
    );
    for word in ["twice", "square,pair", "lattice"] {
        space.make(&format!("snippet S={word} F=own.rs")).passes();
    }
    space.shell("rustc --edition 2021 own.rs && ./own", "").passes().says("<16> 2");
    space.make("snippet S=spaced").passes().says("the paste needs the crate itertools");
}
