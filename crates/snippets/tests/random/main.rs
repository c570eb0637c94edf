//! Every snippet against naive code, on seeded random inputs.

mod algebra;
mod bitboards;
mod boards;
mod borders;
mod circles;
mod contest;
mod dynamic;
mod everyday;
mod figures;
mod flows;
mod geometry;
mod graphs;
mod grids;
mod harder_graphs;
mod harder_structures;
mod harder_trees;
mod hulls;
mod large_values;
mod lazy_family;
mod library_misuse;
mod lines;
mod misuse;
mod modular;
mod naive;
mod neighbours;
mod number_theory;
mod numbers;
mod numerical;
mod ordered;
mod polynomial_algebra;
mod polynomials;
mod queues;
mod ranges;
mod reals;
mod restarts;
mod sets;
mod showing;
mod stores;
mod strings;
mod suffixes;
mod text;
mod trees;
mod unweighted;
mod weighted;

use snippets::Rng;
use std::cell::RefCell;
use std::ops::Range;
use std::sync::Once;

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

thread_local! {
    static FILE_OF_LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Checks that a misuse panics with its cause, and in the caller's file.
#[track_caller]
fn refuses<T>(cause: &str, misuse: impl FnOnce() -> T) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            FILE_OF_LAST_PANIC.with(|file| file.replace(info.location().unwrap().file().into()));
            usual(info);
        }));
    });
    let message = panic_of(misuse);
    assert!(message.contains(cause), "{message}");
    let caller = std::panic::Location::caller().file();
    assert_eq!(FILE_OF_LAST_PANIC.with(RefCell::take), caller, "{message}");
}

/// A range within `0..len`, which may be empty.
fn range_in(rng: &mut Rng, len: usize) -> Range<usize> {
    let (a, b) = (rng.range(0..=len), rng.range(0..=len));
    a.min(b)..a.max(b)
}

/// Up to `most` values within ±`size`. Short lists, the empty one too, are frequent.
fn values(rng: &mut Rng, most: usize, size: i64) -> Vec<i64> {
    let longest = rng.pick(&[2.min(most), most]);
    (0..rng.range(0..=longest)).map(|_| rng.signed(-size..=size)).collect()
}

/// Runs a test with AVX2, where the processor has it, and without.
fn on_both_paths(test: impl Fn()) {
    for is_allowed in [true, false] {
        snippets::avx2::allow(is_allowed);
        test();
    }
}

/// Runs a test on a stack that no recursion over a large input would fit in.
fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(128 << 10).spawn(test).unwrap().join().unwrap();
}
