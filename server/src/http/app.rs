//! What every request has at hand.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{CertificateHealth, Profile, Site};
use crate::backups::Backups;
use crate::limits::Limits;
use crate::live::{AnyRegistry, Services};
use crate::moderation::address_log::AddressLog;
use crate::pairing::Pairing;
use crate::push::Pushes;
use crate::rooms::Rooms;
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
    /// One for each kind of journalled thing.
    pub(crate) fn registries(&self) -> impl Iterator<Item = &dyn AnyRegistry> {
        [&self.rooms as &dyn AnyRegistry, &self.tournaments].into_iter()
    }
}
