//! Rewrites the paths of a crate that is about to share a file with others. It works on tokens,
//! because paths inside macros count too.

use super::link::Part;
use super::text::{Edits, Tokens};
use std::collections::BTreeMap;

pub struct Rewriter<'a> {
    parts: &'a BTreeMap<usize, Part<'a>>,
    part: &'a Part<'a>,
    /// The new path for each name that stood for a crate.
    crates: BTreeMap<String, String>,
    /// The crates whose macros are in scope everywhere, through `#[macro_use]`.
    macro_sources: Vec<&'a Part<'a>>,
    /// `gen` is a keyword from edition 2024 on.
    escapes_gen: bool,
    edits: Edits,
}

/// Where in the text a token is.
#[derive(Clone, Copy, Default)]
struct Context {
    in_import: bool,
    /// Inside the braces of `use a::{…}`, where no path starts.
    in_branch: bool,
}

impl<'a> Rewriter<'a> {
    pub fn new(parts: &'a BTreeMap<usize, Part<'a>>, index: usize, escapes_gen: bool) -> Self {
        let part = &parts[&index];
        let visible = parts[&0].source.dependencies.iter().chain(&part.source.dependencies);
        let inlined: BTreeMap<_, _> =
            visible.filter_map(|(name, index)| Some((name.as_str(), parts.get(index)?))).collect();
        let crates = inlined.iter().map(|(name, it)| (name.to_string(), it.path.clone())).collect();
        let mut new = Self {
            parts,
            part,
            crates,
            macro_sources: Vec::new(),
            escapes_gen,
            edits: Edits::default(),
        };
        for line in &part.survey.extern_crates {
            let target = if line.name == "self" {
                Some(part)
            } else {
                inlined.get(line.name.as_str()).copied()
            };
            // Only at a crate's root does the line give a name to every module.
            if line.is_in_root && (target.is_some() || index > 0 && line.alias != "std") {
                new.crates.insert(
                    line.alias.clone(),
                    target.map_or(format!("{}::{}", part.path, line.alias), |it| it.path.clone()),
                );
            }
            line.macro_use
                .clone()
                .filter(|_| target.is_some() || index > 0)
                .inspect(|it| new.edits.blank(&part.text, it.clone()));
            let Some(target) = target else { continue };
            new.macro_sources.extend(line.macro_use.as_ref().map(|_| target));
            if index == 0 && line.is_in_root && target.path == format!("crate::{}", line.alias) {
                new.edits.blank(&part.text, line.span.clone());
            } else {
                new.edits.insert(line.span.start, "#[allow(unused_imports)] ");
                new.edits.replace(line.head.clone(), format!("use {}", target.path));
            }
        }
        new
    }

    pub fn rewrite(mut self, tokens: &Tokens) -> Edits {
        self.walk(tokens, Context::default());
        // A macro that is no longer exported cannot be re-exported with `pub`.
        let is_macro = |name: &str| {
            self.parts.values().any(|part| !part.name.is_empty() && part.survey.exports(name))
        };
        let text = &self.part.text.string;
        for public in self.part.survey.modules.iter().flat_map(|module| &module.public_imports) {
            let import = text[public.end..].split(';').next().unwrap_or("");
            let imported = import
                .split([',', '{', '}'])
                .filter_map(|leaf| leaf.rsplit("::").next()?.split_whitespace().next());
            if imported.into_iter().any(is_macro) {
                self.edits.replace(public.clone(), "pub(crate)");
            }
        }
        self.edits
    }

