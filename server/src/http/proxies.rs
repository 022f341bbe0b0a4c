//! Who a visitor is, when a proxy stands between.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::request::Parts;
use axum::http::{HeaderName, Uri};
use chautari_play::protocol::{Code, Refusal};
use ipnet::IpNet;
use parking_lot::Mutex;
use serde::Serialize;

use super::extract::{header, peer_ip};
use super::site::LOCAL_NAMES;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

pub(crate) struct Proxies {
    trusted: Vec<IpNet>,
    header: HeaderName,
    /// Whether this server speaks HTTPS itself.
    is_secure: bool,
    last_seen: Mutex<AddressHealth>,
    /// The last machine on a private network that acted as a proxy without being trusted.
    undeclared: Mutex<Option<IpAddr>>,
}

/// How the last visitor's address arrived.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AddressHealth {
    /// With no proxy, or there has been no visitor yet.
    Direct,
    /// From a trusted proxy.
    Forwarded,
    /// Through a proxy that is not in `--trusted-proxies`, so that all visitors share its address.
    UntrustedProxy,
    /// Through a trusted proxy that named no visitor, with the same result.
    NotForwarded,
}

impl Proxies {
    pub(crate) fn new(trusted: Vec<IpNet>, header: Option<HeaderName>, is_secure: bool) -> Proxies {
        let header = header.unwrap_or(FORWARDED_FOR);
        Proxies {
            trusted,
            header,
            is_secure,
            last_seen: Mutex::new(AddressHealth::Direct),
            undeclared: Mutex::default(),
        }
    }

    pub(super) fn trusts(&self, ip: IpAddr) -> bool {
        self.trusted.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    pub(super) fn health(&self) -> AddressHealth {
        *self.last_seen.lock()
    }

    pub(super) fn client_ip(&self, request: &Parts) -> IpAddr {
        static WARNING: std::sync::Once = std::sync::Once::new();
        let Arrival { client, health, .. } = self.trace(request);
        *self.last_seen.lock() = health;
        if health == AddressHealth::UntrustedProxy {
            if is_private(client) {
                *self.undeclared.lock() = Some(client);
            }
            WARNING.call_once(|| {
                tracing::warn!(
                    "a request came through a proxy that is not in --trusted-proxies; if it is \
                     yours, all visitors share its limits and bans"
                );
            });
        }
        client
    }

    /// The host's own address, and how visitors' addresses arrive as far as this node can tell.
    pub(super) fn examine(&self, of_host: &Parts) -> (IpAddr, AddressHealth) {
        let arrival = self.trace(of_host);
        let is_wrong = self.hides_visitor(&arrival, of_host) || self.undeclared.lock().is_some();
        (arrival.client, if is_wrong { AddressHealth::UntrustedProxy } else { arrival.health })
    }

    /// Refuses a ban of what may be a proxy or a relay, behind which everybody would be shut out.
    pub(super) fn allow_ban(&self, network: IpNet, of_host: &Parts) -> Result<(), Refusal> {
        let (own, banned) = (self.trace(of_host), network.addr());
        let covers = |ip: IpAddr| network.contains(&ip.to_canonical());
        let is_shared = self.hides_visitor(&own, of_host)
            || self.trusts(banned)
            || self.undeclared.lock().is_some_and(covers)
            || banned.is_loopback()
            || covers(Ipv6Addr::LOCALHOST.into())
            // On a site that is reached over the internet, no visitor has such an address.
            || (is_private(banned) && !is_private(own.client));
        if is_shared {
            let why = "that address may be a proxy's, so a ban could shut out everybody";
            return Err(Code::NotNow.because(why).under("shared_address"));
        }
        if covers(own.client) {
            return Err(Code::NotNow.because("that is your own address").under("own_address"));
        }
        Ok(())
    }

    /// Whether what was taken for the client is a proxy. A visitor could forge these signs, so they
    /// count only in the host's own requests.
    fn hides_visitor(&self, arrival: &Arrival, of_host: &Parts) -> bool {
        let Arrival { client, health, names_others } = *arrival;
        // A proxy that adds no header shows in the page's address, which can't have led straight here.
        let page = header(of_host, "origin").and_then(|origin| origin.parse::<Uri>().ok());
        let came_indirectly = page.is_some_and(|page| {
            (page.scheme_str() == Some("https") && !self.is_secure)
                || (client.is_loopback() && !LOCAL_NAMES.contains(&page.host().unwrap_or_default()))
        });
        // Caddy drops what an unknown proxy has put in `X-Forwarded-For`, but passes this on.
        let at_cloudflare = header(of_host, "cf-connecting-ip").and_then(|ip| ip.parse().ok());
        health == AddressHealth::UntrustedProxy
            || (health == AddressHealth::Direct && came_indirectly)
            || names_others
            || at_cloudflare.is_some_and(|ip: IpAddr| ip != client)
    }

    /// Each proxy appends whom it heard from, so the header is true only from its end, and only for
    /// as long as it names trusted proxies.
    fn trace(&self, request: &Parts) -> Arrival {
        let lists = request.headers.get_all(&self.header).iter();
        let hops = lists.flat_map(|list| list.to_str().unwrap_or_default().split(','));
        let mut forwarded = hops.rev().map(str::trim);
        let peer = peer_ip(request);
        let mut client = peer;
        while self.trusts(client)
            && let Some(hop) = forwarded.next()
            && let Ok(ip) =
                hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()))
        {
            client = ip;
        }
        let health = if self.trusts(client) {
            AddressHealth::NotForwarded
        } else if client != peer {
            AddressHealth::Forwarded
        } else if request.headers.contains_key(FORWARDED_FOR) {
            AddressHealth::UntrustedProxy
        } else {
            AddressHealth::Direct
        };
        Arrival { client, health, names_others: forwarded.next().is_some() }
    }
}

struct Arrival {
    client: IpAddr,
    health: AddressHealth,
    /// The header goes on beyond `client`.
    names_others: bool,
}

fn is_private(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => ip.is_private() || ip.is_loopback(),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_loopback(),
    }
}
