mod packages;
mod scores;

use crate::problem::{BuildMode, Change};
use crate::testing::{Scripted, messages, project};

#[test]
fn each_comparison_is_chosen_in_the_manifest() {
    for (metadata, accepted, rejected) in [
        ("", "Yes 0.5 \n\n", "\nYes 0.5\n"),
        ("", "Yes 0.5\t\n", "Yes\n0.5\n"),
        ("compare = 'exact'", "Yes 0.5\n", "Yes 0.5 \n"),
        ("compare = 'tokens'", "\nYes\n0.5\n", "YES 0.5\n"),
        ("compare = 'caseless'", "YES\n0.5\n", "Yes 0.50\n"),
        ("tolerance = 1e-6", "Yes 5e-1\n", "yes 0.5\n"),
        ("tolerance = 1e-6", "Yes 0.5000001\n", "Yes NaN\n"),
    ] {
        let problem = Scripted::new("local-a", metadata);
        problem.judge(accepted, "Yes 0.5\n").passes();
        problem.judge(rejected, "Yes 0.5\n").fails().says("WA 0/1");
    }
}

#[test]
fn encodings_change_no_verdict() {
    let (problem, text) = (Scripted::new("local-a", "compare = 'exact'"), "1 题\n2\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}1 题\r\n2\r\n".encode_utf16().flat_map(order).collect()
    };
    let forms = ["\u{feff}1 题\n2\n", "1 题\r\n2\r\n", "1 题\r2"].map(Vec::from);
    for form in forms.into_iter().chain([u16::to_le_bytes, u16::to_be_bytes].map(utf16)) {
        problem.judge(&form, text).passes();
        problem.judge(text, &form).passes();
    }
}

#[test]
fn kattis_ignores_case_and_spacing_and_allows_less_output() {
    let judge =
        |id, metadata| Scripted::new(id, metadata).judge("Impossible\n2\n", "impossible 2\n");
    judge("kattis-a", "").passes();
    judge("kattis-a", "tolerance = 1e-6").passes();
    judge("kattis-a", "compare = 'tokens'").fails().says("WA");
    judge("cses-a", "").fails().says("WA");
    let flood = |id| Scripted::new(id, "compare = 'tokens'").judge(" ".repeat(9 << 20), "");
    flood("kattis-a").fails().says("OLE");
    flood("cses-a").passes();
}

#[test]
fn a_failure_is_shown_in_brief() {
    let problem = Scripted::new("local-a", "");
    let long: String = (1..=100_000).map(|line| format!("line {line}\n")).collect();
    let said = problem.judge(long.replace("e 50000\n", "e 5\n"), &long).fails();
    let said = said.says("line 50000, token 2: expected `50000`, got `5`").says("of 100000");
    assert!(said.says("[99988 more lines]").says("rerun: 1").all.len() < 2000);
    problem.judge("a\u{200b}\x1b[2J\n", "a\n").fails().lacks("\x1b").says("a\\u{200b}");
    problem.judge("a  b\n", "a b\n").fails().says("+a··b");
}

#[test]
fn a_diff_marks_only_the_lines_that_are_wrong() {
    let problem = Scripted::new("local-a", "tolerance = 1e-6");
    problem.judge("0.5\n0.7\n", "0.50\n0.60\n").fails().says("-0.50\n0.60\n+0.50\n0.7\n");
}

#[test]
fn the_settings_in_a_hint_make_a_near_miss_pass() {
    for (output, answer, way, tolerance) in [
        ("1\n2", "1 2", "tokens", None),
        ("Yes", "YES", "caseless", None),
        ("0.3333333", "0.33333333333", "reals", None),
        ("0.33333333", "0.3333", "reals", Some(1e-4)),
        ("1 2\n3 4", "3 4\n1 2", "any-order", None),
        ("2\n3 4", "2\n4 3", "any-order-within", None),
        ("1 2\n3 4", "4 3\n1 2", "any-order-deep", None),
    ] {
        let problem = Scripted::new("local-a", "");
        let more = tolerance.map_or(String::new(), |it| format!(" TOLERANCE={it:e}"));
        problem
            .judge(output, answer)
            .fails()
            .says(&format!("make set P=local-a COMPARE={way}{more}\n"));
        let change = Change { compare: Some(way.into()), tolerance, ..Change::default() };
        messages(change.apply(&problem.folder)).passes();
        let said = problem.judge(output, answer).passes();
        assert_eq!(said.all.contains("reals within 1e-"), way == "reals");
    }
}

#[test]
fn no_hint_goes_past_what_the_user_has_allowed() {
    let any_order = Scripted::new("local-a", "compare = 'any-order-deep'");
    any_order.judge("1 3\n2 4", "1 2\n3 4").fails().says("more than the order").lacks("hint");
    let strict = Scripted::new("local-a", "tolerance = 1e-9");
    strict.judge("0.5000004", "0.5").fails().says("within 1e-9").lacks("hint");
}

#[test]
fn one_cases_output_file_never_counts_for_the_next() {
    let problem = Scripted::new("local-a", "output-file = 'out'");
    problem.script("solution", "[ $(cat) = 2 ] || echo 3 >out");
    let said = problem.judge_all(&[("1", b"1", b"3"), ("2", b"2", b"3")]).fails();
    said.says("1/2 cases").says("WA 2").says("wrote no file \"out\"");
}

#[test]
fn a_named_input_file_leaves_stdin_empty() {
    let problem = Scripted::new("local-a", "input-file = 'in'");
    problem.judge("3", "3").fails().says("WA");
    problem.script("solution", "cat in");
    problem.judge("3", "3").passes();
}

