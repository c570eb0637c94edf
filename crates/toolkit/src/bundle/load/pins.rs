//! Older releases that take the place of newer ones which would never fit a submission.

use super::crates::{Crate, SOLUTION, Supply};
use std::collections::BTreeSet;
use toml::{Table, Value};

/// `StdRng` stands on ppv-lite86, which after this release needs 600 KB of zerocopy for a few casts.
const PINS: [(&str, &str); 1] = [("ppv-lite86", "0.2.17")];

/// As entries of a manifest.
pub fn all() -> Table {
    PINS.into_iter().map(entry).collect()
}

/// A manifest's tables with the pins that would change a crate which may be inlined, if any would.
pub fn added_to(tables: &Table, crates: &[Crate]) -> Option<Table> {
    let inlinable = inlinable(crates);
    let is_needed = |&(package, version): &(&str, &str)| {
        let mut sources = inlinable.iter().map(|&index| &crates[index]);
        sources.any(|source| source.package == package && source.version != version)
    };
    let pins: Table = PINS.into_iter().filter(is_needed).map(entry).collect();
    if pins.is_empty() {
        return None;
    }
    // They are dependencies for a target that never is, so that they only choose versions.
    let mut pinned = tables.clone();
    let within = |key: &str, table: Table| Table::from_iter([(key.into(), table.into())]);
    pinned.extend(within("target", within("cfg(any())", within("dependencies", pins))));
    Some(pinned)
}

fn entry((package, version): (&str, &str)) -> (String, Value) {
    (package.into(), format!("={version}").into())
}

/// Those that the solution reaches without passing through a crate that stays outside its file.
fn inlinable(crates: &[Crate]) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    let mut waiting = vec![SOLUTION];
    while let Some(index) = waiting.pop() {
        if crates[index].supply == Supply::Inlined && found.insert(index) {
            waiting.extend(crates[index].dependencies.values());
        }
    }
    found
}
