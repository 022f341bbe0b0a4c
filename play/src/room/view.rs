//! All that one viewer may know of a room. `docs/privacy.md` lists who may learn what.

use chautari_engine::{BySeat, ClockView, Level, Offer, Phase, Seat};

use super::{Attendance, Moment, Origin, Role, Room};
use crate::protocol::{May, Opponent, OriginKind, SeatKind, SeatView, State, Summary};

/// For how many milliseconds a spectator is told of a rematch. Whoever is watching can come along,
/// but a shared replay does not lead to every later match of its players.
const REMATCH_SHOWN_FOR: u64 = 10 * 60 * 1000;

impl Room {
    pub fn view(&self, role: Role, moment: &Moment) -> State<'_> {
        let (series, terms) = (&self.series, self.series.terms());
        let you = self.seat_of(role);
        // Once both have set up, a shared device lies where both can see it.
        let secrets_of = you.filter(|&seat| role != Role::BothSeats || self.is_setting_up(seat));
        let seat_view = |seat: Seat| SeatView {
            name: self.name(seat),
            kind: match &self.seating.players[seat] {
                Some(player) if player.is_program => SeatKind::Bot,
                _ => self.kind(seat),
            },
            online: self.kind(seat) != SeatKind::Open
                && self.attendance(seat, moment) == Attendance::Looking,
        };
        let ready_in_ms = BySeat::from_fn(|seat| {
            self.ready_deadline(seat, moment.absence).map(|at| at.saturating_sub(moment.now))
        });
        let claim = you.and_then(|seat| self.claim(seat, moment));
        State {
            seq: self.seq,
            room: self.id,
            rules: terms.rules,
            status: self.phase(),
            you,
            seats: BySeat::from_fn(seat_view),
            opponent: self.seating.opponent,
            origin: self.origin_kind(),
            // A tournament's id gives all its players' names. That and a group's let anyone join.
            tournament: match self.origin {
                Origin::Tournament { id, .. } if you.is_some() => Some(id),
                _ => None,
            },
            group: you.and(self.group()),
            strangers: self.strangers_view(),
            code: you.and(self.code()).map(|code| code.to_string()),
            level: self.level(),
            strength: self.bot_strength(),
            watchers: moment.watchers,
            rounds: terms.rounds,
            round: series.round_number(),
            first: terms.first_in(series.round_number()),
            turn: series.turn(),
            awaiting: self.awaiting(),
            results: series.results(),
            score: series.score(),
            winner: series.winner(),
            called_off: series.is_called_off(),
            tally: self.tally,
            final_tally: (self.tally.is_some() && self.phase() == Phase::Over)
                .then(|| self.final_tally()),
            offers: series.offers(),
            takeback_moves: self
                .offerer_of(Offer::Takeback)
                .and_then(|_| series.moves_back(self.takeback_goal()).ok()),
            time_control: self.clock(),
            clock: self.clock_view(ready_in_ms, moment.now),
            clock_waits: self.has_live_clock() && !self.waits.met && self.phase() != Phase::Over,
            paused: moment.paused && (self.clock().is_some() || claim.is_some()),
            ready_in_ms: ready_in_ms.0.or(ready_in_ms.1),
            claim,
            may: you.map_or_else(Vec::new, |seat| self.may(seat)),
            may_rename: you.is_some_and(|seat| self.why_no_renaming(seat).is_none()),
            last: self.last,
            next_room: self
                .next_room
                .filter(|_| you.is_some() || moment.now < self.moved_at.0 + REMATCH_SHOWN_FOR),
            view: series.view(secrets_of),
        }
    }

    /// `None` for a spectator.
    pub fn summary(&self, role: Role, moment: &Moment) -> Option<Summary> {
        let (series, you) = (&self.series, role.home_seat()?);
        let heard = self.chat.recent().filter(|line| !line.earlier && !role.holds(line.seat));
        Some(Summary {
            room: self.id,
            seq: self.seq,
            game: self.game(),
            status: self.phase(),
            you,
            names: BySeat::from_fn(|seat| self.name(seat).map(String::from)),
            opponent: self.seating.opponent,
            origin: self.origin_kind(),
            level: self.level(),
            strength: self.bot_strength(),
            rounds: series.terms().rounds,
            round: series.round_number(),
            score: series.score(),
            winner: series.winner(),
            called_off: series.is_called_off(),
            awaits_you: Seat::BOTH.into_iter().any(|seat| role.holds(seat) && self.waits_for(seat)),
            offered: series.offers()[you.other()],
            next_room: self.next_room,
            chat: heard.map(|line| line.seq).collect(),
            moved_at: self.moved_on(moment),
        })
    }

    /// When the match last moved on, in milliseconds since 1970.
    pub fn moved_on(&self, moment: &Moment) -> u64 {
        let (at, wall) = self.moved_at;
        wall.unwrap_or(moment.wall.saturating_sub(moment.now.saturating_sub(at)))
    }

    fn level(&self) -> Option<Level> {
        Some(self.game().ladder().level(self.bot_strength()?))
    }

    fn origin_kind(&self) -> OriginKind {
        match self.origin {
            Origin::Invite if self.tally.is_some() => OriginKind::Rematch,
            Origin::Invite => OriginKind::Invite,
            Origin::Device => OriginKind::Device,
            Origin::Strangers => OriginKind::Strangers,
            Origin::Tournament { .. } => OriginKind::Tournament,
            Origin::Group { .. } => OriginKind::Group,
        }
    }

    /// A slow clock also runs for Ready and Next round, which can be for both seats at once.
    fn clock_view(&self, ready_in_ms: BySeat<Option<u64>>, now: u64) -> Option<ClockView> {
        let mut clock = self.series.clock(now)?;
        for seat in Seat::BOTH {
            if let Some(ms) = ready_in_ms[seat].filter(|_| self.slow_limit().is_some()) {
                (clock.ms[seat], clock.running) = (ms, clock.running.or(Some(seat)));
            }
        }
        Some(clock)
    }

    fn may(&self, seat: Seat) -> Vec<May> {
        let can_offer = |offer: Offer| {
            self.phase() == offer.phase()
                && (offer.phase() != Phase::Playing || self.game().is_negotiable())
                && self.permits(offer)
                && self.offer_history.times_declined(seat, offer) == 0
        };
        let opponent = self.seating.opponent;
        [
            (May::Chat, opponent == Opponent::Friend && self.has_chat()),
            (May::Dismiss, self.may_dismiss(seat)),
            (May::Draw, opponent != Opponent::Bot && can_offer(Offer::Draw)),
            (May::Rematch, self.next_room.is_none() && can_offer(Offer::Rematch)),
            (May::Takeback, can_offer(Offer::Takeback)),
            (May::Withdraw, self.phase() == Phase::Waiting),
        ]
        .into_iter()
        .filter_map(|(may, allowed)| allowed.then_some(may))
        .collect()
    }
}
