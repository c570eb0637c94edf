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
    refuses("4 is past the end of 3", || Treap::new([0; 3], 0, add).insert(4, 1));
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
    refuses("integers must be within", || {
        line_crossing(((1 << 60, 0), (0, 1 << 60)), ((0, 0), (1 << 60, 0)))
    });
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

#[test]
fn the_harder_structures_refuse_what_lies_outside_them() {
    let (outside, no_range) = ("3 is outside 0..3", "is no range within 0..3");
    let (sums, no_clones) = (|| PersistentTree::for_sum([0; 3]), "not versions of the same");
    refuses(no_range, || LazyTreap::for_sum([0; 3]).add(..4, 1));
    refuses("4 is past the end of 3", || Treap::new([0; 3], 0, add).split_off(4));
    refuses(no_range, || Treap::new([0; 3], 0, add).cut(..4));
    refuses("too small for a length", || SparseTree::for_sum(1 << 40, 0_i32));
    refuses(outside, || Treap::new([0; 3], 0, add).set(3, 1));
    refuses("must hold for an empty", || LazyTreap::for_max([0; 3]).min_left(1, |_| false));
    refuses(no_range, || sums().assign(..4, 1));
    refuses(outside, || SparseTree::for_min(3, 0).set(3, 1));
    refuses(no_range, || SparseTree::for_max(3, 0).max_right(4, |_| true));
    refuses("must hold for an empty", || sums().min_left(1, |_| false));
    refuses(no_clones, || sums().copy_from(&sums(), ..));
    refuses(no_clones, || PersistentTree::max_right_among([&sums(), &sums()], 0, |_| true));
    refuses(outside, || SparseSegmentTree::new(3, 0, add).set(3, 1));
    refuses("must hold for an empty", || SparseSegmentTree::new(3, 0, add).max_right(0, |_| false));
    refuses("8 does not fit in 3 bits", || PersistentTrie::new(3).insert(8));
    refuses("65 bits are too many", || PersistentTrie::new(65));
    refuses(no_clones, || PersistentTrie::new(3).since(&PersistentTrie::new(3)));
    refuses("keys that the newer one lacks", || {
        let older = PersistentTrie::new(3);
        let mut newer = older.clone();
        newer.insert(1);
        older.since(&newer).max_xor(0)
    });
    refuses(no_range, || BeatsTree::new([0; 3]).chmin(..4, 1));
    refuses("does not fit", || BeatsTree::new([i64::MAX; 3]).sum(..));
    refuses(outside, || Fenwick2::new(9, 3).add(0, 3, 1));
    refuses(no_range, || Fenwick2::<i32>::new(3, 9).sum(..4, ..));
    refuses("was not given", || SparseFenwick2::new([(1, 2, 0), (2, 1, 0)]).add(1, 1, 5));
    refuses("does not fit", || union_area([(0..1_i64 << 32, 0..1 << 32)]));
    refuses(outside, || WordSet::new(3).insert(3));
    refuses(no_range, || WordSet::new(3).last_in(..=3));
    assert_eq!("012".parse::<WordSet>().unwrap_err(), "a set may only have the digits 0 and 1");
    refuses(outside, || CartesianTree::for_min(&[0; 3]).children(3));
    refuses(outside, || IndexGroups::by_label(&[3], 3));
    let (start, end) = (2, 1);
    refuses("is empty", || SlopeTrick::new().slide(start..end));
    refuses("runs backwards", || union_area([(0..1, start..end)]));
    refuses("runs backwards", || constant_ranges(start..end, |x| x));
    refuses("has a NaN", || interval_cover_real((0.0, 1.0), &[(0.0, f64::NAN)]));
    refuses(no_range, || SuffixArray::new("abc").common_prefixes().between(0, 4));
    refuses(outside, || SuffixAutomaton::new("ab").link(3));
    refuses(outside, || SuffixTree::new("ab").parent(3));
    refuses(outside, || PalindromeTree::new("abc").range(3));
}

