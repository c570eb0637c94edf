//! The network simplex method: a flow, and a spanning tree outside which each pipe is empty or full.
//!
//! A *pivot* takes a pipe that closes a cycle of negative cost with the tree, and sends flow round
//! that cycle until one of its pipes blocks. That pipe leaves the tree.
//!
//! - Known as: spanning tree basis.
//! - Needs: what `bounded_flow` checks.
//! - Time: O(n + m) for a pivot at worst.
//! - Proven on: yosupo-min-cost-b-flow.

pub const UNLIMITED: i64 = i64::MAX;
const NONE: usize = usize::MAX;

/// An edge. Its *arc* `2 * pipe` leads forwards, and `2 * pipe + 1` leads back.
pub struct Pipe {
    pub ends: [u32; 2],
    pub cost: i64,
    /// What each arc can still carry, so the second is the flow.
    pub rooms: [i64; 2],
}

#[derive(Clone, Copy)]
struct Vertex {
    parent: usize,
    /// The arc to its parent. It always has room, which keeps the pivots from going round in circles.
    up: usize,
    depth: usize,
    /// The cost of the tree's path from the root.
    potential: i64,
    first_child: usize,
    /// The previous and the next child of its parent.
    siblings: [usize; 2],
}

pub struct SimplexTree {
    /// The given ones, and then an expensive artificial one between each vertex and the root.
    pub pipes: Vec<Pipe>,
    /// The root comes last.
    vertices: Vec<Vertex>,
}

impl SimplexTree {
    /// At first, all supplies go through the root.
    pub fn new(pipes: Vec<Pipe>, supplies: &[i64]) -> Self {
        let root = supplies.len();
        let cost = 1 + root as i64 * pipes.iter().map(|pipe| pipe.cost.abs()).max().unwrap_or(0);
        let alone = Vertex {
            parent: NONE,
            up: 0,
            depth: 0,
            potential: 0,
            first_child: NONE,
            siblings: [NONE; 2],
        };
        let mut tree = Self { pipes, vertices: vec![alone; root + 1] };
        for (vertex, &supply) in supplies.iter().enumerate() {
            let ends = if supply >= 0 { [vertex, root] } else { [root, vertex] };
            let up = 2 * tree.pipes.len() + usize::from(supply < 0);
            let rooms = [UNLIMITED - supply.abs(), supply.abs()];
            tree.pipes.push(Pipe { ends: ends.map(|end| end as u32), cost, rooms });
            tree.attach(vertex, up);
            tree.refresh_below(vertex);
        }
        tree
    }

    pub fn potential(&self, vertex: usize) -> i64 {
        self.vertices[vertex].potential
    }

    /// Pivots on the best arc of each block of pipes, until a whole round finds none.
    pub fn optimise(&mut self) {
        let m = self.pipes.len();
        let block_len = 10 + (m as f64).sqrt() as usize;
        let (mut start, mut passed) = (0, 0);
        while passed < m {
            let block = start..m.min(start + block_len);
            start = block.end % m;
            passed += block.len();
            let (mut best_gain, mut best_arc) = (0, NONE);
            for (index, pipe) in block.clone().zip(&self.pipes[block]) {
                let [from, to] = pipe.ends.map(|end| self.potential(end as usize));
                let cycle_cost = pipe.cost + from - to;
                let way = usize::from(cycle_cost > 0);
                let gain = if pipe.rooms[way] > 0 { cycle_cost.abs() } else { 0 };
                if gain > best_gain {
                    (best_gain, best_arc) = (gain, 2 * index + way);
                }
            }
            if best_arc != NONE {
                self.pivot(best_arc);
                passed = 0;
            }
        }
    }

    fn pivot(&mut self, entering: usize) {
        // The cycle comes down the tree to the entering arc, and goes up again from its end.
        let mut tips = [self.end(entering ^ 1), self.end(entering)];
        let mut legs = [Vec::new(), Vec::new()];
        while tips[0] != tips[1] {
            let leg = usize::from(self.vertices[tips[1]].depth > self.vertices[tips[0]].depth);
            legs[leg].push(self.vertices[tips[leg]].up);
            tips[leg] = self.vertices[tips[leg]].parent;
        }
        let down = legs[0].iter().rev().map(|up| up ^ 1);
        let cycle = down.chain([entering]).chain(legs[1].iter().copied());
        // The last arc that blocks is the one to leave, so that all arcs upwards keep some room.
        let leaving =
            cycle.clone().rev().min_by_key(|&arc| self.pipes[arc / 2].rooms[arc % 2]).unwrap();
        let amount = self.pipes[leaving / 2].rooms[leaving % 2];
        for arc in cycle {
            self.pipes[arc / 2].rooms[arc % 2] -= amount;
            self.pipes[arc / 2].rooms[1 - arc % 2] += amount;
        }
        if leaving != entering {
            let up = if legs[1].contains(&leaving) { entering ^ 1 } else { entering };
            self.hang_by(up, leaving / 2);
        }
    }

    /// Hangs the subtree below a leaving pipe by another arc, and turns the way between them round.
    fn hang_by(&mut self, mut up: usize, leaving: usize) {
        let top = self.end(up ^ 1);
        let mut vertex = top;
        while up / 2 != leaving {
            let old = self.vertices[vertex];
            self.detach(vertex);
            self.attach(vertex, up);
            (vertex, up) = (old.parent, old.up ^ 1);
        }
        self.refresh_below(top);
    }

    fn end(&self, arc: usize) -> usize {
        self.pipes[arc / 2].ends[1 - arc % 2] as usize
    }

    fn detach(&mut self, vertex: usize) {
        let Vertex { parent, siblings: [previous, next], .. } = self.vertices[vertex];
        match previous {
            NONE => self.vertices[parent].first_child = next,
            _ => self.vertices[previous].siblings[1] = next,
        }
        if next != NONE {
            self.vertices[next].siblings[0] = previous;
        }
    }

    fn attach(&mut self, vertex: usize, up: usize) {
        let parent = self.end(up);
        let next = std::mem::replace(&mut self.vertices[parent].first_child, vertex);
        if next != NONE {
            self.vertices[next].siblings[0] = vertex;
        }
        self.vertices[vertex] =
            Vertex { parent, up, siblings: [NONE, next], ..self.vertices[vertex] };
    }

    /// Works out the depths and potentials of a subtree, in preorder.
    fn refresh_below(&mut self, top: usize) {
        let Vertex { parent, up, potential, .. } = self.vertices[top];
        let cost_up = self.pipes[up / 2].cost * if up % 2 == 0 { 1 } else { -1 };
        let shift = self.potential(parent) - cost_up - potential;
        let mut vertex = top;
        loop {
            self.vertices[vertex].potential += shift;
            self.vertices[vertex].depth = self.vertices[self.vertices[vertex].parent].depth + 1;
            let mut next = self.vertices[vertex].first_child;
            while next == NONE {
                if vertex == top {
                    return;
                }
                (next, vertex) = (self.vertices[vertex].siblings[1], self.vertices[vertex].parent);
            }
            vertex = next;
        }
    }
}
