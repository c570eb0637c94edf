//! The rules of a package in Kattis's format.

use crate::testing::Scripted;

/// Its solution prints its input.
fn package(manifest: &str) -> Scripted {
    let mut problem = Scripted::new("local-a", "tolerance = 0.1");
    problem.fixture.write("set/problem.yaml", manifest);
    problem.downloaded = Some(problem.fixture.path("set/data"));
    problem
}

fn add_case(problem: &Scripted, name: &str, output: &str, answer: &str) {
    problem.fixture.write(format!("set/data/{name}.in"), output);
    problem.fixture.write(format!("set/data/{name}.ans"), answer);
}

#[test]
fn the_flags_of_the_default_validator_count() {
    for (flags, output, answer, is_right) in [
        ("", "YES\x0b1", "yes 1\n", true),
        ("", "1.01", "1.0\n", false),
        ("case_sensitive", "YES", "yes\n", false),
        ("space_change_sensitive", "a b\n", "A b\n", true),
        ("space_change_sensitive", "a b \n", "a b\n", false),
        ("float_relative_tolerance 1e-3", "1000.5", "1000.0\n", true),
        ("float_relative_tolerance 1e-3", "0.0005", "0\n", false),
        ("float_absolute_tolerance 1e-3", "1000.5", "1000.0\n", false),
        ("float_tolerance 1e-3", "10001 5e-4", "10000 0\n", true),
        ("float_tolerance 1e-3", "one", "1\n", false),
        ("float_tolerance 1e-3", "NaN", "nan\n", true),
    ] {
        let problem = package(&format!("validator_flags: {flags}"));
        add_case(&problem, "secret/1", output, answer);
        let said = problem.judge_downloaded().lacks("make set");
        if is_right {
            said.passes()
        } else {
            said.fails().says("WA")
        };
    }
}

#[test]
fn a_mistake_in_a_package_is_named() {
    for (manifest, cause) in [
        ("validator_flags: float_tolerance", "needs a number"),
        ("validator_flags: fuzzy", "`fuzzy`"),
        ("name: [", "problem.yaml"),
    ] {
        let problem = package(manifest);
        add_case(&problem, "secret/1", "1", "1");
        problem.judge_downloaded().fails().says("FAIL").says(cause);
    }
}

#[test]
fn a_group_or_a_case_may_have_flags_of_its_own() {
    let problem = package("problem_format_version: 2025-09");
    let write =
        |path: &str, text: &str| problem.fixture.write(format!("set/data/secret/{path}"), text);
    write("test_group.yaml", "output_validator_args: [float_absolute_tolerance, 0.5]");
    write("strict/test_group.yaml", "output_validator_args: []");
    write("loose/2.yaml", "output_validator_args: [case_sensitive]");
    for name in ["loose/1", "loose/2", "strict/1"] {
        add_case(&problem, &format!("secret/{name}"), "1.4", "1\n");
    }
    problem.judge_downloaded().fails().says("secret/loose  1/2").says("secret/strict 0/1");
}

#[test]
fn its_own_validator_is_found_among_build_products_and_gets_the_flags() {
    let problem = package("validation: custom\nvalidator_flags: 42");
    add_case(&problem, "secret/1", "1", "2");
    let folder = problem.fixture.path("set/output_validators/check");
    problem.fixture.script(folder.join("check.sh"), "exit $4");
    for product in ["a.out", "run", "__pycache__/check.pyc", "Makefile", "README.md"] {
        problem.fixture.write(folder.join(product), "\0");
    }
    problem.judge_downloaded().passes().says("the package's checker is");
    problem.fixture.write(folder.join("other.cpp"), "");
    problem.judge_downloaded().fails().says("check/check.sh, check/other.cpp");
    problem.fixture.write("set/problem.yaml", "validation: default");
    problem.judge_downloaded().fails().says("WA");
}

#[test]
fn a_missing_validator_is_named_and_the_problems_own_tolerance_counts() {
    let problem = package("validation: custom");
    add_case(&problem, "secret/1", "1.01", "1.0\n");
    problem.judge_downloaded().passes().says("asks for a validator of its own, and has none");
}

#[test]
fn legacy_groups_are_scored_as_their_grader_would_and_links_run_once() {
    let problem = package("type: scoring");
    let runs = problem.fixture.path("runs");
    problem.script("solution", &format!("echo >>{runs:?}; cat"));
    let write = |group: &str, text: &str| {
        problem.fixture.write(format!("set/data/{group}/testdata.yaml"), text)
    };
    write(".", "on_reject: continue\ngrader_flags: ignore_sample");
    write("secret", "grader_flags: first_error");
    write("secret/easy", "accept_score: 30\ngrader_flags: min");
    write("secret/hard", "accept_score: 60\ngrader_flags: min");
    write("secret/sum", "accept_score: 2\non_reject: break");
    for name in ["sample/1", "secret/easy/1", "secret/sum/1", "secret/sum/3"] {
        add_case(&problem, name, "1", "1");
    }
    for name in ["secret/hard/2", "secret/sum/2"] {
        add_case(&problem, name, "1\n", "2");
    }
    problem.fixture.shell("cd set/data/secret/hard && ln -s ../easy/1.* .").passes();
    let said = problem.judge_downloaded().fails().says("5/7 cases, score 32,");
    said.says("secret/easy 1/1     AC   score 30").says("secret/hard 1/2     WA   score 0");
    assert_eq!(problem.fixture.read(runs).len(), 6);
}

#[test]
fn groups_of_2025_are_scored_as_the_format_says() {
    let problem = package("problem_format_version: 2025-09\ntype: scoring");
    let validator = r#"share=$(cat); [ $share = no ] && exit 43
        [ $share = all ] || echo $share >"$3score_multiplier.txt"; exit 42"#;
    problem.fixture.script("set/output_validator/run", validator);
    for (group, settings, outputs) in [
        ("a", "max_score: 10", ["all", "all"]),
        ("b", "max_score: 20", ["all", "no"]),
        ("c", "max_score: 30\nscore_aggregation: sum", ["0.2", "all"]),
        ("d", "max_score: 8\nscore_aggregation: min", ["0.5", "all"]),
        ("e", "max_score: 32\nrequire_pass: secret/b", ["all", "all"]),
    ] {
        problem.fixture.write(format!("set/data/secret/{group}/test_group.yaml"), settings);
        for (number, output) in outputs.into_iter().enumerate() {
            add_case(&problem, &format!("secret/{group}/{number}"), output, "");
        }
    }
    // That is 10 + 0 + (3 + 15) + 4 + 0.
    problem
        .judge_downloaded()
        .fails()
        .says("9/10 cases, score 32,")
        .says("c 2/2     AC   score 18");
}

#[test]
fn only_a_sample_passes_with_no_marks() {
    let problem = package("type: scoring\nvalidation: custom score");
    problem.fixture.script("set/output_validators/run", r#"cat >"$3score.txt"; exit 42"#);
    add_case(&problem, "sample/1", "0", "");
    problem
        .fixture
        .shell("cd set/data && mkdir secret && cd secret && ln -s ../sample/* .")
        .passes();
    problem.judge_downloaded().fails().says("sample 1/1").says("secret 0/1");
}
