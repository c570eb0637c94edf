//! A contest library: search, structures, graphs, trees, maths, strings, geometry and dynamic
//! programming. It has one idea to a file, and no dependencies. `use snippets::*` brings the
//! everyday names.
//!
//! Indices start at 0, a range is any Rust range, and operations are closures. A misuse panics at
//! the line of the solution.
#![warn(missing_docs)]

#[path = "search/a_star.rs"]
pub mod a_star;
#[path = "search/bfs.rs"]
pub mod bfs;
#[path = "search/buckets.rs"]
pub mod buckets;
#[path = "search/components.rs"]
pub mod components;
#[path = "search/cost.rs"]
mod cost;
#[path = "search/dijkstra_search.rs"]
pub mod dijkstra_search;
#[path = "search/flood.rs"]
pub mod flood;
#[path = "search/guard.rs"]
mod guard;
#[path = "search/ida_star.rs"]
pub mod ida_star;
#[path = "search/layers.rs"]
pub mod layers;
#[path = "search/spfa.rs"]
pub mod spfa;
#[path = "search/tuple_costs.rs"]
pub mod tuple_costs;
#[path = "search/two_ended.rs"]
pub mod two_ended;
#[path = "search/zero_one.rs"]
pub mod zero_one;

#[path = "states/dense.rs"]
pub mod dense;
#[path = "states/hashed.rs"]
pub mod hashed;
#[path = "states/marks.rs"]
mod marks;
#[path = "states/packed.rs"]
pub mod packed;
#[path = "states/permutation.rs"]
pub mod permutation;
#[path = "states/product.rs"]
pub mod product;
#[path = "states/puzzle.rs"]
pub mod puzzle;
#[path = "states/store.rs"]
pub mod store;
#[path = "states/traced.rs"]
pub mod traced;
#[path = "states/walled.rs"]
pub mod walled;

#[path = "grids/bitboard.rs"]
pub mod bitboard;
#[path = "grids/cells.rs"]
mod cells;
#[path = "grids/grid.rs"]
pub mod grid;
#[path = "grids/grid3.rs"]
pub mod grid3;
#[path = "grids/maze.rs"]
pub mod maze;
#[path = "grids/moves.rs"]
pub mod moves;
#[path = "grids/picture.rs"]
pub mod picture;
#[path = "grids/tiles.rs"]
mod tiles;
#[path = "grids/wave.rs"]
mod wave;

