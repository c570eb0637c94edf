//! A budget of time, for a solution that improves its answer until the limit is near.
//!
//! - Known as: stopwatch, clock, deadline, time keeper.
//! - Needs: to be started first in `main`, and a budget that leaves time to print.
//! - Time: one reading of the clock a call, which is some tens of nanoseconds.
//! - Proven on: atcoder-intro-heuristics-a.
//!
//! ```
//! let timer = snippets::Timer::millis(2);
//! while !timer.is_over() {}
//! assert!(timer.progress() >= 1.0);
//! ```

use std::time::{Duration, Instant};

/// It runs from the moment at which it is made.
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    started: Instant,
    budget: Duration,
}

impl Timer {
    /// One that is over after so many milliseconds.
    pub fn millis(budget: u64) -> Self {
        Self { started: Instant::now(), budget: Duration::from_millis(budget) }
    }

    /// Whether the budget is used up.
    pub fn is_over(&self) -> bool {
        self.started.elapsed() >= self.budget
    }

    /// The part of the budget that is used: 0 at the start, and 1 once it is over.
    pub fn progress(&self) -> f64 {
        match self.started.elapsed() {
            elapsed if elapsed >= self.budget => 1.0,
            elapsed => elapsed.as_secs_f64() / self.budget.as_secs_f64(),
        }
    }

    /// One that starts now, and takes this share of the time that is left, for one phase of several.
    pub fn phase(&self, share: f64) -> Self {
        let left = self.budget.saturating_sub(self.started.elapsed());
        Self { started: Instant::now(), budget: left.mul_f64(share) }
    }
}
