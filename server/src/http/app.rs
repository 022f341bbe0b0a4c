//! What every request has at hand.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Profile, Site};
use crate::limits::Limits;
use crate::live::{Kept, Services};
use crate::moderation::sightings::Sightings;
use crate::pairing::Pairing;
use crate::push::Pushes;
use crate::rooms::Rooms;
use crate::thinking::Thinking;
use crate::tournaments::Tournaments;

pub(crate) struct App {
    pub(crate) services: Arc<Services>,
    pub(crate) thinking: Arc<Thinking>,
    pub(crate) rooms: Rooms,
    pub(crate) pushes: Pushes,
    pub(crate) tournaments: Tournaments,
    /// `None` if the host has turned strangers away.
    pub(crate) pairing: Option<Pairing>,
    pub(crate) limits: Limits,
    pub(crate) site: Site,
    pub(crate) profile: Profile,
    pub(crate) sightings: Sightings,
    pub(crate) heartbeat: Duration,
    pub(crate) stopping: CancellationToken,
    pub(crate) sockets: TaskTracker,
}

impl App {
    /// One for each kind of journalled thing.
    pub(crate) fn registries(&self) -> impl Iterator<Item = &dyn Kept> {
        [&self.rooms as &dyn Kept, &self.tournaments].into_iter()
    }
}
