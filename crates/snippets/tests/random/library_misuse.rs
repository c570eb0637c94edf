//! Each misuse beyond the searches panics with its cause, at the line of the solution.

use crate::refuses;
use snippets::*;

fn add(a: i32, b: i32) -> i32 {
    a + b
}

#[test]
fn a_structure_refuses_what_lies_outside_it() {
    let (outside, no_range) = ("3 is outside 0..3", "is no range within 0..3");
    refuses(outside, || DisjointSets::new(3).join(0, 3));
    refuses(outside, || PotentialSets::new(3).relate(3, 0, 1));
    refuses(outside, || RollbackSets::new(3).same(0, 3));
    refuses("went past that snapshot", || RollbackSets::new(3).roll_back(1));
    refuses(outside, || Fenwick::new([0; 3]).add(3, 1));
    refuses(no_range, || Fenwick::new([0; 3]).sum(..=usize::MAX));
    let (start, end) = (2, 1);
    refuses(no_range, || SegmentTree::new([0; 3], 0, add).fold(start..end));
    refuses(outside, || SegmentTree::new([0; 3], 0, add).set(3, 1));
    refuses(no_range, || SegmentTree::new([0; 3], 0, add).max_right(4, |_| true));
    refuses("must hold for an empty", || SegmentTree::new([0; 3], 0, add).min_left(1, |_| false));
    refuses(no_range, || LazyTree::for_sum([0; 3]).add(..4, 1));
    refuses(outside, || LazyTree::for_min([0; 3]).get(3));
    refuses("must hold for an empty", || LazyTree::for_max([0; 3]).max_right(0, |_| false));
    refuses(no_range, || SparseTable::new([0; 3], 0, add).fold(4..));
    refuses(no_range, || WaveletMatrix::new(&[0; 3]).count(..4, ..));
    refuses(no_range, || Treap::new([0; 3], 0, add).insert(4, 1));
    refuses(outside, || Treap::new([0; 3], 0, add).remove(3));
    refuses("cannot rotate by 4", || Treap::new([0; 3], 0, add).rotate_left(.., 4));
    refuses(no_range, || PrefixSums2::new(&[[0; 3]]).sum(.., ..4));
    refuses("rows differ", || PrefixSums2::new(&[vec![0], vec![]]));
    refuses(no_range, || Differences2::new(3, 9).add(..4, .., 1));
    refuses(no_range, || mo(3, [0..1, 0..4], drop));
    refuses(outside, || BitSet::new(3).insert(3));
    refuses("3 and 4 differ", || &BitSet::new(3) | &BitSet::new(4));
    refuses("runs backwards", || IntervalSet::new().insert(start..end));
    refuses("runs backwards", || LiChao::for_max(..).add_segment(start as i64..end as i64, 0, 0));
    refuses("range of x is empty", || LiChao::for_max(0..0));
    refuses("x = 3 is outside", || LiChao::for_min(0..3).best_at(3));
    refuses("does not fit", || {
        let mut lines = LiChao::for_min(..);
        lines.add_line(i64::MAX, 0);
        lines.best_at(2)
    });
    refuses("3 is outside 0..3, in dimension 1", || Table::new([9, 3], 0)[[0, 3]]);
    refuses("too many values", || Table::new([1 << 40; 2], 0));
    refuses("width of 1 or more", || window_maxima(&[1], 0));
    refuses("must not fall", || {
        let mut queue = MinQueue::new();
        [1, 0].map(|at| queue.push(at, 0))
    });
}

#[test]
fn a_graph_of_the_wrong_kind_is_refused() {
    let (directed, undirected) =
        (Graph::directed(2, &[(0, 1, 1)]), Graph::undirected(2, &[(0, 1, 1)]));
    refuses("`Graph::directed`", || undirected.topological_order());
    refuses("`Graph::directed`", || undirected.reversed().matching());
    refuses("`Graph::undirected`", || directed.cuts());
    refuses("`Graph::undirected`", || directed.two_colouring());
    refuses("`Graph::undirected`", || Centroids::new(&directed));
    refuses("2 is outside", || directed.euler_trail_from(2));
    refuses("2 is outside", || directed.matching().left_of(2));
    refuses("negative cycle", || directed.all_pairs().unwrap().add_edge(1, 0, -2));
    refuses("does not fit", || Graph::directed(2, &[(0, 1, i64::MAX)]).all_pairs());
    refuses("2 rows cannot share 1", || assignment(&[[1], [2]]));
    refuses("is beyond", || assignment(&[[i64::MAX]]));
    refuses("1 is outside", || FunctionalGraph::new(&[1]));
    refuses("cannot take -1 steps", || FunctionalGraph::new(&[0]).jump(0, -1));

    refuses("reaches 1 of 2", || RootedTree::new(&directed, 1));
    for edges in [[(0, 1), (0, 1)], [(0, 1), (1, 1)], [(0, 0), (0, 1)]] {
        refuses("two ways lead to", || RootedTree::new(&Graph::undirected(3, &edges), 0));
    }
    let tree = RootedTree::new(&directed, 0);
    refuses("2 is outside", || tree.lca(0, 2));
    refuses("2 is outside", || tree.jump(2, 0, 0));
    refuses("2 is outside", || tree.path(0, 2).count());
    refuses("2 is outside", || tree.lengths().between(2, 0));
    refuses("2 vertices have 1 values", || tree.arranged(&[0]));
}

