//! A match that is played in a browser with no server, and how a server checks an upload of one.

use chautari_engine::{BySeat, Input, Offer, Seat};
use rand::{CryptoRng, Rng};
use serde::Deserialize;
use serde_json::{Value, json};

use super::entry::{Entry, Note, Opening, RULES_VERSION, Stamped};
use super::{Change, Moment, Origin, Player, Request, Role, Room};
use crate::protocol::{Code, Command, Name, Opponent, Refusal, check_clock};
use crate::{Id, Token, TokenHash, stored};

/// A century of play time, which keeps every sum of times far from overflowing.
const LATEST: u64 = 100 * 365 * 24 * 3600 * 1000;

impl Room {
    /// The role of whoever holds the device.
    pub fn device_role(&self) -> Role {
        match self.seating.opponent {
            Opponent::Local => Role::BothSeats,
            Opponent::Bots => Role::Spectator,
            _ => Role::Player(Seat::Host),
        }
    }

    /// Checks a device's journal, and copies the play in it into a new room.
    ///
    /// The same journal always gets the same id, and nobody holds its seats. A date later than
    /// `wall`, the server's Unix time, is moved back to it.
    pub fn from_device(
        entries: &[String],
        wall: u64,
        rng: &mut impl CryptoRng,
    ) -> Result<Change, Refusal> {
        let (id, token) = (Id::of(&entries.join("\n")), Token::random(rng).hash());
        let mut change: Option<Change> = None;
        let mut latest = 0;
        for (index, entry) in entries.iter().enumerate() {
            let mut take = || {
                let read = stored::room::read(entry).ok().and_then(|it| it.into_iter().next());
                let Stamped(at, entry, note) = read.ok_or(refused("this is not an entry"))?;
                if !(latest..=LATEST).contains(&at) {
                    return Err(refused("its time is out of order"));
                }
                latest = at;
                let note = Note { wall: note.wall.map(|it| it.min(wall)), ..Note::default() };
                match (&mut change, entry) {
                    (None, Entry::Open(opening)) => {
                        let opening = opening.checked(token)?;
                        let room = Room::new(id, &opening, at, &note)?;
                        let first = Stamped(at, Entry::Open(Box::new(opening)), note);
                        change = Some(Change::new(room, &first));
                    }
                    (None, _) => return Err(refused("a journal begins with its opening")),
                    // The next match stays on the device.
                    (Some(_), Entry::Rematch(_)) => {}
                    (Some(change), entry) if change.room.would_write(&entry, at, rng) => {
                        change.add(&Stamped(at, entry, note))?;
                    }
                    (Some(_), _) => return Err(refused("that can't happen here in such a match")),
                }
                Ok(())
            };
            take().map_err(|refusal: Refusal| Refusal {
                rule: refusal.rule,
                ..refused(format!("entries[{index}]: {refusal}"))
            })?;
        }
        change.ok_or_else(|| refused("entries: there are none"))
    }

    /// Whether the room itself would write this entry now. It is asked to decide the command behind
    /// the entry again, so an upload meets the same rules as live play.
    fn would_write(&self, entry: &Entry, now: u64, rng: &mut impl Rng) -> bool {
        let moment = Moment { now, ..Moment::default() };
        let written = self.due(&moment, rng).or_else(|| match *entry {
            // This stands in for a bot's move that came too late. The move itself was not stored.
            Entry::Play(Input::Timeout(_)) => {
                Some(Entry::Play(Input::Timeout(self.late_bot(now)?)))
            }
            _ => {
                let (role, ref command) = self.command_behind(entry)?;
                let request = Request::Command { role, command, key: None, lag: 0 };
                self.decide(&request, &moment, rng).ok()?
            }
        });
        match (written, entry) {
            // Each decision deals afresh. The rules check the device's deal as it is applied.
            (Some(Entry::Play(Input::NextRound(_))), Entry::Play(Input::NextRound(_))) => true,
            (written, _) => json!(written) == json!(entry),
        }
    }

    /// The command that a device's page or bot sends to get this entry, and who sends it.
    fn command_behind(&self, entry: &Entry) -> Option<(Role, Command)> {
        let (round, turn, person) = (self.series.round_number(), self.turn(), self.device_role());
        let offer = |offer| Command::Offer { round, turn: None, seat: None, offer, own: None };
        Some(match *entry {
            Entry::Play(Input::Act(seat, ref action)) => (
                Role::Player(seat),
                Command::Act { round, turn, seat: None, action: action.clone() },
            ),
            Entry::Play(Input::NextRound(_)) => (Role::Player(Seat::Host), offer(Offer::NextRound)),
            Entry::Play(Input::Offer(_, what)) => (person, offer(what)),
            Entry::Play(Input::Draw) => (person, offer(Offer::Draw)),
            Entry::Play(Input::TakeBack { .. }) => (person, offer(Offer::Takeback)),
            Entry::Play(Input::Resign(seat)) => {
                (person, Command::Resign { round, turn: None, seat: None, loser: Some(seat) })
            }
            Entry::Play(Input::Leave(seat)) => (person, Command::Leave { loser: Some(seat) }),
            Entry::Decline(_) => (person, Command::Decline { seq: None }),
            _ => return None,
        })
    }
}

/// A bot's commands, as a client would write them.
pub fn bot_messages(commands: &[Command]) -> Vec<Value> {
    let message = |command: &Command| match command {
        Command::Act { round, turn, action, .. } => {
            // On the wire an action does not name its game.
            let action = json!(action).as_object_mut()?.values_mut().next()?.take();
            Some(json!({ "type": "act", "round": round, "turn": turn, "action": action }))
        }
        Command::Offer { round, offer, .. } => {
            Some(json!({ "type": "offer", "round": round, "offer": offer }))
        }
        _ => None,
    };
    commands.iter().filter_map(message).collect()
}

impl Opening {
    /// Holds a device's settings to the limits of `POST /api/rooms`, and gives its seats to `token`.
    fn checked(mut self, token: TokenHash) -> Result<Opening, Refusal> {
        let terms = self.terms;
        let people = match self.seating.opponent {
            Opponent::Friend => return Err(refused("only bot and one-device matches are taken")),
            Opponent::Bot => BySeat(true, false),
            Opponent::Local => BySeat(true, true),
            Opponent::Bots => BySeat(false, false),
        };
        if self.rules_version > RULES_VERSION {
            return Err(refused("it was made by a newer release"));
        }
        if !terms.rules.game().rounds().contains(&terms.rounds) {
            return Err(refused("a match can't have that many rounds"));
        }
        terms.rules.check()?;
        terms.clock.map(check_clock).transpose()?;
        for seat in Seat::BOTH {
            let name = self.seating.players[seat].take().and_then(|player| player.name);
            let name = Option::<Name>::deserialize(json!(name))
                .map_err(|_| refused("a name is too long"))?;
            let player = Player::new(name.as_ref().and_then(Name::visible), token);
            self.seating.players[seat] = people[seat].then_some(player);
        }
        Ok(Opening { origin: Origin::Device, ..self })
    }
}

fn refused(why: impl Into<String>) -> Refusal {
    Code::BadRequest.because(why)
}
