//! The suffix automaton: a small automaton whose paths from state 0 spell the substrings of a text.
//!
//! A state stands for the substrings that end at the same indices. They are the suffixes of its
//! longest string that are longer than the longest string of its *link*. Keep your own data by state.
//!
//! - Known as: SAM, DAWG, distinct substrings, longest common substring.
//! - Needs: a string, or a slice of bytes, chars or integers.
//! - Time: O(1) a letter, amortised. `order` and `counts` take O(n).
//! - Memory: fewer than 2n states, and about 80 bytes for each letter, whatever the alphabet.
//! - Proven on: yosupo-number-of-substrings.
//!
//! ```
//! use snippets::SuffixAutomaton;
//!
//! let automaton: SuffixAutomaton<u8> = SuffixAutomaton::new("banana");
//! let ana = automaton.find("ana").unwrap();
//! assert_eq!((automaton.counts()[ana], automaton.first_end(ana)), (2, 4));
//! assert_eq!((automaton.distinct_substrings(), automaton.find("nn")), (15, None));
//! assert_eq!(automaton.match_lengths("cabana"), [0, 1, 1, 2, 3, 4]);
//! ```

use super::bounds::check_index;
use super::groups::IndexGroups;
use super::letter::Letter;
use super::transitions::{Row, Transitions};
use std::fmt::{self, Debug};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct State {
    longest: u32,
    link: u32,
    first_end: u32,
    row: Row,
}

/// The automaton of a text of letters `T`, which may grow at its end.
#[derive(Clone)]
pub struct SuffixAutomaton<T = u8> {
    states: Vec<State>,
    transitions: Transitions<T>,
    /// The state of the whole text.
    last: usize,
    distinct_substrings: u64,
}

impl<T: Letter> SuffixAutomaton<T> {
    /// Starts from this text, which may be empty.
    pub fn new(text: impl AsRef<[T]>) -> Self {
        let states = vec![State { longest: 0, link: NONE, first_end: 0, row: Row::default() }];
        let mut automaton =
            Self { states, transitions: Transitions::new(), last: 0, distinct_substrings: 0 };
        for &letter in text.as_ref() {
            automaton.push(letter);
        }
        automaton
    }

    /// Adds a letter to the text, and gives the state of the whole text.
    pub fn push(&mut self, letter: T) -> usize {
        let (whole, longest) = (self.states.len(), self.len() as u32 + 1);
        self.states.push(State { longest, link: 0, first_end: longest, row: Row::default() });
        // Each suffix that this letter has never followed gets an edge to the new state.
        let mut suffix = self.last;
        while let Some(state) = self.states.get_mut(suffix) {
            if let Some(target) = self.transitions.get(state.row, letter) {
                self.states[whole].link = self.split(suffix, letter, target) as u32;
                break;
            }
            self.transitions.add(&mut state.row, letter, whole);
            suffix = state.link as usize;
        }
        let repeated = self.states[self.states[whole].link as usize].longest;
        self.distinct_substrings += u64::from(longest - repeated);
        self.last = whole;
        whole
    }

    /// A state whose longest string is that of `suffix` and one letter. It may have to leave `target`.
    fn split(&mut self, mut suffix: usize, letter: T, target: usize) -> usize {
        let longest = self.states[suffix].longest + 1;
        if self.states[target].longest == longest {
            return target;
        }
        let (shorter, row) = (self.states.len(), self.transitions.copy(self.states[target].row));
        self.states.push(State { longest, row, ..self.states[target] });
        self.states[target].link = shorter as u32;
        while let Some(state) = self.states.get(suffix) {
            if self.transitions.get(state.row, letter) != Some(target) {
                break;
            }
            self.transitions.redirect(state.row, letter, shorter);
            suffix = state.link as usize;
        }
        shorter
    }

    /// The number of letters.
    pub fn len(&self) -> usize {
        self.states[self.last].longest as usize
    }

    /// The number of states, with that of the empty string.
    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    /// The number of distinct substrings, without the empty one.
    pub fn distinct_substrings(&self) -> u64 {
        self.distinct_substrings
    }

    /// The state one letter further on, if that is a substring.
    #[track_caller]
    pub fn step(&self, state: usize, letter: T) -> Option<usize> {
        self.transitions.get(self.state(state).row, letter)
    }

    /// The letter and the target of each edge from a state, in the order of the letters.
    #[track_caller]
    pub fn edges(&self, state: usize) -> Vec<(T, usize)> {
        self.transitions.edges(self.state(state).row)
    }

    /// The state of a pattern, if it is a substring.
    pub fn find(&self, pattern: impl AsRef<[T]>) -> Option<usize> {
        pattern.as_ref().iter().try_fold(0, |state, &letter| self.step(state, letter))
    }

    /// The state of the longest suffix that ends at more indices. State 0 has none.
    #[track_caller]
    pub fn link(&self, state: usize) -> Option<usize> {
        let link = self.state(state).link;
        (link != NONE).then_some(link as usize)
    }

    /// The length of a state's longest string.
    #[track_caller]
    pub fn longest(&self, state: usize) -> usize {
        self.state(state).longest as usize
    }

    /// The length of the shortest prefix of the text that ends with a state's strings.
    #[track_caller]
    pub fn first_end(&self, state: usize) -> usize {
        self.state(state).first_end as usize
    }

    /// All states, so that every edge leads forwards and every link leads back.
    pub fn order(&self) -> Vec<usize> {
        let lengths: Vec<usize> = self.states.iter().map(|state| state.longest as usize).collect();
        IndexGroups::by_label(&lengths, self.len() + 1).iter().flatten().copied().collect()
    }

    /// For each state, how often each of its strings occurs. The empty string occurs n + 1 times.
    pub fn counts(&self) -> Vec<usize> {
        let is_prefix = |state: &State| state.longest == state.first_end;
        let mut counts: Vec<usize> = self.states.iter().map(is_prefix).map(usize::from).collect();
        for &state in self.order()[1..].iter().rev() {
            counts[self.states[state].link as usize] += counts[state];
        }
        counts
    }

    /// For each index of another text, the length of the longest common substring that ends there.
    pub fn match_lengths(&self, other: impl AsRef<[T]>) -> Vec<usize> {
        let (mut state, mut len) = (0, 0);
        let after = |&letter: &T| loop {
            if let Some(next) = self.step(state, letter) {
                (state, len) = (next, len + 1);
                break len;
            }
            let Some(link) = self.link(state) else { break 0 };
            (state, len) = (link, self.longest(link));
        };
        other.as_ref().iter().map(after).collect()
    }

    #[track_caller]
    fn state(&self, state: usize) -> &State {
        check_index(state, self.states.len());
        &self.states[state]
    }
}

// Other snippets do without the rest.

/// For each state: the length of its longest string, its link, and its edges.
impl<T: Letter + Debug> Debug for SuffixAutomaton<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let entry = |state: usize| (self.longest(state), self.link(state), self.edges(state));
        formatter.debug_list().entries((0..self.state_count()).map(entry)).finish()
    }
}
