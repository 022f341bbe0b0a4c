//! What two players agree on: the next round, a rematch, a draw or a takeback.

use chautari_engine::{BySeat, Input, Offer, Phase, Seat};
use rand::Rng;

use super::decide::{Decision, not_now};
use super::entry::Entry;
use super::{Origin, Room};
use crate::Id;
use crate::protocol::{Code, Happened, Opponent, Permission, Refusal, SeatKind, not_allowed};

/// After this many refusals, a draw or a takeback can't be asked for again before the next move.
/// A page stops after one.
const MOST_DECLINED: u8 = 2;

/// What the room remembers of offers. Those that stand now are in the `Series`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct OfferHistory {
    /// Whether a seat's standing takeback goes back to its own last turn.
    pub(super) own_takeback: BySeat<bool>,
    /// Who has pressed Next round. The other seat can't end the wait by declining.
    pub(super) wants_next_round: Option<Seat>,
    /// How often a seat's draw, and its takeback, has been declined since the last move.
    declined: BySeat<[u8; 2]>,
    /// The `seq` of the newest offer.
    newest: u32,
}

/// An offer's place in [`OfferHistory::declined`], if it is made during play.
fn place_of(offer: Offer) -> Option<usize> {
    [Offer::Draw, Offer::Takeback].iter().position(|&it| it == offer)
}

impl OfferHistory {
    pub(super) fn follow(&mut self, input: &Input, is_new_turn: bool, seq: u32) {
        if let Input::Offer(seat, offer) = *input {
            self.own_takeback[seat] = false;
            self.wants_next_round = (offer == Offer::NextRound).then_some(seat);
            self.newest = seq;
        } else if is_new_turn || matches!(input, Input::NextRound(_)) {
            *self = OfferHistory { newest: self.newest, ..OfferHistory::default() };
        }
    }

    pub(super) fn decline(
        &mut self,
        seat: Seat,
        offers: BySeat<Option<Offer>>,
    ) -> Option<Happened> {
        self.wants_next_round.take_if(|&mut asker| asker == seat);
        let Some(offer) = offers[seat.other()] else {
            return offers[seat].map(|offer| Happened::Withdrawn { offer });
        };
        if let Some(place) = place_of(offer) {
            let count = &mut self.declined[seat.other()][place];
            *count = count.saturating_add(1);
        }
        Some(Happened::Declined { offer })
    }

    pub(super) fn times_declined(&self, seat: Seat, offer: Offer) -> u8 {
        place_of(offer).map_or(0, |place| self.declined[seat][place])
    }
}

impl Room {
    pub(super) fn check_game_has(&self, offer: Offer) -> Result<(), Refusal> {
        if offer.phase() == Phase::Playing && !self.game().is_negotiable() {
            return Err(not_allowed("offer", offer, "next_round or rematch in this game"));
        }
        Ok(())
    }

    /// Whether the way in which the players met leaves room for an offer.
    pub(super) fn permits(&self, offer: Offer) -> bool {
        match offer {
            Offer::Draw => true,
            Offer::Takeback if !self.allows(Permission::Takeback) => false,
            Offer::Rematch if matches!(self.origin, Origin::Group { rematch: false, .. }) => false,
            _ => !self.is_in_tournament(),
        }
    }

    pub(super) fn offerer_of(&self, offer: Offer) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.series.offers()[seat] == Some(offer))
    }

    /// Whose turn the standing takeback goes back to, unless it undoes just one move.
    pub(super) fn takeback_goal(&self) -> Option<Seat> {
        self.offerer_of(Offer::Takeback).filter(|&asker| self.offer_history.own_takeback[asker])
    }

    pub(super) fn decide_offer(
        &self,
        seat: Seat,
        offer: Offer,
        own: bool,
        rng: &mut impl Rng,
    ) -> Decision {
        if self.next_room.is_some() {
            return Err(Code::Stale.because("the rematch is already agreed: see next_room"));
        }
        if !self.permits(offer) {
            return Err(not_now(if self.is_in_tournament() {
                "a tournament's game has no takebacks or rematch"
            } else if offer == Offer::Rematch {
                "one of the two is no longer in the group"
            } else {
                "strangers have no takebacks until both allow them"
            }));
        }
        let against_bot = self.kind(seat.other()) == SeatKind::Bot;
        let agreed = self.series.offers()[seat.other()] == Some(offer)
            || self.seating.opponent == Opponent::Local
            || (against_bot && offer != Offer::Draw);
        if !agreed {
            return self.decide_to_ask(seat, offer, own && offer == Offer::Takeback);
        }
        Ok(Some(match offer {
            Offer::Rematch => Entry::Rematch(Id::random(rng)),
            Offer::NextRound => self.next_round(rng),
            Offer::Draw => Entry::Play(Input::Draw),
            Offer::Takeback if against_bot => {
                Entry::Play(Input::TakeBack { to: Some(seat), keep_clocks: false })
            }
            Offer::Takeback => {
                Entry::Play(Input::TakeBack { to: self.takeback_goal(), keep_clocks: false })
            }
        }))
    }

    pub(super) fn next_round(&self, rng: &mut impl Rng) -> Entry {
        Entry::Play(Input::NextRound(self.series.terms().rules.deal(rng)))
    }

    fn decide_to_ask(&self, seat: Seat, offer: Offer, own: bool) -> Decision {
        if self.series.offers()[seat] == Some(offer) {
            return Ok(None);
        }
        if self.offer_history.times_declined(seat, offer) >= MOST_DECLINED {
            return Err(not_now("that was declined; it can be offered again after the next move"));
        }
        if own {
            self.series.moves_back(Some(seat))?;
        }
        Ok(Some(if own { Entry::AskBack(seat) } else { Entry::Play(Input::Offer(seat, offer)) }))
    }

    pub(super) fn decide_decline(&self, seat: Seat, seen: Option<u32>) -> Decision {
        if self.series.offers() == BySeat(None, None) {
            Ok(None)
        } else if seen.is_some_and(|seen| seen < self.offer_history.newest) {
            Err(Code::Stale.because("an offer has been made since"))
        } else {
            Ok(Some(Entry::Decline(seat)))
        }
    }
}
