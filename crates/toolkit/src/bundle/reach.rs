//! Decides by names which units stay: what the solution mentions, what that mentions, and so on.
//!
//! This never cuts a name that living code mentions unless rustc has called it unused, and never
//! an impl whose trait and type both stay. So a wrong cut is a compile error, not a new meaning.

use super::outline::{Kind, Outline, Unit, is_std};
use super::words::Names;
use std::collections::BTreeMap;

/// What is known besides the names.
#[derive(Default)]
pub struct Evidence {
    /// The units that rustc calls unused.
    pub unused: Vec<usize>,
    /// Names that stay whatever rustc says.
    pub pins: Names,
    /// Keep all of a module if any of it stays.
    pub whole_modules: bool,
}

pub struct Reach<'a> {
    units: &'a [Unit],
    by_name: BTreeMap<&'a str, Vec<usize>>,
    children: Vec<Vec<usize>>,
    mentioned: Names,
    /// What the macro calls that stay may define.
    generated: Names,
    /// The given pins, and the names that the judge's `cfg`s may need.
    pub pins: Names,
    /// The pins that are only imported.
    idle: Names,
    unused: Vec<bool>,
    pub stays: Vec<bool>,
}

impl<'a> Reach<'a> {
    pub fn of(outline: &'a Outline, evidence: &Evidence) -> Self {
        let mut reach = Self::start(outline, evidence);
        reach.spread(evidence.whole_modules);
        reach.pin_idle_imports(outline);
        reach.spread(evidence.whole_modules);
        reach.settle_imports(outline);
        reach
    }

    /// Completes a choice of units that was made by other means.
    pub fn with_imports_settled(outline: &'a Outline, stays: Vec<bool>) -> Vec<bool> {
        let mut reach = Self { stays, ..Self::start(outline, &Evidence::default()) };
        reach.settle_imports(outline);
        reach.stays
    }

    fn start(outline: &'a Outline, evidence: &Evidence) -> Self {
        let (units, count) = (&outline.units[..], outline.units.len());
        let (mut by_name, mut children) = (BTreeMap::<_, Vec<_>>::new(), vec![Vec::new(); count]);
        for (index, unit) in units.iter().enumerate() {
            by_name.entry(unit.name.as_str()).or_default().push(index);
            unit.parent.inspect(|&parent| children[parent].push(index));
        }
        let mut pins = evidence.pins.clone();
        pins.extend(
            outline
                .solution
                .iter()
                .filter(|word| word.is_conditional)
                .map(|word| word.text.clone()),
        );
        let mentioned = outline.solution.iter().map(|word| word.text.clone()).collect();
        let mut reach = Self {
            units,
            by_name,
            children,
            mentioned,
            generated: Names::new(),
            pins,
            idle: Names::new(),
            unused: vec![false; count],
            stays: vec![false; count],
        };
        evidence.unused.iter().for_each(|&index| reach.unused[index] = true);
        reach
    }

    pub fn is_pinned(&self, unit: &Unit) -> bool {
        self.pins.contains(&unit.name) || unit.parts.iter().any(|part| self.pins.contains(part))
    }

    fn named(&self, name: &str) -> impl Iterator<Item = usize> + use<'_> {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    /// The solution may import what it never uses. A trait is often used without being named.
    fn pin_idle_imports(&mut self, outline: &Outline) {
        for leaf in &outline.solution_imports {
            let is_idle =
                outline.solution.iter().filter(|word| word.text == leaf.name).count() == 1;
            let target = leaf.path.last().filter(|it| {
                is_idle && !self.named(it).any(|it| matches!(self.units[it].kind, Kind::Trait))
            });
            if let Some(target) = target.filter(|&it| self.pins.insert(it.clone())) {
                self.idle.insert(target.clone());
            }
        }
    }

