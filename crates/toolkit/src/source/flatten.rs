//! Joins a crate's files into one text: its modules, and what it includes.

use super::cfg::{self, Conditions};
use super::edits::Edits;
use super::includes::{self, Content, Include};
use super::outline::{self, Detail, Outline};
use super::text::{Span, Text, span};
use super::tokens::{Tokens, name};
use super::{attributes, cfg_macros, conditional_paths};
use anyhow::{Context, Result, ensure};
use proc_macro2::Literal;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// More files than this inside each other can only be a circle.
const DEEPEST: usize = 64;

/// What is kept of a crate's text.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// All but tests, with the root file's lines at their own numbers.
    Lines,
    /// All that a judge may compile, with its doc comments.
    Docs,
    /// The same without them.
    Code,
}

/// Where a crate's files come from.
pub trait Files {
    fn bytes(&self, path: &Path) -> Option<Vec<u8>>;

    /// A file of code, under the name that messages give it.
    fn code(&self, path: &Path, contents: &str) -> Result<Text> {
        Ok(Text::of_file(&path.to_string_lossy(), contents))
    }
}

pub struct Disk;

impl Files for Disk {
    fn bytes(&self, path: &Path) -> Option<Vec<u8>> {
        std::fs::read(path).ok()
    }
}

/// Files that are each lexed alone. Once they are joined, nothing can tell in which a bracket is open.
pub struct LexedDisk;

impl Files for LexedDisk {
    fn bytes(&self, path: &Path) -> Option<Vec<u8>> {
        Disk.bytes(path)
    }

    fn code(&self, path: &Path, contents: &str) -> Result<Text> {
        let text = Disk.code(path, contents)?;
        text.stream()?;
        Ok(text)
    }
}

pub struct Flattener<'a> {
    pub files: &'a dyn Files,
    pub conditions: &'a Conditions,
    /// What cargo would give to `env!`.
    pub variables: &'a BTreeMap<String, String>,
    pub keep: Keep,
}

/// The work on one file.
struct Job<'a> {
    text: &'a Text,
    /// How many files it is inside of.
    depth: usize,
    left_out: Vec<Span>,
    edits: Edits,
    /// Modules that go after the file, so that its lines keep their numbers.
    moved: Text,
}

/// Where the files of a module's own modules lie.
struct Folders {
    by_name: PathBuf,
    /// For one that has a `#[path]`.
    by_path: PathBuf,
}

