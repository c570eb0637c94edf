//! The error for a solution that needs a crate which no submission can hold.

use super::names::{Analysis, Reach};
use crate::bundle::load::{Crate, Graph, Obstacle, Supply};
use anyhow::{Result, bail};

const SEEDED_INSTEAD: &str =
    "Seed a generator yourself, as with `StdRng::seed_from_u64(1)`, or use `snippets::Rng`";
const STD_INSTEAD: &str = "Use what std has for it, such as `std::time` and `std::io`";
const BY_HAND_INSTEAD: &str = "Write out the code that it would generate, or use a `macro_rules!`";

/// The error for a program that is valid, but that the judge cannot take.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unfit(pub String);

pub fn check(graph: &Graph, analysis: &Analysis, reach: &Reach) -> Result<()> {
    for (module, index) in analysis.program.library_modules() {
        let source = &graph.crates[index];
        let Supply::Refused(obstacle) = source.supply else { continue };
        if let Some(&import) = analysis.units.children(module).iter().find(|&&id| reach.stays[id]) {
            let place = analysis.units.text.origin(reach.causes[import]);
            bail!(Unfit(format!("{place}: {}", explain(source, obstacle))));
        }
    }
    Ok(())
}

fn explain(source: &Crate, obstacle: Obstacle) -> String {
    let (fault, advice) = match obstacle {
        Obstacle::ProceduralMacro => ("is a procedural macro", BY_HAND_INSTEAD),
        Obstacle::OperatingSystem if source.package == "getrandom" => {
            ("asks the operating system for a seed", SEEDED_INSTEAD)
        }
        Obstacle::OperatingSystem => ("calls the operating system or a C library", STD_INSTEAD),
    };
    format!(
        "this needs `{}`, which {fault}, so it cannot go into a submission\n{advice}.",
        source.title()
    )
}
