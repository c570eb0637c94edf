//! Joins a crate's files into one text: its modules, and what it includes.

use super::cfg;
use super::crates::{Crate, Supply};
use super::text::{Edits, Span, Text, Tokens, name, span};
use crate::leetcode;
use anyhow::{Context, Result, ensure};
use proc_macro2::{Literal, TokenTree};
use std::path::{Path, PathBuf};
use syn::visit::Visit;

/// proconio-lite travels inside the toolkit, which may be installed far from a workspace.
macro_rules! lite_files {
    ($($file:literal),*) => {
        [$(($file, include_bytes!(concat!("../../../proconio-lite/src/", $file)))),*]
    };
}
const LITE: [(&str, &[u8]); 6] =
    lite_files!("lib.rs", "attributes.rs", "integer.rs", "marker.rs", "source.rs", "tokens.rs");

/// What is kept of a crate's text.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// Everything, with the root file's lines at their own numbers.
    Lines,
    /// All but tests.
    Docs,
    /// All but tests and doc comments.
    Code,
}

pub fn flatten(source: &Crate, keep: Keep) -> Result<Text> {
    let folder = source.root.parent().unwrap_or(Path::new(""));
    Flattener { source, keep, open_files: Vec::new() }.file(&source.root, folder)
}

struct Flattener<'a> {
    source: &'a Crate,
    keep: Keep,
    open_files: Vec<PathBuf>,
}

