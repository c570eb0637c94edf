//! Submissions: the language that they may use, and their final check.

use crate::library;
use crate::sandbox::{ECHO, Sandbox, printing};

#[test]
fn the_solution_comes_first_and_the_bytes_are_the_same_anywhere() {
    let [here, there] = ["same-here", "same/there"].map(|name| {
        let space = Sandbox::with_own_library(name);
        let source = "// A grid, and no more.\nfn main() {\n    proconio::input!(row: String);\n    \
            snippets::Grid::parse(&[row]).find(b'S');\n}\n";
        space.problem("local-same", source, "");
        space.make("bundle").passes().says("only compiled").says("of 65535 bytes");
        let text = space.read("target/submit/local-same.rs");
        assert!(text.starts_with(&space.read("crates/problems/local-same/src/main.rs")));
        text
    });
    assert_eq!(here, there);
    assert!(here.contains("fn find") && !here.contains("fn around") && !here.contains("Picture"));
}

#[test]
fn a_submission_that_fails_leaves_no_file() {
    let space = Sandbox::new("check");
    space.problem("local-check", ECHO, "");
    space.case("local-check", "1", "1\n", "1\n");
    let bundle = |source: &str, variables: &str| {
        space.write("target/submit/local-check.rs", "an old one");
        space.solve("local-check", source);
        let said = space.make(&format!("bundle {variables}")).fails();
        assert!(!space.path("target/submit/local-check.rs").exists());
        said
    };
    bundle("fn main() {}", "").says("WA   local-check");
    bundle("\nfn main() { snippets::nothing() }", "").says("CE").says("src/main.rs:2");
    bundle("\n\nfn main() { ( }", "").says("CE").says("src/main.rs:3");
    bundle("\nfn main() { snippets::within(\"n\", 0, 1..=2); }", "").says("src/main.rs:2");
    bundle("\nfn main() { proconio::input!(_a: [i64; 2]); }", "").says("src/main.rs:2");
    bundle(&format!("{ECHO}\n//{}", "x".repeat(66_000)), "").says("past the limit of 65535");
    bundle(ECHO, "JUDGE=codefroces").says("did you mean `codeforces`?");
    bundle(ECHO, "PROOF_RUSTC=./nothing").says("FAIL").says("cannot run");
    bundle(ECHO, "CASES=scripts").says("no case in ./scripts").says("removed the earlier");
    let two_faced = "fn main() { println!(\"{}\", 1 + cfg!(ONLINE_JUDGE) as u8) }";
    bundle(two_faced, "JUDGE=codeforces").says("expected `1`, got `2`");
    space.make("bundle JUDGE=luogu").passes();
}

#[test]
fn tests_do_not_count_against_the_size() {
    let tests =
        format!("#[cfg(test)]\nmod tests {{ const BIG: &str = \"{}\"; }}\n", "x".repeat(66_000));
    let space = Sandbox::three("local-tested", &(tests + &printing("3")));
    space.make("bundle").passes();
    assert_eq!(space.read("target/submit/local-tested.rs"), format!("\n\n{}", printing("3")));
}

