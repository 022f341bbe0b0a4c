//! The site: its address as visitors see it, who they are behind a proxy, and the host's choices.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::Uri;
use axum::http::request::Parts;
use chautari_play::protocol::{Code, Refusal};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::extract::{Client, header, peer_ip};
use super::{Answer, App, Proxies, lan};
use crate::backups;
use crate::limits::Address;
use crate::moderation::RETENTION;

pub(super) const LOCAL_NAMES: [&str; 4] = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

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
    pub(crate) fn base(&self) -> String {
        format!("{}{}", self.origin, self.path)
    }
}

pub(crate) struct Site {
    pub(crate) address: SocketAddr,
    /// Whether this server speaks HTTPS itself.
    pub(crate) is_secure: bool,
    pub(crate) domain: Option<String>,
    pub(crate) public_url: Option<PublicUrl>,
    pub(crate) proxies: Proxies,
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
        let is_proxied_securely = self.proxies.trusts(peer_ip(request))
            && header(request, "x-forwarded-proto") == Some("https");
        let scheme = if is_proxied_securely { "https" } else { self.scheme() };
        host(request).map_or_else(|| self.local_url(), |host| format!("{scheme}://{host}/"))
    }

    /// For someone who came by plain HTTP, and perhaps to another port.
    pub(super) fn secure_url(&self, request: &Parts) -> String {
        match (&self.public_url, self.domain.as_deref().or(host(request).map(without_port))) {
            (None, Some(name)) => self.url_at(name),
            _ => self.best_url(),
        }
    }

    pub(crate) fn scheme(&self) -> &'static str {
        if self.is_secure { "https" } else { "http" }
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

    /// The address to open that the most people can reach.
    pub(crate) fn best_url(&self) -> String {
        let public = self.public_url.as_ref().map(PublicUrl::base);
        let public = public.or_else(|| Some(self.url_at(self.domain.as_ref()?)));
        public.or_else(|| self.lan_url()).unwrap_or_else(|| self.local_url())
    }

    fn local_url(&self) -> String {
        match self.address.ip() {
            ip if ip.is_unspecified() => self.url_at("localhost"),
            IpAddr::V4(ip) => self.url_at(ip),
            IpAddr::V6(ip) => self.url_at(format!("[{ip}]")),
        }
    }

    /// A certificate is for a name, so under HTTPS an address is of no use.
    fn lan_url(&self) -> Option<String> {
        let ip = (self.address.ip().is_unspecified() && !self.is_secure).then(lan::address)??;
        Some(self.url_at(ip))
    }

    fn url_at(&self, name: impl std::fmt::Display) -> String {
        match (self.scheme(), self.address.port()) {
            ("https", 443) => format!("https://{name}/"),
            (scheme, port) => format!("{scheme}://{name}:{port}/"),
        }
    }
}

fn host(request: &Parts) -> Option<&str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte);
    header(request, "host").filter(|host| !host.is_empty() && host.bytes().all(is_plain))
}

fn without_port(host: &str) -> &str {
    host.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix(':').unwrap_or(host)
}

/// A proxy on this machine that passes on no `Host` makes every visitor look local, but for its headers.
fn is_at_this_machine(request: &Parts) -> bool {
    const OF_PROXIES: [&str; 4] = ["forwarded", "via", "x-forwarded-for", "x-real-ip"];
    peer_ip(request).is_loopback()
        && host(request).is_some_and(|host| LOCAL_NAMES.contains(&without_port(host)))
        && !OF_PROXIES.iter().any(|&name| request.headers.contains_key(name))
}

#[derive(Serialize, TS)]
#[ts(rename = "Site")]
pub(super) struct Description {
    build: &'static str,
    public_url: Option<String>,
    lan_url: Option<String>,
    push_key: Option<String>,
    #[serde(flatten)]
    profile: Profile,
}

pub(super) async fn describe(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Answer<Json<Description>> {
    // Someone who is banned may still learn whom to write to.
    client.err().filter(|refused| refused.0.code != Code::Banned).map_or(Ok(()), Err)?;
    Ok(Json(Description {
        build: chautari_web::BUILD,
        public_url: app.site.public_url.as_ref().map(PublicUrl::base),
        lan_url: is_at_this_machine(&request).then(|| app.site.lan_url()).flatten(),
        push_key: app.pushes.public_key(),
        profile: app.profile.clone(),
    }))
}

#[derive(Clone, Serialize, TS)]
pub(crate) struct Profile {
    pub(crate) name: Option<String>,
    pub(crate) contact: Option<String>,
    pub(crate) chat: bool,
    pub(crate) keeps: Keeps,
    #[serde(skip)]
    pub(crate) password: Option<String>,
}

/// In seconds, and `None` for ever.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Keeps {
    matches: Option<u64>,
    invites: Option<u64>,
    addresses: u64,
    /// For how long what is deleted stays in the server's own backups. `None` if it makes none.
    backups: Option<u64>,
}

impl Keeps {
    pub(crate) fn new(matches: Duration, invites: Duration, has_backups: bool) -> Keeps {
        let seconds = |time: Duration| (time != Duration::MAX).then_some(time.as_secs());
        Keeps {
            matches: seconds(matches),
            invites: seconds(invites),
            addresses: RETENTION.as_secs(),
            backups: has_backups.then_some(backups::RETENTION.as_secs()),
        }
    }
}

impl App {
    /// The gate of every request that makes a room or a tournament, with `bytes` beyond the usual.
    pub(super) fn allow_making(
        &self,
        address: Address,
        request: &Parts,
        bytes: usize,
    ) -> Result<(), Refusal> {
        // First, so that it bounds the guesses at the password too.
        self.limits.rooms.allow(&address)?;
        if let Some(password) = &self.profile.password {
            let given = header(request, "chautari-password").unwrap_or_default();
            // Hashes are compared, so the time that it takes tells nothing of the password.
            if Sha256::digest(Vec::from_iter(percent_decode_str(given))) != Sha256::digest(password)
            {
                let message =
                    "making a game here needs the site's password, in the header Chautari-Password";
                return Err(Code::NeedsPassword.because(message));
            }
        }
        self.limits.afford_room(address, bytes)
    }
}

#[cfg(test)]
mod tests {
    use axum::extract::ConnectInfo;
    use axum::http::Request;

    use super::*;

    #[test]
    fn a_visitor_behind_a_proxy_is_not_at_this_machine() {
        let is_local = |host: &str, also: &str| {
            let request = Request::builder().header("host", host).header(also, "203.0.113.9");
            let request = request.extension(ConnectInfo(SocketAddr::from(([127, 0, 0, 1], 1))));
            is_at_this_machine(&request.body(()).unwrap().into_parts().0)
        };
        assert!(is_local("127.0.0.1:8080", "cookie") && is_local("[::1]", "cookie"));
        assert!(
            !is_local("example.org", "cookie") && !is_local("127.0.0.1:8080", "x-forwarded-for")
        );
    }
}
