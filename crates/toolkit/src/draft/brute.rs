//! Drafts a brute force: the solution's reading, and nothing else of it.

use super::format::{Field, Format, Kind, Repeat, Step, count_of_tests};
use super::lines::Lines;

const TODO: &str = "todo!(\"solve it, and print the answer\");";

const MARKERS: [&str; 4] = ["Bytes", "Chars", "Isize1", "Usize1"];

pub fn draft(Format { steps, .. }: &Format) -> String {
    let mut lines = Lines::new();
    let has_tests = count_of_tests(steps).is_some();
    write(steps, has_tests, &mut lines);
    if !has_tests {
        lines.add(TODO);
    }
    let used: Vec<&str> =
        MARKERS.into_iter().filter(|marker| lines.text.contains(marker)).collect();
    match used[..] {
        [] => lines.text,
        [only] => format!("    use proconio::marker::{only};\n{}", lines.text),
        _ => format!("    use proconio::marker::{{{}}};\n{}", used.join(", "), lines.text),
    }
}

/// With `has_tests`, the loop among these steps is where the solving goes.
fn write(steps: &[Step], has_tests: bool, lines: &mut Lines) {
    for step in steps {
        match step {
            Step::Read(fields) => {
                let field = |Field { name, kind }: &Field| format!("{name}: {}", type_of(kind));
                lines.add(format!(
                    "input! {{ {} }}",
                    Vec::from_iter(fields.iter().map(field)).join(", ")
                ));
            }
            Step::Define { code, .. } => lines.add(&code.text),
            Step::Repeat(Repeat { variable, range, steps }) => {
                lines.add(format!("for {variable} in {} {{", range.text));
                write(steps, false, lines);
                if has_tests {
                    lines.add(TODO);
                }
                lines.add("}");
            }
            Step::Branch(arms) => {
                for (place, (condition, steps)) in arms.iter().enumerate() {
                    lines.open_arm(place, condition.as_ref().map(|code| code.text.as_str()));
                    write(steps, false, lines);
                }
                lines.add("}");
            }
            Step::Unclear { line, steps } => {
                lines.flag_unclear(*line);
                write(steps, false, lines);
            }
        }
    }
}

fn type_of(kind: &Kind) -> String {
    match kind {
        Kind::Token(name) => name.clone(),
        Kind::Tuple(parts) => format!("({})", Vec::from_iter(parts.iter().map(type_of)).join(", ")),
        Kind::List(item, None) => format!("[{}]", type_of(item)),
        Kind::List(item, Some(length)) => format!("[{}; {}]", type_of(item), length.text),
    }
}