#[path = "structures/beats.rs"]
pub mod beats;
#[path = "structures/binary_trie.rs"]
pub mod binary_trie;
#[path = "structures/bit_set.rs"]
pub mod bit_set;
#[path = "structures/blocks.rs"]
mod blocks;
#[path = "structures/bounds.rs"]
mod bounds;
#[path = "structures/cartesian.rs"]
pub mod cartesian;
#[path = "structures/changes.rs"]
mod changes;
#[path = "structures/default_map.rs"]
pub mod default_map;
#[path = "structures/deque.rs"]
pub mod deque;
#[path = "structures/differences.rs"]
pub mod differences;
#[path = "structures/disjoint_sets.rs"]
pub mod disjoint_sets;
#[path = "structures/fenwick.rs"]
pub mod fenwick;
#[path = "structures/fenwick2.rs"]
pub mod fenwick2;
#[path = "structures/fold_queue.rs"]
pub mod fold_queue;
#[path = "structures/groups.rs"]
pub mod groups;
#[path = "structures/hash.rs"]
pub mod hash;
#[path = "structures/heap.rs"]
pub mod heap;
#[path = "structures/intervals.rs"]
pub mod intervals;
#[path = "structures/lazy_rules.rs"]
mod lazy_rules;
#[path = "structures/lazy_treap.rs"]
pub mod lazy_treap;
#[path = "structures/lazy_tree.rs"]
pub mod lazy_tree;
#[path = "structures/li_chao.rs"]
pub mod li_chao;
#[path = "structures/mergeable_heap.rs"]
pub mod mergeable_heap;
#[path = "structures/min_queue.rs"]
pub mod min_queue;
#[path = "structures/mo.rs"]
pub mod mo;
#[path = "structures/multiset.rs"]
pub mod multiset;
#[path = "structures/nearest.rs"]
pub mod nearest;
#[path = "structures/persistent_nodes.rs"]
mod persistent_nodes;
#[path = "structures/persistent_search.rs"]
pub mod persistent_search;
#[path = "structures/persistent_tree.rs"]
pub mod persistent_tree;
#[path = "structures/persistent_trie.rs"]
pub mod persistent_trie;
#[path = "structures/persistent_updates.rs"]
pub mod persistent_updates;
#[path = "structures/plain_rules.rs"]
mod plain_rules;
#[path = "structures/potential_sets.rs"]
pub mod potential_sets;
#[path = "structures/prefix_sums.rs"]
pub mod prefix_sums;
#[path = "structures/queue.rs"]
pub mod queue;
#[path = "structures/range_updates.rs"]
pub mod range_updates;
#[path = "structures/rectangle_union.rs"]
pub mod rectangle_union;
#[path = "structures/rollback_sets.rs"]
pub mod rollback_sets;
#[path = "structures/segment_tree.rs"]
pub mod segment_tree;
#[path = "structures/slope_trick.rs"]
pub mod slope_trick;
#[path = "structures/sparse_fenwick2.rs"]
pub mod sparse_fenwick2;
#[path = "structures/sparse_nodes.rs"]
mod sparse_nodes;
#[path = "structures/sparse_search.rs"]
pub mod sparse_search;
#[path = "structures/sparse_segment_tree.rs"]
pub mod sparse_segment_tree;
#[path = "structures/sparse_table.rs"]
pub mod sparse_table;
#[path = "structures/sparse_tree.rs"]
pub mod sparse_tree;
#[path = "structures/sparse_updates.rs"]
pub mod sparse_updates;
#[path = "structures/subtree.rs"]
mod subtree;
#[path = "structures/table.rs"]
pub mod table;
#[path = "structures/treap.rs"]
pub mod treap;
#[path = "structures/treap_nodes.rs"]
mod treap_nodes;
#[path = "structures/treap_search.rs"]
pub mod treap_search;
#[path = "structures/treap_updates.rs"]
pub mod treap_updates;
#[path = "structures/walk.rs"]
mod walk;
#[path = "structures/wavelet.rs"]
pub mod wavelet;
#[path = "structures/word_set.rs"]
pub mod word_set;

#[path = "graphs/all_pairs.rs"]
pub mod all_pairs;
#[path = "graphs/arborescence.rs"]
pub mod arborescence;
#[path = "graphs/assignment.rs"]
pub mod assignment;
#[path = "graphs/biconnected.rs"]
pub mod biconnected;
#[path = "graphs/bipartite_colouring.rs"]
pub mod bipartite_colouring;
#[path = "graphs/bounded_flow.rs"]
pub mod bounded_flow;
#[path = "graphs/cheapest_flow.rs"]
pub mod cheapest_flow;
#[path = "graphs/cliques.rs"]
pub mod cliques;
#[path = "graphs/cuts.rs"]
pub mod cuts;
#[path = "graphs/dijkstra.rs"]
pub mod dijkstra;
#[path = "graphs/dominators.rs"]
pub mod dominators;
#[path = "graphs/edge_colouring.rs"]
pub mod edge_colouring;
#[path = "graphs/euler.rs"]
pub mod euler;
#[path = "graphs/flow_paths.rs"]
pub mod flow_paths;
#[path = "graphs/flow_within.rs"]
pub mod flow_within;
#[path = "graphs/functional.rs"]
pub mod functional;
#[path = "graphs/general_matching.rs"]
pub mod general_matching;
#[path = "graphs/global_cut.rs"]
pub mod global_cut;
#[path = "graphs/gomory_hu.rs"]
pub mod gomory_hu;
#[path = "graphs/graph.rs"]
pub mod graph;
#[path = "graphs/graph_search.rs"]
pub mod graph_search;
#[path = "graphs/low_link.rs"]
mod low_link;
#[path = "graphs/matching.rs"]
pub mod matching;
#[path = "graphs/max_flow.rs"]
pub mod max_flow;
#[path = "graphs/maximal_cliques.rs"]
pub mod maximal_cliques;
#[path = "graphs/maximum_clique.rs"]
pub mod maximum_clique;
#[path = "graphs/potentials.rs"]
mod potentials;
#[path = "graphs/real_weights.rs"]
pub mod real_weights;
#[path = "graphs/residual.rs"]
mod residual;
#[path = "graphs/simplex_tree.rs"]
mod simplex_tree;
#[path = "graphs/spanning.rs"]
pub mod spanning;
#[path = "graphs/strong_components.rs"]
pub mod strong_components;
#[path = "graphs/topological.rs"]
pub mod topological;
#[path = "graphs/two_colouring.rs"]
pub mod two_colouring;
#[path = "graphs/two_sat.rs"]
pub mod two_sat;
#[path = "graphs/undirected_cycle.rs"]
pub mod undirected_cycle;

