//! Awkward programs, each of which must print the same bundled and unbundled.
//!
//! Each folder of `programs` is a solution's `src`, with a case in `in.txt` and `out.txt`, and with
//! a snippet `probe` in `lib`. What is named like `unused_sentinel` must be pruned.

use crate::sandbox::{Sandbox, project};
use std::collections::BTreeSet;
use std::fs;

const PROGRAMS: &str = "crates/toolkit/tests/programs";

macro_rules! a_test_for_each {
    ($($program:ident,)*) => {
        $(
            #[test]
            fn $program() {
                check(stringify!($program));
            }
        )*

        #[test]
        fn every_folder_has_its_test() {
            let entries = fs::read_dir(project(PROGRAMS)).unwrap();
            let folders: BTreeSet<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
            assert_eq!(folders, BTreeSet::from([$(stringify!($program).into()),*]));
        }
    };
}

a_test_for_each! {
    cfg_test_modules,
    conditional_paths,
    crlf_bom,
    deny_warnings_unsafe_lib,
    documented_modules,
    impls_of_dead_types,
    include_files,
    inner_attrs_docs,
    macro_dollar_crate,
    macro_use_extern_crate,
    macros_define_items,
    name_clash_items,
    only_in_macro_args,
    paths_and_shadows,
    proconio_derive_readable,
    proconio_fastout,
    proconio_in_threads,
    proconio_interactive,
    proconio_names,
    proconio_shapes,
    proconio_sources_eof,
    qualified_paths_no_use,
    silent_conversions,
    silent_drop_deref,
    silent_inference,
    solution_modules,
    strings_and_comments,
    traits_via_operators,
    unicode_chinese,
    use_trees,
}

fn check(name: &str) {
    let program = project(PROGRAMS).join(name);
    let id = format!("local-{}", name.replace('_', "-"));
    let has_a_library = program.join("lib").exists();
    let space = if has_a_library { Sandbox::with_own_library(&id) } else { Sandbox::new(&id) };
    space.problem(&id, "", "compare = 'exact'");
    space.copy(&program, &format!("crates/problems/{id}/src"));
    if has_a_library {
        space.copy(&program.join("lib"), "crates/snippets/src");
        // The other snippets would only slow each build down.
        let root = "#[path = \"contest/limits.rs\"]\npub mod limits;\npub mod probe;\npub use limits::within;\n";
        space.write("crates/snippets/src/lib.rs", root);
    }
    let [input, answer] =
        ["in.txt", "out.txt"].map(|file| fs::read_to_string(program.join(file)).unwrap());
    space.case(&id, "1", input, answer);
    space.make("judge").passes();
    space.make("bundle").passes().says("1/1 cases").lacks("note:");
    let text = space.read(&format!("target/submit/{id}.rs")).to_lowercase();
    assert!(!text.replace('_', "").contains("unusedsentinel"), "{text}");
    assert!(!text.contains("沙 盒"), "{text}");
}
