//! Search on array-backed queues and fixed-size grids. One idea to a file, no dependencies.
//!
//! The usual searches are one call: see [`maze`] and [`graph_search`]. Beneath them, every search
//! is a small struct whose loop the solution writes: `push` the sources, `pop` a state with its
//! distance, `push` its neighbours. It keeps what it learns in a [`Store`].
#![warn(missing_docs)]

#[path = "search/a_star.rs"]
pub mod a_star;
#[path = "search/bfs.rs"]
pub mod bfs;
#[path = "search/buckets.rs"]
pub mod buckets;
#[path = "search/components.rs"]
pub mod components;
#[path = "search/cost.rs"]
pub mod cost;
#[path = "search/dijkstra.rs"]
pub mod dijkstra;
#[path = "search/flood.rs"]
pub mod flood;
#[path = "search/guard.rs"]
pub mod guard;
#[path = "search/ida_star.rs"]
pub mod ida_star;
#[path = "search/layers.rs"]
pub mod layers;
#[path = "search/spfa.rs"]
pub mod spfa;
#[path = "search/tuple_costs.rs"]
pub mod tuple_costs;
#[path = "search/two_ended.rs"]
pub mod two_ended;
#[path = "search/zero_one.rs"]
pub mod zero_one;

#[path = "states/dense.rs"]
pub mod dense;
#[path = "states/hashed.rs"]
pub mod hashed;
#[path = "states/packed.rs"]
pub mod packed;
#[path = "states/permutation.rs"]
pub mod permutation;
#[path = "states/product.rs"]
pub mod product;
#[path = "states/puzzle.rs"]
pub mod puzzle;
#[path = "states/store.rs"]
pub mod store;
#[path = "states/traced.rs"]
pub mod traced;
#[path = "states/walled.rs"]
pub mod walled;

#[path = "grids/bitboard.rs"]
pub mod bitboard;
#[path = "grids/cells.rs"]
pub mod cells;
#[path = "grids/grid.rs"]
pub mod grid;
#[path = "grids/grid3.rs"]
pub mod grid3;
#[path = "grids/maze.rs"]
pub mod maze;
#[path = "grids/moves.rs"]
pub mod moves;
#[path = "grids/picture.rs"]
pub mod picture;
#[path = "grids/tiles.rs"]
pub mod tiles;
#[path = "grids/wave.rs"]
pub mod wave;

#[path = "graphs/graph.rs"]
pub mod graph;
#[path = "graphs/graph_search.rs"]
pub mod graph_search;

#[path = "structures/deque.rs"]
pub mod deque;
#[path = "structures/hash.rs"]
pub mod hash;
#[path = "structures/heap.rs"]
pub mod heap;
#[path = "structures/queue.rs"]
pub mod queue;

#[path = "contest/debug.rs"]
pub mod debug;
#[path = "contest/design.rs"]
pub mod design;
#[path = "contest/leetcode.rs"]
pub mod leetcode;
#[path = "contest/limits.rs"]
pub mod limits;
#[path = "contest/nodes.rs"]
pub mod nodes;
#[path = "contest/output.rs"]
pub mod output;
#[path = "contest/rng.rs"]
pub mod rng;

pub use a_star::AStar;
pub use bfs::Bfs;
pub use bitboard::Bitboard;
pub use buckets::Buckets;
pub use components::Components;
pub use dense::{Dense, Space};
pub use deque::Deque;
pub use dijkstra::Dijkstra;
pub use flood::flood_fill;
pub use graph::Graph;
pub use grid::{Cell, Grid};
pub use grid3::Grid3;
pub use hash::{FastMap, FastSet};
pub use hashed::Hashed;
pub use heap::RadixHeap;
pub use ida_star::ida_star;
pub use layers::layers;
pub use limits::within;
pub use output::Output;
pub use packed::Packed;
pub use picture::Picture;
pub use product::{Product, Product3};
pub use puzzle::Puzzle;
pub use queue::Queue;
pub use rng::Rng;
pub use spfa::Spfa;
pub use store::{Store, INF, INF64};
pub use traced::Traced;
pub use two_ended::{Side, TwoEnded};
pub use walled::Walled;
pub use zero_one::ZeroOne;
