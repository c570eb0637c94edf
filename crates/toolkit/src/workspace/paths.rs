//! Every fixed path, from the root. scripts/lib/common.sh has the few that the scripts share.

pub const CRATES: &str = "crates";
pub const PROBLEMS: &str = "crates/problems";
/// It is as deep as `PROBLEMS`, so that a crate's relative paths hold in both.
pub const ARCHIVE: &str = "crates/archive";
pub const PROOFS: &str = "crates/proofs";
/// A new crate is written here and then renamed. The root's manifest hides it from cargo.
pub const NEW_CRATE: &str = "crates/problems/.new";
pub const SNIPPETS: &str = "crates/snippets/src/lib.rs";
pub const PROFILES: &str = "crates/toolkit/judges.toml";
pub const TEMPLATES: &str = "scripts/templates";
/// These two hold a folder for each problem. A proof has its own two, which hold just its cases.
pub const INPUTS: &str = "inputs";
pub const EXPECTED: &str = "expected";

pub const TARGET: &str = "target";
pub const SUBMISSIONS: &str = "target/submit";
/// The last submission of each problem that was taken out of `SUBMISSIONS`.
pub const OUTDATED: &str = "target/outdated";
/// What a solution printed on the cases that it failed.
pub const OUTPUTS: &str = "target/output";
/// Each problem's last failure under `make stress` that was too long for a case.
pub const LONG_FAILURES: &str = "target/stress";
/// The latest input and output of each case that `make score` has run.
pub const SCORED: &str = "target/score";
/// A copy of each solution's binary, for a debugger.
pub const BINARIES: &str = "target/judge";
pub const EXPORTS: &str = "target/snippets";
/// It holds the id that a command takes when none is named.
pub const LAST_PROBLEM: &str = "target/last-problem";
pub(super) const RUNS: &str = "target/runs";
/// The problems that `make prepare` makes up.
pub const PREPARE: &str = "target/prepare";

/// Cargo's build of solutions and helpers. Whoever builds there holds the folder's lock.
pub const BUILD: &str = "target/build";
pub(super) const MIRRORS: &str = "target/build/mirror";
pub const RECEIPTS: &str = "target/build/receipts";
/// The helpers that are built without cargo.
pub const HELPERS: &str = "target/build/helpers";
/// Copies of the official tools of heuristic contests, and cargo's build of them.
pub const TOOLS: &str = "target/build/tools";

/// What the bundler keeps about each problem.
pub const BUNDLES: &str = "target/bundle/problems";
/// The libraries as the bundler last linked them.
pub const LINKED: &str = "target/bundle/libraries";
pub(super) const PACKAGES: &str = "target/bundle/packages";
/// Cargo's build of those packages.
pub(super) const BUNDLER_BUILD: &str = "target/bundle/build";
