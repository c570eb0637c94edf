//! Makes a crate fit to share a file: the solution at its root, and each library as a module.

use super::attributes;
use super::declarations::{Declarations, Macro};
use super::edits::Edits;
use super::outline::{Detail, Outline};
use super::paths::Rewriter;
pub use super::paths::{Mounted, Surroundings};
use super::text::{Text, span};
use super::tokens::{Names, Tokens};
use anyhow::Result;
use std::collections::BTreeSet;

/// A flattened crate on its way in.
pub struct Part {
    text: Text,
    /// These two leave out what no judge compiles.
    tokens: Tokens,
    file: syn::File,
    declarations: Declarations,
}

impl Part {
    pub fn new(text: Text) -> Result<Self> {
        let Outline { file, stream } = Outline::of_active(&text, Detail::Items)?;
        let declarations = Declarations::of(&file, text.len());
        Ok(Self { text, tokens: Tokens::new(stream), file, declarations })
    }

    pub fn exported_macros(&self) -> Names {
        self.declarations.exported_macros()
    }

    /// The macros that are in scope in whatever follows it.
    pub fn lasting_macros(&self) -> Names {
        self.declarations.lasting_macros()
    }

    /// Every name that it may give to a macro.
    pub fn macro_names(&self) -> Names {
        let Declarations { macros, aliases, .. } = &self.declarations;
        macros.iter().map(|found| &found.name).chain(aliases).cloned().collect()
    }

    /// The crates whose macros it takes with `#[macro_use]`.
    pub fn macro_sources(&self) -> Names {
        let lines = self.declarations.extern_crates.iter().filter(|line| line.macro_use.is_some());
        lines.map(|line| line.name.clone()).collect()
    }

    /// The macros that its exported macros call by a bare name. Their callers decide what those are.
    pub fn bare_calls(&self) -> Names {
        let mut names = Names::new();
        self.tokens.walk(&mut |tokens, at| {
            let is_bare =
                tokens.is_call(at) && !tokens.follows_separator(at) && !tokens.follows(at, 1, "$");
            let around = || self.declarations.macro_around(tokens.span(at).start);
            if is_bare && around().is_some_and(|it| it.export.is_some() && !it.calls_its_own) {
                names.extend(tokens.word(at));
            }
        });
        names
    }

    /// The names that a module beside its root's items cannot have.
    pub fn root_names(&self) -> &Names {
        &self.declarations.modules[0].names
    }

    /// The words that could be a crate: those before `::`, and those of an import or `extern crate`.
    pub fn crate_names(&self) -> Names {
        let mut found = Names::new();
        self.tokens.walk(&mut |tokens, at| {
            if tokens.is_separator(at + 1) || tokens.follows(at, 1, "crate") {
                found.extend(tokens.word(at));
            } else if tokens.is(at, "use") {
                let end = (at..tokens.0.len()).find(|&end| tokens.is(end, ";"));
                found.extend(Tokens(tokens.0[at..end.unwrap_or(at)].to_vec()).words());
            }
        });
        found
    }

    pub fn at_root(&self, surroundings: &Surroundings) -> Text {
        let rewriter = Rewriter::new(&self.text, &self.declarations, None, surroundings);
        rewriter.rewrite(&self.tokens).apply(&self.text)
    }

    /// What goes between the braces of its module.
    pub fn as_module(&self, home: &Mounted, surroundings: &Surroundings) -> Text {
        let rewriter = Rewriter::new(&self.text, &self.declarations, Some(home), surroundings);
        let shields = rewriter.shields();
        let mut edits = rewriter.rewrite(&self.tokens);
        if let Some(first) = self.file.items.first().filter(|_| !shields.is_empty()) {
            edits.insert(span(first).start, shields);
        }
        for attribute in attributes::only_for_a_crate(&self.file) {
            edits.remove(&self.text, attribute);
        }
        let mut opened: BTreeSet<usize> = BTreeSet::new();
        for found in self.declarations.macros.iter().filter(|found| found.export.is_some()) {
            self.export(found, &mut edits);
            opened.extend(found.path.iter().skip(1));
        }
        for visibility in
            opened.iter().flat_map(|&index| &self.declarations.modules[index].visibility)
        {
            edits.replace(visibility.clone(), "pub(crate) ");
        }
        edits.apply(&self.text)
    }

