//! Older releases that take the place of newer ones which would never fit a submission.

use super::SOLUTION;
use super::crates::{Crate, Supply};
use std::collections::BTreeSet;
use toml::Table;

/// `StdRng` stands on ppv-lite86, which after this release needs 600 KB of zerocopy for a few casts.
const PINS: [(&str, &str); 1] = [("ppv-lite86", "0.2.17")];

/// The entries for a manifest.
pub fn needed_by(crates: &[Crate]) -> Table {
    let mut entries = Table::new();
    for source in inlinable(crates).into_iter().map(|index| &crates[index]) {
        let is_for_it = |(package, version): &(&str, &str)| {
            source.package == *package && source.version != *version
        };
        if let Some((package, version)) = PINS.into_iter().find(is_for_it) {
            entries.insert(package.into(), format!("={version}").into());
        }
    }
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
