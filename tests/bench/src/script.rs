//! Whole rounds, played beforehand by the engine, so that every server meets the same moves and
//! every answer is known.

use std::sync::LazyLock;

use chautari_engine::sea_battle::{SeaBattle, SeaBattleAction, SeaBattleRules, Ship};
use chautari_engine::{Aids, Bots, Game, Level, Seat, Status, Viewer};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;

static SCRIPTS: LazyLock<Vec<Script>> = LazyLock::new(|| (0..256).map(Script::play).collect());

pub(crate) struct Script {
    pub(crate) fleets: [Vec<Ship>; 2],
    pub(crate) shots: Vec<Shot>,
}

pub(crate) struct Shot {
    /// How many shots came before it.
    pub(crate) turn: usize,
    pub(crate) seat: usize,
    pub(crate) cell: String,
    /// The opponent's sea afterwards.
    pub(crate) cells: String,
}

impl Shot {
    pub(crate) fn target(&self) -> usize {
        1 - self.seat
    }
}

impl Script {
    pub(crate) fn numbered(number: usize) -> &'static Script {
        &SCRIPTS[number % SCRIPTS.len()]
    }

    fn play(seed: u64) -> Script {
        let (rules, rng) = (SeaBattleRules::default(), &mut StdRng::seed_from_u64(seed));
        let deal = SeaBattle::deal(rules, rng);
        let mut round = SeaBattle::start(rules, Seat::Host, &deal).expect("a deal is legal");
        for seat in Seat::BOTH {
            round.apply(seat, &SeaBattleAction::Ready).expect("each seat is ready once");
        }
        let mut shots = Vec::new();
        while let Status::Turn(seat) = round.status() {
            let view = round.view(Viewer::Player(seat));
            let action =
                SeaBattle::choose(rules, &view, seat, Level::Medium, &Aids::default(), rng);
            round.apply(seat, &action).expect("a bot's shot is legal");
            let seat = usize::from(u8::from(seat));
            let sea = &json!(round.view(Viewer::Spectator))["seas"][1 - seat];
            let [cell, cells] =
                ["last", "cells"].map(|key| sea[key].as_str().expect("text").into());
            shots.push(Shot { turn: shots.len(), seat, cell, cells });
        }
        Script { fleets: [deal.0, deal.1], shots }
    }
}
