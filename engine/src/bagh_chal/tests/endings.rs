use super::{BOTH_RULES, GOATS_SEAT, TIGERS_SEAT, game_from, new_game, play, position, try_move};
use crate::bagh_chal::BaghChal;
use crate::bagh_chal::Repetition::{Draw, Forbid};
use crate::bagh_chal::Side::{Goats, Tigers};
use crate::bagh_chal::position::Position;
use crate::{Game, Outcome, Reason, Seat, Status, Viewer};

/// One tiger can pace between a1 and b1, far from the other empty point.
const PACING: &str = "T.GGT GGGGT GGGGT GGGGG .GGGG";
const THERE_AND_BACK: &str = "b5-a5 a1-b1 a5-b5 b1-a1";
/// After a1-b1 the only empty point has only tigers around it.
const GOATS_ALL_BUT_TRAPPED: &str = "T.GGG TTGGG GGGGG GGGGG GGGGT";

/// Plays `moves`, of which the last and no other must end the round.
#[track_caller]
fn assert_ends(mut game: BaghChal, moves: &str, winner: Option<Seat>, reason: Reason) -> BaghChal {
    play(&mut game, moves);
    assert_eq!(game.status(), Status::Over(Outcome { winner, reason }));
    assert_eq!(game.view(Viewer::Spectator).legal, []);
    for candidate in game.round.position.moves() {
        assert_eq!(try_move(&mut game, candidate).unwrap_err().rule, "out_of_turn");
    }
    game
}

fn after_quiet_moves(mut game: BaghChal, moves: usize) -> BaghChal {
    game.round.earlier = vec![Position::START; moves];
    game
}

#[test]
fn the_fifth_capture_wins_for_the_tigers() {
    let moves = "b1 a1-c1 b1 c1-a1 b1 a1-c1 b1 c1-a1 b1 a1-c1";
    assert_ends(new_game(Forbid), moves, Some(TIGERS_SEAT), Reason::GoatsCaptured);
}

#[test]
fn trapped_tigers_lose_while_goats_are_still_in_hand() {
    let game = game_from(position("TGGGT GG.GG G...G GG.GG TGGGT", Goats, 4), Forbid);
    assert_ends(game, "c3", Some(GOATS_SEAT), Reason::TigersTrapped);
}

#[test]
fn placed_goats_that_cannot_move_lose() {
    for repetition in BOTH_RULES {
        let game = game_from(position(GOATS_ALL_BUT_TRAPPED, Tigers, 0), repetition);
        assert_ends(game, "a1-b1", Some(TIGERS_SEAT), Reason::GoatsTrapped);
    }
}

#[test]
fn tigers_whose_only_move_is_barred_lose_as_trapped() {
    let game = game_from(position(PACING, Goats, 0), Forbid);
    let ended = assert_ends(game, "b5-a5 a1-b1 a5-b5", Some(GOATS_SEAT), Reason::TigersTrapped);
    for viewer in [Viewer::Spectator, Viewer::Hindsight] {
        assert_eq!(ended.view(viewer).barred, ["b1-a1".parse().unwrap()], "it names the cause");
    }
}

#[test]
fn goats_whose_only_move_is_barred_lose_as_trapped() {
    let mut game = game_from(position(PACING, Tigers, 0), Forbid);
    let cornered = game.round.position.after("a1-b1".parse().unwrap());
    game.round.earlier = cornered.moves().iter().map(|&exit| cornered.after(exit)).collect();
    assert_ends(game, "a1-b1", Some(TIGERS_SEAT), Reason::GoatsTrapped);
}

#[test]
fn the_third_occurrence_of_a_position_draws() {
    let game = game_from(position(PACING, Goats, 0), Draw);
    assert_ends(game, &[THERE_AND_BACK; 2].join(" "), None, Reason::Repetition);
}

#[test]
fn two_hundred_quiet_moves_draw() {
    let mut game = game_from(position("TT... TTGGG GGGGG GGGG. GGGGG", Goats, 0), Forbid);
    for _ in 0..199 {
        let goes_on = |next| game.round.after(next).ending().is_none();
        let mut moves = game.round.legal_moves().into_iter();
        let quiet = moves.find(|&next| next.jumped().is_none() && goes_on(next)).unwrap();
        try_move(&mut game, quiet).unwrap();
    }
    let last = game.round.legal_moves().pop().unwrap();
    assert_ends(game, &last.to_string(), None, Reason::NoProgress);
}

#[test]
fn a_capture_starts_the_count_of_quiet_moves_again() {
    let game = game_from(position("TG.GT GGGGT GGGGT GGGGG .GGGG", Tigers, 0), Forbid);
    let mut game = after_quiet_moves(game, 199);
    play(&mut game, "a1-c1 b5-a5");
    assert_eq!(game.status(), Status::Turn(TIGERS_SEAT));
}

#[test]
fn a_win_on_the_two_hundredth_quiet_move_counts() {
    let game = game_from(position(GOATS_ALL_BUT_TRAPPED, Tigers, 0), Draw);
    assert_ends(after_quiet_moves(game, 199), "a1-b1", Some(TIGERS_SEAT), Reason::GoatsTrapped);
}

#[test]
fn repetition_is_named_before_lack_of_progress() {
    let game = after_quiet_moves(game_from(position(PACING, Goats, 0), Draw), 192);
    assert_ends(game, &[THERE_AND_BACK; 2].join(" "), None, Reason::Repetition);
}