impl Flattener<'_> {
    pub fn flatten(&self, root: &Path) -> Result<Text> {
        self.file(self.open(root)?, root, &root.with_file_name(""), 0)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.files.bytes(path).with_context(|| format!("cannot read {}", path.display()))
    }

    fn open(&self, path: &Path) -> Result<Text> {
        let contents = String::from_utf8(self.read(path)?);
        let contents = contents.with_context(|| format!("{} is not UTF-8", path.display()))?;
        let text = cfg::settle(&self.files.code(path, &contents)?, self.conditions)?;
        if self.keep == Keep::Lines {
            return Ok(text);
        }
        attributes::unwrap_conditional(&cfg_macros::unwrap(&text)?)
    }

    /// `children` is the folder of the file's modules.
    fn file(&self, text: Text, path: &Path, children: &Path, depth: usize) -> Result<Text> {
        ensure!(depth < DEEPEST, "{} includes itself", path.display());
        let text = conditional_paths::split(text)?;
        let file = match self.keep {
            Keep::Lines | Keep::Code => text.parse()?,
            Keep::Docs if outline::is_plain(&text.string) => {
                return self.finish(Job::new(&text, depth), path);
            }
            Keep::Docs => Outline::of(&text, Detail::Items)?.file,
        };
        let mut job = Job::new(&text, depth);
        job.left_out = cfg::inactive(&text, &file);
        if self.keep == Keep::Lines {
            cfg::tests(&text, &file).into_iter().for_each(|test| job.edits.blank(&text, test));
        } else {
            job.left_out.extend(attributes::needless(&file, self.keep == Keep::Docs));
            job.left_out.iter().for_each(|span| job.edits.remove(&text, span.clone()));
        }
        let folders = Folders { by_name: children.into(), by_path: path.with_file_name("") };
        let is_root_of_solution = self.keep == Keep::Lines && depth == 0;
        self.modules(&mut job, &file.items, &folders, is_root_of_solution)?;
        self.finish(job, path)
    }

    fn finish(&self, mut job: Job, path: &Path) -> Result<Text> {
        if job.text.string.contains("include") {
            for include in includes::find(&job.text.tokens()?, self.variables) {
                self.include(&mut job, &include, &path.with_file_name("").join(&include.path))?;
            }
        }
        let mut flat = job.edits.apply(job.text);
        flat.push(job.moved);
        Ok(flat)
    }

    fn modules(
        &self,
        job: &mut Job,
        items: &[syn::Item],
        folders: &Folders,
        may_move: bool,
    ) -> Result<()> {
        for (index, item) in items.iter().enumerate() {
            let syn::Item::Mod(module) = item else { continue };
            if job.leaves_out(span(&module.ident).start) {
                continue;
            }
            if let Some((_, items)) = &module.content {
                let inner = folders.given_to(module).unwrap_or(folders.named_for(module));
                self.modules(
                    job,
                    items,
                    &Folders { by_name: inner.clone(), by_path: inner },
                    false,
                )?;
            } else if let Some(body) = self.body_of(module, folders, job)? {
                match may_move && can_move_past(&items[index..], &body) {
                    true => job.move_to_the_end(module, body),
                    false => job.fill_in_place(module, body),
                }
            }
        }
        Ok(())
    }

    /// `None` for a module that has no file, and that a `cfg` may turn off.
    fn body_of(&self, module: &syn::ItemMod, folders: &Folders, job: &Job) -> Result<Option<Text>> {
        let exists = |path: &Path| self.files.bytes(path).is_some();
        let own_folder = folders.named_for(module);
        let (path, children) = match folders.given_to(module) {
            Some(path) => (path.clone(), path.with_file_name("")),
            None if exists(&own_folder.with_extension("rs")) => {
                (own_folder.with_extension("rs"), own_folder)
            }
            None => (own_folder.join("mod.rs"), own_folder),
        };
        if !exists(&path) {
            let lack = format!("no file for module `{}`", module.ident);
            ensure!(
                cfg::is_active(&module.attrs).is_none(),
                job.text.error(span(module).end, lack)
            );
            return Ok(None);
        }
        let mut body = Text::from(" {\n");
        body.push(self.file(self.open(&path)?, &path, &children, job.depth + 1)?);
        body.push("}");
        Ok(Some(body))
    }

    fn include(&self, job: &mut Job, include: &Include, path: &Path) -> Result<()> {
        let mut call = include.call.clone();
        if job.leaves_out(call.start) {
            return Ok(());
        }
        let bytes = self.read(path).map_err(|why| job.text.error(call.start, why))?;
        let new = match include.content {
            Content::Bytes => Literal::byte_string(&bytes).to_string().into(),
            Content::String => {
                let text =
                    String::from_utf8(bytes).map_err(|why| job.text.error(call.start, why))?;
                Literal::string(&text).to_string().into()
            }
            Content::Code => {
                let code = self.open(path)?;
                if code.parse().is_ok() {
                    call.end = include.statement_end.unwrap_or(call.end);
                    self.fitted(self.file(code, path, &path.with_file_name(""), job.depth + 1)?)?
                } else {
                    ensure!(job.depth < DEEPEST, "{} includes itself", path.display());
                    let expression = self.finish(Job::new(&code, job.depth + 1), path)?;
                    format!("({})", self.fitted(expression)?.string).into()
                }
            }
        };
        job.edits.overwrite(job.text, call, new);
        Ok(())
    }

    /// Included code goes on one line where the lines after it must keep their numbers.
    fn fitted(&self, code: Text) -> Result<Text> {
        Ok(if self.keep == Keep::Lines { code.stream()?.to_string().into() } else { code })
    }
}

