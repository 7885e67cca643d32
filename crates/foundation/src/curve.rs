//! The curves by which data turns one number into another.

use serde::Deserialize;

use crate::Interval;

/// A function of one number that is never negative.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Shape")]
pub struct Curve(Shape);

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Shape {
    /// Holds each point's value until the next point.
    Step(Vec<(f32, f32)>),
    /// Joins the points with straight lines, and is level beyond them.
    Linear(Vec<(f32, f32)>),
    /// Goes `from` one value `to` another, halfway there at `middle`.
    Logistic { from: f32, to: f32, middle: f32, width: f32 },
    /// `base + scale × √x`.
    Root { base: f32, scale: f32 },
}

/// No value in a curve is larger, so that products of curves stay finite.
const LARGEST: f32 = 1e6;

impl Curve {
    /// 1 for no, and `times` for yes.
    pub fn switch(times: f32) -> Self {
        Self(Shape::Step(vec![(0.0, 1.0), (1.0, times)]))
    }

    #[inline]
    pub fn at(&self, x: f32) -> f32 {
        match &self.0 {
            Shape::Step(points) => points[reached(points, x).saturating_sub(1)].1,
            Shape::Linear(points) => {
                let next = reached(points, x);
                let (x0, y0) = points[next.saturating_sub(1)];
                match points.get(next) {
                    Some((x1, y1)) if next > 0 => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
                    _ => y0,
                }
            }
            Shape::Logistic { from, to, middle, width } => {
                from + (to - from) / (1.0 + libm::expf((middle - x) / width))
            }
            Shape::Root { base, scale } => base + scale * x.max(0.0).sqrt(),
        }
    }

    /// The greatest value that the curve takes over `range`.
    pub fn highest(&self, range: Interval) -> f32 {
        let corners = match &self.0 {
            Shape::Step(points) | Shape::Linear(points) => points.as_slice(),
            Shape::Logistic { .. } | Shape::Root { .. } => &[],
        };
        let inside = corners.iter().filter(|(x, _)| range.contains(*x)).map(|(_, y)| *y);
        inside.fold(self.at(range.low).max(self.at(range.high)), f32::max)
    }
}

/// How many of the points lie at or before `x`.
fn reached(points: &[(f32, f32)], x: f32) -> usize {
    points.iter().filter(|(at, _)| *at <= x).count()
}

impl TryFrom<Shape> for Curve {
    type Error = &'static str;

    fn try_from(shape: Shape) -> Result<Self, Self::Error> {
        let values = match &shape {
            Shape::Step(points) | Shape::Linear(points) => {
                if points.is_empty() {
                    return Err("a curve needs at least one point");
                }
                let finite = points.iter().all(|(x, _)| x.is_finite());
                if !finite || !points.is_sorted_by(|a, b| a.0 < b.0) {
                    return Err("a curve's points must be in rising order of their first number");
                }
                points.iter().map(|(_, y)| *y).collect()
            }
            Shape::Logistic { from, to, middle, width } if middle.is_finite() && *width > 0.0 => {
                vec![*from, *to, *width]
            }
            Shape::Logistic { .. } => return Err("a logistic curve's width must be above 0"),
            Shape::Root { base, scale } => vec![*base, *scale],
        };
        if !values.iter().all(|value| (0.0..=LARGEST).contains(value)) {
            return Err("a curve's values must be from 0 to 1,000,000");
        }
        Ok(Self(shape))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(shape: Shape, expected: [f32; 4], highest: f32) {
        let curve = Curve::try_from(shape).unwrap();
        assert_eq!([0.0, 4.0, 9.0, 100.0].map(|x| (curve.at(x) * 100.0).round() / 100.0), expected);
        assert_eq!(curve.highest(Interval::new(0.0, 100.0)), highest);
    }

    #[test]
    fn each_shape_gives_its_values_and_its_peak() {
        let points = vec![(2.0, 1.0), (6.0, 5.0), (10.0, 1.0)];
        check(Shape::Step(points.clone()), [1.0, 1.0, 5.0, 1.0], 5.0);
        check(Shape::Linear(points), [1.0, 3.0, 2.0, 1.0], 5.0);
        check(Shape::Root { base: 1.0, scale: 2.0 }, [1.0, 5.0, 7.0, 21.0], 21.0);
        let logistic = Shape::Logistic { from: 0.0, to: 2.0, middle: 4.0, width: 0.1 };
        check(logistic, [0.0, 1.0, 2.0, 2.0], 2.0);
    }

    #[test]
    fn unordered_empty_and_negative_curves_are_refused() {
        for points in [vec![], vec![(2.0, 1.0), (1.0, 1.0)], vec![(0.0, -1.0)]] {
            assert!(Curve::try_from(Shape::Linear(points)).is_err());
        }
    }
}
