//! A program's libraries as a tree of units, each of which could be cut.

use super::link::Program;
use super::text::{Span, Tokens, name, span};
use super::words::{self, Names};
use super::{cfg, imports};
use anyhow::Result;
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, TraitItem};

pub enum Kind {
    Module,
    /// A function, constant or static.
    Value,
    Type,
    Trait,
    Alias,
    Macro,
    /// One rule of a macro.
    Rule,
    /// One leaf of a `use`, which has the span of the whole statement.
    Import {
        path: Vec<String>,
        is_public: bool,
    },
    /// `header` has the names in its trait and type that may be the library's.
    Impl {
        of_trait: Option<String>,
        header: Names,
    },
    /// A method or constant of an impl or a trait.
    Member,
    /// A macro call, or an item with an impl hidden in it: only its tokens tell what it adds.
    Opaque,
    /// Seen by the linker, and so never cut.
    Linked,
}

pub struct Unit {
    pub kind: Kind,
    pub name: String,
    /// An enum's variants or a trait's members, which code may name without naming it.
    pub parts: Vec<String>,
    pub span: Span,
    /// What a report of its disuse points at.
    pub anchor: Span,
    pub parent: Option<usize>,
    pub mentions: Names,
    pub conditional_mentions: Names,
    /// The names that a macro or an opaque unit may define.
    pub defines: Names,
}

pub struct Outline {
    /// A parent stands before its children.
    pub units: Vec<Unit>,
    pub file: syn::File,
    /// The words of the solution.
    pub solution: Vec<words::Word>,
    /// The leaves of the solution's imports.
    pub solution_imports: Vec<imports::Leaf>,
}

impl Outline {
    pub fn of(Program { text, boundary }: &Program) -> Result<Self> {
        let mut active = cfg::active(&text.slice(0..*boundary))?;
        active.push(text.slice(*boundary..text.string.len()));
        let tokens = active.tokens()?;
        let file: syn::File = syn::parse2(tokens.clone())?;
        let (mut builder, mut solution_imports) = (Builder(Vec::new()), Imports(Vec::new()));
        for item in &file.items {
            if span(item).start < *boundary {
                solution_imports.visit_item(item);
            } else {
                builder.item(item, None, &Names::new());
            }
        }
        let (mut units, mut solution) = (builder.0, words::words(&Tokens::new(tokens)));
        let mut owner = vec![usize::MAX; text.string.len()];
        for (index, unit) in
            units.iter().enumerate().filter(|(_, unit)| !matches!(unit.kind, Kind::Rule))
        {
            owner[unit.span.clone()].fill(index);
        }
        for word in solution.extract_if(.., |word| word.offset >= *boundary) {
            let Some(unit) = units.get_mut(owner[word.offset]) else { continue };
            if word.is_conditional
                && (word.offset != unit.anchor.start || matches!(unit.kind, Kind::Import { .. }))
            {
                unit.conditional_mentions.insert(word.text.clone());
            }
            if word.offset != unit.anchor.start {
                unit.mentions.insert(word.text);
            }
        }
        look_through_calls(&mut units);
        Ok(Self { units, file, solution, solution_imports: solution_imports.0 })
    }
}

/// Gives each opaque unit what the macros that it calls mention and define.
fn look_through_calls(units: &mut [Unit]) {
    for index in 0..units.len() {
        if !matches!(units[index].kind, Kind::Opaque) {
            continue;
        }
        let (mut mentions, mut defines) =
            (units[index].mentions.clone(), units[index].defines.clone());
        let mut uncalled: Vec<&Unit> =
            units.iter().filter(|unit| matches!(unit.kind, Kind::Macro)).collect();
        while let Some(at) = uncalled.iter().position(|unit| mentions.contains(&unit.name)) {
            let called = uncalled.swap_remove(at);
            if called.defines.contains("$") {
                defines.extend(
                    mentions
                        .iter()
                        .filter(|word| !words::is_built_in(word) && **word != called.name)
                        .cloned(),
                );
            }
            mentions.extend(called.mentions.iter().cloned());
            defines.extend(called.defines.iter().cloned());
        }
        (units[index].mentions, units[index].defines) = (mentions, defines);
    }
}

