//! Replaces the macro calls that stand among a library's items by the items that they make, so that
//! each can be cut alone. A call stays as it is wherever its meaning is in doubt.

mod matcher;
mod print;
mod rules;
mod scope;
mod template;

use crate::source::{Names, Span, Text, cfg, name, span};
use anyhow::Result;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use scope::Macros;
use syn::parse::{Parse, ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, TraitItem};

/// More calls than this inside each other are taken for a circle.
const DEEPEST: usize = 256;

/// The span of each call that could be expanded, and its items.
pub fn item_calls(text: &Text) -> Result<Vec<(Span, Text)>> {
    let mut file = text.parse()?;
    let mut expander = Expander {
        source: text,
        macros: Macros::of(&file),
        depth: 0,
        shared_words: Names::new(),
        mixes_variables: false,
        expanded: Vec::new(),
    };
    file.items.iter_mut().for_each(|item| item.expand(&mut expander));
    Ok(expander.expanded)
}

struct Expander<'a> {
    source: &'a Text,
    macros: Macros,
    /// How many calls it is inside of.
    depth: usize,
    /// Those that both a macro and its caller have written, since the outermost call began.
    shared_words: Names,
    /// Whether one of those is a variable. Only a macro can tell two of the same name apart.
    mixes_variables: bool,
    /// The outermost calls.
    expanded: Vec<(Span, Text)>,
}

impl Expander<'_> {
    /// The items that a call makes, with the calls among them expanded too.
    fn call<Member: Expandable>(
        &mut self,
        whole: &impl ToTokens,
        attributes: &[Attribute],
        call: &syn::Macro,
    ) -> Option<TokenStream> {
        if self.depth == DEEPEST || cfg::is_active(attributes) == Some(false) {
            return None;
        }
        if self.depth == 0 {
            self.shared_words.clear();
            self.mixes_variables = false;
        }
        let expansion = rules::apply(&self.macros.find(&call.path)?, &call.tokens)?;
        self.shared_words.extend(expansion.shared_words);
        let mut members: Vec<Member> = parse_all(expansion.tokens)?;
        if cfg::is_active(attributes).is_none() {
            let with_cfg = |member: &Member| quote!(#(#attributes)* #member);
            members = parse_all(members.iter().map(with_cfg).collect())?;
        }
        let binds_a_shared_word =
            |member: &Member| !member.variables().is_disjoint(&self.shared_words);
        self.mixes_variables |= members.iter().any(binds_a_shared_word);

        self.depth += 1;
        members.iter_mut().for_each(|member| member.expand(self));
        self.depth -= 1;
        if self.mixes_variables {
            return None;
        }
        let tokens = quote!(#(#members)*);
        if self.depth == 0 {
            let printed = print::print(tokens.clone(), self.source, span(whole).start);
            // Text cannot always say what holds a macro's argument together.
            parse_all::<Member>(printed.string.parse().ok()?)?;
            self.expanded.push((span(whole), printed));
        }
        Some(tokens)
    }
}

fn parse_all<Member: Parse>(tokens: TokenStream) -> Option<Vec<Member>> {
    let all = |input: ParseStream| {
        let mut members = Vec::new();
        while !input.is_empty() {
            members.push(input.parse()?);
        }
        Ok(members)
    };
    all.parse2(tokens).ok()
}

/// An item of a module, an impl or a trait.
trait Expandable: Parse + ToTokens {
    fn expand(&mut self, expander: &mut Expander);

    fn variables(&self) -> Names;
}

impl Expandable for Item {
    fn expand(&mut self, expander: &mut Expander) {
        match self {
            Self::Macro(definition) if definition.ident.is_some() => {
                expander.macros.define(definition)
            }
            Self::Macro(call) => {
                if let Some(items) = expander.call::<Self>(call, &call.attrs, &call.mac) {
                    *self = Self::Verbatim(items);
                }
            }
            Self::Mod(module) => {
                expander.macros.enter(module);
                let items = module.content.iter_mut().flat_map(|(_, items)| items);
                items.for_each(|item| item.expand(expander));
                expander.macros.leave(module);
            }
            Self::Impl(block) => block.items.iter_mut().for_each(|member| member.expand(expander)),
            Self::Trait(block) => block.items.iter_mut().for_each(|member| member.expand(expander)),
            _ => {}
        }
    }

    fn variables(&self) -> Names {
        Variables::found_by(|finder| finder.visit_item(self))
    }
}

impl Expandable for ImplItem {
    fn expand(&mut self, expander: &mut Expander) {
        let Self::Macro(call) = self else { return };
        if let Some(members) = expander.call::<Self>(call, &call.attrs, &call.mac) {
            *self = Self::Verbatim(members);
        }
    }

    fn variables(&self) -> Names {
        Variables::found_by(|finder| finder.visit_impl_item(self))
    }
}

impl Expandable for TraitItem {
    fn expand(&mut self, expander: &mut Expander) {
        let Self::Macro(call) = self else { return };
        if let Some(members) = expander.call::<Self>(call, &call.attrs, &call.mac) {
            *self = Self::Verbatim(members);
        }
    }

    fn variables(&self) -> Names {
        Variables::found_by(|finder| finder.visit_trait_item(self))
    }
}

/// Collects the names that patterns bind, and labels.
struct Variables(Names);

impl Variables {
    fn found_by(visit: impl FnOnce(&mut Self)) -> Names {
        let mut finder = Self(Names::new());
        visit(&mut finder);
        finder.0
    }
}

impl Visit<'_> for Variables {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        if pattern.ident != "None" {
            self.0.insert(name(&pattern.ident));
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_label(&mut self, label: &syn::Label) {
        self.0.insert(label.name.to_string());
    }
}

