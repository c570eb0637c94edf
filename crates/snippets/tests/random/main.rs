//! Every snippet against naive code, on seeded random inputs.

mod bitboards;
mod boards;
mod borders;
mod grids;
mod misuse;
mod naive;
mod queues;
mod restarts;
mod stores;
mod text;
mod unweighted;
mod weighted;

use snippets::Rng;

/// Runs a test once for each seed, and names the seed that fails.
fn for_seeds(count: u64, test: impl Fn(&mut Rng)) {
    for seed in 0..count {
        let run = std::panic::AssertUnwindSafe(|| test(&mut Rng::new(seed)));
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed} fails");
    }
}

/// The message that `work` panics with.
fn panic_of<T>(work: impl FnOnce() -> T) -> String {
    let caught = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).err();
    let payload = caught.expect("it did not panic");
    let fixed = payload.downcast_ref::<&str>().map(|text| text.to_string());
    fixed.or(payload.downcast_ref::<String>().cloned()).unwrap()
}
