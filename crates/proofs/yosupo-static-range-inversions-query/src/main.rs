// Mo's order, with a Fenwick tree that counts the window's values by their rank.
use proconio::input;
use snippets::{Fenwick, MoStep, Output, compress, mo};

fn main() {
    input! { n: usize, q: usize, values: [u32; n], ranges: [(usize, usize); q] }
    let (ranks, distinct) = compress(&values);
    let mut counts = Fenwick::new(vec![0_i32; distinct.len()]);
    let (mut len, mut inversions, mut answers) = (0, 0_i64, vec![0; q]);
    mo(n, ranges.into_iter().map(|(start, end)| start..end), |step| {
        let (at, change, opposed) = match step {
            MoStep::AddLeft(at) => (at, 1, counts.sum(..ranks[at])),
            MoStep::DropLeft(at) => (at, -1, counts.sum(..ranks[at])),
            MoStep::AddRight(at) => (at, 1, len - counts.sum(..=ranks[at])),
            MoStep::DropRight(at) => (at, -1, len - counts.sum(..=ranks[at])),
            MoStep::Answer(query) => return answers[query] = inversions,
        };
        inversions += i64::from(change * opposed);
        counts.add(ranks[at], change);
        len += change;
    });
    Output::stdout().lines(answers);
}
