//! Many short lists of indices in one block, such as the vertices of each component.
//!
//! - Known as: jagged array.
//! - Needs: nothing.
//! - Time: O(n) to build, with no allocation for each list, and O(1) to reach one.
//! - Proven on: yosupo-scc, yosupo-biconnected-components.
//!
//! ```
//! let groups = snippets::IndexGroups::by_label(&[1, 0, 1], 3);
//! assert_eq!((groups.len(), &groups[1]), (3, &[0, 2][..]));
//! assert_eq!(groups.iter().map(|group| group.len()).max(), Some(2));
//! ```

use super::bounds::check_index;
use std::fmt::{self, Debug};
use std::ops::Index;

/// `groups[k]` is a slice.
#[derive(Clone, PartialEq, Eq)]
pub struct IndexGroups {
    /// Where each group starts among `members`, and where the last one ends.
    starts: Vec<u32>,
    members: Vec<usize>,
}

impl IndexGroups {
    /// Group k holds the indices whose label is k, ascending. The labels lie in `0..count`.
    #[track_caller]
    pub fn by_label(labels: &[usize], count: usize) -> Self {
        let mut starts: Vec<u32> = vec![0; count + 1];
        for &label in labels {
            check_index(label, count);
            starts[label] += 1;
        }
        (0..count).for_each(|label| starts[label + 1] += starts[label]);
        // Each group fills from its end.
        let mut members = vec![0; labels.len()];
        for (member, &label) in labels.iter().enumerate().rev() {
            starts[label] -= 1;
            members[starts[label] as usize] = member;
        }
        Self { starts, members }
    }

    pub(super) fn empty() -> Self {
        Self { starts: vec![0], members: Vec::new() }
    }

    pub(super) fn push(&mut self, group: impl IntoIterator<Item = usize>) {
        self.members.extend(group);
        self.starts.push(self.members.len() as u32);
    }

    /// The number of groups.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Each group, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[usize]> + ExactSizeIterator {
        (0..self.len()).map(move |group| &self[group])
    }
}

impl Index<usize> for IndexGroups {
    type Output = [usize];
    #[inline]
    #[track_caller]
    fn index(&self, group: usize) -> &[usize] {
        check_index(group, self.len());
        &self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
    }
}

impl Debug for IndexGroups {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
