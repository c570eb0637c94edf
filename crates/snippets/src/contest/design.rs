//! LeetCode's notation for a design class: a list of names, and a list of their arguments.
//!
//! - Known as: LeetCode class.
//! - Needs: `result` or `no_result` after the arguments of each call. Without one, the next step
//!   panics with what it wanted.
//! - Time: O(length).
//! - Proven on: leetcode-933.
//!
//! ```
//! use snippets::{design::Script, leetcode::Call};
//!
//! let mut script = Script::new(Call::new(r#"["Doubler", "twiceOf"] [[], [4]]"#));
//! assert_eq!(script.next_call().unwrap(), "doubler");
//! script.no_result();
//! assert_eq!(script.next_call().unwrap(), "twiceof");
//! let number: i32 = script.argument();
//! script.result(2 * number);
//! script.answer(); // [null,8]
//! ```

use super::leetcode::{Call, Notation};

/// The calls to make, and the results of those that are done.
pub struct Script {
    call: Call,
    names: Vec<String>,
    results: Vec<String>,
}

impl Script {
    /// Takes both lists from the text of a call.
    pub fn new(mut call: Call) -> Self {
        let names = call.argument();
        call.skip_name();
        call.require('[');
        Self { call, names, results: Vec::new() }
    }

    /// The name of the class, and then that of each method. It comes in lower case and with no
    /// underscore, so that the site's `addAll` and Rust's `add_all` are spelt alike.
    pub fn next_call(&mut self) -> Option<String> {
        let name = self.names.get(self.results.len())?;
        self.call.skip(',');
        self.call.require('[');
        Some(name.to_lowercase().replace('_', ""))
    }

    /// The next argument of the current call.
    pub fn argument<T: Notation>(&mut self) -> T {
        self.call.argument()
    }

    /// Ends the current call with what it returned.
    pub fn result(&mut self, result: impl Notation) {
        self.call.require(']');
        self.results.push(result.show());
    }

    /// Ends a call that returns nothing.
    pub fn no_result(&mut self) {
        self.result(None::<i32>);
    }

    /// Panics with the name of the current call.
    pub fn unknown(&self) -> ! {
        let name = self.names.get(self.results.len()).map_or("", String::as_str);
        panic!("the solution has no `{}` with types that the site can pass", name)
    }

    /// Prints all the results. Panics if some of the input was not read.
    pub fn answer(mut self) {
        self.call.require(']');
        self.call.print(&format!("[{}]", self.results.join(",")));
    }
}
