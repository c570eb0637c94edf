//! All snippets at once: for VS Code, and as a page to print.

use super::{Chosen, Library};
use crate::source::units::Id;
use crate::system::{files, message};
use crate::workspace::{Workspace, paths};
use anyhow::Result;
use serde_json::json;
use std::collections::BTreeMap;

const STYLE: &str = "
@page { size: A4 landscape; margin: 10mm; @bottom-right { content: counter(page); font: 8pt sans-serif } }
body { font: 9pt sans-serif; margin: 0 auto; max-width: 277mm }
body > h1 { font-size: 15pt; margin: 0 }
nav, main { columns: 2; column-gap: 6mm }
nav { font-size: 8pt; break-after: page }
nav h2 { margin: 2mm 0 1mm }
nav p { display: grid; grid-template-columns: 4em 11em 1fr; margin: 0 0 0.5mm; break-inside: avoid }
nav a { font-weight: bold; color: inherit }
main > h1 { font-size: 13pt; margin: 5mm 0 0; break-after: avoid }
h2 { font-size: 10pt; margin: 3mm 0 1mm; border-bottom: 1px solid; break-after: avoid }
h2 small { font-weight: normal }
pre { font: 6.2pt/1.25 monospace; margin: 0; white-space: pre-wrap }
i { color: #555 }
@media screen { main { columns: 1 } nav, pre { font-size: 9pt } body { padding: 1em } }
";

/// Each snippet's number on the page, such as 4.12, by which a reader finds it on paper.
type Numbers = BTreeMap<Id, String>;

pub fn export(workspace: &Workspace) -> Result<()> {
    let library = &Library::ours(workspace)?;
    let folder = workspace.path(paths::EXPORTS);
    for (name, contents) in
        [("frontier.code-snippets", vs_code(library)?), ("snippets.html", page(library))]
    {
        files::write(&folder.join(name), contents)?;
        message::status(format!("wrote {}", folder.join(name).display()));
    }
    Ok(())
}

fn vs_code(library: &Library) -> Result<String> {
    let mut all = serde_json::Map::new();
    for snippet in library.offered() {
        let code = library.paste(&library.with_all_needs([snippet]), &Chosen::new())?;
        let text = code.replace('\\', "\\\\").replace('$', "\\$");
        let body: Vec<&str> = text.split('\n').collect();
        let (name, purpose) = (library.name(snippet), library.purpose(snippet));
        let entry =
            json!({ "scope": "rust", "prefix": name, "description": purpose, "body": body });
        all.insert(name, entry);
    }
    Ok(serde_json::to_string_pretty(&all)?)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A snippet, with those that must be typed in with it.
fn section(library: &Library, snippet: Id, numbers: &Numbers) -> String {
    let others = library.with_needs(vec![snippet]).into_iter().filter(|&id| id != snippet);
    let cited = |id: Id| Some(format!("{}&nbsp;({})", library.name(id), numbers.get(&id)?));
    let needs = Vec::from_iter(others.filter_map(cited));
    let needs = if needs.is_empty() {
        String::new()
    } else {
        format!(" <small>needs {}</small>", needs.join(", "))
    };
    let line = |line: &str| {
        if line.trim_start().starts_with("//") {
            format!("<i>{}</i>\n", escape(line))
        } else {
            escape(line) + "\n"
        }
    };
    let code: String = library.units.code(snippet).lines().map(line).collect();
    let (name, number) = (library.name(snippet), &numbers[&snippet]);
    format!("<h2 id=\"{name}\">{number} {name}{needs}</h2>\n<pre>{code}</pre>\n")
}

/// A table of contents, and then each snippet once, under its topic.
fn page(library: &Library) -> String {
    let topics = library.topics();
    let mut numbers = Numbers::new();
    for (chapter, (_, snippets)) in (1..).zip(&topics) {
        numbers.extend((1..).zip(snippets).map(|(place, &id)| (id, format!("{chapter}.{place}"))));
    }
    let mut contents = String::new();
    let mut sections = String::new();
    for (chapter, (topic, snippets)) in (1..).zip(topics) {
        contents += &format!("<h2>{chapter} {}</h2>\n", escape(&topic));
        sections += &format!("<h1>{}</h1>\n", escape(&topic));
        for snippet in snippets {
            let (name, number) = (library.name(snippet), &numbers[&snippet]);
            let purpose = escape(&library.purpose(snippet)).replace('`', "");
            contents += &format!("<p>{number}<a href=\"#{name}\">{name}</a>{purpose}</p>\n");
            sections += &section(library, snippet, &numbers);
        }
    }
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Frontier snippets</title>\n\
         <style>{STYLE}</style>\n<h1>Frontier snippets</h1>\n<nav>\n{contents}</nav>\n<main>\n{sections}</main>\n</html>\n"
    )
}
