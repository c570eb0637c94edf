//! Jumps and cycles in a graph where each vertex has one successor.
//!
//! - Known as: functional graph, doubling, binary lifting, successor graph, permutation cycles.
//! - Needs: successors within `0..n`, or it panics, and no negative number of steps.
//! - Time: O(n log n) to build, and O(log n) a jump of any length.
//! - Memory: 4 n log₂ n bytes at worst, on one long way to a cycle.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::FunctionalGraph::new(&[1, 2, 3, 2]);
//! assert_eq!(graph.jump(0, 1_000_000_000_001_u64), 3);
//! assert_eq!((graph.steps_to_cycle(0), graph.cycle_of(0)), (2, &[2, 3][..]));
//! ```

use super::bounds::check_index;
use super::whole::Whole;
use std::fmt::{self, Debug};

/// How a walk from a vertex ends.
#[derive(Clone, Copy, Default)]
struct Fate {
    cycle: usize,
    /// Where in that cycle the walk enters it.
    entry: usize,
    steps_to_cycle: usize,
}

/// Cycles, with trees that lead into them.
#[derive(Clone)]
pub struct FunctionalGraph {
    /// `leaps[level][vertex]` lies 2^level steps on. They serve only to approach a cycle.
    leaps: Vec<Vec<u32>>,
    fates: Vec<Fate>,
    cycles: Vec<Vec<usize>>,
}

impl FunctionalGraph {
    /// Each vertex leads to `successors[vertex]`.
    #[track_caller]
    pub fn new(successors: &[usize]) -> Self {
        let n = successors.len();
        let mut fates = vec![Fate::default(); n];
        let mut cycles: Vec<Vec<usize>> = Vec::new();
        let mut is_seen = vec![false; n];
        for start in 0..n {
            let (mut walk, mut here) = (Vec::new(), start);
            while !std::mem::replace(&mut is_seen[here], true) {
                walk.push(here);
                here = successors[here];
                check_index(here, n);
            }
            if let Some(first) = walk.iter().position(|&vertex| vertex == here) {
                for (entry, &vertex) in walk[first..].iter().enumerate() {
                    fates[vertex] = Fate { cycle: cycles.len(), entry, steps_to_cycle: 0 };
                }
                cycles.push(walk.split_off(first));
            }
            for &vertex in walk.iter().rev() {
                fates[vertex] = fates[successors[vertex]];
                fates[vertex].steps_to_cycle += 1;
            }
        }

        let longest = fates.iter().map(|fate| fate.steps_to_cycle).max().unwrap_or(0);
        let mut leaps: Vec<Vec<u32>> = vec![successors.iter().map(|&next| next as u32).collect()];
        while 1 << leaps.len() < longest {
            let last = &leaps[leaps.len() - 1];
            leaps.push(last.iter().map(|&halfway| last[halfway as usize]).collect());
        }
        Self { leaps, fates, cycles }
    }

    /// Where a walk from `start` is after so many steps.
    #[track_caller]
    pub fn jump(&self, start: usize, steps: impl Whole) -> usize {
        let (fate, steps) = (self.fate(start), steps.to_wide());
        assert!(steps >= 0, "a walk cannot take {} steps", steps);
        let on_cycle = steps - fate.steps_to_cycle as i128;
        if on_cycle >= 0 {
            let cycle = &self.cycles[fate.cycle];
            return cycle[((fate.entry as i128 + on_cycle) % cycle.len() as i128) as usize];
        }
        let levels = (0..self.leaps.len()).filter(|level| steps >> level & 1 == 1);
        levels.fold(start, |here, level| self.leaps[level][here] as usize)
    }

    /// How far a vertex is from its cycle, which is 0 if it lies on it.
    #[track_caller]
    pub fn steps_to_cycle(&self, start: usize) -> usize {
        self.fate(start).steps_to_cycle
    }

    /// The cycle that a walk from `start` ends in.
    #[track_caller]
    pub fn cycle_of(&self, start: usize) -> &[usize] {
        &self.cycles[self.fate(start).cycle]
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.fates.len()
    }

    /// All cycles, each in the order of its steps.
    pub fn cycles(&self) -> &[Vec<usize>] {
        &self.cycles
    }

    #[track_caller]
    fn fate(&self, vertex: usize) -> Fate {
        check_index(vertex, self.fates.len());
        self.fates[vertex]
    }
}

impl Debug for FunctionalGraph {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.leaps[0].fmt(formatter)
    }
}