#[path = "trees/centroids.rs"]
pub mod centroids;
#[path = "trees/diameter.rs"]
pub mod diameter;
#[path = "trees/heavy_light.rs"]
pub mod heavy_light;
#[path = "trees/lca.rs"]
pub mod lca;
#[path = "trees/lca_table.rs"]
pub mod lca_table;
#[path = "trees/lengths.rs"]
pub mod lengths;
#[path = "trees/link_cut.rs"]
pub mod link_cut;
#[path = "trees/mo_on_paths.rs"]
pub mod mo_on_paths;
#[path = "trees/rerooting.rs"]
pub mod rerooting;
#[path = "trees/rooted.rs"]
pub mod rooted;
#[path = "trees/shapes.rs"]
pub mod shapes;
#[path = "trees/small_to_large.rs"]
pub mod small_to_large;
#[path = "trees/virtual_tree.rs"]
pub mod virtual_tree;

#[path = "maths/arithmetic.rs"]
mod arithmetic;
#[path = "maths/avx2.rs"]
pub mod avx2;
#[path = "maths/binomials.rs"]
pub mod binomials;
#[path = "maths/bit_matrix.rs"]
pub mod bit_matrix;
#[path = "maths/bounded.rs"]
mod bounded;
#[path = "maths/characteristic.rs"]
pub mod characteristic;
#[path = "maths/congruences.rs"]
pub mod congruences;
#[path = "maths/continued_fractions.rs"]
pub mod continued_fractions;
#[path = "maths/convolve.rs"]
pub mod convolve;
#[path = "maths/counting.rs"]
pub mod counting;
#[path = "maths/discrete_log.rs"]
pub mod discrete_log;
#[path = "maths/divisor_sums.rs"]
pub mod divisor_sums;
#[path = "maths/euclid.rs"]
pub mod euclid;
#[path = "maths/exact_convolution.rs"]
pub mod exact_convolution;
#[path = "maths/factored.rs"]
mod factored;
#[path = "maths/factorials.rs"]
pub mod factorials;
#[path = "maths/factorise.rs"]
pub mod factorise;
#[path = "maths/fast_matrix.rs"]
pub mod fast_matrix;
#[path = "maths/floor_sums.rs"]
pub mod floor_sums;
#[path = "maths/fraction.rs"]
pub mod fraction;
#[path = "maths/frobenius.rs"]
mod frobenius;
#[path = "maths/gauss.rs"]
pub mod gauss;
#[path = "maths/horner.rs"]
pub mod horner;
#[path = "maths/integral.rs"]
pub mod integral;
#[path = "maths/jacobi.rs"]
pub mod jacobi;
#[path = "maths/lagrange.rs"]
pub mod lagrange;
#[path = "maths/lanes.rs"]
mod lanes;
#[cfg(target_arch = "x86_64")]
#[path = "maths/lanes_avx2.rs"]
mod lanes_avx2;
#[path = "maths/matrix.rs"]
pub mod matrix;
#[path = "maths/mint.rs"]
pub mod mint;
#[path = "maths/modular_sqrt.rs"]
pub mod modular_sqrt;
#[path = "maths/modulus.rs"]
mod modulus;
#[path = "maths/montgomery.rs"]
mod montgomery;
#[path = "maths/multipoint.rs"]
pub mod multipoint;
#[path = "maths/ntt.rs"]
mod ntt;
#[path = "maths/polynomial.rs"]
pub mod polynomial;
#[path = "maths/power.rs"]
pub mod power;
#[path = "maths/prime_count.rs"]
pub mod prime_count;
#[path = "maths/prime_sums.rs"]
pub mod prime_sums;
#[path = "maths/primitive_root.rs"]
pub mod primitive_root;
#[path = "maths/quotients.rs"]
pub mod quotients;
#[path = "maths/real_convolution.rs"]
pub mod real_convolution;
#[path = "maths/real_roots.rs"]
pub mod real_roots;
#[path = "maths/recurrence.rs"]
pub mod recurrence;
#[path = "maths/ring_determinant.rs"]
pub mod ring_determinant;
#[path = "maths/roots.rs"]
pub mod roots;
#[path = "maths/rows.rs"]
mod rows;
#[path = "maths/runtime_modulus.rs"]
pub mod runtime_modulus;
#[path = "maths/segmented_sieve.rs"]
pub mod segmented_sieve;
#[path = "maths/series.rs"]
pub mod series;
#[path = "maths/series_power.rs"]
pub mod series_power;
#[path = "maths/sieve.rs"]
pub mod sieve;
#[path = "maths/simplex.rs"]
pub mod simplex;
#[path = "maths/spectrum.rs"]
pub mod spectrum;
#[path = "maths/subset_convolution.rs"]
pub mod subset_convolution;
#[path = "maths/subsets.rs"]
pub mod subsets;
#[path = "maths/tableau.rs"]
mod tableau;
#[path = "maths/tiled.rs"]
mod tiled;
#[path = "maths/tracked.rs"]
mod tracked;
#[path = "maths/tridiagonal.rs"]
pub mod tridiagonal;
#[path = "maths/whole.rs"]
mod whole;
#[path = "maths/widen.rs"]
mod widen;
#[path = "maths/xor_basis.rs"]
pub mod xor_basis;

