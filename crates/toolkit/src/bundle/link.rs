//! Puts the solution and its libraries in one file, each library as a module after the solution.

use super::crates::{Crate, Supply};
use super::flatten::{Keep, flatten};
use super::paths::Rewriter;
use super::survey::Survey;
use super::text::{Edits, Text, Tokens};
use super::{attributes, cfg, words};
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet};

/// One file's worth of code.
#[derive(Clone)]
pub struct Program {
    pub text: Text,
    /// The offset at which the solution ends and the libraries begin.
    pub boundary: usize,
}

pub struct Linked {
    pub program: Program,
    /// The crates left for the judge to provide: name, package and manifest entry.
    pub provided: Vec<(String, String, toml::Value)>,
    /// The lints that the libraries must be let off.
    pub lints: BTreeSet<String>,
}

/// A crate on its way in.
pub struct Part<'a> {
    pub source: &'a Crate,
    pub text: Text,
    /// The text with its tests blanked out.
    active: Text,
    file: syn::File,
    pub survey: Survey,
    /// Its module. The solution has none.
    pub name: String,
    /// Its path from the root, as in `crate::snippets`.
    pub path: String,
}

pub struct Linker<'a> {
    pub crates: &'a [Crate],
    pub keep: Keep,
    /// The edition that the file is compiled in.
    pub edition: &'a str,
    /// A module to put the libraries in. One is chosen anyway if their names are taken.
    pub within: Option<&'a str>,
}

impl<'a> Linker<'a> {
    pub fn link(&self, solution: Text) -> Result<Linked> {
        let (mut parts, provided) = self.gather(solution)?;
        let taken =
            |name: &String| parts[&0].survey.modules[0].names.iter().any(|it| it.0 == *name);
        let within =
            self.within.or(parts.values().any(|part| taken(&part.name)).then_some("bundled"));
        for part in parts.values_mut() {
            part.path =
                ["crate", within.filter(|_| !part.name.is_empty()).unwrap_or(""), &part.name]
                    .into_iter()
                    .filter(|it| !it.is_empty())
                    .collect::<Vec<_>>()
                    .join("::");
        }
        let mut edits = self.rewrite(&parts, 0)?;
        let lints = attributes::raised_lints(&parts[&0].file, &mut edits);
        let mut text = edits.apply(&parts[&0].text);
        let boundary = text.string.len();
        text.push(within.map_or(String::new(), |name| format!("\nmod {name} {{")));
        let mut libraries: Vec<_> = parts.iter().skip(1).collect();
        libraries.sort_by_key(|(_, part)| (part.source.supply == Supply::Lite, &part.name));
        for (&index, part) in libraries {
            let mut edits = self.rewrite(&parts, index)?;
            attributes::demote_to_module(&part.text, &part.file, &mut edits);
            export_macros(part, &mut edits);
            let visibility = if within.is_some() { "pub " } else { "" };
            text.push(format!("\n{visibility}mod {} {{\n{}", part.name, part.source.notice()));
            text.push(edits.apply(&part.text));
            text.push("}\n");
        }
        text.push(within.map_or("", |_| "}\n"));
        Ok(Linked { program: Program { text, boundary }, provided, lints })
    }

    /// Reads each crate that is named by one that was read before it.
    #[allow(clippy::type_complexity)]
    fn gather(
        &self,
        solution: Text,
    ) -> Result<(BTreeMap<usize, Part<'a>>, Vec<(String, String, toml::Value)>)> {
        let (mut parts, mut provided) = (BTreeMap::<usize, Part>::new(), Vec::new());
        let (mut waiting, mut met) = (vec![(0, String::new())], BTreeSet::from([0]));
        while let Some((index, mut name)) = waiting.pop() {
            let source = &self.crates[index];
            match &source.supply {
                Supply::Refused(why) => bail!(
                    "`{}` {why}, so it cannot go into a submission. Write the code that you need from it \
                     in the solution or a snippet, or bundle for a judge that has it",
                    source.title
                ),
                Supply::Provided(package, entry) => {
                    provided.push((name, package.clone(), entry.clone()))
                }
                Supply::Inlined | Supply::Lite => {
                    let text =
                        if index == 0 { solution.clone() } else { flatten(source, self.keep)? };
                    while parts.values().any(|part| part.name == name) {
                        name.push('_');
                    }
                    let part = self.part(source, text, name)?;
                    let named = words::crate_names(&Tokens::new(part.active.tokens()?));
                    // A library's macro may name a crate that only its caller depends on.
                    for (name, &index) in
                        source.dependencies.iter().chain(&self.crates[0].dependencies)
                    {
                        if named.contains(name) && met.insert(index) {
                            waiting.push((index, name.clone()));
                        }
                    }
                    parts.insert(index, part);
                }
            }
        }
        Ok((parts, provided))
    }

    fn part(&self, source: &'a Crate, mut text: Text, name: String) -> Result<Part<'a>> {
        // A library has lost its tests already.
        let active =
            |text: &Text| if name.is_empty() { cfg::active(text) } else { Ok(text.clone()) };
        if source.dependencies.values().any(|&index| self.crates[index].supply == Supply::Lite) {
            text = attributes::call_lite_macros(&text, &active(&text)?)?;
        }
        let active = active(&text)?;
        let file = active.parse()?;
        Ok(Part {
            source,
            text,
            active,
            survey: Survey::of(&file),
            file,
            name,
            path: String::new(),
        })
    }

    fn rewrite(&self, parts: &BTreeMap<usize, Part>, index: usize) -> Result<Edits> {
        let escapes_gen = parts[&index].source.edition.as_str() < "2024" && self.edition >= "2024";
        Ok(Rewriter::new(parts, index, escapes_gen)
            .rewrite(&Tokens::new(parts[&index].active.tokens()?)))
    }
}

/// `#[macro_export]` would put a macro in the solution's root, so imports put it in its own.
fn export_macros(Part { text, survey, .. }: &Part, edits: &mut Edits) {
    let mut opened = BTreeSet::new();
    for found in &survey.macros {
        let (Some(export), name) = (&found.export, &found.name) else { continue };
        edits.remove(text, export.clone());
        let modules = || found.path.iter().map(|&it| &survey.modules[it]);
        let (own_cfgs, all_cfgs) =
            (&found.cfgs, modules().map(|it| it.cfgs.as_str()).collect::<String>() + &found.cfgs);
        // In a module of its own, the import finds the macro and not a namesake of another kind.
        let has_namesake = survey.modules[0].names.iter().any(|it| it.0 == *name)
            || text.string.contains(&format!("fn {name}"));
        if found.path.is_empty() && !has_namesake {
            edits.insert(found.span.end, format!("\n{own_cfgs}pub(crate) use {name};"));
            continue;
        }
        edits.insert(
            found.span.end,
            format!("\n{own_cfgs}pub(crate) mod __{name} {{ pub(crate) use {name}; }}"),
        );
        let path: String = modules().map(|it| format!("{}::", it.name)).collect();
        edits.insert(
            text.string.len(),
            format!("{all_cfgs}pub(crate) use self::{path}__{name}::{name};\n"),
        );
        opened.extend(found.path.iter().skip(1).copied());
    }
    for visibility in opened.into_iter().filter_map(|it| survey.modules[it].visibility.clone()) {
        edits.replace(visibility, "pub(crate) ");
    }
}
