//! Gives a player the places that a plain token holds, such as that of a private link.

use chautari_play::group::Group;
use chautari_play::player::Place;
use chautari_play::protocol::{Code, HeldPlace, Refusal};
use chautari_play::room::Room;
use chautari_play::tournament::Tournament;
use chautari_play::{Id, Journal, TokenHash};

use super::Player;
use super::places::if_there;
use crate::groups::Registries;
use crate::live::Journalled;
use crate::store::sql::params;
use crate::store::{Kind, Unavailable, now};

/// Each is read whenever one of the player's devices shows its key.
const MOST_TOKENS: usize = 2000;

impl Player {
    /// Gives the player each token that holds its place. `afford` is called for each thing that is loaded.
    pub(crate) async fn adopt(
        &self,
        registries: Registries<'_>,
        mut wanted: Vec<HeldPlace>,
        afford: impl Fn() -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (store, ids) = (&self.services.store, Vec::from_iter(wanted.iter().map(|it| it.id)));
        let (kinds, listed) = (store.heads(&ids).await?, self.places_among(&ids).await?);
        let mut holders = self.holders.clone();
        // An organiser who played with a plain token did so with a second one.
        let second = |it: &HeldPlace| HeldPlace { id: it.id, token: it.token.derived() };
        let has_organisers = |it: &&HeldPlace| {
            matches!(kinds.get(&it.id), Some(&(Tournament::KIND | Group::KIND, _)))
        };
        wanted.extend(Vec::from_iter(wanted.iter().filter(has_organisers).map(second)));
        // So a request that was cut short gets further the next time.
        wanted.retain(|it| {
            !(holders.contains(&it.token.hash().holder())
                && listed.iter().any(|place| place.1 == it.id))
        });
        let mut indexed = Vec::new();
        for HeldPlace { id, token } in wanted {
            let Some(&(kind, _)) = kinds.get(&id) else { continue };
            let token = token.hash();
            let mut to_load = vec![(kind, id)];
            let mut found = Vec::new();
            while let Some(place) = to_load.pop() {
                if !indexed.contains(&(place.1, token)) {
                    afford()?;
                    indexed.push((place.1, token));
                    found.extend(find_place(registries, place, token, &mut to_load).await?);
                }
            }
            if found.is_empty() {
                continue;
            }
            for (place, held, changed_at) in found.into_iter().rev() {
                store.index_place(place, &held, changed_at).await?;
            }
            if !holders.contains(&token.holder()) {
                if holders.len() >= MOST_TOKENS {
                    return Err(
                        Code::TooLarge.because(format!("a player may adopt {MOST_TOKENS} tokens"))
                    );
                }
                holders.push(token.holder());
                self.hold(token).await?;
            }
            self.announce();
        }
        if holders != self.holders {
            self.services.hint(self.devices().await?.iter().map(|device| device.id));
        }
        Ok(())
    }

    /// A device's key is never taken as a token, or a removed device could adopt its way back in.
    async fn hold(&self, token: TokenHash) -> Result<(), Unavailable> {
        let sql = "INSERT INTO holdings (player, holder, is_own, since) SELECT player, $2, 0, $3 FROM devices
            WHERE id = $1 AND player IS NOT NULL AND NOT EXISTS (SELECT 1 FROM devices WHERE id = $4)
            ON CONFLICT DO NOTHING";
        let params = params![self.device().0, token.holder().0, now(), token.device().0];
        self.change_holdings(vec![(sql, params)]).await
    }
}

/// The token's place there and when it last changed. Adds where else the token may hold one to `leads`.
async fn find_place(
    registries: Registries<'_>,
    (kind, id): (Kind, Id),
    token: TokenHash,
    leads: &mut Vec<(Kind, Id)>,
) -> Result<Option<((Kind, Id), Place, u64)>, Refusal> {
    let (places, rooms, changed_at) = match kind {
        Room::KIND => {
            let Some(live) = if_there(registries.rooms.current(id).await)? else { return Ok(None) };
            let room = live.state();
            (room.places(), Vec::from_iter(room.next_room()), room.moved_on(&live.moment()))
        }
        Tournament::KIND => {
            let Some(live) = if_there(registries.tournaments.current(id).await)? else {
                return Ok(None);
            };
            let tournament = live.state();
            (tournament.places(), tournament.rooms_of(token), now().cast_unsigned())
        }
        // Its rooms have always been in the index.
        Group::KIND => {
            let Some(live) = if_there(registries.groups.current(id).await)? else {
                return Ok(None);
            };
            (live.state().places(), Vec::new(), now().cast_unsigned())
        }
        _ => return Ok(None),
    };
    let Some(place) = places.into_iter().find(|place| place.token == token) else {
        return Ok(None);
    };
    leads.extend(rooms.into_iter().map(|room| (Room::KIND, room)));
    Ok(Some(((kind, id), place, changed_at)))
}
