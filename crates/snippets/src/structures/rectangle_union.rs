//! The area that some rectangles cover, counting their overlaps once.
//!
//! - Known as: area of a union of rectangles, Klee's measure, sweep line, scanline.
//! - Needs: sides along the axes, ranges that run forwards, and an area that fits an `i64`, or it
//!   panics. The area is the number of cells `(x, y)`, so `0..=2` is as wide as `0..3`.
//! - Time: O(n log n).
//! - Memory: about 200 bytes for each rectangle.
//! - Proven on: yosupo-area-of-union-of-rectangles.
//!
//! ```
//! assert_eq!(snippets::union_area([(0..4, 0..2), (3..5, -1..1)]), 11);
//! ```

use super::bounded::{forward_span, Bounded};
use super::compress::compress;
use super::segment_tree::SegmentTree;
use std::convert::TryFrom;
use std::ops::RangeBounds;

/// Some rows, where the cover is the number of rectangles over a row, relative to the row below them.
#[derive(Clone, Copy)]
struct Rows {
    last_cover: i32,
    least_cover: i32,
    /// The height of the rows with that least cover.
    height: u64,
}

const NO_ROWS: Rows = Rows { last_cover: 0, least_cover: i32::MAX / 2, height: 0 };

fn stacked(lower: Rows, upper: Rows) -> Rows {
    let upper_least = lower.last_cover + upper.least_cover;
    let least_cover = lower.least_cover.min(upper_least);
    let of_lower = if lower.least_cover == least_cover { lower.height } else { 0 };
    let of_upper = if upper_least == least_cover { upper.height } else { 0 };
    let last_cover = lower.last_cover + upper.last_cover;
    Rows { last_cover, least_cover, height: of_lower + of_upper }
}

/// Takes each rectangle as its range of x and its range of y.
#[track_caller]
pub fn union_area<T: Bounded, X: RangeBounds<T>, Y: RangeBounds<T>>(
    rectangles: impl IntoIterator<Item = (X, Y)>,
) -> i64 {
    // Both lists have the two sides of rectangle k as 2k and 2k + 1.
    let (mut sides, mut ys) = (Vec::new(), Vec::new());
    for (across, up) in rectangles {
        let (across, up) = (forward_span(across), forward_span(up));
        for (x, y) in [(across.start, up.start), (across.end, up.end)] {
            sides.push((narrow(x), ys.len()));
            ys.push(narrow(y));
        }
    }
    sides.sort_unstable_by_key(|side| side.0);
    let (ranks, ys) = compress(&ys);
    // The last row has no height, and is never covered.
    let heights = (0..ys.len()).map(|row| ys.get(row + 1).map_or(0, |top| top.abs_diff(ys[row])));
    let rows = heights.map(|height| Rows { last_cover: 0, least_cover: 0, height });
    let mut tree = SegmentTree::new(rows, NO_ROWS, stacked);
    let whole_height = tree.fold(..).height;

    let mut area: u128 = 0;
    for pair in sides.windows(2) {
        let ((x, side), (next_x, _)) = (pair[0], pair[1]);
        for (row, change) in [(ranks[side], 1), (ranks[side ^ 1], -1)] {
            let old = tree.get(row);
            let cover = old.last_cover + change;
            tree.set(row, Rows { last_cover: cover, least_cover: cover, ..old });
        }
        area += u128::from(whole_height - tree.fold(..).height) * u128::from(next_x.abs_diff(x));
    }
    i64::try_from(area).expect("the area does not fit an i64")
}

#[track_caller]
fn narrow(coordinate: i128) -> i64 {
    i64::try_from(coordinate).expect("a coordinate does not fit an i64")
}
