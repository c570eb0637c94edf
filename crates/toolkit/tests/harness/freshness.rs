//! A verdict is about the code on disk, whatever the files' times say.

use crate::sandbox::{Sandbox, printing, wait_until};
use std::thread;

#[test]
fn an_older_file_or_folder_moved_into_place_is_what_gets_judged() {
    let space = Sandbox::three("local-moved", &printing("3"));
    space.write_old("old.rs", printing("4"));
    space.write_old("old/main.rs", printing("5"));
    space.make("judge").passes();
    let judge_after = |moves: &str| {
        let line = format!("cd crates/problems/local-moved && {moves} && make judge");
        space.shell(&line, "").fails()
    };
    judge_after("mv ../../../old.rs src/main.rs").says("got `4`");
    judge_after("mv src gone && mv ../../../old src").says("got `5`");
    judge_after("rm -r src && ln -s gone src").says("got `4`");
}

#[test]
fn a_file_that_problems_share_counts_for_each() {
    let module = "#[path = \"../../common.rs\"] mod common;";
    let space = Sandbox::three("local-sharing", &format!("{module}\n{}", printing("common::N")));
    space.write("crates/problems/common.rs", "pub const N: u8 = 3;");
    space.make("judge").passes();
    space.write_old("crates/problems/common.rs", "pub const N: u8 = 4;");
    space.make("judge").fails().says("got `4`");
}

/// After the clock steps back, each save looks older than the last build.
#[test]
fn a_library_is_rebuilt_for_all_its_users_when_its_time_goes_back() {
    let space = Sandbox::three("local-direct", &printing("low::N"));
    space.library("low", "pub const N: u8 = 3;", "");
    space.library("high", "pub fn n() -> u8 { low::N }", "low.path = '../low'");
    space.depend("local-direct", "low");
    space.problem("local-indirect", &printing("high::n()"), "");
    space.case("local-indirect", "1", "", "3");
    space.depend("local-indirect", "high");
    space.make("judge").passes();

    space.write_old("low/src/lib.rs", "pub const N: u8 = 4;");
    space.make("judge P=direct").fails().says("got `4`");
    space.shell("find target/build/ -name 'liblow-*' -exec touch -t 200101010000 {} +", "");
    space.make("judge P=indirect").fails().says("got `4`");

    space.write_old("low/src/lib.rs", "pub const N: u8 = 3; pub const M: u8 = 3;");
    space.solve("local-direct", &printing("low::M"));
    space.make("judge").passes();
}

#[test]
fn a_build_script_sees_an_older_file() {
    let space = Sandbox::three("local-generated", &printing("made::N"));
    space.library("made", r#"pub const N: u8 = include!(concat!(env!("OUT_DIR"), "/n"));"#, "");
    let script = r#"fn main() { let name = if std::fs::exists("m").unwrap() { "m" } else { "n" };
        std::fs::copy(name, std::env::var("OUT_DIR").unwrap() + "/n").unwrap(); }"#;
    space.write("made/build.rs", script);
    space.write("made/n", "3");
    space.depend("local-generated", "made");
    space.make("judge").passes();
    space.write_old("made/n", "4");
    space.make("judge").fails().says("got `4`");
    space.write_old("made/m", "5");
    space.make("judge").fails().says("got `5`");
}

#[test]
fn a_save_during_a_build_is_not_missed() {
    let space = Sandbox::three("local-saved", &printing("3"));
    let folder = space.path("crates/problems/local-saved").display().to_string();
    let next = space.path("next");
    // A compiler that moves `next` into place as soon as it has built `what`.
    let saving = |compiler: &str, what: &str, place: &str| {
        let save = format!(
            "[ ! -e {next:?} ] || {{ rm -r '{folder}/{place}'; mv {next:?} '{folder}/{place}'; }}"
        );
        let script =
            format!("#!/bin/sh\n{compiler} \"$@\" || exit\ncase \"$*\" in *{what}*) {save}; esac");
        space.write("saving", script);
    };
    saving("", "local_saved", "src/main.rs");
    space.write_old("next", printing("4"));
    space.shell("RUSTC_WRAPPER=$PWD/saving make judge", "").fails().says("got `4`");

    saving("", "local_saved", "src");
    space.solve("local-saved", &printing("5"));
    space.write_old("next/main.rs", printing("3"));
    space.shell("RUSTC_WRAPPER=$PWD/saving make judge", "").passes();

    saving("c++", "local-saved", "checker.cpp");
    space.write("crates/problems/local-saved/checker.cpp", "int main() { return 0; }");
    space.write_old("next", "int main() { return 1; }");
    space.shell("CXX=$PWD/saving make judge", "").fails().says("WA   local-saved");
}

#[test]
fn a_checker_follows_its_headers_its_modules_and_its_language() {
    let space = Sandbox::three("local-language", &printing("3"));
    let write = |name: &str, text: &str| {
        space.write_old(&format!("crates/problems/local-language/{name}"), text)
    };
    let switch = |off: &str, on: &str| {
        let moves = format!("mv checker.{off} off.{off} && mv off.{on} checker.{on}");
        space.shell(&format!("cd crates/problems/local-language && {moves} && make judge"), "")
    };
    write("checker.cpp", "#include \"my rule.h\"\nint main() { return CODE; }");
    write("my rule.h", "#define CODE 0");
    space.make("judge").passes();
    write("my rule.h", "#define CODE 1");
    space.make("judge").fails().says("WA");

    write("off.rs", "mod rule; fn main() { std::process::exit(rule::CODE) }");
    write("rule.rs", "pub const CODE: i32 = 0;");
    switch("cpp", "rs").passes();
    switch("rs", "cpp").fails().says("WA");
    switch("cpp", "rs").passes();
    write("rule.rs", "pub const CODE: i32 = 1;");
    space.make("judge").fails().says("WA");
}

#[test]
fn nothing_is_built_twice() {
    let space = Sandbox::three("local-once", &printing("3"));
    space.write("crates/problems/local-once/checker.cc", "int main() {}");
    space.write("logging", "#!/bin/sh\necho \"$*\" >>log\nexec \"$@\"");
    space.write("cxx", "#!/bin/sh\nexec ./logging c++ \"$@\"");
    let judge = || space.shell("RUSTC_WRAPPER=$PWD/logging CXX=./cxx make judge", "").passes();
    judge();
    space.write("log", "");
    judge();
    assert!(!space.read("log").contains("local-once"), "{}", space.read("log"));
}

#[test]
fn a_run_keeps_its_binary_while_another_terminal_rebuilds() {
    let space = Sandbox::three("local-kept", "");
    let [begun, go_on] = ["begun", "go-on"].map(|name| space.path(name));
    let waiting = format!(
        "{{ std::fs::write({begun:?}, \"\").unwrap(); while !std::fs::exists({go_on:?}).unwrap() {{
            std::thread::sleep(std::time::Duration::from_millis(10)) }} 3 }}"
    );
    space.solve("local-kept", &printing(&waiting));
    space.edit(
        "crates/problems/local-kept/Cargo.toml",
        "metadata]",
        "metadata]\ntime-limit-ms = 200000",
    );
    space.case("local-kept", "2", "", "3");
    thread::scope(|scope| {
        let first = scope.spawn(|| space.make("judge"));
        wait_until("the first case", || begun.exists());
        space.solve("local-kept", &printing("4"));
        let second = space.make("judge");
        space.write("go-on", "");
        second.fails().says("0/2 cases");
        first.join().unwrap().passes().says("2/2 cases").says("main.rs was saved since");
    });
}
