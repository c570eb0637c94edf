use super::{Plan, stress};
use crate::helper::Helpers;
use crate::testing::{Said, Scripted};
use std::time::Duration;

fn run(problem: &Scripted, rounds: u64, size: u64) -> Said {
    let impatient = |helpers: &mut Helpers| {
        helpers.all.iter_mut().for_each(|helper| helper.limits.cpu = Duration::from_millis(300))
    };
    problem
        .with_judge(impatient, |judge| stress(judge, &Plan { seed: 1, size, rounds: Some(rounds) }))
}

#[test]
fn a_helper_at_fault_is_named() {
    let problem = Scripted::new("local-a", "tolerance = 0.01");
    let with = |role: &str, script: &str| {
        problem.script(role, script);
        run(&problem, 30, 10)
    };
    run(&problem, 30, 10).fails().says("make template P=local-a T=generator");
    with("generator", "echo $1.5").passes().says("answers were not compared").says("T=brute");
    with("brute", "echo $(cat)001").passes().says("30/30 rounds").lacks("warning");
    with("generator", "echo 1.5").passes().says("the generator repeats itself");
    with("brute", "exit 4").fails().says("brute.sh crashed").says("SEED=1");
    with("generator", "kill -SEGV $$").fails().says("generator.sh crashed").says("SIGSEGV");
    with("generator", "exec sleep 1000").fails().says("generator.sh hangs");
    assert!(!problem.fixture.path("inputs/local-a").exists());
}

#[test]
fn the_shortest_failure_is_saved_with_the_brute_forces_answer() {
    let problem = Scripted::new("local-a", "");
    problem.script("generator", "[ $1 = 40 ] && echo 1 || echo 100");
    problem.script("brute", "echo 2");
    run(&problem, 2, 1).fails().says("replay: make judge P=local-a CASE=stress-1");
    assert_eq!(problem.fixture.read("inputs/local-a/stress-1.in"), "1\n");
    assert_eq!(problem.fixture.read("expected/local-a/stress-1.out"), "2\n");
}

#[test]
fn a_failure_that_does_not_come_back_is_still_saved() {
    let problem = Scripted::new("local-a", "");
    problem
        .script("solution", &format!("mkdir {:?} && echo 4 || echo 3", problem.folder.join("ran")));
    problem.script("generator", "echo 1");
    problem.script("brute", "echo 3");
    run(&problem, 2, 1).fails().says("WA").says("Is a program random");
    assert_eq!(problem.fixture.read("expected/local-a/stress-1.out"), "3\n");
}

#[test]
fn a_brute_force_may_use_the_named_files_or_not() {
    let problem = Scripted::new("local-a", "input-file = 'sum.in'\noutput-file = 'sum.out'");
    problem.script("solution", "cp sum.in sum.out");
    problem.script("generator", "echo $1");
    for brute in ["cat", "cp sum.in sum.out"] {
        problem.script("brute", brute);
        run(&problem, 5, 10).passes();
    }
}

#[test]
fn with_no_brute_force_crashes_and_illegal_outputs_are_found() {
    let problem = Scripted::new("local-a", "");
    problem.script("generator", "echo $1");
    problem.script("solution", "read x; [ $x != 3 ] && echo $x");
    run(&problem, 1, 1).passes();
    problem.script("checker", r#"cmp "$2" "$3" || exit 9; ! grep -q 1 "$2""#);
    run(&problem, 1, 1).fails().says("WA").says("the checker rejects it");
    assert!(!problem.fixture.path("expected/local-a").exists());
    problem.script("brute", "echo 2");
    problem.script("checker", "exit 1");
    run(&problem, 1, 1).fails().says("stress-1.in");
    assert_eq!(problem.fixture.read("expected/local-a/stress-1.out"), "2\n");
}

#[test]
fn the_failure_of_a_generator_that_ignores_its_seed_is_not_lost() {
    let problem = Scripted::new("local-a", "");
    problem.script(
        "generator",
        &format!("mkdir {:?} && echo 7 || echo 3", problem.folder.join("ran")),
    );
    problem.script("brute", "echo 3");
    run(&problem, 2, 1).fails().says("got `7`").says("replay: make judge P=local-a CASE=stress-1");
    assert_eq!(problem.fixture.read("inputs/local-a/stress-1.in"), "7\n");
}
