//! Which crate holds which problem. Every manifest is read once, however many problems come.

use super::url::{ProblemUrl, label, own_url};
use crate::judge::cases::{Contents, Sample, stored_samples};
use crate::problem::{ARCHIVE, PROBLEMS, folder_of, read_toml};
use crate::system::files;
use anyhow::{Context, Result};
use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::path::Path;

/// No other command starts a problem while this lives.
pub struct Catalogue {
    by_key: HashMap<String, Vec<Entry>>,
    /// The last number that told apart two problems with this id.
    last_suffix: HashMap<String, u32>,
    _lock: File,
}

struct Entry {
    id: String,
    title: String,
    address: ProblemUrl,
    /// Read only if the title leaves a doubt.
    samples: OnceCell<BTreeMap<usize, Contents>>,
}

impl Entry {
    fn has_exactly(&self, samples: &[Contents]) -> bool {
        let stored = self.samples.get_or_init(|| stored_samples(&self.id));
        !samples.is_empty() && stored.values().eq(samples)
    }
}

/// What a manifest says of where its problem is from. Both are empty if it does not say.
pub struct Origin {
    pub url: String,
    pub title: String,
}

impl Origin {
    /// A mistake in the other settings must not hide the crate.
    pub fn of(id: &str) -> Result<Self> {
        let manifest = read_toml(&folder_of(id).join("Cargo.toml"))?;
        let text = |key: &str| manifest.get("package")?.get("metadata")?.get(key)?.as_str();
        let [url, title] = ["url", "title"].map(|key| text(key).unwrap_or_default().to_string());
        Ok(Self { url, title })
    }
}

impl Catalogue {
    pub fn open() -> Result<Self> {
        let _lock = files::lock(Path::new(PROBLEMS))?;
        let mut catalogue = Self { by_key: HashMap::new(), last_suffix: HashMap::new(), _lock };
        let entries = [PROBLEMS, ARCHIVE].into_iter().flat_map(fs::read_dir).flatten().flatten();
        let mut ids: Vec<String> =
            entries.flat_map(|entry| entry.file_name().into_string()).collect();
        ids.sort();
        for id in ids {
            let Ok(Origin { url, title }) = Origin::of(&id) else { continue };
            if let Ok(address) = ProblemUrl::of(&own_url(&url, &title)) {
                catalogue.record(&id, &address, &title);
            }
        }
        Ok(catalogue)
    }

    pub fn record(&mut self, id: &str, address: &ProblemUrl, title: &str) {
        let entries = self.by_key.entry(address.key.clone()).or_default();
        match entries.iter_mut().find(|entry| entry.id == id) {
            Some(entry) if entry.title.is_empty() => entry.title = title.into(),
            Some(_) => {}
            None => entries.push(Entry {
                id: id.into(),
                title: title.into(),
                address: address.clone(),
                samples: OnceCell::new(),
            }),
        }
    }

    /// The crate that holds this problem, or else an id for it.
    pub fn id_for(
        &mut self,
        address: &ProblemUrl,
        title: &str,
        samples: &[Sample],
    ) -> Result<String> {
        if let Some(entry) = self.find(address, title, samples) {
            return Ok(entry.id.clone());
        }
        let natural = &address.id;
        if !files::is_taken(&folder_of(natural)) {
            return Ok(natural.clone());
        }
        let holder =
            Origin::of(natural).with_context(|| format!("cannot tell what {natural} holds"))?;
        // It was started by its id, and waits for its page.
        if holder.url.is_empty() {
            return Ok(natural.clone());
        }
        let is_free = |id: &String| !files::is_taken(&folder_of(id));
        let labelled = label(title).map(|label| format!("{natural}-{}", label.to_lowercase()));
        if let Some(id) = labelled.filter(is_free) {
            return Ok(id);
        }
        let suffix = self.last_suffix.entry(natural.clone()).or_insert(1);
        loop {
            *suffix += 1;
            let id = format!("{natural}-{suffix}");
            if is_free(&id) {
                return Ok(id);
            }
        }
    }

    /// On a site with no profile, one URL may serve several problems, and one problem may have
    /// several titles and URLs. The surest kind of match wins.
    fn find(&self, address: &ProblemUrl, title: &str, samples: &[Sample]) -> Option<&Entry> {
        let entries = self.by_key.get(&address.key)?;
        if address.is_certain {
            return entries.iter().min_by_key(|entry| entry.id != address.id);
        }
        let samples: Vec<Contents> = samples.iter().map(Sample::contents).collect();
        let is_at_this_url = |entry: &&Entry| {
            let known = &entry.address;
            known.query == address.query
                && known.host == address.host
                && agree(&known.anchor, &address.anchor)
        };
        let at_this_url: Vec<&Entry> = entries.iter().filter(is_at_this_url).collect();

        let own_label = label(title).unwrap_or_default();
        let has_this_title = |entry: &Entry| entry.title == title;
        let lacks_a_title = |entry: &Entry| entry.title.is_empty() || title.is_empty();
        let is_translation = |entry: &Entry| {
            entry.has_exactly(&samples) && agree(label(&entry.title).unwrap_or_default(), own_label)
        };
        // On another host of the site, or with more in its query.
        let is_mirror = |entry: &Entry| {
            let query = &entry.address.query;
            let is_near = || query.is_subset(&address.query) || query.is_superset(&address.query);
            has_this_title(entry) && is_near() && entry.has_exactly(&samples)
        };
        let first_here =
            |test: &dyn Fn(&Entry) -> bool| at_this_url.iter().copied().find(|entry| test(entry));
        first_here(&has_this_title)
            .or_else(|| first_here(&lacks_a_title))
            .or_else(|| first_here(&is_translation))
            .or_else(|| entries.iter().find(|entry| is_mirror(entry)))
    }
}

/// What is unknown agrees with anything.
fn agree(one: &str, other: &str) -> bool {
    one == other || one.is_empty() || other.is_empty()
}
