//! `{:?}`, and so `debug!`, shows each structure by its values.

use snippets::*;
use std::fmt::Debug;

#[track_caller]
fn shows(structure: impl Debug, text: &str) {
    assert_eq!(format!("{structure:?}"), text);
}

#[test]
fn a_sequence_shows_its_values_and_has_their_number() {
    macro_rules! check {
        ($($sequence:expr),*) => {$(
            let sequence = $sequence;
            assert_eq!(sequence.len(), 3);
            shows(sequence, "[3, 4, 8]");
        )*};
    }
    let (values, add) = ([3, 4, 8], |a: i64, b: i64| a + b);
    let mut lazy = LazyTree::for_sum([0, 1, 5]);
    lazy.add(.., 3);
    let (mut differences, mut window) = (Differences::new(3), FoldQueue::new(0, add));
    let (mut queue, mut deque, mut trie) = (Queue::new(3), Deque::new(3), BinaryTrie::new());
    window.push(0);
    for (at, value) in values.into_iter().enumerate() {
        differences.add(at..=at, value);
        window.push(value);
        queue.push(value);
        deque.push_front(values[2 - at]);
        trie.insert(value as u64);
        if at == 1 {
            window.pop();
        }
    }
    check!(Fenwick::new(values), PrefixSums::new(values), WaveletMatrix::new(&values));
    check!(SegmentTree::new(values, 0, add), SparseTable::new(values, 0, add));
    check!(Treap::new(values, 0, add), Multiset::new([8, 3, 4]));
    check!(LazyTreap::for_min(values), PersistentTree::for_sum(values), BeatsTree::new(values));
    check!(LinkCutTree::new(values, 0, add));
    check!(lazy, differences, window, queue, deque, trie);
    shows(Spectrum::new(&values.map(Mint998::new), 4), "[3, 4, 8, 0]");
    shows(Spectrum::new(&values.map(Mint107::new), 4), "[3, 4, 8, 0]");
}

#[test]
fn a_table_shows_its_rows() {
    let (rows, mut differences) = ([[0, 0], [7, 0]], Differences2::new(2, 2));
    differences.add(1.., ..1, 7);
    shows(differences, "[[0, 0], [7, 0]]");
    shows(PrefixSums2::new(&rows), "[[0, 0], [7, 0]]");
    shows(Matrix::new(rows), "[[0, 0], [7, 0]]");
}

#[test]
fn a_set_shows_its_members() {
    let (mut sets, mut undoable) = (DisjointSets::new(3), RollbackSets::new(3));
    let mut related = PotentialSets::new(2);
    assert!(sets.join(0, 2) && undoable.join(0, 2) && related.relate(0, 1, 5));
    assert_eq!([sets.len(), undoable.len(), related.len()], [3, 3, 2]);
    shows((sets, undoable), "([[0, 2], [1]], [[0, 2], [1]])");
    shows(related, "[(1, 5), (1, 0)]");
    let (mut bits, mut intervals, mut heap) =
        (BitSet::new(99), IntervalSet::new(), RadixHeap::new());
    bits.insert(70);
    intervals.insert(2..5);
    heap.push(6, 'a');
    assert_eq!((bits.len(), heap.len(), heap.is_empty()), (99, 1, false));
    shows((bits, intervals, heap, Sieve::new(5)), "({70}, [2..=4], [(6, 'a')], [2, 3, 5])");
    let mut trie = Trie::new(b'a'..=b'z');
    for word in ["to", "tea", "t", "to"] {
        trie.insert(word);
    }
    assert_eq!(trie.len(), 4);
    assert!(format!("{:?}", AhoCorasick::new(trie)).contains(r#"["t", "tea", "to", "to"]"#));
}

#[test]
fn a_graph_shows_its_edges_and_a_search_its_distances() {
    let graph = Graph::directed(2, &[(0, 1, 75)]);
    shows(&graph, "[[(1, 75)], []]");
    shows(RootedTree::new(&graph, 0), "{1: (0, 75)}");
    shows(LcaTable::new(&RootedTree::new(&Graph::undirected(2, &[(0, 1)]), 1)), "{0: 1}");
    shows(LcaTable::from_parents(&[0, 0, 1]), "{1: 0, 2: 0, 3: 1}");
    shows(graph.all_pairs().unwrap(), "[[Some(0), Some(75)], [None, Some(0)]]");
    shows((graph.matching(), FunctionalGraph::new(&[1, 1])), "([(0, 1)], [1, 1])");
    let mut bfs = Bfs::new(Traced::new(Hashed::new()));
    bfs.push("start");
    shows(bfs, r#"{"start": 0}"#);
}

#[test]
fn a_sparse_structure_shows_what_was_put_in() {
    let (mut runs, mut points) =
        (SparseTree::for_sum(1_000_000, 0), SparseSegmentTree::new(99, 0, i32::max));
    runs.add(5..700, 2);
    points.set(70, 4);
    shows((runs, points), "({0..5: 0, 5..700: 2, 700..1000000: 0}, {70: 4})");
    shows(SparseTree::for_sum(0, 0), "{}");
    let (mut table, mut trie, mut heap) =
        (Fenwick2::new(2, 2), PersistentTrie::new(9), MergeableHeap::new());
    table.add(1, 0, 7);
    shows((table, SparseFenwick2::new([(5, 6, 1), (5, 6, 2)])), "([[0, 0], [7, 0]], {(5, 6): 3})");
    let mut function = SlopeTrick::new();
    for value in [8, 3] {
        trie.insert(value as u64);
        heap.push(value, 'a');
        function.add_abs(value);
    }
    shows((trie, heap, function), "([3, 8], [(3, 'a'), (8, 'a')], [3, 3] min 5 [8, 8])");
    shows(
        ("0101".parse::<WordSet>().unwrap(), CartesianTree::for_min(&[2, 1])),
        "({1, 3}, [Some(1), None])",
    );
}

#[test]
fn flows_clauses_and_texts_show_their_results() {
    let (graph, mut clauses) = (Graph::directed(3, &[(0, 1, 5), (1, 2, 5)]), Clauses::new(2));
    shows(graph.max_flow(0, 1), "5 through [(0, 1, 5, 5)]");
    shows(graph.cheapest_flow_by(0, 1, 2, |cost| (9, cost)), "2 for 10 through [(0, 1, 5, 2)]");
    clauses.implies((0, true), (1, true));
    shows(
        (clauses, graph.strong_components().groups()),
        "([[(0, false), (1, true)]], [[0], [1], [2]])",
    );
    shows((SuffixArray::new("ba"), PalindromeTree::new("aa")), "([1, 0], [0..1, 0..2])");
    shows(
        (SuffixAutomaton::new(['a']), SuffixTree::new("a")),
        "([(0, None, [('a', 1)]), (1, Some(0), [])], {1: (0, 0..1)})",
    );
}

#[test]
fn figures_and_numbers_show_what_they_stand_for() {
    shows(KdTree::new(&[(5, 0), (1, 1)]), "[Point { x: 5, y: 0 }, Point { x: 1, y: 1 }]");
    let circle = "Circle { centre: Point { x: 1.0, y: 0.0 }, radius: 1.0 }";
    shows(Circumcircle::with_diameter((0, 0), (2, 0)), circle);
    shows(Fraction::new(2, -4), "-1/2");
    shows(Binomials::new(6, 9), "binomials up to 9 modulo 6");
}
