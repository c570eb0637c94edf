// Dijkstra over (vertex, colours driven so far), from the start with none to the start with all.
use proconio::{input, marker::Usize1};
use snippets::{Dense, Dijkstra, Graph, Product};

const ALL: usize = (1 << 7) - 1;

fn main() {
    input! { n: usize, roads: [(Usize1, Usize1, u64, char)] }
    let bit = |colour| 1 << "ROYGBIV".find(colour).expect("a colour is not one of ROYGBIV");
    let roads: Vec<_> = roads.iter().map(|&(a, b, d, colour)| (a, b, (d, bit(colour)))).collect();
    let graph = Graph::undirected(n, &roads);

    let mut search = Dijkstra::new(Dense::new(Product(n, ALL + 1)));
    search.push((0, 0), 0);
    while let Some(((here, colours), distance)) = search.pop() {
        if (here, colours) == (0, ALL) {
            println!("{distance}");
            return;
        }
        for (next, (length, colour)) in graph.edges(here) {
            search.push((next, colours | colour), length);
        }
    }
    panic!("no walk from vertex 1 has all seven colours");
}
