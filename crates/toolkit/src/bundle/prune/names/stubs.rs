//! Stubs: functions without their bodies. The type checker may ask for one that never runs, such as the
//! `%` of a number that must be an `Integer`, and its body would ask for many more.

use super::analysis::Analysis;
use crate::source::units::Id;
use crate::source::{Names, UnitKind};

/// The constant is worked out, and fails, only if the program can reach a call of the function.
/// So a wrong cut is a compile error on any judge.
pub const GUARD: &str = "
// Stands for a body that never runs. A program that could reach it does not compile.
fn __cut<const ID: usize>() -> ! {
    struct Body<const ID: usize>;
    impl<const ID: usize> Body<ID> {
        const IS_CALLED: () = panic!(\"the body of this function was cut\");
    }
    let () = Body::<ID>::IS_CALLED;
    loop {}
}
";

/// The methods of any other trait of std may be called by std itself, whose version differs from
/// judge to judge. Each of these counts with `Assign` at its end too.
const OPERATORS: [&str; 12] =
    ["Add", "Sub", "Mul", "Div", "Rem", "Neg", "Not", "BitAnd", "BitOr", "BitXor", "Shl", "Shr"];

/// What goes between the braces. An error about the guard quotes the number.
pub fn body(number: usize) -> String {
    format!(" crate::__cut::<{number}>() ")
}

/// The functions whose numbers are among the words of an error.
pub fn numbered_in(words: &Names) -> impl Iterator<Item = Id> {
    words.iter().filter_map(|word| word.parse().ok())
}

pub fn is_possible(analysis: &Analysis, id: Id) -> bool {
    let units = analysis.units;
    let UnitKind::Function { is_const: false, shows_its_body: false, body_length: Some(_) } =
        units[id].kind
    else {
        return false;
    };
    let is_hidden_from_std = |owner: Id| match analysis.trait_name(owner) {
        Some(name) if analysis.header(owner).traits.is_empty() => {
            OPERATORS.contains(&name.trim_end_matches("Assign"))
        }
        _ => true,
    };
    analysis.library_of(id).is_some_and(|library| !analysis.standard.contains(&library))
        && !units[id].is_conditional
        && units.owner_of(id).is_none_or(is_hidden_from_std)
}
