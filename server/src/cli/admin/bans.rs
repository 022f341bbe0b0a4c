//! Bans, which the servers take up by themselves.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::Context;
use ipnet::IpNet;

use super::print::{self, say};
use crate::limits::{Address, BANS};
use crate::store::Store;
use crate::system::os;

pub(super) async fn ban(store: &Store, network: IpNet, time: Duration) -> anyhow::Result<()> {
    let (key, ends) = (key(network), os::wall_time() + time.as_millis() as u64);
    BANS.put(store, &key, &ends, time).await?;
    say!("banned {key} until {}, starting within a second", print::time(ends))?;
    if network.addr().is_loopback() || matches!(network.addr(), IpAddr::V4(ip) if ip.is_private()) {
        say!(
            "if that is a proxy's address, it must be in --trusted-proxies, which no ban applies to"
        )?;
    }
    Ok(())
}

pub(super) async fn unban(store: &Store, network: IpNet) -> anyhow::Result<()> {
    let key = key(network);
    BANS.take(store, &key).await?.with_context(|| format!("there is no ban of {key}"))?;
    say!("{key} is let in again within a second")
}

pub(super) async fn list(store: &Store) -> anyhow::Result<()> {
    let bans = BANS.list(store).await?;
    bans.iter().try_for_each(|(network, ends)| say!("{network} until {}", print::time(*ends)))?;
    say!("bans in force: {}", bans.len())
}

/// No smaller than what counts as one address.
fn key(network: IpNet) -> String {
    let one = Address::from(network.addr()).network();
    if one.contains(&network) { one } else { network.trunc() }.to_string()
}
