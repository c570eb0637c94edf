//! Checkers and interactors, from their files to a verdict.

use crate::sandbox::{ECHO, Sandbox, printing};

#[test]
fn a_rust_checker_starts_from_a_template() {
    let (space, file) = (Sandbox::new("template"), "crates/problems/local-template/checker.rs");
    space.problem("local-template", ECHO, "");
    space.case("local-template", "1", "ab\n", "ba\n");
    space.make("template T=checker").passes();
    space.make("judge").fails().says("the checker itself failed").says("checker.rs:6");
    let check = "return (output.len() == answer.len()).then_some(()).ok_or(input.into()); todo!";
    space.edit(file, "todo!", check);
    space.make("template T=checker").fails().says("exists already");
    space.make("judge").passes();
    space.make("bundle").passes().says("1/1 cases");
    space.case("local-template", "1", "abc\n", "ba\n");
    space.make("judge").fails().says("WA   local-template");
}

#[test]
fn an_interactor_talks_to_the_solution_and_to_its_submission() {
    let space = Sandbox::new("interactors");
    let source = "use proconio::input_interactive;
        fn main() { input_interactive!(n: u32); snippets::debug!(n); println!(\"{}\", 2 * n); input_interactive!(_bye: String); }";
    space.problem("local-talk", source, "");
    space.make("set INTERACTIVE=1").passes().says("interactive = true");
    space.write("inputs/local-talk/1.in", "");
    let interactor = "#!/bin/sh\necho 2; read reply; [ $reply = 4 ] && echo bye";
    space.write("crates/problems/local-talk/interactor.sh", interactor);
    space.make("judge").passes();
    space.make("run CASE=1").passes().says("< 2\n  line 2: n = 2\n> 4\n< bye\n");

    space.write("bin/pbcopy", "#!/bin/sh\ncat >copied");
    space.write("bin/browser", "#!/bin/sh\necho \"$2\" >opened");
    let submit = || space.shell("PATH=\"$PWD/bin:$PATH\" BROWSER='browser -n' make submit", "");
    let url = "https://example.org/a?b=$(touch%20c)&d";
    space.edit(
        "crates/problems/local-talk/Cargo.toml",
        "interactive",
        &format!("url = '{url}'\ninteractive"),
    );
    submit().passes().says("1/1 cases");
    assert_eq!(space.read("copied"), space.read("target/submit/local-talk.rs"));
    assert_eq!(space.read("opened"), format!("{url}\n"));
}

#[test]
fn a_helper_that_does_not_build_is_no_fault_of_the_solution() {
    let space = Sandbox::three("local-named", &printing("3"));
    for (name, text, cause) in [
        ("checker.cpp", "int main() {", "checker.cpp:1"),
        ("checker.java", "", "checker.java is not executable"),
        ("checker.rs", "fn main() {", "checker.rs:1"),
    ] {
        let file = format!("crates/problems/local-named/{name}");
        space.write(&file, text);
        space.make("judge").fails().says("FAIL local-named").says(cause);
        std::fs::remove_file(space.path(&file)).unwrap();
    }
}
