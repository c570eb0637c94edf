//! The cheapest way to give each row of a table a column of its own.
//!
//! - Known as: Hungarian algorithm, Kuhn–Munkres, weighted bipartite matching.
//! - Needs: rows of one length, no more rows than columns, and costs within ±2⁶¹ / rows, or it
//!   panics. For the dearest way, negate them.
//! - Time: O(rows² × columns).
//! - Proven on: yosupo-assignment.
//!
//! ```
//! assert_eq!(snippets::assignment(&[[4, 1, 3], [2, 0, 5]]), (3, vec![1, 0]));
//! ```

/// The least total cost, and the column of each row.
#[track_caller]
pub fn assignment(costs: &[impl AsRef<[i64]>]) -> (i64, Vec<usize>) {
    let costs: Vec<&[i64]> = costs.iter().map(AsRef::as_ref).collect();
    let width = costs.first().map_or(0, |row| row.len());
    assert!(costs.iter().all(|row| row.len() == width), "the rows differ in length");
    assert!(costs.len() <= width, "{} rows cannot share {} columns", costs.len(), width);
    let limit = (1 << 61) / costs.len().max(1) as u64;
    let largest = costs.iter().copied().flatten().map(|cost| cost.unsigned_abs()).max();
    assert!(largest.unwrap_or(0) <= limit, "a cost is beyond ±2^61 / rows");
    let mut market = Market { prices: vec![0; width], owners: vec![None; width], cols: Vec::new() };
    for _ in &costs {
        market.add_row(&costs);
    }
    let total = costs.iter().zip(&market.cols).map(|(row, &col)| row[col]).sum();
    (total, market.cols)
}

/// Each row so far has a column whose cost, with its price, is the least in that row.
struct Market {
    prices: Vec<i64>,
    owners: Vec<Option<usize>>,
    cols: Vec<usize>,
}

/// A way for the new row to get at a column, by moving other rows along.
#[derive(Clone, Copy)]
struct Offer {
    col: usize,
    distance: i64,
    /// The row that would take the column.
    taker: usize,
}

impl Market {
    /// Dijkstra's search over the columns, up to the nearest free one.
    fn add_row(&mut self, costs: &[&[i64]]) {
        let new_row = self.cols.len();
        let unreached = |col: usize| Offer { col, distance: i64::MAX, taker: new_row };
        let mut open: Vec<Offer> = (0..self.prices.len()).map(unreached).collect();
        let mut settled: Vec<Offer> = Vec::new();
        let (mut row, mut offset) = (new_row, 0);
        let free = loop {
            let offer = self.settle_nearest(&mut open, row, costs[row], offset);
            settled.push(offer);
            let Some(owner) = self.owners[offer.col] else { break offer };
            row = owner;
            offset = offer.distance - costs[owner][offer.col] - self.prices[offer.col];
        };

        self.cols.push(free.col);
        let mut vacant = Some(free.col);
        for offer in settled.iter().rev() {
            self.prices[offer.col] += free.distance - offer.distance;
            if vacant == Some(offer.col) {
                self.owners[offer.col] = Some(offer.taker);
                let given_up = std::mem::replace(&mut self.cols[offer.taker], offer.col);
                vacant = (offer.taker != new_row).then_some(given_up);
            }
        }
    }

    /// Lets a row bid for each open column, and takes out the nearest of them.
    fn settle_nearest(
        &self,
        open: &mut Vec<Offer>,
        row: usize,
        costs: &[i64],
        offset: i64,
    ) -> Offer {
        let (mut nearest, mut least) = (0, i64::MAX);
        for (at, offer) in open.iter_mut().enumerate() {
            let distance = offset + costs[offer.col] + self.prices[offer.col];
            if distance < offer.distance {
                *offer = Offer { col: offer.col, distance, taker: row };
            }
            if offer.distance < least {
                (nearest, least) = (at, offer.distance);
            }
        }
        open.swap_remove(nearest)
    }
}
