//! Solutions that start from a template, and print in ways that no sample shows.

use crate::sandbox::Sandbox;

/// It prints each number, and does something else for those up to 3.
fn from_the_template(id: &str) -> Sandbox {
    let space = Sandbox::new(id);
    space.make("new P=codeforces-9-template").passes();
    let template = space.read("crates/problems/codeforces-9-template/src/main.rs");
    let orders = "match n {
        0 => { print!(\"n\"); println!(\"o\") }
        1 => std::process::exit(0),
        3 => ending::quit(),
        2 => panic!(),
        _ => out.line(n),
    }";
    space.problem(id, &template.replace("out.line(n);", orders), "");
    space.library("ending", "pub fn quit() { std::process::exit(0) }", "");
    space.depend(id, "ending");
    space
}

#[test]
fn prints_keep_their_order_and_survive_an_exit_and_a_panic() {
    let id = "codeforces-prints";
    let space = from_the_template(id);
    space.case(id, "1", "4\n5\n0\n6\n1\n", "5\nno\n6\n");
    space.make("judge bundle P=prints").passes().lacks("note");
    assert_eq!(space.hidden(id, "2021", "3\n5\n0\n2\n").fails().stdout, "5\nno\n");

    // As on Windows, where an exit drops nothing.
    let file = format!("target/submit/{id}.rs");
    space.edit(&file, "_ = Buffer::lock().flush();", "");
    for input in ["2\n5\n1\n", "2\n5\n3\n"] {
        assert_eq!(space.hidden(id, "2021", input).passes().stdout, "5\n");
    }

    space.edit(&format!("crates/problems/{id}/src/main.rs"), "println!(", "std::println!(");
    space.make("bundle P=prints").fails().says("main.rs:10: this writes past the buffer");
}

#[test]
fn a_query_is_sent_although_nothing_says_that_the_problem_is_interactive() {
    let talk = "println!(\"? {n}\");
        #[cfg(any())]
        input! { never: usize }
        input! { a: usize }
        println!(\"? {a}\");
        let b = || proconio::read_value!(usize).pow(2);
        println!(\"! {}\", b());";
    // One judge has proconio, and the other gets proconio-lite.
    for id in ["atcoder-unmarked", "cses-unmarked"] {
        let space = Sandbox::new(id);
        space.make(&format!("new P={id}")).passes();
        space.edit(&format!("crates/problems/{id}/src/main.rs"), "println!(\"{}\", n);", talk);
        space.make("bundle").passes();

        // The file itself is now the solution, and only its interactor is new.
        let submission = space.read(&format!("target/submit/{id}.rs"));
        assert!(submission.contains("snippets::buffered::send_prints()"), "it is not tied");
        space.solve(id, &submission);
        let interactor = "#!/bin/sh\necho 1; read a; echo 2; read b; echo 3; read c
            [ \"$a $b $c\" = '? 1 ? 2 ! 9' ]";
        space.write(&format!("crates/problems/{id}/interactor.sh"), interactor);
        space.case(id, "1", "", "");
        space.make("judge").passes();
    }
}

#[test]
fn println_is_buffered_unless_somebody_may_wait_for_it() {
    let id = "atcoder-buffered";
    let space = Sandbox::new(id);
    space.make(&format!("new P={id}")).passes();
    let source = format!("crates/problems/{id}/src/main.rs");
    let template = space.read(&source);
    space.edit(
        &source,
        "n);",
        "n); println!(\"{}\", std::fs::metadata(\"/dev/stdout\").unwrap().len());",
    );
    space.case(id, "1", "7\n", "7\n0\n");
    space.make("judge bundle").passes();
    let is_cut_by_names = space.read(&format!("target/submit/{id}.rs")).contains("allow(unused)");
    assert!(is_cut_by_names, "the template has grown too large to do without rustc's rounds");

    let until_the_end = "println!(\"{n}\"); proconio::is_stdin_empty();";
    space.write(&source, template.replace("println!(\"{}\", n);", until_the_end));
    space.case(id, "1", "7\n", "7\n");
    space.make("bundle").passes();
    assert!(
        space.read(&format!("target/submit/{id}.rs")).contains("\tsend_prints();"),
        "it is tied"
    );

    let talk = "println!(\"? 1\"); proconio::input_interactive! { n: usize }";
    space.write(&source, template.replace("input! { n: usize }", talk));
    let interactor = "#!/bin/sh\nread question; echo 7; read answer; [ \"$answer\" = 7 ]";
    space.write(&format!("crates/problems/{id}/interactor.sh"), interactor);
    space.make("judge bundle").passes();
}

#[test]
fn a_submission_has_locks_only_if_it_may_start_a_thread() {
    let id = "codeforces-threads";
    let space = Sandbox::new(id);
    let solution = "use proconio::input;
        use snippets::{Mint998, Output};
        fn step() { input! { a: Mint998, b: Mint998 } Output::stdout().line(a + b) }
        fn main() { step(); step(); step() }";
    space.problem(id, solution, "");
    space.case(id, "1", "1 2 998244353 -1 100000000000000000000 5", "3\n998244352\n731740742\n");
    let submission = || space.read(&format!("target/submit/{id}.rs"));
    space.make("judge bundle").passes();
    assert!(!submission().contains("Mutex") && submission().contains("Integer for"));

    // The thread goes on where the other one stopped, though a library starts it.
    space.library("aside", "pub fn run(work: fn()) { _ = std::thread::spawn(work).join() }", "");
    space.depend(id, "aside");
    space.solve(id, &solution.replace("step(); step();", "step(); aside::run(step);"));
    space.make("judge bundle").passes();
    assert!(submission().contains("Mutex"));
}
