//! Making and ending bans. Each server takes them up by itself within a second.

use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use ipnet::IpNet;
use serde::Serialize;
use ts_rs::TS;

use crate::limits::{Address, BANS};
use crate::store::{Store, Unavailable};
use crate::system::os;

#[derive(Serialize, TS)]
pub(crate) struct Ban {
    pub(crate) network: String,
    /// Milliseconds since 1970.
    pub(crate) ends_at: u64,
}

pub(crate) async fn ban(store: &Store, network: IpNet, time: Duration) -> Result<Ban, Unavailable> {
    let ban = Ban { network: key(network), ends_at: os::wall_time() + time.as_millis() as u64 };
    BANS.put(store, &ban.network, &ban.ends_at, time).await?;
    Ok(ban)
}

pub(crate) async fn unban(store: &Store, network: IpNet) -> Result<Ban, Refusal> {
    let network = key(network);
    match BANS.take(store, &network).await? {
        Some(ends_at) => Ok(Ban { network, ends_at }),
        None => Err(Code::NotFound.because(format!("there is no ban of {network}"))),
    }
}

pub(crate) async fn list(store: &Store) -> Result<Vec<Ban>, Unavailable> {
    let stored = BANS.list(store).await?;
    Ok(stored.into_iter().map(|(network, ends_at)| Ban { network, ends_at }).collect())
}

/// No smaller than what counts as one address.
fn key(network: IpNet) -> String {
    let one = Address::from(network.addr()).network();
    if one.contains(&network) { one } else { network.trunc() }.to_string()
}
