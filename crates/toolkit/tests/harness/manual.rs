//! What the manual shows must work.

use crate::sandbox::{Sandbox, project};
use regex_lite::Regex;
use std::fs;

/// The first block of a page that is in this language.
fn block(page: &str, language: &str) -> String {
    let text = fs::read_to_string(project(page)).unwrap();
    let (_, rest) = text.split_once(&format!("```{language}\n")).unwrap();
    rest.split("```").next().unwrap().into()
}

#[test]
fn the_readme_solves_a_maze() {
    let space = Sandbox::new("readme");
    space.problem("local-readme", &block("README.md", "rust"), "");
    space.case("local-readme", "around", "2 3\nS#G\n...\n", "4\n");
    space.case("local-readme", "shut", "1 3\nS#G\n", "-1\n");
    space.make("judge").passes().says("2/2 cases");
    space.make("template T=generator").passes();
    space.make("stress ROUNDS=50").passes();
}

#[test]
fn the_first_problem_goes_as_its_page_says() {
    let page = "docs/first-problem.md";
    let space = Sandbox::new("first");
    space.make("new P=https://cses.fi/problemset/task/1192").passes().says("cses-1192/src/main.rs");
    space.make("set TIME=1000 MEMORY=512").passes();
    space.shell("make add", &(block(page, "text") + "--- answer\n3\n")).passes().says("own-1.in");
    space.make("judge P=1192").fails().says("line 1, token 1: expected `3`, got `5`");
    space.solve("cses-1192", &block(page, "rust"));
    space.make("bundle P=1192").passes().says("1/1 cases").says("target/submit/cses-1192.rs");
}

#[test]
fn every_link_to_a_page_leads_to_its_heading() {
    let link = Regex::new(r"\]\(([\w./-]+\.md)?(?:#([\w-]+))?\)").unwrap();
    let pages = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.chain(["README.md", "CHANGELOG.md"].map(project));
    for page in pages.filter(|page| page.is_file()) {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target = found.get(1).map_or(page.clone(), |to| page.with_file_name(to.as_str()));
            let text = fs::read_to_string(target).unwrap_or_default();
            let anchors = anchors_in(&text);
            let is_there = |anchor: &str| anchors.iter().any(|known| known == anchor);
            let holds = found.get(2).map_or(!text.is_empty(), |anchor| is_there(anchor.as_str()));
            assert!(holds, "{} has a broken link {}", page.display(), &found[0]);
        }
    }
}

fn anchors_in(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let words = headings.map(|line| line.trim_start_matches(['#', ' ']).to_lowercase());
    words.map(|words| words.replace(' ', "-").replace(['\'', '`', ',', ':', '.'], "")).collect()
}

#[test]
fn help_and_the_manual_name_the_same_commands() {
    let manual = fs::read_to_string(project("docs/commands.md")).unwrap();
    let help = Sandbox::new("help").make("help").passes().stdout;
    let usages: Vec<_> = help.lines().filter(|line| line.starts_with("make ")).collect();
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `make ")?.split('`').next());
    let rows: Vec<_> = rows.map(|row| format!("make {}", row.replace('\\', ""))).collect();
    assert_eq!(rows, usages);
}
