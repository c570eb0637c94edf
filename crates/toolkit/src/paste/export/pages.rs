//! Lays rows out on pages. Every row has one height, so the pages are the same in any browser.

/// The characters of a row, the rows of a column, and the columns of a page. They fit `STYLE`.
pub const WIDTH: usize = 68;
pub const ROWS: usize = 76;
const COLUMNS: usize = 3;

/// A page of 264 × 192 mm fits both A4 and Letter.
const STYLE: &str = "
@page { size: landscape; margin: 7mm }
body { margin: 0; font: 2.08mm/2.45mm 'DejaVu Sans Mono', Menlo, 'Liberation Mono', monospace }
section { width: 264mm; height: 192mm; margin: 0 auto; overflow: hidden }
section + section { break-before: page }
header { display: flex; justify-content: space-between; font: 3mm/5mm sans-serif }
main { display: flex; justify-content: space-between }
pre { width: 86.5mm; margin: 0; font: inherit }
pre > * { display: block; height: 2.45mm }
b { background: #ddd; print-color-adjust: exact }
i { color: #444 }
@media screen { section { zoom: 1.2; padding: 4mm; border-bottom: 1px solid #999 } }
";

#[derive(Clone, Copy, Default)]
pub enum Style {
    #[default]
    Code,
    Comment,
    Heading,
}

#[derive(Clone, Default)]
pub struct Row {
    pub text: String,
    pub style: Style,
}

/// The number of the page that has the row with this index.
pub fn page_of(index: usize) -> usize {
    1 + index / (ROWS * COLUMNS)
}

pub fn count(rows: &[Row]) -> usize {
    rows.len().div_ceil(ROWS * COLUMNS)
}

pub fn as_html(rows: &[Row]) -> String {
    let mut pages = String::new();
    for (page, number) in rows.chunks(ROWS * COLUMNS).zip(1..) {
        let mut columns = page.chunks(ROWS);
        let columns =
            String::from_iter((0..COLUMNS).map(|_| column(columns.next().unwrap_or(&[]))));
        let header = format!("<header><span>Frontier</span><span>{number}</span></header>");
        pages += &format!("<section>{header}<main>\n{columns}</main></section>\n");
    }
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <title>Frontier snippets</title>\n<style>{STYLE}</style>\n{pages}</html>\n"
    )
}

fn column(rows: &[Row]) -> String {
    let as_element = |row: &Row| {
        let text = row.text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let tag = match row.style {
            Style::Code => "span",
            Style::Comment => "i",
            Style::Heading => "b",
        };
        format!("<{tag}>{text}</{tag}>")
    };
    format!("<pre>{}</pre>\n", String::from_iter(rows.iter().map(as_element)))
}
