//! The file that `make snippet F=file` adds to.

use super::merge::Merged;
use super::origin::{OURS, Origin};
use crate::source::{Edits, Span, Text};
use crate::system::files;
use crate::workspace::{Compiler, Workspace, is_error, rendered_errors};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

/// proconio's attributes, which only a crate of their own can define.
const ATTRIBUTES: [&str; 2] = ["fastout", "derive_readable"];

/// A file is first tried in the edition that every judge has.
const EDITIONS: [&str; 2] = ["2021", "2024"];

pub struct UserFile {
    path: PathBuf,
    is_there: bool,
    pub contents: String,
    /// The same with spaces for a byte order mark and each CR, so that offsets fit both.
    pub text: Text,
}

impl UserFile {
    /// One that is not there yet is empty.
    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display().to_string();
        ensure!(path.extension().is_some_and(|it| it == "rs"), "{shown} is no .rs file");
        let is_there = files::is_taken(path);
        ensure!(
            is_there || path.with_file_name(".").is_dir(),
            "{shown} is in no folder that exists"
        );
        let bytes = if is_there { files::read(path)? } else { Vec::new() };
        let contents = String::from_utf8(bytes).with_context(|| format!("{shown} is not UTF-8"))?;
        let mut plain = contents.replace('\u{feff}', "   ").replace("\r\n", " \n");
        if plain.starts_with("#!/") {
            plain.replace_range(..3, "// ");
        }
        Ok(Self { path: path.into(), is_there, contents, text: Text::of_file(&shown, &plain) })
    }

    /// Where the file has `mod name { … }`.
    pub fn module(&self, name: &str) -> Result<Option<Span>> {
        let tokens = self.text.tokens()?;
        let is_the_module = |&at: &usize| tokens.is(at, "mod") && tokens.is(at + 1, name);
        let Some(at) = tokens.indices().find(is_the_module) else { return Ok(None) };
        if !tokens.is_block(at + 2) {
            let cause = format!("`mod {name}` lies in another file");
            bail!(self.text.error(tokens.span(at).start, &cause));
        }
        Ok(Some(tokens.span_of(at, at + 2)))
    }

    /// All but the pasted modules. It fails unless that is Rust.
    pub fn own_code(&self, origins: &[Origin]) -> Result<Text> {
        let mut edits = Edits::default();
        for origin in origins {
            // An empty module takes the attributes that stand above it.
            if let Some(span) = self.module(&origin.name)? {
                edits.overwrite(&self.text, span, "mod pasted {}");
            }
        }
        let code = edits.apply(&self.text);
        code.parse()?;
        Ok(code)
    }

    /// The same with our pasted module, into which the user may have written calls of their own.
    pub fn all_code(&self, origins: &[Origin]) -> Result<Option<Text>> {
        let Some(span) = self.module(OURS)? else { return Ok(None) };
        let pasted = self.text.string[span].split_once('{').map_or("}", |(_, rest)| rest);
        let mut code = self.own_code(origins)?;
        code.push(format!("\nmod edited {{ use crate::{OURS}::*;\n{pasted}"));
        Ok(code.parse().is_ok().then_some(code))
    }

    /// Fails if no paste could make it compile.
    pub fn require_plain_code(&self) -> Result<()> {
        ensure!(
            self.is_there,
            "there is no file {}; to start one, name a snippet too",
            self.path.display()
        );
        let mut found = None;
        self.text.tokens()?.walk(&mut |tokens, at| {
            let Some((path, _)) = tokens.attribute(at) else { return };
            let name = path.indices().next_back().and_then(|last| path.word(last));
            if let Some(name) = name.filter(|name| ATTRIBUTES.contains(&name.as_str())) {
                found.get_or_insert((tokens.span(at).start, name));
            }
        });
        match found {
            Some((offset, name)) => bail!(self.text.error(
                offset,
                format!("`#[{name}]` cannot be pasted; leave it out, or use `make bundle`")
            )),
            None => Ok(()),
        }
    }

    /// What rustc says against these contents under the file's name, with no crate beside them.
    pub fn errors_in(&self, workspace: &Workspace, contents: &str) -> Result<Vec<String>> {
        let folder = workspace.scratch()?;
        let name = Path::new(".").join(self.path.file_name().unwrap_or_default());
        files::write(&folder.path().join(&name), contents)?;
        let mut fewest: Option<Vec<String>> = None;
        for edition in EDITIONS {
            let flags =
                ["--emit=metadata", "--crate-name=main", "--edition", edition].map(Path::new);
            let said =
                Compiler::default().compile(folder.path(), &[&flags[..], &[&name]].concat())?;
            let errors =
                said.iter().filter(|it| is_error(it) && !it.message.starts_with("aborting"));
            let errors = Vec::from_iter(errors.map(|error| rendered_errors([error])));
            if errors.is_empty() {
                return Ok(errors);
            }
            fewest = fewest.into_iter().chain([errors]).min_by_key(Vec::len);
        }
        Ok(fewest.unwrap_or_default())
    }

    /// Returns a line on what it did.
    pub fn save(&self, merged: &Merged) -> Result<String> {
        let shown = self.path.display().to_string();
        super::warn_of_size(&shown, merged.contents.len());
        if merged.contents == self.contents {
            return Ok(format!("nothing to add to {shown}\n"));
        }
        let is_read_only = self.path.metadata().is_ok_and(|it| it.permissions().readonly());
        ensure!(!is_read_only, "{shown} is read-only");
        // An editor may have saved it while rustc ran.
        let is_unchanged = !self.is_there || files::read(&self.path)? == self.contents.as_bytes();
        ensure!(is_unchanged, "{shown} has changed meanwhile, so nothing was added");
        files::write_whole(&self.path, &merged.contents)?;
        let deed = if self.is_there { "added to" } else { "created" };
        Ok(format!("{deed} {shown}: {}\n", Vec::from_iter(merged.modules.clone()).join(", ")))
    }
}
