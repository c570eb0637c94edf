//! The functions, constants and types of a solution, wherever in its file they stand.

use super::kinds::{Types, code_of_node};
use crate::draft::format::{Code, Step};
use crate::source::name;
use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat, Signature};

#[derive(Clone)]
pub struct Function {
    /// A pattern that is no plain name has none.
    pub parameters: Vec<Option<String>>,
    pub body: Expr,
}

#[derive(Default)]
pub struct Items {
    /// Methods and named closures too, by their bare names.
    pub functions: BTreeMap<String, Function>,
    pub constants: Vec<Step>,
    pub types: Types,
}

impl Items {
    fn add_function(&mut self, signature: &Signature, block: &Block) {
        let typed = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(variable_of(&typed.pat)),
            FnArg::Receiver(_) => None,
        });
        let body =
            Expr::Block(syn::ExprBlock { attrs: Vec::new(), label: None, block: block.clone() });
        let function = Function { parameters: typed.collect(), body };
        self.functions.entry(name(&signature.ident)).or_insert(function);
    }
}

impl<'ast> Visit<'ast> for Items {
    fn visit_item_fn(&mut self, node: &'ast syn::ItemFn) {
        self.add_function(&node.sig, &node.block);
        visit::visit_item_fn(self, node);
    }

    fn visit_impl_item_fn(&mut self, node: &'ast syn::ImplItemFn) {
        // Many types have a `new`, and the one that reads is the one of interest.
        if code_of_node(&node.block).names.contains("input") {
            self.add_function(&node.sig, &node.block);
        }
    }

    fn visit_local(&mut self, node: &'ast syn::Local) {
        let value = node.init.as_ref().map(|init| &*init.expr);
        if let (Some(name), Some(Expr::Closure(closure))) = (variable_of(&node.pat), value) {
            let parameters = closure.inputs.iter().map(variable_of).collect();
            self.functions.insert(name, Function { parameters, body: (*closure.body).clone() });
        }
        visit::visit_local(self, node);
    }

    fn visit_item_const(&mut self, node: &'ast syn::ItemConst) {
        let (name, value) = (name(&node.ident), code_of_node(&node.expr));
        let text = format!("const {name}: {} = {};", code_of_node(&node.ty).text, value.text);
        self.constants.push(Step::Define { name, code: Code { text, ..value } });
    }

    fn visit_item_type(&mut self, node: &'ast syn::ItemType) {
        self.types.0.insert(name(&node.ident), vec![(*node.ty).clone()]);
    }

    fn visit_item_struct(&mut self, node: &'ast syn::ItemStruct) {
        if node.attrs.iter().any(|it| code_of_node(it).names.contains("derive_readable")) {
            let fields = node.fields.iter().map(|field| field.ty.clone());
            self.types.0.insert(name(&node.ident), fields.collect());
        }
    }
}

pub fn variable_of(pattern: &Pat) -> Option<String> {
    match pattern {
        Pat::Ident(plain) => Some(plain.ident.to_string()),
        Pat::Type(typed) => variable_of(&typed.pat),
        _ => None,
    }
}
