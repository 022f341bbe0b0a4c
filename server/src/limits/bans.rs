//! Addresses that the host has shut out. Each node keeps a copy of the list.

use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use ipnet::IpNet;
use parking_lot::RwLock;

use super::Address;
use crate::store::Store;
use crate::store::key_value::KeyValue;

/// By network, the milliseconds since 1970 at which the ban ends.
pub(crate) const BANS: KeyValue<u64> = KeyValue::named("ban");

#[derive(Default)]
pub(crate) struct Bans(RwLock<Vec<(IpNet, u64)>>);

impl Bans {
    pub(crate) fn check(&self, address: Address) -> Result<(), Refusal> {
        let bans = self.0.read();
        let ends =
            bans.iter().filter(|(network, _)| network.contains(&address.0)).map(|it| it.1).max();
        let Some(ends) = ends else { return Ok(()) };
        let until =
            humantime::format_rfc3339_seconds(std::time::UNIX_EPOCH + Duration::from_millis(ends));
        Err(Code::Banned
            .because(format!("the host of this site has shut this address out until {until}")))
    }

    /// While the database is down, the list stays as it was.
    pub(crate) async fn reload(&self, store: &Store) {
        if let Ok(stored) = BANS.list(store).await {
            let read = |(network, ends): (String, u64)| Some((network.parse().ok()?, ends));
            *self.0.write() = stored.into_iter().filter_map(read).collect();
        }
    }
}
