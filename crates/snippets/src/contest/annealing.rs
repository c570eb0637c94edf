//! Simulated annealing: it takes a worse state less and less often, until a timer is over.
//!
//! A loss as large as the temperature is taken about one time in three. So start near the usual
//! loss of one change, and end near the least loss that matters.
//!
//! - Known as: heuristic, local search, hill climbing, marathon.
//! - Needs: temperatures above zero. A gain is positive, so pass `old - new` where less is better.
//! - Time: O(1) a step. It ends within about a thousandth of its time after the timer.
//! - Proven on: atcoder-intro-heuristics-a.
//!
//! ```
//! use snippets::{Annealing, Rng, Timer};
//!
//! let score = |x: i64| -(x - 7).abs();
//! let (mut x, mut rng) = (0, Rng::new(1));
//! let mut annealing = Annealing::new(Timer::millis(5), 2.0, 0.01);
//! while annealing.goes_on() {
//!     let next = (x + rng.signed(-1..=1)).clamp(0, 9);
//!     if annealing.accepts((score(next) - score(x)) as f64, &mut rng) {
//!         x = next;
//!     }
//! }
//! assert!((0..=9).contains(&x));
//! ```

use super::rng::Rng;
use super::timer::Timer;

/// The schedule of temperatures. The state and its changes stay in the solution's own loop.
#[derive(Debug)]
pub struct Annealing {
    timer: Timer,
    hot: f64,
    cold: f64,
    temperature: f64,
    steps: u64,
    /// The step at which to read the clock again.
    next_reading: u64,
}

impl Annealing {
    /// It cools from `hot` to `cold`, by the same factor in each moment of the timer.
    #[track_caller]
    pub fn new(timer: Timer, hot: f64, cold: f64) -> Self {
        assert!(hot > 0.0 && cold > 0.0, "the temperatures {} and {} must be above 0", hot, cold);
        Self { timer, hot, cold, temperature: hot, steps: 0, next_reading: 0 }
    }

    /// Whether there is time for another step. Call it once before each.
    #[inline]
    pub fn goes_on(&mut self) -> bool {
        if self.steps == self.next_reading {
            let progress = self.timer.progress();
            if progress >= 1.0 {
                return false;
            }
            self.temperature = self.hot * (self.cold / self.hot).powf(progress);
            // Quick steps must not wait for the clock, and slow ones must not overrun it.
            self.next_reading += 1 + (self.steps / 1000).min(255);
        }
        self.steps += 1;
        true
    }

    /// Whether to keep a change that raises the score by `gain`, which may be negative.
    #[inline]
    pub fn accepts(&self, gain: f64, rng: &mut Rng) -> bool {
        gain >= 0.0 || rng.real(0.0..1.0) < (gain / self.temperature).exp()
    }

    /// How many steps it has made.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}
