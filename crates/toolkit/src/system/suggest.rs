//! "Did you mean …?"

/// The end of a sentence that names the nearest candidate, or nothing if none is near.
pub fn suggest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let typed = typed.to_lowercase().replace('_', "-");
    let closeness = |candidate: &str| {
        let is_part = typed.len() > 2 && (candidate.contains(&typed) || typed.contains(candidate));
        strsim::normalized_damerau_levenshtein(&typed, candidate) + if is_part { 0.5 } else { 0.0 }
    };
    let nearest = candidates.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b)));
    match nearest.filter(|candidate| closeness(candidate) >= 0.5) {
        Some(candidate) => format!("; did you mean `{candidate}`?"),
        None => String::new(),
    }
}
