//! The make commands, typed as a user would, each test in a workspace of its own.

mod bundling;
mod cases;
mod contests;
mod crates;
mod debugging;
mod downloads;
mod freshness;
mod habits;
mod helpers;
mod hints;
mod importing;
mod leetcode;
mod libraries;
mod library;
mod lite;
mod pasting;
mod problems;
mod programs;
mod proofs;
mod sandbox;
mod solving;
mod stress;
mod submissions;
mod typing;
mod usual_crates;
mod verdicts;
