//! Players: one person on several devices, with no account. `docs/player-api.md` has the design.
//!
//! A device has a random *key*, which it sends wherever a token goes. The server stores only hashes,
//! and turns the key into the hash that the player holds in the room or tournament in question.

mod adopt;
pub(crate) mod cards;
mod devices;
mod erase;
mod notes;
pub(crate) mod old_keyrings;
mod places;
mod updates;

use std::sync::Arc;

use chautari_play::group::{Caller, Group};
use chautari_play::protocol::{Code, Refusal};
use chautari_play::tournament::Tournament;
use chautari_play::{Id, Token, TokenHash};
use uuid::Uuid;

pub(crate) use self::devices::{PassKind, stops_seat_pushes, subscribed_devices, unsubscribe};
pub(crate) use self::notes::notes_of_holders;
pub(crate) use self::updates::Updates;
use crate::live::{Journalled, Services};
use crate::store::sql::{Statement, params};
use crate::store::{Unavailable, now};

/// Who a token or key turned out to be. A token that is no stored key is a player who holds only itself.
#[derive(Clone)]
pub(crate) struct Player {
    services: Arc<Services>,
    /// The hash of what was sent.
    key: TokenHash,
    /// The hash under which the player takes new places. It is that of their first key.
    pub(crate) token: TokenHash,
    /// The [`TokenHash::holder`] of each token that the player holds, the oldest first.
    holders: Vec<Id>,
    pub(crate) is_stored: bool,
}

impl Player {
    /// Refuses a key that was removed.
    pub(crate) async fn find(services: &Arc<Services>, key: TokenHash) -> Result<Player, Refusal> {
        let sql = "SELECT devices.player, holder FROM devices
            LEFT JOIN holdings ON holdings.player = devices.player WHERE id = $1 ORDER BY since, holder";
        let rows: Vec<(Option<String>, Option<Uuid>)> =
            services.store.select(sql, params![key.device().0]).await?;
        let (token, holders) = match rows.first() {
            None => return Ok(Player::unknown(services, key)),
            Some((Some(player), _)) => (
                TokenHash::from_hex(player).ok_or(Unavailable)?,
                rows.iter().filter_map(|row| row.1.map(Id)).collect(),
            ),
            Some((None, _)) => {
                let why = "this device was removed from its player, or the player was erased";
                return Err(Code::BadToken.because(why).under("device_removed"));
            }
        };
        Ok(Player { services: services.clone(), key, token, holders, is_stored: true })
    }

    /// For a token that the database is known not to have.
    pub(crate) fn unknown(services: &Arc<Services>, key: TokenHash) -> Player {
        Player {
            services: services.clone(),
            key,
            token: key,
            holders: vec![key.holder()],
            is_stored: false,
        }
    }

    /// Names the device that asks. It is hinted when the device is removed, or gains other tokens.
    pub(crate) fn device(&self) -> Id {
        self.key.device()
    }

    /// The tokens that the player holds there, the oldest first.
    pub(crate) fn tokens_in(&self, thing: &impl Journalled) -> Vec<TokenHash> {
        let age = |token: TokenHash| self.holders.iter().position(|&it| it == token.holder());
        let mut held: Vec<_> = thing.places().iter().map(|place| place.token).collect();
        held.retain(|&token| age(token).is_some());
        held.sort_by_key(|&token| age(token));
        held
    }

    /// The token that the player holds there, or else the one with which they would join.
    pub(crate) fn token_in(&self, thing: &impl Journalled) -> TokenHash {
        self.tokens_in(thing).first().copied().unwrap_or(self.token)
    }

    /// The tokens with which the player organises and plays there, or would. `sent` is what they were found by.
    ///
    /// A plain token that organises plays with a second one, since it may end up in a link. A key never does.
    pub(crate) fn tokens_for(&self, tournament: &Tournament, sent: &Token) -> [TokenHash; 2] {
        if self.is_stored {
            self.own_tokens_for(tournament)
        } else {
            [self.token, tournament.playing_token(sent).hash()]
        }
    }

    fn own_tokens_for(&self, tournament: &Tournament) -> [TokenHash; 2] {
        let held = tournament.tokens_among(|token| self.holders.contains(&token.holder()));
        held.map(|token| token.unwrap_or(self.token))
    }

    pub(crate) fn caller(&self) -> Caller {
        Caller { token: self.token, holders: self.holders.iter().copied().collect() }
    }

    /// Who the player is to a group, and the token with which they play there. `sent` is what they were found by.
    pub(crate) fn caller_in(&self, group: &Group, sent: &Token) -> (Caller, Token) {
        if self.is_stored {
            return (self.caller(), sent.clone());
        }
        let playing = group.playing_token(sent);
        let token = playing.hash();
        (Caller { token, holders: [self.token.holder(), token.holder()].into() }, playing)
    }

    pub(crate) async fn store(&self) -> Result<(), Unavailable> {
        if self.is_stored { Ok(()) } else { self.change_holdings(Vec::new()).await }
    }

    /// Stores the player, unless that is done. Every write begins with these.
    fn registration(&self) -> Vec<Statement> {
        if self.is_stored {
            return Vec::new();
        }
        let (device, player) = (self.device().0, self.token.to_hex());
        vec![
            (
                "INSERT INTO devices (id, player, seen_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                params![device, player.clone(), now()],
            ),
            (
                "INSERT INTO holdings (player, holder, is_own, since)
                SELECT player, $3, 1, seen_at FROM devices WHERE id = $1 AND player = $2 ON CONFLICT DO NOTHING",
                params![device, player, self.token.holder().0],
            ),
        ]
    }

    /// Changes who holds what. Such changes take turns on all nodes, and each statement looks the
    /// player up by device, so none is lost to a merge that runs at the same moment.
    async fn change_holdings(&self, statements: Vec<Statement>) -> Result<(), Unavailable> {
        let all = self.registration().into_iter().chain(statements).collect();
        self.services.store.transact_alone(all).await
    }

    /// Wakes the sockets on which the player's devices wait for updates.
    fn announce(&self) {
        self.services.hint([self.token.holder()]);
    }
}

/// A subquery for the player of the device `$1`.
macro_rules! own_player {
    () => {
        "(SELECT player FROM devices WHERE id = $1)"
    };
}
use own_player;

/// Signs out the devices that meet a condition. Their rows stay, so that their keys are refused.
macro_rules! sign_out {
    ($($condition:expr),+) => {
        concat!("UPDATE devices SET player = NULL, label = NULL, subscriber = NULL WHERE ", $($condition),+)
    };
}
use sign_out;