impl Folders {
    fn named_for(&self, module: &syn::ItemMod) -> PathBuf {
        self.by_name.join(name(&module.ident))
    }

    fn given_to(&self, module: &syn::ItemMod) -> Option<PathBuf> {
        let path = Tokens::of(&path_attributes(module).next()?.meta).string(2)?;
        Some(self.by_path.join(path))
    }
}

impl<'a> Job<'a> {
    fn new(text: &'a Text, depth: usize) -> Self {
        Self { text, depth, left_out: Vec::new(), edits: Edits::default(), moved: Text::default() }
    }

    fn leaves_out(&self, offset: usize) -> bool {
        self.left_out.iter().any(|span| span.contains(&offset))
    }

    fn fill_in_place(&mut self, module: &syn::ItemMod, body: Text) {
        path_attributes(module).for_each(|path| self.edits.blank(self.text, span(path)));
        self.edits.replace(span(&module.semi), body);
    }

    fn move_to_the_end(&mut self, module: &syn::ItemMod, body: Text) {
        let whole = span(module);
        let mut declaration = Edits::default();
        path_attributes(module).for_each(|path| declaration.remove(self.text, span(path)));
        declaration.replace(0..whole.start, "\n");
        declaration.replace(whole.end - 1..self.text.len(), body);
        self.moved.push(declaration.apply(self.text));
        self.moved.push("\n");
        self.edits.blank(self.text, whole);
    }
}

fn path_attributes(module: &syn::ItemMod) -> impl Iterator<Item = &syn::Attribute> {
    module.attrs.iter().filter(|attribute| attribute.path().is_ident("path"))
}

/// Whether the module `items[0]` sees and gives the same macros if it goes after the other items.
fn can_move_past(items: &[syn::Item], body: &Text) -> bool {
    let is_obstacle = |item: &syn::Item| match item {
        syn::Item::Mod(module) => attributes::has_macro_use(&module.attrs),
        syn::Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
            body.string.contains(&format!("{name}!"))
        }
        _ => false,
    };
    !items.iter().any(is_obstacle) && !body.string.contains("#![macro_use]")
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Files for &[(&str, &str)] {
        fn bytes(&self, path: &Path) -> Option<Vec<u8>> {
            self.iter().find(|(name, _)| path == Path::new(name)).map(|(_, code)| (*code).into())
        }
    }

    fn flatten(files: &[(&str, &str)], keep: Keep) -> Result<String> {
        let variables = &[("OUT_DIR".into(), "/out".into())].into();
        let conditions = &Conditions::default();
        let flattener = Flattener { files: &files, conditions, variables, keep };
        Ok(flattener.flatten(Path::new(files[0].0))?.string)
    }

    #[test]
    fn a_library_loses_its_docs_and_tests() {
        let files = [
            ("lib.rs", "/// Docs\nmod a;\n#[cfg(test)]\nmod missing;"),
            ("a.rs", "mod b;"),
            ("a/b/mod.rs", "include!(concat!(env!(\"OUT_DIR\"), \"/made.rs\"));"),
            ("/out/made.rs", "struct Made;"),
        ];
        assert_eq!(
            flatten(&files, Keep::Code).unwrap(),
            "mod a {\nmod b {\nstruct Made;\n\n}\n}\n"
        );
    }

    #[test]
    fn a_solution_keeps_its_line_numbers() {
        let files = [("main.rs", "mod a;\n#[test]\nfn t() {}\nfn main() {}"), ("a.rs", "// A")];
        assert_eq!(
            flatten(&files, Keep::Lines).unwrap(),
            "\n\n\nfn main() {}\n\nmod a {\n// A\n}\n"
        );
    }

    #[test]
    fn a_missing_file_and_a_circle_are_named() {
        let fault = |code| flatten(&[("lib.rs", code)], Keep::Code).unwrap_err().to_string();
        assert_eq!(fault("\nmod a;"), "lib.rs:2: no file for module `a`");
        assert_eq!(fault("#[path = \"lib.rs\"] mod a;"), "lib.rs includes itself");
    }
}
