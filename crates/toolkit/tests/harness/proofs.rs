//! `make verify`, and the proofs' checkers.

use crate::sandbox::{ECHO, Sandbox, printing, project};
use std::fs;

fn holding(name: &str, ids: &[&str]) -> Sandbox {
    let space = Sandbox::new(name);
    space.copy(&project("crates/proofs/checking.rs"), "crates/proofs/checking.rs");
    for folder in ids.iter().map(|id| format!("crates/proofs/{id}")) {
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

    space.write("crates/proofs/yosupo-lca/expected/sample-1.out", "7\n");
    space.make("verify").fails().says("WA").says("failed: yosupo-lca");
    space.make("new P=yosupo-unionfind").passes();
    space.write("crates/problems/yosupo-unionfind/src/main.rs", ECHO);
    space.make("judge P=unionfind").fails().says("WA");
    space.make("verify P=unionfind").fails().says("hidden by a problem of yours");
}

const PROOF: &str = "crates/proofs/local-echo";

/// Its proof prints its input, and has one sample.
fn with_an_echoing_proof(name: &str) -> Sandbox {
    let space = Sandbox::new(name);
    space.make("new P=local-echo").passes();
    space.solve("local-echo", ECHO);
    let moving = "mkdir -p crates/proofs && mv crates/problems/local-echo crates/proofs";
    space.shell(&format!("{moving} && rmdir inputs/local-echo expected/local-echo"), "").passes();
    space.write(&format!("{PROOF}/inputs/sample-1.in"), "1\n");
    space.write(&format!("{PROOF}/expected/sample-1.out"), "1\n");
    space
}

#[test]
fn a_proof_saves_cases_in_its_own_folder_and_runs_those_of_the_user_too() {
    let space = with_an_echoing_proof("proof-cases");
    space.shell("make add P=echo", "2\n").passes();
    space.make("accept CASE=own-1").passes();
    assert_eq!(space.read(&format!("{PROOF}/expected/own-1.out")), "2\n");
    space.write(&format!("{PROOF}/generator.py"), "print(3)");
    space.write(&format!("{PROOF}/brute.py"), "print(4)");
    space.make("stress").fails().says(&format!("saved as {PROOF}/inputs/stress-1.in"));
    space.write(&format!("{PROOF}/expected/stress-1.out"), "3\n");
    assert!(!space.path("inputs/local-echo").exists());

    space.case("local-echo", "sample-1", "1\n", "1\n");
    space.make("verify").passes().says("3/3 cases");
    space.case("local-echo", "own-1", "5\n", "6\n");
    space.make("verify").fails().says("CASE=user/own-1");
}

#[test]
fn a_problem_runs_the_cases_of_its_proof_and_never_changes_them() {
    let space = with_an_echoing_proof("borrowed-cases");
    space.make("new P=local-echo").passes();
    space.solve("local-echo", &printing("7"));
    space.make("judge").fails().says("CASE=proof/sample-1");
    space.make("bundle").fails().says("WA");
    space.make("accept CASE=proof/sample-1").fails().says("only borrowed");

    // A case of the same name hides the proof's only if it has the same input.
    space.case("local-echo", "sample-1", "7\n", "7\n");
    space.make("judge").fails().says("CASE=proof/sample-1");
    space.case("local-echo", "sample-1", "1\n", "1\n");
    space.make("accept CASE=sample-1").passes();
    space.shell("make add", "7\n--- answer\n7\n").passes().says("saved inputs/local-echo/own-1.in");
    space.make("judge").passes().says("2/2 cases");
    let files = space.shell(&format!("cd {PROOF} && grep -r '' inputs expected"), "").stdout;
    assert_eq!(files, "inputs/sample-1.in:1\nexpected/sample-1.out:1\n");

    space.write(&format!("{PROOF}/expected/alone.out"), "7\n");
    space.make("judge").fails().says("alone.out");
}

#[test]
fn a_problem_is_judged_by_the_checker_of_its_proof() {
    let space = holding("borrowed-checker", &["yosupo-scc"]);
    space.make("new P=yosupo-scc").passes();
    space.solve("yosupo-scc", &space.read("crates/proofs/yosupo-scc/src/main.rs"));
    space.make("judge").passes().says("1/1 cases");
    space.make("set COMPARE=exact").passes();
    space.make("judge").fails().says("WA");
}

#[test]
fn no_case_is_left_out_after_a_merge_that_moves_the_samples_into_the_proof() {
    let space = with_an_echoing_proof("merged-cases");
    let script = r#"set -e
        export GIT_CONFIG_GLOBAL=/dev/null
        commit() { git add --all && git commit -qm "$1"; }
        move() { for top in inputs expected; do git mv $top/local-echo $proof/$top; done; }
        echo /target >.gitignore
        git init -qb user && git config user.name user && git config user.email user@example.com
        for top in inputs expected; do mv $proof/$top $top/local-echo; done
        commit "Share the samples"
        git checkout -qb upstream && move && commit "Move them" && git checkout -q user
        make new P=local-echo
        printf '2\n--- answer\n2\n' | make add
        commit "Solve it"
        git merge upstream || commit "Take the new version""#;
    space.shell(&format!("proof={PROOF}; {script}"), "").passes();
    space.solve("local-echo", ECHO);
    space.make("judge").passes().says("2/2 cases");
}

/// An input, an answer, another right output, and wrong ones.
type Outputs = (&'static str, &'static str, &'static str, &'static [&'static str]);

const OUTPUTS: [(&str, Outputs); 27] = [
    ("closest-pair", ("1 3 0 0 1 0 2 0", "0 1", "2 1", &["0 2", "1 1", "0 3"])),
    ("furthest-pair", ("1 4 0 0 1 0 0 1 1 1", "0 3", "2 1", &["0 1", "3 3"])),
    (
        "euclidean-mst",
        ("4 0 0 1 0 0 1 1 1", "0 1 0 2 1 3", "3 2 0 2 1 3", &["0 1 0 2 0 3", "0 1 1 0 2 3"]),
    ),
    ("manhattanmst", ("3 0 0 2 0 1 1", "4 0 1 0 2", "4 2 1 0 2", &["3 0 1 0 2", "4 0 1 1 0"])),
    ("primitive-root", ("1 7", "3", "5", &["2", "6", "10"])),
    ("sqrt-mod", ("2 2 7 3 7", "3 -1", "4 -1", &["2 -1", "3 0", "-1 -1"])),
    ("sqrt-of-formal-power-series", ("3 0 0 4", "0 2 0", "0 2 5", &["-1", "0 1 0"])),
    (
        "system-of-linear-equations-mod-2",
        (
            "1 3 110 1",
            "2 100 110 001",
            "2 011 111 110",
            &["-1", "2 110 110 001", "2 100 110 110", "2 100 100 001"],
        ),
    ),
    (
        "biconnected-components",
        ("3 2 0 1 1 2", "2 2 0 1 2 1 2", "2 2 2 1 2 1 0", &["1 3 0 1 2", "2 2 0 1 1 2"]),
    ),
    (
        "bipartite-edge-coloring",
        ("2 2 3 0 0 0 1 1 1", "2 0 1 0", "2 1 0 1", &["3 0 1 2", "2 0 0 1", "2 0 1 1"]),
    ),
    (
        "cycle-detection-undirected",
        ("3 3 0 1 1 0 1 2", "2 0 1 0 1", "2 1 0 0 1", &["-1", "0", "2 0 1 0 0", "2 0 1 0 2"]),
    ),
    (
        "directedmst",
        ("3 4 0 0 1 2 0 2 2 1 2 1 2 1 1", "3 0 0 1", "3 0 2 0", &["2 0 2 1", "3 0 0 0", "3 1 0 1"]),
    ),
    (
        "general-matching",
        ("4 4 0 1 1 2 2 3 3 0", "2 0 1 2 3", "2 2 1 0 3", &["1 0 1", "2 0 2 1 3", "2 0 1 1 2"]),
    ),
    ("maximum-independent-set", ("3 1 0 1", "2 0 2", "2 2 1", &["1 2", "2 0 1", "2 2 2"])),
    (
        "min-cost-b-flow",
        (
            "2 2 1 -1 0 1 0 1 3 0 1 0 1 3",
            "3 0 3 1 0",
            "3 1 4 0 1",
            &["infeasible", "3 0 0 1 0", "3 0 3 1 1", "3 0 3 2 -1"],
        ),
    ),
    (
        "rooted-tree-isomorphism-classification",
        ("3 0 0", "2 0 1 1", "2 1 0 0", &["3 0 1 2", "2 0 0 1", "2 0 0 0"]),
    ),
    ("scc", ("3 1 0 1", "3 1 0 1 1 1 2", "3 1 2 1 0 1 1", &["3 1 1 1 0 1 2", "2 2 0 1 1 2"])),
    (
        "two-sat",
        (
            "p cnf 2 1 1 -2 0",
            "s SATISFIABLE v 1 2 0",
            "s SATISFIABLE v -1 -2 0",
            &["s UNSATISFIABLE", "s SATISFIABLE v -1 2 0", "s SATISFIABLE v 2 1 0"],
        ),
    ),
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
    for shared in ["checking.rs", "checking_points.rs"] {
        space.copy(&project(&format!("crates/proofs/{shared}")), shared);
    }
    for (name, (input, answer, right, wrongs)) in OUTPUTS {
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
