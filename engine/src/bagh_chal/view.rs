//! What players and spectators are shown. Nothing in Bagh-Chal is secret.

use serde::Serialize;

use super::moves::Move;
use super::position::Side;
use super::round::Round;
use super::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct BaghChalView {
    /// 25 characters, `a1` to `e1`, then `a2` and so on: `T` tiger, `G` goat, `.` empty.
    pub board: String,
    pub to_move: Side,
    pub in_hand: u8,
    pub captured: u8,
    /// Empty once the round has ended.
    #[ts(as = "Vec<String>")]
    pub legal: Vec<Move>,
    #[ts(as = "Option<String>")]
    pub last: Option<Move>,
    /// The moves that only the repetition rule forbids. Once the round has ended it is empty,
    /// unless that rule ended it by leaving no move.
    #[ts(as = "Vec<String>")]
    pub barred: Vec<Move>,
    /// The points of the tigers that can neither step nor jump.
    pub trapped: Vec<String>,
    /// The points of the goats that a tiger could jump, were it the tigers' move.
    pub threatened: Vec<String>,
    /// The point of the goat that the last move took.
    pub last_capture: Option<String>,
    /// What a player remembers of the round, for the bots.
    #[serde(skip)]
    pub(super) round: Round,
}

impl BaghChalView {
    /// A view in which nothing can be played.
    pub(super) fn still(round: Round, last: Option<Move>) -> BaghChalView {
        let position = round.position;
        let mut barred = Vec::new();
        if round.is_stuck() {
            barred.extend(position.moves());
            barred.sort();
        }
        BaghChalView {
            board: Setup::from(position).board,
            to_move: position.to_move,
            in_hand: position.in_hand,
            captured: position.captured,
            legal: Vec::new(),
            last,
            barred,
            trapped: position.trapped_tigers().names(),
            threatened: position.threatened().names(),
            last_capture: last.and_then(Move::jumped).map(|point| point.to_string()),
            round,
        }
    }

    pub(super) fn playable(round: Round, last: Option<Move>) -> BaghChalView {
        let mut moves = round.position.moves();
        moves.sort();
        let (barred, legal) = moves.into_iter().partition(|&candidate| round.bars(candidate));
        BaghChalView { legal, barred, ..BaghChalView::still(round, last) }
    }
}
