//! `make verify`, and the proofs' checkers.

use crate::sandbox::{ECHO, Sandbox, project};
use std::fs;

fn holding(name: &str, ids: &[&str]) -> Sandbox {
    let space = Sandbox::new(name);
    space.copy(&project("crates/proofs/checking.rs"), "crates/proofs/checking.rs");
    for folder in ids
        .iter()
        .flat_map(|id| ["crates/proofs", "inputs", "expected"].map(|top| format!("{top}/{id}")))
    {
        space.copy(&project(&folder), &folder);
    }
    space
}

#[test]
fn only_verify_takes_all_proofs_and_any_command_takes_one() {
    let space = holding("verify", &["yosupo-lca", "yosupo-unionfind"]);
    space.make("list").passes().lacks("yosupo");
    space.make("judge").fails().says("there are no problems");
    space.make("verify").passes().says("target/submit/yosupo-lca.rs").says("2 of 2 passed");
    space.make("judge P=lca").passes().says("AC   yosupo-lca");
    space.shell("cd crates/proofs/yosupo-unionfind && make verify", "").passes().lacks("lca");
    space.make("archive P=lca").fails().says("is a proof");

    space.write("expected/yosupo-lca/sample-1.out", "7\n");
    space.make("verify").fails().says("WA").says("failed: yosupo-lca");
    space.make("new P=yosupo-unionfind").passes();
    space.write("crates/problems/yosupo-unionfind/src/main.rs", ECHO);
    space.make("judge P=unionfind").fails().says("WA");
    space.make("verify P=unionfind").fails().says("hidden by a problem of yours");
}

/// An input, an answer, another right output, and wrong ones.
type Outputs = (&'static str, &'static str, &'static str, &'static [&'static str]);

const OUTPUTS: [(&str, Outputs); 9] = [
    ("assignment", ("2 1 2 2 3", "4 0 1", "4 1 0", &["3 0 0", "5 0 1", "4 0 2", "4 0"])),
    (
        "bipartitematching",
        ("2 2 3 0 0 0 1 1 0", "2 0 1 1 0", "2 1 0 0 1", &["1 0 0", "2 0 0 1 1", "2 0 0 1 0"]),
    ),
    ("cycle-detection", ("3 3 0 1 1 0 1 2", "2 0 1", "2 1 0", &["-1", "0", "2 0 2", "4 0 1 0 1"])),
    (
        "eulerian-trail-directed",
        ("1 2 2 0 1 1 0", "Yes 0 1 0 0 1", "Yes 1 0 1 1 0", &["No", "Yes 0 1 0 1 0"]),
    ),
    (
        "longest-increasing-subsequence",
        ("3 1 1 2", "2 0 2", "2 1 2", &["1 0", "2 0 1", "2 2 0", "2 0 2 1"]),
    ),
    (
        "minimum-spanning-tree",
        ("3 4 0 1 1 0 1 1 1 2 1 0 2 5", "2 0 2", "2 2 1", &["2 0 1", "6 0 3", "2 0 3"]),
    ),
    (
        "static-convex-hull",
        ("1 3 0 0 1 0 0 1", "3 0 0 1 0 0 1", "3 1 0 0 1 0 0", &["3 0 0 0 1 1 0", "2 0 0 1 0"]),
    ),
    (
        "system-of-linear-equations",
        (
            "1 3 1 0 0 5",
            "2 5 0 0 0 1 0 0 0 1",
            "2 5 1 1 0 1 1 0 0 2",
            &["-1", "2 4 0 0 0 1 0 0 0 1", "2 5 0 0 1 1 0 0 0 1", "2 5 0 0 0 1 2 0 2 4"],
        ),
    ),
    (
        "two-edge-connected-components",
        ("3 2 0 1 1 0", "2 2 0 1 1 2", "2 1 2 2 1 0", &["1 3 0 1 2", "2 2 0 2 1 1"]),
    ),
];

#[test]
fn each_checker_accepts_another_right_output_and_no_wrong_one() {
    let space = Sandbox::new("proof-checkers");
    let proofs = fs::read_dir(project("crates/proofs")).unwrap().map(Result::unwrap);
    assert_eq!(proofs.filter(|it| it.path().join("checker.rs").exists()).count(), OUTPUTS.len());
    for (name, (input, answer, right, wrongs)) in OUTPUTS {
        space.copy(&project("crates/proofs/checking.rs"), "checking.rs");
        space.copy(&project(&format!("crates/proofs/yosupo-{name}/checker.rs")), "own/checker.rs");
        space.shell("rustc --edition 2024 own/checker.rs", "").passes();
        space.write("input", input);
        space.write("answer", answer);
        let rights = [answer, right].map(|output| (output, "0"));
        for (output, status) in wrongs.iter().chain(&["", "x"]).map(|&it| (it, "1")).chain(rights) {
            space.write("output", output);
            let said = space.shell("./checker input output answer; echo $?", "").stdout;
            assert_eq!(said.trim(), status, "{name}: {output}");
        }
    }
}
