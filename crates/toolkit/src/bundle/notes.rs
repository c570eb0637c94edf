//! What a user must be told about a submission, besides its size.

use super::Pruning;
use super::assemble::Assembled;
use super::load::{Graph, SOLUTION};
use super::prune::Pruned;
use crate::problem::Profile;
use crate::system::message;

const DIFFERENCE: &str = "where some code means something else or does not compile";

/// One file has one edition. Only a library of an earlier one can be made to fit.
pub fn on_editions(graph: &Graph, profile: &Profile, edition: &str) {
    let own = &graph.crates[SOLUTION].edition;
    if !profile.editions.contains(own) {
        let judge = &profile.name;
        message::note(format!(
            "{judge} lacks edition {own}, so it is compiled in {edition}, {DIFFERENCE}"
        ));
    }
    for library in &graph.crates[SOLUTION + 1..] {
        if library.is_the_users() && library.edition.as_str() > edition {
            let (name, its_edition) = (&library.package, &library.edition);
            message::note(format!(
                "`{name}` is of edition {its_edition} but is compiled in {edition}, \
                {DIFFERENCE}; give it and the problem one edition"
            ));
        }
    }
}

pub fn on_changes(pruning: Pruning, pruned: &Pruned, file: &Assembled) {
    match pruning {
        Pruning::Items => {}
        Pruning::Modules => {
            message::note("the pruned file does not compile, so whole modules are kept")
        }
        Pruning::Nothing => {
            message::note("the pruned file does not compile, so whole libraries are kept")
        }
    }
    if !pruned.dropped.is_empty() {
        let crates = pruned.dropped.join(", ");
        message::note(format!("your unused code is left out, since nothing else needs {crates}"));
    }
    if file.is_squeezed {
        message::note("the libraries' white space and comments are squeezed out, to fit the limit");
    }
}
