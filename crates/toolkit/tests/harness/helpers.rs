//! Checkers and interactors, in both conventions.

use crate::sandbox::{ECHO, Sandbox, printing};

#[test]
fn checkers_follow_testlib_or_kattis() {
    let space = Sandbox::new("checkers");
    space.problem("local-checked", ECHO, "protocol = 'testlib'");
    let judge = |output: &str| {
        space.case("local-checked", "1", output, "answer\n");
        space.make("judge")
    };
    let (folder, has_files) = ("crates/problems/local-checked", "#!/bin/sh\ncmp -s \"$1\"");
    let testlib =
        "\"$2\" && grep -q answer \"$3\" || exit 9; echo my reason >&2; exit $(cat \"$2\")";
    space.write(&format!("{folder}/checker.sh"), format!("{has_files} {testlib}"));
    judge("0").passes();
    judge("1").fails().says("WA   local-checked").says("my reason");
    judge("2").fails().says("WA   local-checked");
    judge("3").fails().says("FAIL local-checked").says("the checker itself failed");
    judge("42").fails().says("protocol = \"kattis\"");

    space.edit(&format!("{folder}/Cargo.toml"), "testlib", "kattis");
    let kattis = "- && grep -q answer \"$2\" || exit 9
        echo my reason >\"$3judgemessage.txt\"; exit $(cat \"$1\")";
    space.write(&format!("{folder}/checker.sh"), format!("{has_files} {kattis}"));
    judge("42").passes();
    judge("43").fails().says("WA   local-checked").says("my reason");
    judge("0").fails().says("the checker itself failed");
}

#[test]
fn a_rust_checker_starts_from_a_template() {
    let (space, file) = (Sandbox::new("template"), "crates/problems/local-template/checker.rs");
    space.problem("local-template", ECHO, "");
    space.case("local-template", "1", "ab\n", "ba\n");
    space.make("template T=checker").passes();
    space.make("judge").fails().says("the checker itself failed").says("checker.rs:6");
    let check = "return (output.len() == answer.len()).then_some(()).ok_or(input.into()); todo!";
    space.edit(file, "todo!", check);
    space.make("template T=checker").fails().says("exists already");
    space.make("judge").passes();
    space.make("bundle").passes().says("1/1 cases");
    space.case("local-template", "1", "abc\n", "ba\n");
    space.make("judge").fails().says("WA   local-template");
}

const DOUBLER: &str = "use proconio::input_interactive;
fn main() {
    input_interactive! { n: u32 }
    match n {
        7 => print!(\"14\"),
        8 => panic!(\"eight\"),
        _ => println!(\"{}\", if n == 9 { 0 } else { 2 * n }),
    }
    input_interactive! { _farewell: String }
}";

#[test]
fn interactors_talk_to_the_solution_and_to_its_submission() {
    let (space, folder) = (Sandbox::new("interactors"), "crates/problems/local-talk");
    space.problem("local-talk", DOUBLER, "interactive = true\ntime-limit-ms = 1000");
    let judge = |n: &str| {
        space.write("inputs/local-talk/1.in", n);
        space.make("judge")
    };
    let interactor = |right: u8, wrong: u8| {
        let talk = "n=$(cat \"$1\"); echo $n; read reply; [ \"$reply\" = $((2 * n)) ]";
        let script = format!("#!/bin/sh\n{talk} || exit {wrong}; echo bye; exit {right}");
        space.write(&format!("{folder}/interactor.sh"), script);
    };
    judge("2").fails().says("make template P=local-talk T=interactor");
    interactor(0, 1);
    judge("2").passes();
    space.make("bundle").passes().says("1/1 cases");
    judge("9").fails().says("WA   local-talk").says("< 9\n").says("> 0\n");
    judge("8").fails().says("RE   local-talk").says("eight");
    judge("7").fails().says("TLE  local-talk").says("flush");
    interactor(3, 3);
    judge("2").fails().says("the interactor itself failed");
    space.edit(&format!("{folder}/Cargo.toml"), "interactive = true", "protocol = 'kattis'");
    interactor(42, 43);
    judge("2").passes();
    judge("9").fails().says("WA   local-talk");
}

#[test]
fn a_slow_interactor_costs_the_solution_nothing() {
    let space = Sandbox::new("slow-interactor");
    space.problem("local-patient", DOUBLER, "interactive = true\ntime-limit-ms = 100");
    space.write("inputs/local-patient/1.in", "");
    let script = "#!/bin/sh\nsleep 1; echo 2; read reply; sleep 1; echo bye; [ $reply = 4 ]";
    space.write("crates/problems/local-patient/interactor.sh", script);
    space.make("judge").passes();
    let parked = "std::thread::park_timeout(std::time::Duration::from_millis(1500))";
    let interactor = format!("fn main() {{ {parked}; println!(\"2 bye\") }}");
    std::fs::remove_file(space.path("crates/problems/local-patient/interactor.sh")).unwrap();
    space.write("crates/problems/local-patient/interactor.rs", interactor);
    space.make("judge").passes();
    for idle in [parked, "std::thread::sleep(std::time::Duration::MAX)"] {
        space.solve("local-patient", &format!("fn main() {{ {idle} }}"));
        space.make("judge").fails().says("TLE  local-patient").says("asleep");
    }
}

#[test]
fn a_file_named_like_a_helper_runs_or_is_an_error() {
    let space = Sandbox::three("local-named", &printing("3"));
    let judge = |name: &str, text: &str| {
        let file = format!("crates/problems/local-named/{name}");
        space.write(&file, text);
        let said = space.make("judge");
        std::fs::remove_file(space.path(&file)).unwrap();
        said
    };
    for name in ["checker.cc", "checker.cxx"] {
        judge(name, "int main() { return 1; }").fails().says("WA   local-named");
    }
    for name in ["checker.java", "Checker.kt", "checker.c", "checker.h", "checker.sh", "interactor"]
    {
        judge(name, "").fails().says("FAIL local-named").says(&format!("{name} is not executable"));
    }
    judge("checker.py", "").fails().says("checker.py is empty");
    judge("checker.cpp~", "").passes();
    judge("checker.orig", "").passes();
    space.write("crates/problems/local-named/checker.h", "");
    judge("checker.cpp", "int main() {}").passes();
    judge("checker.cpp", "int main() {").fails().says("FAIL local-named").says("checker.cpp:1");
    judge("checker.rs", "fn main() {").fails().says("FAIL local-named").says("checker.rs:1");
    // Some file systems call every file executable.
    space.write("crates/problems/local-named/checker.c", "");
    space.shell("chmod +x crates/problems/*/checker.c && make judge", "").fails().says("FAIL");
}
