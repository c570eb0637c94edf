//! `debug!(a, b)` prints its line, and each name and value, to stderr. Grids and nested vectors
//! come in rows.
//!
//! - Known as: dbg, dump, trace variables.
//! - Needs: values that have `Debug`, and a debug build: `make run`, or `DEBUG=1`.
//! - Time: none in any other build, where the values are not even computed.
//! - Proven on: no problem, since a submission holds none of it.
//!
//! ```
//! let table = vec![vec![1, 20], vec![300, 4]];
//! snippets::debug!(table.len(), table);
//! assert_eq!(snippets::debug::show(&table), "\n    0:   1  20\n    1: 300   4");
//! ```

/// In a debug build, prints its line, and each name and value, to stderr.
#[cfg(not(feature = "silent"))]
#[macro_export]
macro_rules! debug {
    ($($watched:expr),* $(,)?) => {
        if cfg!(debug_assertions) {
            let values = [$((stringify!($watched), $crate::debug::show(&$watched))),*];
            $crate::debug::print(line!(), &values);
        }
    };
}

/// A submission is silent however its judge compiles it. The values still count as used.
#[cfg(feature = "silent")]
#[macro_export]
macro_rules! debug {
    ($($watched:expr),* $(,)?) => {
        if false {
            $(let _ = &$watched;)*
        }
    };
}

/// Prints a line's number with the name and the text of each value.
pub fn print(line: u32, values: &[(&str, String)]) {
    let mut text = format!("line {}:", line);
    let mut gap = " ";
    for (name, value) in values {
        let is_in_rows = value.starts_with('\n');
        text += gap;
        if is_in_rows {
            text += &format!("{} ={}", name, value);
        } else if name == value {
            // A literal serves as a label.
            text += value.trim_matches('"');
        } else {
            text += &format!("{} = {}", name, value);
        }
        gap = if is_in_rows { "\n  " } else { ", " };
    }
    eprintln!("{}", text);
}

/// A value as `{:?}` writes it, or in numbered rows if it has any.
///
/// It reads the rows out of that text, so it works through any reference and on any kind of list.
pub fn show<T: std::fmt::Debug + ?Sized>(value: &T) -> String {
    let text = format!("{:?}", value);
    let holds_bytes = std::any::type_name::<T>().ends_with(", u8>");
    match rows_of_list(&text).or_else(|| rows_of_grid(&text, holds_bytes)) {
        Some(rows) if !rows.is_empty() => table(&rows),
        _ => text,
    }
}

type Row = Vec<String>;

fn rows_of_list(text: &str) -> Option<Vec<Row>> {
    items(text)?.iter().map(|row| items(row)).collect()
}

/// A `Grid` without its border. One of printable bytes is text.
fn rows_of_grid(text: &str, holds_bytes: bool) -> Option<Vec<Row>> {
    let (_, rest) = text.strip_prefix("Dense { space: Shape { ")?.split_once("cols: ")?;
    let (cols, values) = rest.strip_suffix(" }")?.split_once(" }, values: ")?;
    let cols: usize = cols.parse().ok()?;
    let cells = items(values)?;
    let bordered: Vec<&[String]> = cells.chunks(cols + 2).collect();
    let inside = bordered[1..bordered.len() - 1].iter();
    let rows: Vec<Row> = inside.map(|row| row[1..=cols].to_vec()).collect();

    let as_symbol = |cell: &String| {
        let byte = cell.parse().ok().filter(u8::is_ascii_graphic)?;
        holds_bytes.then(|| char::from(byte).to_string())
    };
    let as_text: Option<Vec<Row>> =
        rows.iter().map(|row| row.iter().map(as_symbol).collect()).collect();
    Some(as_text.unwrap_or(rows))
}

/// The items of `[a, b]`. A comma inside brackets or quotes parts nothing.
fn items(list: &str) -> Option<Row> {
    let inside = list.strip_prefix('[')?.strip_suffix(']')?;
    let mut items = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut open_quote = None;
    let mut symbols = inside.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        match (open_quote, symbol) {
            (Some(_), '\\') => _ = symbols.next(),
            (Some(quote), _) if symbol == quote => open_quote = None,
            (None, '"' | '\'') => open_quote = Some(symbol),
            (None, '[' | '(' | '{') => depth += 1,
            (None, ']' | ')' | '}') => depth -= 1,
            (None, ',') if depth == 0 => {
                items.push(inside[start..at].trim().to_string());
                start = at + 1;
            }
            _ => {}
        }
    }
    if !inside.is_empty() {
        items.push(inside[start..].trim().to_string());
    }
    Some(items)
}

fn table(rows: &[Row]) -> String {
    let number_width = (rows.len() - 1).to_string().len();
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for (number, row) in rows.iter().enumerate() {
        text += &format!("\n    {:1$}:", number, number_width);
        for cell in row {
            text += &format!(" {:>1$}", cell, width);
        }
    }
    text
}
