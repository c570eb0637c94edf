//! Case files as people save them, how they are compared, and how a failure is shown.

use crate::sandbox::{ECHO, Sandbox};

#[test]
fn a_missing_file_is_never_a_pass() {
    let space = Sandbox::new("missing");
    space.problem("local-missing", ECHO, "");
    space.make("judge").fails().says("no case in inputs/local-missing");
    space.write("inputs/local-missing/1.in", "");
    space.make("judge").fails().says("1.in has no expected file");
    space.write("expected/local-missing/1.ans", "");
    space.make("judge").passes();
    space.make("judge CASE=2").fails().says("no case named 2");
    space.make("judge CASES=nowhere").fails().says("CASES names no folder");
    space.write("expected/local-missing/2.out", "");
    space.make("judge").fails().says("2.out has no input file");
}

#[test]
fn encodings_and_names_change_no_verdict() {
    let (space, text) = (Sandbox::new("encodings"), "1 题\n2\n");
    space.problem("local-encodings", ECHO, "compare = 'exact'");
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}1 题\r\n2\r\n".encode_utf16().flat_map(order).collect()
    };
    let forms = ["\u{feff}1 题\n2\n", "1 题\r\n2\r\n", "1 题\r2"].map(Vec::from);
    for (at, form) in
        forms.into_iter().chain([u16::to_le_bytes, u16::to_be_bytes].map(utf16)).enumerate()
    {
        space.case("local-encodings", &format!("样例 {at}"), &form, text);
        space.write(&format!("我的 data/$(x) {at}.in"), text);
        space.write(&format!("我的 data/$(x) {at}.ans"), form);
    }
    space.make("judge").passes().says("5/5 cases");
    space.make("judge CASES='我的 data'").passes().says("5/5 cases");
    space.write("我的 data/$(x) 1.ans", "other");
    let said = space.make("judge CASES='我的 data'").fails();
    let rerun = said.all.lines().find_map(|line| line.trim().strip_prefix("rerun: ")).unwrap();
    space.shell(rerun, "").fails().says("0/1 cases").says("WA $(x) 1");
}

#[test]
fn each_comparison_is_chosen_in_the_manifest() {
    let space = Sandbox::new("comparisons");
    space.problem("local-compare", ECHO, "# here");
    let manifest = space.read("crates/problems/local-compare/Cargo.toml");
    let judge = |metadata, output: &str| {
        space.write(
            "crates/problems/local-compare/Cargo.toml",
            manifest.replace("# here", metadata),
        );
        space.case("local-compare", "1", output, "Yes 0.5\n");
        space.make("judge")
    };
    for (metadata, accepted, rejected) in [
        ("", "Yes 0.5 \n\n", "\nYes 0.5\n"),
        ("", "Yes 0.5\t\n", "Yes\n0.5\n"),
        ("compare = 'exact'", "Yes 0.5\n", "Yes 0.5 \n"),
        ("compare = 'tokens'", "\nYes\n0.5\n", "YES 0.5\n"),
        ("compare = 'caseless'", "YES\n0.5\n", "Yes 0.50\n"),
        ("tolerance = 1e-6", "Yes 5e-1\n", "yes 0.5\n"),
        ("tolerance = 1e-6", "Yes 0.5000001\n", "Yes NaN\n"),
    ] {
        judge(metadata, accepted).passes();
        judge(metadata, rejected).fails().says("WA   local-compare");
    }
    judge("tolerance = 1e6", "").fails().says("at most 0.1");
    judge("time-limt-ms = 1", "").fails().says("did you mean `time-limit-ms`?");
    judge("compare = 'token'", "").fails().says("did you mean `tokens`?");
    space.make("judge P=local-compaer").fails().says("did you mean `local-compare`?");
}

#[test]
fn a_failure_is_shown_in_brief() {
    let space = Sandbox::new("showing");
    space.problem("local-showing", ECHO, "");
    let long: String = (1..=100_000).map(|line| format!("line {line}\n")).collect();
    space.case("local-showing", "10", long.replace("e 50000\n", "e 5\n"), &long);
    space.case("local-showing", "9", "a\u{200b}\x1b[2J\n", "a\n");
    space.case("local-showing", "11", "a  b\n", "a b\n");
    let said = space.make("judge").fails().lacks("\x1b").says("a\\u{200b}").says("+a··b");
    let said = said.says("line 50000, token 2: expected `50000`, got `5`").says("of 100000");
    let said = said.says("[99988 more lines]").says("rerun: make judge P=local-showing CASE=10");
    assert!(said.all.find("WA 9") < said.all.find("WA 10") && said.all.len() < 3000);
}

#[test]
fn list_counts_what_judge_runs() {
    let space = Sandbox::new("counting");
    space.problem("local-counting", ECHO, "");
    for name in ["1", "group/2", "group/deep/3"] {
        space.case("local-counting", name, "", "");
    }
    space.write("inputs/local-counting/.hidden.in", "");
    space.write("expected/local-counting/lonely/4.out", "");
    space.make("list").passes().says(" 4 cases");
    space.make("judge").fails().says("3/4 cases").says("4.out has no input file");
}

#[test]
fn a_case_is_written_whole_or_not_at_all() {
    let space = Sandbox::new("full-disk");
    space.problem("local-full", "fn main() {}", "");
    let long = "7".repeat(100_000);
    for paste in [format!("{long}\n--- answer\n1\n"), format!("1\n--- answer\n{long}\n")] {
        space.shell("ulimit -f 8 && make add", &paste).fails().says("nothing was saved");
        assert_eq!(space.shell("find inputs expected -type f", "").stdout, "");
    }
}