struct Builder(Vec<Unit>);

impl Builder {
    fn add(
        &mut self,
        kind: Kind,
        ident: Option<&syn::Ident>,
        span: Span,
        parent: Option<usize>,
    ) -> usize {
        let (name, anchor) = ident.map_or((String::new(), usize::MAX..usize::MAX), |it| {
            (name(it), it.span().byte_range())
        });
        let (parts, mentions, conditional_mentions, defines) = Default::default();
        self.0.push(Unit {
            kind,
            name,
            parts,
            span,
            anchor,
            parent,
            mentions,
            conditional_mentions,
            defines,
        });
        self.0.len() - 1
    }

    /// `from_std` has the names that the module around the item imports from std.
    fn item(&mut self, item: &Item, parent: Option<usize>, from_std: &Names) {
        let whole = || span(item);
        let (kind, ident) = match item {
            Item::Mod(module) => {
                let index = self.add(Kind::Module, Some(&module.ident), whole(), parent);
                let items = module.content.as_ref().map_or(&[][..], |content| &content.1);
                let from_std = std_names(items);
                return items.iter().for_each(|item| self.item(item, Some(index), &from_std));
            }
            Item::Use(import) => {
                for imports::Leaf { path, name, anchor } in imports::leaves(&import.tree) {
                    let is_public = !matches!(import.vis, syn::Visibility::Inherited);
                    let index = self.add(Kind::Import { path, is_public }, None, whole(), parent);
                    (self.0[index].name, self.0[index].anchor) = (name, anchor);
                }
                return;
            }
            Item::Impl(block) => return self.implementation(block, parent, from_std),
            Item::Fn(syn::ItemFn { attrs, .. }) | Item::Static(syn::ItemStatic { attrs, .. })
                if attrs.iter().any(is_for_linker) =>
            {
                (Kind::Linked, None)
            }
            Item::Fn(_) | Item::Const(_) if hides_impl(item) => (Kind::Opaque, None),
            Item::Fn(it) => (Kind::Value, Some(&it.sig.ident)),
            Item::Const(it) => (Kind::Value, Some(&it.ident).filter(|ident| *ident != "_")),
            Item::Static(it) => (Kind::Value, Some(&it.ident)),
            Item::ExternCrate(it) => {
                (Kind::Value, Some(it.rename.as_ref().map_or(&it.ident, |it| &it.1)))
            }
            Item::Struct(it) => (Kind::Type, Some(&it.ident)),
            Item::Union(it) => (Kind::Type, Some(&it.ident)),
            Item::Enum(it) => (Kind::Type, Some(&it.ident)),
            Item::Trait(it) => (Kind::Trait, Some(&it.ident)),
            Item::Type(it) => (Kind::Alias, Some(&it.ident)),
            Item::Macro(syn::ItemMacro { ident: Some(ident), .. }) => (Kind::Macro, Some(ident)),
            _ => (Kind::Opaque, None),
        };
        let index = self.add(kind, ident, whole(), parent);
        match (&self.0[index].kind, item) {
            (Kind::Macro, Item::Macro(it)) => {
                self.0[index].defines = words::defined(&Tokens::new(it.mac.tokens.clone()))
            }
            (Kind::Opaque, _) => {
                self.0[index].defines = words::defined(&Tokens::new(item.to_token_stream()))
            }
            _ => {}
        }
        match item {
            Item::Enum(it) => {
                self.0[index].parts =
                    it.variants.iter().map(|variant| name(&variant.ident)).collect()
            }
            Item::Macro(it) if ident.is_some() => {
                self.rules(&Tokens::new(it.mac.tokens.clone()), index)
            }
            Item::Trait(it) => {
                for member in &it.items {
                    let ident = match member {
                        TraitItem::Fn(it) => &it.sig.ident,
                        TraitItem::Const(it) => &it.ident,
                        _ => continue,
                    };
                    self.0[index].parts.push(name(ident));
                    self.add(Kind::Member, Some(ident), span(member), Some(index));
                }
            }
            _ => {}
        }
    }

