//! Whether a program can do without the locks around its input and its output.
//!
//! Taking a lock costs more than reading a number, so a submission that starts no thread has none.

use super::link::Program;
use super::load::Graph;
use anyhow::{Result, bail};

/// The feature of `snippets` and of proconio-lite that leaves the locks out.
pub const ONE_THREAD: &str = "one_thread";

/// Each way to start a thread, in std or in the system, has one of these in its name.
const SIGNS: [&str; 5] = ["spawn", "pthread_create", "thrd_create", "CreateThread", "beginthread"];

/// The program must be bundled again, with the locks.
#[derive(Debug, thiserror::Error)]
#[error("the program may start a thread")]
pub struct MayStartThreads;

/// The code of the judge's crates is not in sight, so any but proconio may start one.
pub fn check(graph: &Graph, program: &Program) -> Result<()> {
    let has_a_sign = SIGNS.iter().any(|sign| program.units.text.string.contains(sign));
    let is_unknown = |&index: &usize| graph.crates[index].package != "proconio";
    if graph.is_on(ONE_THREAD) && (has_a_sign || program.provided.values().any(is_unknown)) {
        bail!(MayStartThreads);
    }
    Ok(())
}
