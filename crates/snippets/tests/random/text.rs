//! Output, LeetCode's notation, debugging, pictures, and the random generator itself.

use crate::{for_seeds, panic_of};
use snippets::leetcode::{Call, Notation};
use snippets::nodes::{Branch, Tree};
use snippets::{debug, Grid, Output, Picture, Rng};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

#[test]
fn output_prints_as_fmt_does() {
    let (mut rng, mut bytes, mut model) = (Rng::new(1), Vec::new(), String::new());
    let mut out = Output::to(&mut bytes);
    let random = (0..5000).map(|_| rng.bits() as i64 >> rng.below(64));
    let round = (0..=18).flat_map(|digits| [-1, 0, 1].map(|step| 10_i64.pow(digits) + step));
    for value in random.chain(round).chain([-1, i64::MIN, i64::MAX]) {
        out.line((value, value as u64));
        out.row([value as i8, -1]);
        model += &format!("{value} {}\n{} -1\n", value as u64, value as i8);
    }
    out.lines([(1, 'a', 2), (3, 'b', 4)]);
    out.line_or(Some((5, 6, 7, 8)), -1);
    out.line_or(None::<u8>, "No");
    model += "1 a 2\n3 b 4\n5 6 7 8\nNo\n";
    out.row([0; 0]);
    out.line(("题", format_args!("{:.2}", 0.5)));
    drop(out);
    assert_eq!(String::from_utf8(bytes).unwrap(), model + "\n题 0.50\n");
}

#[test]
fn notation_reads_what_it_shows() {
    for_seeds(300, |rng| {
        let word = |rng: &mut Rng| -> String {
            let symbols = ['a', ' ', '"', '\\', '\n', ',', ']', '=', '题', '🦀'];
            (0..rng.below(5)).map(|_| rng.pick(&symbols)).collect()
        };
        let row = |rng: &mut Rng| (0..rng.below(3)).map(|_| word(rng)).collect::<Vec<_>>();
        let words: Vec<_> = (0..rng.below(3)).map(|_| row(rng)).collect();
        let (number, name) = (rng.bits() as i64, rng.pick(&["", "words = "]));
        let between = rng.pick(&[", k = ", "\r\n", ","]);
        let mut call = Call::new(&format!("{name}{}{between}{number}", words.show()));
        assert_eq!((words, number), (call.argument(), call.argument()));
    });
    assert_eq!(Call::new(r#""\u9898\ud83e\udd80\t""#).argument::<String>(), "题🦀\t");
    assert_eq!((vec![true].show(), 0.5.show()), ("[true]".into(), "0.50000".into()));
    assert!(panic_of(|| Call::new("[1,").argument::<Vec<i32>>()).contains("ends too early"));
    assert!(panic_of(|| Call::new("[x]").argument::<Vec<i32>>()).contains("wanted i32 at `x]`"));
}

#[derive(Debug, PartialEq)]
struct Node(i32, [Branch<Node>; 2]);

impl Tree for Node {
    fn leaf(value: i32) -> Self {
        Node(value, [None, None])
    }
    fn value(&self) -> i32 {
        self.0
    }
    fn children(&mut self) -> [&mut Branch<Self>; 2] {
        let [left, right] = &mut self.1;
        [left, right]
    }
}

/// A random tree. Each value or gap is also noted in the list for its depth.
fn grow(rng: &mut Rng, depth: usize, levels: &mut [String]) -> Branch<Node> {
    if depth == 5 || rng.percent(30) {
        levels[depth] += "null,";
        return None;
    }
    let value = rng.signed(-9..=9) as i32;
    levels[depth] += &format!("{value},");
    let children = [grow(rng, depth + 1, levels), grow(rng, depth + 1, levels)];
    Some(Rc::new(RefCell::new(Node(value, children))))
}

#[test]
fn a_tree_is_written_level_by_level() {
    for_seeds(300, |rng| {
        let mut levels = vec![String::new(); 6];
        let tree = grow(rng, 0, &mut levels);
        let text = format!("[{}]", levels.concat().trim_end_matches("null,").trim_end_matches(','));
        assert_eq!(tree.show(), text);
        assert_eq!(Call::new(&text).argument::<Branch<Node>>(), tree);
    });
    let looped = Rc::new(RefCell::new(Node::leaf(1)));
    looped.borrow_mut().1[0] = Some(looped.clone());
    assert!(panic_of(|| Some(looped).show()).contains("has a cycle"));
    let orphan = || Call::new("[1,null,null,2]").argument::<Branch<Node>>();
    assert!(panic_of(orphan).contains("has no parent"));
}

#[test]
fn debugging_lays_out_rows_and_nothing_else() {
    let maze = Grid::parse(&["S#", ".G"]);
    assert_eq!(debug::show(&&maze), "\n    0: S #\n    1: . G");
    assert_eq!(debug::show(&Grid::bordered(1, 2, 65_u32, 7)), "\n    0: 65 65");
    assert_eq!(debug::show(&Grid::bordered(1, 1, 1_u8, 7)), "\n    0: 1");
    assert_eq!(debug::show(&[vec![(',', "\"],")], vec![]]), "\n    0: (',', \"\\\"],\")\n    1:");
    assert_eq!(debug::show(&[[1; 0]; 0]), "[]");
    assert_eq!(debug::show(&["[1]", "[2]"]), r#"["[1]", "[2]"]"#);
}

#[test]
fn a_picture_shows_each_cell_once() {
    for_seeds(100, |rng| {
        let lines: Vec<_> = (0..rng.range(1..=4)).map(|_| rng.text(4, ".#<&")).collect();
        let (grid, distance) = (Grid::parse(&lines), rng.below(10));
        let (mut distances, cell) = (grid.unseen(), grid.at(0, 0));
        distances[cell] = distance as u32;
        let picture = Picture::new(&grid).distances(&distances).path(&[cell]);
        let plain = format!("*{distance}{}\n", &lines.join("\n")[1..]);
        assert_eq!(picture.text(false).replace(' ', ""), plain);
        assert_eq!(picture.text(true).matches("\x1b[0m").count(), 4 * lines.len());
        let svg = picture.svg();
        assert_eq!(svg.matches("</text>").count(), 4 * lines.len());
        assert_eq!(svg.matches("&lt;").count(), plain.matches('<').count());
        assert_eq!(svg.matches("&amp;").count(), plain.matches('&').count());
    });
}

#[test]
fn the_generator_is_splitmix64_and_covers_its_ranges() {
    let mut rng = Rng::new(0);
    assert_eq!([rng.bits(), rng.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    let mut seen = |draw: fn(&mut Rng) -> i64| {
        Vec::from_iter((0..500).map(|_| draw(&mut rng)).collect::<BTreeSet<_>>())
    };
    assert_eq!(seen(|rng| rng.below(3) as i64), [0, 1, 2]);
    assert_eq!(seen(|rng| rng.signed(-2..=1)), [-2, -1, 0, 1]);
    assert_eq!(seen(|rng| rng.signed(i64::MIN..=i64::MAX).signum()), [-1, 1]);
    assert_eq!(seen(|rng| rng.length(3, 5..=100) as i64), [5, 6, 7]);
    assert_eq!(seen(|rng| rng.length(1_000_000, 5..=100) as i64), [100]);
    let order = |rng: &mut Rng| {
        let mut digits = [1, 2, 3];
        rng.shuffle(&mut digits);
        digits.iter().fold(0, |number, digit| 10 * number + digit)
    };
    assert_eq!(seen(order), [123, 132, 213, 231, 312, 321]);
}