    fn spread(&mut self, whole_modules: bool) {
        let mut before = None;
        let progress = |it: &Self| {
            Some((it.mentioned.len(), it.pins.len(), it.stays.iter().filter(|it| **it).count()))
        };
        while std::mem::replace(&mut before, progress(self)) != before {
            for (index, unit) in self.units.iter().enumerate() {
                if let Kind::Import { path, .. } = &unit.kind {
                    let is_named = self.is_mentioned(&unit.name)
                        || whole_modules && self.has_living_sibling(unit);
                    self.mentioned.extend(path.last().filter(|_| is_named).cloned());
                    let is_pinned = self.pins.contains(&unit.name)
                        || is_named && !unit.conditional_mentions.is_empty();
                    self.pins.extend(path.last().filter(|_| is_pinned).cloned());
                    continue;
                }
                if !self.stays[index]
                    && (self.is_needed(index) || whole_modules && self.has_living_sibling(unit))
                {
                    self.stays[index] = true;
                    self.mentioned.extend(unit.mentions.iter().cloned());
                    self.pins.extend(unit.conditional_mentions.iter().cloned());
                    self.generated.extend(
                        unit.defines.iter().filter(|_| matches!(unit.kind, Kind::Opaque)).cloned(),
                    );
                }
                // rustc does not look inside a macro that nothing calls.
                let may_be_called = self.is_pinned(unit) && !self.idle.contains(&unit.name);
                if matches!(unit.kind, Kind::Macro) && may_be_called {
                    self.pins.extend(unit.mentions.iter().cloned());
                }
            }
        }
    }

    fn has_living_sibling(&self, unit: &Unit) -> bool {
        let lives = |parent: usize| {
            self.stays[parent] || self.children[parent].iter().any(|&it| self.stays[it])
        };
        !matches!(unit.kind, Kind::Module) && unit.parent.is_some_and(lives)
    }

    fn is_mentioned(&self, name: &str) -> bool {
        self.mentioned.contains(name) || self.pins.contains(name)
    }

    fn is_wanted(&self, index: usize) -> bool {
        let unit = &self.units[index];
        let is_named = self.is_mentioned(&unit.name)
            || unit.parts.iter().any(|part| self.is_mentioned(part)) && self.has_values(unit);
        self.is_pinned(unit) || is_named && !self.unused[index]
    }

    /// A trait's `new` is not the `new` that code calls, unless a living type may implement it.
    fn has_values(&self, Unit { kind, name, .. }: &Unit) -> bool {
        let implements = |unit: &Unit| match &unit.kind {
            Kind::Impl { of_trait, header } if of_trait.as_ref() == Some(name) => {
                let module = unit.parent.unwrap_or(0);
                header.iter().all(|it| it == name || self.type_stays(it, module, 0))
            }
            Kind::Opaque => unit.mentions.contains(name),
            _ => false,
        };
        !matches!(kind, Kind::Trait) || self.units.iter().any(implements)
    }

    fn is_needed(&self, index: usize) -> bool {
        let (unit, children) = (&self.units[index], &self.children[index]);
        let parent = unit.parent.unwrap_or(index);
        let is_wanted_member =
            |member: usize| self.units[member].name.is_empty() || self.is_wanted(member);
        match &unit.kind {
            Kind::Module | Kind::Import { .. } => false,
            Kind::Linked => true,
            Kind::Value | Kind::Type | Kind::Trait | Kind::Alias => self.is_wanted(index),
            Kind::Macro => {
                self.is_pinned(unit)
                    || self.is_wanted(index) && children.iter().any(|&rule| !self.unused[rule])
            }
            Kind::Rule => {
                self.stays[parent] && (!self.unused[index] || self.is_pinned(&self.units[parent]))
            }
            Kind::Impl { of_trait, header } => {
                !self.unused[index]
                    && header.iter().all(|name| self.type_stays(name, parent, 0))
                    && (of_trait.is_some() || children.iter().any(|&it| is_wanted_member(it)))
            }
            Kind::Member => match &self.units[parent].kind {
                _ if !self.stays[parent] => false,
                // An override must stay for as long as its trait has the member.
                Kind::Impl { of_trait: Some(name), header } => {
                    let is_declaration = |&it: &usize| {
                        self.units[it].parent.is_some_and(|it| self.units[it].name == *name)
                    };
                    let declarations: Vec<_> =
                        self.named(&unit.name).filter(is_declaration).collect();
                    !header.contains(name)
                        || declarations.is_empty()
                        || declarations.iter().any(|&it| self.stays[it])
                }
                _ => is_wanted_member(index),
            },
            Kind::Opaque => self.opaque_is_needed(unit),
        }
    }

    /// Whether a name in an impl's header still means something. A type from std always does.
    fn type_stays(&self, name: &str, module: usize, depth: usize) -> bool {
        let mut found: Vec<_> = self
            .named(name)
            .filter(|&it| matches!(self.units[it].kind, Kind::Type | Kind::Trait | Kind::Alias))
            .collect();
        if found.iter().any(|&it| self.units[it].parent == Some(module)) {
            found.retain(|&it| self.units[it].parent == Some(module));
        }
        let stays = |&index: &usize| match &self.units[index] {
            Unit { kind: Kind::Alias, mentions, parent: Some(module), .. }
                if depth < 8 && !self.stays[index] =>
            {
                mentions.iter().all(|name| self.type_stays(name, *module, depth + 1))
            }
            _ => self.stays[index],
        };
        found.is_empty() || found.iter().any(stays)
    }

