//! A match that is played on a device, with no server, and what a server may believe of one.

use chautari_engine::{BySeat, Input, Offer, Seat};
use rand::{CryptoRng, Rng};
use serde::Deserialize;
use serde_json::{Value, json};

use super::entry::{Entry, Note, Opening, RULES_VERSION, Stamped};
use super::{Change, Moment, Origin, Player, Role, Room};
use crate::protocol::{ClockSetting, Code, Command, Name, Opponent, Refusal};
use crate::{Id, Token, TokenHash};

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

    /// Checks a device's journal, and writes it anew with nothing in it but the play.
    ///
    /// The same journal always gets the same id, and nobody holds its seats. No date is believed
    /// that is later than `wall`.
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
                let Stamped(at, entry, note) =
                    serde_json::from_str(entry).map_err(|_| refused("this is not an entry"))?;
                if !(latest..=LATEST).contains(&at) {
                    return Err(refused("its time is out of order"));
                }
                latest = at;
                let note = Note { wall: note.wall.map(|it| it.min(wall)), ..Note::default() };
                match (&mut change, entry) {
                    (None, Entry::Open(opening)) => {
                        let opening = opening.believed(token)?;
                        let room = Room::new(id, &opening, at, &note)?;
                        let first = Stamped(at, Entry::Open(Box::new(opening)), note);
                        change = Some(Change::new(room, &first));
                    }
                    (None, _) => return Err(refused("a journal begins with its opening")),
                    // The next match stays on the device.
                    (Some(_), Entry::Rematch(_)) => {}
                    (Some(change), entry) if change.room.could_make(&entry, at, rng) => {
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

    /// What applying an entry takes for granted, as the room has decided on it.
    fn could_make(&self, entry: &Entry, now: u64, rng: &mut impl Rng) -> bool {
        if let Some(due) = self.due(&Moment { now, ..Moment::default() }, rng) {
            return json!(due) == json!(entry);
        }
        let is_person = |seat| self.device_role().holds(seat);
        let has = |offer| self.check_game_has(offer).is_ok();
        match *entry {
            Entry::Play(Input::Act(..) | Input::NextRound(_)) | Entry::Decline(_) => true,
            Entry::Play(Input::Resign(seat) | Input::Leave(seat)) => is_person(seat),
            Entry::Play(Input::Timeout(seat)) => self.late_bot(now) == Some(seat),
            Entry::Play(Input::Offer(_, offer)) => has(offer),
            Entry::Play(Input::Rewind { .. }) => has(Offer::Takeback),
            Entry::Play(Input::Draw) => has(Offer::Draw) && is_person(Seat::Guest),
            _ => false,
        }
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
    fn believed(mut self, token: TokenHash) -> Result<Opening, Refusal> {
        let Opening { terms, per_move, .. } = self;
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
        if let Some(clock) = terms.clock {
            ClockSetting { seconds: clock.seconds, increment: clock.increment, per_move }
                .checked()?;
        }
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
