//! Finds the loops that a draw counts, so that some of their turns can be cut out.

use crate::stress::script::{Draw, Site};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// What depends on one draw, such as the `n` before an array.
pub struct Loops {
    /// The place of that draw.
    count: usize,
    loops: Vec<Loop>,
    /// The sites whose range ends at the count, as that of an index or a vertex does.
    index_sites: BTreeSet<Site>,
}

struct Loop {
    /// The places of the draws of its first site.
    places: Vec<usize>,
    /// How many of those belong to one turn.
    per_turn: usize,
}

/// How the turns of a loop lie among its draws.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// One after the other, as the rows of a grid do.
    Rows,
    /// Interleaved, as its columns are.
    Columns,
}

impl Loops {
    /// `shorter` is what the generator drew when `draws[count]` was lower by one.
    pub fn find(draws: &[Draw], count: usize, shorter: &[Draw]) -> Self {
        let (before, after) = (by_site(draws), by_site(shorter));
        let loss = |site: Site| {
            before[&site].draws.saturating_sub(after.get(&site).map_or(0, |it| it.draws))
        };
        // The next draw of the same site starts another test.
        let scope = (count + 1..draws.len()).take_while(|&at| draws[at].site != draws[count].site);

        let mut loops: Vec<Loop> = Vec::new();
        for start in scope.clone().filter(|&at| loss(draws[at].site) > 0) {
            let is_inside_the_last =
                loops.last().is_some_and(|last| last.places.last() >= Some(&start));
            if !is_inside_the_last {
                let site = draws[start].site;
                let places =
                    scope.clone().filter(|&at| at >= start && draws[at].site == site).collect();
                loops.push(Loop { places, per_turn: loss(site) });
            }
        }
        let has_narrowed =
            |site: &Site| after.get(site).is_some_and(|it| it.most < before[site].most);
        Self { count, loops, index_sites: before.keys().copied().filter(has_narrowed).collect() }
    }

    pub fn turns(&self) -> usize {
        self.loops.iter().map(Loop::turns).max().unwrap_or(0)
    }

    /// The draws without these turns, in each way that the generator may have meant them.
    pub fn without(&self, draws: &[Draw], turns: Range<usize>) -> Vec<Vec<Draw>> {
        let mut ways = Vec::new();
        for layout in [Layout::Rows, Layout::Columns] {
            if layout == Layout::Columns && self.loops.iter().all(|each| each.per_turn == 1) {
                break;
            }
            let mut lowered = draws.to_vec();
            lowered[self.count].lower(turns.len() as i128);
            let mut is_kept = vec![true; draws.len()];
            for place in self.loops.iter().flat_map(|each| each.places_in(&turns, layout)) {
                is_kept[place] = false;
            }
            let kept: Vec<Draw> =
                lowered.into_iter().zip(is_kept).filter(|it| it.1).map(|it| it.0).collect();
            if !self.index_sites.is_empty() {
                ways.push(self.with_indices_moved(kept.clone(), &turns));
            }
            ways.push(kept);
        }
        ways
    }

    /// An index that pointed past the turns that are gone still points at the same item.
    fn with_indices_moved(&self, mut draws: Vec<Draw>, gone: &Range<usize>) -> Vec<Draw> {
        let start = gone.start as i128;
        for draw in draws.iter_mut().filter(|draw| self.index_sites.contains(&draw.site)) {
            if draw.value > start {
                draw.value = start.max(draw.value - gone.len() as i128);
            }
        }
        draws
    }
}

impl Loop {
    fn turns(&self) -> usize {
        self.places.len() / self.per_turn
    }

    /// The last turn's end is not known. Its draws are left over anyway once the count is lower.
    fn places_in(&self, turns: &Range<usize>, layout: Layout) -> Vec<usize> {
        if layout == Layout::Columns {
            let width = self.turns().max(1);
            let cells = self.places.iter().enumerate();
            return cells
                .filter(|(cell, _)| turns.contains(&(cell % width)))
                .map(|it| *it.1)
                .collect();
        }
        let start_of = |turn: usize| self.places.get(turn * self.per_turn).copied();
        let span = start_of(turns.start).zip(start_of(turns.end));
        span.map_or(Vec::new(), |(start, end)| (start..end).collect())
    }
}

/// Of all the draws at one site.
struct Census {
    draws: usize,
    most: i128,
}

fn by_site(draws: &[Draw]) -> BTreeMap<Site, Census> {
    let mut all = BTreeMap::new();
    for draw in draws {
        let census = all.entry(draw.site).or_insert(Census { draws: 0, most: draw.most });
        census.draws += 1;
        census.most = census.most.max(draw.most);
    }
    all
}
