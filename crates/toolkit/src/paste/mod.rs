//! Snippets to paste: whole modules of the library, each with the modules that it needs.

mod export;

pub use export::export;

use crate::bundle::crates::Crate;
use crate::bundle::flatten::Keep;
use crate::bundle::link::{Linker, Program};
use crate::bundle::outline::{Kind, Outline, Unit};
use crate::bundle::reach::Reach;
use crate::bundle::text::{Text, Tokens};
use crate::bundle::{cut::cut, tidy::tidy};
use crate::suggest::suggest;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Linking takes in only a library that the solution names.
const STAND_IN: &str = "use snippets as _;\n";

pub struct Library {
    program: Program,
    outline: Outline,
    /// The unit of each snippet, by name.
    snippets: BTreeMap<String, usize>,
}

impl Library {
    pub fn open(folder: &Path) -> Result<Self> {
        let user = Crate { dependencies: [("snippets".into(), 1)].into(), ..Crate::default() };
        let (root, edition) = (folder.join("src/lib.rs"), "2021".into());
        let crates = [user, Crate { root, edition, folder: folder.into(), ..Crate::default() }];
        let linker = Linker { crates: &crates, keep: Keep::Docs, edition: "2024", within: None };
        let program = linker.link(STAND_IN.into())?.program;
        let outline = Outline::of(&program)?;
        let is_snippet = |unit: &Unit| {
            unit.parent == Some(0)
                && matches!(unit.kind, Kind::Module)
                && !unit.name.starts_with("__")
        };
        let units = outline.units.iter().enumerate().filter(|(_, unit)| is_snippet(unit));
        let snippets = units.map(|(index, unit)| (unit.name.clone(), index)).collect();
        Ok(Self { program, outline, snippets })
    }

    /// A line for each snippet: its name and purpose.
    pub fn list(&self) -> String {
        self.snippets.keys().map(|name| format!("{name:12} {}\n", self.purpose(name))).collect()
    }

    /// `mod snippets { … }`, with these snippets and all that they need.
    pub fn paste(&self, names: &[String]) -> Result<String> {
        let mut chosen = BTreeSet::new();
        for name in names {
            let known = || self.snippets.keys().map(String::as_str);
            let found = self.snippets.get_key_value(&name.to_lowercase().replace('-', "_"));
            let (name, _) = found.with_context(|| {
                format!("there is no snippet `{name}`{}", suggest(name, known()))
            })?;
            chosen.insert(name.as_str());
        }
        let chosen = self.with_needs(chosen)?;
        let is_chosen =
            |unit: &Unit| self.snippet_of(unit).is_none_or(|name| chosen.contains(name));
        let stays = Reach::with_imports_settled(
            &self.outline,
            self.outline.units.iter().map(is_chosen).collect(),
        );
        let text = tidy(&cut(&self.program, &self.outline, &stays), false)?.string;
        Ok(format!("#[allow(unused)]\n{}", text[self.program.boundary..].trim_start()))
    }

    fn source(&self, name: &str) -> &str {
        &self.program.text.string[self.outline.units[self.snippets[name]].span.clone()]
    }

    /// The first sentence of its header.
    fn purpose(&self, name: &str) -> String {
        let header = self.source(name).lines().skip(1).map_while(|line| line.strip_prefix("//! "));
        let header = header.collect::<Vec<_>>().join(" ");
        header.split_inclusive(". ").next().unwrap_or("").trim().into()
    }

    fn snippet_of(&self, unit: &Unit) -> Option<&str> {
        let holds = |index: usize| self.outline.units[index].span.contains(&unit.span.start);
        self.snippets.iter().find(|(_, index)| holds(**index)).map(|(name, _)| name.as_str())
    }

    fn with_needs<'a>(&'a self, mut chosen: BTreeSet<&'a str>) -> Result<BTreeSet<&'a str>> {
        let units = &self.outline.units;
        let mut count = 0;
        while std::mem::replace(&mut count, chosen.len()) < count {
            let own = units.iter().filter(|unit| {
                unit.parent.is_some()
                    && self.snippet_of(unit).is_none_or(|name| chosen.contains(name))
            });
            let own: Vec<_> = own
                .filter(|unit| {
                    unit.parent != Some(0)
                        || !matches!(unit.kind, Kind::Import { .. } | Kind::Module)
                })
                .collect();
            let mentions = |name: &str| own.iter().any(|unit| unit.mentions.contains(name));
            let mut outside = BTreeSet::new();
            for unit in own.iter().filter(|unit| !matches!(unit.kind, Kind::Member | Kind::Rule)) {
                outside.extend(names_from_outside(&self.program.text.slice(unit.span.clone()))?);
            }
            let is_named =
                |name: &str| outside.contains(name) || outside.contains("*") && mentions(name);
            let defines = |name: &String| {
                own.iter()
                    .any(|unit| unit.name == *name && matches!(unit.kind, Kind::Type | Kind::Alias))
            };
            for unit in units {
                chosen.extend(match &unit.kind {
                    Kind::Module if unit.parent == Some(0) && is_named(&unit.name) => {
                        self.snippet_of(unit)
                    }
                    Kind::Import { path, .. }
                        if unit.parent == Some(0)
                            && (is_named(&unit.name)
                                || unit.name == "*"
                                    && outside
                                        .iter()
                                        .any(|name| !self.snippets.contains_key(name))) =>
                    {
                        path.iter()
                            .find_map(|segment| self.snippets.get_key_value(segment))
                            .map(|it| it.0.as_str())
                    }
                    Kind::Macro if mentions(&unit.name) => self.snippet_of(unit),
                    // A snippet may add methods to the type of another, which no path then names.
                    Kind::Member if outside.contains(&format!(".{}", unit.name)) => {
                        match unit.parent.map(|it| &units[it].kind) {
                            Some(Kind::Impl { of_trait: None, header })
                                if header.iter().any(defines) =>
                            {
                                self.snippet_of(unit)
                            }
                            _ => None,
                        }
                    }
                    _ => None,
                });
            }
        }
        Ok(chosen)
    }
}

/// The names that follow `super::` or `snippets::`, and the methods called, with their dot.
fn names_from_outside(text: &Text) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    Tokens::new(text.tokens()?).walk(&mut |tokens, at| {
        if (tokens.follows(at, 3, "super") || tokens.follows(at, 3, "snippets"))
            && tokens.is_separator(at - 2)
        {
            let branches = tokens.group(at).unwrap_or(Tokens(vec![tokens.0[at].clone()]));
            let firsts = branches.indices().filter(|&it| it == 0 || branches.follows(it, 1, ","));
            names.extend(firsts.map(|it| branches.0[it].to_string()));
        } else if tokens.follows(at, 1, ".") && tokens.group(at + 1).is_some() {
            names.extend(tokens.word(at).map(|method| format!(".{method}")));
        }
    });
    Ok(names)
}
