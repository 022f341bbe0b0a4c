//! The 25 points, the lines between them, and the symmetries of the board.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use serde::{Serialize, Serializer};

pub const WIDTH: u8 = 5;
pub const POINTS: usize = 25;

/// A point, numbered in reading order from `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ts_rs::TS)]
#[ts(rename = "BaghChalPoint", type = "string")]
pub struct Point(pub u8);

impl Point {
    pub fn named(name: &str) -> Option<Point> {
        let &[column, row] = name.as_bytes() else { return None };
        let column = column.to_ascii_lowercase().wrapping_sub(b'a');
        let row = row.wrapping_sub(b'1');
        (column < WIDTH && row < WIDTH).then(|| Point(row * WIDTH + column))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub fn neighbours(self) -> Points {
        NEIGHBOURS[self.index()]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % WIDTH), self.0 / WIDTH + 1)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// A set of points, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ts_rs::TS)]
#[ts(rename = "BaghChalPoints", type = "string[]")]
pub struct Points(pub u32);

impl Points {
    pub const NONE: Points = Points(0);
    pub const ALL: Points = Points((1 << POINTS) - 1);
    pub const CORNERS: Points = Points(0b10001_00000_00000_00000_10001);

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        !(self & point.into()).is_empty()
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| Point(self.0.trailing_zeros() as u8));
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }

    pub fn names(self) -> Vec<String> {
        self.iter().map(|point| point.to_string()).collect()
    }

    /// The points one step from any of these.
    #[inline]
    pub fn neighbours(self) -> Points {
        self.along_lines(|points, direction| direction.step(points))
    }

    /// The points straight behind one of `over`, as seen from any of these.
    #[inline]
    pub fn behind(self, over: Points) -> Points {
        self.along_lines(|points, direction| direction.step(direction.step(points) & over))
    }

    /// Those of these points that lie on a straight line between two neighbours of the given kinds.
    pub fn between(self, one: Points, other: Points) -> Points {
        self & one.along_lines(|one, direction| direction.step(one) & direction.step_back(other))
    }

    /// The union of what `reach` gives in each direction.
    #[inline(always)]
    fn along_lines(self, reach: impl Fn(Points, Direction) -> Points) -> Points {
        let [a, b, c, d, e, f, g, h] = DIRECTIONS;
        let go = |direction| reach(self, direction);
        // Spelled out, so that every mask and shift is a constant in every build.
        go(a) | go(b) | go(c) | go(d) | go(e) | go(f) | go(g) | go(h)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Points {
        Points(1 << point.0)
    }
}

impl FromIterator<Point> for Points {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        points.into_iter().fold(Points::NONE, |all, point| all | point.into())
    }
}

impl BitAnd for Points {
    type Output = Points;

    #[inline]
    fn bitand(self, other: Points) -> Points {
        Points(self.0 & other.0)
    }
}

impl BitOr for Points {
    type Output = Points;

    #[inline]
    fn bitor(self, other: Points) -> Points {
        Points(self.0 | other.0)
    }
}

impl BitXor for Points {
    type Output = Points;

    #[inline]
    fn bitxor(self, other: Points) -> Points {
        Points(self.0 ^ other.0)
    }
}

impl Not for Points {
    type Output = Points;

    #[inline]
    fn not(self) -> Points {
        self ^ Points::ALL
    }
}

/// One of the eight ways that a line can run.
#[derive(Clone, Copy)]
pub struct Direction {
    /// The points that have a line this way.
    starts: u32,
    /// What a step adds to a point's number.
    stride: i8,
}

impl Direction {
    const fn new(across: i8, down: i8) -> Direction {
        let width = WIDTH as i8;
        let mut starts = 0;
        let mut point = 0;
        while point < POINTS as i8 {
            let (column, row) = (point % width + across, point / width + down);
            let on_board = 0 <= column && column < width && 0 <= row && row < width;
            if on_board && (across == 0 || down == 0 || point % 2 == 0) {
                starts |= 1 << point;
            }
            point += 1;
        }
        Direction { starts, stride: down * width + across }
    }

    #[inline(always)]
    pub const fn step(self, points: Points) -> Points {
        Points((points.0 & self.starts).rotate_left(self.stride as u32))
    }

    /// The points from which a step leads to one of `points`.
    #[inline(always)]
    fn step_back(self, points: Points) -> Points {
        Points(points.0.rotate_right(self.stride as u32) & self.starts)
    }
}

pub const DIRECTIONS: [Direction; 8] = [
    Direction::new(-1, -1),
    Direction::new(0, -1),
    Direction::new(1, -1),
    Direction::new(-1, 0),
    Direction::new(1, 0),
    Direction::new(-1, 1),
    Direction::new(0, 1),
    Direction::new(1, 1),
];

static NEIGHBOURS: [Points; POINTS] = {
    let mut neighbours = [Points::NONE; POINTS];
    let mut pair = 0;
    while pair < POINTS * DIRECTIONS.len() {
        let (point, direction) = (pair % POINTS, DIRECTIONS[pair / POINTS]);
        neighbours[point].0 |= direction.step(Points(1 << point)).0;
        pair += 1;
    }
    neighbours
};

/// One of the eight ways to turn or mirror the board onto itself: where each point goes.
#[derive(Clone, Copy)]
pub struct Symmetry([Point; POINTS]);

impl Symmetry {
    pub fn all() -> [Symmetry; 8] {
        std::array::from_fn(|number| {
            let mirror = |bit: usize, at| if number & bit == 0 { at } else { WIDTH - 1 - at };
            Symmetry(std::array::from_fn(|point| {
                let (column, row) =
                    (mirror(1, point as u8 % WIDTH), mirror(2, point as u8 / WIDTH));
                Point(if number & 4 == 0 { row * WIDTH + column } else { column * WIDTH + row })
            }))
        })
    }

    #[inline]
    pub fn apply(&self, points: Points) -> Points {
        points.iter().map(|point| self.0[point.index()]).collect()
    }

    pub fn inverse(&self) -> Symmetry {
        let mut inverse = *self;
        for point in Points::ALL.iter() {
            inverse.0[self.0[point.index()].index()] = point;
        }
        inverse
    }
}
