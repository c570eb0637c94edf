//! Heuristic contests.

use crate::sandbox::{Sandbox, example};

const EXAMPLE: &str = "atcoder-intro-heuristics-a";

#[test]
fn the_example_is_scored_as_its_statement_says() {
    if example(EXAMPLE).is_none() {
        return;
    }
    let space = Sandbox::new("scored");
    space.import(EXAMPLE, EXAMPLE);
    space.make(&format!("score P={EXAMPLE} ROUNDS=3 SIZE=5")).passes().says("3/3 cases");
    let sample = format!("inputs/{EXAMPLE}/sample-1.in expected/{EXAMPLE}/sample-1.out");
    let checker =
        format!("rustc crates/problems/{EXAMPLE}/checker.rs --edition 2024 && ./checker {sample}");
    space.shell(&checker, "").passes().says("Score = 1079325");
}

/// Programs that are called as the official ones are.
const TOOLS: [(&str, &str); 2] = [
    (
        "gen",
        r#"let seeds = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        std::fs::create_dir_all("in").unwrap();
        std::fs::write("in/0000.txt", seeds).unwrap();"#,
    ),
    (
        "vis",
        r#"let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::fs::write("vis.html", "picture").unwrap();
        print!("Score = {output}");"#,
    ),
];

/// It scores twice what the solution says.
const TESTER: &str = r#"use std::{io::*, process::*};
    fn main() {
        let words: Vec<String> = std::env::args().skip(1).collect();
        let mut command = Command::new(&words[0]);
        let mut solution = command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        copy(&mut stdin(), solution.stdin.as_mut().unwrap()).unwrap();
        let reply = read_to_string(solution.stdout.as_mut().unwrap()).unwrap();
        print!("{reply}");
        eprintln!("Score = {}", 2 * reply.trim().parse::<u32>().unwrap_or(0));
    }"#;

#[test]
fn atcoders_tools_need_only_to_lie_in_the_problems_folder() {
    let (space, tools) = (Sandbox::new("tools"), "crates/problems/local-tools/tools");
    let solution = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{line}\"); eprintln!(\"Score = 999\"); }";
    space.problem("local-tools", solution, "");
    space.write(&format!("{tools}/Cargo.toml"), "[package]\nname = 'tools'\nedition = '2021'");
    for (name, body) in TOOLS {
        space.write(&format!("{tools}/src/bin/{name}.rs"), format!("fn main() {{ {body} }}"));
    }
    space.make("set OBJECTIVE=min").passes();
    space.make("score ROUNDS=4").fails().says("3/4 cases").says("WA seed-0").says("score 6,");
    assert_eq!(space.read("target/score/local-tools/outputs/seed-2.html"), "picture");

    space.write(&format!("{tools}/src/bin/tester.rs"), TESTER);
    for (name, text) in [("0000.txt", "3\n"), ("more/big", "50\n"), ("README.md", "")] {
        space.write(&format!("in/{name}"), text);
    }
    space.make("score CASES=in").passes().says("2/2 cases").says("score 106,").says("+100.00%");
    assert_eq!(space.read("target/score/local-tools/outputs/more/big.out"), "50\n");
    space.make("score CASES=target/score/local-tools").says("5/6 cases");
    space.make("score CASES=target/score/local-tools/inputs ROUNDS=1").passes();
    assert_eq!(space.read("target/score/local-tools/inputs/0000.in"), "3\n");
    assert_eq!(space.read("target/score/local-tools/inputs/seed-2.in"), "2\n");
}
