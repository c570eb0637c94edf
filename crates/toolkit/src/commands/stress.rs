//! `make stress`: the solution on random inputs, beside a brute force if there is one.

use super::judging::Judging;
use crate::helper::Role;
use crate::stress::{LARGEST, Plan, stress};
use crate::workspace::Workspace;
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    judging: Judging,
    /// The first round's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The last round's size, or `max` for the largest legal inputs
    #[arg(long, default_value = "10", value_parser = parse_size)]
    size: u64,
    /// How many inputs to try [default: 2000 within 20 seconds, or 6 of the largest]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    rounds: Option<u64>,
}

pub fn run(
    workspace: &Workspace,
    Arguments { judging, seed, size, rounds }: Arguments,
) -> Result<()> {
    judging.run(workspace, Role::ALL, |judge, _| stress(judge, &Plan { seed, size, rounds }))?;
    Ok(())
}

pub fn parse_size(text: &str) -> Result<u64> {
    let size = if text == "max" { Some(LARGEST) } else { text.parse().ok() };
    size.filter(|size| (1..=LARGEST).contains(size)).context("it is `max`, or from 1 to a million")
}
