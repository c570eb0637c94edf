//! What any program needs: files, text, signals and the terminal.

pub mod files;
pub mod interrupt;
pub mod suggest;
pub mod terminal;
pub mod text;
