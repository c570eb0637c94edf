//! Search on array-backed queues and fixed-size grids. One idea to a file, no dependencies.
//!
//! Every search is a small struct whose loop the solution writes: `push` the sources, `pop` a
//! state with its distance, `push` its neighbours. It keeps what it learns in a [`Store`].
#![warn(missing_docs)]
pub mod debug;
pub mod design;
pub mod nodes;

pub mod a_star;
pub mod bfs;
pub mod buckets;
pub mod components;
pub mod dense;
pub mod deque;
pub mod dijkstra;
pub mod flood;
pub mod graph;
pub mod grid;
pub mod grid3;
pub mod hash;
pub mod hashed;
pub mod heap;
pub mod ida_star;
pub mod layers;
pub mod leetcode;
pub mod limits;
pub mod moves;
pub mod output;
pub mod packed;
pub mod permutation;
pub mod picture;
pub mod product;
pub mod puzzle;
pub mod queue;
pub mod rng;
pub mod spfa;
pub mod store;
pub mod traced;
pub mod two_ended;
pub mod zero_one;

pub use a_star::AStar;
pub use bfs::Bfs;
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
pub use zero_one::ZeroOne;
