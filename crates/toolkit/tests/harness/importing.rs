//! Problems from Competitive Companion, by file and over loopback.

use crate::sandbox::{ECHO, Said, Sandbox, wait_until};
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
    space.solve("codeforces-4-a", ECHO);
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

fn sent(url: &str, name: &str, samples: &[(&str, &str)]) -> Value {
    let tests = samples.iter().map(|(input, output)| json!({ "input": input, "output": output }));
    json!({ "name": name, "url": url, "tests": Vec::from_iter(tests) })
}

fn import(space: &Sandbox, pages: &[Value]) -> Said {
    space.write("pages.json", json!(pages).to_string());
    space.make("import F=pages.json")
}

/// The id that each page went to.
fn ids(space: &Sandbox, pages: &[Value]) -> Vec<String> {
    let said = import(space, pages).passes().stdout;
    said.lines().filter_map(|line| Some(line.split_once(": ")?.0.into())).collect()
}

#[test]
fn different_problems_never_share_a_crate_and_each_finds_its_own() {
    let space = Sandbox::new("identity");
    space.make("new P=site-q-r").passes();
    let cases = [
        ("https://vjudge.net/contest/7#problem/A", "Task", "vjudge-contest-7-a"),
        ("https://vjudge.net/contest/7#problem/B", "Task", "vjudge-contest-7-b"),
        ("https://codeforces.com/contest/9/problems?locale=en", "A. Task", "codeforces-9-a"),
        ("https://codeforces.com/contest/9/problems?locale=en", "B1. Task", "codeforces-9-b1"),
        ("https://site.org/duel", "First", "site-duel"),
        ("https://site.org/duel", "Second", "site-duel-2"),
        ("https://site.org/duel", "C. Third", "site-duel-c"),
        ("https://other.site.org/duel", "First", "site-duel-3"),
        ("https://site.org/round#1", "Task", "site-round"),
        ("https://site.org/round#2", "Task", "site-round-2"),
        ("https://site.org/q-r", "Task", "site-q-r"),
        ("https://site.org/q_r", "Task", "site-q-r-2"),
    ];
    let mut pages = cases.map(|(url, name, id)| sent(url, name, &[(id, "1")]));
    let mut wanted = cases.map(|(_, _, id)| id);
    assert_eq!(ids(&space, &pages), wanted);
    pages.reverse();
    wanted.reverse();
    assert_eq!(ids(&space, &pages), wanted);

    let again = [
        sent("https://codeforc.es/problemset/problem/9/B1", "Задача", &[]),
        sent("http://www.site.org/duel/?utm_source=x&lang=de", "Zweite", &[("site-duel-2", "1")]),
        sent("https://new.site.org/q_r", "Task", &[("site-q-r-2", "1")]),
    ];
    assert_eq!(ids(&space, &again), ["codeforces-9-b1", "site-duel-2", "site-q-r-2"]);

    let alike = [
        ("v#A", "Easy", "site-v"),
        ("v#B", "Hard", "site-v-2"),
        ("w?n=1", "Sum", "site-w-n-1"),
        ("w?n=2", "Sum", "site-w-n-2"),
        ("w?n=2&campaign=x", "Sum", "site-w-n-2"),
    ];
    let pages =
        alike.map(|(path, name, _)| sent(&format!("https://site.org/{path}"), name, &[("1", "1")]));
    assert_eq!(ids(&space, &pages), alike.map(|(_, _, id)| id));
}

#[test]
fn a_corrected_sample_replaces_the_old_one_which_is_kept() {
    let space = Sandbox::new("corrected");
    let import = |samples: &[(&str, &str)]| {
        import(&space, &[sent("https://cses.fi/problemset/task/9", "Sum", samples)]).passes()
    };
    import(&[("1 2\n", "4\n"), ("2 2\n", "4\n")]).lacks("note");
    import(&[("1 2\r\n", "4"), ("2 2\n", "4\n")]).lacks("note");
    import(&[("1 2\n", "3\n"), ("2 2\n", "4\n")])
        .says("kept as expected/cses-9/sample-1.out.old-1");
    assert_eq!(space.read("expected/cses-9/sample-1.out.old-1"), "4\n");
    assert_eq!(space.read("expected/cses-9/sample-1.out"), "3\n");
    import(&[("1 2\n", "3\n"), ("2 3\n", "5\n")]).says("replaced sample-2");
    assert_eq!(space.read("inputs/cses-9/sample-2.in.old-1"), "2 2\n");
    import(&[("0 0\n", "0\n"), ("1 2\n", "3\n"), ("2 3\n", "5\n")]).lacks("note");
    // The first release put a corrected sample beside the wrong one.
    space.case("cses-9", "sample-4", "1 2\n", "4\n");
    import(&[("1 2\n", "3\n"), ("2 3\n", "5\n")]).says("sample-4.in.old-1").says("sample-3 of");
    space.make("list").says("3 cases");
}

#[test]
fn a_file_name_cannot_leave_the_folder() {
    let space = Sandbox::new("file-names");
    let mut bad = page('A');
    bad["output"] = json!({ "type": "file", "fileName": "../../out" });
    import(&space, &[bad, page('B')]).fails().says("a file's name with no folder");
    space.make("list").says("codeforces-4-b").lacks("codeforces-4-a");
}

#[test]
fn a_problem_started_by_hand_takes_from_its_page_what_the_user_left_unset() {
    let space = Sandbox::new("by-hand");
    let manifest = "crates/problems/codeforces-4-a/Cargo.toml";
    space.make("new P=codeforces-4-a").passes();
    space.edit(manifest, "memory-limit-mb = 256", "memory-limit-mb = 99 # mine");
    let mut page = page('A');
    page["input"] = json!({ "type": "file", "fileName": "a.in" });
    import(&space, &[page]).passes().says("keeps its own limits");
    space.make("list").says("1500 ms   99 MB  A. 题目");
    assert!(
        ["# mine", "input-file = \"a.in\""].iter().all(|text| space.read(manifest).contains(text))
    );
}
