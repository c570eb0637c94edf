//! 2-SAT: makes each variable true or false, so that of each given pair of conditions one holds.
//!
//! A *literal* such as `(3, false)` says that variable 3 is false.
//!
//! - Known as: 2-satisfiability, 2SAT, implication graph.
//! - Needs: variables `0..n`.
//! - Time: O(n + m) for each `solve`.
//! - Proven on: yosupo-two-sat.
//!
//! ```
//! let mut clauses = snippets::Clauses::new(3);
//! clauses.either((0, true), (1, true));
//! clauses.implies((0, true), (2, false));
//! clauses.require((2, true));
//! assert_eq!(clauses.solve(), Some(vec![false, true, true]));
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use std::fmt::{self, Debug};

/// A variable, and the value that it is to have.
pub type Literal = (usize, bool);

/// What must hold of some variables.
#[derive(Clone)]
pub struct Clauses {
    n: usize,
    /// `n`, and the variables that `at_most_one` has added.
    all_variables: usize,
    /// Variable v is vertex 2v if it is false, and 2v + 1 if it is true.
    clauses: Vec<[u32; 2]>,
}

impl Clauses {
    /// No clauses yet, for the variables `0..n`.
    pub fn new(n: usize) -> Self {
        Self { n, all_variables: n, clauses: Vec::new() }
    }

    /// At least one of the two holds.
    #[inline]
    #[track_caller]
    pub fn either(&mut self, a: Literal, b: Literal) {
        self.clauses.push([self.vertex(a), self.vertex(b)]);
    }

    /// If the first holds, so does the second.
    #[track_caller]
    pub fn implies(&mut self, (variable, value): Literal, then: Literal) {
        self.either((variable, !value), then);
    }

    /// Both hold, or neither does.
    #[track_caller]
    pub fn equal(&mut self, a: Literal, b: Literal) {
        self.implies(a, b);
        self.implies(b, a);
    }

    /// This one holds.
    #[track_caller]
    pub fn require(&mut self, literal: Literal) {
        self.either(literal, literal);
    }

    /// No two of these hold. It takes a number of clauses that is only linear in theirs.
    #[track_caller]
    pub fn at_most_one(&mut self, literals: impl IntoIterator<Item = Literal>) {
        // A new variable for each prefix of the literals says that one of them holds.
        let mut an_earlier_one: Option<u32> = None;
        for literal in literals {
            let (this_one, one_so_far) = (self.vertex(literal), 2 * self.all_variables as u32 + 1);
            self.all_variables += 1;
            self.clauses.push([this_one ^ 1, one_so_far]);
            if let Some(earlier) = an_earlier_one.replace(one_so_far) {
                self.clauses.extend([[earlier ^ 1, one_so_far], [earlier ^ 1, this_one ^ 1]]);
            }
        }
    }

    /// A value for each variable under which all clauses hold, if there is one.
    pub fn solve(&self) -> Option<Vec<bool>> {
        let implication = |a: u32, b: u32| (a as usize ^ 1, b as usize, ());
        let edges = self.clauses.iter().flat_map(|&[a, b]| [implication(a, b), implication(b, a)]);
        let strong = Graph::build(2 * self.all_variables, edges).strong_components();
        let pairs = strong.component.chunks(2);
        // Of a variable's two values, the later one cannot imply the other.
        let values = pairs.clone().take(self.n).map(|pair| pair[1] > pair[0]);
        pairs.clone().all(|pair| pair[0] != pair[1]).then(|| values.collect())
    }

    #[inline]
    #[track_caller]
    fn vertex(&self, (variable, value): Literal) -> u32 {
        check_index(variable, self.n);
        2 * variable as u32 + u32::from(value)
    }
}

/// Each clause as its two literals. The variables from n on are those of `at_most_one`.
impl Debug for Clauses {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let literals = |clause: &[u32; 2]| clause.map(|vertex| (vertex / 2, vertex % 2 == 1));
        formatter.debug_list().entries(self.clauses.iter().map(literals)).finish()
    }
}
