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
nav p { margin: 0 0 1mm 22mm; text-indent: -22mm; break-inside: avoid }
nav a { display: inline-block; width: 22mm; text-indent: 0; font-weight: bold; color: inherit }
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
        let text =
            library.paste(std::slice::from_ref(name))?.replace('\\', "\\\\").replace('$', "\\$");
        let body: Vec<&str> = text.split('\n').collect();
        all.insert(name.clone(), json!({ "scope": "rust", "prefix": name, "description": library.purpose(name), "body": body }));
    }
    Ok(serde_json::to_string_pretty(&all)?)
}

/// Each snippet stands once, with the names of those that must be typed in with it.
fn page(library: &Library) -> Result<String> {
    let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let (mut index, mut sections) = (String::new(), String::new());
    for name in library.snippets.keys() {
        index +=
            &format!("<p><a href=\"#{name}\">{name}</a>{}</p>\n", escape(&library.purpose(name)));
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
        sections += &format!("<h2 id=\"{name}\">{name}{needs}</h2>\n<pre>{code}</pre>\n");
    }
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Frontier snippets</title>\n\
         <style>{STYLE}</style>\n<h1>Frontier snippets</h1>\n<nav>\n{index}</nav>\n<main>\n{sections}</main>\n</html>\n"
    ))
}