#[cfg(test)]
mod tests {
    use crate::source::{Edits, Text};

    /// What stands after the `/**/`, once it is expanded.
    fn expanded(code: &str) -> String {
        let text = Text::of_file("lib.rs", &code.replace("/**/", "struct Mark;"));
        let mut edits = Edits::default();
        for (call, items) in super::item_calls(&text).unwrap() {
            edits.replace(call, items);
        }
        edits.apply(&text).string.rsplit("struct Mark;").next().unwrap().trim().into()
    }

    #[test]
    fn each_repetition_gets_its_own_lines() {
        let code = "macro_rules! zero {
            ($($t:ty = $v:expr),* $(,)?) => {$(
                impl Zero for $t {
                    fn zero() -> Self { $v * 2 }
                }
            )*};
        } /**/
zero!(Vec<u8> = 1 - 1, f32 = 0.0,);";
        let items = "impl Zero for Vec<u8> {\n    fn zero() -> Self { (1 - 1) * 2 }\n}\n\
            impl Zero for f32 {\n    fn zero() -> Self { 0.0 * 2 }\n}";
        assert_eq!(expanded(code), items);
    }

    #[test]
    fn a_forwarded_type_is_no_longer_a_word() {
        let code = "macro_rules! inner { (u8) => { struct Word; }; ($t:ty) => { struct Type; } }
            macro_rules! outer { ($t:ty, $w:ident) => { inner!($t); inner!($w); } } /**/
outer!(u8, u8);";
        assert_eq!(expanded(code), "struct Type;\nstruct Word;");
    }

    #[test]
    fn a_cast_does_not_run_into_a_shift() {
        let code = "macro_rules! m { ($t:ty) => { const A: $t = 1 as $t << 2; } } /**/ m!(u8);";
        assert_eq!(expanded(code), "const A: u8 = 1 as (u8) << 2;");
    }

    #[test]
    fn each_item_inherits_the_cfg_of_its_call() {
        let code = "macro_rules! two { () => { struct A; struct B; } } /**/\n#[cfg(unix)] two!();";
        assert_eq!(expanded(code), "#[cfg(unix)] struct A;\n#[cfg(unix)] struct B;");
    }

    #[test]
    fn a_call_in_doubt_stays() {
        for definition in [
            "macro_rules! m { ($x:ident) => { fn f($x: u8) -> u8 { let a = 1; $x + a } } }",
            "#[cfg(unix)] macro_rules! m { ($x:ident) => {} }",
            "macro_rules! m { ($x:stmt) => { struct A; }; ($x:tt) => { struct B; } }",
            "macro_rules! m { ($x:expr) => { const A: &str = stringify!($x); } }",
            "mod closed { macro_rules! m { ($x:ident) => {} } }",
        ] {
            assert_eq!(expanded(&format!("{definition} /**/ m!(a);")), "m!(a);");
        }
    }
}
