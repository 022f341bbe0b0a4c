mod arena;
mod entry;
mod knockout;
mod older;
mod organiser;
mod random;
mod results;
mod round_robin;
mod swiss;

use chautari_engine::{BySeat, Seat};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::entry::{Entry, Format, Pairing, Seats, Verdict};
use super::state::Player;
use super::{TournamentCommand as Command, *};
use crate::Newcomer;
use crate::protocol::{
    Awaited, GameEnding, NewTournament, PlayerId, PlayerStatus, Refusal, Rest, Ruling,
    SettingsChange, TournamentGame, TournamentStatus as Status, TournamentView, read,
};
use crate::room::{self, GameResult, Moment};
use crate::roster::MOST_PEOPLE;
use crate::{Id, Journal, Token, TokenHash};

const PAUSE_MS: u64 = 10_000;

/// A tournament with its clock, its dice and its journal.
struct Hall {
    tournament: Tournament,
    journal: Vec<String>,
    /// Of the last change.
    updates: Vec<RoomUpdate>,
    now: u64,
    rng: StdRng,
}

fn token(of: impl std::fmt::Display) -> TokenHash {
    serde_json::from_value::<Token>(of.to_string().into()).unwrap().hash()
}

impl Hall {
    fn new(format: Format, players: usize, seed: u64) -> Hall {
        Hall::with(format, json!({}), players, seed)
    }

    fn with(format: Format, mut asked: Value, players: usize, seed: u64) -> Hall {
        let mut rng = StdRng::seed_from_u64(seed);
        asked["game"] = json!("bagh_chal");
        asked.as_object_mut().unwrap().entry("pause_seconds").or_insert(json!(PAUSE_MS / 1000));
        let settings = read::<NewTournament>(asked.to_string().as_bytes()).unwrap().settle();
        let settings = TournamentSettings { format, ..settings.unwrap() };
        let Change { tournament, entries: journal, updates, .. } =
            Tournament::open(Id::random(&mut rng), settings, token("organiser"), 0);
        let mut hall = Hall { tournament, journal, updates, now: 1000, rng };
        (0..players).for_each(|_| hall.admit());
        hall
    }

    fn started(format: Format, players: usize, seed: u64) -> Hall {
        let mut hall = Hall::new(format, players, seed);
        hall.order(Command::Start(1));
        hall
    }

    fn admit(&mut self) {
        let player = self.tournament.players.len();
        self.ask(player, Command::Join(format!("Player {player}"))).unwrap();
    }

    /// Tells whether anything changed. What is due is left for [`Hall::advance`].
    fn request(&mut self, request: Request) -> Result<bool, Refusal> {
        let entry = self.tournament.decide(&request, self.now, &mut self.rng)?;
        Ok(self.store(entry))
    }

    fn ask(&mut self, who: impl std::fmt::Display, order: Command) -> Result<bool, Refusal> {
        self.request(Request::Command(token(who), order))
    }

    #[track_caller]
    fn order(&mut self, order: Command) {
        self.ask("organiser", order).unwrap();
    }

    #[track_caller]
    fn refusal(&mut self, who: impl std::fmt::Display, command: Command) -> String {
        let refusal = json!(self.ask(who, command).unwrap_err());
        refusal.get("rule").unwrap_or(&refusal["code"]).as_str().unwrap().into()
    }

    fn enter(&mut self, game: usize, winner: Option<PlayerId>) {
        self.order(Command::Result(Ruling { game, winner, no_show: false }));
    }

    fn store(&mut self, entries: impl IntoIterator<Item = Entry>) -> bool {
        let entries = Vec::from_iter(entries);
        if entries.is_empty() {
            return false;
        }
        let moment = Moment { now: self.now, ..Moment::default() };
        let change = self.tournament.change(&entries, &moment, &mut self.rng).unwrap();
        (self.tournament, self.updates) = (change.tournament, change.updates);
        self.journal.extend(change.entries);
        true
    }

    /// Gives the result that the room would.
    fn finish(&mut self, room: Id, verdict: Verdict) -> bool {
        let result = GameResult {
            tournament: self.tournament.id,
            room,
            winner: verdict.winner(),
            called_off: matches!(verdict, Verdict::NoShows | Verdict::Unfinished),
            shown: BySeat::from_fn(|seat| !(verdict.is_no_show() && verdict.missed_by(seat))),
            idle: matches!(verdict, Verdict::Idle(_) | Verdict::NoShows),
            unplayed: verdict.is_no_show(),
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
        let seats = self.tournament.games_in_play().map(|game| game.seats);
        seats.filter_map(|seats| seats.room().zip(seats.pair())).collect()
    }

    /// Each row's player, rank and points.
    fn table(&self) -> Vec<(PlayerId, usize, f64)> {
        self.view().players.iter().map(|it| (it.player, it.rank, it.points)).collect()
    }

    fn row(&self, player: PlayerId) -> Value {
        json!(self.view().players.iter().find(|it| it.player == player))
    }

    /// What the rooms that the last change concerned are told, beyond who sits in them.
    fn stops(&self) -> Vec<(Id, String)> {
        let stop = |&RoomUpdate { room, .. }| match self.tournament.requests_for(room).pop()? {
            room::Request::Forfeit(seat, why) => Some((room, format!("{seat:?} {why:?}"))),
            room::Request::Adjudicate(winner) => Some((room, format!("{winner:?}"))),
            room::Request::CallOff => Some((room, "called off".into())),
            _ => None,
        };
        self.updates.iter().filter_map(stop).collect()
    }

    fn view(&self) -> TournamentView<'_> {
        self.tournament.view(Scope::All, self.now)
    }

    fn round(&self, round: u32) -> Vec<TournamentGame> {
        self.view().games.into_iter().filter(|game| game.round == round).collect()
    }

    fn is_over(&self) -> bool {
        self.tournament.status == Status::Over
    }

    fn assert_replays(&self) {
        let copy = Tournament::replay(self.tournament.id, &self.journal).unwrap();
        assert_eq!(json!(copy.view(Scope::All, self.now)), json!(self.view()));
    }
}
