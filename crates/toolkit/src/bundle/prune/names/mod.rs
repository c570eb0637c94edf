//! Decides what stays by the names that living code mentions. It needs no compiler, but it takes
//! the `Evidence` that a compiler has given.

mod analysis;
mod evidence;
mod implied;
mod imports;
mod reach;
mod roots;
mod search;
pub mod stubs;

pub use analysis::Analysis;
pub use evidence::{Evidence, Needs};
pub use reach::Reach;
pub use roots::{Start, living_libraries};
