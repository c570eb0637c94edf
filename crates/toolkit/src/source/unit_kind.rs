//! What kind of unit an item is, and what must be known of each kind to decide whether it stays.

use super::text::{Span, span};
use super::tokens::{Names, Tokens, name};
use quote::{ToTokens, quote};
use serde::{Deserialize, Serialize};
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Ident, Item, Visibility};

/// What has one of these attributes is used without being named.
const FOR_THE_LINKER: [&str; 5] =
    ["no_mangle", "export_name", "link_section", "used", "global_allocator"];

/// The words before the name of a new item.
const DEFINERS: [&str; 10] =
    ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "ref", "mod"];

pub type Path = Vec<String>;

#[derive(Clone, Serialize, Deserialize)]
pub enum UnitKind {
    Module,
    /// Free, or a member of an impl or a trait.
    Function {
        is_const: bool,
        /// Its body is so many bytes at its end. A trait's method may have none.
        body_length: Option<usize>,
        /// Whether its callers' types depend on its body, as with `-> impl Trait`.
        shows_its_body: bool,
    },
    /// A constant or a static.
    Constant,
    AssociatedType,
    /// A struct, a union or an enum.
    Type {
        variants: Vec<String>,
    },
    Trait,
    /// `paths` are those of the type that it stands for.
    Alias {
        paths: Vec<Path>,
    },
    Macro,
    /// One rule of a macro.
    Rule,
    /// One leaf of a `use`. It has the span of the whole statement.
    Import {
        path: Path,
    },
    /// `header` has the paths in its trait and its type, but for its own parameters.
    Impl {
        of_trait: Option<Path>,
        header: Vec<Path>,
        written_trait: String,
        written_type: String,
    },
    /// A macro call, or an item with an impl hidden in it: only its words tell what it adds.
    Opaque {
        defines: Names,
        may_add_an_impl: bool,
    },
    /// Seen by the linker, and so never cut.
    Linked,
}

/// An item's kind and name. An import is for the caller to split into its leaves.
pub fn describe(item: &Item) -> (UnitKind, Option<&Ident>) {
    let plain_type = UnitKind::Type { variants: Vec::new() };
    match item {
        Item::Fn(syn::ItemFn { attrs, .. }) | Item::Static(syn::ItemStatic { attrs, .. })
            if attrs.iter().any(is_for_the_linker) =>
        {
            (UnitKind::Linked, None)
        }
        Item::Fn(_) | Item::Const(_) if hides_an_impl(item) => (opaque(item), None),
        Item::Fn(free) => (function(&free.sig, Some(&free.block)), Some(&free.sig.ident)),
        Item::Const(syn::ItemConst { ident, .. }) | Item::Static(syn::ItemStatic { ident, .. }) => {
            (UnitKind::Constant, Some(ident))
        }
        Item::Mod(module) => (UnitKind::Module, Some(&module.ident)),
        Item::Struct(syn::ItemStruct { ident, .. }) | Item::Union(syn::ItemUnion { ident, .. }) => {
            (plain_type, Some(ident))
        }
        Item::Enum(choice) => {
            let variants = choice.variants.iter().map(|variant| name(&variant.ident)).collect();
            (UnitKind::Type { variants }, Some(&choice.ident))
        }
        Item::Trait(block) => (UnitKind::Trait, Some(&block.ident)),
        Item::Type(alias) => {
            let mut paths = Paths::without(&alias.generics);
            paths.visit_type(&alias.ty);
            (UnitKind::Alias { paths: paths.found }, Some(&alias.ident))
        }
        Item::Impl(block) => (implementation(block), None),
        Item::Macro(syn::ItemMacro { ident: Some(ident), .. }) => (UnitKind::Macro, Some(ident)),
        _ => (opaque(item), None),
    }
}

pub fn function(signature: &syn::Signature, body: Option<&syn::Block>) -> UnitKind {
    UnitKind::Function {
        is_const: signature.constness.is_some(),
        body_length: body.map(|block| block.brace_token.span.join().byte_range().len()),
        shows_its_body: signature.asyncness.is_some()
            || Tokens::of(&signature.output).words().contains("impl"),
    }
}

