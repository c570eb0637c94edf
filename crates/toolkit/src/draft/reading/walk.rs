//! Goes through a solution's code in the order in which it runs, into the functions that it calls.

use super::items::{Items, variable_of};
use super::kinds::{code_of_node, without_source};
use super::prune::only_reading;
use crate::draft::format::{Code, Field, Kind, Names, Repeat, Step};
use crate::source::{Tokens, macro_code, name};
use quote::quote;
use std::collections::BTreeMap;
use std::mem;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Pat};

pub struct Walk<'a> {
    items: &'a Items,
    steps: Vec<Step>,
    /// The variables whose values follow from the input alone.
    known: Names,
    /// The length of each vector that a loop may go through.
    lengths: BTreeMap<String, Code>,
    /// The functions that it is inside of, or that are known to read nothing.
    closed: Names,
    /// What to call the next value that is read with no name.
    next_name: Option<String>,
    reads: usize,
}

impl<'a> Walk<'a> {
    pub fn from_main(items: &'a Items) -> Vec<Step> {
        let (steps, known, lengths, closed) = Default::default();
        let mut walk = Self { items, steps, known, lengths, closed, next_name: None, reads: 0 };
        for constant in &items.constants {
            if let Step::Define { name, code } = constant {
                walk.define(name, code.clone());
            }
        }
        walk.call("main", Vec::new());
        walk.steps
    }

    fn is_known(&self, code: &Code) -> bool {
        code.names.is_subset(&self.known)
    }

    fn define(&mut self, name: &str, code: Code) {
        if self.is_known(&code) {
            self.known.insert(name.into());
            self.steps.push(Step::Define { name: name.into(), code });
        } else {
            self.known.remove(name);
        }
    }

    fn bind(&mut self, name: &str, value: &Expr) {
        let code = code_of_node(value);
        if !is_arithmetic(value) {
            self.known.remove(name);
        } else if code.text != name {
            self.define(name, Code { text: format!("let {name} = {};", code.text), ..code });
        }
    }

    fn call(&mut self, function: &str, arguments: Vec<&Expr>) {
        let Some(found) = self.items.functions.get(function) else { return };
        if !self.closed.insert(function.into()) {
            return;
        }
        let (reads, steps, known) = (self.reads, self.steps.len(), self.known.clone());
        for (parameter, argument) in found.parameters.iter().zip(arguments) {
            parameter.iter().for_each(|name| self.bind(name, argument));
        }
        self.visit_expr(&found.body);
        if self.reads > reads {
            self.closed.remove(function);
        } else {
            self.steps.truncate(steps);
            self.known = known;
        }
    }

    /// The steps of a block, whose variables end with it.
    fn inside(&mut self, visit: impl FnOnce(&mut Self)) -> Vec<Step> {
        let (outer, known) = (mem::take(&mut self.steps), self.known.clone());
        visit(self);
        self.known = known;
        mem::replace(&mut self.steps, outer)
    }

    fn read(&mut self, fields: Vec<Field>) {
        self.reads += 1;
        let mut read = Vec::new();
        for field in fields {
            let lengths = field.kind.lengths().into_iter().flat_map(|length| length.names.clone());
            for unknown in Vec::from_iter(lengths).into_iter().filter(|it| !self.known.contains(it))
            {
                let text = format!("let {unknown} = 1; // TODO: the solution works this out.");
                self.steps
                    .push(Step::Define { name: unknown, code: Code { text, ..Code::default() } });
            }
            if let Kind::List(_, Some(length)) = &field.kind {
                self.lengths.insert(field.name.clone(), length.clone());
            }
            self.known.insert(field.name.clone());
            read.push(field);
        }
        self.steps.push(Step::Read(read));
    }

    fn read_unnamed(&mut self, kind: Kind) {
        let name = self.next_name.take().unwrap_or("value".into());
        self.read(vec![Field { name, kind }]);
    }

