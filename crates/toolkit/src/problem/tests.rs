use super::{Change, Comparison, Problem, Profile, id};
use crate::process::MB;
use crate::testing::{Fixture, Scripted, messages, outcome};

fn way(name: &str) -> Change {
    Change { compare: Some(name.into()), ..Change::default() }
}

#[test]
fn a_mistake_in_the_settings_is_named() {
    let fixture = Fixture::new();
    for (manifest, cause) in [
        ("[package.metadata]\ntolerance = 1e6", "at most 0.1"),
        ("[package.metadata]\ntime-limt-ms = 1", "did you mean `time-limit-ms`?"),
        ("[package.metadata]\ncompare = 'token'", "did you mean `tokens`?"),
        ("[package.metadata]\noutput-file = '../out'", "with no folder"),
        ("[package]\ntime-limit-ms = 1", "out of place"),
        ("[package.metdata]\ntime-limit-ms = 1", "out of place"),
    ] {
        fixture.write("crates/problems/a-b/Cargo.toml", manifest);
        messages(fixture.open("a-b").map(drop)).fails().says("a-b/Cargo.toml").says(cause);
    }
}

#[test]
fn a_change_that_makes_no_sense_is_not_saved() {
    let problem = Scripted::new("a-b", "");
    let apply = |change: Change| messages(change.apply(&problem.folder));
    apply(Change { time_ms: Some(500), memory_mb: Some(1024), ..Change::default() }).passes();
    apply(Change { time_ms: Some(9), ..way("real") }).fails().says("did you mean `reals`?");
    apply(Change { time_ms: Some(0), ..Change::default() }).fails().says("must be from 1");
    apply(Change { tolerance: Some(0.1), ..way("tokens") }).fails().says("has no meaning");
    let limits = problem.fixture.open("a-b").unwrap().limits(0);
    assert_eq!((limits.cpu.as_millis(), limits.memory), (500, 1024 * MB));
}

#[test]
fn a_change_keeps_the_users_comments_and_tolerance() {
    let own = "# the statement's\ntolerance = 1e-9 # strict";
    let problem = Scripted::new("a-b", &format!("compare = 'reals' # mine\n{own}"));
    way("reals").apply(&problem.folder).unwrap();
    let comparison = problem.fixture.open("a-b").unwrap().comparison;
    assert_eq!(comparison, Comparison::Reals { tolerance: 1e-9, caseless: false });
    way("tokens").apply(&problem.folder).unwrap();
    let manifest = problem.fixture.read("crates/problems/a-b/Cargo.toml");
    assert!(manifest.contains(&own.replace("tolerance", "# tolerance")), "{manifest}");
    assert!(manifest.contains("\"tokens\" # mine"), "{manifest}");
}

#[test]
fn a_named_judge_wins_but_leetcodes_cases_stay_in_its_notation() {
    let as_kattis = |id| {
        let problem = Scripted::new(id, "");
        Problem::open(&problem.fixture.workspace, &problem.folder, Some("kattis"))
            .unwrap()
            .comparison
    };
    assert_eq!(as_kattis("cses-1"), Comparison::Caseless);
    assert!(matches!(as_kattis("leetcode-1"), Comparison::Values { .. }));
    messages(Profile::named("codefroces").map(drop)).fails().says("did you mean `codeforces`?");
}

#[test]
fn a_limit_that_is_not_set_is_the_judges() {
    let fixture = Fixture::new();
    for (id, metadata, limits) in [
        ("atcoder-a", "", (2000, 1024)),
        ("atcoder-b", "memory-limit-mb = 256", (2000, 256)),
        ("cses-1", "", (1000, 512)),
        ("local-1", "", (2000, 256)),
    ] {
        fixture.write(
            format!("crates/problems/{id}/Cargo.toml"),
            format!("[package.metadata]\n{metadata}"),
        );
        let settings = fixture.open(id).unwrap().settings;
        assert_eq!((settings.time_limit_ms, settings.memory_limit_mb), limits, "{id}");
    }
}

#[test]
fn only_a_plain_name_is_an_id() {
    for name in ["../out", "Luogu-P1", "a-$(shell touch made)", "alone", "proconio-lite"] {
        assert!(id::check(name).is_err(), "{name}");
    }
    messages(id::check("abc901_h")).fails().says("did you mean `atcoder-abc901-h`?");
}

#[test]
fn the_page_to_submit_on_follows_from_the_url_or_else_from_the_id() {
    let page_of = |id, url: &str| {
        outcome(
            Scripted::new(id, &format!("url = '{url}'"))
                .fixture
                .open(id)
                .and_then(|it| it.submission_page()),
        )
    };
    for (id, url, page) in [
        (
            "atcoder-abc901-a",
            "",
            "https://atcoder.jp/contests/abc901/submit?taskScreenName=abc901_a",
        ),
        (
            "atcoder-abc42-c",
            "https://atcoder.jp/contests/abc042/tasks/arc058_a?lang=en",
            "https://atcoder.jp/contests/abc042/submit?taskScreenName=arc058_a",
        ),
        ("codeforces-9-b2", "", "https://codeforces.com/contest/9/submit/B2"),
        (
            "codeforces-9-a",
            "https://codeforces.com/problemset/problem/9/A",
            "https://codeforces.com/contest/9/submit/A",
        ),
        (
            "cses-1193",
            "https://cses.fi/problemset/task/1193/",
            "https://cses.fi/problemset/submit/1193/",
        ),
        ("poj-1000", "http://poj.org/problem?id=1000", "http://poj.org/problem?id=1000"),
    ] {
        assert_eq!(page_of(id, url).passes().stdout, page);
    }
    page_of("local-a", "").fails().says("Set its `url`");
    page_of("local-a", "--flag").fails().says("no address on the web");
}
