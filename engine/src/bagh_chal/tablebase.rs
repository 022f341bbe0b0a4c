/// The solved endgame.
pub struct Tablebase {}
