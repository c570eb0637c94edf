//! Looks through a whole solution for what it does with the values that it reads.

use super::kinds::code_of_node;
use crate::draft::format::Clues;
use crate::source::Tokens;
use crate::source::macro_code;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Pat};

impl<'ast> Visit<'ast> for Clues {
    fn visit_expr_index(&mut self, node: &'ast syn::ExprIndex) {
        self.indices.extend(code_of_node(&node.index).names);
        visit::visit_expr_index(self, node);
    }

    fn visit_expr_binary(&mut self, node: &'ast syn::ExprBinary) {
        if let (BinOp::Eq(_) | BinOp::Ne(_), Expr::Lit(literal)) = (node.op, &*node.right) {
            self.note_comparison(&node.left, code_of_node(literal).text);
        }
        visit::visit_expr_binary(self, node);
    }

    fn visit_expr_match(&mut self, node: &'ast syn::ExprMatch) {
        let mut has_a_case_for_others = false;
        for arm in &node.arms {
            let cases = match &arm.pat {
                Pat::Or(any) => any.cases.iter().collect(),
                only => vec![only],
            };
            for case in cases {
                match case {
                    Pat::Lit(literal) => {
                        self.note_comparison(&node.expr, code_of_node(literal).text)
                    }
                    _ => has_a_case_for_others |= !gives_up(&arm.body),
                }
            }
        }
        if !has_a_case_for_others {
            self.fully_matched.extend(code_of_node(&node.expr).names);
        }
        visit::visit_expr_match(self, node);
    }

    fn visit_lit(&mut self, node: &'ast syn::Lit) {
        match node {
            syn::Lit::Char(literal) => _ = self.symbols.insert(literal.value()),
            syn::Lit::Byte(literal) => _ = self.symbols.insert(literal.value().into()),
            syn::Lit::ByteStr(literal) => {
                self.symbols.extend(literal.value().into_iter().map(char::from))
            }
            _ => {}
        }
    }

    fn visit_macro(&mut self, node: &'ast syn::Macro) {
        macro_code::statements(node).iter().for_each(|statement| self.visit_stmt(statement));
    }
}

impl Clues {
    fn note_comparison(&mut self, value: &Expr, literal: String) {
        let code = code_of_node(value);
        let Some(name) = code.names.first() else { return };
        let plain = code.text.trim_start_matches(['&', '*']).trim_end_matches(".as_str()");
        if plain == name {
            let literals = self.compared.entry(name.clone()).or_default();
            literals.extend(Some(literal).filter(|literal| !literals.contains(literal)));
        }
    }
}

/// Whether it does nothing, or panics.
fn gives_up(body: &Expr) -> bool {
    let words = Tokens::of(body).words();
    words
        .iter()
        .all(|word| ["unreachable", "panic", "todo", "unimplemented"].contains(&word.as_str()))
}
