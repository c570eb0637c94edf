//! The folder that a program runs in. It is emptied before each run, so nothing that one case
//! leaves behind can count for the next.

use crate::problem::Settings;
use crate::system::files;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct WorkingDir<'a> {
    settings: &'a Settings,
    folder: PathBuf,
}

impl<'a> WorkingDir<'a> {
    pub fn new(settings: &'a Settings, folder: PathBuf) -> Self {
        Self { settings, folder }
    }

    /// If the problem names an input file, `input` is put there, and stdin is empty.
    pub fn prepare(&self, command: &mut Command, input: Option<&Path>) -> Result<()> {
        files::empty_folder(&self.folder)?;
        command.current_dir(&self.folder);
        if let (Some(name), Some(input)) = (&self.settings.input_file, input) {
            files::copy(input, &self.folder.join(name))?;
            command.stdin(Stdio::null());
        }
        Ok(())
    }

    /// Moves the problem's output file to `output`. Returns its name if the program wrote none.
    pub fn collect(&self, output: &Path) -> Result<Option<&'a str>> {
        let Some(name) = &self.settings.output_file else { return Ok(None) };
        let written = self.folder.join(name);
        if !written.is_file() {
            return Ok(Some(name));
        }
        files::rename(&written, output)?;
        Ok(None)
    }
}
