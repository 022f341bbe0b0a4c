//! From which address each player came. Nothing else about addresses is stored, bans aside.

use std::collections::BTreeSet;

use chautari_engine::{BySeat, Seat};
use chautari_play::Id;
use parking_lot::Mutex;

use super::RETENTION;
use crate::limits::Address;
use crate::store::key_value::KeyValue;
use crate::store::{Store, Unavailable};

/// The key says it all: the room or tournament, who in it, and the address.
const ADDRESSES: KeyValue<()> = KeyValue::named("sighting");

pub(crate) const ORGANISER: &str = "organiser";

/// Those not yet stored. They share a commit, and no player waits for it.
#[derive(Default)]
pub(crate) struct AddressLog(Mutex<BTreeSet<String>>);

impl AddressLog {
    /// `who` is one word, as `chautari admin` shows it.
    pub(crate) fn note(&self, id: Id, who: impl std::fmt::Display, address: Address) {
        self.0.lock().insert(format!("{id} {who} {address}"));
    }

    /// What can't be stored now is given up.
    pub(crate) async fn flush(&self, store: &Store) {
        let keys = Vec::from_iter(std::mem::take(&mut *self.0.lock()));
        let _ = ADDRESSES.put_under_each(store, &keys, &(), RETENTION).await;
    }
}

/// Who in it came from which address.
pub(super) async fn addresses_in(
    store: &Store,
    id: Id,
) -> Result<Vec<(String, String)>, Unavailable> {
    let read = |(key, ()): (String, ())| {
        let (who, address) = key.strip_prefix(&format!("{id} "))?.split_once(' ')?;
        Some((who.into(), address.into()))
    };
    let near = ADDRESSES.list_between(store, &id.to_string(), &format!("{id}z")).await?;
    Ok(near.into_iter().filter_map(read).collect())
}

pub(crate) fn seat_label(seat: Seat) -> &'static str {
    BySeat("host", "guest")[seat]
}

/// Each guest after a dismissal is noted apart, so that none is banned for another.
pub(crate) fn occupant_label(seat: Seat, dismissed_at: u32) -> String {
    match (seat, dismissed_at) {
        (Seat::Guest, 1..) => format!("guest-{dismissed_at}"),
        _ => seat_label(seat).into(),
    }
}
