//! From which address each player came. Nothing else about addresses is stored, bans aside.

use std::collections::BTreeSet;

use chautari_engine::{BySeat, Seat};
use chautari_play::Id;
use parking_lot::Mutex;

use super::KEPT_FOR;
use crate::journal::shelves::Shelf;
use crate::journal::{Journal, Unavailable};
use crate::limits::Address;

/// The key says it all: the room or tournament, who in it, and the address.
const SIGHTINGS: Shelf<()> = Shelf::named("sighting");

pub(crate) const ORGANISER: &str = "organiser";

/// Those not yet stored. They share a commit, and no player waits for it.
#[derive(Default)]
pub(crate) struct Sightings(Mutex<BTreeSet<String>>);

impl Sightings {
    /// `who` is one word, as `chautari admin` shows it.
    pub(crate) fn note(&self, id: Id, who: impl std::fmt::Display, address: Address) {
        self.0.lock().insert(format!("{id} {who} {address}"));
    }

    /// What can't be stored now is given up.
    pub(crate) async fn store(&self, journal: &Journal) {
        let keys = Vec::from_iter(std::mem::take(&mut *self.0.lock()));
        let _ = SIGHTINGS.put_under_each(journal, &keys, &(), KEPT_FOR).await;
    }
}

/// As they were stored.
pub(crate) struct Seen(Vec<(String, ())>);

impl Seen {
    pub(crate) async fn load(journal: &Journal) -> Result<Seen, Unavailable> {
        SIGHTINGS.list(journal).await.map(Seen)
    }

    pub(crate) fn addresses(&self, id: Id, who: impl std::fmt::Display) -> Vec<&str> {
        let start = format!("{id} {who} ");
        self.0.iter().filter_map(|(key, ())| key.strip_prefix(&start)).collect()
    }
}

pub(crate) fn who_sits(seat: Seat) -> &'static str {
    BySeat("host", "guest")[seat]
}
