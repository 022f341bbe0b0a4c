//! Keyrings: copies of a browser's seats, which outlive its storage and can go to another device.

mod seal;

use std::collections::HashSet;
use std::time::Duration;

use chautari_engine::Seat;
use chautari_play::protocol::{Code, Refusal};
use chautari_play::{Id, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::seal::Seal;
use crate::store::key_value::KeyValue;
use crate::store::{Store, Unavailable};

/// As many as a browser keeps.
pub(crate) const MOST_SEATS: usize = 300;
const DAY: u64 = 24 * 3600;
/// Tabs of one device may write at the same moment.
const ATTEMPTS: usize = 8;

/// A seat, and what its player has noted about it. This is a stored format.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct KeptSeat {
    room: Id,
    pub(crate) token: Token,
    seat: Seat,
    /// It came after the room's other seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<bool>,
    /// The home page shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    listed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    muted: Option<bool>,
    /// The `seq` of the last chat line that was shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    read: Option<u32>,
}

pub(crate) struct Keyrings {
    values: KeyValue<String>,
    /// From a keyring's last change.
    pub(crate) lifetime: Duration,
}

/// Browsers keep no cookie for longer.
pub(crate) const DEVICES: Keyrings =
    Keyrings { values: KeyValue::named("devices"), lifetime: Duration::from_secs(400 * DAY) };
pub(crate) const LINKS: Keyrings =
    Keyrings { values: KeyValue::named("seat links"), lifetime: Duration::from_secs(30 * DAY) };

impl Keyrings {
    pub(crate) async fn read(
        &self,
        store: &Store,
        key: &Token,
    ) -> Result<Option<Vec<KeptSeat>>, Unavailable> {
        let seal = Seal::new(key);
        Ok(self.values.get(store, &seal.name).await?.and_then(|sealed| seal.open(&sealed)))
    }

    /// Puts `newer` before the seats that it has, and returns them all.
    pub(crate) async fn add(
        &self,
        store: &Store,
        key: &Token,
        newer: &[KeptSeat],
    ) -> Result<Vec<KeptSeat>, Refusal> {
        let seal = Seal::new(key);
        for _ in 0..ATTEMPTS {
            let sealed = self.values.get(store, &seal.name).await?;
            let older: Vec<KeptSeat> =
                sealed.as_ref().and_then(|it| seal.open(it)).unwrap_or_default();
            let seats = merge(newer, &older);
            if self
                .values
                .swap(store, &seal.name, sealed.as_ref(), &seal.close(&seats), self.lifetime)
                .await?
            {
                return Ok(seats);
            }
        }
        Err(Code::Unavailable
            .because("this keyring is changing too fast")
            .for_now(Duration::from_secs(1)))
    }

    pub(crate) async fn forget(&self, store: &Store, key: &Token) -> Result<(), Unavailable> {
        self.values.take(store, &Seal::new(key).name).await.map(drop)
    }
}

fn merge(newer: &[KeptSeat], older: &[KeptSeat]) -> Vec<KeptSeat> {
    let mut places = HashSet::new();
    let each_once = newer.iter().chain(older).filter(|it| places.insert((it.room, it.seat)));
    each_once.take(MOST_SEATS).cloned().collect()
}
