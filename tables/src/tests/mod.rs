//! Tests of the tables, and of the engine with them. They share one solving of the tablebase.

mod analysis;
mod coach;
mod expert;
mod lessons;
mod solution;
mod solution_file;
mod tablebase;

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, Mutex};

use chautari_engine::Level::{self, Easy, Expert, Hard, Medium};
use chautari_engine::bagh_chal::Repetition::{Draw, Forbid};
use chautari_engine::bagh_chal::internals::{random_placed_position, random_position_with};
use chautari_engine::bagh_chal::*;
use chautari_engine::{Aids, Bots, Coach, Effort, Game, Outcome, Seat, Status, Viewer};
use rand::SeedableRng;
use rand::rngs::StdRng;

use self::solution::last_layers;
use crate::{Solution, Tablebase};

const GOATS_SEAT: Seat = Seat::Host;

/// With the progress that was reported on the way.
static TABLEBASE: LazyLock<(Arc<Tablebase>, Vec<f32>)> = LazyLock::new(|| {
    let shares = Mutex::new(Vec::new());
    let threads = NonZeroUsize::new(2).unwrap();
    let table = Tablebase::solve(threads, |share| shares.lock().unwrap().push(share));
    (Arc::new(table), shares.into_inner().unwrap())
});

fn table() -> &'static Tablebase {
    &TABLEBASE.0
}

fn tables() -> Tables {
    Tables::new(TABLEBASE.0.clone())
}

fn with_tablebase() -> Aids<Tables> {
    Aids::new(tables())
}

fn with_solution() -> Aids<Tables> {
    Aids::new(Tables::new(last_layers().clone()))
}

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn new_game(repetition: Repetition) -> BaghChal {
    game_from(Position::START, repetition)
}

fn game_from(start: Position, repetition: Repetition) -> BaghChal {
    BaghChal::start(BaghChalRules { repetition, start: Some(start) }, GOATS_SEAT, &()).unwrap()
}

fn mover(game: &BaghChal) -> Seat {
    game.seat_of(game.round().position.to_move)
}

fn moves_played(game: &BaghChal) -> usize {
    game.history().count() - 1
}

fn bot_move(game: &BaghChal, level: Level, aids: &Aids<Tables>, rng: &mut StdRng) -> Move {
    let view = game.view(Viewer::Player(mover(game)));
    let BaghChalAction::Move { r#move } =
        BaghChal::choose(BaghChalRules::default(), &view, mover(game), level, aids, rng);
    r#move
}

fn play(game: &mut BaghChal, played: Move) {
    game.apply(mover(game), &played.into()).unwrap();
}

fn play_out(game: &mut BaghChal, mut choose: impl FnMut(&BaghChal) -> Move) -> Outcome {
    loop {
        if let Status::Over(outcome) = game.status() {
            return outcome;
        }
        let chosen = choose(game);
        play(game, chosen);
    }
}

fn positions_where(wanted: fn(Verdict) -> bool) -> impl Iterator<Item = Position> {
    let mut rng = seeded(2);
    std::iter::repeat_with(move || random_placed_position(&mut rng))
        .filter(move |&position| tables().verdict(position).is_some_and(wanted))
}
