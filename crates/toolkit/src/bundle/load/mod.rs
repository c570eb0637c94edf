//! Finds the crates that a solution depends on, and reads each as one text.

mod alone;
mod build_script;
mod crates;
mod debug_assertions;
mod externs;
mod graph;
mod licence;
pub mod pins;
pub mod side_project;
mod sources;
mod variables;
mod workspace;

pub use alone::Alone;
pub use crates::{Crate, Named, Obstacle, SOLUTION, Supply};
pub use graph::{Graph, Loaded};
pub use licence::Notices;
pub use workspace::Workspace;
