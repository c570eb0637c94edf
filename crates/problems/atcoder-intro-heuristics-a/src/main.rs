// Chooses a kind of contest for each day. Each pleases on its day, and each kind is missed more with
// every day since its last. Annealing changes one day, or swaps two that are near.
use proconio::input;
use snippets::{Annealing, Output, Rng, Timer};

const KINDS: usize = 26;

struct Schedule {
    decay: Vec<i64>,
    pleasure: Vec<Vec<i64>>,
    kind_on: Vec<usize>,
}

impl Schedule {
    /// What it is worth to hold this kind on this day, beside not holding it.
    fn worth(&self, day: usize, kind: usize) -> i64 {
        let is_other = |&&other: &&usize| other != kind;
        let since_last = 1 + self.kind_on[..day].iter().rev().take_while(is_other).count();
        let until_next = 1 + self.kind_on[day + 1..].iter().take_while(is_other).count();
        self.pleasure[day][kind] + self.decay[kind] * (since_last * until_next) as i64
    }

    /// Returns the gain.
    fn set(&mut self, day: usize, kind: usize) -> i64 {
        let gain = self.worth(day, kind) - self.worth(day, self.kind_on[day]);
        self.kind_on[day] = kind;
        gain
    }
}

fn main() {
    input! { days: usize, decay: [i64; KINDS], pleasure: [[i64; KINDS]; days] }
    // That is 1.8 s for the 365 days of a real case.
    let timer = Timer::millis(5 * days as u64);
    let mut schedule = Schedule { decay, pleasure, kind_on: vec![0; days] };
    let mut rng = Rng::new(1);
    let mut annealing = Annealing::new(timer, 2000.0, 300.0);
    while annealing.goes_on() {
        let day = rng.below(days);
        let other_day = (day + rng.below(16)).min(days - 1);
        let (kind, other_kind) = (schedule.kind_on[day], schedule.kind_on[other_day]);
        let gain = match rng.percent(50) {
            true => schedule.set(day, rng.below(KINDS)),
            false => schedule.set(day, other_kind) + schedule.set(other_day, kind),
        };
        if !annealing.accepts(gain as f64, &mut rng) {
            schedule.kind_on[day] = kind;
            schedule.kind_on[other_day] = other_kind;
        }
    }
    Output::stdout().lines(schedule.kind_on.iter().map(|kind| kind + 1));
}
