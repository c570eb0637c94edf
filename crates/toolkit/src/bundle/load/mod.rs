//! Finds the crates that a solution depends on, and reads each as one text.

mod alone;
mod build_script;
mod crates;
mod debug_assertions;
mod edition_2015;
mod externs;
mod graph;
mod licence;
mod migration;
pub mod pins;
mod side_project;
mod sources;
mod variables;
mod workspace;

pub use alone::Alone;
pub use crates::{Crate, Named, Obstacle, SOLUTION, Supply};
pub use graph::{Graph, Loaded};
pub use licence::Notices;
pub use workspace::Workspace;