#[test]
fn the_harder_graph_algorithms_refuse_the_wrong_graph() {
    let outside = "3 is outside 0..3";
    let (directed, undirected) =
        (Graph::directed(3, &[(0, 1, 1)]), Graph::undirected(3, &[(0, 1, 1)]));
    let (needs_directed, needs_undirected) = ("`Graph::directed`", "`Graph::undirected`");
    refuses(needs_directed, || undirected.strong_components());
    refuses(needs_directed, || undirected.arborescence(0));
    refuses(needs_directed, || undirected.bipartite_edge_colouring());
    refuses(needs_directed, || undirected.cheapest_flow_by(0, 1, 1, |_| (1, 1)));
    refuses(needs_directed, || undirected.bounded_flow_by(&[0; 3], |_| (0, 1, 1)));
    refuses(needs_undirected, || directed.biconnected_components());
    refuses(needs_undirected, || directed.general_matching());
    refuses(needs_undirected, || directed.for_each_triangle(drop));
    refuses(needs_undirected, || directed.for_each_maximal_clique(|_| ()));
    refuses(needs_undirected, || directed.maximum_independent_set());
    refuses(needs_undirected, || directed.edge_colouring());
    refuses(needs_undirected, || directed.global_cut());
    refuses(needs_undirected, || directed.gomory_hu());
    refuses("use `topological_order`", || directed.undirected_cycle());
    refuses("comes twice", || Graph::undirected(2, &[(0, 1), (1, 0)]).edge_colouring());
    refuses("another graph's", || {
        Graph::<()>::empty_directed(1).condensation(&directed.strong_components())
    });
    refuses(outside, || directed.dominators(3));
    refuses(outside, || directed.arborescence(3));
    refuses("too large", || directed.arborescence_by(0, |_| u64::MAX));
    refuses(outside, || Clauses::new(3).implies((0, true), (3, true)));
    refuses(outside, || Clauses::new(3).at_most_one([(3, true)]));

    refuses("outside the vertices", || directed.max_flow(0, 3));
    refuses("are both 1", || directed.max_flow(1, 1));
    refuses("-1 is negative", || directed.max_flow_by(0, 1, |_| -1));
    refuses("-1 is negative", || undirected.global_cut_by(|_| -1));
    refuses("has no limit", || directed.max_flow_by(0, 1, |_| i64::MAX));
    refuses("does not fit", || directed.cheapest_flow_by(0, 1, i64::MAX, |_| (1_i64 << 62, 2)));
    refuses("too large", || directed.cheapest_flow_by(0, 1, 1, |_| (1, i64::MIN)));
    let ring = Graph::directed(2, &[(0, 1), (1, 0)]);
    refuses("use `bounded_flow`", || ring.cheapest_flow_by(0, 1, 1, |_| (1, -1)));
    let steep =
        Graph::directed(100, &[(0, 2, 1), (2, 3, -10_i64.pow(17)), (3, 2, -10_i64.pow(17))]);
    refuses("use `bounded_flow`", || steep.cheapest_flow_by(0, 1, 1, |cost| (1, cost)));
    refuses("has no limit", || directed.max_flow_within(0, 1, |_| (2, i64::MAX)));
    refuses("no least value", || ring.bounded_flow_by(&[0, 0], |_| (0, i64::MAX, -1)));
    refuses(needs_directed, || undirected.max_flow_within(0, 1, |_| (0, 1)));
    refuses("are both 1", || ring.min_flow_within(1, 1, |_| (0, 1)));
    refuses("ends at 1", || flow_paths(0, 2, [(0, 1, (), 5)]));
    refuses("1 supplies for 2", || ring.bounded_flow_by(&[0], |_| (0, 1, 1)));

    let (tree, forest) = (RootedTree::from_parents(&[0, 0]), || LinkCutTree::new([0; 3], 0, add));
    refuses(outside, || tree.virtual_tree(&[3]));
    refuses(outside, || tree.mo_on_paths(&[(0, 3)], drop));
    refuses("not lower than its child", || Shapes::new().of_parents(&[2, 0]));
    refuses(outside, || forest().link(0, 3));
    refuses(outside, || forest().lca(0, 3, 1));
    refuses("no forest", || forest().with_edges(&Graph::undirected(3, &[(0, 1), (1, 0)])));
    refuses("no forest", || forest().with_edges(&Graph::undirected(3, &[(2, 2)])));
    refuses("has edges already", || forest().with_edges(&undirected).with_edges(&undirected));
}

