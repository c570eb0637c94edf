//! Submissions that use other crates.

use crate::sandbox::Sandbox;

#[test]
fn the_atcoder_library_is_inlined_and_pruned() {
    let space = Sandbox::new("acl");
    space.problem("codeforces-acl", "", "");
    space.edit("crates/problems/codeforces-acl/Cargo.toml", "# ac-library", "ac-library");
    let dsu = "let mut sets = Dsu::new(4); sets.merge(0, 2); sets.size(2)";
    let lazy = "struct Add;
        impl MapMonoid for Add {
            type M = Max<i64>;
            type F = i64;
            fn identity_map() -> i64 { 0 }
            fn mapping(f: &i64, x: &i64) -> i64 { f + x }
            fn composition(f: &i64, g: &i64) -> i64 { f + g }
        }
        let mut tree = LazySegtree::<Add>::from(vec![1, 5, 2]);
        tree.apply_range(2..3, 10);
        tree.prod(1..)";
    let product = "let minus_one = [ModInt998244353::new(-1); 100];
        convolution(&minus_one, &[ModInt998244353::new(2); 100])[99]";
    let flow = "let mut net = MfGraph::new(3);
        for (from, to, room) in [(0, 1, 5), (1, 2, 3), (0, 2, 1)] { net.add_edge(from, to, room); }
        net.flow(0, 2)";
    for (code, answer, most) in [
        (dsu, "2", 6000),
        (lazy, "12", 32_000),
        (product, "998244153", 32_000),
        (flow, "4", 32_000),
    ] {
        let main = format!("fn main() {{ let answer = {{ {code} }}; println!(\"{{answer}}\"); }}");
        space.solve("codeforces-acl", &format!("use ac_library::*;\n{main}"));
        space.case("codeforces-acl", "1", "", answer);
        space.make("bundle").passes().lacks("note:");
        let text = space.read("target/submit/codeforces-acl.rs");
        assert!(text.len() < most && text.contains("licence CC0-1.0"), "{answer}: {}", text.len());
    }
}

#[test]
fn a_path_library_is_inlined_with_its_licence_or_refused_by_name() {
    let space = Sandbox::new("path-library");
    space.problem("local-path", "fn main() { println!(\"{}\", my_maths::twice(4)); }", "");
    space.case("local-path", "1", "", "8\n");
    let dependency = "[dependencies]\nmy-maths.path = '../../../maths'";
    space.edit("crates/problems/local-path/Cargo.toml", "[dependencies]", dependency);
    let manifest = "[package]\nname = 'my-maths'\nedition = '2018'\nlicense = 'MIT'\n";
    space.write("maths/Cargo.toml", manifest);
    space.write("maths/LICENSE", "Keep this notice.\n");
    space.write("maths/src/lib.rs", "pub fn twice(n: u8) -> u8 { 2 * n }\npub fn thrice() {}\n");
    space.make("bundle").passes();
    let text = space.read("target/submit/local-path.rs");
    assert!(text.contains("// Keep this notice.") && !text.contains("thrice"));

    space.write("maths/build.rs", "fn main() {}");
    space.make("bundle").fails().says("`my-maths 0.0.0` has a build script").says("Write the code");
    space.write("maths/Cargo.toml", format!("{manifest}[lib]\nproc-macro = true"));
    space.make("bundle").fails().says("`my-maths 0.0.0` is a procedural macro");
}

#[test]
fn the_toolkit_alone_bundles_a_folder() {
    let space = Sandbox::new("alone");
    space.problem("local-alone", "fn main() { proconio::input!(_n: u8); }", "");
    let line = "cd / && \"$FRONTIER_TOOLKIT\" bundle \"$OLDPWD/crates/problems/local-alone\"";
    space.shell(line, "").passes().says("only compiled");
    assert!(space.read("target/submit/local-alone.rs").contains("mod proconio"));
}
