//! What the printed book holds, as the rows of its columns.

use super::pages::{ROWS, Row, Style, WIDTH, page_of};
use crate::paste::items::{Order, Paste};
use crate::paste::library::{Library, separable_modules};
use crate::paste::origin::OURS;
use crate::paste::search::Found;
use crate::paste::{Chosen, about, docs};
use crate::source::UnitKind;
use crate::source::units::{Id, ROOT, Units};
use anyhow::Result;
use std::collections::BTreeMap;

/// What ICPC allows.
pub const MOST_PAGES: usize = 25;

/// The snippets that are used most, and hardest to write from memory.
const USUAL: &str = "disjoint_sets fenwick segment_tree lazy_tree li_chao \
    graph strong_components two_sat cuts euler matching max_flow cheapest_flow \
    rooted lca heavy_light mint factorials euclid congruences factorise convolve \
    kmp rolling_hash palindromes trie patterns suffix_array \
    point angle hull segments projection polygon half_planes circle monotone_minima";

/// The parts of a header that are worth their room.
const HEADER_ITEMS: [&str; 3] = ["- Needs: ", "- Time: ", "- Memory: "];

/// Nobody types this under a clock.
const NEEDLESS: &str = "#[track_caller]";

/// One module on paper.
struct Section {
    name: String,
    topic: String,
    rows: Vec<Row>,
}

/// A table of contents, the snippets by topic, and then the parts of others that they need.
pub fn of(library: &Library, words: &[String]) -> Result<Vec<Row>> {
    let chosen = choose(library, words)?;
    let found = chosen.iter().copied().map(Found::snippet).collect();
    let paste = Paste::of(library, &mut library.needs(), &Order { found, ..Order::default() })?;
    let in_library: BTreeMap<String, Id> =
        library.modules.iter().map(|&id| (library.name(id), id)).collect();
    let section_of = |module: Id| {
        let source = in_library[&about::name(&paste.units, module)];
        let is_helper = !chosen.contains(&source);
        (is_helper, section(library, source, !is_helper, &paste.units, module))
    };
    let is_printed_apart = |&module: &Id| {
        paste.units[module]
            .parent
            .is_some_and(|parent| parent == ROOT || paste.units[parent].name == OURS)
    };
    let modules = separable_modules(&paste.units).into_iter().filter(is_printed_apart);
    let mut sections = Vec::from_iter(modules.map(section_of));
    // The section `snippets` closes the module around all others, so it comes last.
    sections.sort_by_key(|(is_helper, section)| (*is_helper, section.name == OURS));
    Ok(with_contents(sections.into_iter().map(|(_, section)| section).collect()))
}

/// A word may also be a topic, `usual` or `all`.
fn choose(library: &Library, words: &[String]) -> Result<Chosen> {
    let topics = BTreeMap::from_iter(library.topics());
    let mut chosen = Chosen::new();
    for word in words.iter().map(String::as_str).chain(words.is_empty().then_some("usual")) {
        match (word, topics.get(word)) {
            ("all", _) => chosen.extend(library.offered()),
            ("usual", _) => {
                let is_usual = |&id: &Id| USUAL.split(' ').any(|name| name == library.name(id));
                chosen.extend(library.offered().filter(is_usual));
            }
            (_, Some(snippets)) => chosen.extend(snippets),
            _ => chosen.extend(library.find(word)?.modules),
        }
    }
    Ok(chosen)
}

/// `source` is the module in the library, and `module` what the paste has of it.
fn section(library: &Library, source: Id, is_whole: bool, units: &Units, module: Id) -> Section {
    let mut rows = Vec::new();
    if is_whole {
        let header = library.header(source);
        let items = header.iter().filter(|it| HEADER_ITEMS.iter().any(|item| it.starts_with(item)));
        for paragraph in header.iter().take(1).chain(items) {
            rows.extend(wrapped(&paragraph.replace('`', ""), Style::Comment));
        }
        let example = docs::example(library.units.code(source)).unwrap_or_default();
        let lines = example.lines().filter(|line| !line.is_empty() && !line.starts_with("use "));
        rows.extend(lines.flat_map(|line| wrapped(&format!("> {line}"), Style::Comment)));
    }
    let is_ours = units[module].name == OURS;
    let is_apart = |id: &&Id| is_ours && matches!(units[**id].kind, UnitKind::Module);
    let apart = units.children(module).iter().filter(is_apart).map(|&id| units[id].span.clone());
    let text = units.text.masked(apart).slice(units[module].span.clone());
    for line in text.string.lines() {
        let code = line.trim();
        if code.is_empty() || code.starts_with("//!") || code == NEEDLESS {
            continue;
        }
        let half_indent = " ".repeat((line.len() - line.trim_start().len()) / 2);
        let style = if code.starts_with("//") { Style::Comment } else { Style::Code };
        rows.extend(wrapped(&format!("{half_indent}{code}"), style));
    }
    let topic = if is_whole { library.topic(source) } else { "parts that those need".into() };
    Section { name: units[module].name.clone(), topic, rows }
}

/// Breaks a line into rows that fit a column. The later ones are indented further.
fn wrapped(line: &str, style: Style) -> Vec<Row> {
    let mut indent = (line.len() - line.trim_start().len()).min(WIDTH / 2);
    let further = indent + 3;
    let mut rows = Vec::new();
    let mut rest = line.trim();
    while !rest.is_empty() {
        let (row, later) = rest.split_at(break_in(rest, WIDTH - indent));
        rows.push(Row { text: " ".repeat(indent) + row, style });
        (rest, indent) = (later.trim_start(), further);
    }
    rows
}

/// Where a row with room for so many characters ends: at a space, before a call, or else when full.
fn break_in(text: &str, room: usize) -> usize {
    let Some((full, next)) = text.char_indices().nth(room) else { return text.len() };
    let fitting = &text[..full + next.len_utf8()];
    let last = |symbol: char| fitting.rfind(symbol).filter(|&at| at > room / 3);
    last(' ').or(last('.')).unwrap_or(full)
}

fn with_contents(sections: Vec<Section>) -> Vec<Row> {
    let chapters = Vec::from_iter(sections.chunk_by(|a, b| a.topic == b.topic));
    let contents_len = chapters.len() + sections.len();
    let (mut contents, mut body) = (Vec::new(), Vec::new());
    for chapter in chapters {
        contents.push(Row { text: chapter[0].topic.clone(), style: Style::Heading });
        for Section { name, rows, .. } in chapter {
            // A heading never stands alone at the foot of a column.
            body.push(Row::default());
            while (contents_len + body.len()) % ROWS >= ROWS - 3 {
                body.push(Row::default());
            }
            let page = page_of(contents_len + body.len());
            let dots = ".".repeat(WIDTH.saturating_sub(name.len() + 6));
            contents.push(Row { text: format!("{name} {dots} {page:>3}"), style: Style::Code });
            body.push(Row { text: name.clone(), style: Style::Heading });
            body.extend(rows.iter().cloned());
        }
    }
    [contents, body].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_fits_its_column_and_loses_nothing() {
        let unbroken = ["x.call(1)".repeat(30), "é".repeat(200), "a + b ".repeat(40)];
        for line in unbroken.map(|code| format!("    {code}")) {
            let rows = wrapped(&line, Style::Code);
            assert!(rows.iter().all(|row| row.text.chars().count() <= WIDTH));
            let joined = String::from_iter(rows.iter().map(|row| row.text.as_str()));
            assert_eq!(joined.replace(' ', ""), line.replace(' ', ""));
        }
    }
}
