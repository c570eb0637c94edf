//! Drops the steps that no reading depends on.

use crate::draft::format::{Names, Repeat, Step};

pub fn only_reading(steps: Vec<Step>) -> Vec<Step> {
    prune(steps, &mut Names::new())
}

/// It goes backwards, so that `needed` has the variables that later steps use.
fn prune(steps: Vec<Step>, needed: &mut Names) -> Vec<Step> {
    let mut kept: Vec<Step> =
        steps.into_iter().rev().filter_map(|step| prune_one(step, needed)).collect();
    kept.reverse();
    kept
}

fn prune_one(step: Step, needed: &mut Names) -> Option<Step> {
    match step {
        Step::Read(fields) => {
            for field in fields.iter().rev() {
                needed.remove(&field.name);
                needed.extend(field.kind.lengths().into_iter().flat_map(|it| it.names.clone()));
            }
            Some(Step::Read(fields))
        }
        Step::Define { name, code } => {
            needed.take(&name)?;
            needed.extend(code.names.clone());
            Some(Step::Define { name, code })
        }
        Step::Repeat(Repeat { variable, range, steps }) => {
            let mut inside = Names::new();
            let steps = unless_empty(prune(steps, &mut inside))?;
            let variable = inside.take(&variable).unwrap_or("_".into());
            needed.extend(inside.into_iter().chain(range.names.clone()));
            Some(Step::Repeat(Repeat { variable, range, steps }))
        }
        Step::Branch(arms) => {
            let mut arms: Vec<_> = arms
                .into_iter()
                .map(|(condition, steps)| (condition, apart(steps, needed)))
                .collect();
            while arms.pop_if(|(_, steps)| steps.is_empty()).is_some() {}
            needed.extend(
                arms.iter().flat_map(|(condition, _)| condition).flat_map(|it| it.names.clone()),
            );
            unless_empty(arms).map(Step::Branch)
        }
        Step::Unclear { line, steps } => {
            Some(Step::Unclear { line, steps: unless_empty(apart(steps, needed))? })
        }
    }
}

/// For a block, whose own variables the steps after it cannot see.
fn apart(steps: Vec<Step>, needed: &mut Names) -> Vec<Step> {
    let mut inside = Names::new();
    let steps = prune(steps, &mut inside);
    needed.extend(inside);
    steps
}

fn unless_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}
