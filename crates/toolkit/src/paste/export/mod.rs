//! Snippets to take elsewhere: into VS Code, or to a contest on paper.

mod book;
mod editor;
mod pages;

use super::library::Library;
use super::origin::{Kernels, Origin};
use crate::system::{files, message};
use crate::workspace::{Workspace, paths};
use anyhow::Result;

/// `words` choose the snippets of the book.
pub fn export(workspace: &Workspace, words: &[String]) -> Result<()> {
    let library = &Library::of(Origin::standard(workspace, Kernels::Portable)?, None)?;
    let book = book::of(library, words)?;
    let folder = workspace.path(paths::EXPORTS);
    let (for_the_editor, to_print) =
        (folder.join("frontier.code-snippets"), folder.join("snippets.html"));
    files::write(&for_the_editor, editor::vs_code(library)?)?;
    message::status(format!("wrote {}", for_the_editor.display()));
    files::write(&to_print, pages::as_html(&book))?;
    message::status(format!("wrote {}, of {} pages", to_print.display(), pages::count(&book)));
    if pages::count(&book) > book::MOST_PAGES {
        message::warn(format!("ICPC allows {} pages", book::MOST_PAGES));
    }
    Ok(())
}
