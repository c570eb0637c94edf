//! What `target/submit` may hold: only a file that passed, and that matches its sources.

use crate::sandbox::{ECHO, Sandbox, printing};

#[test]
fn a_file_that_no_longer_matches_is_removed() {
    let space = Sandbox::three("local-outdated", &printing("stock::N"));
    space.library("stock", "pub const N: u8 = 3;", "");
    space.depend("local-outdated", "stock");
    let file = "target/submit/local-outdated.rs";
    let is_removed_by = |change: &dyn Fn()| {
        space.make("bundle").passes();
        change();
        let says_so = space.make("judge").all.contains(&format!("note: removed {file}"));
        assert_eq!(says_so, !space.path(file).exists());
        says_so
    };
    let manifest = "crates/problems/local-outdated/Cargo.toml";
    assert!(!is_removed_by(&|| space.edit(manifest, "metadata]", "metadata]\ntitle = 'New'")));
    assert!(is_removed_by(&|| space.write_old("stock/src/lib.rs", "pub const N: u8 = 1 + 2;")));
    assert!(is_removed_by(&|| space.edit("stock/Cargo.toml", "2021", "2018")));
    assert!(is_removed_by(&|| space.edit("Cargo.toml", "=0.2.0", "0.2")));
    assert!(is_removed_by(&|| space.write(file, "// typed into the submission")));
    assert_eq!(space.read("target/outdated/local-outdated.rs"), "// typed into the submission");
    assert!(is_removed_by(&|| space.solve("local-outdated", "fn main() {")));
}

#[test]
fn a_save_during_the_final_check_leaves_no_file() {
    let space = Sandbox::three("local-hasty", &printing("3"));
    let checker = "#!/bin/sh\necho '// more' >>crates/problems/local-hasty/src/main.rs";
    space.write("crates/problems/local-hasty/checker.sh", checker);
    space.make("bundle").fails().says("saved meanwhile");
    assert!(!space.path("target/submit/local-hasty.rs").exists());
}

#[test]
fn a_wrong_answer_that_comes_and_goes_is_never_forgiven() {
    let space = Sandbox::three("local-lucky", "");
    let count = space.path("count");
    for is_wrong in ["run == 0", "run < 3", "run % 2 == 0"] {
        space.write("count", "");
        let body = format!(
            "{{ snippets::Queue::<u8>::new(1); let run = std::fs::read({count:?}).unwrap().len();
                std::fs::write({count:?}, vec![0; run + 1]).unwrap(); if {is_wrong} {{ 4 }} else {{ 3 }} }}"
        );
        space.solve("local-lucky", &printing(&body));
        space.make("bundle").fails().says("WA   local-lucky").says("got `4`");
        assert!(!space.path("target/submit/local-lucky.rs").exists());
        assert_eq!(space.read("count").len(), 1, "it gets no second try");
    }
}

#[test]
fn force_writes_a_file_that_fails_and_says_so() {
    let space = Sandbox::three("local-forced", ECHO);
    let file = space.path("target/submit/local-forced.rs");
    space.make("bundle").fails().says("make bundle P=local-forced FORCE=1");
    assert!(!file.exists());
    space.make("bundle FORCE=1").passes().says("WA").says("only for FORCE=1").says("0 of 1 passed");
    assert!(file.exists());
    space.solve("local-forced", "fn main() {");
    space.make("bundle FORCE=1").fails().says("CE");
    assert!(!file.exists());
}
