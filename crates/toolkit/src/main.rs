//! The toolkit behind the shell harness. A module may use only those that are listed after it.

mod commands;

mod draft;
mod paste;
mod scaffold;
mod score;
mod stress;
mod submission;

mod judge;

mod bundle;

mod build;

mod helper;
mod leetcode;

mod problem;

mod workspace;

mod process;
mod source;

mod system;

use clap::Parser;
use std::process::ExitCode;
use system::{interrupt, message};

/// The harness's checksum of these sources. Reading it makes cargo rebuild when it changes.
const _: Option<&str> = option_env!("FRONTIER_SUM");

fn main() -> ExitCode {
    let command = commands::Command::parse();
    let result = interrupt::survive_file_limits().and_then(|()| command.run());
    interrupt::die_if_caught().and(result).unwrap_or_else(|why| {
        message::error(&why);
        ExitCode::FAILURE
    })
}

#[cfg(test)]
mod testing;