#[path = "strings/common_prefixes.rs"]
pub mod common_prefixes;
#[path = "strings/induced_sort.rs"]
mod induced_sort;
#[path = "strings/kmp.rs"]
pub mod kmp;
#[path = "strings/letter.rs"]
mod letter;
#[path = "strings/lyndon.rs"]
pub mod lyndon;
#[path = "strings/palindrome_tree.rs"]
pub mod palindrome_tree;
#[path = "strings/palindromes.rs"]
pub mod palindromes;
#[path = "strings/patterns.rs"]
pub mod patterns;
#[path = "strings/rolling_hash.rs"]
pub mod rolling_hash;
#[path = "strings/suffix_array.rs"]
pub mod suffix_array;
#[path = "strings/suffix_automaton.rs"]
pub mod suffix_automaton;
#[path = "strings/suffix_tree.rs"]
pub mod suffix_tree;
#[path = "strings/transitions.rs"]
mod transitions;
#[path = "strings/trie.rs"]
pub mod trie;
#[path = "strings/z_function.rs"]
pub mod z_function;

#[path = "geometry/angle.rs"]
pub mod angle;
#[path = "geometry/circle.rs"]
pub mod circle;
#[path = "geometry/circle_area.rs"]
pub mod circle_area;
#[path = "geometry/circumcircle.rs"]
pub mod circumcircle;
#[path = "geometry/closest.rs"]
pub mod closest;
#[path = "geometry/convex.rs"]
pub mod convex;
#[path = "geometry/coordinate.rs"]
mod coordinate;
#[path = "geometry/delaunay.rs"]
pub mod delaunay;
#[path = "geometry/drawing.rs"]
pub mod drawing;
#[path = "geometry/exact_crossing.rs"]
pub mod exact_crossing;
#[path = "geometry/farthest.rs"]
pub mod farthest;
#[path = "geometry/half_planes.rs"]
pub mod half_planes;
#[path = "geometry/hull.rs"]
pub mod hull;
#[path = "geometry/kd_tree.rs"]
pub mod kd_tree;
#[path = "geometry/lattice.rs"]
mod lattice;
#[path = "geometry/manhattan.rs"]
pub mod manhattan;
#[path = "geometry/mesh.rs"]
mod mesh;
#[path = "geometry/minkowski.rs"]
pub mod minkowski;
#[path = "geometry/point.rs"]
pub mod point;
#[path = "geometry/point3.rs"]
pub mod point3;
#[path = "geometry/polygon.rs"]
pub mod polygon;
#[path = "geometry/polygon_cut.rs"]
pub mod polygon_cut;
#[path = "geometry/polygon_union.rs"]
pub mod polygon_union;
#[path = "geometry/polyhedron.rs"]
pub mod polyhedron;
#[path = "geometry/projection.rs"]
pub mod projection;
#[path = "geometry/rotation.rs"]
pub mod rotation;
#[path = "geometry/segments.rs"]
pub mod segments;
#[path = "geometry/sphere.rs"]
pub mod sphere;
#[path = "geometry/tangents.rs"]
pub mod tangents;
#[path = "geometry/thinning.rs"]
mod thinning;

