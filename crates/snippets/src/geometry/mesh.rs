//! A Delaunay triangulation that takes one site at a time, by Bowyer and Watson's method.
//!
//! A new site removes the triangles whose circles hold it, and is joined to the rim of that hole.
//! Each side of the hull has a triangle with a corner at infinity, so every triangle has three
//! neighbours. Edge 3t + k runs from corner k of triangle t to the next, counter-clockwise.
//!
//! - Known as: Bowyer–Watson.
//! - Needs: sites that differ, within ±1.1·10⁹, of which the first three turn left.
//! - Time: that of the walk from the last site, and an expected O(1) besides.
//! - Proven on: yosupo-euclidean-mst.

use super::point::{turn, Point};

/// The triangles of the sites so far.
pub struct Mesh<'a> {
    /// The index past these is the corner at infinity.
    sites: &'a [Point],
    /// The site at which each edge starts.
    starts: Vec<usize>,
    /// The same edge the other way, in the neighbouring triangle.
    twins: Vec<usize>,
    /// For each site on the rim, the first edge of the new triangle that starts there.
    fans: Vec<usize>,
    /// Where the next walk starts: a triangle of the last site, with no corner at infinity.
    latest: usize,
}

impl<'a> Mesh<'a> {
    /// Triangulates all the sites, in their order.
    pub fn new(sites: &'a [Point]) -> Self {
        let far = sites.len();
        let starts = vec![0, 1, 2, 1, 0, far, 2, 1, far, 0, 2, far];
        let twins = vec![3, 6, 9, 0, 11, 7, 1, 5, 10, 2, 8, 4];
        let mut mesh = Self { sites, starts, twins, fans: vec![0; far + 1], latest: 0 };
        let (mut hole, mut rim) = (Vec::new(), Vec::new());
        for (site, &point) in sites.iter().enumerate().skip(3) {
            mesh.dig(point, &mut hole, &mut rim);
            mesh.fill(site, &mut hole, &rim);
        }
        mesh
    }

    /// The corners of each triangle, counter-clockwise.
    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> + '_ {
        let all = (0..self.starts.len() / 3).map(move |triangle| self.corners(triangle));
        all.filter(move |corners| !corners.contains(&self.sites.len()))
    }

    fn corners(&self, triangle: usize) -> [usize; 3] {
        [0, 1, 2].map(|k| self.starts[3 * triangle + k])
    }

    /// A triangle whose circle holds the point, found by walking towards it.
    fn walk_to(&self, point: Point) -> usize {
        let mut triangle = self.latest;
        while !self.corners(triangle).contains(&self.sites.len()) {
            let at = |edge: usize| self.sites[self.starts[edge]];
            let faces = |&edge: &usize| turn(at(edge), at(following(edge)), point) < 0;
            let Some(exit) = (3 * triangle..3 * triangle + 3).find(faces) else { break };
            triangle = self.twins[exit] / 3;
        }
        triangle
    }

    /// Lists the triangles whose circles hold the point, and the edges of others that border them.
    fn dig(&self, point: Point, hole: &mut Vec<usize>, rim: &mut Vec<usize>) {
        let first = self.walk_to(point);
        hole.clear();
        hole.push(first);
        rim.clear();
        rim.extend(&self.twins[3 * first..3 * first + 3]);
        // No site lies within the hole, so its triangles form a tree, and none is met twice.
        let mut settled = 0;
        while let Some(&edge) = rim.get(settled) {
            if self.circle_holds(edge / 3, point) {
                hole.push(edge / 3);
                rim[settled] = self.twins[following(edge)];
                rim.push(self.twins[following(following(edge))]);
            } else {
                settled += 1;
            }
        }
    }

    /// Joins a site to the rim. That takes the places of the hole's triangles, and two more.
    fn fill(&mut self, site: usize, hole: &mut Vec<usize>, rim: &[usize]) {
        let len = self.starts.len();
        hole.extend([len / 3, len / 3 + 1]);
        self.starts.resize(len + 6, 0);
        self.twins.resize(len + 6, 0);
        for (&triangle, &outer) in hole.iter().zip(rim) {
            let corners = [self.starts[following(outer)], self.starts[outer], site];
            self.starts[3 * triangle..][..3].copy_from_slice(&corners);
            self.pair(3 * triangle, outer);
            self.fans[corners[0]] = 3 * triangle;
            if !corners.contains(&self.sites.len()) {
                self.latest = triangle;
            }
        }
        for inwards in hole.iter().map(|triangle| 3 * triangle + 1) {
            self.pair(inwards, self.fans[self.starts[inwards]] + 2);
        }
    }

    fn pair(&mut self, edge: usize, twin: usize) {
        (self.twins[edge], self.twins[twin]) = (twin, edge);
    }

    /// With a corner at infinity, the circle is the open half-plane, and the open side of the hull.
    fn circle_holds(&self, triangle: usize, point: Point) -> bool {
        let corners = self.corners(triangle);
        let offset = |k: usize| self.sites[corners[k % 3]] - point;
        if let Some(far) = corners.iter().position(|&corner| corner == self.sites.len()) {
            let (a, b) = (offset(far + 1), offset(far + 2));
            return (a.wide_cross(b), -a.wide_dot(b)) > (0, 0);
        }
        // Within the limit, a square of a length fits a u64, and a cross product an i64.
        let term = |a: Point, b: Point, c: Point| {
            let square = a.x.unsigned_abs().pow(2) + a.y.unsigned_abs().pow(2);
            i128::from(square) * i128::from(b.x * c.y - b.y * c.x)
        };
        let (a, b, c) = (offset(0), offset(1), offset(2));
        term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
    }
}

/// The next edge of the same triangle.
fn following(edge: usize) -> usize {
    edge - edge % 3 + (edge + 1) % 3
}
