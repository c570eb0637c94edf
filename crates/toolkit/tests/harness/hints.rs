//! Help at a wrong answer.

use crate::sandbox::{ECHO, Sandbox};

#[test]
fn the_command_in_a_hint_makes_a_near_miss_pass() {
    let space = Sandbox::new("near");
    space.problem("local-near", ECHO, "compare = 'lines' # mine");
    for (output, answer, way) in [
        ("1\n2", "1 2", "tokens"),
        ("Yes", "YES", "caseless"),
        ("0.3333333", "0.33333333333", "reals"),
        ("0.33333333", "0.3333", "reals TOLERANCE=1e-4"),
        ("1 2\n3 4", "3 4\n1 2", "any-order"),
        ("2\n3 4", "2\n4 3", "any-order-within"),
        ("1 2\n3 4", "4 3\n1 2", "any-order-deep"),
    ] {
        space.make("set COMPARE=lines").passes();
        space.case("local-near", "1", output, answer);
        let command = format!("set P=local-near COMPARE={way}");
        space.make("judge").fails().says(&format!("make {command}\n"));
        space.make(&command).passes();
        let said = space.make("judge").passes();
        assert_eq!(said.all.contains("reals within 1e-"), way.starts_with("reals"));
    }
    space.case("local-near", "1", "1 3\n2 4", "1 2\n3 4");
    space.make("judge").fails().says("more than the order").lacks("hint");
    assert!(space.read("crates/problems/local-near/Cargo.toml").contains("-deep\" # mine"));
}

#[test]
fn a_tolerance_of_the_users_is_never_lost() {
    let space = Sandbox::new("tolerance");
    let own = "# the statement's\ntolerance = 1e-9 # strict";
    space.problem("local-strict", ECHO, own);
    space.case("local-strict", "1", "0.5000004", "0.5");
    space.make("set COMPARE=reals").passes();
    space.make("judge").fails().says("within 1e-9").lacks("hint");
    space.make("set COMPARE=tokens").passes();
    let kept = own.replace("tolerance", "# tolerance");
    assert!(space.read("crates/problems/local-strict/Cargo.toml").contains(&kept));
}

#[test]
fn an_overflow_is_said_to_be_silent_on_the_judge() {
    let source = "fn main() { proconio::input!(a: u8, b: u8); println!(\"{}\", a - b + 4); }";
    Sandbox::three("local-wrapping", source).make("judge").fails().says("would wrap around");
}

#[test]
fn a_setting_that_makes_no_sense_is_not_saved() {
    let space = Sandbox::three("local-set", ECHO);
    space.make("set TIME=500 MEMORY=1024").passes();
    space.make("set COMPARE=real TIME=9").fails().says("did you mean `reals`?");
    space.make("set TIME=0").fails().says("must be from 1");
    space.make("set COMPARE=tokens TOLERANCE=0.1").fails().says("has no meaning");
    space.shell("TIME=9 make set", "").fails().says("name a setting");
    space.make("list").says("500 ms 1024 MB");
}

#[test]
fn force_writes_a_file_that_fails_and_says_so() {
    let space = Sandbox::three("local-forced", ECHO);
    let file = space.path("target/submit/local-forced.rs");
    space.make("bundle").fails().says("make bundle P=local-forced FORCE=1");
    assert!(!file.exists());
    space.make("bundle FORCE=1").passes().says("WA").says("unproven").says("0 of 1 passed");
    assert!(file.exists());
    space.solve("local-forced", "fn main() {");
    space.make("bundle FORCE=1").fails().says("CE");
    assert!(!file.exists());
}
