//! Sorts the suffixes of a text in linear time, by inducing their order from a few of them.
//!
//! A suffix *rises* if it is less than the next one, and otherwise *falls*. A *valley* is one that
//! rises after one that falls. Once the valleys are sorted, two passes sort all the rest.
//!
//! - Known as: induced sorting.
//! - Needs: letters `0..alphabet`, and fewer than 2³¹ of them.
//! - Time: O(n + alphabet). It recurses log n deep.
//! - Proven on: yosupo-suffixarray.

/// An entry with this bit has a rising suffix before it. One without it has a falling one, or none.
const AFTER_RISE: u32 = 1 << 31;

/// The start of each suffix, in their order.
pub fn sorted_suffixes<T: Copy + Ord + Into<u32>>(text: &[T], alphabet: usize) -> Vec<u32> {
    if text.is_empty() {
        return Vec::new();
    }
    // The suffixes that start with one letter form its bucket.
    let mut buckets: Vec<u32> = vec![0; alphabet + 1];
    text.iter().for_each(|&letter| buckets[letter.into() as usize + 1] += 1);
    (0..alphabet).for_each(|letter| buckets[letter + 1] += buckets[letter]);
    let mut valleys = valleys(text);
    let mut order = vec![0; text.len()];
    if valleys.len() > 1 {
        induce(text, &buckets, &valleys, &mut order);
        valleys = sorted_valleys(text, &valleys, &order);
        order.fill(0);
    }
    induce(text, &buckets, &valleys, &mut order);
    order
}

/// `order` was induced from unsorted valleys. That sorts them by their *piece*, up to the next valley.
fn sorted_valleys<T: Eq>(text: &[T], valleys: &[u32], order: &[u32]) -> Vec<u32> {
    let mut numbers = vec![u32::MAX; text.len() / 2 + 1];
    valleys.iter().zip(0..).for_each(|(&at, number)| numbers[at as usize / 2] = number);
    let number_of = |&at: &u32| {
        let number = numbers[at as usize / 2];
        (valleys.get(number as usize) == Some(&at)).then_some(number)
    };
    let mut sorted: Vec<u32> = order.iter().filter_map(number_of).collect();

    // The last piece runs past the end, so it equals no other.
    let piece = |number: u32| {
        let next = *valleys.get(number as usize + 1)?;
        Some(&text[valleys[number as usize] as usize..=next as usize])
    };
    let (mut names, mut name): (Vec<u32>, u32) = (vec![0; valleys.len()], 0);
    for pair in sorted.windows(2) {
        name += u32::from(piece(pair[0]) != piece(pair[1]));
        names[pair[1] as usize] = name;
    }
    if name as usize + 1 < valleys.len() {
        sorted = sorted_suffixes(&names, name as usize + 1);
    }
    sorted.into_iter().map(|number| valleys[number as usize]).collect()
}

fn valleys<T: Ord>(text: &[T]) -> Vec<u32> {
    let (mut valleys, mut count) = (vec![0; text.len() / 2 + 1], 0);
    let mut rises = false;
    for (before, pair) in text.windows(2).enumerate().rev() {
        let before_rises = (pair[0] < pair[1]) | ((pair[0] == pair[1]) & rises);
        // It is written in any case and kept by the count, since a branch would be taken at random.
        valleys[count] = before as u32 + 1;
        count += usize::from(rises & !before_rises);
        rises = before_rises;
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

/// Fills an order of zeros from the valleys.
fn induce<T: Copy + Ord + Into<u32>>(
    text: &[T],
    buckets: &[u32],
    valleys: &[u32],
    order: &mut [u32],
) {
    let bucket_of = |at: usize| text[at].into() as usize;
    let mut ends = buckets[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let end = &mut ends[bucket_of(valley as usize)];
        *end -= 1;
        order[*end as usize] = valley;
    }

    // Each falling suffix follows the one after it, into the front of its bucket.
    let mut fronts = buckets.to_vec();
    let mut place_falling = |at: usize, order: &mut [u32]| {
        let front = &mut fronts[bucket_of(at)];
        let is_after_rise = text[at.saturating_sub(1)] < text[at];
        order[*front as usize] = at as u32 | if is_after_rise { AFTER_RISE } else { 0 };
        *front += 1;
    };
    place_falling(text.len() - 1, order);
    for place in 0..order.len() {
        if (1..AFTER_RISE).contains(&order[place]) {
            place_falling(order[place] as usize - 1, order);
        }
    }

    // Each rising suffix precedes the one after it, from the end of its bucket.
    ends.copy_from_slice(&buckets[1..]);
    for place in (0..order.len()).rev() {
        if order[place] >= AFTER_RISE {
            order[place] -= AFTER_RISE;
            let at = order[place] as usize - 1;
            let end = &mut ends[bucket_of(at)];
            let is_after_rise = at > 0 && text[at - 1] <= text[at];
            *end -= 1;
            order[*end as usize] = at as u32 | if is_after_rise { AFTER_RISE } else { 0 };
        }
    }
}
