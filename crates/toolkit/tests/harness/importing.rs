//! Problems from Competitive Companion, by file and over loopback.

use crate::sandbox::{ECHO, Sandbox, let_children_hear_ctrl_c, wait_until};
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

fn page(letter: char) -> Value {
    json!({
        "name": format!("{letter}. 题目"),
        "url": format!("https://codeforces.com/contest/4/problem/{letter}"),
        "memoryLimit": 64,
        "timeLimit": 1500,
        "tests": [{ "input": "8\n", "output": "8\n" }, { "input": "9\n", "output": "9\n" }],
        "batch": { "id": "one", "size": 2 },
    })
}

#[test]
fn an_imported_contest_is_listed_and_its_first_problem_is_current() {
    let space = Sandbox::new("import");
    space.write("a b.json", json!([page('A'), page('B')]).to_string());
    space.make("import F='a b.json'").passes();
    space.make("list").says("codeforces-4-b             2 cases  1500 ms   64 MB  B. 题目");
    space.solve("codeforces-4-a", ECHO);
    space.make("judge P=.").passes().says("codeforces-4-a");
    space.write("bad.json", "{\"name\": 1");
    space.make("import F=bad.json").fails().says("bad.json: this is not JSON");
}

#[test]
fn every_field_stays_text() {
    let (space, mut odd) = (Sandbox::new("import-text"), page('A'));
    let name = "\"\"\" ''' \\ $(touch made) @ID@ # @METADATA@\n[dependencies] */";
    let url = "https://example.org/../../x\"\n[y]";
    (odd["name"], odd["url"]) = (name.into(), url.into());
    space.write("odd.json", odd.to_string());
    space.make("import F=odd.json").passes();
    let manifest: toml::Table =
        space.read("crates/problems/example-x-y/Cargo.toml").parse().unwrap();
    let metadata = &manifest["package"]["metadata"];
    assert_eq!(metadata["title"].as_str().unwrap(), name.replace('\n', " "));
    assert_eq!(metadata["url"].as_str(), Some(url));
    space.make("judge").passes();
    assert!(!space.path("made").exists());
}

#[test]
fn the_listener_takes_a_contest_and_lives_through_bad_requests() {
    let space = Sandbox::new("listen");
    let mut command = space.command("exec make listen PORT=0");
    command.stdout(Stdio::piped()).stderr(Stdio::null()).process_group(0);
    let mut make = command.spawn().unwrap();
    let mut lines = BufReader::new(make.stdout.take().unwrap()).lines();
    let greeting = lines.next().unwrap().unwrap();
    let address = greeting.split([' ', ';']).nth(2).unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    let send = |request: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply[9..12].to_string()
    };
    let post = |origin: &str, body: &str| {
        send(&format!("POST / HTTP/1.1\r\n{origin}Content-Length: {}\r\n\r\n{body}", body.len()))
    };
    let _idle = TcpStream::connect(address).unwrap();
    let statuses = [
        send("nonsense\r\n\r\n"),
        send("GET / HTTP/1.1\r\n\r\n"),
        send("POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"),
        post("", "{"),
        post("Origin: https://example.org\r\n", &page('C').to_string()),
        post("Origin: null\r\n", &page('C').to_string()),
        post("Origin: moz-extension://abc\r\n", &page('A').to_string()),
        post("", &page('B').to_string()),
    ];
    wait_until("the import", || space.path("expected/codeforces-4-b/sample-2.out").exists());
    space.shell(&format!("kill -s TERM -- -{}", make.id()), "").passes();
    make.wait().unwrap();
    assert_eq!(statuses, ["400", "405", "413", "400", "403", "403", "200", "200"]);
    space.make("list").says("codeforces-4-a").lacks("codeforces-4-c");
}

#[test]
fn ctrl_c_leaves_only_whole_problems() {
    let_children_hear_ctrl_c();
    let space = Sandbox::new("interrupted");
    let numbered = |number: u32| {
        let mut page = page('A');
        page["url"] = format!("https://cses.fi/problemset/task/{number}").into();
        page
    };
    space.write("pages.json", json!(Vec::from_iter((0..600).map(numbered))).to_string());
    let count = |pattern: &str| space.shell(&format!("find {pattern}"), "").stdout.lines().count();
    for round in 1..=6 {
        let mut command = space.command("exec make import F=pages.json >/dev/null 2>&1");
        let mut make = command.process_group(0).spawn().unwrap();
        let last = space
            .path(&format!("crates/problems/cses-{}", count("crates/problems/* -prune") + round));
        wait_until("a new crate", || last.exists() || make.try_wait().unwrap().is_some());
        _ = kill_process_group(Pid::from_child(&make), Signal::INT);
        make.wait().unwrap();
        let crates = count("crates/problems -mindepth 1 -maxdepth 1");
        assert_eq!(
            [count("crates/problems -type f"), count("inputs expected -type f")],
            [3 * crates, 4 * crates]
        );
    }
    space.write("crates/problems/.new/src/main.rs", "// of an import that was killed");
    space.shell("cargo metadata --no-deps --format-version=1", "").passes();
}
