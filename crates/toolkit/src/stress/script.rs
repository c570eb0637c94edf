//! The draws of a generator's `Rng`: those that it has made, and those that it is told to make.
//! The library's `generator.rs` is the other side.

use std::fmt::{self, Display, Formatter};

/// A place in the generator's code that draws. Each follows its own part of a script.
pub type Site = u32;

/// It stands for every site that a script does not name.
pub const ANY_SITE: Site = 0;

/// A draw is held to its range, so these two mean the ends of any.
pub const LEAST: i128 = i128::MIN;
pub const GREATEST: i128 = i128::MAX;

/// How long a site stays at an end of its range. A loop that waits for another value ends then.
const MANY_TIMES: u32 = 5_000_000;

#[derive(Clone, Copy)]
pub struct Draw {
    pub site: Site,
    pub value: i128,
    pub least: i128,
    pub most: i128,
}

impl Draw {
    /// From a line of a record.
    pub fn parse(line: &str) -> Option<Self> {
        let mut numbers = line.split(' ').map(|word| word.parse::<i128>().ok());
        let mut next = || numbers.next().flatten();
        Some(Self { site: next()? as Site, value: next()?, least: next()?, most: next()? })
    }

    /// The value of its range that is nearest to zero.
    pub fn simplest(&self) -> i128 {
        self.least.max(0).min(self.most)
    }

    /// How far it is from that.
    pub fn excess(&self) -> i128 {
        (self.value - self.simplest()).abs()
    }

    /// Brings it so much nearer to that.
    pub fn lower(&mut self, amount: i128) {
        self.value -= amount.min(self.excess()) * (self.value - self.simplest()).signum();
    }
}

/// Each step is a site, a value, and how many times to draw it. After its steps a site is random.
#[derive(Clone, Default)]
pub struct Script(Vec<(Site, i128, u32)>);

impl Script {
    pub fn replaying(draws: &[Draw]) -> Self {
        Self(draws.iter().map(|draw| (draw.site, draw.value, 1)).collect())
    }

    pub fn then_always(mut self, site: Site, value: i128) -> Self {
        self.0.push((site, value, MANY_TIMES));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Display for Script {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(site, value, times)| writeln!(formatter, "{site} {value} {times}"))
    }
}
