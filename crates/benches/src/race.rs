//! Times several programs on one input, in turn, and keeps the ratios.
//!
//! Criterion times the first. Each of its samples is one round, in which the others run too, so the
//! two times of a ratio are from the same moment of a machine whose speed drifts.

use criterion::{Criterion, SamplingMode};
use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Once another side has taken this long on one input, it sits out the later rounds.
const PATIENCE: Duration = Duration::from_millis(1500);

/// A short program repeats for this long in each round.
const LEAST_TURN: Duration = Duration::from_millis(10);

pub type Program<'a, T> = &'a dyn Fn(&T) -> u64;

pub struct Sides<'a, T> {
    pub ours: Program<'a, T>,
    pub textbook: Program<'a, T>,
    pub pathfinding: Program<'a, T>,
    pub bitboard: Option<Program<'a, T>>,
}

/// A program, and its seconds for one run in each round that it took part in.
struct Runner<'a, T> {
    program: Program<'a, T>,
    times: Vec<f64>,
    spent: Duration,
}

impl<'a, T> Runner<'a, T> {
    fn new(program: Program<'a, T>) -> Self {
        Self { program, times: Vec::new(), spent: Duration::ZERO }
    }

    /// Gives the answer, and the time of one run.
    fn take_turn(&mut self, input: &T) -> (u64, Duration) {
        let started = Instant::now();
        let answer = (self.program)(black_box(input));
        let mut runs = 1;
        while started.elapsed() < LEAST_TURN {
            black_box((self.program)(black_box(input)));
            runs += 1;
        }
        let spent = started.elapsed();
        self.spent += spent;
        self.times.push((spent / runs).as_secs_f64());
        (answer, spent / runs)
    }

    fn median_ms(&self) -> f64 {
        1e3 * median(self.times.clone())
    }

    /// How many times as fast it is as the other, in the median round.
    fn over(&self, other: &Self) -> f64 {
        median(self.times.iter().zip(&other.times).map(|(own, theirs)| theirs / own).collect())
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

pub struct Race {
    criterion: Criterion,
    /// The rows of the two tables.
    searches: Vec<String>,
    duels: Vec<String>,
}

impl Race {
    pub fn new() -> Self {
        // A sample is one round, however long criterion is told that it may take.
        let quick = Criterion::default()
            .sample_size(10)
            .nresamples(2000)
            .warm_up_time(Duration::from_nanos(1))
            .measurement_time(Duration::from_secs(300));
        Self { criterion: quick.configure_from_args(), searches: Vec::new(), duels: Vec::new() }
    }

    /// A search, beside the textbook's and pathfinding's.
    pub fn run<T>(&mut self, name: &str, make: impl Fn() -> T, sides: Sides<T>) {
        let all = [sides.ours, sides.textbook, sides.pathfinding].into_iter().chain(sides.bitboard);
        let Some(runners) = self.time_in_turn(name, make, all) else { return };
        let row = |name: &str, runner: &Runner<T>| {
            let (textbook, pathfinding) = (runner.over(&runners[1]), runner.over(&runners[2]));
            format!("| {name} | {:.2} | {textbook:.2}× | {pathfinding:.1}× |", runner.median_ms())
        };
        self.searches.push(row(name, &runners[0]));
        self.searches.extend(runners.get(3).map(|it| row(&format!("{name}, bitboard"), it)));
    }

    /// Anything else, beside ac-library-rs.
    pub fn duel<T>(&mut self, name: &str, make: fn() -> T, ours: Program<T>, peer: Program<T>) {
        let Some(runners) = self.time_in_turn(name, make, [ours, peer].into_iter()) else { return };
        let (ms, ratio) = (runners[0].median_ms(), runners[0].over(&runners[1]));
        self.duels.push(format!("| {name} | {ms:.2} | {ratio:.2}× |"));
    }

    /// Ours comes first. If the filter leaves the row out, no input is made, and it gives `None`.
    fn time_in_turn<'a, T>(
        &mut self,
        name: &str,
        make: impl Fn() -> T,
        programs: impl Iterator<Item = Program<'a, T>>,
    ) -> Option<Vec<Runner<'a, T>>> {
        let input = LazyCell::new(make);
        let mut runners: Vec<Runner<T>> = programs.map(Runner::new).collect();
        let mut round = |runs: u64| {
            let (answer, time) = runners[0].take_turn(&input);
            for other in runners[1..].iter_mut().filter(|other| other.spent < PATIENCE) {
                assert_eq!(other.take_turn(&input).0, answer, "{name}: the answers differ");
            }
            time.mul_f64(runs as f64)
        };
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("snippets", |bencher| bencher.iter_custom(&mut round));
        (!runners[0].times.is_empty()).then_some(runners)
    }

    pub fn print_tables(&self) {
        let searches =
            "| Search, input | ms | Over textbook | Over pathfinding |\n|---|--:|--:|--:|";
        let duels = "| Work | ms | Over ac-library-rs |\n|---|--:|--:|";
        for (heading, rows) in [(searches, &self.searches), (duels, &self.duels)] {
            if !rows.is_empty() {
                println!("\n{heading}\n{}", rows.join("\n"));
            }
        }
    }
}
