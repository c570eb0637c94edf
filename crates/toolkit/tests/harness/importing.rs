//! Problems from Competitive Companion, by file and over loopback.

use crate::sandbox::{Sandbox, wait_until};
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
fn a_second_import_touches_nothing_of_the_users() {
    let space = Sandbox::new("import");
    space.write("a b.json", json!([page('A'), page('B')]).to_string());
    space.make("import F='a b.json'").passes();
    space.make("list").says("codeforces-4-b             2 cases  1500 ms   64 MB  B. 题目");
    space.make("judge P=.").passes().says("codeforces-4-a");
    space.solve("codeforces-4-a", "// mine");
    space.case("codeforces-4-a", "own-1", "mine", "mine too");
    space.make("import F='a b.json'").passes();
    assert_eq!(space.read("crates/problems/codeforces-4-a/src/main.rs"), "// mine");
    assert_eq!(space.read("expected/codeforces-4-a/own-1.out"), "mine too");
    space.make("list").says("codeforces-4-b             2 cases");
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
