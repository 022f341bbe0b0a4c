//! Bagh-Chal.

/// The solved endgame.
pub struct Tablebase;
