//! Rooms played with a made-up time, which lets a test wait for days.

mod absence;
mod clocks;
mod offers;
mod pushes;
mod random;
mod stored;

use chautari_engine::{BySeat, Seat};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::{Attendance, Change, Effect, Moment, Player, Request, Role, Room};
use crate::protocol::{Code, Incoming, NewRoom, Refusal, read};
use crate::{Id, Journal, Token, TokenHash};

const HOST: Role = Role::Player(Seat::Host);
const GUEST: Role = Role::Player(Seat::Guest);
const SECOND: u64 = 1000;
const DAY: u64 = 86_400 * SECOND;
const ABSENCE: u64 = 60 * SECOND;

/// Keeps a room as the server and the browser do: decide, store, show.
struct Table {
    room: Room,
    journal: Vec<String>,
    moment: Moment,
    rng: StdRng,
    tokens: BySeat<TokenHash>,
    lag: u64,
    effects: Vec<Effect>,
    rematch: Option<Change>,
}

impl Table {
    /// Bagh-Chal with the host first, unless `settings` say otherwise. Nobody is there yet.
    fn invite(settings: Value) -> Table {
        let mut rng = StdRng::seed_from_u64(1);
        let tokens = BySeat(Token::random(&mut rng).hash(), Token::random(&mut rng).hash());
        let body = with(json!({"game": "bagh_chal", "first": "host"}), settings).to_string();
        let settings =
            read::<NewRoom>(body.as_bytes()).unwrap().settle(tokens.0, &mut rng).unwrap();
        let seats = BySeat::from_fn(|_| Attendance::Away(0));
        let moment = Moment {
            now: 5000,
            wall: 1_700_000_000_000,
            absence: ABSENCE,
            seats,
            ..Moment::default()
        };
        let Change { room, entries, .. } =
            Room::open(Id::random(&mut rng), settings, &moment, &mut rng).unwrap();
        Table {
            room,
            journal: entries,
            moment,
            rng,
            tokens,
            lag: 0,
            effects: Vec::new(),
            rematch: None,
        }
    }

    /// With both players looking.
    fn new(settings: Value) -> Table {
        let mut table = Table::invite(settings);
        table.join().unwrap();
        table.attend(Seat::Host, Attendance::Looking);
        table.attend(Seat::Guest, Attendance::Looking);
        table
    }

    fn step(&mut self, request: Option<&Request>) -> Result<(), Refusal> {
        while let Some(change) = self.room.step(request, &self.moment, &mut self.rng)? {
            self.room = change.room;
            self.journal.extend(change.entries);
            self.effects.extend(change.effects);
            self.rematch = change.opened.map(|opened| *opened).or(self.rematch.take());
            if !change.was_due {
                break;
            }
        }
        Ok(())
    }

    fn join(&mut self) -> Result<(), Refusal> {
        self.step(Some(&Request::Join(&Player::new(Some("Guest".into()), self.tokens.1))))
    }

    fn attend(&mut self, seat: Seat, attendance: Attendance) {
        self.moment.seats[seat] = attendance;
        self.step(None).unwrap();
    }

    fn walk_away(&mut self, seat: Seat) {
        self.attend(seat, Attendance::Away(self.moment.now));
    }

    fn wait(&mut self, ms: u64) {
        self.moment.now += ms;
        self.moment.wall += ms;
        self.step(None).unwrap();
    }

    fn state(&self, role: Role) -> Value {
        json!(self.room.view(role, &self.moment))
    }

    fn send(&mut self, role: Role, command: Value) -> Result<(), Code> {
        let seen =
            json!({"id": "1", "round": self.room.series.round_number(), "turn": self.room.turn()});
        match Incoming::read(&with(seen, command).to_string(), self.room.game()) {
            Incoming::Command { command, key, .. } => {
                let (command, key) = (&command, key.as_deref());
                self.step(Some(&Request::Command { role, command, key, lag: self.lag }))
            }
            Incoming::Refused(_, refusal) => Err(refusal),
            Incoming::Signal(_) => unreachable!("tests send commands"),
        }
        .map_err(|refusal| refusal.code)
    }

    #[track_caller]
    fn ok(&mut self, role: Role, command: Value) {
        assert_eq!(self.send(role, command), Ok(()));
    }

    /// Bagh-Chal moves, with spaces between.
    #[track_caller]
    fn play(&mut self, moves: &str) {
        for notation in moves.split(' ') {
            self.ok(
                Role::Player(self.room.awaiting()[0]),
                act(json!({"type": "move", "move": notation})),
            );
        }
    }

    #[track_caller]
    fn shows(&self, role: Role, expected: Value) {
        let state = self.state(role);
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&state[key], value, "{key} of {state}");
        }
    }
}

fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

fn act(action: Value) -> Value {
    json!({"type": "act", "action": action})
}

fn command(name: &str) -> Value {
    json!({"type": name})
}

fn offer(what: &str) -> Value {
    json!({"type": "offer", "offer": what})
}

fn claim(kind: &str) -> Value {
    json!({"type": "claim", "as": kind})
}

fn clock(seconds: u32, increment: u32) -> Value {
    json!({"clock": {"seconds": seconds, "increment": increment}})
}

fn per_move(seconds: u32) -> Value {
    json!({"clock": {"seconds": seconds, "per_move": true}})
}
