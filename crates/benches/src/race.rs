//! Times three programs on one input, once their answers agree, and keeps the ratios.

use criterion::{Criterion, SamplingMode};
use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

const NAMES: [&str; 3] = ["snippets", "pathfinding", "textbook"];

pub struct Race {
    criterion: Criterion,
    rows: Vec<String>,
}

impl Race {
    pub fn new() -> Self {
        let quick = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_millis(500));
        Self { criterion: quick.configure_from_args(), rows: Vec::new() }
    }

    /// The input is made only if the filter lets a program run.
    pub fn run<T>(&mut self, name: &str, make: impl Fn() -> T, programs: [&dyn Fn(&T) -> u64; 3]) {
        let input = LazyCell::new(|| {
            let input = make();
            let answers = programs.map(|program| program(&input));
            assert_eq!(answers, [answers[2]; 3], "{name}: the answers of {NAMES:?} differ");
            input
        });
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        let medians = [0, 1, 2].map(|which| {
            let mut times = Vec::new();
            group.bench_function(NAMES[which], |bencher| {
                let input = &*input;
                bencher.iter_custom(|rounds| {
                    let started = Instant::now();
                    (0..rounds).for_each(|_| _ = black_box(programs[which](black_box(input))));
                    let spent = started.elapsed();
                    times.push(spent.as_secs_f64() * 1e3 / rounds as f64);
                    spent
                })
            });
            times.sort_by(f64::total_cmp);
            times.get(times.len() / 2).copied()
        });
        if let [Some(ours), Some(peer), Some(textbook)] = medians {
            let (peer, textbook) = (peer / ours, textbook / ours);
            self.rows.push(format!("| {name} | {ours:.2} | {peer:.1}× | {textbook:.1}× |"));
        }
    }

    pub fn print_table(&self) {
        println!("| Search, input | ms | Over pathfinding | Over textbook |\n|---|--:|--:|--:|");
        self.rows.iter().for_each(|row| println!("{row}"));
    }
}
