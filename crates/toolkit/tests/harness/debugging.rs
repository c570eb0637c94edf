//! Debug builds, and what is said of a panic or of a stray variable.

use crate::sandbox::{ECHO, Sandbox, printing};

const NOISY: &str = "fn main() {
    let (width, table) = (6 * 7, vec![vec![1, 20], vec![300, 4]]);
    snippets::debug!(\"here\", width, table, { println!(\"computed\"); 0 });
    println!(\"3\");
}";

#[test]
fn debug_prints_only_in_a_debug_build() {
    let space = Sandbox::three("atcoder-noisy", NOISY);
    let rows = "line 3: here, width = 42, table =\n    0:   1  20\n    1: 300   4\n";
    assert_eq!(space.make("run CASE=1").passes().says(rows).stdout, "computed\n3\n");
    space.shell("DEBUG=1 make judge", "").passes().lacks("42");
    space.make("judge DEBUG=1").fails().says("width = 42").says("CASE=1 DEBUG=1");
    space.case("atcoder-noisy", "2", "", "computed\n3\n");
    space.make("judge CASE=2 DEBUG=1").passes().says("debug build").says("width = 42");

    space.shell("rm */atcoder-noisy/2.* && make bundle", "").passes().lacks("warning");
    let unoptimised = "rustc --edition 2024 -o alone target/submit/atcoder-noisy.rs";
    space.shell(unoptimised, "").passes();
    assert_eq!(space.shell("./alone", "").all, "3\n");
}

#[test]
fn a_debug_build_has_assertions_and_none_of_the_judges_cfgs() {
    let source = "fn main() { debug_assert!(cfg!(ONLINE_JUDGE), \"checked\"); println!(\"3\"); }";
    let space = Sandbox::three("codeforces-asserting", source);
    space.write("crates/problems/codeforces-asserting/generator.sh", "#!/bin/sh\necho $1");
    space.write("crates/problems/codeforces-asserting/brute.sh", "#!/bin/sh\necho 3");
    for command in ["judge", "stress ROUNDS=1"] {
        space.make(&format!("{command} DEBUG=1")).fails().says("checked");
        space.make(&format!("{command} DEBUG=0")).passes();
    }
    space.make("judge DEBUG=yes").fails().says("DEBUG is 1 or 0");
}

#[test]
fn a_submission_that_writes_to_stderr_gets_a_warning() {
    let space = Sandbox::three("local-chatty", "fn main() { eprintln!(\"hi\"); println!(\"3\"); }");
    space.make("bundle").passes().says("warning: it writes to stderr").says("hi");
}

#[test]
fn short_input_is_blamed_on_the_solutions_line() {
    let source = "use proconio::{input, marker::Usize1};\nfn main() {\n    input!(_a: u8, _b: u8);\n    \
        input!(_edges: [(Usize1, Usize1); 2]);\n}\n";
    for id in ["atcoder-short", "local-short"] {
        let space = Sandbox::three(id, source);
        let place = format!("crates/problems/{id}/src/main.rs:4");
        for command in ["judge", "bundle", "run CASE=1"] {
            space.make(command).fails().says(&place);
        }
        space.shell("make run", "1 2 3\n").fails().says(&place);
    }
}

#[test]
fn a_file_on_stdin_reaches_the_solution_as_a_file() {
    let size = printing("std::fs::metadata(\"/dev/stdin\").unwrap().len()");
    let space = Sandbox::three("local-sized", &size);
    assert_eq!(space.make("run <inputs/local-sized/1.in").passes().stdout, "4\n");
}

#[test]
fn a_variable_that_a_command_does_not_take_gets_a_warning() {
    let space = Sandbox::three("local-stray", ECHO);
    space.make("run CASE=none").fails().says("there is no case named none");
    let said = space.make("run CASE=1 SEED=2 CAES=1 NO_COLOR=1").passes().says("1 2\n");
    said.says("make run does not take SEED").says("take CAES").lacks("NO_COLOR");
    space.shell("SEED=2 FORCE=1 make bundle", "").fails().lacks("does not take");
    assert!(!space.path("target/submit/local-stray.rs").exists());
}
