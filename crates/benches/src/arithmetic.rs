//! Modular integers and convolution, beside those of ac-library-rs. Both sides run the same text.

use crate::race::Race;
use ac_library::{ModInt, ModInt998244353, ModInt1000000007, convolution};
use snippets::{Mint107, Mint998, MintDyn, Rng, convolve};

/// The work for one type of modular integer, whose method `$value` gives a plain one.
macro_rules! work {
    ($module:ident, $mint:ty, $value:ident) => {
        mod $module {
            use super::*;

            pub fn residues(numbers: &[u64]) -> Vec<$mint> {
                numbers.iter().map(|&number| <$mint>::new(number)).collect()
            }

            /// Each product waits for the last, and each factor is a plain integer.
            pub fn factorial(numbers: &[u64]) -> u64 {
                let mut product = <$mint>::new(1);
                for factor in 1..=numbers.len() {
                    product *= factor;
                }
                product.$value().into()
            }

            /// Nothing but turning integers of 60 bits into residues, and back.
            pub fn conversions(numbers: &[u64]) -> u64 {
                residues(numbers).iter().map(|residue| u64::from(residue.$value())).sum()
            }

            /// A knapsack's rows, in which no product waits for another.
            pub fn table(numbers: &[u64]) -> u64 {
                let mut row = residues(&numbers[..2000]);
                for factor in row.clone() {
                    for at in 1..row.len() {
                        row[at - 1] = row[at - 1] + row[at] * factor;
                    }
                }
                row[0].$value().into()
            }

            /// Each square waits for the last.
            pub fn squares(numbers: &[u64]) -> u64 {
                let step = |x: $mint, _| x * x + 1;
                numbers.iter().fold(<$mint>::new(2), step).$value().into()
            }

            pub fn powers(numbers: &[u64]) -> u64 {
                let powers = numbers[..20_000].iter().map(|&number| <$mint>::new(3).pow(number));
                powers.sum::<$mint>().$value().into()
            }

            pub fn inverses(numbers: &[u64]) -> u64 {
                let inverses = residues(&numbers[..20_000]).into_iter().map(<$mint>::inv);
                inverses.sum::<$mint>().$value().into()
            }

            pub const ALL: [fn(&[u64]) -> u64; 6] =
                [factorial, conversions, table, squares, powers, inverses];
        }
    };
}
work!(ours_998, Mint998, value);
work!(theirs_998, ModInt998244353, val);
work!(ours_107, Mint107, value);
work!(theirs_107, ModInt1000000007, val);
work!(ours_runtime, MintDyn, value);
work!(theirs_runtime, ModInt, val);

const KINDS: [&str; 6] = ["factorial", "conversions", "table", "squares", "powers", "inverses"];

fn numbers() -> Vec<u64> {
    let mut rng = Rng::new(1);
    (0..1 << 20).map(|_| rng.bits() >> 4).collect()
}

fn checksum(terms: impl Iterator<Item = u32>) -> u64 {
    terms.zip(1..).fold(0, |sum: u64, (term, place)| sum.wrapping_add(u64::from(term) * place))
}

pub fn duels(race: &mut Race) {
    let modulus = std::hint::black_box(1_000_000_009);
    MintDyn::set_modulus(modulus);
    ModInt::set_modulus(modulus);
    for (modulus, ours, theirs) in [
        ("998244353", ours_998::ALL, theirs_998::ALL),
        ("1000000007", ours_107::ALL, theirs_107::ALL),
        ("at run time", ours_runtime::ALL, theirs_runtime::ALL),
    ] {
        for (at, kind) in KINDS.iter().enumerate() {
            let name = format!("mint {modulus}, {kind}");
            race.duel(&name, numbers, &|numbers| ours[at](numbers), &|numbers| theirs[at](numbers));
        }
    }

    let both_forms = || (ours_998::residues(&numbers()), theirs_998::residues(&numbers()));
    for (name, uses_avx2) in [("convolution 2^19", true), ("convolution 2^19, no avx2", false)] {
        snippets::avx2::allow(uses_avx2);
        race.duel(
            name,
            both_forms,
            &|(all, _)| {
                checksum(convolve(&all[..1 << 19], &all[1 << 19..]).iter().map(|it| it.value()))
            },
            &|(_, all)| {
                checksum(convolution(&all[..1 << 19], &all[1 << 19..]).iter().map(|it| it.val()))
            },
        );
    }
}
