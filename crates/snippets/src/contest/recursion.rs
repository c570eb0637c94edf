//! Recursive closures, with or without a memory of their results.
//!
//! The body reads any variable around it. Those that it changes are listed in brackets, and are
//! `&mut` inside it. They are borrowed only during a call, which is written as a macro's.
//!
//! - Known as: recursive lambda, DFS closure, memoization, memoize, cache, top-down DP.
//! - Needs: a type for each argument, and a stack as deep as the recursion. `memoised!` needs
//!   arguments that hash, and a result that they alone decide.
//! - Time: one indirect call a call, and for `memoised!` a hash lookup.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{memoised, recursive};
//!
//! let children = [vec![1, 2], vec![], vec![]];
//! let (mut order, mut calls) = (Vec::new(), 0);
//! recursive!(visit, [order, calls], |vertex: usize| {
//!     *calls += 1;
//!     for &child in &children[vertex] {
//!         visit!(child);
//!     }
//!     order.push(vertex);
//! });
//! visit!(0);
//! assert_eq!((order, calls), (vec![1, 2, 0], 3));
//!
//! memoised!(ways, |n: u32| -> u64 { if n < 2 { 1 } else { ways!(n - 1) + ways!(n - 2) } });
//! assert_eq!(ways!(80), 37_889_062_373_143_906);
//! ```

/// `recursive!(name, [changed, …], |argument: Type, …| -> Result { … })` defines `name!(…)`.
#[macro_export]
macro_rules! recursive {
    ($name:ident, $([$($changed:ident),* $(,)?],)? |$($argument:tt: $kind:ty),+ $(,)?|
        $(-> $result:ty)? $body:block $(,)?) => {
        $crate::recursive!(@ ($) $name [$($($changed)*)?] [$($argument: $kind),+]
            [($($result)?)] $body);
    };
    (@ ($dollar:tt) $name:ident [$($changed:ident)*] [$($argument:tt: $kind:ty),+]
        [$result:ty] $body:block) => {
        #[allow(non_camel_case_types, unused_parens, unused_macros, unused_variables)]
        let closure = {
            // A closure cannot name itself, so it gets itself as an argument. The type of each
            // changed variable is a parameter of the same name.
            struct Own<'a, $($changed),*>(
                &'a dyn Fn(&Own<'_, $($changed),*>, $($kind,)+ $(&mut $changed),*) -> $result,
            );
            fn typed<F, $($changed),*>(_: ($(&$changed,)*), closure: F) -> F
            where
                F: Fn(&Own<'_, $($changed),*>, $($kind,)+ $(&mut $changed),*) -> $result,
            {
                closure
            }
            let inner = typed(($(&$changed,)*), |own, $($argument,)+ $($changed),*| {
                macro_rules! $name {
                    ($dollar($dollar given:expr),+ $dollar(,)?) => {
                        (own.0)(own, $dollar($dollar given,)+ $(&mut *$changed),*)
                    };
                }
                $body
            });
            (inner, |inner| Own(inner))
        };
        macro_rules! $name {
            ($dollar($dollar given:expr),+ $dollar(,)?) => {
                (closure.0)(&(closure.1)(&closure.0), $dollar($dollar given,)+ $(&mut $changed),*)
            };
        }
    };
}

/// The same, but it runs its body only once for the same arguments.
#[macro_export]
macro_rules! memoised {
    ($name:ident, $([$($changed:ident),* $(,)?],)? |$($argument:tt: $kind:ty),+ $(,)?|
        -> $result:ty $body:block $(,)?) => {
        let mut known = $crate::hash::FastMap::<($($kind,)+), $result>::default();
        $crate::recursive!($name, [known $($(, $changed)*)?], |$($argument: $kind),+| -> $result {
            let key = ($(Clone::clone(&$argument),)+);
            if let Some(result) = known.get(&key) {
                return Clone::clone(result);
            }
            // A `return` in the body must not skip the last step.
            #[allow(clippy::redundant_closure_call)]
            let result: $result = (|| $body)();
            known.insert(key, Clone::clone(&result));
            result
        });
    };
}