    fn walk(&mut self, tokens: &Tokens, outer: Context) {
        let mut context = outer;
        for at in tokens.indices() {
            if tokens.is(at, "use") || tokens.is(at, ";") {
                context = Context {
                    in_import: tokens.is(at, "use") && !tokens.is(at + 1, "<"),
                    in_branch: false,
                };
            }
            if let Some(inner) = tokens.group(at) {
                let is_verbatim = tokens.follows(at, 2, "stringify")
                    || tokens.follows(at, 1, "pub") && inner.0.len() == 1;
                if !is_verbatim {
                    self.walk(
                        &inner,
                        Context {
                            in_branch: context.in_branch || continues_path(tokens, at),
                            ..context
                        },
                    );
                }
            } else if let Some(word) = tokens.word(at) {
                if self.escapes_gen && tokens.is(at, "gen") {
                    self.edits.insert(tokens.span(at).start, "r#");
                }
                let starts_path = !(continues_path(tokens, at)
                    || context.in_import && context.in_branch
                    || tokens.follows(at, 1, "as") && context.in_import);
                if starts_path && (word == "crate" || !tokens.follows(at, 1, "$")) {
                    self.start_of_path(tokens, at, &word, context);
                }
            }
        }
    }

    fn start_of_path(&mut self, tokens: &Tokens, at: usize, word: &str, context: Context) {
        let (span, survey) = (tokens.span(at), &self.part.survey);
        let around = survey.macros.iter().find(|it| it.span.contains(&span.start));
        let is_library = !self.part.name.is_empty();
        let in_export = is_library && around.is_some_and(|it| it.export.is_some());
        if word == "crate" {
            // In an exported macro, a plain `crate` is the caller's.
            if is_library
                && !tokens.follows(at, 1, "extern")
                && (!in_export || tokens.follows(at, 1, "$"))
            {
                self.edits.replace(span, self.part.path.as_str());
            }
        } else if tokens.is_call(at) {
            self.home_of_macro(word, span.start, in_export)
                .inspect(|home| self.edits.insert(span.start, format!("{home}::")));
        } else if let Some(path) =
            self.crates.get(word).filter(|_| tokens.is_separator(at + 1) || context.in_import)
        {
            let is_global = at >= 2 && tokens.is_separator(at - 2);
            let module = survey.module_at(span.start);
            let is_shadowed = survey.modules[module]
                .names
                .iter()
                .any(|(name, from)| name == word && from.as_deref() != Some(word));
            let is_in_scope =
                !is_library && module == 0 && around.is_none() && *path == format!("crate::{word}");
            if is_global || !is_shadowed && !is_in_scope {
                self.edits.replace(
                    tokens.span(if is_global { at - 2 } else { at }).start..span.end,
                    path.as_str(),
                );
            }
        }
    }

    /// The path that a call by bare name needs, if it would no longer find the same macro.
    fn home_of_macro(&self, name: &str, offset: usize, in_export: bool) -> Option<String> {
        let survey = &self.part.survey;
        if in_export {
            return survey.exports(name).then(|| self.part.path.clone());
        }
        let imports = survey.modules[survey.module_at(offset)].names.iter().any(|it| it.0 == name);
        let source = self.macro_sources.iter().find(|it| it.survey.exports(name) && !imports);
        // The solution stands first, so its macros are in scope in the libraries.
        let is_captured =
            !self.part.name.is_empty() && self.parts[&0].survey.has_macro_at(name, usize::MAX - 1);
        match source {
            _ if survey.has_macro_at(name, offset) => None,
            Some(source) => Some(source.path.clone()),
            None if is_captured => {
                let mut homes = [self.part].into_iter().chain(self.parts.values().skip(1));
                Some(
                    homes
                        .find(|it| it.survey.exports(name))
                        .map_or("::std".into(), |it| it.path.clone()),
                )
            }
            None => None,
        }
    }
}

/// Whether the token comes after `name::`, rather than after a leading `::` or none.
fn continues_path(tokens: &Tokens, at: usize) -> bool {
    let is_segment = |word: String| {
        ["crate", "self", "super", "Self"].contains(&word.as_str())
            || syn::parse_str::<syn::Ident>(&word).is_ok()
    };
    at >= 3 && tokens.is_separator(at - 2) && tokens.word(at - 3).is_some_and(is_segment)
}
