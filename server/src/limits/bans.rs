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

pub(crate) struct Bans {
    in_force: RwLock<Vec<(IpNet, u64)>>,
    /// Everyone may be behind one of these, so no ban applies to them.
    proxies: Vec<IpNet>,
}

impl Bans {
    pub(super) fn sparing(proxies: Vec<IpNet>) -> Bans {
        Bans { in_force: RwLock::default(), proxies }
    }

    pub(crate) fn check(&self, address: Address) -> Result<(), Refusal> {
        let bans = self.in_force.read();
        let ends =
            bans.iter().filter(|(network, _)| network.contains(&address.0)).map(|it| it.1).max();
        let is_proxy =
            |proxy: &IpNet| proxy.contains(&address.0) || address.network().contains(proxy);
        let Some(ends) = ends.filter(|_| !self.proxies.iter().any(is_proxy)) else { return Ok(()) };
        let until =
            humantime::format_rfc3339_seconds(std::time::UNIX_EPOCH + Duration::from_millis(ends));
        Err(Code::Banned
            .because(format!("the host of this site has shut this address out until {until}")))
    }

    /// While the database is down, the list stays as it was.
    pub(crate) async fn reload(&self, store: &Store) {
        if let Ok(stored) = BANS.list(store).await {
            let read = |(network, ends): (String, u64)| Some((network.parse().ok()?, ends));
            *self.in_force.write() = stored.into_iter().filter_map(read).collect();
        }
    }
}
