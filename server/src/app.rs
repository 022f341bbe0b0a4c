//! What every request has at hand.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::http::Site;
use crate::reviews::Reviews;
use crate::room::Rooms;
use crate::services::Services;

pub(crate) struct App {
    pub(crate) services: Arc<Services>,
    pub(crate) rooms: Rooms,
    pub(crate) reviews: Reviews,
    pub(crate) site: Site,
    pub(crate) stopping: CancellationToken,
    pub(crate) sockets: TaskTracker,
}
