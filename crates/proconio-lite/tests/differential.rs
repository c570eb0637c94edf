//! The same reading code, compiled against proconio and against proconio-lite.

use snippets::Rng;
use std::panic::catch_unwind;

/// Each reader gives what it read, as text.
type Reader = fn(&str) -> String;

macro_rules! readers {
    ($module:ident, $library:ident) => {
        mod $module {
            use std::io::BufRead;
            use $library::marker::{Bytes, Chars, Isize1, Usize1};
            use $library::source::{auto::AutoSource, line::LineSource, once::OnceSource};
            use $library::source::{Readable, RuntimeReadable, Source};
            use $library::{input, read_value};

            enum Sum {}

            impl Readable for Sum {
                type Output = i64;
                fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
                    input! { from source, a: i32, b: i32 }
                    a as i64 + b as i64
                }
            }

            struct Joined(usize);

            impl RuntimeReadable for Joined {
                type Output = String;
                fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> String {
                    (0..self.0).map(|_| source.next_token_unwrap().to_string()).collect()
                }
            }

            pub const ALL: [super::Reader; 8] = [
                |text| {
                    input! { from OnceSource::from(text), a: u8, mut b: i128, c: f64, d: char, }
                    b /= 2;
                    format!("{:?}", (a, b, c, d))
                },
                |text| {
                    input! { from LineSource::from(text), a: Usize1, b: Isize1, c: Chars, d: Bytes }
                    format!("{:?}", (a, b, c, d))
                },
                |text| {
                    input! { from AutoSource::from(text), n: u8, m: u8, a: [[String; m % 3]; n % 3] }
                    format!("{a:?}")
                },
                |text| {
                    input! { from OnceSource::from(text), jagged: [[i64]; 2], pairs: [(u8, Chars)] }
                    format!("{:?}", (jagged, pairs))
                },
                |text| {
                    input! {
                        from LineSource::new(text.as_bytes()),
                        (a, mut b): (Usize1, [(std::string::String, (i8,)); 2]),
                        _: String,
                        unit: (),
                    }
                    b.reverse();
                    format!("{:?}", (a, b, unit))
                },
                |text| {
                    let mut source = OnceSource::new(text.as_bytes());
                    input! { from &mut source, n: u8, sums: [Sum; 2], word: with Joined(n as usize) }
                    format!("{:?}", (sums, word, source.is_empty()))
                },
                |text| {
                    let mut source = LineSource::from(text);
                    let first = read_value!(from &mut source, (u64, [std::num::NonZeroU8]));
                    format!("{:?}", (first, read_value!(from &mut source, [Bytes; 1])))
                },
                |text| {
                    let (mut source, mut tokens) = (LineSource::from(text), Vec::new());
                    while !source.is_empty() {
                        tokens.push(source.next_token_unwrap().to_string());
                    }
                    format!("{:?}", (tokens, source.next_token()))
                },
            ];
        }
    };
}

readers!(real, proconio);
readers!(lite, proconio_lite);

fn random_input(rng: &mut Rng) -> String {
    let odd = ["-1", "+2", "007", "255", "256", "1e3", "-0.5", "nan", "题", "abcdefgh", "éééééé"];
    let blanks = [" ", " ", "\n", "\r\n", "\t", "  \n\n", "\u{3000}", "\u{a0}"];
    let mut text = rng.pick(&["", "\n "]).to_string();
    for _ in 0..rng.below(20) {
        text += if rng.percent(15) { rng.pick(&odd) } else { rng.pick(&["0", "1", "1", "2", "3"]) };
        text += rng.pick(&blanks);
    }
    text + rng.pick(&["", "9"])
}

#[test]
fn both_read_the_same_and_refuse_the_same() {
    let mut rng = Rng::new(1);
    for (real, lite) in real::ALL.into_iter().zip(lite::ALL) {
        let mut accepted = 0;
        for _ in 0..400 {
            let text = random_input(&mut rng);
            let read = catch_unwind(|| real(&text)).ok();
            assert_eq!(catch_unwind(|| lite(&text)).ok(), read, "{text:?}");
            accepted += read.is_some() as usize;
        }
        assert!(accepted > 40, "a reader is hardly tried");
    }
}

#[test]
fn lite_skips_a_byte_order_mark() {
    for read in &lite::ALL[..3] {
        assert_eq!(read("\u{feff}1 2 3 4"), read("1 2 3 4"));
    }
}

#[test]
fn lite_names_the_token_and_the_type() {
    let message = |text| *catch_unwind(|| lite::ALL[0](text)).unwrap_err().downcast().unwrap();
    let messages: [String; 2] = [message("1 x9"), message("1 2")];
    assert!(messages[0].starts_with("cannot read `x9` as i128"), "{messages:?}");
    assert_eq!(messages[1], "the input ends; wanted f64");
}

#[test]
fn lite_refuses_other_encodings_in_a_few_words() {
    let read = || proconio_lite::source::once::OnceSource::new(&b"1 \xff 2"[..]);
    let refusal = catch_unwind(read).err().unwrap();
    assert_eq!(refusal.downcast_ref(), Some(&"the input is not UTF-8"));
}

#[test]
fn integers_read_as_parse_does() {
    let limits =
        [i32::MAX.into(), u32::MAX.into(), i64::MAX.into(), u64::MAX.into(), 10_i128.pow(18)];
    let near = limits.iter().flat_map(|limit| (-2..=2).flat_map(move |d| [limit + d, d - limit]));
    let odd = ["", "0", "-0", "-", "+", "+7", "--7", "007", "7-", "1:", "/1", "1.0", "七"];
    // Each length ends at another place in a group of eight digits.
    let starts = (1..=22).map(|len| &"1234567890987654321012"[..len]);
    let forms = |it: &str| [it.into(), format!("-{it}"), format!("0{it}"), format!("{it}:")];
    let tokens = near.map(|n| n.to_string()).chain(odd.map(String::from));
    for token in tokens.chain(starts.flat_map(forms)) {
        macro_rules! check {
            ($($kind:tt)*) => {$(
                let source = proconio_lite::source::once::OnceSource::from(token.as_str());
                let read = catch_unwind(|| proconio_lite::read_value!(from source, [$kind; 1])[0]);
                assert_eq!(read.ok(), token.parse::<$kind>().ok(), "{token:?}");
                // The first token of a line takes the slow path.
                let line = format!("1 {token} 2");
                let source = proconio_lite::source::line::LineSource::from(line.as_str());
                let read = catch_unwind(|| proconio_lite::read_value!(from source, (u8, $kind, u8)));
                assert_eq!(read.ok(), token.parse::<$kind>().ok().map(|it| (1, it, 2)), "{token:?}");
            )*};
        }
        type Alias = i64;
        check!(u8 i16 i32 i64 i128 u32 u64 usize isize Alias);
    }
}
