//! Stress testing: what it catches, and what it says of its own helpers.

use crate::sandbox::{ECHO, Sandbox, example, fixture, printing};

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
        space.shell(replay, "").fails().says("0/1 rounds").says("stress-1.in");
        space.solve(&id, &right);
        space.make("judge CASE=stress-1").passes();
    }
}

#[test]
fn a_helper_at_fault_is_named() {
    let space = Sandbox::new("stress-helpers");
    space.problem("local-stress", ECHO, "tolerance = 0.01");
    let helper = |role: &str, script: &str| {
        let file = format!("crates/problems/local-stress/{role}.sh");
        space.write(&file, format!("#!/bin/sh\n{script}\n"));
        space.make("stress ROUNDS=30")
    };
    space.make("stress").fails().says("make template P=local-stress T='generator brute'");
    helper("generator", "echo $1.5").fails().says("has no brute");
    helper("brute", "echo $(cat)001").passes().says("30/30 rounds").lacks("warning");
    helper("generator", "echo 1.5").passes().says("the generator repeats itself");
    helper("brute", "exit 4").fails().says("brute.sh crashed").says("SEED=1");
    helper("generator", "kill -SEGV $$").fails().says("generator.sh crashed").says("SIGSEGV");
    helper("generator", "sleep 1000").fails().says("generator.sh hangs");
    assert!(!space.path("inputs/local-stress/stress-1.in").exists());
}

#[test]
fn a_failure_that_does_not_come_back_is_still_saved() {
    let space = Sandbox::new("flaky");
    let once = format!("std::fs::create_dir({:?}).map_or(3, |_| 4)", space.path("ran"));
    space.problem("local-flaky", &printing(&once), "");
    space.write("crates/problems/local-flaky/generator.sh", "#!/bin/sh\necho 1");
    space.write("crates/problems/local-flaky/brute.sh", "#!/bin/sh\necho 3");
    space
        .make("stress ROUNDS=2 SIZE=1")
        .fails()
        .says("WA   local-flaky")
        .says("Is a program random");
    assert_eq!(space.read("expected/local-flaky/stress-1.out"), "3\n");
}
