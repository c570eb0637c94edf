//! Packed boards, permutations and the sliding puzzle, against plain arrays.

use crate::{for_seeds, panic_of};
use snippets::permutation::{is_odd, rank, unrank, Permutations};
use snippets::{layers, Hashed, Packed, Puzzle, Space};

#[test]
fn packed_acts_as_an_array() {
    for_seeds(200, |rng| {
        let mut model = [(); 16].map(|()| rng.below(16));
        let mut packed = Packed::new(&model);
        for _ in 0..30 {
            let [a, b, at, value, sought] = [(); 5].map(|()| rng.below(16));
            packed = packed.swapped(a, b).with(at, value);
            model.swap(a, b);
            model[at] = value;
            assert_eq!(std::array::from_fn(|at| packed.get(at)), model);
            assert_eq!(packed.find(sought), model.iter().take_while(|&&it| it != sought).count());
        }
    });
}

#[test]
fn ranks_follow_dictionary_order() {
    for n in 0..=6 {
        let all: Vec<_> = (0..Permutations(n).size()).map(|at| unrank(n, at)).collect();
        assert!(all.windows(2).all(|pair| pair[0] < pair[1]));
        for (at, permutation) in all.iter().enumerate() {
            assert!((0..n).all(|value| permutation.contains(&value)));
            assert_eq!(rank(permutation), at);
            assert_eq!(Permutations(n).number(Packed::new(permutation)), at);
        }
    }
    assert_eq!(rank(&(0..20).rev().collect::<Vec<_>>()), 2_432_902_008_176_639_999);
}

#[test]
fn every_exchange_flips_the_parity() {
    for_seeds(100, |rng| {
        let (mut values, mut odd) = ((0..9).collect::<Vec<_>>(), false);
        for _ in 0..20 {
            let (a, b) = (rng.below(9), rng.below(9));
            values.swap(a, b);
            odd ^= a != b;
            assert_eq!(is_odd(&values), odd);
        }
    });
}

#[test]
fn parity_tells_exactly_what_a_search_reaches() {
    let boards: Vec<_> = (0..24).map(|at| Puzzle::<2>::new(&unrank(4, at))).collect();
    for &start in &boards {
        let reached: Vec<_> = layers(Hashed::new(), [start], |it| it.slides()).flatten().collect();
        assert_eq!(reached.len(), 12);
        assert!(boards.iter().all(|&goal| start.can_reach(goal) == reached.contains(&goal)));
    }
}

fn check_slides<const SIDE: usize>() {
    for_seeds(50, |rng| {
        let mut model: Vec<_> = (0..SIDE * SIDE).collect();
        rng.shuffle(&mut model);
        let start = Puzzle::<SIDE>::new(&model);
        for moves in 1..40 {
            let (board, way) = (Puzzle::<SIDE>::new(&model), rng.below(4));
            let gap = model.iter().position(|&tile| tile == 0).unwrap();
            let (row, col) = (gap / SIDE, gap % SIDE);
            if [row == 0, row == SIDE - 1, col == 0, col == SIDE - 1][way] {
                assert_eq!(board.slide(way), None);
                continue;
            }
            model.swap(gap, gap.wrapping_add_signed([-(SIDE as isize), SIDE as isize, -1, 1][way]));
            let next = Puzzle::new(&model);
            assert_eq!(Puzzle::spell(&[board, next], b"0123"), way.to_string());
            assert!(next.can_reach(start) && next.manhattan(start) <= moves);
            assert_eq!(next.manhattan(board), 1);
            assert_eq!(start.estimate()(&next), next.manhattan(start));
            let (a, b) = (next.0.find(1), next.0.find(2));
            assert!(!Puzzle(next.0.swapped(a, b)).can_reach(start));
        }
    });
}

#[test]
fn slides_move_the_gap() {
    check_slides::<3>();
    check_slides::<4>();
    assert!(panic_of(|| Puzzle::<2>::new(&[0, 1, 1, 3])).contains("each tile from 0 to 3 once"));
}
