//! Cargo and rustc as users have them. `.ci/run` tries other releases too.

use crate::sandbox::{Sandbox, printing};
use std::time::SystemTime;

const SUM: &str =
    "#[proconio::fastout]\nfn main() { proconio::input!(a: u8, b: u8); println!(\"{}\", a + b); }";

#[test]
fn a_cargo_config_changes_no_verdict() {
    let space = Sandbox::three("atcoder-config", &SUM.replace("a + b", "a + b + cfg!(mine) as u8"));
    let config = "[build]
        target = 'wasm32-unknown-unknown'
        rustflags = ['--cfg', 'mine']
        build-dir = 'elsewhere'
        dep-info-basedir = '.'
        [profile.release]
        build-override.opt-level = 0
        [term]
        color = 'always'";
    space.write(".cargo/config.toml", config);
    space.make("judge").passes();
    space.write(
        ".cargo/config.toml",
        config.replace("build-override.opt-level = 0", "lto = true\npanic = 'abort'"),
    );
    space.make("bundle").passes().says("1/1 cases");
}

#[test]
fn the_compiler_of_the_final_check_builds_the_judges_crates() {
    let space = Sandbox::three("atcoder-named", &printing("tap::Pipe::pipe(1, |n| n + 2)"));
    // Cargo takes it for another release each time, and so keeps nothing that it built before.
    let version = format!("[ \"$1\" != -vV ] || echo 'run: {:?}'", SystemTime::now());
    let log = format!("echo \"$*\" >>{:?}", space.path("log"));
    space.write("logging", format!("#!/bin/sh\n{log}\nrustc \"$@\" || exit\n{version}"));
    std::fs::remove_file(space.path("target/bundle/build")).unwrap();
    space.make("bundle PROOF_RUSTC=./logging").passes().says("1/1 cases");
    assert!(space.read("log").contains("--crate-name tap "), "{}", space.read("log"));
}

#[test]
fn a_compiler_whose_ir_lists_no_functions_is_refused() {
    let space = Sandbox::three("local-unlisted", SUM);
    let script = "#!/bin/sh\ncase \"$*\" in *probe.ll*) exec rustc \"$@\" -Cdebuginfo=0; esac\nexec rustc \"$@\"";
    space.write("terse", script);
    space.shell("RUSTC=$PWD/terse make bundle", "").fails().says("does not list functions");
}
