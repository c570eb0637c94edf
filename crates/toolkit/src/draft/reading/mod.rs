//! Follows a solution from `main`, and notes what it reads and under which loops and conditions.

mod clues;
mod items;
mod kinds;
mod prune;
mod walk;

use super::format::{Clues, Format};
use items::Items;
use syn::visit::Visit;
use walk::Walk;

pub fn format_of(source: &str) -> syn::Result<Format> {
    let file = syn::parse_file(source)?;
    let mut items = Items::default();
    items.visit_file(&file);
    let mut clues = Clues::default();
    clues.visit_file(&file);
    Ok(Format { steps: prune::only_reading(Walk::from_main(&items)), clues })
}