#[test]
fn geometry_refuses_what_would_overflow_or_has_no_meaning() {
    let (far, limit, no_line) =
        (2_000_000_000, "integers must be within", "two points that differ");
    let (dot, disc) = (((1, 1), (1, 1)), Circle::new((0, 0), 1));
    refuses("does not fit an i64", || Point::new(far * far, 0).norm2());
    refuses("does not fit an i64", || Point3::new(far * far, 0, 0).cross((0, 9, 0).into()));
    refuses("is NaN", || turn((0.0, 0.0), (1.0, 0.0), (f64::NAN, 0.0)));
    refuses("not finite", || Point::polar(1.0, f64::INFINITY));
    refuses("not finite", || delaunay(&[(0.0, f64::NAN)]));
    refuses("divided by 0", || Point::new(1.0, 1.0) / 0.0);
    refuses(no_line, || projection(dot, (0, 0)));
    refuses(no_line, || cut_polygon(&[(0, 0)], dot));
    refuses(no_line, || half_plane_intersection(&[dot]));
    refuses(no_line, || disc.line_crossings(dot));
    refuses(no_line, || Hull::new(&[(0, 0)]).chord(dot));
    refuses("-1 is no radius", || Circle::new((0, 0), -1));
    refuses(limit, || disc.locate((far, 0)));
    refuses(limit, || disc.area_within(&[(0, 0), (far, 0), (0, 1)]));
    refuses(limit, || Circumcircle::enclosing(&[(0, 0), (far, 0)]));
    refuses(limit, || half_plane_intersection(&[((0, 0), (far, 0))]));
    refuses(limit, || euclidean_tree(&[(0, 0), (far, 0)]));
    refuses(limit, || convex_hull3(&[(0, 0, far * far)]));
    refuses("the axis is zero", || Point3::new(1, 0, 0).rotated((0, 0, 0), 1.0));
    refuses("cannot be drawn", || Drawing::new().points(&[(f64::NAN, 0.0)]));
}

#[test]
fn number_theory_refuses_what_has_no_answer_or_does_not_fit() {
    refuses("-1 has no root", || floor_sqrt(-1));
    refuses("of degree 0", || floor_root(5, 0));
    refuses("the divisor is 0", || ceil_div(1, 0));
    refuses("does not fit the type", || chinese_remainder(&[(0_u8, 16), (0, 17)]));
    refuses("the modulus 0", || linear_congruence(1, 1, 0));
    refuses("m > 0", || sum_of_floors(1, 0, 1, 1));
    refuses("does not fit an i128", || sum_of_floors(i64::MAX, 1, i64::MAX, 0));
    refuses("divided by 0", || Fraction::from(1) / 0);
    refuses("does not fit an i128", || Fraction::new(1, i128::MAX) + Fraction::new(1, 2));
    refuses("does not fit a u64", || convergents(&[u64::MAX, 2]));
    refuses("outside 1..=10^14", || discrete_log(2, 3, i64::MAX));
    refuses("15 is no prime", || mod_sqrt(4, 15));
    refuses("15 is no prime", || primitive_root(15));
    refuses("must end by 10^15", || primes_in(2_u64..));
    refuses("above 10^15", || count_primes(u64::MAX));
    refuses("no quotient of 20", || PrimeSums::new(20, |v| v).up_to(19));
    refuses("above the limit of 5", || Binomials::new(6, 5).binomial(6, 1));
    refuses("needs a limit", || Binomials::new(998_244_353, u64::MAX));
    refuses("lengths 1 and 2", || gcd_convolve(&[1], &[1, 2]));
    refuses("no power of two", || subset_convolve(&[1; 3], &[1; 3]));
}

#[test]
fn algebra_and_dynamic_programming_refuse_what_they_cannot_do() {
    let (zero, two) = ([Mint::<6>::new(0)], [Mint::<6>::new(2); 3]);
    refuses("divided by 0", || polynomial_divide(&two, &zero));
    refuses("2 has no inverse", || polynomial_divide(&two, &two));
    refuses("two points are equal", || interpolate(&two, &two));
    refuses("no prime factor below", || extrapolate(&two, 9));
    refuses("odd prime modulus", || series_sqrt(&two, 1));
    refuses("the same x", || fit_polynomial(&[(1.0, 1.0), (1.0, 2.0)]));
    refuses("numbers that divide", || fit_polynomial(&[(0, 0), (2, 1)]));
    refuses("exact division", || Matrix::new([[2; 3]; 3]).characteristic_polynomial());
    refuses("digits 0 and 1", || BitSet::from_digits("012"));
    refuses("not 2 bits long", || BitMatrix::new(2, [BitSet::new(3)]));
    refuses("not finite", || integrate(0.0, 1.0, f64::ln));
    refuses("root of 0", || real_roots(&[0.0]));
    refuses("2 factors for 1 gains", || maximise(&[1.0], &[[1.0, 1.0]], &[1.0]));
    refuses("not convex", || min_plus_convolve(&[0, 1, 0], &[0]));
    refuses("more than 1 pieces", || with_exactly(1, 0..=9, |_| (0, 2)));
    refuses("fewer than 3 pieces", || with_exactly(3, 0..=9, |_| (0, 2)));
    refuses("does not fit an i64", || knapsack(&[(1, i64::MAX, 2)], 2));
    refuses("no range within 0..2", || Merges::new(2, |_, _| 0).cost(..3));
}