    /// `#[macro_export]` would put a macro in the solution's root, so imports put it in its own.
    fn export(&self, found: &Macro, edits: &mut Edits) {
        let Macro { name, span, export, cfgs, path, .. } = found;
        export.iter().for_each(|attribute| edits.remove(&self.text, attribute.clone()));
        let has_namesake =
            self.root_names().contains(name) || self.text.string.contains(&format!("fn {name}"));
        if path.is_empty() && !has_namesake {
            return edits.insert(span.end, format!("\n{cfgs}pub(crate) use {name};"));
        }
        // In a module of its own, the import finds the macro and not a namesake of another kind.
        let own_module = format!("pub(crate) mod __{name} {{ pub(crate) use {name}; }}");
        edits.insert(span.end, format!("\n{cfgs}{own_module}"));
        let around = || path.iter().map(|&index| &self.declarations.modules[index]);
        let outer_cfgs: String = around().map(|module| module.cfgs.as_str()).collect();
        let steps: String = around().map(|module| format!("{}::", module.name)).collect();
        let import = format!("pub(crate) use self::{steps}__{name}::{name};");
        edits.insert(self.text.len(), format!("{outer_cfgs}{cfgs}{import}\n"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn library(name: &str, macros: &[&str]) -> Mounted {
        let macros = macros.iter().map(|name| name.to_string()).collect();
        Mounted { path: format!("crate::{name}"), macros: Some(macros) }
    }

    fn surroundings() -> Surroundings {
        let crates = [("dep".into(), library("dep", &["shout"]))].into();
        Surroundings {
            crates,
            macros_above: ["vec".into()].into(),
            escapes_gen: true,
            ..Surroundings::default()
        }
    }

    #[test]
    fn a_library_finds_its_own_items_and_its_crates() {
        for (code, mounted) in [
            ("#![no_std] use crate::a;", " use crate::own::a;"),
            ("type A = ::dep::B<dep::C>;", "type A = crate::dep::B<crate::dep::C>;"),
            ("mod dep {} use dep::a;", "mod dep {} use dep::a;"),
            ("extern crate alloc; use alloc::rc;", "use ::std as alloc; use ::std::rc;"),
            ("mod a { pub(crate) fn gen() {} }", "mod a { pub(super) fn r#gen() {} }"),
            ("fn f() { vec![] }", "fn f() { ::std::vec![] }"),
            (
                "mod a { macro_rules! vec {} } fn f() { vec![] }",
                "mod a { macro_rules! vec {} } fn f() { self::vec![] }",
            ),
            (
                "macro_rules! m { () => { pub(crate) } }",
                "macro_rules! m { () => { pub(in crate::own) } }",
            ),
            ("#[macro_use] extern crate dep; shout!();", " use crate::dep; crate::dep::shout!();"),
            (
                "#[macro_export] macro_rules! m { () => { $crate::a; crate::b } }",
                " macro_rules! m { () => { $crate::own::a; crate::b } }\npub(crate) use m;",
            ),
        ] {
            let part = Part::new(code.into()).unwrap();
            assert_eq!(part.as_module(&library("own", &[]), &surroundings()).string, mounted);
        }
    }

    #[test]
    fn the_solution_changes_only_inside_its_modules() {
        let part = Part::new("use dep::a; mod m { use dep::b; }".into()).unwrap();
        assert_eq!(
            part.at_root(&surroundings()).string,
            "use dep::a; mod m { use crate::dep::b; }"
        );
    }
}
