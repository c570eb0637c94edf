//! A method's signature, in terms of what the site can pass and return.

use super::site::{LIST_NODE, SiteType, TREE_NODE};
use crate::source::name;
use anyhow::{Context, Result, ensure};
use quote::ToTokens;
use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};
use syn::{FnArg, GenericArgument, Pat, PathArguments, ReturnType, Type};

const PLAIN: [&str; 9] = ["i32", "i64", "u32", "u64", "usize", "f64", "bool", "char", "String"];

/// Deeper than any real type, so that an alias of itself comes to an end.
const DEEPEST: usize = 16;

#[derive(Clone, PartialEq)]
pub enum ValueType {
    Plain(String),
    List,
    Tree,
    Array(Box<ValueType>),
}

impl ValueType {
    fn named(spelling: &str) -> Option<Self> {
        if let Some(item) = spelling.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
            return Some(Self::Array(Self::named(item)?.into()));
        }
        match spelling {
            "Option<Box<ListNode>>" => Some(Self::List),
            "Option<Rc<RefCell<TreeNode>>>" => Some(Self::Tree),
            _ => PLAIN.contains(&spelling).then(|| Self::Plain(spelling.into())),
        }
    }

    pub fn node(&self) -> Option<&'static SiteType> {
        match self {
            Self::Plain(_) => None,
            Self::List => Some(&LIST_NODE),
            Self::Tree => Some(&TREE_NODE),
            Self::Array(item) => item.node(),
        }
    }
}

/// The type as a driver writes it, whatever the solution has imported.
impl Display for ValueType {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            Self::Plain(name) => formatter.write_str(name),
            Self::List => formatter.write_str("Option<Box<ListNode>>"),
            Self::Tree => formatter.write_str("::snippets::nodes::Branch<TreeNode>"),
            Self::Array(item) => write!(formatter, "Vec<{item}>"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    ByValue,
    Shared,
    Mutable,
}

pub struct Parameter {
    pub name: String,
    pub kind: ValueType,
    pub passing: Passing,
}

pub struct Signature {
    /// As it is written, which may be `r#move`.
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// `None` for a method that returns nothing, and for a constructor.
    pub result: Option<ValueType>,
}

impl Signature {
    pub fn nodes(&self) -> impl Iterator<Item = &'static SiteType> {
        let kinds = self.parameters.iter().map(|parameter| &parameter.kind).chain(&self.result);
        kinds.filter_map(ValueType::node)
    }
}

/// A file's `type` aliases, by name.
pub struct Aliases<'a>(pub HashMap<String, &'a Type>);

impl Aliases<'_> {
    /// An error names the type that the site cannot pass.
    pub fn signature(&self, method: &syn::Signature) -> Result<Signature> {
        let name = method.ident.to_string();
        ensure!(method.generics.type_params().next().is_none(), "`{name}` is generic");
        let typed = method.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(parameter) => Some(parameter),
            FnArg::Receiver(_) => None,
        });
        let parameters = typed.map(|parameter| self.parameter(parameter)).collect::<Result<_>>()?;
        let result = match &method.output {
            ReturnType::Type(_, result) if name != "new" && !is_unit(result) => {
                Some(self.kind(result)?)
            }
            _ => None,
        };
        Ok(Signature { name, parameters, result })
    }

    fn parameter(&self, parameter: &syn::PatType) -> Result<Parameter> {
        let (passing, owned) = match &*parameter.ty {
            Type::Reference(to) if to.mutability.is_some() => (Passing::Mutable, &*to.elem),
            Type::Reference(to) => (Passing::Shared, &*to.elem),
            owned => (Passing::ByValue, owned),
        };
        let name = match &*parameter.pat {
            Pat::Ident(binding) => name(&binding.ident),
            _ => "_".into(),
        };
        Ok(Parameter { name, kind: self.kind(owned)?, passing })
    }

    fn kind(&self, written: &Type) -> Result<ValueType> {
        let unknown = || format!("the site has no notation for `{}`", written.to_token_stream());
        self.spell(written, DEEPEST).as_deref().and_then(ValueType::named).with_context(unknown)
    }

    /// The type with no module paths, spaces or aliases. A slice is spelt as what owns it.
    fn spell(&self, written: &Type, depth: usize) -> Option<String> {
        let spell_inner = |inner: &Type| self.spell(inner, depth.checked_sub(1)?);
        let last = match written {
            Type::Slice(slice) => return Some(format!("Vec<{}>", spell_inner(&slice.elem)?)),
            Type::Path(path) => path.path.segments.last()?,
            _ => return None,
        };
        let word = name(&last.ident);
        match (&last.arguments, self.0.get(&word)) {
            (PathArguments::None, Some(aliased)) => spell_inner(aliased),
            (PathArguments::None, None) => Some(if word == "str" { "String".into() } else { word }),
            (PathArguments::AngleBracketed(list), None) => match list.args.first()? {
                GenericArgument::Type(inner) => Some(format!("{word}<{}>", spell_inner(inner)?)),
                _ => None,
            },
            _ => None,
        }
    }
}

fn is_unit(written: &Type) -> bool {
    matches!(written, Type::Tuple(tuple) if tuple.elems.is_empty())
}