    /// What a `for` goes through, as a range of known values, if it can be told.
    fn range_of(&mut self, items: &Expr) -> Option<Code> {
        match items {
            Expr::Paren(inner) => self.range_of(&inner.expr),
            Expr::Reference(inner) => self.range_of(&inner.expr),
            Expr::MethodCall(call) if call.args.is_empty() => self.range_of(&call.receiver),
            Expr::Path(_) => self.lengths.get(&code_of_node(items).text).map(Code::range),
            Expr::Range(range) if !is_arithmetic(range.end.as_ref()?) => {
                let count = if self.reads == 0 { "tests" } else { "count" };
                self.next_name = Some(count.into());
                self.visit_expr(range.end.as_ref()?);
                self.next_name.take().is_none().then(|| Code::variable(count).range())
            }
            Expr::Range(_) => Some(code_of_node(items)),
            _ => None,
        }
        .filter(|range| self.is_known(range))
    }

    fn repeat(
        &mut self,
        range: Option<Code>,
        variable: Option<String>,
        line: usize,
        body: impl FnOnce(&mut Self),
    ) {
        let steps = self.inside(|walk| {
            walk.known.extend(variable.clone().filter(|_| range.is_some()));
            body(walk);
        });
        self.steps.push(match range {
            Some(range) => {
                Step::Repeat(Repeat { variable: variable.unwrap_or("_".into()), range, steps })
            }
            None => Step::Unclear { line, steps },
        });
    }

    /// If a condition is not known, only the first arm that reads is kept.
    fn branch(&mut self, arms: Vec<(Option<Code>, Vec<Step>)>, line: usize) {
        let is_clear = arms.iter().flat_map(|(condition, _)| condition).all(|it| self.is_known(it));
        if is_clear && arms.first().is_some_and(|(condition, _)| condition.is_some()) {
            return self.steps.push(Step::Branch(arms));
        }
        let mut reading = arms.into_iter().map(|(_, steps)| only_reading(steps));
        let steps = reading.find(|steps| !steps.is_empty()).unwrap_or_default();
        self.steps.push(Step::Unclear { line, steps });
    }
}

