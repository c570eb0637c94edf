//! Scores, groups of cases, and several passes.

use crate::testing::Scripted;

/// Its checker runs the solution's output as a script.
fn obedient(id: &'static str, metadata: &str) -> Scripted {
    let problem = Scripted::new(id, metadata);
    problem.script("checker", r#"feedback=$3; . "$1""#);
    problem
}

#[test]
fn each_form_of_a_score_is_shown() {
    let testlib = obedient("local-a", "");
    for (checker, figures) in [
        ("echo points 77.25 fine >&2; exit 7", "AC 1/1 cases, score 77.25,"),
        ("echo Score = 1; echo Score = 1,234", "AC 1/1 cases, score 1234,"),
        ("echo Score = -3 >&2", "AC 1/1 cases, score -3,"),
        ("echo 'partially correct (3) so so' >&2; exit 3", "PC 0/1 cases, score 3,"),
        ("echo 'partially correct (1)' >&2; exit 1", "PC 0/1 cases, score 1,"),
        ("exit 7", "FAIL 0/1"),
    ] {
        testlib.judge(checker, "").says(figures);
    }
    let kattis = obedient("local-a", "protocol = 'kattis'");
    let writing = |text: &str, file: &str| {
        kattis.judge(format!("echo {text} >${{feedback}}{file}; exit 42"), "")
    };
    writing("1.8", "score.txt").passes().says("score 1.8,");
    writing("0.25", "score_multiplier.txt").passes().says("score 0.25,");
    writing("much", "score.txt").fails().says("FAIL").says("score.txt holds no number");
}

#[test]
fn no_marks_is_no_pass_unless_less_is_better() {
    let none = ["echo 'partially correct (0)' >&2", "echo points 0 >&2; exit 7", "echo Score = 0"];
    for checker in none {
        obedient("local-a", "").judge(checker, "").fails().says("WA 0/1").says("no marks");
    }
    let least = obedient("local-a", "objective = 'min'");
    least.judge(none[0], "").fails().says("no marks");
    least.judge(none[2], "").passes().says("score 0,");
}

#[test]
fn luogus_points_are_a_share_of_the_marks() {
    let problem = obedient("luogu-p1", "");
    problem.judge("echo points 0.625 >&2; exit 7", "").fails().says("PC 0/1 cases, score 0.625");
    problem.judge("echo points 1 >&2; exit 7", "").passes();
}

#[test]
fn one_cases_feedback_never_counts_for_the_next() {
    let problem = obedient("local-a", "protocol = 'kattis'");
    let scored = b"echo 5 >${feedback}score.txt; exit 42";
    problem
        .judge_all(&[("1", scored, b""), ("2", b"exit 42", b"")])
        .passes()
        .says("cases, score 5,");
}

#[test]
fn groups_are_summed_up_and_a_failed_one_is_told_at_once() {
    let said = Scripted::new("local-a", "").judge_all(&[
        ("large/1", b"1", b"1"),
        ("large/2", b"1", b"2"),
        ("large/3", b"1", b"2"),
        ("small/1", b"1", b"1"),
    ]);
    let said = said.fails().says("large 1/3     WA\nsmall 1/1     AC\n");
    said.says("the group large has failed: WA on large/2").lacks("on large/3");
}

#[test]
fn a_validator_may_ask_for_another_pass() {
    let problem = Scripted::new("local-a", "protocol = 'kattis'");
    problem.script(
        "checker",
        r#"said=$(cat)
        if [ ! -e "$3secret" ]; then echo 7 >"$3secret"; echo $said >"$3nextpass.in"; exit 42; fi
        [ $said = $(cat "$3secret") ] && exit 42 || exit 43"#,
    );
    problem.script("solution", "echo $(($(cat) + 1))");
    problem.judge_all(&[("1", b"5", b""), ("2", b"5", b"")]).passes();
    problem.judge("4", "").fails().says("WA 1, pass 2").says("input:\n    5\n");
    problem.script("checker", r#"echo 1 >"$3nextpass.in"; exit 42"#);
    problem.judge("4", "").fails().says("FAIL").says("more than 100 passes");
}
