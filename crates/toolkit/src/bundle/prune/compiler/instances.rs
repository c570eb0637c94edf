//! The functions that a program instantiates, as the line tables in its LLVM IR name them.

use crate::source::units::{Id, Units};
use crate::source::{LineMap, UnitKind};
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instance {
    /// Where the function is defined, from 1.
    pub line: usize,
    /// With its type arguments, as in `gcd<u64>`.
    pub name: String,
}

pub type Instances = BTreeSet<Instance>;

/// Nothing promises the form of that text. So each probe ends with this line, whose instance is known.
pub const CANARY: &str = "\n#[used] static __CANARY: fn() = __canary::<u8>; fn __canary<T>() {}\n";

/// Those that are defined in the submission, and not in std or another crate. `code` is what rustc
/// was given, which ends with the `CANARY`.
pub fn read(ir: &str, code: &str) -> Result<Instances> {
    let mut instances = all_in(ir);
    let canary = Instance { line: code.lines().count(), name: "__canary<u8>".into() };
    ensure!(
        instances.remove(&canary),
        "the LLVM IR of this rustc does not list functions as the bundler expects, so no pruning can \
         be checked\nUse another release for now, as with RUSTUP_TOOLCHAIN, and report the version"
    );
    Ok(instances)
}

fn all_in(ir: &str) -> Instances {
    let own_file = format!("!DIFile(filename: \"{}\"", LineMap::FILE);
    let nodes =
        ir.lines().filter(|line| line.starts_with('!')).filter_map(|line| line.split_once(" = "));
    let own_files: Vec<&str> = nodes
        .clone()
        .filter(|(_, node)| node.starts_with(&own_file))
        .map(|(label, _)| label)
        .collect();
    let instance = |(_, node): (&str, &str)| {
        let (_, fields) = node.split_once("!DISubprogram(name: \"")?;
        let (name, fields) = fields.split_once('"')?;
        let field = |key: &str| fields.split(", ").find_map(|field| field.strip_prefix(key));
        let line = field("line: ")?.parse().ok()?;
        own_files
            .contains(&field("file: ")?)
            .then(|| Instance { line, name: without_impl_numbers(name) })
    };
    nodes.filter_map(instance).collect()
}

/// Impls are numbered within their module, so a cut changes the numbers.
fn without_impl_numbers(name: &str) -> String {
    let mut parts = name.split("{impl#");
    let first = parts.next().unwrap_or("");
    let rest = parts.map(|part| part.trim_start_matches(|symbol: char| symbol.is_ascii_digit()));
    [first].into_iter().chain(rest).collect::<Vec<&str>>().join("{impl")
}

/// Finds the function that an instance is of.
pub struct Functions<'a> {
    units: &'a Units,
    line_starts: Vec<usize>,
    by_name: BTreeMap<&'a str, Vec<Id>>,
}

impl<'a> Functions<'a> {
    pub fn among(units: &'a Units, stays: &[bool]) -> Self {
        let ends = units.text.string.match_indices('\n').map(|(at, _)| at + 1);
        let mut by_name: BTreeMap<&str, Vec<Id>> = BTreeMap::new();
        for id in units
            .ids()
            .filter(|&id| stays[id] && matches!(units[id].kind, UnitKind::Function { .. }))
        {
            by_name.entry(&units[id].name).or_default().push(id);
        }
        Self { units, line_starts: [0].into_iter().chain(ends).collect(), by_name }
    }

    /// Several may share a name and a line. There is none for a closure or a derived method.
    pub fn of(&self, instance: &Instance) -> Vec<Id> {
        let name = instance.name.split('<').next().unwrap_or("");
        let line_of = |offset: usize| self.line_starts.partition_point(|&start| start <= offset);
        let is_there = |id: &Id| {
            let unit = &self.units[*id];
            (line_of(unit.span.start)..=line_of(unit.anchor.start)).contains(&instance.line)
        };
        self.by_name.get(name).into_iter().flatten().copied().filter(is_there).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{CANARY, Functions, Instance, Units, read};

    #[test]
    fn only_the_submissions_functions_are_read() {
        let ir = r#"
!1 = !DIFile(filename: "submission.rs", directory: "/")
!12 = !DIFile(filename: "library/core/src/cmp.rs", directory: "/rustc")
!3 = distinct !DISubprogram(name: "f<m::{impl#12}::g::{closure_env#0}, u8>", scope: !5, file: !1, line: 3, type: !6)
!4 = distinct !DISubprogram(name: "max<u8>", scope: !5, file: !12, line: 3, type: !6)
!5 = distinct !DISubprogram(name: "__canary<u8>", scope: !5, file: !1, line: 2, type: !6)"#;
        let instance = Instance { line: 3, name: "f<m::{impl}::g::{closure_env#0}, u8>".into() };
        assert_eq!(Vec::from_iter(&read(ir, CANARY).unwrap()), [&instance]);
        for (old, new) in [("DISubprogram", "DIFunction"), ("<u8>", ""), ("line: ", "line: 1")] {
            assert!(read(&ir.replace(old, new), CANARY).is_err(), "{old}");
        }

        let units =
            Units::of("mod a { fn f() {} }\n#[inline]\nfn f() {} fn g() {}".into()).unwrap();
        assert_eq!(Functions::among(&units, &[true; 5]).of(&instance), [3]);
    }
}
