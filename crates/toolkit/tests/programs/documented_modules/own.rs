//! With docs inside too.
pub const NAME: &str = "own";