    fn implementation(&mut self, block: &syn::ItemImpl, parent: Option<usize>, from_std: &Names) {
        let path = block.trait_.as_ref().map(|it| &it.0);
        let mut header = Header { names: Names::new(), from_std };
        header.visit_type(&block.self_ty);
        path.inspect(|path| header.visit_path(path));
        let mut header = header.names;
        block
            .generics
            .type_params()
            .for_each(|parameter| _ = header.remove(&name(&parameter.ident)));
        let of_trait = path.and_then(|it| it.segments.last()).map(|it| name(&it.ident));
        let index = self.add(Kind::Impl { of_trait, header }, None, span(block), parent);
        for member in &block.items {
            let ident = match member {
                ImplItem::Fn(it) => Some(&it.sig.ident),
                ImplItem::Const(it) => Some(&it.ident),
                ImplItem::Type(_) => continue,
                _ => None,
            };
            self.add(Kind::Member, ident, span(member), Some(index));
        }
    }

    /// A rule is five tokens: the pattern, `=`, `>`, the body, and perhaps `;`.
    fn rules(&mut self, tokens: &Tokens, parent: usize) {
        for at in tokens.indices().step_by(5) {
            let end = tokens.span((at + 4).min(tokens.0.len() - 1)).end;
            let index = self.add(Kind::Rule, None, tokens.span(at).start..end, Some(parent));
            self.0[index].anchor = tokens.span(at);
        }
    }
}

pub fn is_std(root: &str) -> bool {
    ["std", "core", "alloc"].contains(&root)
}

fn std_names(items: &[Item]) -> Names {
    let mut imports = Imports(Vec::new());
    items
        .iter()
        .filter(|item| matches!(item, Item::Use(_)))
        .for_each(|item| imports.visit_item(item));
    imports
        .0
        .into_iter()
        .filter(|leaf| leaf.path.first().is_some_and(|root| is_std(root)))
        .map(|leaf| leaf.name)
        .collect()
}

fn is_for_linker(attribute: &syn::Attribute) -> bool {
    let names = words::names(&Tokens::new(attribute.meta.to_token_stream()));
    ["no_mangle", "export_name", "link_section", "used", "global_allocator"]
        .iter()
        .any(|it| names.contains(*it))
}

/// Whether a function or constant has an impl inside it for a type from outside it.
fn hides_impl(item: &Item) -> bool {
    #[derive(Default)]
    struct Finder {
        types: Names,
        headers: Vec<Names>,
    }
    impl Visit<'_> for Finder {
        fn visit_item(&mut self, item: &Item) {
            match item {
                Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. }) => _ = self.types.insert(name(ident)),
                Item::Impl(it) => {
                    self.headers.push(words::names(&Tokens::new(it.self_ty.to_token_stream())))
                }
                _ => visit::visit_item(self, item),
            }
        }
    }
    let mut finder = Finder::default();
    finder.visit_item(item);
    finder.headers.iter().any(|header| header.is_disjoint(&finder.types))
}

struct Imports(Vec<imports::Leaf>);

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.0.extend(imports::leaves(&import.tree));
    }
}

struct Header<'a> {
    names: Names,
    from_std: &'a Names,
}

impl Visit<'_> for Header<'_> {
    fn visit_path(&mut self, path: &syn::Path) {
        let first = path.segments.first().map(|it| name(&it.ident)).unwrap_or_default();
        if !is_std(&first) && !self.from_std.contains(&first) {
            self.names.extend(path.segments.last().map(|it| name(&it.ident)));
        }
        visit::visit_path(self, path);
    }
}