impl<'ast> Visit<'ast> for Walk<'_> {
    fn visit_item(&mut self, item: &'ast syn::Item) {
        if let syn::Item::Macro(call) = item {
            self.visit_macro(&call.mac);
        }
    }

    fn visit_macro(&mut self, node: &'ast syn::Macro) {
        let tokens = Tokens::new(node.tokens.clone());
        let types = &self.items.types;
        match node.path.segments.last().map(|last| name(&last.ident)).unwrap_or_default().as_str() {
            "input" | "input_interactive" | "input_once" => self.read(types.fields(&tokens)),
            "read_value" | "read_value_interactive" | "read_value_once" => without_source(&tokens)
                .iter()
                .take(1)
                .for_each(|it| self.read_unnamed(types.kind(it))),
            "read_grid" => types.grid(&tokens).into_iter().for_each(|it| self.read_unnamed(it)),
            "macro_rules" => {}
            _ => macro_code::statements(node).iter().for_each(|it| self.visit_stmt(it)),
        }
    }

    fn visit_local(&mut self, node: &'ast syn::Local) {
        let Some(value) = node.init.as_ref().map(|init| &*init.expr) else { return };
        let Some(name) = variable_of(&node.pat) else { return self.visit_expr(value) };
        if matches!(value, Expr::Closure(_)) {
            return;
        }
        self.next_name = Some(name.clone());
        self.visit_expr(value);
        if self.next_name.take().is_none() && self.known.contains(&name) {
            return;
        }
        self.lengths.extend(length_of_vector(value).map(|length| (name.clone(), length)));
        // What a counter starts from says nothing of its later value.
        let is_counter = Tokens::of(&node.pat).is(0, "mut") && matches!(value, Expr::Lit(_));
        if is_counter { _ = self.known.remove(&name) } else { self.bind(&name, value) }
    }

    fn visit_expr_call(&mut self, node: &'ast syn::ExprCall) {
        visit::visit_expr_call(self, node);
        if let Expr::Path(function) = &*node.func
            && let Some(last) = function.path.segments.last()
        {
            self.call(&name(&last.ident), node.args.iter().collect());
        }
    }

    /// A function may be passed by its name, as to `thread::spawn`.
    fn visit_expr_method_call(&mut self, node: &'ast syn::ExprMethodCall) {
        let is_loop =
            ["map", "for_each", "flat_map", "filter_map"].iter().any(|it| node.method == it);
        if let (true, Some(Expr::Closure(closure))) = (is_loop, node.args.first()) {
            let range = self.range_of(&node.receiver);
            let variable = closure.inputs.first().and_then(variable_of);
            return self
                .repeat(range, variable, line_of(node), |walk| walk.visit_expr(&closure.body));
        }
        visit::visit_expr_method_call(self, node);
        match node.args.first() {
            Some(Expr::Path(function)) if node.method == "spawn" => {
                self.call(&code_of_node(function).text, Vec::new())
            }
            _ => self.call(&name(&node.method), node.args.iter().collect()),
        }
    }

    fn visit_expr_for_loop(&mut self, node: &'ast syn::ExprForLoop) {
        let range = self.range_of(&node.expr);
        let variable = variable_of(&node.pat).filter(|_| matches!(*node.expr, Expr::Range(_)));
        self.repeat(range, variable, line_of(node), |walk| walk.visit_block(&node.body));
    }

    fn visit_expr_while(&mut self, node: &'ast syn::ExprWhile) {
        let condition = code_of_node(&node.cond).text.replace(' ', "");
        let counted_down = [">0", "!=0", ">=1"].iter().find_map(|end| condition.strip_suffix(end));
        let range =
            counted_down.map(|count| Code::variable(count).range()).filter(|it| self.is_known(it));
        self.repeat(range, None, line_of(node), |walk| visit::visit_expr_while(walk, node));
    }

    fn visit_expr_loop(&mut self, node: &'ast syn::ExprLoop) {
        self.repeat(None, None, line_of(node), |walk| walk.visit_block(&node.body));
    }

    fn visit_expr_if(&mut self, node: &'ast syn::ExprIf) {
        let mut arms = Vec::new();
        let mut next = Some(node);
        while let Some(arm) = next.take() {
            self.visit_expr(&arm.cond);
            arms.push((
                Some(code_of_node(&arm.cond)),
                self.inside(|walk| walk.visit_block(&arm.then_branch)),
            ));
            match arm.else_branch.as_ref().map(|(_, rest)| &**rest) {
                Some(Expr::If(further)) => next = Some(further),
                Some(last) => arms.push((None, self.inside(|walk| walk.visit_expr(last)))),
                None => {}
            }
        }
        self.branch(arms, line_of(node));
    }

    fn visit_expr_match(&mut self, node: &'ast syn::ExprMatch) {
        self.next_name = Some("kind".into());
        self.visit_expr(&node.expr);
        let is_read_here = self.next_name.take().is_none();
        let value = if is_read_here { Code::variable("kind") } else { code_of_node(&node.expr) };
        let mut arms = Vec::new();
        for arm in &node.arms {
            let pattern = code_of_node(&arm.pat);
            let text = match &arm.pat {
                Pat::Lit(_) => format!("{} == {}", value.text, pattern.text),
                _ => format!("matches!({}, {})", value.text, pattern.text),
            };
            let names = value.names.union(&pattern.names).cloned().collect();
            let condition = (!matches!(arm.pat, Pat::Wild(_))).then_some(Code { text, names });
            arms.push((condition, self.inside(|walk| walk.visit_expr(&arm.body))));
        }
        self.branch(arms, line_of(node));
    }
}

fn is_arithmetic(value: &Expr) -> bool {
    match value {
        Expr::Lit(_) | Expr::Path(_) => true,
        Expr::Paren(inner) => is_arithmetic(&inner.expr),
        Expr::Cast(cast) => is_arithmetic(&cast.expr),
        Expr::Binary(both) => is_arithmetic(&both.left) && is_arithmetic(&both.right),
        _ => false,
    }
}

/// The `n` of `vec![x; n]`.
fn length_of_vector(value: &Expr) -> Option<Code> {
    let Expr::Macro(call) = value else { return None };
    let inside = &call.mac.tokens;
    Some(code_of_node(&syn::parse2::<syn::ExprRepeat>(quote!([#inside])).ok()?.len))
}

fn line_of(node: &impl Spanned) -> usize {
    node.span().start().line
}
