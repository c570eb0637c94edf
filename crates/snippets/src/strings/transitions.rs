//! The edges of an automaton, as a small hash table for each state, all in one block.
//!
//! - Known as: transition table.
//! - Needs: no edge into state 0.
//! - Time: O(1) a call, amortised, whatever the alphabet.
//! - Memory: up to eight slots for each edge, and usually about two.
//! - Proven on: yosupo-number-of-substrings, yosupo-eertree.

use super::letter::Letter;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

/// Where the edges of one state lie.
#[derive(Clone, Copy, Default)]
pub struct Row {
    start: u32,
    count: u32,
}

impl Row {
    /// A power of two of them. Only a short row may be full, since a miss would then read all of it.
    fn slots(self) -> Range<usize> {
        let least = if self.count > 32 { 2 * self.count } else { self.count };
        let len = if least == 0 { 0 } else { least.next_power_of_two() };
        self.start as usize..(self.start + len) as usize
    }
}

/// Each slot has a letter and a target, which is 0 if the slot is free.
#[derive(Clone)]
pub struct Transitions<T> {
    slots: Vec<(T, u32)>,
    secret: u64,
}

impl<T: Letter> Transitions<T> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), secret: RandomState::new().build_hasher().finish() | 1 }
    }

    /// The slot that has a letter, or else the free one that it would take.
    #[inline]
    fn slot(&self, row: Row, letter: T) -> Option<usize> {
        let slots = row.slots();
        // The low five bits are not mixed, so the letters a to z never collide in a row of 32.
        let hash =
            (letter.code() ^ ((letter.code() >> 5).wrapping_mul(self.secret) >> 32)) as usize;
        let mut probes = (0..slots.len())
            .map(|step| slots.start + (hash.wrapping_add(step) & (slots.len() - 1)));
        probes.find(|&slot| self.slots[slot].0 == letter || self.slots[slot].1 == 0)
    }

    #[inline]
    pub fn get(&self, row: Row, letter: T) -> Option<usize> {
        let target = self.slots[self.slot(row, letter)?].1;
        (target != 0).then_some(target as usize)
    }

    /// Sends an edge that the row has to another target.
    #[inline]
    pub fn redirect(&mut self, row: Row, letter: T, target: usize) {
        let slot = self.slot(row, letter).unwrap();
        self.slots[slot] = (letter, target as u32);
    }

    /// Adds an edge that the row lacks.
    #[inline]
    pub fn add(&mut self, row: &mut Row, letter: T, target: usize) {
        let old_slots = row.slots();
        row.count += 1;
        if row.slots().len() > old_slots.len() {
            row.start = self.slots.len() as u32;
            self.slots.resize(row.slots().end, (T::default(), 0));
            for slot in old_slots {
                let (letter, target) = self.slots[slot];
                if target != 0 {
                    self.redirect(*row, letter, target as usize);
                }
            }
        }
        self.redirect(*row, letter, target);
    }

    /// A new row with the same edges.
    pub fn copy(&mut self, row: Row) -> Row {
        let start = self.slots.len() as u32;
        self.slots.extend_from_within(row.slots());
        Row { start, ..row }
    }

    /// The letter and the target of each edge, in the order of the letters.
    pub fn edges(&self, row: Row) -> Vec<(T, usize)> {
        let taken = self.slots[row.slots()].iter().filter(|slot| slot.1 != 0);
        let mut edges: Vec<_> = taken.map(|&(letter, target)| (letter, target as usize)).collect();
        edges.sort_unstable();
        edges
    }
}
