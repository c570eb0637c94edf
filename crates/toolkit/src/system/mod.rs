//! What any program needs: files, text, signals and the terminal.

pub mod dep_info;
pub mod digest;
pub mod files;
pub mod interrupt;
pub mod message;
pub mod suggest;
pub mod terminal;
pub mod text;
