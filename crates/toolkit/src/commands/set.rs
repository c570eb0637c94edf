//! `make set`: changes how problems are judged.

use crate::problem::Change;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    compare: Option<String>,
    #[arg(long)]
    tolerance: Option<f64>,
    /// In milliseconds
    #[arg(long)]
    time: Option<i64>,
    /// In megabytes
    #[arg(long)]
    memory: Option<i64>,
    folders: Vec<PathBuf>,
}

pub fn run(Arguments { compare, tolerance, time, memory, folders }: Arguments) -> Result<()> {
    let change = Change { compare, tolerance, time_ms: time, memory_mb: memory };
    folders.iter().try_for_each(|folder| change.apply(folder))
}
