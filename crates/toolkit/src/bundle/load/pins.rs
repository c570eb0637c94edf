//! Older releases that take the place of newer ones which would never fit a submission.

use super::crates::{Crate, SOLUTION, Supply};
use std::collections::BTreeSet;
use toml::Table;

/// `StdRng` stands on ppv-lite86, which after this release needs 600 KB of zerocopy for a few casts.
const PINS: [(&str, &str); 1] = [("ppv-lite86", "0.2.17")];

/// As entries of a manifest.
pub fn all() -> Table {
    PINS.into_iter()
        .map(|(package, version)| (package.into(), format!("={version}").into()))
        .collect()
}

/// Those that would change a crate which may be inlined.
pub fn needed_by(crates: &[Crate]) -> Table {
    let inlinable = inlinable(crates);
    let mut entries = all();
    entries.retain(|package, entry| {
        let is_another_release = |source: &Crate| {
            source.package == package && *entry != format!("={}", source.version).into()
        };
        inlinable.iter().any(|&index| is_another_release(&crates[index]))
    });
    entries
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
