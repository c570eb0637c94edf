//! The suffix array with its common prefixes, and the Z function, beside those of ac-library-rs.

use crate::race::Race;
use ac_library::{lcp_array, suffix_array, z_algorithm};
use snippets::{Rng, SuffixArray, z_function};

const LEN: usize = 500_000;

fn random<const N: usize, const LETTERS: usize>() -> String {
    Rng::new(1).text(N, &"abcdefghijklmnopqrstuvwxyz"[..LETTERS])
}

/// It takes induced sorting through the most levels.
fn fibonacci() -> String {
    let (mut shorter, mut longer) = (String::from("a"), String::from("ab"));
    while longer.len() < LEN {
        (shorter, longer) = (longer.clone(), longer + &shorter);
    }
    longer[..LEN].into()
}

/// Every other suffix is a valley, on every level.
fn ruler() -> String {
    (1..=LEN).map(|at| char::from(b'z' - at.trailing_zeros() as u8)).collect()
}

fn periodic<const PERIOD: usize>() -> String {
    random::<PERIOD, 26>().repeat(LEN / PERIOD)
}

fn digest(numbers: &[usize]) -> u64 {
    numbers.iter().zip(1..).map(|(&number, place)| number as u64 ^ place).sum()
}

fn our_suffixes(text: &str) -> u64 {
    let suffixes = SuffixArray::new(text);
    digest(suffixes.order()) + digest(&suffixes.lcp())
}

fn their_suffixes(text: &str) -> u64 {
    let order = suffix_array(text);
    digest(&order) + digest(&lcp_array(text, &order))
}

pub fn duels(race: &mut Race) {
    for (input, make) in [
        ("tiny", random::<20, 26> as fn() -> String),
        ("26 letters", random::<LEN, 26>),
        ("2 letters", random::<LEN, 2>),
        ("1 letter", random::<LEN, 1>),
        ("fibonacci", fibonacci),
        ("ruler", ruler),
        ("period 2", periodic::<2>),
        ("period 1000", periodic::<1000>),
    ] {
        let name = format!("suffix array, {input}");
        race.duel(&name, make, &|text| our_suffixes(text), &|text| their_suffixes(text));
        let name = format!("z function, {input}");
        race.duel(&name, make, &|text| digest(&z_function(text)), &|text| {
            digest(&z_algorithm(text))
        });
    }
}
