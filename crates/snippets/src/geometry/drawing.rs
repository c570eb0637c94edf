//! A drawing of points, segments, polygons and circles, for debugging.
//!
//! It is scaled to fit, with y upwards. Each call has its own colour, and points show their indices.
//!
//! - Known as: SVG, draw geometry, plot.
//! - Needs: finite coordinates, or it panics. Integer and real figures may be mixed.
//! - Time: O(n). The bundler leaves it out of a submission that does not use it.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Circle, Drawing};
//!
//! let corners = [(0, 0), (4, 0), (0, 3)];
//! let drawing = Drawing::new().polygon(&corners).points(&corners).segments(&[((0, 0), (2, 2))]);
//! let drawing = drawing.circles(&[Circle::new((2.0, 1.5), 2.5)]);
//! drawing.save(std::env::temp_dir().join("drawing.svg")).unwrap();
//! ```

use super::circle::Circle;
use super::coordinate::Coordinate;
use super::point::Point;

const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#555555"];

/// The longer side of the figures in pixels, and the room round them.
const SIDE: f64 = 720.0;
const MARGIN: f64 = 40.0;

/// What to draw. Each call adds a layer.
#[derive(Clone, Debug)]
pub struct Drawing {
    layers: Vec<Vec<Figure>>,
    /// The corners of the least rectangle round all figures.
    frame: Option<(Point<f64>, Point<f64>)>,
}

#[derive(Clone, Debug)]
enum Figure {
    Dot(Point<f64>),
    /// A segment is an outline of two points.
    Outline(Vec<Point<f64>>),
    Ring(Circle<f64>),
}

impl Drawing {
    /// An empty drawing.
    pub fn new() -> Self {
        Self { layers: Vec::new(), frame: None }
    }

    /// Adds points. A browser shows the coordinates of the one under the mouse.
    #[track_caller]
    pub fn points<T: Coordinate>(self, points: &[impl Copy + Into<Point<T>>]) -> Self {
        self.with_layer(real_points(points).into_iter().map(Figure::Dot).collect())
    }

    /// Adds segments.
    #[track_caller]
    pub fn segments<T: Coordinate, P: Copy + Into<Point<T>>>(self, segments: &[(P, P)]) -> Self {
        let outline = |&(a, b): &(P, P)| Figure::Outline(real_points(&[a, b]));
        self.with_layer(segments.iter().map(outline).collect())
    }

    /// Adds a polygon.
    #[track_caller]
    pub fn polygon<T: Coordinate>(self, corners: &[impl Copy + Into<Point<T>>]) -> Self {
        self.with_layer(vec![Figure::Outline(real_points(corners))])
    }

    /// Adds circles.
    #[track_caller]
    pub fn circles<T: Coordinate>(self, circles: &[Circle<T>]) -> Self {
        self.with_layer(circles.iter().map(|circle| Figure::Ring(circle.to_real())).collect())
    }

    /// Writes an SVG file.
    pub fn save(&self, file: impl AsRef<std::path::Path>) -> std::io::Result<()> {
        std::fs::write(file, self.svg())
    }

    /// The drawing as an SVG document.
    pub fn svg(&self) -> String {
        let (low, high) = self.frame.unwrap_or_default();
        // A browser keeps only about seven digits, so it is given pixels.
        let zoom = SIDE / (high - low).extent().max(1e-300);
        let pixel =
            |at: Point<f64>| (MARGIN + (at.x - low.x) * zoom, MARGIN + (high.y - at.y) * zoom);
        let mut body = String::new();
        for (layer, colour) in self.layers.iter().zip(COLOURS.iter().cycle()) {
            body += &format!("<g stroke='{colour}' fill='{colour}'>\n");
            for (index, figure) in layer.iter().enumerate() {
                body += &figure.element(index, zoom, pixel);
            }
            body += "</g>\n";
        }
        let (width, height) = (SIDE + 2.0 * MARGIN, (high.y - low.y) * zoom + 2.5 * MARGIN);
        let caption = format!("x from {} to {}, y from {} to {}", low.x, high.x, low.y, high.y);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height:.0}' \
             font-family='sans-serif' font-size='12' stroke-width='1.5' stroke-linejoin='round'>\n\
             <rect width='100%' height='100%' fill='white'/>\n{body}\
             <text x='{MARGIN}' y='{:.0}'>{caption}</text>\n</svg>\n",
            height - MARGIN / 2.0
        )
    }

    #[track_caller]
    fn with_layer(mut self, figures: Vec<Figure>) -> Self {
        for at in figures.iter().flat_map(Figure::outermost) {
            assert!(at.x.is_finite() && at.y.is_finite(), "{:?} cannot be drawn", at);
            let (low, high) = self.frame.get_or_insert((at, at));
            *low = Point::new(low.x.min(at.x), low.y.min(at.y));
            *high = Point::new(high.x.max(at.x), high.y.max(at.y));
        }
        self.layers.push(figures);
        self
    }
}

impl Figure {
    /// Points that a rectangle must hold in order to hold the figure.
    fn outermost(&self) -> Vec<Point<f64>> {
        match *self {
            Self::Dot(point) => vec![point],
            Self::Outline(ref corners) => corners.clone(),
            Self::Ring(Circle { centre, radius }) => {
                vec![centre - Point::new(radius, radius), centre + Point::new(radius, radius)]
            }
        }
    }

    fn element(&self, index: usize, zoom: f64, pixel: impl Fn(Point<f64>) -> (f64, f64)) -> String {
        match self {
            Self::Dot(point) => {
                let ((x, y), title) = (pixel(*point), format!("({}, {})", point.x, point.y));
                format!(
                    "<circle cx='{x:.2}' cy='{y:.2}' r='3'><title>{title}</title></circle>\
                     <text x='{x:.2}' y='{y:.2}' dx='6' dy='-6' stroke='none' fill='black'>{index}</text>\n"
                )
            }
            Self::Outline(corners) => {
                let pixels = corners.iter().map(|&corner| pixel(corner));
                let pairs: Vec<String> = pixels.map(|(x, y)| format!("{x:.2},{y:.2}")).collect();
                format!("<polygon points='{}' {SEE_THROUGH}/>\n", pairs.join(" "))
            }
            Self::Ring(circle) => {
                let ((x, y), radius) = (pixel(circle.centre), (circle.radius * zoom).max(0.5));
                format!("<circle cx='{x:.2}' cy='{y:.2}' r='{radius:.2}' {SEE_THROUGH}/>\n")
            }
        }
    }
}

/// The points below a figure still answer to the mouse.
const SEE_THROUGH: &str = "fill-opacity='0.1' pointer-events='none'";

fn real_points<T: Coordinate>(points: &[impl Copy + Into<Point<T>>]) -> Vec<Point<f64>> {
    points.iter().map(|&point| point.into().to_real()).collect()
}
