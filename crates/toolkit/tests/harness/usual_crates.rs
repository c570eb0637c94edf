//! The crates that contestants use most, on a judge that has none.

use crate::sandbox::{Sandbox, project};

/// A problem that has these crates at AtCoder's versions, and must print this answer.
fn using(id: &str, crates: &[&str], source: &str, answer: &str) -> Sandbox {
    let profiles = std::fs::read_to_string(project("crates/toolkit/judges.toml")).unwrap();
    let profiles: toml::Table = profiles.parse().unwrap();
    let line_of = |name: &&str| format!("{name} = {}\n", profiles["judge"][0]["crates"][name]);
    let lines: String = crates.iter().map(line_of).collect();
    let space = Sandbox::new(id);
    space.problem(id, source, "");
    let manifest = format!("crates/problems/{id}/Cargo.toml");
    space.edit(&manifest, "[dependencies]\n", &format!("[dependencies]\n{lines}"));
    space.case(id, "1", "12 18\n", answer);
    space
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn a_join_brings_little_of_itertools() {
    let source = r#"use itertools::Itertools;
        use superslice::Ext;
        fn main() { println!("{}", [1, 2].iter().join("-")); }"#;
    let space = using("codeforces-join", &["itertools", "superslice"], source, "1-2");
    space.make("bundle").passes().lacks("note:");
    let text = space.read("target/submit/codeforces-join.rs");
    assert!(text.len() < 3000 && !text.contains("superslice"), "{text}");
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn the_small_ones_are_inlined() {
    let source = r#"use superslice::Ext;
        lazy_static::lazy_static! { static ref EVEN: Vec<u32> = (0..20).step_by(2).collect(); }
        static SEVEN: once_cell::sync::Lazy<usize> = once_cell::sync::Lazy::new(|| 7);
        fn main() {
            let read: u32 = text_io::read!();
            let mut bits = bitset_fixed::BitSet::new(9);
            bits.set(*SEVEN, true);
            let set: rustc_hash::FxHashSet<u8> = maplit::btreeset! { 1, 2 }.into_iter().collect();
            let most = [0.5, 2.5].map(ordered_float::OrderedFloat).into_iter().max().unwrap();
            println!("{} {} {} {most}", EVEN.lower_bound(&read), bits.count_ones(), set.len());
        }"#;
    let crates =
        "superslice lazy_static once_cell text_io bitset-fixed rustc-hash maplit ordered-float";
    let space = using("codeforces-small", &Vec::from_iter(crates.split(' ')), source, "6 1 2 2.5");
    space.make("bundle").passes().lacks("note:");
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn the_numbers_of_num_are_inlined() {
    let source = r#"use num::{BigUint, Complex, Integer, rational::Ratio};
        fn main() {
            let power = BigUint::from(1u8) << 70u8;
            let square = Complex::new(1, 2) * Complex::new(1, 2);
            println!("{} {} {square} {power}", 12.lcm(&18), Ratio::new(12, 18));
        }"#;
    let space = using("codeforces-num", &["num"], source, "36 2/3 -3+4i 1180591620717411303424");
    space.make("bundle").passes().lacks("does not compile");
}

/// The seed and its number are those that rand holds its own releases to.
#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn rand_is_inlined_only_with_a_seed() {
    let source = r#"use rand::prelude::*;
        fn main() {
            let mut seed = [0; 32];
            seed[..14].copy_from_slice(&[1, 0, 0, 0, 23, 0, 0, 0, 200, 1, 0, 0, 210, 30]);
            println!("{}", StdRng::from_seed(seed).random::<u64>());
        }"#;
    let space = using("codeforces-rand", &["rand"], source, "10719222850664546238");
    space.make("bundle").passes().lacks("note:");
    space.solve("codeforces-rand", &source.replace("from_seed(seed)", "from_os_rng()"));
    space.make("bundle").fails().says("src/main.rs:5: this needs `getrandom").says("seed_from_u64");
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn a_graph_of_petgraph_is_inlined() {
    let source = r#"use petgraph::{algo::tarjan_scc, graph::DiGraph, unionfind::UnionFind};
        fn main() {
            let graph = DiGraph::<(), ()>::from_edges([(0, 1), (1, 0), (1, 2)]);
            let mut sets = UnionFind::<usize>::new(3);
            sets.union(0, 2);
            println!("{} {}", tarjan_scc(&graph).len(), sets.equiv(2, 0));
        }"#;
    let space = using("codeforces-petgraph", &["petgraph"], source, "2 true");
    space.make("bundle").passes().lacks("note:");
}

#[test]
#[ignore = "slow, so only .ci/slow-tests runs it"]
fn the_library_works_beside_them_and_beside_a_solutions_own_names() {
    let root = std::fs::read_to_string(project("crates/snippets/src/lib.rs")).unwrap();
    let items = root.lines().filter_map(|line| {
        line.strip_prefix("pub mod ")
            .or_else(|| Some(line.strip_prefix("pub use ")?.split_once("::")?.1))
    });
    let words = items.flat_map(|item| item.split(|it: char| !it.is_alphanumeric() && it != '_'));
    // itertools has a `Product` too, and ours is of the first release.
    let names = words.filter(|name| !["", "Product"].contains(name));
    let imports: String = names.map(|name| format!("use self::{name} as _;\n")).collect();
    let globs = "use {ac_library::*, itertools::*, num::*, proconio::marker::*, snippets::*};";
    let source = format!(
        r#"{globs}
        #[allow(unused_imports)]
        mod every_name {{ {globs} {imports} }}
        type Mint = ModInt998244353;
        struct Point(u8);
        fn gcd(a: u8) -> Point {{ Point(a) }}
        trait Raise {{ fn chmax(&mut self, to: Self); }}
        impl Raise for u8 {{ fn chmax(&mut self, to: u8) {{ *self = to }} }}
        macro_rules! chmin {{ () => {{ 7 }} }}
        fn main() {{
            let mut own = gcd(1).0;
            own.chmax(chmin!());
            let matrix = Matrix::new([[1, 1], [1, 0]].map(|row| row.map(Mint::new))).pow(10);
            let mut sums = LazyTree::for_sum(xor_convolve(&matrix[0], &matrix[1]));
            sums.add(.., Factorials::new(5).binomial(5, 2));
            let half = Matrix::new([[Rational64::from(2)]]).inv().unwrap()[0][0];
            println!("{{own}} {{}} {{}} {{half}}", matrix.determinant(), sums.fold(..));
        }}"#
    );
    // The sum of a xor convolution is the product of the sums: 144 × 89.
    let space =
        using("atcoder-names", &["ac-library-rs", "itertools", "num"], &source, "7 1 12836 1/2");
    space.make("bundle").passes();
}