#[test]
fn what_only_another_system_runs_stays() {
    let source = "fn main() { let _three = shown::Three; #[cfg(windows)] println!(\"{_three}\"); }";
    let space = Sandbox::new("elsewhere");
    space.problem("local-elsewhere", source, "");
    let library = "use std::fmt::*;\npub struct Three;
        impl Display for Three { fn fmt(&self, to: &mut Formatter) -> Result { to.pad(\"3\") } }";
    space.library("shown", library, "");
    space.depend("local-elsewhere", "shown");
    space.make("bundle").passes().lacks("note:");
    let as_elsewhere =
        "sed s/windows/unix/ target/submit/local-elsewhere.rs | rustc --edition 2021 -o alone -";
    assert_eq!(space.shell(&format!("{as_elsewhere} && ./alone"), "").passes().stdout, "3\n");
}

#[test]
fn pruning_that_does_not_compile_falls_back() {
    let space = Sandbox::new("fallback");
    // It needs a name that only the judge's compiler asks for.
    space.problem("local-fallback", "fn main() { snippets::Queue::<u8>::new(1); }", "");
    let picky = "[ $1 = -V ] || grep -q 'fn is_empty' submission.rs || echo '!' >>submission.rs";
    space.write("picky", format!("#!/bin/sh\n{picky}\nexec rustc \"$@\"\n"));
    space.make("bundle PROOF_RUSTC=./picky").passes().says("whole modules are kept");
    assert!(!space.read("target/submit/local-fallback.rs").contains("Dijkstra"));
}

#[test]
fn a_macro_that_is_only_imported_keeps_nothing_alive() {
    let space = Sandbox::new("idle");
    let main = "fn main() { snippets::within(\"n\", 1, 1..=2); }";
    space.problem("local-idle", &format!("use proconio::input_interactive;\n{main}"), "");
    space.make("bundle").passes().lacks("note:");
    let text = space.read("target/submit/local-idle.rs");
    assert!(!text.contains("struct"), "{text}");
}

#[test]
fn atcoder_keeps_its_own_crates() {
    let space = Sandbox::new("atcoder");
    let source = "#[proconio::fastout]\nfn main() {\n    proconio::input!(n: usize);\n    \
        println!(\"{}\", ac_library::Dsu::new(n).groups().len());\n}\n";
    space.problem("atcoder-own", source, "");
    space.edit("crates/problems/atcoder-own/Cargo.toml", "# ac-library", "ac-library");
    space.case("atcoder-own", "1", "3\n", "3\n");
    space.make("bundle").passes().says("1/1 cases");
    assert_eq!(space.read("target/submit/atcoder-own.rs"), source);
}

/// Each snippet's doctest is a program, so a random choice of them uses a random part of the library.
#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn random_parts_of_the_library_print_the_same_bundled() {
    let (space, mut rng) = (Sandbox::new("subsets"), snippets::Rng::new(1));
    let mut examples: Vec<_> = library::snippets().iter().flat_map(|it| it.example()).collect();
    rng.shuffle(&mut examples);
    // `make verify` bundles most of the rest.
    examples.truncate(50);
    let shown = "macro_rules! assert_eq { ($a:expr, $b:expr) => {
        match (&$a, &$b) { (a, b) => println!(\"{} {:?}\", *a == *b, a) }
    } }";
    space.problem("local-subset", "", "");
    space.case("local-subset", "1", "", "");
    while !examples.is_empty() {
        // More than these may pass the limit on a submission's size, which brings a note.
        let chosen = examples.split_off(examples.len().saturating_sub(rng.range(1..=6)));
        let blocks = chosen.join("}\n{");
        let main = format!("fn main() {{ {{{blocks}}} println!(\"end\"); }}");
        space.solve("local-subset", &format!("{shown}\n{main}"));
        space.make("accept CASE=1").passes().lacks("false ");
        space.make("bundle").passes().lacks("note:");
    }
}

#[test]
fn a_grid_is_read_in_one_call() {
    let source = r#"mod inner {
    pub fn show() {
        proconio::input! { n: usize }
        let text = snippets::read_grid!(n, 2);
        let numbers = snippets::read_grid!(1, proconio::read_value!(usize), of i64);
        println!("{:?} {:?}", text.row_col(text.find(b'x')), numbers.to_rows());
    }
}
fn main() { inner::show() }"#;
    let space = Sandbox::new("read-grid");
    space.problem("local-read-grid", source, "");
    space.case("local-read-grid", "1", "2\nab\nx y\n2 -1 20\n", "(1, 0) [[-1, 20]]\n");
    space.make("judge").passes();
    space.make("bundle").passes().lacks("note:");
    space.make("bundle JUDGE=atcoder").passes().lacks("whole modules");
}
