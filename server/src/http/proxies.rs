//! Who a visitor is, when a proxy stands between.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderName;
use axum::http::request::Parts;
use ipnet::IpNet;
use parking_lot::Mutex;
use serde::Serialize;

use super::extract::peer_ip;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

pub(crate) struct Proxies {
    trusted: Vec<IpNet>,
    header: HeaderName,
    last_seen: Mutex<AddressHealth>,
}

/// How the last visitor's address arrived.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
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
    pub(crate) fn new(trusted: Vec<IpNet>, header: Option<HeaderName>) -> Proxies {
        let header = header.unwrap_or(FORWARDED_FOR);
        Proxies { trusted, header, last_seen: Mutex::new(AddressHealth::Direct) }
    }

    pub(super) fn trusts(&self, ip: IpAddr) -> bool {
        self.trusted.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    pub(super) fn health(&self) -> AddressHealth {
        *self.last_seen.lock()
    }

    /// Each proxy appends whom it heard from, so the header is true only from its end, and only for
    /// as long as it names trusted proxies.
    pub(super) fn client_ip(&self, request: &Parts) -> IpAddr {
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
        self.note(if self.trusts(client) {
            AddressHealth::NotForwarded
        } else if client != peer {
            AddressHealth::Forwarded
        } else if request.headers.contains_key(FORWARDED_FOR) {
            AddressHealth::UntrustedProxy
        } else {
            AddressHealth::Direct
        });
        client
    }

    fn note(&self, seen: AddressHealth) {
        static WARNING: std::sync::Once = std::sync::Once::new();
        *self.last_seen.lock() = seen;
        if seen == AddressHealth::UntrustedProxy {
            WARNING.call_once(|| {
                tracing::warn!(
                    "a request came through a proxy that is not in --trusted-proxies; if it is \
                     yours, all visitors share its limits and bans"
                );
            });
        }
    }
}