impl Flattener<'_> {
    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let read = match self.source.supply {
            Supply::Lite => {
                LITE.iter().find(|file| path.ends_with(file.0)).map(|file| file.1.to_vec())
            }
            _ => {
                let bytes = std::fs::read(path).ok();
                bytes.inspect(|_| self.source.read.borrow_mut().push(path.into()))
            }
        };
        read.with_context(|| format!("cannot read {}", path.display()))
    }

    /// `children` is the folder of the file's modules.
    fn file(&mut self, path: &Path, children: &Path) -> Result<Text> {
        ensure!(self.open_files.len() < 64, "{} includes itself", path.display());
        let here = std::env::current_dir()?;
        let shown = path.strip_prefix(here).unwrap_or(path).display().to_string();
        let mut contents =
            String::from_utf8(self.read(path)?).context(format!("{shown} is not UTF-8"))?;
        if self.source.has_loose_ends && self.open_files.is_empty() {
            contents = leetcode::tie_loose_ends(&contents);
        }
        let text = cfg::enable_features(Text::of_file(&shown, &contents), &self.source.features)?;
        // An included file may be an expression, which has no modules.
        let file = match text.parse() {
            Err(_) if children.as_os_str().is_empty() => Text::default().parse()?,
            file => file?,
        };
        let (inactive, mut edits) = (cfg::inactive(&text, &file), Edits::default());
        if self.keep != Keep::Lines {
            inactive.iter().for_each(|span| edits.remove(&text, span.clone()));
        }
        let mut docs = Docs(Vec::new());
        if self.keep == Keep::Code {
            docs.visit_file(&file);
            docs.0.iter().for_each(|span| edits.remove(&text, span.clone()));
        }
        let skipped = [inactive, docs.0].concat();
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut job = Job { text: &text, skipped, edits, moved: Text::default() };
        self.open_files.push(path.into());
        self.modules(&mut job, &file.items, children, folder, true)?;
        self.includes(&mut job, &Tokens::new(text.tokens()?), folder)?;
        self.open_files.pop();
        let mut flat = job.edits.apply(&text);
        flat.push(job.moved);
        Ok(flat)
    }

    /// `base` is the folder that a `#[path]` starts from.
    fn modules(
        &mut self,
        job: &mut Job,
        items: &[syn::Item],
        children: &Path,
        base: &Path,
        is_top: bool,
    ) -> Result<()> {
        for (index, item) in items.iter().enumerate() {
            let syn::Item::Mod(module) = item else { continue };
            let (whole, name) = (span(module), name(&module.ident));
            if job.skips(whole.end - 1) {
                continue;
            }
            let path_attribute = module.attrs.iter().find(|it| it.path().is_ident("path"));
            let explicit =
                path_attribute.and_then(|it| string(&it.meta.require_name_value().ok()?.value));
            let explicit = explicit.map(|path| base.join(path));
            if let Some((_, items)) = &module.content {
                let inner = explicit.unwrap_or(children.join(name));
                self.modules(job, items, &inner, &inner, false)?;
                continue;
            }
            let plain =
                Some(children.join(format!("{name}.rs"))).filter(|it| self.read(it).is_ok());
            let inner = children.join(&name);
            let (path, inner) = match explicit {
                Some(path) => (path.clone(), path.with_file_name("")),
                None => (plain.unwrap_or(inner.join("mod.rs")), inner),
            };
            if self.read(&path).is_err() {
                let is_conditional = module.attrs.iter().any(|it| it.path().is_ident("cfg"));
                ensure!(
                    is_conditional,
                    job.text.error(whole.end, format!("no file for module `{name}`"))
                );
                continue;
            }
            let mut body = Text::from(" {\n");
            body.push(self.file(&path, &inner)?);
            body.push("}");
            let is_root_of_solution =
                is_top && self.keep == Keep::Lines && self.open_files.len() == 1;
            if is_root_of_solution && can_move_past(&items[index..], &body) {
                let mut declaration = Edits::default();
                path_attribute.inspect(|it| declaration.remove(job.text, span(it)));
                declaration.replace(0..whole.start, "\n");
                declaration.replace(whole.end - 1..job.text.string.len(), body);
                job.moved.push(declaration.apply(job.text));
                job.moved.push("\n");
                job.edits.blank(job.text, whole);
            } else {
                path_attribute.inspect(|it| job.edits.blank(job.text, span(it)));
                job.edits.replace(whole.end - 1..whole.end, body);
            }
        }
        Ok(())
    }

    fn includes(&mut self, job: &mut Job, tokens: &Tokens, folder: &Path) -> Result<()> {
        for at in tokens.indices() {
            let kind = tokens
                .word(at)
                .filter(|it| ["include", "include_str", "include_bytes"].contains(&it.as_str()));
            let path = kind
                .as_ref()
                .filter(|_| tokens.is_call(at))
                .and_then(|_| self.constant(&tokens.group(at + 2)?));
            let Some((kind, path)) = kind.zip(path).filter(|_| !job.skips(tokens.span(at).start))
            else {
                tokens.group(at).map_or(Ok(()), |inner| self.includes(job, &inner, folder))?;
                continue;
            };
            let has_prefix = tokens.follows(at, 3, "std") || tokens.follows(at, 3, "core");
            let first = if has_prefix { at - 3 } else { at };
            let first =
                if first >= 2 && tokens.is_separator(first - 2) { first - 2 } else { first };
            let (mut call, path) =
                (tokens.span(first).start..tokens.span(at + 2).end, folder.join(path));
            let bytes = self.read(&path).map_err(|why| job.text.error(call.start, why))?;
            let mut new = match kind.as_str() {
                "include_bytes" => Literal::byte_string(&bytes).to_string().into(),
                "include_str" => {
                    let text =
                        String::from_utf8(bytes).map_err(|why| job.text.error(call.start, why))?;
                    Literal::string(&text).to_string().into()
                }
                _ => self.file(&path, Path::new(""))?,
            };
            if kind == "include" {
                let is_items = new.parse().is_ok();
                if self.keep == Keep::Lines {
                    new = new.tokens()?.to_string().into();
                }
                if !is_items {
                    new = format!("({})", new.string).into();
                } else if tokens.is(at + 3, ";") && (first == 0 || !tokens.follows(first, 1, "=")) {
                    call.end = tokens.span(at + 3).end;
                }
            }
            new.push("\n".repeat(job.text.string[call.clone()].matches('\n').count()));
            job.edits.replace(call, new);
        }
        Ok(())
    }

    /// The value of a path made of literals, `concat!` and `env!("CARGO_MANIFEST_DIR")`.
    fn constant(&self, tokens: &Tokens) -> Option<String> {
        let part = |at: usize| match &tokens.0[at] {
            TokenTree::Literal(literal) => Some(string(literal).unwrap_or(literal.to_string())),
            TokenTree::Group(_) if tokens.follows(at, 2, "concat") => {
                self.constant(&tokens.group(at)?)
            }
            TokenTree::Group(group) if group.stream().to_string() == "\"CARGO_MANIFEST_DIR\"" => {
                Some(self.source.folder.to_str()?.into())
            }
            TokenTree::Group(_) => None,
            _ => (!tokens.is(at, "$")).then(String::new),
        };
        tokens.indices().map(part).collect()
    }
}

/// The work on one file.
struct Job<'a> {
    text: &'a Text,
    skipped: Vec<Span>,
    edits: Edits,
    /// Modules that go after the file, so that its lines keep their numbers.
    moved: Text,
}

impl Job<'_> {
    fn skips(&self, offset: usize) -> bool {
        self.skipped.iter().any(|span| span.contains(&offset))
    }
}

/// Whether the module `items[0]` sees and gives the same macros if it goes after the other items.
fn can_move_past(items: &[syn::Item], body: &Text) -> bool {
    let is_obstacle = |item: &syn::Item| match item {
        syn::Item::Mod(module) => module.attrs.iter().any(|it| it.path().is_ident("macro_use")),
        syn::Item::Macro(it) => {
            it.ident.as_ref().is_some_and(|name| body.string.contains(&format!("{name}!")))
        }
        _ => false,
    };
    !items.iter().any(is_obstacle) && !body.string.contains("#![macro_use]")
}

fn string(literal: &impl quote::ToTokens) -> Option<String> {
    syn::parse2::<syn::LitStr>(literal.to_token_stream()).ok().map(|it| it.value())
}

struct Docs(Vec<Span>);

impl Visit<'_> for Docs {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.0.extend(attribute.path().is_ident("doc").then(|| span(attribute)));
    }
}
