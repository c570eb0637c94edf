//! A submission has one edition, and its libraries may have earlier ones. Three fixers close the gap.

pub mod by_errors;
pub mod by_lints;
pub mod from_2015;
