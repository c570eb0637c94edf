//! The inputs whose draws lie at the ends of their ranges, which random rounds never reach.

use super::generator::{Generator, LARGEST, Round};
use super::script::{ANY_SITE, GREATEST, LEAST, Script, Site};
use anyhow::Result;

/// The likeliest to fail come first. There are none unless the generator is on `Rng::from_args`.
pub fn rounds(generator: &Generator, seed: u64) -> Result<Vec<Round>> {
    let sites = generator.sites(&Round::new(seed, LARGEST))?;
    if sites.is_empty() {
        return Ok(Vec::new());
    }
    let round = |script: Script| Round { seed, size: LARGEST, script };
    Ok(scripts(&sites).into_iter().map(round).collect())
}

pub(super) fn scripts(sites: &[Site]) -> Vec<Script> {
    let always = |site: Site, end: i128| Script::default().then_always(site, end);
    let mut scripts = vec![always(ANY_SITE, GREATEST), always(ANY_SITE, LEAST)];
    // Such as a path with the greatest weights, or the most values with all at their least.
    for (end, other_end) in [(LEAST, GREATEST), (GREATEST, LEAST)] {
        scripts
            .extend(sites.iter().map(|&site| always(site, end).then_always(ANY_SITE, other_end)));
    }
    for end in [GREATEST, LEAST] {
        scripts.extend(sites.iter().map(|&site| always(site, end)));
    }
    scripts
}