    /// It matters if it may define a wanted name, or may add an impl. By the orphan rule, an impl
    /// names a type or trait of its crate, so one that mentions no living one cannot matter.
    fn opaque_is_needed(&self, Unit { mentions, defines, .. }: &Unit) -> bool {
        let is_living_type = |name: &String| {
            let mut found = self.named(name).filter(|&it| {
                matches!(self.units[it].kind, Kind::Type | Kind::Trait | Kind::Alias)
            });
            self.generated.contains(name) || found.any(|it| self.stays[it])
        };
        match mentions.contains("impl") {
            _ if defines.iter().any(|name| self.is_mentioned(name)) => true,
            true => mentions.iter().any(is_living_type),
            false => defines.is_empty(),
        }
    }

    /// An import stays while its target does, and a module while it has something to offer.
    fn settle_imports(&mut self, outline: &Outline) {
        let imported: Names =
            outline.solution_imports.iter().flat_map(|leaf| leaf.path.clone()).collect();
        let has_cfg = |module: usize| {
            let inside = self
                .units
                .iter()
                .zip(&self.stays)
                .filter(|(unit, _)| self.units[module].span.contains(&unit.span.start));
            inside.into_iter().any(|(unit, &stays)| stays && !unit.conditional_mentions.is_empty())
        };
        let starts = |(index, unit): (usize, &Unit)| match &unit.kind {
            Kind::Import { path, is_public } if self.unused[index] => {
                let targets = path.last().into_iter().flat_map(|name| self.named(name));
                let leads_to_pin = targets.into_iter().any(|it| self.is_pinned(&self.units[it]))
                    || unit.name == "*" && *is_public && !self.pins.is_empty();
                self.is_pinned(unit) || leads_to_pin || unit.parent.is_some_and(has_cfg)
            }
            Kind::Import { .. } | Kind::Module => true,
            _ => self.stays[index],
        };
        self.stays = self.units.iter().enumerate().map(starts).collect();
        let goes = |reach: &Self, index: usize| match &reach.units[index] {
            Unit { kind: Kind::Import { path, .. }, parent, .. } => {
                parent.is_some_and(|it| !reach.stays[it]) || reach.dangles(index, path)
            }
            Unit { kind: Kind::Module, name, .. } => {
                let offers = |&it: &usize| {
                    reach.stays[it]
                        && !matches!(reach.units[it].kind, Kind::Import { is_public: false, .. })
                };
                !reach.children[index].iter().any(offers)
                    && !imported.contains(name)
                    && !reach.pins.contains(name)
            }
            _ => false,
        };
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for index in (0..self.units.len()).rev() {
                if self.stays[index] && goes(self, index) {
                    (self.stays[index], changed) = (false, true);
                }
            }
        }
    }

    /// Whether a path leads through something that is cut.
    fn dangles(&self, import: usize, path: &[String]) -> bool {
        // The module that the path has reached, while that is known. The inner `None` is the root.
        let mut scope = Some(self.units[import].parent);
        for (depth, segment) in path.iter().enumerate() {
            match segment.as_str() {
                root if depth == 0 && is_std(root) => return false,
                "crate" => scope = Some(None),
                "self" => {}
                "super" => scope = scope.flatten().map(|module| self.units[module].parent),
                name => {
                    let mut found: Vec<_> = self
                        .named(name)
                        .filter(|&it| it != import && Some(self.units[it].parent) == scope)
                        .collect();
                    let is_item = |&it: &usize| match self.units[it].kind {
                        Kind::Macro => true,
                        Kind::Member | Kind::Import { .. } => false,
                        _ => depth > 0,
                    };
                    // A macro is found by textual scope, and anything else may come through a glob.
                    if found.is_empty() || path.len() == 1 {
                        found.extend(self.named(name).filter(is_item));
                    }
                    if !found.is_empty() && !found.iter().any(|&it| self.stays[it]) {
                        return true;
                    }
                    scope = found
                        .into_iter()
                        .find(|&it| matches!(self.units[it].kind, Kind::Module))
                        .map(Some);
                }
            }
        }
        false
    }
}
