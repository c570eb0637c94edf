//! Shrinks a failure by changing the generator's draws, and never its text. Every input that is
//! tried is then one that the generator could have made, so a tree stays a tree.

mod loops;

use super::script::{ANY_SITE, Draw, GREATEST, Script, Site};
use crate::system::text;
use anyhow::Result;
use loops::Loops;
use std::collections::{BTreeMap, BTreeSet};

/// How many of the lowest counts are tried with all else drawn anew, and how often each.
const FRESH_COUNTS: i128 = 6;
const FRESH_SEEDS: u64 = 10;

/// An input, and the draws that made it.
#[derive(Clone)]
pub struct Sample {
    pub draws: Vec<Draw>,
    pub words: usize,
    pub bytes: usize,
}

impl Sample {
    pub fn of(input: &[u8], draws: Vec<Draw>) -> Self {
        Self { draws, words: text::words(input).count(), bytes: input.len() }
    }

    pub fn is_less_than(&self, other: &Self) -> bool {
        let order =
            |it: &Self| (it.words, it.bytes, it.draws.iter().map(Draw::excess).sum::<i128>());
        order(self) < order(other)
    }
}

/// A generator, and a solution that fails on some of its inputs. An error ends the shrinking.
pub trait Subject {
    /// `variation` changes the draws that the script leaves open. `None` if the generator fails.
    fn generate(&mut self, script: Script, variation: u64) -> Result<Option<Sample>>;

    /// Whether the input that was last generated fails. If it does, it is the least so far.
    fn fails(&mut self) -> Result<bool>;
}

pub struct Shrinker<'a, S> {
    pub subject: &'a mut S,
    pub least: Sample,
}