#[path = "dp/knapsack.rs"]
pub mod knapsack;
#[path = "dp/knuth.rs"]
pub mod knuth;
#[path = "dp/monotone_minima.rs"]
pub mod monotone_minima;
#[path = "dp/penalty.rs"]
pub mod penalty;
#[path = "dp/splits.rs"]
pub mod splits;
#[path = "dp/subset_sum.rs"]
pub mod subset_sum;

#[path = "contest/annealing.rs"]
pub mod annealing;
#[path = "contest/bisect.rs"]
pub mod bisect;
#[path = "contest/buffered.rs"]
pub mod buffered;
#[path = "contest/compress.rs"]
pub mod compress;
#[path = "contest/constant_ranges.rs"]
pub mod constant_ranges;
#[path = "contest/debug.rs"]
pub mod debug;
#[path = "contest/design.rs"]
pub mod design;
#[path = "contest/generator.rs"]
pub mod generator;
#[path = "contest/improve.rs"]
pub mod improve;
#[path = "contest/increasing.rs"]
pub mod increasing;
#[path = "contest/interval_cover.rs"]
pub mod interval_cover;
#[path = "contest/leetcode.rs"]
pub mod leetcode;
#[path = "contest/limits.rs"]
pub mod limits;
#[path = "contest/masks.rs"]
pub mod masks;
#[path = "contest/next_permutation.rs"]
pub mod next_permutation;
#[path = "contest/nodes.rs"]
pub mod nodes;
#[path = "contest/output.rs"]
pub mod output;
#[path = "contest/parallel_bisect.rs"]
pub mod parallel_bisect;
#[path = "contest/printing.rs"]
mod printing;
#[path = "contest/random_inputs.rs"]
pub mod random_inputs;
#[path = "contest/real.rs"]
pub mod real;
#[path = "contest/recursion.rs"]
pub mod recursion;
#[path = "contest/rng.rs"]
pub mod rng;
#[path = "contest/runs.rs"]
pub mod runs;
#[path = "contest/ternary.rs"]
pub mod ternary;
#[path = "contest/timer.rs"]
pub mod timer;