#[test]
fn each_way_to_go_wrong_has_its_verdict() {
    let mut problem = Scripted::new("local-a", "time-limit-ms = 20000\noutput-limit-mb = 2");
    problem.fixture.write(
        "wild.rs",
        std::fs::read(project("crates/toolkit/tests/fixtures/misbehaving.rs")).unwrap(),
    );
    problem.fixture.shell("rustc --edition 2021 wild.rs").passes();
    problem.solution = problem.fixture.path("wild");
    for order in ["nothing", "deep", "big-stack", "chatter"] {
        let said = problem.judge(order, "ok").passes().says(" ms, ");
        assert_eq!(said.all.lines().count(), 1, "a pass is quiet");
    }
    for (order, verdict, cause) in [
        ("wrong", "WA", "expected `ok`, got `not`"),
        ("exit", "RE", "exit status 3"),
        ("abort", "RE", "SIGABRT"),
        ("bottomless", "RE", "stack overflow"),
        ("grab", "MLE", "wanted more"),
        ("flood", "OLE", "bytes of output"),
    ] {
        let said = problem.judge(order, "ok").fails().says(&format!("{verdict} 0/1")).says(cause);
        assert!(said.all.len() < 4000);
    }
    assert!(
        problem.judge("chatter", "no").fails().says("debug 19999").says("more lines]").all.len()
            < 2000
    );
    problem.set("time-limit-ms = 100");
    problem.judge("spin", "ok").fails().says("TLE 0/1").says("CPU time");
    problem.judge("sleep", "ok").fails().says("TLE 0/1").says("asleep");
}

#[test]
fn checkers_follow_testlib_or_kattis() {
    let problem = Scripted::new("local-a", "");
    let judge = |output: &str| problem.judge(output, "answer\n");
    let testlib = r#"cmp -s "$1" "$2" && grep -q answer "$3" || exit 9; echo my reason >&2; exit $(cat "$2")"#;
    problem.script("checker", testlib);
    judge("0").passes();
    judge("1").fails().says("WA 0/1").says("my reason");
    judge("2").fails().says("WA 0/1");
    judge("3").fails().says("FAIL 0/1").says("the checker itself failed");
    judge("42").fails().says("protocol = \"kattis\"");

    problem.set("protocol = 'kattis'");
    let kattis = r#"cmp -s "$1" - && grep -q answer "$2" || exit 9
        echo my reason >"$3judgemessage.txt"; exit $(cat "$1")"#;
    problem.script("checker", kattis);
    judge("42").passes();
    judge("43").fails().says("WA 0/1").says("my reason");
    judge("0").fails().says("the checker itself failed");
}

const DOUBLER: &str = "read n
    case $n in 7) printf 14 ;; 8) echo eight >&2; exit 1 ;; 9) echo 0 ;; *) echo $((2 * n)) ;; esac
    read farewell";

#[test]
fn an_interactor_talks_to_the_solution_and_the_right_side_is_blamed() {
    let problem = Scripted::new("local-a", "interactive = true\ntime-limit-ms = 200");
    problem.script("solution", DOUBLER);
    let interactor = |right: u8, wrong: u8| {
        let talk = "n=$(cat \"$1\"); echo $n; read reply; [ \"$reply\" = $((2 * n)) ]";
        problem.script("interactor", &format!("{talk} || exit {wrong}; echo bye; exit {right}"));
    };
    problem.judge("2", "").fails().says("make template P=local-a T=interactor");
    interactor(0, 1);
    problem.judge("2", "").passes();
    problem.judge("9", "").fails().says("WA 0/1").says("< 9\n").says("> 0\n");
    problem.judge("8", "").fails().says("RE 0/1").says("eight");
    problem.judge("7", "").fails().says("TLE 0/1").says("flush");
    interactor(3, 3);
    problem.judge("2", "").fails().says("the interactor itself failed");
    problem.set("protocol = 'kattis'");
    interactor(42, 43);
    problem.judge("2", "").passes();
    problem.judge("9", "").fails().says("WA 0/1");
}

#[test]
fn a_slow_interactor_costs_the_solution_nothing() {
    let mut problem = Scripted::new("local-a", "interactive = true\ntime-limit-ms = 100");
    // A parked thread waits in another way than one that sleeps.
    let parked = "fn main() { std::thread::park_timeout(std::time::Duration::from_secs(1)); println!(\"2\\nbye\") }";
    problem.fixture.write("parked.rs", parked);
    problem.fixture.shell("rustc parked.rs").passes();
    let parked = problem.fixture.path("parked");
    problem.script("solution", DOUBLER);
    problem.script("interactor", &format!("exec {parked:?}"));
    problem.judge("", "").passes();
    problem.script("interactor", "sleep 1; echo 2; read reply; sleep 1; echo bye; [ $reply = 4 ]");
    problem.judge("", "").passes();

    problem.script("solution", "exec sleep 1000");
    problem.judge("", "").fails().says("TLE 0/1").says("asleep");
    problem.solution = parked;
    problem.judge("", "").fails().says("TLE 0/1").says("asleep");
}

#[test]
fn the_talk_of_a_debug_build_has_its_stderr_in_place() {
    let mut problem = Scripted::new("local-a", "interactive = true");
    problem.mode = BuildMode::Debug;
    problem.script(
        "solution",
        "read n; echo got $n >&2; printf 1; sleep 0.05; echo 0; read n; echo got $n >&2",
    );
    problem.script("interactor", "echo 5; read reply; echo 6; read end; exit 1");
    problem.judge("", "").fails().says("< 5\n      got 5\n    > 10\n    < 6\n      got 6\n");
}
