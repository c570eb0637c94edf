use crate::testing::{Said, Scripted};

/// Reads `t`, and then `t` times a length and that many values. `body` has them as `$1` and on.
fn solution(body: &str) -> String {
    format!(
        "read t || exit 1; while [ $t != 0 ]; do t=$((t - 1)); read n && read all || exit 1\nset -- $all\n{body}\ndone"
    )
}

/// Forty tests of one to three values, where the test of this number holds 99.
fn judge(body: &str, odd_one: usize, answer_of: fn(usize, &[usize]) -> String) -> Said {
    let mut tests: Vec<Vec<usize>> =
        (0..40).map(|test| (test..=test + test % 3).collect()).collect();
    tests[odd_one - 1] = vec![5, 99];
    let words = |test: &[usize]| Vec::from_iter(test.iter().map(usize::to_string)).join(" ");
    let input: String =
        tests.iter().map(|test| format!("{}\n{}\n", test.len(), words(test))).collect();
    let answer: String = (1..).zip(&tests).map(|(number, test)| answer_of(number, test)).collect();
    let problem = Scripted::new("local-a", "");
    problem.script("solution", &solution(body));
    problem.judge(format!("40\n{input}"), answer).fails()
}

fn last(_: usize, test: &[usize]) -> String {
    format!("{}\n", test[test.len() - 1])
}

fn each(_: usize, test: &[usize]) -> String {
    test.iter().map(|value| format!("{value}\n")).collect()
}

const LAST: &str = "for last; do :; done";

#[test]
fn a_wrong_test_is_shown_with_its_own_input_answer_and_output() {
    for odd_one in [1, 2, 17, 40] {
        let said = judge("for x; do [ $x = 99 ] && echo 0 || echo $x; done", odd_one, each);
        let said = said.says(&format!("test {odd_one} of 40, at line {} ", 2 * odd_one));
        said.says("input:\n    2\n    5 99\n  answer:\n    5\n    99\n  output:\n    5\n    0\n")
            .lacks("alone");
    }
}

#[test]
fn a_crash_is_shown_too() {
    for odd_one in [1, 23] {
        let said = judge(&format!("{LAST}; [ $last != 99 ] || exit 3; echo $last"), odd_one, last);
        said.says(&format!("test {odd_one} of 40"))
            .says("5 99\n  answer:\n    99\n")
            .lacks("alone");
    }
}

#[test]
fn a_test_that_prints_too_little_does_not_blame_the_next() {
    judge(&format!("{LAST}; [ $last = 99 ] || echo $last"), 17, last).says("test 17 of 40");
    judge("for x; do [ $x = 99 ] || echo $x; done", 17, each)
        .says("test 17 or test 18 of 40")
        .says("5 99");
}

#[test]
fn state_that_an_earlier_test_left_is_named() {
    let keeps_its_maximum = format!("{LAST}; [ $last -lt ${{most:-0}} ] || most=$last");
    let said =
        judge(&format!("{keeps_its_maximum}; [ $most = 99 ] && last=99; echo $last"), 17, last);
    said.says("test 18 of 40").says("passes alone");
    let numbered = |number: usize, test: &[usize]| format!("Case #{number}: {}", last(0, test));
    let body = format!(
        "{keeps_its_maximum}; [ $most = 99 ] && last=99; i=$((i + 1)); echo \"Case #$i: $last\""
    );
    judge(&body, 17, numbered).says("test 18 of 40").says("passes alone");
}

#[test]
fn a_solution_may_ignore_the_count_or_have_a_checker() {
    let problem = Scripted::new("local-a", "");
    problem.script("solution", "sed -e 1d -e s/3/9/");
    problem.judge("4\n1\n2\n3\n4\n", "1\n2\n3\n4\n").fails().says("test 3 of 4");
    problem.script("solution", &solution("echo $1"));
    problem.script("checker", r#"! grep -q 9 "$2""#);
    problem.judge("3\n1\n1\n1\n9\n1\n2\n", "").fails().says("test 2 of 3");
}

#[test]
fn nothing_is_said_where_the_first_number_counts_something_else() {
    let each_of_n = |body: &str, end: &str| {
        format!(
            "read n; s=0; while [ $n != 0 ]; do n=$((n - 1)); read x || exit 1; {body}; done; {end}"
        )
    };
    for (script, input, answer) in [
        (each_of_n("s=$((s + x))", "echo $s"), "4\n1\n2\n3\n4\n", "11\n"),
        (each_of_n("s=$((s + x)); echo $s", ""), "4\n1\n2\n3\n4\n", "1\n3\n7\n11\n"),
        (each_of_n("[ $x != 3 ] || exit 1", "echo 1"), "4\n1\n2\n3\n4\n", "1\n"),
        (
            each_of_n("[ $((n % 2)) = 1 ] || [ $n = 0 ] || echo $x", ""),
            "5\n1\n2\n3\n4\n5\n",
            "1\n3\n5\n",
        ),
        (
            each_of_n("case $s in *$x*) echo old ;; *) echo new ;; esac; s=$s$x", ""),
            "4\nab\nb\nc\nc\n",
            "new\nnew\nnew\nold\n",
        ),
        (
            each_of_n("s=$((s + x)); [ $s -ge 0 ] || exit 1; [ $x = 1 ] || echo $s", ""),
            "6\n1\n-1\n1\n-1\n-1\n1\n",
            "0\n0\n0\n",
        ),
        ("read n; head -n $n | sort".into(), "4\n9\n10\n2\n1\n", "1\n2\n9\n10\n"),
        ("read n; read all; echo $all".into(), "3\n1 2 3\n", "1 2 4\n"),
    ] {
        let problem = Scripted::new("local-a", "");
        problem.script("solution", &script);
        problem.judge(input, answer).fails().lacks("test ").says("input:\n    ");
    }
}

#[test]
fn a_solution_that_ends_too_soon_is_told_where() {
    let body = format!("{LAST}; echo $last; [ $last != 99 ] || exit 0");
    judge(&body, 17, last).says("test 17 of 40").says("5 99").says("ends at this test");
    let body = "[ $1$2 != 599 ] || exit 0; for x; do echo $x; done";
    judge(body, 17, each).says("test 17 of 40").says("ends at this test");
}
