use super::{Helpers, Language, Role};
use crate::testing::{Scripted, messages};
use anyhow::Result;

/// The language of the checker among these empty files.
fn checker_among(names: &[&str]) -> Result<Option<Language>> {
    let problem = Scripted::new("local-a", "");
    names.iter().for_each(|name| problem.fixture.write(problem.folder.join(name), ""));
    // Some file systems call every file executable.
    problem.fixture.shell("chmod +x crates/problems/*/checker.c");
    let helpers =
        Helpers::find(&problem.fixture.open("local-a")?, Role::ALL, None, &problem.folder)?;
    Ok(helpers.get(Role::Checker).map(|checker| checker.language))
}

#[test]
fn a_file_named_like_a_helper_is_one_or_is_an_error() {
    for names in [&["checker.cc"][..], &["checker.cxx"], &["checker.cpp", "checker.h"]] {
        assert!(checker_among(names).unwrap() == Some(Language::Cpp), "{names:?}");
    }
    assert!(checker_among(&["checker.cpp~", "checker.orig"]).unwrap().is_none());
    let error_among = |names: &[&str]| messages(checker_among(names).map(drop)).fails();
    for name in ["checker.java", "Checker.kt", "checker.c", "checker.h", "checker.sh", "interactor"]
    {
        error_among(&[name]).says(&format!("{name} is not executable"));
    }
    error_among(&["checker.py"]).says("checker.py is empty");
    error_among(&["checker.rs", "checker.cpp"]).says("could each be the checker");
}
