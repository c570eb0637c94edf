//! Rust source as text that remembers its lines. The bundler and `make snippet` both edit it by
//! byte ranges, so that the author's comments and layout survive.

pub mod attributes;
pub mod cfg;
mod cfg_macros;
mod conditional_paths;
pub mod cut;
mod declarations;
mod edits;
pub mod flatten;
pub mod imports;
mod includes;
pub mod layout;
mod line_map;
pub mod macro_code;
pub mod mentions;
pub mod mount;
mod outline;
mod paths;
pub mod scopes;
pub mod spacing;
mod text;
mod tokens;
mod unit_kind;
pub mod units;

pub use edits::Edits;
pub use line_map::LineMap;
pub use text::{Span, Text, span};
pub use tokens::{Names, Tokens, name};
pub use unit_kind::{Path, UnitKind};
