//! Decides which units stay: the roots, what they mention or imply, what that does, and so on.

use super::analysis::Analysis;
use super::evidence::Evidence;
pub use super::search::Reach;
use super::search::Search;
use crate::source::units::ROOT;

impl Reach {
    pub fn of(analysis: &Analysis, evidence: &Evidence) -> Self {
        let mut search = Search::new(analysis, evidence);
        for &root in [ROOT].iter().chain(&evidence.roots) {
            search.keep_whole(root, analysis.units[root].anchor.start);
        }
        while search.has_more_to_follow() {
            search.follow_all();
            search.keep_what_is_implied();
            search.keep_traits_in_scope();
            if !search.has_more_to_follow() {
                search.keep_harmless_imports();
            }
        }
        search.reach
    }
}

#[cfg(test)]
mod tests {
    use super::super::evidence::Needs;
    use super::super::{roots::Start, stubs};
    use super::{Analysis, Reach};
    use crate::bundle::{load::Crate, prune::pasted::as_program};
    use crate::source::{Edits, Names, cut, units::Units};

    /// What stays of a library `lib` for this body of `main`. Only the functions named in `running`
    /// are instantiated, if that is given.
    fn kept(main: &str, library: &str, running: Option<&[&str]>) -> String {
        let solution = format!("use lib::*; fn main() {{ {main} }}");
        let units = Units::of(format!("{solution} mod lib {{ {library} }}").into()).unwrap();
        let program = as_program(&units, solution.len());
        let units = &program.units;
        let analysis = Analysis::of(&program, &[Crate::default()]);
        let mut evidence = Start::choose(&analysis, &Names::new()).evidence;
        if let Some(running) = running {
            let runs =
                |&id: &usize| running.contains(&&*units[id].name) || units[id].name == "main";
            let instantiated = units.ids().filter(runs).collect();
            let required = units.ids().filter(runs).filter_map(|id| units.owner_of(id)).collect();
            evidence.needs = Some(Needs { instantiated, required, ..Needs::default() });
        }
        let reach = Reach::of(&analysis, &evidence);
        let mut bodies = Edits::default();
        for id in reach.stubs() {
            bodies.replace(units.body(id).unwrap(), stubs::body(0));
        }
        let rest = cut::remove(units, &reach.stays, program.library_span(), false, bodies).string;
        let words = Vec::from_iter(rest.split_whitespace());
        words[3..words.len() - 1].join(" ")
    }

    #[test]
    fn names_keep_an_impl_only_with_its_types() {
        let living = "pub struct A; impl Neg for A { type Output = A; }";
        let dead = "pub struct Output; impl Neg for Output {} pub fn f() {}";
        assert_eq!(kept("-A", &format!("{living} {dead}"), None), living);
    }

    #[test]
    fn instances_tell_two_methods_of_one_name_apart() {
        let living = "pub struct A; impl A { pub fn go() {} } impl Drop for A { fn drop() {} }";
        let dead = "impl A { pub fn stop() {} } impl Display for A { fn fmt() {} }";
        assert_eq!(
            kept("A::go(); other.stop()", &format!("{living} {dead}"), Some(&["go"])),
            living
        );
    }

    #[test]
    fn a_function_that_is_only_asked_for_loses_its_body() {
        let library = "pub trait T { fn a(); fn b() { Self::c() } fn c(); } \
            impl T for u8 { fn a() {} fn c() { heavy() } } fn heavy() {} pub const B: F = u8::c;";
        let rest = "pub trait T { fn a(); fn c(); } \
            impl T for u8 { fn a() {} fn c() { crate::__cut::<0>() } } pub const B: F = u8::c;";
        assert_eq!(kept("u8::a(); B", library, Some(&["a"])), rest);
    }

    #[test]
    fn what_a_cfg_may_call_stays_whole() {
        let library = "pub fn f() { g() } fn g() {}";
        assert_eq!(kept("#[cfg(unix)] f();", library, Some(&[])), library);
    }

    #[test]
    fn an_impl_stays_for_the_members_that_a_macro_may_add() {
        let library = "pub struct A; impl A { std::m!(); }";
        assert_eq!(kept("A.len()", library, Some(&[])), library);
    }
}
