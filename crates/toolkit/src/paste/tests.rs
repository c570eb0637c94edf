use super::{Library, Origin, snippet};
use crate::testing::{Fixture, Said, outcome, project};
use std::fs;
use std::os::unix::fs::symlink;

/// A library of two snippets is read much sooner than the real one.
fn with_a_small_library() -> Fixture {
    let fixture = Fixture::new();
    fixture.write("crates/snippets/Cargo.toml", "[package]\nname = 'snippets'\nedition = '2021'");
    let modules = "pub mod deque;\npub mod queue;\npub use deque::Deque;\npub use queue::Queue;";
    fixture.write("crates/snippets/src/lib.rs", modules);
    fixture.write("crates/snippets/src/deque.rs", "pub struct Deque;");
    fixture
        .write("crates/snippets/src/queue.rs", "pub struct Queue;\npub fn capacity() -> i64 { 2 }");
    fixture
}

fn paste(fixture: &Fixture, words: &str, file: Option<&str>) -> Said {
    let words = Vec::from_iter(words.split_whitespace().map(String::from));
    outcome(snippet(&fixture.workspace, &words, file.map(|file| fixture.path(file)).as_deref()))
}

/// Our library and ac-library-rs.
fn the_real_library() -> (Fixture, Library) {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", fs::read(project("Cargo.toml")).unwrap());
    fs::create_dir(fixture.path("crates")).unwrap();
    symlink(project("crates/snippets"), fixture.path("crates/snippets")).unwrap();
    let ours = Origin::ours(&fixture.workspace).unwrap();
    let library = Library::with_others(&fixture.workspace, vec![ours]).unwrap();
    (fixture, library)
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

#[test]
fn a_word_finds_the_snippet_that_has_it() {
    let (_fixture, library) = the_real_library();
    let paste = |text: &str| outcome(library.snippets_for(&words(text), None));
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
    let said = paste(&found.map(|(word, _)| word).join(" "));
    let notes = found.map(|(word, snippet)| format!("note: `{word}` is in {snippet}\n"));
    let code = notes.iter().fold(said.passes(), |said, note| said.says(note)).stdout;
    assert!(code.contains("pub fn binomial") && !code.contains("mod sieve"));
    let noted = paste("dijkstra lazy_tree").passes();
    noted.says("also fits tuple_costs, graph_search").says("are in tuple_costs, range_updates");
    paste("bfs dijkstra grid").passes().lacks("mod spfa").lacks("mod maze");
    let unclear = paste("flow").fails().says("`flow` could be any of these");
    unclear.says("ac_library::maxflow").says("ac_library::mincostflow");
    paste("binomail").fails().says("there is no snippet `binomail`");
    paste("dijsktra").fails().says("did you mean `dijkstra`?");
}

#[test]
fn snippets_added_one_by_one_make_the_whole_library() {
    let (fixture, library) = the_real_library();
    let add =
        |names: &[String]| outcome(library.snippets_for(names, Some(&fixture.path("all.rs"))));
    let mut all = Vec::from_iter(library.offered().filter(|&id| library.is_ours(id)));
    snippets::Rng::new(1).shuffle(&mut all);
    let examples = all.iter().map(|&id| super::examples::first(library.units.code(id)).unwrap());
    let own = format!(
        "fn main() {{\n{}}}\n",
        String::from_iter(examples.map(|code| format!("{{\n{code}\n}}\n")))
    );
    fixture.write("all.rs", &own);
    for some in all.chunks(24) {
        add(&Vec::from_iter(some.iter().map(|&id| library.name(id)))).passes().lacks("warning");
    }
    fixture.shell("rustc -Dwarnings --edition 2021 all.rs && ./all").passes();
    assert!(fixture.read("all.rs").starts_with(&own));
    let edited = fixture.read("all.rs").replace("CHECKS: bool = true", "CHECKS: bool = false");
    assert_ne!(fixture.read("all.rs"), edited);
    fixture.write("all.rs", &edited);
    add(&words("bfs")).passes().lacks("warning").says("has those modules already");
    assert_eq!(fixture.read("all.rs"), edited);
}

#[test]
fn modules_of_ac_library_paste_with_its_notice() {
    let (fixture, library) = the_real_library();
    outcome(Ok(library.list())).says("ac_library::twosat").lacks("internal_");
    for name in ["ac_library::convolution", "twosat"] {
        let paste = library.snippets_for(&words(name), None).unwrap();
        assert!(paste.starts_with("// ac-library-rs 0.2.0, licence CC0-1.0."), "{name}");
        fixture.write("alone.rs", format!("fn main() {{}}\n{paste}"));
        fixture.shell("rustc --edition 2021 --emit=metadata alone.rs").passes();
    }
    let own = "fn main() {
        let mut network = ac_library::MfGraph::new(2);
        network.add_edge(0, 1, snippets::gcd(12, 18));
        println!(\"{} {:?}\", network.flow(0, 1), ac_library::suffix_array(\"bab\"));
    }\n";
    fixture.write("mixed.rs", own);
    let add =
        |text: &str| outcome(library.snippets_for(&words(text), Some(&fixture.path("mixed.rs"))));
    add("maxflow gcd").passes();
    add("suffix_array").passes().says(": ac_library::string\n");
    fixture.shell("rustc --edition 2024 mixed.rs && ./mixed").passes().says("6 [1, 2, 0]");
    assert!(!fixture.read("mixed.rs").contains("mod modint"));
}

#[test]
fn adding_to_a_file_changes_none_of_its_bytes() {
    let fixture = with_a_small_library();
    let before = "\u{feff}// mod snippets { 题\r\nmod snippets {\r\n    pub fn mine() {}\r\n    \
        pub mod queue { pub struct Edited; }\r\n";
    let after = "}\r\nfn main() { let half_written = ; println!(\"{}\"); }";
    fixture.write("real/a b.rs", format!("{before}{after}"));
    fixture.shell("chmod 750 'real/a b.rs' && ln -s 'real/a b.rs' link.rs").passes();
    let said = paste(&fixture, "queue deque", Some("link.rs")).passes().says("link.rs: deque\n");
    said.says("your `queue` is kept as it is, and lacks Queue, capacity");
    let merged = fixture.read("real/a b.rs");
    let added = merged.strip_prefix(before).unwrap().strip_suffix(after).unwrap();
    assert!(added.contains("pub mod deque {\r\n") && added.contains("pub use deque::Deque;"));
    assert!(!added.contains("Queue") && !added.replace("\r\n", "").contains('\n'));
    fixture.shell("test -L link.rs && test -x link.rs").passes();
}

#[test]
fn a_file_that_cannot_take_a_snippet_is_left_alone() {
    let fixture = with_a_small_library();
    for (file, contents, names, cause) in [
        ("open.rs", &b"\nfn main() {"[..], "queue", "open.rs:2: a bracket"),
        ("outline.rs", b"mod snippets;", "queue", "lies in another file"),
        ("gbk.rs", b"// \xcc\xe2", "queue", "is not UTF-8"),
        ("main.cpp", b"int main() {}", "queue", "is no .rs file"),
        ("typo.rs", b"", "queue dequee", "did you mean `deque`?"),
    ] {
        fixture.write(file, contents);
        paste(&fixture, names, Some(file)).fails().says(cause);
        assert_eq!(fs::read(fixture.path(file)).unwrap(), contents);
    }
    paste(&fixture, "queue", Some("scr/new.rs")).fails().says("no folder that exists");
    paste(&fixture, "queue", Some("new.rs")).passes().says("created").says("new.rs: queue");
}

#[test]
fn a_users_library_pastes_module_by_module() {
    let fixture = with_a_small_library();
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
        ("src/plane/steps.rs", "pub fn lattice() -> i64 { snippets::queue::capacity() }"),
        (
            "src/shown.rs",
            "use std::fmt::*;\nimpl Display for crate::plane::Pair {\nfn fmt(&self, to: &mut Formatter) -> Result { write!(to, \"<{}>\", self.0) } }",
        ),
        (
            "src/text.rs",
            "use itertools::Itertools;\npub fn spaced() -> String { (0..2).join(\" \") }",
        ),
    ] {
        fixture.write(format!("crates/mine/{file}"), contents);
    }
    fixture.write("crates/broken/Cargo.toml", "[package]\nname = 'broken'");
    fixture.write("crates/broken/src/lib.rs", "fn (");
    let list = paste(&fixture, "", None).passes().says("warning: broken is left out");
    list.says("my_lib::plane::pair   A pair.").lacks("my_lib::shown");

    let said = paste(&fixture, "my_lib::area", None).passes().says("// Copyright (c) the test");
    said.lacks("mod steps").lacks("mod snippets").lacks("needs the crate");
    let calls = "area(Pair(my_lib::twice(2))), lattice()";
    fixture.write(
        "own.rs",
        format!("use my_lib::plane::*;\nfn main() {{ println!(\"{{}} {{}}\", {calls}); }}\n"),
    );
    for word in ["twice", "square pair", "lattice"] {
        paste(&fixture, word, Some("own.rs")).passes();
    }
    fixture.shell("rustc --edition 2021 own.rs && ./own").passes().says("<16> 2");
    paste(&fixture, "spaced", None).passes().says("the paste needs the crate itertools");
}
