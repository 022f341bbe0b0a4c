//! The `state` message: all that one viewer may know of a room.

use chautari_engine::{BySeat, Seat};

use super::presence::Role;
use super::{Room, Snapshot};
use crate::protocol::{Opponent, SeatKind, SeatView, State};

impl Room {
    pub(crate) fn view<'a>(&self, snapshot: &'a Snapshot, role: Role) -> State<'a> {
        let room = &*snapshot.state;
        let (series, terms) = (&room.series, room.series.terms());
        let present = snapshot.presence();
        let you = room.seat_of(role);
        // Once both have set up, a shared device lies where both can see it.
        let secrets_of = you.filter(|&seat| role != Role::BothSeats || room.is_setting_up(seat));
        let has_bot = matches!(room.seating.opponent, Opponent::Bot | Opponent::Bots);
        let seat_view = |seat: Seat| SeatView {
            name: room.name(seat),
            kind: room.kind(seat),
            online: room.kind(seat) == SeatKind::Bot || present.players[seat] > 0,
        };
        State {
            seq: room.seq,
            room: self.id,
            rules: terms.rules,
            status: series.phase(),
            you,
            seats: BySeat::from_fn(seat_view),
            opponent: room.seating.opponent,
            level: has_bot.then_some(room.seating.level),
            watchers: present.watchers,
            rounds: terms.rounds,
            round: series.round_number(),
            first: terms.first_in(series.round_number()),
            turn: series.turn(),
            awaiting: room.awaiting(),
            results: series.results(),
            score: series.score(),
            winner: series.winner(),
            offers: series.offers(),
            time_control: terms.clock,
            clock: series.clock(self.services.time.now()),
            next_room: room.next_room,
            view: series.view(secrets_of),
        }
    }
}
