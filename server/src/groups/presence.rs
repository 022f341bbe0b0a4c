//! Which members are looking at a group's page, or at one of its games. This is not journalled.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chautari_engine::Seat;
use chautari_play::Id;
use chautari_play::protocol::MemberId;
use chautari_play::protocol::PlayerId;
use chautari_play::room::{Origin, Room};
use chautari_play::tournament::Tournament;

use super::{LiveGroup, Registries};
use crate::live::Show;
use crate::store::Tail;

#[derive(Clone, Default)]
pub(crate) struct Presence {
    /// How many sockets each has on this node.
    here: Arc<BTreeMap<MemberId, u32>>,
    /// On other nodes.
    elsewhere: Arc<BTreeSet<MemberId>>,
}

impl Presence {
    pub(crate) fn has(&self, member: MemberId) -> bool {
        self.here.contains_key(&member) || self.elsewhere.contains(&member)
    }
}

/// Counts one socket in a group, until it is dropped.
pub(crate) struct Visit {
    group: Arc<LiveGroup>,
    members: Vec<MemberId>,
}

impl Visit {
    /// It counts as nobody yet.
    pub(crate) fn to(group: Arc<LiveGroup>) -> Visit {
        Visit { group, members: Vec::new() }
    }

    pub(crate) fn count_as(&mut self, members: Vec<MemberId>) {
        if members == self.members {
            return;
        }
        let before = std::mem::replace(&mut self.members, members);
        self.group.edit_presence(|_, presence| {
            let here = Arc::make_mut(&mut presence.here);
            let known = Vec::from_iter(here.keys().copied());
            self.members.iter().for_each(|&member| *here.entry(member).or_default() += 1);
            before.iter().for_each(|&member| *here.entry(member).or_insert(1) -= 1);
            here.retain(|_, sockets| *sockets > 0);
            if here.keys().eq(&known) {
                return Show::Nothing;
            }
            self.group.announce(presence);
            Show::Now
        });
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.count_as(Vec::new());
    }
}

impl Registries<'_> {
    /// The group and the member who has this seat, in a group's own game or in one of its tournaments.
    pub(crate) async fn member_in(self, room: &Room, seat: Seat) -> Option<(Id, MemberId)> {
        match self.entrant_in(room, seat).await {
            Some((tournament, player)) => tournament.group().zip(tournament.member(player)),
            None => room.group().zip(room.member(seat)),
        }
    }

    /// The tournament and the player who has this seat in one of its games.
    pub(crate) async fn entrant_in(
        self,
        room: &Room,
        seat: Seat,
    ) -> Option<(Arc<Tournament>, PlayerId)> {
        let Origin::Tournament { id, .. } = room.origin() else { return None };
        let tournament = self.tournaments.get(id).await.ok()?.state();
        let player = tournament.player_with(room.seating().players[seat].as_ref()?.token)?;
        Some((tournament, player))
    }
}

impl LiveGroup {
    pub(super) fn hear_of_others(&self, tail: &Tail) {
        let nodes = tail.elsewhere.iter().flat_map(|it| serde_json::from_str::<Vec<MemberId>>(it));
        let elsewhere = Arc::new(BTreeSet::from_iter(nodes.flatten()));
        self.edit_presence(|_, presence| {
            let before = std::mem::replace(&mut presence.elsewhere, elsewhere);
            if before == presence.elsewhere { Show::Nothing } else { Show::Now }
        });
    }

    pub(super) fn announce_again(&self) {
        self.edit_presence(|_, presence| {
            self.announce(presence);
            Show::Nothing
        });
    }

    fn announce(&self, presence: &Presence) {
        let members = Vec::from_iter(presence.here.keys());
        self.services.store.announce(self.id, Some(members).filter(|it| !it.is_empty()));
    }
}
