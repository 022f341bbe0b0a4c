//! Where this server is, as its visitors see it, and who they are behind a proxy.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::Uri;
use axum::http::request::Parts;
use ipnet::IpNet;
use serde::Serialize;
use ts_rs::TS;

use super::App;
use super::extract::{Client, header, peer_ip};
use crate::system::os;

/// Interfaces that lead to containers, machines or tunnels, and not to the local network.
const VIRTUAL_INTERFACES: [&str; 8] =
    ["docker", "br-", "veth", "virbr", "cni", "podman", "tun", "utun"];

#[derive(Clone)]
pub(crate) struct PublicUrl {
    origin: String,
    /// Ends in a slash.
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        let parse = || {
            let uri: Uri = text.trim().parse().ok().filter(|_| !text.contains(['?', '#', '@']))?;
            let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
            let path = format!("{}/", uri.path().trim_end_matches('/'));
            Some(PublicUrl { origin: format!("{scheme}://{}", uri.authority()?), path })
        };
        parse().ok_or("expected a URL such as https://example.org or https://example.org/games")
    }
}

impl PublicUrl {
    fn base(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }
}

pub(crate) struct Site {
    pub(crate) address: SocketAddr,
    pub(crate) public_url: Option<PublicUrl>,
    pub(crate) trusted_proxies: Vec<IpNet>,
}

impl Site {
    pub(super) fn base_path(&self) -> &str {
        self.public_url.as_ref().map_or("/", |url| &url.path)
    }

    /// Ends in a slash.
    pub(super) fn base_url(&self, request: &Parts) -> String {
        if let Some(url) = &self.public_url {
            return url.base();
        }
        let secure =
            self.trusts(peer_ip(request)) && header(request, "x-forwarded-proto") == Some("https");
        let is_plain = |host: &&str| {
            !host.is_empty()
                && host.bytes().all(|it| it.is_ascii_alphanumeric() || b".-_:[]".contains(&it))
        };
        match header(request, "host").filter(is_plain) {
            Some(host) => format!("{}://{host}/", if secure { "https" } else { "http" }),
            None => self.local_url(),
        }
    }

    /// A proxy may pass the public path on, or strip it.
    pub(super) fn strip_base_path(&self, uri: &mut Uri) {
        let prefix = self.base_path().trim_end_matches('/');
        let rest = uri.path_and_query().and_then(|target| target.as_str().strip_prefix(prefix));
        if let Some(rest) = rest
            .filter(|rest| !prefix.is_empty() && (rest.is_empty() || rest.starts_with(['/', '?'])))
            && let Ok(stripped) = format!("/{}", rest.strip_prefix('/').unwrap_or(rest)).parse()
        {
            *uri = stripped;
        }
    }

    pub(super) fn trusts(&self, ip: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Each proxy appends whom it heard from, so the list is true only from its end, and only for
    /// as long as it names trusted proxies.
    pub(super) fn client_ip(&self, request: &Parts) -> IpAddr {
        let lists = request
            .headers
            .get_all("x-forwarded-for")
            .iter()
            .map(|list| list.to_str().unwrap_or_default());
        let mut forwarded = lists.flat_map(|list| list.split(',')).rev().map(str::trim);
        let mut client = peer_ip(request);
        while self.trusts(client)
            && let Some(hop) = forwarded.next()
            && let Ok(ip) =
                hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()))
        {
            client = ip;
        }
        client
    }

    /// The address to open that the most people can reach.
    pub(crate) fn best_url(&self) -> String {
        let public = self.public_url.as_ref().map(PublicUrl::base);
        public.or_else(|| self.lan_url()).unwrap_or_else(|| self.local_url())
    }

    fn local_url(&self) -> String {
        if self.address.ip().is_unspecified() {
            return format!("http://localhost:{}/", self.address.port());
        }
        format!("http://{}/", self.address)
    }

    /// A container's own address is of no use to anyone outside it.
    fn lan_url(&self) -> Option<String> {
        if !self.address.ip().is_unspecified() || os::is_in_container() {
            return None;
        }
        let interfaces =
            if_addrs::get_if_addrs().ok()?.into_iter().filter(if_addrs::Interface::is_oper_up);
        let ip = lan_ip(interfaces.map(|interface| (interface.ip(), interface.name)))?;
        Some(format!("http://{ip}:{}/", self.address.port()))
    }
}

fn lan_ip(mut interfaces: impl Iterator<Item = (IpAddr, String)>) -> Option<IpAddr> {
    let is_real = |name: &str| !VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix));
    interfaces
        .find(|(ip, name)| matches!(ip, IpAddr::V4(ip) if ip.is_private()) && is_real(name))
        .map(|(ip, _)| ip)
}

#[derive(Serialize, TS)]
#[ts(rename = "Site")]
pub(super) struct Description {
    build: &'static str,
    public_url: Option<String>,
    lan_url: Option<String>,
}

pub(super) async fn describe(
    State(app): State<Arc<App>>,
    _: Client,
    request: Parts,
) -> Json<Description> {
    // The local network's address is told only to someone at this very machine.
    let by_local_name = header(&request, "host").is_some_and(|host| {
        let name =
            host.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix(':').unwrap_or(host);
        ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].contains(&name)
    });
    let is_local = by_local_name && peer_ip(&request).is_loopback();
    Json(Description {
        build: chautari_web::BUILD,
        public_url: app.site.public_url.as_ref().map(PublicUrl::base),
        lan_url: is_local.then(|| app.site.lan_url()).flatten(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lan_address_is_a_private_one_of_a_real_interface() {
        let interfaces = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("203.0.113.9", "eth0"),
            ("192.168.1.7", "wlan0"),
        ];
        let among = |count| {
            lan_ip(
                interfaces[..count]
                    .iter()
                    .map(|(ip, name)| (ip.parse().unwrap(), name.to_string())),
            )
        };
        assert_eq!(among(4), "192.168.1.7".parse().ok());
        assert_eq!(among(3), None);
    }
}
