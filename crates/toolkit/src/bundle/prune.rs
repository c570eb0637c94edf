//! Cuts the libraries down to what the solution uses.
//!
//! Names make the first cut, so rustc never sees what the solution does not name. Then rustc says
//! what is unused, until it has no more to say. If a cut breaks the build, the names in the errors
//! are pinned and it starts again.

use super::cut::cut;
use super::link::Program;
use super::optional;
use super::outline::{Kind, Outline};
use super::reach::{Evidence, Reach};
use super::rustc::{self, Diagnostic, Rustc};
use super::text::{Edits, Span, span};
use super::words::Names;
use anyhow::{Result, bail};
use quote::ToTokens;
use syn::visit::Visit;

const LINTS: [&str; 4] = ["dead_code", "unused_imports", "unused_macros", "unused_macro_rules"];

const RESTARTS: usize = 6;

/// A pruned program, and the lints that its libraries still raise.
pub type Pruned = (Program, Names);

/// Cuts by names alone.
pub fn by_names(program: &Program, whole_modules: bool) -> Result<Program> {
    let outline = Outline::of(program)?;
    Ok(cut(
        program,
        &outline,
        &Reach::of(&outline, &Evidence { whole_modules, ..Evidence::default() }).stays,
    ))
}

/// `None` if no cut could be proven. An error if the program does not compile even whole.
/// `host` is text that the judge adds.
pub fn prune(whole: &Program, rustc: &Rustc, host: &str) -> Result<Option<Pruned>> {
    let (outline, mut evidence) = (Outline::of(whole)?, Evidence::default());
    for restart in 0..RESTARTS {
        let named = cut(whole, &outline, &Reach::of(&outline, &evidence).stays);
        let missing = match shrink(named, &evidence.pins, restart == 0, rustc, host)? {
            Ok(pruned) => return Ok(Some(pruned)),
            Err(missing) => missing,
        };
        let pinned = evidence.pins.len();
        evidence.pins.extend(
            missing.into_iter().filter(|name| outline.units.iter().any(|unit| unit.name == *name)),
        );
        let is_stuck = evidence.pins.len() == pinned && restart > 0;
        if is_stuck || restart == 1 {
            let diagnostics = rustc.check(&format!("{}{host}", whole.text.string))?;
            if let Some(errors) = rustc::errors(&diagnostics, &whole.text) {
                bail!("{errors}");
            }
        }
        if is_stuck {
            break;
        }
    }
    Ok(None)
}

/// Cuts what rustc calls unused until nothing is. If a cut breaks, gives the names that were missed.
fn shrink(
    mut program: Program,
    pins: &Names,
    mut cut_optional: bool,
    rustc: &Rustc,
    host: &str,
) -> Result<Result<Pruned, Names>> {
    loop {
        let outline = Outline::of(&program)?;
        let mut evidence = Evidence { pins: pins.clone(), ..Evidence::default() };
        let probe = Probe::new(&program, &outline, &Reach::of(&outline, &evidence));
        let mut marked = match std::mem::take(&mut cut_optional) {
            true => optional::marked(&program, &outline),
            false => Vec::new(),
        };
        let bare =
            (!marked.is_empty()).then(|| optional::without(&program, &outline, &marked) + host);
        let (diagnostics, misses) = rustc.check_both(&format!("{}{host}", probe.text), bare)?;
        marked.retain(|&index| !optional::is_missed(&program, &outline, index, &misses));
        evidence.unused = marked;
        if diagnostics.iter().any(Diagnostic::is_error) {
            let errors = diagnostics.iter().filter(|it| it.is_error());
            let quoted = errors.flat_map(|error| error.message.split('`').skip(1).step_by(2));
            let words =
                quoted.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
            return Ok(Err(words.filter(|word| !word.is_empty()).map(String::from).collect()));
        }
        let mut lints = Names::from_iter(probe.has_pins.then(|| "dead_code".into()));
        for (lint, diagnostic) in diagnostics.iter().filter_map(|it| Some((it.lint()?, it))) {
            for Span { start, end } in diagnostic
                .spans()
                .map(|it| probe.original(it))
                .filter(|it| it.start >= program.boundary)
            {
                let is_inside = |&index: &usize| {
                    start <= outline.units[index].anchor.start
                        && outline.units[index].anchor.end <= end
                };
                evidence.unused.extend(
                    (0..outline.units.len()).filter(is_inside).filter(|_| LINTS.contains(&lint)),
                );
                lints.extend(
                    (lint != "unused_macro_rules" && start < program.text.string.len())
                        .then(|| lint.into()),
                );
            }
        }
        let stays = Reach::of(&outline, &evidence).stays;
        if !stays.contains(&false) {
            return Ok(Ok((program, lints)));
        }
        program = cut(&program, &outline, &stays);
    }
}

/// The text that rustc is asked about: nothing silences the lints, and pinned items count as used.
struct Probe {
    text: String,
    /// The offset and length of each insertion, in the probe.
    inserted: Vec<(usize, usize)>,
    has_pins: bool,
}

impl Probe {
    fn new(program: &Program, outline: &Outline, reach: &Reach) -> Self {
        let mut silencers = Silencers(Edits::default());
        silencers.visit_file(&outline.file);
        let mut probe = Self {
            text: silencers.0.apply(&program.text).string,
            inserted: Vec::new(),
            has_pins: false,
        };
        for unit in &outline.units {
            let attribute = match unit.kind {
                Kind::Module if unit.parent.is_none() => format!("#[warn({})] ", LINTS.join(", ")),
                Kind::Value | Kind::Type | Kind::Trait | Kind::Alias | Kind::Member
                    if reach.is_pinned(unit) =>
                {
                    probe.has_pins = true;
                    "#[allow(dead_code)] ".into()
                }
                _ => continue,
            };
            let at = unit.span.start + probe.text.len() - program.text.string.len();
            probe.text.insert_str(at, &attribute);
            probe.inserted.push((at, attribute.len()));
        }
        probe
    }

    fn original(&self, span: Span) -> Span {
        let shift: usize = self
            .inserted
            .iter()
            .filter(|(at, length)| at + length <= span.start)
            .map(|it| it.1)
            .sum();
        span.start - shift..span.end - shift
    }
}

/// Overwrites with spaces each attribute that sets the level of the lints that pruning reads.
struct Silencers(Edits);

impl Visit<'_> for Silencers {
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let sets_level = ["allow", "expect", "warn", "deny", "forbid"]
            .iter()
            .any(|it| attribute.path().is_ident(it));
        let covers = |text: String| {
            ["dead_code", "unused", "warnings"].iter().any(|lint| text.contains(lint))
        };
        if sets_level && covers(attribute.to_token_stream().to_string()) {
            self.0.replace(span(attribute), " ".repeat(span(attribute).len()));
        }
    }
}
