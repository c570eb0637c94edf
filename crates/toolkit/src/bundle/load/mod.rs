//! Finds the crates that a solution depends on, and reads each as one text.

mod build_script;
mod crates;
mod debug_assertions;
mod externs;
mod graph;
mod licence;
mod lone_crate;
pub mod pins;
mod sources;
mod variables;

pub use crates::{Crate, Named, Obstacle, SOLUTION, Supply};
pub use graph::{Graph, Loaded};
pub use licence::Notices;
pub use lone_crate::LoneCrate;
pub use sources::Lite;
