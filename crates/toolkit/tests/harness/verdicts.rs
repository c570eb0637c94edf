//! The verdicts that need a real build, or a toolkit in a process of its own.

use crate::sandbox::{ECHO, Said, Sandbox, fixture, let_children_hear_ctrl_c, wait_until};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

fn misbehaving(id: &str, limits: &str) -> (Sandbox, impl Fn(&Sandbox, &str) -> Said) {
    let space = Sandbox::new(id);
    space.problem(id, &fixture("misbehaving.rs"), limits);
    let id = id.to_string();
    (space, move |space: &Sandbox, order: &str| {
        space.case(&id, "1", format!("{order}\n"), "ok\n");
        space.make("judge")
    })
}

#[test]
fn a_pass_is_quiet_and_overflow_and_memory_are_watched() {
    let (space, judge) = misbehaving("local-errors", "memory-limit-mb = 64");
    assert_eq!(judge(&space, "chatter").passes().says("AC   local-errors").all.lines().count(), 2);
    let overflow = judge(&space, "overflow").fails().says("RE   local-errors");
    overflow
        .says("local-errors/src/main.rs:16")
        .says("add with overflow")
        .says("would wrap around");
    judge(&space, "hoard").fails().says("MLE  local-errors");
}

#[test]
fn no_process_outlives_the_harness() {
    let_children_hear_ctrl_c();
    let (space, judge) = misbehaving("local-stray", "time-limit-ms = 600000");
    let ids = space.path("ids");
    let all_gone = || {
        let ids = space.read("ids").trim().replace(' ', ",");
        let states = space.shell(&format!("ps -o stat= -p {ids}"), "").all;
        states.lines().all(|state| state.starts_with('Z'))
    };
    judge(&space, &format!("stray {}", ids.display())).passes();
    assert!(all_gone());

    std::fs::remove_file(&ids).unwrap();
    space.case("local-stray", "1", format!("linger {}\n", ids.display()), "ok\n");
    space.problem("local-then", ECHO, "");
    let mut command = space.command("exec make judge >log");
    let mut make = command.process_group(0).stderr(Stdio::null()).spawn().unwrap();
    wait_until("it runs", || ids.exists() && space.read("ids").ends_with('\n'));
    assert!(!all_gone());
    space.shell(&format!("kill -s INT -- -{}", make.id()), "").passes();
    assert!(!make.wait().unwrap().success());
    wait_until("Ctrl-C ends them", all_gone);
    assert_eq!(space.read("log"), "", "and judges no further problem");
}

#[test]
fn a_half_written_problem_blocks_no_other() {
    let space = Sandbox::new("half-written");
    space.problem("local-a-broken", "fn main() {\n    let x: u8 = \"\";\n}\n", "");
    space.problem("local-b-sound", ECHO, "");
    space.case("local-b-sound", "1", "1\n", "1\n");
    let all = space.make("judge").fails().says("[1/2] CE   local-a-broken").says("main.rs:2");
    all.says("[2/2] AC   local-b-sound").says("1 of 2 passed");
    space.write("crates/problems/local-a-broken/Cargo.toml", "[package");
    space.write("crates/problems/local-c-bare/notes.txt", "");
    space.make("judge P=local-b-sound").passes();
    space.make("bundle P=local-b-sound").passes();
    space.make("judge").fails().says("AC   local-b-sound").says("1 of 3 passed");
}

#[test]
fn waiting_for_a_processor_is_not_sleep() {
    let (space, judge) = misbehaving("local-busy", "time-limit-ms = 200");
    judge(&space, "nothing").passes();
    let is_over = AtomicBool::new(false);
    let said = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let said = judge(&space, "give-way");
        is_over.store(true, Ordering::Relaxed);
        said
    });
    said.passes();
}

#[test]
fn the_time_of_children_counts() {
    let (space, judge) = misbehaving("local-children", "time-limit-ms = 300");
    judge(&space, "delegate 1").passes();
    judge(&space, "delegate 4").fails().says("TLE  local-children").says("CPU time");
}

#[test]
fn a_short_stack_is_named_beside_the_verdict() {
    let (space, judge) = misbehaving("local-stack", "");
    judge(&space, "deep").passes();
    let said = space.shell("ulimit -s 8192 && make judge", "").fails();
    let line = said.stdout.lines().next().unwrap();
    assert!(
        line.starts_with("RE") && line.ends_with("8 MB of stack, not the judge's 256"),
        "{line}"
    );
}
