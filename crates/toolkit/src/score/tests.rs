use super::{Input, score};
use crate::stress::Round;
use crate::testing::{Said, Scripted};

/// Its input is the seed, and its score is what it prints.
fn scored(metadata: &str) -> Scripted {
    let problem = Scripted::new("local-a", metadata);
    problem.script("generator", "echo $1");
    problem.script("checker", r#"echo "Score = $(cat "$2")""#);
    problem
}

fn run(problem: &Scripted, seeds: u64, solution: &str) -> Said {
    problem.script("solution", &format!("read x; {solution}"));
    let inputs = Vec::from_iter((1..=seeds).map(|seed| Input::Generated(Round::new(seed, 1))));
    problem.with_judge(|_| {}, |judge| score(judge, &inputs))
}

/// With single spaces.
fn tidy(said: Said) -> Said {
    let line = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    Said::new(true, said.all.lines().map(line).collect(), "")
}

#[test]
fn a_run_stands_beside_the_last_and_the_best_of_each_case() {
    let problem = scored("");
    tidy(run(&problem, 3, "echo ${x}000").passes()).says("this run 3 6,000 2,000\n").lacks("last");
    assert_eq!(problem.fixture.read("target/score/local-a/outputs/seed-2.out"), "2000\n");
    problem.fixture.shell("rm -r target").passes();
    tidy(run(&problem, 4, "echo 2000").passes())
        .says("this run 4 8,000 2,000\nlast run 3 6,000 2,000 +0.00% on these since: 1 better, 1 worse\n")
        .says("best of each 4 9,000 2,250 1 new")
        .says("best\nseed-1 2,000 1,000 2,000 +100.00%\nseed-3 2,000 3,000 3,000 -33.33%\n\n");
}

#[test]
fn a_failure_is_never_the_best_where_less_is_better() {
    let problem = scored("objective = 'min'");
    run(&problem, 2, "echo 50").passes().says("less is better");
    tidy(run(&problem, 2, "[ $x = 2 ] && echo 40").fails().says("RE 1/2"))
        .says("this run 1 40 40 without the 1 that failed\nlast run 1 50 50 -20.00% on these since: 1 better")
        .says("best of each 2 90 45")
        .says("seed-1 failed 50 50\n");
    tidy(run(&problem, 1, "echo 25")).says("last run 1 50 50 -50.00%");
}

#[test]
fn a_fault_of_the_checker_or_of_the_history_records_nothing() {
    let problem = scored("");
    let history = problem.folder.join("scores.jsonl");
    for (checker, cause) in [("true", "gives no score"), ("exit 9", "checker itself failed")] {
        problem.script("checker", checker);
        run(&problem, 2, "echo 1").fails().says(cause);
        assert!(!history.exists());
    }
    problem.fixture.write(&history, "\n<<<<<<< HEAD\n");
    run(&problem, 2, "echo 1").fails().says("line 2 of").says("scores.jsonl");
    assert_eq!(problem.fixture.read(&history), "\n<<<<<<< HEAD\n");
}
