//! What every request has at hand.

use std::sync::Arc;
use std::time::Duration;

use chautari_play::protocol::{NewToken, Refusal};
use chautari_play::room::Room;
use chautari_play::{Token, TokenHash};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{CertificateHealth, Profile, Site};
use crate::backups::Backups;
use crate::limits::Limits;
use crate::live::{AnyRegistry, Services};
use crate::moderation::address_log::AddressLog;
use crate::pairing::Pairing;
use crate::players::{Places, Player};
use crate::push::Pushes;
use crate::rooms::{Rooms, Sender};
use crate::tournaments::Tournaments;
use crate::workers::Workers;

pub(crate) struct App {
    pub(crate) services: Arc<Services>,
    pub(crate) workers: Arc<Workers>,
    pub(crate) rooms: Rooms,
    pub(crate) pushes: Pushes,
    pub(crate) tournaments: Tournaments,
    /// `None` if the host has turned strangers away.
    pub(crate) pairing: Option<Pairing>,
    pub(crate) limits: Limits,
    /// `None` if they are switched off, or on PostgreSQL.
    pub(crate) backups: Option<Arc<Backups>>,
    /// `None` unless this server speaks HTTPS itself.
    pub(crate) certificate: Option<watch::Receiver<CertificateHealth>>,
    pub(crate) site: Site,
    pub(crate) profile: Profile,
    pub(crate) address_log: AddressLog,
    pub(crate) heartbeat: Duration,
    pub(crate) stopping: CancellationToken,
    pub(crate) sockets: TaskTracker,
}

impl App {
    /// Every token that a client sends is looked up here, since it may be a device's key, or a removed one.
    pub(crate) async fn player(&self, token: TokenHash) -> Result<Player, Refusal> {
        Player::find(&self.services, token).await
    }

    /// For taking a new place: the token that the client chose or else a new one, and whose it is.
    pub(super) async fn newcomer(
        &self,
        chosen: Option<NewToken>,
    ) -> Result<(Token, Player), Refusal> {
        match chosen {
            Some(NewToken(token)) => self.player(token.hash()).await.map(|player| (token, player)),
            None => {
                let token = Token::random(&mut rand::rng());
                let player = Player::unknown(&self.services, token.hash());
                Ok((token, player))
            }
        }
    }

    /// Refuses a token that holds no seat in the room.
    pub(super) async fn sender(&self, token: TokenHash, room: &Room) -> Result<Sender, Refusal> {
        Sender::of(Some(self.player(token).await?.token_in(room)), room)
    }

    pub(crate) fn places(&self) -> Places<'_> {
        Places { rooms: &self.rooms, tournaments: &self.tournaments }
    }

    /// One for each kind of journalled thing.
    pub(crate) fn registries(&self) -> impl Iterator<Item = &dyn AnyRegistry> {
        [&self.rooms as &dyn AnyRegistry, &self.tournaments].into_iter()
    }
}
