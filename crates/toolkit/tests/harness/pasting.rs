//! Snippets to paste, and their exports.

use crate::sandbox::Sandbox;

/// What an editor inserts for a snippet's body, which must have no placeholder.
fn inserted(body: &str) -> String {
    let (mut text, mut symbols) = (String::new(), body.chars());
    while let Some(symbol) = symbols.next() {
        assert_ne!(symbol, '$');
        text.push(match symbol {
            '\\' => symbols.next().filter(|escaped| "$\\}".contains(*escaped)).unwrap(),
            _ => symbol,
        });
    }
    text
}

#[test]
fn every_snippet_compiles_alone_and_survives_its_export() {
    let space = Sandbox::new("paste");
    space.make("export").passes();
    let exported = space.read("target/snippets/frontier.code-snippets");
    let exported: serde_json::Value = serde_json::from_str(&exported).unwrap();
    let (list, page) = (space.make("snippet").stdout, space.read("target/snippets/snippets.html"));
    let names: Vec<_> = list.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(names.len() + 1, space.path("crates/snippets/src").read_dir().unwrap().count());
    let paste = |names: &str| {
        let text = space.make(&format!("snippet S='{names}'")).passes().stdout;
        space.write("pasted.rs", format!("{text}fn main() {{}}"));
        space.shell("rustc -Dwarnings --emit=metadata --edition 2021 pasted.rs", "").passes();
        text
    };
    for &name in &names {
        let (text, source) = (paste(name), space.read(&format!("crates/snippets/src/{name}.rs")));
        // Only exported macros are rewritten.
        let after_macros = source.rsplit("    };\n}\n").next().unwrap();
        assert!(text.contains(after_macros.trim_end()), "{name} is not the real source");
        let lines = exported[name]["body"].as_array().unwrap().iter();
        let body = lines.map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join("\n");
        assert_eq!(inserted(&body), text);
        assert!(page.contains(&format!("<h2 id=\"{name}\">")));
    }
    assert!(!paste("bfs dijkstra grid").contains("mod spfa"));
    paste(&names.join(" "));
    let typo = space.make("snippet S=dijsktra").fails().says("did you mean `dijkstra`?");
    assert_eq!(typo.stdout, "");
}
