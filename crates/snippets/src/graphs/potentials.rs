//! Potentials that make every cost of a residual network at least 0, by Bellman and Ford.
//!
//! - Known as: Johnson's reweighting.
//! - Needs: no cycle of negative cost, or it panics.
//! - Time: O(nm) at worst, and O(n + m) if there is no cycle or no negative cost.
//! - Proven on: the random tests.

use super::residual::Residual;
use std::collections::VecDeque;

/// The caller has checked that the cost of every simple path lies within ± this.
pub const MOST_COST: i64 = 1_000_000_000_000_000_000;

/// For each vertex, the least cost of any path with room that ends there.
#[track_caller]
pub fn first_potentials<W: Copy + Default>(network: &Residual<W>, costs: &[i64]) -> Vec<i64> {
    let n = network.vertex_count();
    let mut potentials = vec![0; n];
    if network.arcs.iter().zip(costs).all(|(arc, &cost)| arc.room == 0 || cost >= 0) {
        return potentials;
    }
    let (mut queue, mut is_queued, mut hops) = (forward_order(network), vec![true; n], vec![0; n]);
    while let Some(here) = queue.pop_front() {
        is_queued[here] = false;
        // No path costs less than that, and a few rounds of a cycle might overflow.
        let is_on_a_path = hops[here] < n && potentials[here] >= -MOST_COST;
        assert!(is_on_a_path, "a cycle has a negative cost: use `bounded_flow`");
        for arc in network.arcs_from(here).filter(|&arc| network.arcs[arc].room > 0) {
            let (next, offer) = (network.arcs[arc].to as usize, potentials[here] + costs[arc]);
            if offer < potentials[next] {
                (potentials[next], hops[next]) = (offer, hops[here] + 1);
                if !is_queued[next] {
                    is_queued[next] = true;
                    queue.push_back(next);
                }
            }
        }
    }
    potentials
}

/// The vertices, so that an arc with room leads backwards only if it lies on a cycle.
fn forward_order<W: Copy + Default>(network: &Residual<W>) -> VecDeque<usize> {
    let mut is_seen = vec![false; network.vertex_count()];
    let (mut order, mut path) = (VecDeque::new(), Vec::new());
    for root in 0..is_seen.len() {
        if !std::mem::replace(&mut is_seen[root], true) {
            path.push((root, network.arcs[network.arcs_from(root)].iter()));
        }
        while let Some((here, arcs)) = path.last_mut() {
            if let Some(arc) = arcs.find(|arc| arc.room > 0 && !is_seen[arc.to as usize]) {
                let next = arc.to as usize;
                is_seen[next] = true;
                path.push((next, network.arcs[network.arcs_from(next)].iter()));
            } else {
                order.push_front(*here);
                path.pop();
            }
        }
    }
    order
}
