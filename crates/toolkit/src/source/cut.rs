//! Takes units out of a text. `stays` has an entry for each unit.

use super::edits::Edits;
use super::imports;
use super::text::{Span, Text, shifted, span};
use super::units::{Id, Units};

/// What is to go.
enum Piece {
    /// An item, and the end of the item before it.
    Whole(Span, Option<usize>),
    /// Some leaves of a `use`. The spans in its tree and its anchors count from `start`.
    Leaves { start: usize, tree: syn::UseTree, kept_anchors: Vec<Span> },
}

/// The text with spaces in place of what goes, so that what a compiler says of it fits the units.
pub fn mask(units: &Units, stays: &[bool]) -> Text {
    let spans_of = |piece: Piece| match piece {
        Piece::Whole(span, _) => vec![span],
        Piece::Leaves { start, tree, kept_anchors } => {
            let dead = imports::dead_branches(&tree, &|anchor| kept_anchors.contains(&anchor));
            dead.into_iter().map(|branch| shifted(branch, start)).collect()
        }
    };
    units.text.masked(pieces(units, stays).into_iter().flat_map(spans_of))
}

/// What is left of a part of the text. Its lines keep their numbers if `keeps_lines`.
/// `edits` are further changes.
pub fn remove(
    units: &Units,
    stays: &[bool],
    part: Span,
    keeps_lines: bool,
    mut edits: Edits,
) -> Text {
    let text = &units.text;
    for piece in pieces(units, stays) {
        match piece {
            Piece::Whole(span, _) if keeps_lines => edits.blank(text, span),
            Piece::Whole(span, after) => edits.remove(text, with_its_comments(text, span, after)),
            Piece::Leaves { start, tree, kept_anchors } => {
                let rest = imports::print(&tree, &|anchor| kept_anchors.contains(&anchor));
                let (span, rest) = (shifted(span(&tree), start), rest.unwrap_or_default());
                if keeps_lines {
                    edits.overwrite(text, span, rest)
                } else {
                    edits.replace(span, rest)
                }
            }
        }
    }
    edits.replace(0..part.start, "");
    edits.replace(part.end..text.len(), "");
    edits.apply(text)
}

fn pieces(units: &Units, stays: &[bool]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for parent in units.ids().filter(|&id| stays[id]) {
        let mut last_end = None;
        // The leaves of an import share one span.
        for item in units.children(parent).chunk_by(|&a, &b| units[a].span == units[b].span) {
            let kept: Vec<Id> = item.iter().copied().filter(|&id| stays[id]).collect();
            if kept.is_empty() {
                pieces.push(Piece::Whole(units[item[0]].span.clone(), last_end));
            } else if kept.len() < item.len() {
                pieces.extend(some_leaves(units, &kept));
            }
            last_end = Some(units[item[0]].span.end);
        }
    }
    pieces
}

/// All comments since the item before are about this one. Above the first is its module's header.
fn with_its_comments(text: &Text, item: Span, last_end: Option<usize>) -> Span {
    let gap = last_end.and_then(|end| text.string[end..item.start].split_once('\n'));
    // A macro call among an impl's members is no unit, and so lies in such a gap.
    let has_no_code = |gap: &str| Text::from(gap).stream().is_ok_and(|tokens| tokens.is_empty());
    match gap {
        Some((end_of_line, comments)) if !end_of_line.contains("/*") && has_no_code(comments) => {
            item.start - comments.trim_start().len()..item.end
        }
        _ => text.with_comments_above(item),
    }
}

fn some_leaves(units: &Units, kept: &[Id]) -> Option<Piece> {
    let start = units[kept[0]].span.start;
    let import: syn::ItemUse = syn::parse_str(units.code(kept[0])).ok()?;
    let anchors = kept.iter().map(|&id| &units[id].anchor);
    let kept_anchors = anchors.map(|anchor| anchor.start - start..anchor.end - start).collect();
    Some(Piece::Leaves { start, tree: import.tree, kept_anchors })
}

#[cfg(test)]
mod tests {
    use super::{Edits, Units, mask, remove};

    #[test]
    fn a_unit_goes_with_its_comment_and_a_leaf_with_its_branch() {
        let units =
            Units::of("use a::{b::{x}, c};\n// Why\nfn x() {}\nfn y() {}\n".into()).unwrap();
        let stays = Vec::from_iter(units.ids().map(|id| units[id].name != "x"));
        let whole = 0..units.text.len();
        assert_eq!(
            remove(&units, &stays, whole.clone(), false, Edits::default()).string,
            "use a::c;\nfn y() {}\n"
        );
        assert_eq!(
            remove(&units, &stays, whole, true, Edits::default()).string,
            "use a::c;\n// Why\n\nfn y() {}\n"
        );
        assert_eq!(
            mask(&units, &stays).string,
            "use a::{        c};\n// Why\n         \nfn y() {}\n"
        );
    }

    #[test]
    fn a_call_above_a_member_is_no_comment() {
        let units = Units::of("impl A {\nfn a() {}\nm!();\nfn x() {}\n}".into()).unwrap();
        let stays = Vec::from_iter(units.ids().map(|id| units[id].name != "x"));
        let rest = remove(&units, &stays, 0..units.text.len(), false, Edits::default());
        assert_eq!(rest.string, "impl A {\nfn a() {}\nm!();\n}");
    }
}
