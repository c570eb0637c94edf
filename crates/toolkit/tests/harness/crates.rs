//! The crates that a program names are simply there.

use crate::sandbox::{Sandbox, printing, project};

#[test]
fn a_missing_crate_is_added_and_the_users_lines_stay() {
    let found = printing("[1, 2, 3].lower_bound(&4)");
    let space = Sandbox::three("atcoder-added", &format!("use superslice::Ext;\n{found}"));
    let manifest = "crates/problems/atcoder-added/Cargo.toml";
    space.edit(manifest, "snippets.workspace = true", "# mine\nsnippets . workspace=true # too");
    let before = space.read(manifest).replace('\n', "\r\n");
    space.write(manifest, &before);
    space.make("bundle").passes().says("note: added `superslice = \"=1.0.0\"`");
    assert_eq!(space.read(manifest).replace("superslice = \"=1.0.0\"\r\n", ""), before);

    let checker = "#[macro_use] extern crate maplit;\nfn main() { let _ = hashset! { 1 }; }";
    space.write("crates/problems/atcoder-added/checker.rs", checker);
    space.make("judge").passes().lacks("superslice");
    assert!(space.read(manifest).contains("[dev-dependencies]\r\nmaplit = \"=1.0.2\""));
}

#[test]
fn a_module_with_a_crates_name_adds_nothing() {
    let source = "use std::*;\nmod rand { pub const N: u8 = 3; }\n";
    let sum = "num::Wrapping(rand::N)";
    let space = Sandbox::three("local-namesake", &format!("{source}{}", printing(sum)));
    space.make("judge").passes().lacks("added");
    let wrong = printing("std::itertools::N + nowhere::N");
    space.solve("local-namesake", &format!("use rand::M;\n{source}{wrong}"));
    space.make("judge").fails().says("CE").lacks("added");
}

#[test]
fn what_cannot_be_submitted_is_said_at_each_verdict() {
    let source = printing("getrandom::u32().map_or(0, |_| 3)");
    let space = Sandbox::three("codeforces-refused", &source);
    for _ in 0..2 {
        space.make("judge").passes().says("cannot be submitted").says("`getrandom 0.3.3`");
    }
    space.solve("codeforces-refused", &printing("ac_library::Dsu::new(3).groups().len()"));
    space.make("judge").passes().says("lacks ac-library-rs").lacks("warning");
    space.make("judge").passes().lacks("lacks");
}

#[test]
fn every_crate_of_every_judge_resolves_beside_the_others() {
    let space = Sandbox::new("resolving");
    let profiles: toml::Table =
        std::fs::read_to_string(project("crates/toolkit/judges.toml")).unwrap().parse().unwrap();
    for judge in profiles["judge"].as_array().unwrap() {
        let Some(crates) = judge.get("crates").and_then(toml::Value::as_table) else { continue };
        let id = format!("{}-all", judge["name"].as_str().unwrap());
        let lines: String =
            crates.iter().map(|(name, entry)| format!("{name} = {entry}\n")).collect();
        space.problem(&id, "", "");
        space.edit(
            &format!("crates/problems/{id}/Cargo.toml"),
            "proconio.workspace = true\n",
            &lines,
        );
    }
    space.shell("cargo update --workspace", "").passes();
    assert!(space.read("Cargo.lock").contains("name = \"pathfinding\"\nversion = \"4.14.0\""));
}

#[test]
fn a_library_of_ones_own_may_lie_inside_or_beside_the_workspace() {
    let space = Sandbox::new("beside/workspace");
    space.problem("local-beside", &printing("my_own::ONE + far::TWO"), "");
    space.case("local-beside", "1", "", "3\n");
    space.library("my-own", "pub const ONE: u8 = 1;", "");
    space.library("far", "pub const TWO: u8 = 2;", "");
    space.shell("mv my-own crates && rm -rf ../far && mv far ..", "").passes();
    let manifest = "crates/problems/local-beside/Cargo.toml";
    space.edit(manifest, "[dependencies]", "[dependencies]\nfar.path = '../../../../far'");
    space.write("crates/problems/local-broken/Cargo.toml", "broken");
    space.make("judge P=beside").passes().says("added `my-own.path = \"../../my-own\"`");
    space.write_old("../far/src/lib.rs", "pub const TWO: u8 = 3;");
    space.make("judge P=beside").fails().says("got `4`");
}

#[test]
fn prepare_makes_the_network_needless() {
    let space = Sandbox::new("prepare");
    space.make("prepare JUDGE=codefroces").fails().says("did you mean `codeforces`?");
    space.make("prepare JUDGE=luogu").passes().says("building snippets for luogu");
    space.problem("atcoder-offline", &printing("tap::Pipe::pipe(1, |n| n + 2)"), "");
    space.case("atcoder-offline", "1", "", "3\n");
    space.shell("CARGO_NET_OFFLINE=true make judge bundle P=offline", "").passes();
}
