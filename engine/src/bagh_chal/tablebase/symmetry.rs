//! The eight ways to turn or mirror the board onto itself.

use crate::bagh_chal::board::{POINTS, Point, Points, WIDTH};

/// Where each point goes.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry([Point; POINTS]);

impl Symmetry {
    pub(crate) fn all() -> [Symmetry; 8] {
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
    pub(crate) fn apply(&self, points: Points) -> Points {
        points.iter().map(|point| self.0[point.index()]).collect()
    }

    pub(crate) fn inverse(&self) -> Symmetry {
        let mut inverse = *self;
        for point in Points::ALL.iter() {
            inverse.0[self.0[point.index()].index()] = point;
        }
        inverse
    }
}
