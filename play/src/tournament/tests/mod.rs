mod arena;
mod entry;
mod knockout;
mod results;
mod swiss;

use chautari_engine::{BySeat, Seat};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::advance::PATIENCE_MS;
use super::decide::MOST_PLAYERS;
use super::entry::{Entry, Format, Pairing, Seats, Verdict};
use super::*;
use crate::protocol::{
    NewTournament, PlayerId, PlayerStatus, Refusal, TournamentGame, TournamentStatus as Status,
    TournamentView, read,
};
use crate::room::{GameResult, Moment};
use crate::{Id, Token, TokenHash};

const PAUSE_MS: u64 = 10_000;

/// A tournament with its clock, its dice and its journal.
struct Hall {
    tournament: Tournament,
    journal: Vec<String>,
    /// Of the last change.
    stops: Vec<Stop>,
    now: u64,
    rng: StdRng,
}

fn token(of: impl std::fmt::Display) -> TokenHash {
    serde_json::from_value::<Token>(of.to_string().into()).unwrap().hash()
}

impl Hall {
    fn new(format: Format, players: usize, seed: u64) -> Hall {
        let mut rng = StdRng::seed_from_u64(seed);
        let asked = json!({"game": "bagh_chal", "pause_seconds": PAUSE_MS / 1000}).to_string();
        let settings = read::<NewTournament>(asked.as_bytes()).unwrap().settle().unwrap();
        let Change { tournament, entry, stops, .. } = Tournament::open(
            Id::random(&mut rng),
            Settings { format, ..settings },
            token("organiser"),
            0,
        );
        let mut hall = Hall { tournament, journal: vec![entry], stops, now: 1000, rng };
        (0..players).for_each(|_| hall.admit());
        hall
    }

    fn started(format: Format, players: usize, seed: u64) -> Hall {
        let mut hall = Hall::new(format, players, seed);
        hall.order(Order::Start);
        hall
    }

    fn admit(&mut self) {
        let player = self.tournament.players.len();
        self.ask(player, Order::Join(format!("Player {player}"))).unwrap();
    }

    /// Tells whether anything changed. What is due is left for [`Hall::advance`].
    fn request(&mut self, request: Request) -> Result<bool, Refusal> {
        let entry = self.tournament.decide(&request, self.now, &mut self.rng)?;
        Ok(self.store(entry))
    }

    fn ask(&mut self, who: impl std::fmt::Display, order: Order) -> Result<bool, Refusal> {
        self.request(Request::Order(token(who), order))
    }

    fn order(&mut self, order: Order) {
        self.ask("organiser", order).unwrap();
    }

    fn store(&mut self, entry: Option<Entry>) -> bool {
        let Some(entry) = entry else { return false };
        let moment = Moment { now: self.now, ..Moment::default() };
        let change = self.tournament.change(&entry, &moment, &mut self.rng).unwrap();
        (self.tournament, self.stops) = (change.tournament, change.stops);
        self.journal.push(change.entry);
        true
    }

    /// Gives the result that the room would.
    fn finish(&mut self, room: Id, verdict: Verdict) -> bool {
        let result = GameResult {
            tournament: self.tournament.id,
            room,
            winner: verdict.winner(),
            called_off: matches!(verdict, Verdict::NoShows | Verdict::Unfinished),
            shown: BySeat::from_fn(|seat| !verdict.missed_by(seat)),
        };
        self.request(Request::Result(result)).unwrap()
    }

    fn finish_all(&mut self, verdict: Verdict) {
        for (room, _) in self.in_play() {
            self.finish(room, verdict);
        }
    }

    fn any_verdict(&mut self) -> Verdict {
        match self.rng.random_range(0..10) {
            0..4 => Verdict::Won(Seat::Host),
            4..8 => Verdict::Won(Seat::Guest),
            _ => Verdict::Drawn,
        }
    }

    fn play_round(&mut self) {
        for (room, _) in self.in_play() {
            let verdict = self.any_verdict();
            self.finish(room, verdict);
        }
    }

    /// Waits for what is due next, and checks that it comes then and no sooner.
    fn advance(&mut self) -> bool {
        let Some(due) = self.tournament.due_at() else { return false };
        if due > self.now {
            assert!(self.tournament.advance(due - 1, &mut self.rng).is_none());
            self.now = due;
        }
        let entry = self.tournament.advance(self.now, &mut self.rng);
        assert!(self.store(entry), "it was due, and had nothing to do");
        true
    }

    fn in_play(&self) -> Vec<(Id, BySeat<PlayerId>)> {
        let games = self.tournament.games.iter().filter(|game| game.verdict.is_none());
        let seats = games.map(|game| match game.pairing.seats {
            Seats::Room(room, players) => (room, players),
            Seats::Bye(_) => panic!("a bye is over from the start"),
        });
        seats.collect()
    }

    fn view(&self) -> TournamentView<'_> {
        self.tournament.view(Games::All, self.now)
    }

    fn round(&self, round: u32) -> Vec<TournamentGame> {
        self.view().games.into_iter().filter(|game| game.round == round).collect()
    }

    fn is_over(&self) -> bool {
        self.tournament.status == Status::Over
    }

    fn assert_replays(&self) {
        let copy = Tournament::replay(self.tournament.id, &self.journal).unwrap();
        assert_eq!(json!(copy.view(Games::All, self.now)), json!(self.view()));
    }
}