#[test]
fn arithmetic_that_has_no_answer_is_refused() {
    let (zero, one) = (Mint998::new(0), Mint998::new(1));
    refuses("0 has no inverse modulo 998244353", || one / 0);
    refuses("no inverse", || 1 / zero);
    refuses("2 has no inverse modulo 10", || Mint::<10>::new(2).pow(-1));
    refuses("prime modulus above", || Factorials::<Mint<7>>::new(7));
    refuses("no inverse", || Factorials::<Mint<14>>::new(3));
    refuses("prime modulus above", || Factorials::<u64>::new(5));
    refuses("and not of 4", || Factorials::<Mint998>::new(3).binomial(4, 1));
    refuses("is negative", || mod_pow(2, -1, 7));
    refuses("the modulus 0", || mod_inverse(2, 0));
    refuses("does not fit", || lcm(200_u8, 3));
    refuses("0 is outside", || divisors(0));
    refuses("outside the sieve", || Sieve::new(3).totient(4));
    refuses("rows differ", || Matrix::new([vec![1], vec![]]));
    refuses("2 columns do not fit 1 rows", || Matrix::<u8>::zeros(1, 2) * Matrix::zeros(1, 2));
    refuses("not square", || Matrix::<u8>::zeros(1, 2).pow(2));
    refuses("9 columns do not fit 8", || {
        Matrix::<Mint998>::zeros(9, 9).fast_mul(&Matrix::zeros(8, 8))
    });
    refuses("not square", || Matrix::<Mint998>::zeros(1, 2).fast_pow(2));
    refuses("is negative", || Matrix::<Mint998>::zeros(1, 1).fast_pow(-1));
    refuses("length 3 is no power of two", || Spectrum::new(&[one], 3));
    refuses("3 terms do not fit", || Spectrum::new(&[one; 3], 2));
    refuses("lengths 2 and 4", || Spectrum::new(&[one], 2).times(&Spectrum::new(&[one], 4)));
    refuses("no tree", || LcaTable::from_parents(&[2, 1]));
    refuses("2 is outside", || LcaTable::from_parents(&[0]).lca(2, 2));
    refuses("1 is outside", || Matrix::<u8>::zeros(1, 2)[1][0]);
    refuses("exact division", || Matrix::new([[2]]).determinant());
    refuses("holds NaN", || Matrix::new([[f64::NAN]]).rank());
    refuses("have 2 targets", || Matrix::new([[one]]).solve(&[one; 2]));
    refuses("does not fit", || convolve_integers(&[i64::MAX], &[2]));
    refuses("no inverse", || series_inverse(&[zero], 1));
    refuses("constant term of 1", || series_log(&[zero], 1));
    refuses("constant term of 0", || series_exp(&[one], 1));
    refuses("6 terms need a modulus with no", || series_log(&[Mint::<35>::new(1)], 6));
    refuses("8 terms need a modulus with no", || series_exp(&[Mint::<7>::new(0)], 8));
    refuses("too large for an exact", || convolve_integers(&[1 << 44], &[1 << 44]));
    refuses("exact division", || find_recurrence(&[2, 3, 5, 8]));
    refuses("as many first terms", || kth_term(&[], &[one], 1));
    refuses("no power of two", || xor_convolve(&[1; 3], &[1; 3]));
}

#[test]
fn the_small_helpers_refuse_bad_arguments() {
    refuses("'A' is outside the trie's alphabet", || Trie::new(b'a'..=b'z').insert("A"));
    refuses("is no range", || RollingHash::new(b"a").hash(..2));
    refuses("is no range", || Palindromes::new(b"a").is_palindrome(..2));
    refuses("does not fit", || Point::new(1 << 32, 0).norm2());
    refuses("does not fit", || doubled_area(&[(0, 0), (1 << 32, 0), (0, 1 << 32)]));
    refuses("does not fit", || Point::new(1 << 32, 0) * (1 << 32));
    refuses("too large", || line_crossing(((1 << 60, 0), (0, 1 << 60)), ((0, 0), (1 << 60, 0))));
    refuses("not among", || Coordinates::new([1]).index_of(&2));
    refuses("no minimum", || argmin(0..0, |x| x));
    refuses("no finite range", || first_true_real(0.0, f64::INFINITY, |_| true));
    refuses("NaN", || Real(f64::NAN).cmp(&Real(0.0)));
    refuses("too many", || masks_of_size(64, 1).count());
    refuses("fewer than 3", || Rng::new(0).distinct(3, 1..=2));
    refuses("room for only 1", || Rng::new(0).graph(2, 2));
    refuses("needs a vertex", || Rng::new(0).tree(0));
    refuses("the range is empty", || Rng::new(0).real(1.0..1.0));
    refuses("must be above 0", || Annealing::new(Timer::millis(1), 1.0, 0.0));
}
