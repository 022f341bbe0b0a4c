//! Follows one player for one socket, and works out what that socket has not been told.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use chautari_play::player::{Notes, ToldNotes};
use chautari_play::protocol::{PlayerUpdate, Refusal};
use chautari_play::{Id, TokenHash};

use super::Player;
use crate::groups::Registries;
use crate::live::{Listener, Services};
use crate::store::Kind;

pub(crate) struct Updates {
    player: Player,
    label: Option<String>,
    /// For the device, each token that the player holds, and each listed place.
    listener: Listener,
    told_notes: ToldNotes,
    /// The hash of what was last told of the devices and the card.
    told_devices: Option<u64>,
    listed: HashMap<Id, Listed>,
    focus: Option<Id>,
    hasher: RandomState,
}

struct Listed {
    kind: Kind,
    notes: Notes,
    /// The hash of what was last told.
    told: Option<u64>,
    is_stale: bool,
    /// It is new to the list or has new notes, which is told even of the room in focus.
    is_urgent: bool,
}

impl Updates {
    /// Returns the first update too.
    pub(crate) async fn start(
        services: &Arc<Services>,
        registries: Registries<'_>,
        key: TokenHash,
        label: Option<String>,
    ) -> Result<(Updates, PlayerUpdate), Refusal> {
        let mut listener = Listener::new(&services.hints);
        listener.add(key.device());
        let mut updates = Updates {
            player: Player::find(services, key).await?,
            label,
            listener,
            told_notes: ToldNotes::default(),
            told_devices: None,
            listed: HashMap::new(),
            focus: None,
            hasher: RandomState::new(),
        };
        let mut first = PlayerUpdate { whole: true, ..PlayerUpdate::default() };
        updates.read_player(&mut first).await?;
        updates.read_places(registries, &mut first).await?;
        Ok((updates, first))
    }

    /// Loses nothing if it is cancelled.
    pub(crate) async fn hinted(&self) -> HashSet<Id> {
        self.listener.changed().await
    }

    /// Moves in that room wake nothing here. The room that loses the focus is caught up by the next update.
    pub(crate) fn focus_on(&mut self, room: Option<Id>) {
        let before = std::mem::replace(&mut self.focus, room);
        if let Some((id, listed)) = before.and_then(|id| Some((id, self.listed.get_mut(&id)?))) {
            self.listener.add(id);
            listed.is_stale = true;
        }
        // A client may name any id, such as that of its own device, which must stay listened for.
        if let Some(id) = room.filter(|id| self.listed.contains_key(id)) {
            self.listener.remove(id);
        }
    }

    /// `None` if the hints brought no news.
    pub(crate) async fn next(
        &mut self,
        registries: Registries<'_>,
        mut hinted: HashSet<Id>,
    ) -> Result<Option<PlayerUpdate>, Refusal> {
        for (id, listed) in &mut self.listed {
            listed.is_stale |= hinted.remove(id);
        }
        let mut update = PlayerUpdate::default();
        if !hinted.is_empty() {
            self.player = Player::find(&self.player.services, self.player.key).await?;
            self.read_player(&mut update).await?;
        }
        self.read_places(registries, &mut update).await?;
        let PlayerUpdate { notes, devices, places, gone, .. } = &update;
        let is_empty =
            notes.is_empty() && devices.is_none() && places.is_empty() && gone.is_empty();
        Ok((!is_empty).then_some(update))
    }

    /// Reads the profile, which places to list, and the notes about them.
    async fn read_player(&mut self, update: &mut PlayerUpdate) -> Result<(), Refusal> {
        self.player.holders.iter().for_each(|&holder| self.listener.add(holder));
        let mut profile = self.player.profile().await?;
        if let Some(own) = profile.devices.iter_mut().find(|device| device.current) {
            // The label is stored once, or two tabs that differ would replace each other's for ever.
            self.player.note_visit(own, self.label.take().as_deref()).await;
        }
        profile.devices.sort_by_key(|device| (Reverse(device.seen_at), device.id));
        let is_pupil = self.player.is_pupil().await?;
        let hash = Some(self.hasher.hash_one((&profile.devices, profile.card_at, is_pupil)));
        if std::mem::replace(&mut self.told_devices, hash) != hash {
            (update.devices, update.card_at) = (Some(profile.devices), Some(profile.card_at));
            update.is_pupil = Some(is_pupil);
        }
        update.notes = profile.notes.unless_told(&mut self.told_notes);

        let current = self.player.current_places().await?;
        let ids = Vec::from_iter(current.iter().map(|&(_, id)| id));
        for (id, listed) in self.listed.extract_if(|id, _| !ids.contains(id)) {
            self.listener.remove(id);
            update.gone.extend(listed.told.map(|_| id));
        }
        let mut all_notes = self.player.notes_about(&ids).await?;
        for (kind, id) in current {
            if self.focus != Some(id) {
                self.listener.add(id);
            }
            let new = Listed {
                kind,
                notes: Notes::default(),
                told: None,
                is_stale: false,
                is_urgent: true,
            };
            let (listed, notes) =
                (self.listed.entry(id).or_insert(new), all_notes.remove(&id).unwrap_or_default());
            // A place can be listed a moment before the player is known to hold its token.
            listed.is_urgent |= listed.notes != notes || listed.told.is_none();
            listed.notes = notes;
        }
        Ok(())
    }

    async fn read_places(
        &mut self,
        registries: Registries<'_>,
        update: &mut PlayerUpdate,
    ) -> Result<(), Refusal> {
        for (&id, listed) in &mut self.listed {
            if !listed.is_urgent && (!listed.is_stale || self.focus == Some(id)) {
                continue;
            }
            let view = self.player.view_place(registries, (listed.kind, id), &listed.notes).await?;
            let hash = view.as_ref().map(|view| self.hasher.hash_one(view));
            (listed.is_stale, listed.is_urgent) = (false, false);
            match view {
                _ if std::mem::replace(&mut listed.told, hash) == hash => {}
                Some(view) => update.places.push(view),
                None => update.gone.push(id),
            }
        }
        Ok(())
    }
}
