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
        space.shell(replay, "").fails().says("0/1 rounds").says("stress-1.in");
        space.solve(&id, &right);
        space.make("judge CASE=stress-1").passes();
    }
}
