//! Cases and checkers from elsewhere.

use crate::sandbox::{ECHO, Sandbox, printing};

#[test]
fn every_layout_is_paired_and_half_a_case_fails() {
    let space = Sandbox::new("layouts");
    space.problem("local-layouts", ECHO, "");
    let layouts = [
        ("#.in", "#.out"),
        ("data/secret/#.in", "data/secret/#.ans"),
        ("SUM#.IN", "SUM#.OUT"),
        ("in/a#.in", "out/a#.out"),
        ("in/0#.txt", "out/0#.txt"),
        ("in/deep/x.#", "out/deep/x.#"),
        ("tests/0#", "tests/0#.a"),
        ("input#.txt", "output#.txt"),
        ("in#.txt", "ans#.txt"),
        ("#.in.txt", "#.out.txt"),
        ("task.in.#", "task.out.#"),
        ("input/input0#.txt", "output/output0#.txt"),
    ];
    for (at, (input, answer)) in layouts.into_iter().enumerate() {
        let write = |form: &str, number: &str, text: &str| {
            space.write(&format!("a [{at}]/{}", form.replace('#', number)), text)
        };
        let judge = || space.make(&format!("judge CASES='a [{at}]'"));
        for name in ["README", "input.txt", "info.toml", "gen/example.in", "invalid_input/1.in"] {
            write(name, "", "not a case");
        }
        write(input, "1", "one");
        write(answer, "1", "one");
        judge().passes().says("1/1 cases");
        write(input, "2", "two");
        write(answer, "2", "other");
        write(input, "3", "");
        write(answer, "4", "");
        judge().fails().says("1/4 cases").says("got `two`").says("no expected").says("no input");
    }
    space.write("a [1]/data/secret/5.txt", "");
    space
        .make("judge CASES='a [1]' CASE=secret")
        .fails()
        .says("1/5 cases")
        .says("5.txt looks like");
    space.make("run CASES='a [1]' CASE=data/secret").fails().says("is a group");
    space.make("judge CASES='a [3]/in' CASE=a1").passes();
    space.make("judge CASES='a [3]' CASE=a1").passes();
    space.make("judge CASES='a [11]/input' CASE=input01").passes();
}

#[test]
fn a_downloaded_input_reaches_the_solution_byte_for_byte() {
    let length = printing("std::io::read_to_string(std::io::stdin()).unwrap().len()");
    let space = Sandbox::three("local-bytes", &length);
    space.case("local-bytes", "1", "ab\r\n", "3\r\n");
    space.make("judge").passes();
    space.write("data/1.in", "ab\r\n");
    space.write("data/1.out", "3\r\n");
    space.make("judge CASES=data").fails().says("got `4`").says("passes if the input has clean");
    assert_eq!(space.make("run CASES=data CASE=1").stdout, "4\n");
    space.write("data/1.out", "5\r\n");
    space.make("judge CASES=data").fails().lacks("hint");
}

#[test]
fn a_contestants_output_is_not_taken_for_the_answer() {
    let space = Sandbox::three("local-own-output", &printing("4"));
    for (name, text) in [("1.in", ""), ("1.out", "4"), ("1.ans", "3")] {
        space.write(&format!("data/{name}"), text);
    }
    space.make("judge CASES=data").fails().says("expected `3`");
}

#[test]
fn an_outside_checker_takes_the_place_of_the_problems_own() {
    let space = Sandbox::three("local-outside", &printing("4"));
    space.write("crates/problems/local-outside/checker.sh", "#!/bin/sh\nexit 1");
    space.write("set/common/testlib.h", "#define CODE 0");
    space.write("set/sum/check er.cpp", "#include \"testlib.h\"\nint main() { return CODE; }");
    space.make("judge bundle CHECKER='set/sum/check er.cpp'").passes();
    space.write_old("set/common/testlib.h", "#define CODE 1");
    let said = space.make("judge CHECKER='set/sum/check er.cpp'").fails();
    said.says("CASE=1 CHECKER='set/sum/check er.cpp'");

    space.write("alone.rs", "fn main() {}");
    space
        .shell("cd crates/problems/local-outside && make judge CHECKER=../../../alone.rs", "")
        .passes();
    space.write("package/output_validators/sum/validate.cc", "int main() { return 42; }");
    space.write("package/output_validators/sum/validate.h", "");
    space.make("judge CHECKER=package/output_validators").passes();
    space.make("judge CHECKER=nothing.cpp").fails().says("nothing.cpp does not exist");
}
