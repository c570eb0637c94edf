//! Decides what stays by what rustc says: the functions that a program instantiates, and the errors
//! and lints that a cut raises.

mod instances;
mod probe;
mod requirements;
mod rounds;
mod unresolved;

pub use rounds::Rounds;