/// The attributes and the visibility of any item.
pub fn head_of(item: &Item) -> (Vec<Attribute>, Visibility) {
    // Printing an item and parsing it again is slow, so the usual ones are asked directly.
    match item {
        Item::Mod(syn::ItemMod { attrs, vis, .. })
        | Item::Struct(syn::ItemStruct { attrs, vis, .. })
        | Item::Trait(syn::ItemTrait { attrs, vis, .. })
        | Item::Fn(syn::ItemFn { attrs, vis, .. })
        | Item::Use(syn::ItemUse { attrs, vis, .. }) => return (attrs.clone(), vis.clone()),
        Item::Impl(block) => return (block.attrs.clone(), Visibility::Inherited),
        _ => {}
    }
    let head = |input: ParseStream| {
        let head = (Attribute::parse_outer(input)?, input.parse()?);
        input.parse::<proc_macro2::TokenStream>().map(|_rest| head)
    };
    head.parse2(item.to_token_stream()).unwrap_or((Vec::new(), Visibility::Inherited))
}

/// `span` prints a node to find its ends, which for a module would be all the code within it.
pub fn span_of(item: &Item) -> Span {
    let Item::Mod(module @ syn::ItemMod { content: Some((braces, _)), .. }) = item else {
        return span(item);
    };
    let syn::ItemMod { attrs, vis, unsafety, mod_token, .. } = module;
    let outer = attrs.iter().filter(|attribute| matches!(attribute.style, AttrStyle::Outer));
    span(&quote!(#(#outer)* #vis #unsafety #mod_token)).start..braces.span.join().byte_range().end
}

fn opaque(item: &Item) -> UnitKind {
    let tokens = Tokens::of(item);
    let mut defines = Names::new();
    tokens.walk(&mut |tokens, at| {
        if at > 0 && tokens.is_any(at - 1, &DEFINERS) && tokens.is_name(at) {
            defines.extend(tokens.word(at));
        }
    });
    // Then any argument may be the name of a new item.
    if defines.is_empty() {
        defines = tokens.words();
    }
    let is_of_std =
        |call: &syn::ItemMacro| steps_of(&call.mac.path).ends_with(&["thread_local".into()]);
    UnitKind::Opaque {
        defines,
        may_add_an_impl: !matches!(item, Item::Macro(call) if is_of_std(call)),
    }
}

fn implementation(block: &syn::ItemImpl) -> UnitKind {
    let of_trait = block.trait_.as_ref().map(|(path, _)| path);
    let mut header = Paths::without(&block.generics);
    header.visit_type(&block.self_ty);
    of_trait.into_iter().for_each(|path| header.visit_path(path));
    UnitKind::Impl {
        of_trait: of_trait.map(steps_of),
        header: header.found,
        written_trait: of_trait.to_token_stream().to_string(),
        written_type: block.self_ty.to_token_stream().to_string(),
    }
}

/// A leading `::` is an empty step.
fn steps_of(path: &syn::Path) -> Path {
    let lead = path.leading_colon.iter().map(|_| String::new());
    lead.chain(path.segments.iter().map(|segment| name(&segment.ident))).collect()
}

fn is_for_the_linker(attribute: &Attribute) -> bool {
    let words = Tokens::of(&attribute.meta).words();
    FOR_THE_LINKER.iter().any(|word| words.contains(*word))
}

/// Whether a function or constant has an impl inside it for a type from outside it.
fn hides_an_impl(item: &Item) -> bool {
    let mut inner = InnerItems::default();
    inner.visit_item(item);
    let is_anonymous = matches!(item, Item::Const(constant) if constant.ident == "_");
    is_anonymous || inner.impl_headers.iter().any(|header| header.is_disjoint(&inner.defined))
}

#[derive(Default)]
struct InnerItems {
    defined: Names,
    impl_headers: Vec<Names>,
}

impl Visit<'_> for InnerItems {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. }) => _ = self.defined.insert(name(ident)),
            Item::Impl(block) => {
                let mut header = Tokens::of(&block.self_ty).words();
                header.extend(block.trait_.iter().flat_map(|(path, _)| steps_of(path)));
                self.impl_headers.push(header);
            }
            _ => visit::visit_item(self, item),
        }
    }
}

/// Collects the paths in a type.
struct Paths {
    parameters: Names,
    found: Vec<Path>,
}

impl Paths {
    fn without(generics: &syn::Generics) -> Self {
        let types = generics.type_params().map(|parameter| name(&parameter.ident));
        let constants = generics.const_params().map(|parameter| name(&parameter.ident));
        let parameters = types.chain(constants).chain(["Self".into()]).collect();
        Self { parameters, found: Vec::new() }
    }
}

impl Visit<'_> for Paths {
    fn visit_path(&mut self, path: &syn::Path) {
        let steps = steps_of(path);
        if !self.parameters.contains(&steps[0]) {
            self.found.push(steps);
        }
        visit::visit_path(self, path);
    }

    /// The length of an array names no type.
    fn visit_expr(&mut self, _: &syn::Expr) {}
}
