//! "Did you mean …?"

/// About one letter in four may differ.
const NEAR: f64 = 0.7;

/// The end of a sentence that names the nearest candidate, or nothing if none is near.
pub fn suggest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let plain = |word: &str| word.to_lowercase().replace('_', "-");
    let typed = plain(typed);
    let closeness = |candidate: &str| {
        let candidate = plain(candidate);
        let is_within = typed.len() > 2 && candidate.contains(&typed);
        let is_most_of_it = typed.starts_with(&candidate) && 2 * candidate.len() > typed.len();
        let bonus = if is_within || is_most_of_it { NEAR } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, &candidate) + bonus
    };
    let nearest = candidates.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b)));
    match nearest.filter(|candidate| closeness(candidate) >= NEAR) {
        Some(candidate) => format!("; did you mean `{candidate}`?"),
        None => String::new(),
    }
}
