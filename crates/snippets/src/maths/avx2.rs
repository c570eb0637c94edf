//! Runs code with AVX2 where the processor has it, and the same code without it elsewhere.
//!
//! - Known as: SIMD, vectorisation, target feature.
//! - Needs: `#[inline(always)]` on the closure and on what its loops call. What is not inlined
//!   stays without AVX2, and is only slower.
//! - Time: O(1) a call.
//! - Proven on: yosupo-convolution-mod, yosupo-pow-of-matrix.
//!
//! ```
//! let total = snippets::avx2::vectorised(#[inline(always)] || [1, 2, 3].iter().sum::<u32>());
//! assert_eq!(total, 6);
//! ```

use std::cell::Cell;

thread_local!(static IS_ALLOWED: Cell<bool> = const { Cell::new(true) });

/// Whether the processor has AVX2, and the instruction for `count_ones` that comes with it.
#[cfg(target_arch = "x86_64")]
pub(super) fn is_present() -> bool {
    let has_both = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    has_both && IS_ALLOWED.with(Cell::get)
}

/// Runs `work`, which is compiled twice.
#[allow(unsafe_code)]
#[inline]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_present() {
        #[target_feature(enable = "avx2,popcnt")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just said that it has both.
        return unsafe { with_avx2(work) };
    }
    work()
}

// Other snippets do without the rest.

/// Lets this thread use AVX2 or not, to try what a judge without it would do.
pub fn allow(is_allowed: bool) {
    IS_ALLOWED.with(|switch| switch.set(is_allowed));
}