impl<S: Subject> Shrinker<'_, S> {
    /// Goes on until no step gives a lesser failure.
    pub fn run(&mut self) -> Result<()> {
        loop {
            let before = self.least.clone();
            self.for_each_count(Self::cut_turns)?;
            self.simplify_sites()?;
            self.lower_values()?;
            if !self.least.is_less_than(&before) {
                self.for_each_count(Self::draw_anew)?;
            }
            if !self.least.is_less_than(&before) {
                return Ok(());
            }
        }
    }

    /// Keeps what the script gives if it is a lesser failure, and tells whether it was.
    fn try_script(&mut self, script: Script, variation: u64) -> Result<bool> {
        let Some(sample) = self.subject.generate(script, variation)? else { return Ok(false) };
        let is_better = sample.is_less_than(&self.least) && self.subject.fails()?;
        if is_better {
            self.least = sample;
        }
        Ok(is_better)
    }

    fn try_draws(&mut self, draws: &[Draw]) -> Result<bool> {
        self.try_script(Script::replaying(draws), 0)
    }

    /// Calls `step` with the place of each draw that counts something.
    fn for_each_count(&mut self, step: fn(&mut Self, usize) -> Result<()>) -> Result<()> {
        let mut plain_sites = BTreeSet::new();
        let mut place = 0;
        while let Some(&draw) = self.least.draws.get(place) {
            if draw.excess() > 0 && !plain_sites.contains(&draw.site) {
                match self.loops_of(place)? {
                    Some(_) => step(self, place)?,
                    None => _ = plain_sites.insert(draw.site),
                }
            }
            place += 1;
        }
        Ok(())
    }

    fn loops_of(&mut self, count: usize) -> Result<Option<Loops>> {
        let mut draws = self.least.draws.clone();
        let Some(draw) = draws.get_mut(count) else { return Ok(None) };
        draw.lower(1);
        let shorter = self.subject.generate(Script::replaying(&draws), 0)?;
        let loops = shorter.map(|shorter| Loops::find(&self.least.draws, count, &shorter.draws));
        Ok(loops.filter(|loops| loops.turns() > 0))
    }

    /// Cuts off the last turns of the loops that a draw counts, and then ever shorter runs of turns.
    fn cut_turns(&mut self, count: usize) -> Result<()> {
        self.lower_together(&[count])?;
        let mut length = usize::MAX;
        let mut start = 0;
        let mut loops = self.loops_of(count)?;
        while let Some(current) = &loops {
            length = length.min(current.turns() - 1).min(self.least.draws[count].excess() as usize);
            if length == 0 {
                break;
            }
            if start + length > current.turns() {
                (start, length) = (0, length / 2);
            } else if self.try_any(current.without(&self.least.draws, start..start + length))? {
                loops = self.loops_of(count)?;
            } else {
                start += length;
            }
        }
        Ok(())
    }

    fn try_any(&mut self, ways: Vec<Vec<Draw>>) -> Result<bool> {
        for draws in ways {
            if self.try_draws(&draws)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes all the values of a site as simple as can be, or else small and in the same order.
    fn simplify_sites(&mut self) -> Result<()> {
        let sites: BTreeSet<Site> = self.least.draws.iter().map(|draw| draw.site).collect();
        for site in sites {
            let of_site = self.least.draws.iter().filter(|draw| draw.site == site);
            let values: BTreeSet<i128> = of_site.map(|draw| draw.value).collect();
            let ranks: BTreeMap<i128, i128> = values.into_iter().zip(0..).collect();
            let changed = |rank_of: &dyn Fn(i128) -> i128| {
                let mut draws = self.least.draws.clone();
                for draw in draws.iter_mut().filter(|draw| draw.site == site) {
                    draw.value = draw.simplest() + rank_of(draw.value);
                }
                draws
            };
            self.try_any(vec![changed(&|_| 0), changed(&|value| ranks[&value])])?;
        }
        Ok(())
    }

    /// A failure may need two values to be equal, or a certain distance apart.
    fn lower_values(&mut self) -> Result<()> {
        self.lower_groups(|_, draw| draw.value)?;
        self.lower_groups(|_, draw| draw.site.into())?;
        self.lower_groups(|place, _| place as i128)
    }

    /// The draws that have the same key form a group.
    fn lower_groups(&mut self, key: fn(usize, &Draw) -> i128) -> Result<()> {
        let mut groups = BTreeMap::<i128, Vec<usize>>::new();
        for (place, draw) in self.least.draws.iter().enumerate().filter(|it| it.1.excess() > 0) {
            groups.entry(key(place, draw)).or_default().push(place);
        }
        groups.values().try_for_each(|places| self.lower_together(places))
    }

    /// Lowers these draws by the same amount, as far as it still fails.
    fn lower_together(&mut self, places: &[usize]) -> Result<()> {
        let draws = self.least.draws.clone();
        let excess = |&place: &usize| draws.get(place).map_or(0, Draw::excess);
        let room = places.iter().map(excess).min().unwrap_or(0);
        let mut fails_with = |left: i128| {
            let mut lowered = draws.clone();
            places.iter().for_each(|&place| lowered[place].lower(room - left));
            self.try_draws(&lowered)
        };
        // Most values can be tiny, so the search starts there and doubles.
        let (mut passing, mut failing) = (-1, room);
        while passing + 1 < failing {
            let doubled = 2 * (passing + 1);
            let left = doubled.min(passing.midpoint(failing));
            if fails_with(left)? {
                failing = left;
            } else {
                passing = left;
            }
        }
        Ok(())
    }

    /// A shorter failure may need other values, such as fewer and larger ones for an overflow.
    fn draw_anew(&mut self, count: usize) -> Result<()> {
        let mut start = self.least.draws[..=count].to_vec();
        let draw = start[count];
        for left in 0..draw.excess().min(FRESH_COUNTS) {
            start[count] = draw;
            start[count].lower(draw.excess() - left);
            let script = Script::replaying(&start);
            if self.try_script(script.clone().then_always(ANY_SITE, GREATEST), 0)? {
                return Ok(());
            }
            for variation in 1..=FRESH_SEEDS {
                if self.try_script(script.clone(), variation)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