pub use a_star::AStar;
pub use all_pairs::AllPairs;
pub use angle::by_angle;
pub use annealing::Annealing;
pub use assignment::assignment;
pub use beats::BeatsTree;
pub use bfs::Bfs;
pub use biconnected::Blocks;
pub use binary_trie::BinaryTrie;
pub use binomials::Binomials;
pub use bisect::{first_true, first_true_real, last_true};
pub use bit_matrix::{BitMatrix, BitSolutions};
pub use bit_set::BitSet;
pub use bitboard::Bitboard;
pub use bounded_flow::BoundedFlow;
pub use buckets::Buckets;
pub use cartesian::CartesianTree;
pub use centroids::Centroids;
pub use cheapest_flow::CheapestFlow;
pub use circle::{Circle, Contact};
pub use circumcircle::Circumcircle;
pub use closest::closest_pair;
pub use common_prefixes::CommonPrefixes;
pub use components::Components;
pub use compress::{compress, Coordinates};
pub use congruences::{chinese_remainder, linear_congruence};
pub use constant_ranges::constant_ranges;
pub use continued_fractions::{
    continued_fraction, convergents, nearest_fractions, search_fractions,
};
pub use convex::Hull;
pub use convolve::convolve;
pub use counting::{bell_numbers, partition_numbers, stirling_first, stirling_second};
pub use cuts::Cuts;
pub use default_map::{DefaultMap, SortedMap};
pub use delaunay::{delaunay, euclidean_tree};
pub use dense::{Dense, Distances, Space};
pub use deque::Deque;
pub use differences::{Differences, Differences2};
pub use dijkstra_search::Dijkstra;
pub use discrete_log::discrete_log;
pub use disjoint_sets::DisjointSets;
pub use divisor_sums::{
    fold_divisors, fold_multiples, gcd_convolve, lcm_convolve, unfold_divisors, unfold_multiples,
};
pub use drawing::Drawing;
pub use euclid::{extended_gcd, gcd, lcm, mod_inverse, mod_pow};
pub use exact_convolution::convolve_integers;
pub use exact_crossing::exact_crossing;
pub use factorials::Factorials;
pub use factorise::{divisors, is_prime, prime_factors, prime_powers, totient};
pub use farthest::farthest_pair;
pub use fenwick::Fenwick;
pub use fenwick2::Fenwick2;
pub use flood::flood_fill;
pub use floor_sums::{sum_of_floors, sum_of_remainders};
pub use flow_paths::flow_paths;
pub use flow_within::FlowWithin;
pub use fold_queue::FoldQueue;
pub use fraction::Fraction;
pub use functional::FunctionalGraph;
pub use graph::{numbered, Graph};
pub use grid::{Cell, Grid};
pub use grid3::Grid3;
pub use groups::IndexGroups;
pub use half_planes::half_plane_intersection;
pub use hash::{FastMap, FastSet};
pub use hashed::Hashed;
pub use heap::RadixHeap;
pub use horner::{fit_polynomial, polynomial_derivative, polynomial_value};
pub use hull::convex_hull;
pub use ida_star::ida_star;
pub use improve::{chmax, chmin};
pub use increasing::{increasing_lengths, longest_increasing};
pub use integral::{integrate, integrate_within};
pub use interval_cover::{interval_cover, interval_cover_real};
pub use intervals::IntervalSet;
pub use jacobi::jacobi;
pub use kd_tree::KdTree;
pub use kmp::{borders, occurrences};
pub use knapsack::knapsack;
pub use knuth::Merges;
pub use lagrange::{extrapolate, shift_samples};
pub use layers::layers;
pub use lazy_treap::{LazyTreap, LazyTreapOf};
pub use lazy_tree::{LazyTree, LazyTreeOf};
pub use lca_table::LcaTable;
pub use lengths::Lengths;
pub use li_chao::LiChao;
pub use limits::within;
pub use link_cut::LinkCutTree;
pub use lyndon::{least_rotation, lyndon_words};
pub use manhattan::manhattan_tree;
pub use marks::{INF, INF64};
pub use masks::{masks_of_size, set_bits, submasks};
pub use matching::Matching;
pub use matrix::Matrix;
pub use max_flow::MaxFlow;
pub use mergeable_heap::MergeableHeap;
pub use min_queue::{window_maxima, window_minima, MinQueue};
pub use mint::{Mint, Mint107, Mint998};
pub use mo::{mo, MoStep};
pub use modular_sqrt::mod_sqrt;
pub use monotone_minima::{min_plus_convolve, monotone_minima};
pub use multipoint::{evaluate_at, interpolate};
pub use multiset::Multiset;
pub use nearest::{nearest_after, nearest_before};
pub use next_permutation::next_permutation;
pub use output::Output;
pub use packed::Packed;
pub use palindrome_tree::PalindromeTree;
pub use palindromes::Palindromes;
pub use parallel_bisect::parallel_bisect;
pub use patterns::AhoCorasick;
pub use penalty::with_exactly;
pub use persistent_tree::{PersistentSegmentTree, PersistentTree, PersistentTreeOf};
pub use persistent_trie::PersistentTrie;
pub use persistent_updates::{PersistentMaxTree, PersistentMinTree, PersistentSumTree};
pub use picture::Picture;
pub use point::{points_of, turn, Point};
pub use point3::{side_of_plane, Point3};
pub use polygon::{centroid, doubled_area, locate, perimeter, sides_of, Location};
pub use polygon_cut::cut_polygon;
pub use polygon_union::polygon_union_area;
pub use polyhedron::{convex_hull3, surface_area, volume};
pub use polynomial::{polynomial_divide, polynomial_product, taylor_shift};
pub use potential_sets::PotentialSets;
pub use power::power;
pub use prefix_sums::{PrefixSums, PrefixSums2};
pub use prime_count::count_primes;
pub use prime_sums::PrimeSums;
pub use primitive_root::{multiplicative_order, primitive_root};
pub use product::{Product, Product3};
pub use projection::{
    distance_between, line_distance, nearest_on_segment, projection, reflection, segment_distance,
};
pub use puzzle::Puzzle;
pub use queue::Queue;
pub use quotients::{ceil_div, floor_div, quotient_ranges};
pub use range_updates::{MaxTree, MinTree, SumTree};
pub use real::Real;
pub use real_convolution::convolve_reals;
pub use real_roots::real_roots;
pub use rectangle_union::union_area;
pub use recurrence::{find_recurrence, kth_term};
pub use rng::Rng;
pub use rollback_sets::RollbackSets;
pub use rolling_hash::{Fingerprint, RollingHash};
pub use rooted::RootedTree;
pub use roots::{floor_root, floor_sqrt};
pub use runs::run_lengths;
pub use runtime_modulus::MintDyn;
pub use segment_tree::SegmentTree;
pub use segmented_sieve::primes_in;
pub use segments::{line_crossing, on_segment, segments_meet, segments_overlap};
pub use series::{series_exp, series_inverse, series_log, series_quotient};
pub use series_power::{series_pow, series_sqrt};
pub use shapes::Shapes;
pub use sieve::Sieve;
pub use simplex::{maximise, NoOptimum, Optimum};
pub use slope_trick::SlopeTrick;
pub use small_to_large::TreeStep;
pub use sparse_fenwick2::SparseFenwick2;
pub use sparse_segment_tree::SparseSegmentTree;
pub use sparse_table::SparseTable;
pub use sparse_tree::{SparseTree, SparseTreeOf};
pub use sparse_updates::{SparseMaxTree, SparseMinTree, SparseSumTree};
pub use spectrum::Spectrum;
pub use spfa::Spfa;
pub use sphere::sphere_distance;
pub use splits::{cheapest_split, cheapest_splits, Split};
pub use store::Store;
pub use strong_components::StrongComponents;
pub use subset_convolution::subset_convolve;
pub use subset_sum::{best_subset, best_subset_sum};
pub use subsets::{fold_subsets, fold_supersets, xor_convolve};
pub use suffix_array::SuffixArray;
pub use suffix_automaton::SuffixAutomaton;
pub use suffix_tree::SuffixTree;
pub use table::Table;
pub use ternary::{argmin, argmin_real};
pub use timer::Timer;
pub use traced::Traced;
pub use treap::Treap;
pub use treap_updates::{MaxTreap, MinTreap, SumTreap};
pub use tridiagonal::solve_tridiagonal;
pub use trie::Trie;
pub use two_ended::{Side, TwoEnded};
pub use two_sat::{Clauses, Literal};
pub use virtual_tree::VirtualTree;
pub use walled::Walled;
pub use wavelet::WaveletMatrix;
pub use word_set::WordSet;
pub use xor_basis::XorBasis;
pub use z_function::z_function;
pub use zero_one::ZeroOne;
