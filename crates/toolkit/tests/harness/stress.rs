//! Stress testing, on real mistakes in the example problems.

use crate::sandbox::{Sandbox, example, fixture};

#[test]
fn the_default_run_catches_three_known_faults() {
    let space = Sandbox::new("faults");
    for (original, wrong) in [
        ("leetcode-1263", "keeper_walks_through_box.rs"),
        ("luogu-p4554", "goal_seen_only_by_a_step.rs"),
        ("luogu-p1746", "ends_never_meet_at_the_start.rs"),
    ] {
        if example(original).is_none() {
            continue;
        }
        let id = format!("{original}-wrong");
        space.import(original, &id);
        let right = space.read(&format!("crates/problems/{id}/src/main.rs"));
        space.solve(&id, &fixture(wrong));
        space.make(&format!("judge P={id} CASE=sample-1")).passes();
        let said = space.make("stress").fails().says("WA").says("stress-1.in");
        assert!(space.read(&format!("inputs/{id}/stress-1.in")).len() < 100);
        let replay = said.all.lines().find_map(|it| it.trim().strip_prefix("replay: ")).unwrap();
        space.shell(replay, "").fails().says("WA stress-1");
        space.solve(&id, &right);
        space.make("judge CASE=stress-1").passes();
    }
}

#[test]
fn drafts_run_as_they_are_and_an_overflow_at_the_extremes_is_shrunk() {
    let solution = "use proconio::{input, marker::*};
        fn main() {
            input! { n: usize, _s: Chars, _p: [Usize1; n], _e: [(Usize1, Usize1, f64); n - 1], q: u8 }
            for _ in 0..q {
                input! { op: String }
                if op == \"add\" {
                    input! { a: u32, b: [u32], _c: char }
                    assert!(a < 1_000_000_000 || b.len() < 2);
                }
            }
            assert!(proconio::is_stdin_empty());
        }";
    let (space, folder) = (Sandbox::new("drafts"), "crates/problems/local-drafts");
    space.problem("local-drafts", solution, "");
    space.make("template T='generator brute'").passes();
    space.edit(&format!("{folder}/brute.rs"), "todo!", "_ = format!");
    let generator = format!("{folder}/generator.rs");
    space.write(&generator, space.read(&generator).replace("200_000", "50").replace("500", "9"));
    space.make("stress ROUNDS=20").passes().lacks("not compared");

    std::fs::remove_file(space.path(&format!("{folder}/brute.rs"))).unwrap();
    space
        .make("stress SIZE=max")
        .fails()
        .says("RE")
        .says("make judge P=local-drafts CASE=stress-1");
    let least = "2\naa\n1 2\n1 2 0.000\n1\nadd\n1000000000 2\n1 1\na\n";
    assert_eq!(space.read("inputs/local-drafts/stress-1.in"), least);
    space.make("judge").fails().says("RE stress-1").says("answers were not compared");
}
