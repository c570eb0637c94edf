//! `make list`: the limits and the title of each problem.

use super::records;
use crate::problem::Problem;
use crate::system::text;
use crate::workspace::Workspace;
use anyhow::Result;
use std::path::PathBuf;

pub fn run(workspace: &Workspace, folders: &[PathBuf]) -> Result<()> {
    for folder in folders {
        let about = match Problem::open(workspace, folder, None) {
            Ok(Problem { settings, .. }) => {
                let title = text::visible(settings.title.as_bytes());
                format!(
                    "{:>5} ms {:>4} MB  {title}",
                    settings.time_limit_ms, settings.memory_limit_mb
                )
            }
            Err(_) => "its manifest has an error".into(),
        };
        records::send("about", folder.file_name().unwrap_or_default(), about.trim_end())?;
    }
    Ok(())
}
