use super::{brute, generator, reading, start_helpers};
use crate::testing::{Said, Scripted, messages};

fn generator_of(solution: &str) -> Said {
    Said::new(true, generator::draft(&reading::format_of(solution).unwrap()), "")
}

fn reading(fields: &str) -> Said {
    generator_of(&format!("fn main() {{ input! {{ {fields} }} }}"))
}

#[test]
fn each_way_to_loop_over_tests_gives_the_same_draft() {
    let solve = "fn solve() { input! { n: usize, mut a: [u32; n] } }";
    let expected = "    let tests = rng.length(size, 1..=10);
    out.line(tests);
    for _ in 0..tests {
        let n = rng.length(size, 1..=200_000 / tests);
        out.line(n);
        let a: Vec<_> = (0..n).map(|_| rng.number(size, 1..=1_000_000_000)).collect();
        out.row(&a);
    }
";
    for main in [
        "input! { tests: usize } for _ in 0..tests { solve(); }",
        "input! { from &mut source, mut tests: i32 } while tests > 0 { solve(); tests -= 1; }",
        "let tests = read_value!(u8); (0..tests).for_each(|_| println!(\"{:?}\", solve()));",
        "for _ in 0..proconio::read_value!(usize) { solve() }",
        "Builder::new().spawn(|| { input! { tests: u8 } let one = || solve(); for case in 0..tests { one() } });",
    ] {
        assert_eq!(
            generator_of(&format!("{solve} fn main() {{ {main} }}")).all,
            expected,
            "{main}"
        );
    }
}

#[test]
fn names_and_types_show_trees_graphs_grids_and_ranges() {
    reading("n: usize, e: [(usize, usize); n - 1]").says("2..=200_000").says("rng.tree(n)");
    reading("n: usize, m: usize, e: [(Usize1, Usize1, i64); m]")
        .says("rng.graph(n, m)")
        .says("(u + 1, v + 1, w)");
    reading("n: usize, m: usize, lr: [(Usize1, usize); m]").says("let r = rng.range(l..=n);");
    reading("h: usize, w: usize, s: [Chars; h]")
        .says("w = rng.length(size, 1..=500)")
        .says("rng.text(w, ");
    reading("n: usize, p: [Usize1; n]").says("rng.permutation(n)");
    reading("n: usize, a: [u8; 1<<n]").says("1..=17");
    reading("n: usize, p: [Usize1; n-1]").says("rng.range(1..=child)");
    reading("h: u8, w: u8, d: Usize1, s: [Chars; h], l: usize, r: usize")
        .says("l = rng.range(1..=h)");
    reading("l: u64, r: u64").says("let r = rng.number(size, l..=");
    reading("h: usize, w: usize, s: [Chars; h], q: [(Usize1, Usize1, Usize1, Usize1); 3]")
        .says("let c = rng.range(1..=h);")
        .says("let d = rng.range(1..=w);");
    generator_of("fn main() { input! { s: Bytes } s[0] == b'('; }")
        .says(r#"rng.text(length, "()")"#);
}

#[test]
fn a_query_reads_by_its_kind() {
    let main = "input! { q: usize } for _ in 0..q { input! { kind: u8 }
        match kind { 1 => { input! { x: i64 } } 2 | 4 => {} 3 => { input! { s: String } } _ => unreachable!() } }";
    let said = generator_of(&format!("fn main() {{ {main} }}")).says("rng.pick(&[1, 2, 4, 3])");
    said.says("if kind == 1 {")
        .says("} else if matches!(kind, 2 | 4) {\n        } else if kind == 3 {");
}

#[test]
fn what_cannot_be_followed_is_flagged() {
    generator_of("fn main() {\nloop { input! { x: u8 } if x == 0 { break; } } }")
        .says("TODO: line 2");
    generator_of("fn main() { let k = f(); input! { a: [u8; k] } }").says("let k = 1; // TODO");
}

#[test]
fn a_brute_force_has_the_reading_and_nothing_else() {
    let solution = "const K: usize = 3; type Cost = u64;
        fn main() { input! { t: u8 } for _ in 0..t { input! { n: usize } let m = n - 1; let best = n + 1;
        input! { e: [(Usize1, Cost); m], last: [Mint998; K] } } }";
    let expected = "    use proconio::marker::Usize1;
    const K: usize = 3;
    input! { t: u8 }
    for _ in 0..t {
        input! { n: usize }
        let m = n - 1;
        input! { e: [(Usize1, u64); m], last: [u64; K] }
        todo!(\"solve it, and print the answer\");
    }
";
    assert_eq!(brute::draft(&reading::format_of(solution).unwrap()), expected);
}

#[test]
fn a_variable_of_the_solution_never_hides_one_of_the_generator() {
    let problem = Scripted::new("local-a", "");
    problem.fixture.write(
        problem.folder.join("src/main.rs"),
        "fn main() { input! { size: u8, out: [u8; size] } }",
    );
    problem.script("brute", "");
    let names = ["brute", "generator"].map(String::from);
    messages(start_helpers(&problem.fixture.open("local-a").unwrap(), &names))
        .fails()
        .says("brute.sh exists");
    let draft = Said::new(true, problem.fixture.read(problem.folder.join("generator.rs")), "");
    draft.says("let the_size = rng.length(size, ").says("out.row(&the_out)");
}

#[test]
fn a_template_of_the_users_is_kept_and_a_broken_solution_is_no_obstacle() {
    let problem = Scripted::new("local-a", "");
    problem.fixture.write(problem.folder.join("src/main.rs"), "fn main() {");
    problem.fixture.write("scripts/templates/brute.rs", "// mine\n");
    let names = ["generator", "brute"].map(String::from);
    messages(start_helpers(&problem.fixture.open("local-a").unwrap(), &names))
        .passes()
        .says("syntax error");
    assert_eq!(problem.fixture.read(problem.folder.join("brute.rs")), "// mine\n");
    assert!(problem.fixture.read(problem.folder.join("generator.rs")).contains("out.row(&values)"));
}
