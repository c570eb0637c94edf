//! What a generator of inputs starts from: `Rng::from_args()`, and lengths and numbers that grow
//! with its size. `make stress` steers such an `Rng`, to shrink a failure and to try the extremes.
//!
//! - Known as: stress test, shrinking.
//! - Needs: to be run as `generator SEED SIZE`, and to take all its randomness from that one `Rng`.
//! - Time: O(1) a number.
//! - Proven on: every problem's generator.
//!
//! ```
//! let (mut rng, size) = (snippets::Rng::new(7), 3); // A generator calls `Rng::from_args()`.
//! assert!(rng.length(size, 1..=200_000) <= 3);
//! assert!(rng.number(size, -9..=9).abs() <= 9);
//! ```

use super::bounded::span;
use super::rng::Rng;
use std::collections::{BTreeMap, VecDeque};
use std::io::{BufWriter, Write};
use std::ops::{Range, RangeInclusive};
use std::panic::Location;
use std::sync::{Arc, Mutex};
use std::{env, fs};

/// The size that `make stress SIZE=max` passes.
const LARGEST: usize = 1_000_000;

impl Rng {
    /// For a generator, which is run as `generator SEED SIZE`: its `Rng` and the size.
    pub fn from_args() -> (Self, usize) {
        let argument = |at| env::args().nth(at).and_then(|text| text.parse().ok());
        let (seed, size) = argument(1).zip(argument(2)).expect("usage: generator SEED SIZE");
        let rng = match (env::var_os("FRONTIER_SCRIPT"), env::var_os("FRONTIER_RECORD")) {
            (Some(script), Some(record)) => {
                let script = fs::read_to_string(script).expect("cannot read the script");
                Self::scripted(seed, &script, fs::File::create(record).expect("cannot record"))
            }
            _ => Self::new(seed),
        };
        (rng, size as usize)
    }

    /// One that draws what a script says, and records its draws. docs/architecture.md has the forms.
    #[doc(hidden)]
    pub fn scripted(seed: u64, script: &str, record: impl Write + Send + 'static) -> Self {
        let tape =
            Mutex::new(Tape { script: parse_script(script), record: BufWriter::new(record) });
        let mut rng = Self::new(seed);
        rng.steer = Some(Arc::new(move |call, range, random| {
            tape.lock().unwrap().draw(call, range, random)
        }));
        rng
    }

    /// A length within `limits` that exceeds the lower one by less than `size`. For the size of
    /// `make stress SIZE=max`, a million, it is the upper limit itself.
    #[track_caller]
    pub fn length(&mut self, size: usize, limits: RangeInclusive<usize>) -> usize {
        let (least, most) = limits.into_inner();
        match size {
            LARGEST.. => most,
            _ => self.range(least..=most.min(least + size.saturating_sub(1))),
        }
    }

    /// A number within `limits`. Nine in ten are less than `size` from the one nearest to zero,
    /// since equal values find most mistakes. The rest lie anywhere, and so do all at every fifth
    /// size and at `SIZE=max`, since large values find overflows.
    #[track_caller]
    pub fn number(&mut self, size: usize, limits: RangeInclusive<i64>) -> i64 {
        let whole = span(limits);
        let nearest = whole.start.max(0).min(whole.end - 1);
        let reach = size.max(1) as i128;
        let near = whole.start.max(nearest + 1 - reach)..whole.end.min(nearest + reach);
        let is_anywhere = size % 5 == 0 || self.uniform(&(0..10)) == 0;
        let random = self.uniform(if is_anywhere { &whole } else { &near });
        self.steered(whole, random) as i64
    }
}

/// A place in the code that draws. Each has its own values, so one draw less leaves the others alone.
type Site = u32;

/// It stands for every site that a script does not name.
const ANY_SITE: Site = 0;

/// Values, each with the number of times that it is still to be drawn.
type Queue = VecDeque<(i128, u32)>;

struct Tape<W: Write> {
    script: BTreeMap<Site, Queue>,
    record: BufWriter<W>,
}

impl<W: Write> Tape<W> {
    /// A site that has used up its values draws at random, so a loop that tries again still ends.
    fn draw(&mut self, call: &Location, range: Range<i128>, random: i128) -> i128 {
        let site = call.line() * 1000 + call.column();
        let (least, most) = (range.start, range.end - 1);
        let value = self.next_value(site).map_or(random, |value| value.clamp(least, most));
        writeln!(self.record, "{} {} {} {}", site, value, least, most).expect("cannot record");
        value
    }

    fn next_value(&mut self, site: Site) -> Option<i128> {
        if !self.script.contains_key(&site) {
            self.script.insert(site, self.script.get(&ANY_SITE).cloned().unwrap_or_default());
        }
        let queue = self.script.get_mut(&site)?;
        let (value, times) = queue.pop_front()?;
        if times > 1 {
            queue.push_front((value, times - 1));
        }
        Some(value)
    }
}

fn parse_script(text: &str) -> BTreeMap<Site, Queue> {
    let mut script = BTreeMap::<Site, Queue>::new();
    for line in text.lines() {
        let numbers: Vec<i128> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        script.entry(numbers[0] as Site).or_default().push_back((numbers[1], numbers[2] as u32));
    }
    script
}
