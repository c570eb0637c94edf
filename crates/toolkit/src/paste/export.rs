//! All snippets at once: for VS Code, and as a page to print.

use super::Library;
use crate::files;
use anyhow::Result;
use serde_json::json;
use std::path::Path;

const STYLE: &str = "
@page { size: A4 landscape; margin: 10mm }
body { font: 9pt sans-serif; margin: 0 auto; max-width: 277mm }
nav, main { columns: 2; column-gap: 6mm }
nav { margin-bottom: 4mm }
nav h2 { margin: 2mm 0 1mm }
nav p { margin: 0 0 1mm 24mm; text-indent: -24mm; break-inside: avoid }
nav a { display: inline-block; width: 24mm; text-indent: 0; font-weight: bold; color: inherit }
main > h1 { font-size: 13pt; margin: 5mm 0 0; break-after: avoid }
h2 { font-size: 10pt; margin: 3mm 0 1mm; border-bottom: 1px solid; break-after: avoid }
h2 small { font-weight: normal }
pre { font: 6.2pt/1.25 monospace; margin: 0; white-space: pre-wrap }
i { color: #555 }
@media screen { main { columns: 1 } pre { font-size: 9pt } body { padding: 1em } }
";

pub fn export(library: &Library, folder: &Path) -> Result<()> {
    for (name, contents) in
        [("frontier.code-snippets", vs_code(library)?), ("snippets.html", page(library)?)]
    {
        files::write(&folder.join(name), contents)?;
        println!("wrote {}", folder.join(name).display());
    }
    Ok(())
}

fn vs_code(library: &Library) -> Result<String> {
    let mut all = serde_json::Map::new();
    for name in library.snippets.keys() {
        let chosen = library.choose(std::slice::from_ref(name))?;
        let text = library.paste(&chosen)?.replace('\\', "\\\\").replace('$', "\\$");
        let body: Vec<&str> = text.split('\n').collect();
        all.insert(name.clone(), json!({ "scope": "rust", "prefix": name, "description": library.purpose(name), "body": body }));
    }
    Ok(serde_json::to_string_pretty(&all)?)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A snippet, with the names of those that must be typed in with it.
fn section(library: &Library, name: &str) -> String {
    let needs = Vec::from_iter(library.needed_by(name));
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
    let code: String = library.source(name).lines().map(line).collect();
    format!("<h2 id=\"{name}\">{name}{needs}</h2>\n<pre>{code}</pre>\n")
}

/// Each snippet stands once, under its topic.
fn page(library: &Library) -> Result<String> {
    let mut index = String::new();
    let mut sections = String::new();
    for (topic, names) in library.topics() {
        index += &format!("<h2>{}</h2>\n", escape(&topic));
        sections += &format!("<h1>{}</h1>\n", escape(&topic));
        for name in names {
            let purpose = escape(&library.purpose(name));
            index += &format!("<p><a href=\"#{name}\">{name}</a>{purpose}</p>\n");
            sections += &section(library, name);
        }
    }
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Frontier snippets</title>\n\
         <style>{STYLE}</style>\n<h1>Frontier snippets</h1>\n<nav>\n{index}</nav>\n<main>\n{sections}</main>\n</html>\n"
    ))
}
