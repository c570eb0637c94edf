//! The page of its judge on which a problem is submitted.

use super::{Problem, Profile};
use crate::system::text::pattern;
use anyhow::{Context, Result, ensure};

impl Problem {
    /// By its URL, or else by its id. Where no rule of the judge fits, it is the problem's own page.
    pub fn submission_page(&self) -> Result<String> {
        let (id, url) = (&self.id, self.settings.url.trim());
        // Anything else would be opened as a file, or taken for an option.
        let is_on_the_web = pattern(r"(?i)^https?://\S+$").is_match(url);
        ensure!(is_on_the_web || url.is_empty(), "the `url` of {id} is no address on the web");
        // An id has a problem's letter in lower case, and some judges have it in upper case.
        let known =
            if url.is_empty() { vec![id.clone(), id.to_uppercase()] } else { vec![url.into()] };
        let by_rule = Profile::of(id).submit_pages.iter().find_map(|[form, page]| {
            let form = pattern(form);
            let found = known.iter().find_map(|known| form.captures(known))?;
            let mut expanded = String::new();
            found.expand(page, &mut expanded);
            Some(expanded)
        });
        let lack = || {
            format!(
                "{id} has no page to open. Set its `url` in {}/Cargo.toml",
                self.folder.display()
            )
        };
        by_rule.or(is_on_the_web.then(|| url.into())).with_context(lack)
    }
}
