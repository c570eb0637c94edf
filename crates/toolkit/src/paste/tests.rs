use super::library::Library;
use super::origin::{Kernels, Origin};
use super::user_file::UserFile;
use super::{code_for, merge, paste_for, snippet};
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

fn with_the_real_library() -> Fixture {
    let fixture = Fixture::new();
    fixture.write("Cargo.toml", fs::read(project("Cargo.toml")).unwrap());
    fs::create_dir(fixture.path("crates")).unwrap();
    symlink(project("crates/snippets"), fixture.path("crates/snippets")).unwrap();
    fixture
}

/// Ours, the reader and ac-library-rs.
fn the_real_library() -> (Fixture, Library) {
    let fixture = with_the_real_library();
    let mut origins = Origin::standard(&fixture.workspace, Kernels::Portable).unwrap();
    origins.extend(Origin::others(&fixture.workspace));
    (fixture, Library::of(origins, None).unwrap())
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

/// As `make snippet S=… F=…` does, but the library is read only once.
fn add(fixture: &Fixture, library: &Library, words: &[String], file: &str) -> Said {
    let file = UserFile::open(&fixture.path(file)).unwrap();
    outcome(paste_for(library, words).and_then(|it| file.save(&merge::merged(&file, &it)?)))
}

#[test]
fn a_word_finds_the_snippet_that_has_it() {
    let (_fixture, library) = the_real_library();
    let paste = |text: &str| outcome(code_for(&library, &words(text)));
    let found = [
        ("binomial", "factorials"),
        ("chmax", "improve"),
        ("RootedTree", "rooted"),
        ("Dijkstra", "dijkstra_search"),
        ("union-find", "disjoint_sets"),
        ("aho-corasick", "patterns"),
        ("topo", "topological"),
        ("dinic", "max_flow"),
        ("kruskal", "spanning"),
        ("ntt", "convolve"),
        ("memoize", "recursion"),
        ("input", "proconio"),
        ("floor_sum", "floor_sums"),
        ("inv_mod", "ac_library::math"),
    ];
    let said = paste(&found.map(|(word, _)| word).join(" "));
    let notes = found.map(|(word, snippet)| format!("note: `{word}` is in {snippet}\n"));
    let code = notes.iter().fold(said.passes(), |said, note| said.says(note)).stdout;
    assert!(code.contains("pub fn binomial") && !code.contains("mod sieve"));
    paste("lazy_tree").passes().says("more methods are in range_updates");
    paste("scc").passes().says("others: see `make snippet`");
    paste("lazy_treap").passes().says("treap_search, treap_updates");
    paste("avx2").passes().lacks("also fits");
    let unclear = paste("flow").fails().says("`flow` could be any of these");
    unclear.says("max_flow").says("cheapest_flow");
    paste("binomail").fails().says("did you mean `binomial`?");
    paste("dijsktra").fails().says("did you mean `dijkstra`?");
    for far in ["sudoku", "wildcard", "hamiltonian"] {
        paste(far).fails().says(&format!("there is no snippet `{far}`")).lacks("did you mean");
    }
}

#[test]
fn a_paste_holds_its_snippet_and_only_what_that_needs() {
    let (_fixture, library) = the_real_library();
    let paste = |text: &str| outcome(code_for(&library, &words(text))).passes();
    paste("gcd").says("/// The greatest common divisor").lacks("fn lcm").lacks("Whole");
    let search = paste("bfs").says("//! Breadth-first search").says("pub struct Dense");
    search.lacks("Grid").lacks("cfg").lacks("before_push").lacks("- Needs").lacks("```");
    paste("dijkstra").says("pub fn dijkstra(&self").lacks("trait Store").lacks("fn reversed");
    paste("maze").lacks("Bfs").lacks("/// A value for each cell");
    paste("mint point").lacks("Output {").lacks("Print");
    paste("mint output").says("Print for Residue").lacks("Print for Point");
    for modular in ["convolve", "factorials", "fast_matrix", "recurrence", "series", "spectrum"] {
        paste(modular).says("pub type Mint998").says("pub type Mint107");
    }
    paste("lca").lacks("Debug for Graph");
    paste("lca debug").says("Debug for Graph").says("cfg!(debug_assertions)");
    paste("dijkstra lca binomial range_updates").lacks("warning");
    let many = "convolve treap lazy_tree multiset gauss bitboard rerooting cuts matching";
    paste(many).says("warning: the paste has").says("65535");
}

#[test]
fn the_kernels_are_pasted_when_asked_for_and_into_a_file_that_uses_them() {
    let fixture = with_the_real_library();
    paste(&fixture, "convolve", None).passes().lacks("_mm256");
    paste(&fixture, "convolve avx2", None).passes().says("_mm256");
    let product = "convolve(&[Mint998::new(2); 99], &[Mint998::new(3); 99])[98]";
    fixture.write(
        "main.rs",
        format!("use snippets::*;\nfn main() {{ print!(\"{{}}\", {product}); }}"),
    );
    paste(&fixture, "", Some("main.rs")).passes();
    fixture.shell("grep -q _mm256 main.rs && rustc --edition 2018 main.rs && ./main").says("594");

    fixture.write("late.rs", "fn main() {}");
    paste(&fixture, "convolve", Some("late.rs")).passes();
    paste(&fixture, "convolve avx2", Some("late.rs")).fails().says("delete its `mod lanes`");
    fixture.shell("sed -i.old '/^mod lanes {/,/^pub mod mint {/{/mod mint/!d;}' late.rs").passes();
    paste(&fixture, "convolve avx2", Some("late.rs")).passes();
    fixture.shell("grep -q Avx2::new late.rs && rustc --edition 2018 late.rs").passes();
}

#[test]
fn every_function_compiles_alone() {
    let (fixture, library) = the_real_library();
    let mut file = String::from("fn main() {}\n");
    for module in library.offered().filter(|&id| library.is_ours(id)) {
        for function in library.functions(module) {
            let found =
                super::search::Found { modules: [module].into(), function: Some(function.into()) };
            let order = super::Order { found: vec![found], ..Default::default() };
            let name = format!("{}_{function}_{}", library.name(module), file.len());
            let code = super::Paste::of(&library, &mut library.needs(), &order).unwrap().code();
            assert!(code.contains(function), "{name}");
            file += &code
                .replace("mod snippets", &format!("mod {name}"))
                .replace("::snippets", &format!("::{name}"));
        }
    }
    fixture.write("all.rs", file);
    fixture.shell("rustc -Dwarnings --edition 2018 --emit=metadata all.rs").passes();
}

#[test]
fn snippets_added_a_few_at_a_time_make_the_whole_library() {
    let (fixture, library) = the_real_library();
    let mut all = Vec::from_iter(library.offered().filter(|&id| library.is_ours(id)));
    snippets::Rng::new(1).shuffle(&mut all);
    let examples = all.iter().map(|&id| super::docs::example(library.units.code(id)).unwrap());
    let own = format!(
        "fn main() {{\n{}}}\n",
        String::from_iter(examples.map(|code| format!("{{\n{code}\n}}\n")))
    );
    fixture.write("all.rs", &own);
    for some in [&all[..2], &all[2..8], &all[8..30], &all[30..]] {
        let names = Vec::from_iter(some.iter().map(|&id| library.name(id)));
        add(&fixture, &library, &names, "all.rs").passes();
    }
    fixture.shell("rustc -Dwarnings --edition 2021 all.rs && ./all").passes();
    fixture.shell("rustc -Dwarnings --edition 2024 --emit=metadata all.rs").passes();
    assert!(fixture.read("all.rs").starts_with(&own));
    let edited = fixture.read("all.rs").replace("Queue::new(128)", "Queue::new(9)");
    assert_ne!(fixture.read("all.rs"), edited);
    fixture.write("all.rs", &edited);
    add(&fixture, &library, &words("bfs"), "all.rs").passes().says("nothing to add");
    assert_eq!(fixture.read("all.rs"), edited);
}

#[test]
fn a_file_gets_what_it_uses_after_each_edit() {
    let fixture = with_the_real_library();
    let main = "use proconio::input;\nuse snippets::*;\nfn main() {\n\
        input! { a: u64, b: u64 }\nprintln!(\"{}\", gcd(a, b));\n// More\n}\n";
    fixture.write("a.rs", main);
    paste(&fixture, "", Some("a.rs")).passes().says("euclid, proconio");
    let first = fixture.read("a.rs");
    assert!(first.starts_with(main) && !first.contains("fn lcm") && !first.contains("Usize1"));

    let more = "input! { c: proconio::marker::Usize1 }
        let graph = Graph::directed(2, &[(0, 1, 0.5)]);
        Output::stdout().line((Mint998::new(lcm(a, b)), graph.dijkstra(0)[c]));";
    let edited = first.replace("// More", more).replace("let zero =", "// Mine.\nlet zero =");
    fixture.write("a.rs", &edited);
    paste(&fixture, "", Some("a.rs")).passes().says("real_weights").lacks("tuple_costs");
    let second = fixture.read("a.rs");
    let mut lines = second.lines();
    assert!(edited.lines().all(|line| lines.any(|kept| kept == line)));
    fixture.shell("rustc -Dwarnings --edition 2021 a.rs && echo 4 6 2 | ./a").says("2\n12 0.5\n");
    paste(&fixture, "", Some("a.rs")).passes().says("nothing to add");
}

#[test]
fn a_file_gets_the_methods_that_were_written_for_an_alias() {
    let fixture = with_the_real_library();
    let calls = "PersistentTree::for_sum([1]).fold(..) + SparseTree::for_min(5, 1).get(0)
        + treap::Rope::<_, true>::for_max([1]).len()";
    fixture.write("a.rs", format!("use snippets::*;\nfn main() {{ _ = {calls}; }}\n"));
    let said = paste(&fixture, "", Some("a.rs")).passes();
    said.says("persistent_updates").says("sparse_updates").says("treap_updates");
}

#[test]
fn an_edit_within_the_paste_gets_what_it_uses() {
    let fixture = with_the_real_library();
    fixture.write("a.rs", "fn main() { snippets::DisjointSets::new(2).join(0, 1); }\n");
    paste(&fixture, "", Some("a.rs")).passes();
    let mine =
        "impl DisjointSets {\npub fn mine(&mut self) -> usize { super::gcd(self.size(0), 4) }";
    fixture.write("a.rs", fixture.read("a.rs").replace("impl DisjointSets {", mine));
    paste(&fixture, "", Some("a.rs")).passes().says("disjoint_sets, euclid\n");
    paste(&fixture, "", Some("a.rs")).passes().says("nothing to add");
}

#[test]
fn a_file_that_cannot_compile_alone_says_why() {
    let fixture = with_a_small_library();
    fixture.write("a.rs", "fn main() {\n    let _ = snippets::Queue;\n    missing();\n}\n");
    let said = paste(&fixture, "", Some("a.rs")).fails().says("added to").says("a.rs:3");
    said.says("does not compile alone").says("cannot find function `missing`");
    for (contents, cause) in [
        ("#[proconio::fastout]\nfn main() {}", "b.rs:1: `#[fastout]` cannot be pasted"),
        ("fn main() { gcd(1, 2); }", "write `use snippets::*;`"),
        ("use snippets::*;\nfn main() { let half = ; }", "nothing was added"),
    ] {
        fixture.write("b.rs", contents);
        paste(&fixture, "", Some("b.rs")).fails().says(cause);
        assert_eq!(fixture.read("b.rs"), contents);
    }
    paste(&fixture, "", Some("none.rs")).fails().says("there is no file");
}

#[test]
fn modules_of_ac_library_paste_with_its_notice() {
    let (fixture, library) = the_real_library();
    outcome(Ok(library.list())).says("ac_library::twosat").lacks("internal_");
    for name in ["ac_library::convolution", "ac_library::twosat"] {
        let paste = code_for(&library, &words(name)).unwrap();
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
    add(&fixture, &library, &words("ac_library::maxflow gcd"), "mixed.rs").passes();
    paste(&fixture, "", Some("mixed.rs")).passes().says("ac_library::string\n");
    fixture.shell("rustc --edition 2024 mixed.rs && ./mixed").passes().says("6 [1, 2, 0]");
    assert!(!fixture.read("mixed.rs").contains("mod modint"));
}

#[test]
fn adding_to_a_file_changes_none_of_its_bytes() {
    let fixture = with_a_small_library();
    let before = "\u{feff}// mod snippets { 题\r\nmod snippets {\r\n    pub fn mine() {}\r\n    \
        pub mod queue {\r\n        pub struct Queue(u8); // Edited\r\n    }\r\n}\r\n\
        fn main() { let half_written = ; println!(\"{}\"); }";
    fixture.write("real/a b.rs", before);
    fixture.shell("chmod 750 'real/a b.rs' && ln -s 'real/a b.rs' link.rs").passes();
    paste(&fixture, "queue deque", Some("link.rs")).passes().says("link.rs: deque, queue\n");
    let merged = fixture.read("real/a b.rs");
    let mut lines = merged.split_inclusive('\n');
    assert!(before.split_inclusive('\n').all(|line| lines.any(|kept| kept == line)), "{merged}");
    assert!(
        merged.contains("// Edited\r\npub fn capacity") && merged.contains("use deque::Deque;")
    );
    assert!(!merged.contains("struct Queue;") && !merged.replace("\r\n", "").contains('\n'));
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

#[test]
fn a_bracket_left_open_in_a_snippet_is_traced_to_its_file() {
    let fixture = with_a_small_library();
    fixture.write("crates/snippets/src/deque.rs", "pub struct Deque;\npub fn open() {");
    paste(&fixture, "queue", None).fails().says("deque.rs:2: a bracket");
}
