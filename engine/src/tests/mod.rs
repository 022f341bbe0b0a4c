//! Tests that hold for every game. They are not in `tests/`, where each file would be a program of its
//! own to optimise, link and wait for.

mod ladder;
mod playout;
mod series;
