//! The problems that come with the workspace.

use crate::sandbox::{Sandbox, example, project};

const FIVE: &str = "leetcode-1263 luogu-p8628 luogu-p4554 luogu-p1379 luogu-p1746";

const OTHERS: &str = "acwing-173 acwing-175 acwing-179 acwing-190 acwing-1096 \
    atcoder-abc176-d atcoder-abc305-f cses-1193 kattis-coast kattis-rainbowroadrace \
    kattis-ticketcompleted leetcode-863 leetcode-933 luogu-p1746-bits luogu-p4011 luogu-p4554-bits \
    yosupo-shortest-path";

/// With those of these examples that the user has kept, if any.
fn holding(name: &str, ids: &'static str) -> Option<(Sandbox, Vec<&'static str>)> {
    let kept: Vec<_> = ids.split(' ').filter(|id| example(id).is_some()).collect();
    let space = Sandbox::new(name);
    kept.iter().for_each(|id| space.import(id, id));
    (!kept.is_empty()).then_some((space, kept))
}

#[test]
fn the_five_are_right_and_name_what_is_wrong_with_an_input() {
    let Some((space, ids)) = holding("five", FIVE) else { return };
    space.make("judge").passes().says(&format!("{0} of {0} passed", ids.len()));
    let run = |id: &str, input: &str| space.shell(&format!("target/judge/{id}"), input);
    for &id in &ids {
        space.make(&format!("stress P={id} ROUNDS=100")).passes();
        let sample = space.read(&format!("inputs/{id}/sample-1.in"));
        let answer = space.read(&format!("expected/{id}/sample-1.out"));
        for input in [sample.replace('\n', " \r\n"), sample.trim_end().into()] {
            assert_eq!(run(id, &input).passes().stdout, answer);
        }
    }
    for (id, input, cause) in [
        ("leetcode-1263", r#"[["S","B","T"],["."]]"#, "ragged row 2"),
        ("leetcode-1263", r#"[["S","B","."]]"#, "`T` is missing"),
        ("leetcode-1263", r#"[["S","B","#, "ends too early"),
        ("leetcode-1263", &format!(r#"[["S","B",{}"T"]]"#, r#"".","#.repeat(18)), "width is 21"),
        ("luogu-p8628", "101", "n is 101, outside the limits"),
        ("luogu-p8628", "2\nA +\n- +", "`B` is missing"),
        ("luogu-p8628", "2\nA+-\n-B", "ragged row 1"),
        ("luogu-p8628", "2\nA + +\n- B", "ragged"),
        ("luogu-p8628", "2\nA +\n-", "next token"),
        ("luogu-p4554", "1 1\n#\n0 0 0 0\n1 501", "m is 501"),
        ("luogu-p4554", "1 2\n#@\n0 0 1 0\n0 0", "(1, 0) is outside the grid"),
        ("luogu-p4554", "1 2\n#x\n0 0 0 0\n0 0", "a symbol other than #@"),
        ("luogu-p1379", "12380476", "each tile from 0 to 8 once"),
        ("luogu-p1379", "123804766", "each tile from 0 to 8 once"),
        ("luogu-p1746", "1001", "n is 1001"),
        ("luogu-p1746", "2\n00\n00\n1 1 3 1", "a coordinate is 3, outside"),
        ("luogu-p1746", "2\n00\n00\n1 1 2", "next token"),
    ] {
        if ids.contains(&id) {
            assert_eq!(run(id, input).fails().says(cause).stdout, "");
        }
    }
}

#[test]
fn the_five_submissions_are_small_and_raise_no_warning() {
    let Some((mut space, ids)) = holding("five-bundled", FIVE) else { return };
    space.optimises = true;
    space.make("bundle").passes().lacks("note:");
    for &id in &ids {
        let text = space.read(&format!("target/submit/{id}.rs"));
        assert!(text.len() <= 24_576 && !text.contains("#[allow(unused"), "{id}: {}", text.len());
        let host = "pub struct Solution; fn main() { Solution::min_push_box(Vec::new()); }";
        space.write("alone.rs", text + if id == "leetcode-1263" { host } else { "" });
        for edition in [2018, 2021, 2024] {
            let rustc = format!("rustc -Dwarnings --emit=metadata --edition {edition} alone.rs");
            space.shell(&rustc, "").passes();
        }
    }
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn the_others_agree_with_their_cases_and_their_brute_forces() {
    let Some((space, ids)) = holding("others", OTHERS) else { return };
    space.make("judge").passes().says(&format!("{0} of {0} passed", ids.len()));
    for id in ids {
        space.make(&format!("stress P={id} ROUNDS=20")).passes();
    }
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn the_fifteen_puzzle_is_solved_in_time() {
    let Some((mut space, _)) = holding("puzzle", "aoj-alds1-13-c") else { return };
    space.optimises = true;
    space.make("judge stress P=aoj-alds1-13-c ROUNDS=20").passes();
}

#[test]
fn a_problem_of_format_1_opens_whole() {
    let space = Sandbox::new("format-1");
    space.copy(&project("crates/toolkit/tests/format-1"), ".");
    let before = space.read("crates/problems/poj-1000-locale-en/Cargo.toml");
    space.make("list").passes().says("3 cases  1000 ms   64 MB  A+B, halved");
    space.make("judge").fails().says("3/4 cases").says("input1.txt looks like part of a case");
    space.shell("mv inputs/*/input1.txt .", "").passes();
    space.make("judge").passes().says("3/3 cases");
    space.make("bundle").passes().says("3/3 cases").says("for poj (");
    space.make("stress P=locale-en ROUNDS=10").passes();
    let page = r#"{"name": "A+B, halved", "url": "https://poj.org/problem?id=1000", "tests": []}"#;
    space.write("page.json", page);
    space.make("import F=page.json").passes().says("poj-1000-locale-en: ").lacks("created");
    assert_eq!(space.read("crates/problems/poj-1000-locale-en/Cargo.toml"), before);
}
