//! The ports that the server listens on.

use std::io::{self, ErrorKind};
use std::net::{Ipv6Addr, SocketAddr};

use anyhow::{Context, anyhow};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

use super::settings::ServerSettings;

/// One port, on IPv4 or IPv6 or both. The first listener is the one to tell of.
pub(super) type Port = Vec<TcpListener>;

pub(super) struct Ports {
    pub(super) site: Port,
    /// Sends plain HTTP on to HTTPS.
    pub(super) redirect: Port,
    pub(super) metrics: Port,
}

impl Ports {
    pub(super) async fn bind(settings: &ServerSettings) -> anyhow::Result<Ports> {
        let is_secure = settings.https.source().is_some();
        let site = match &settings.listen.listen {
            Some(address) => named(address).await?,
            None => on_both("0.0.0.0", settings.listen.default_port(is_secure)?).await?,
        };
        let address = site[0].local_addr()?;
        let redirect = match &settings.https.redirect_listen {
            Some(address) if is_secure => named(address).await?,
            None if is_secure && address.port() == 443 => {
                let usual = match settings.listen.listen {
                    Some(_) => named(&SocketAddr::new(address.ip(), 80).to_string()).await,
                    None => on_both("0.0.0.0", 80).await,
                };
                usual
                    .inspect_err(|error| tracing::warn!("no redirect to HTTPS: {error:#}"))
                    .unwrap_or_default()
            }
            _ => Port::new(),
        };
        let metrics = match &settings.metrics_listen {
            Some(address) => named(address).await?,
            None => Port::new(),
        };
        Ok(Ports { site, redirect, metrics })
    }
}

async fn named(address: &str) -> anyhow::Result<Port> {
    match address.strip_prefix("localhost:").and_then(|port| port.parse().ok()) {
        Some(port) => on_both("127.0.0.1", port).await,
        None => Ok(vec![bind(address).await?]),
    }
}

/// Many machines have no IPv6, which is no reason not to serve.
async fn on_both(ipv4: &str, port: u16) -> anyhow::Result<Port> {
    let first = bind(&format!("{ipv4}:{port}")).await?;
    let address = first.local_addr()?;
    let ipv6 = if address.ip().is_loopback() { Ipv6Addr::LOCALHOST } else { Ipv6Addr::UNSPECIFIED };
    let second = bind_ipv6_alone((ipv6, address.port()).into());
    let second = second.inspect_err(|error| tracing::info!(%error, "serving on IPv4 alone"));
    Ok(std::iter::once(first).chain(second).collect())
}

fn bind_ipv6_alone(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::IPV6, Type::STREAM, None)?;
    socket.set_only_v6(true)?;
    // On Windows this would let another program take the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(1024)?;
    TcpListener::from_std(socket.into())
}

async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    let explain = |error: io::Error| match error.kind() {
        ErrorKind::PermissionDenied => anyhow!(
            "{error}; a port below 1024 needs `sudo setcap cap_net_bind_service=+ep` on this program"
        ),
        ErrorKind::AddrInUse => {
            anyhow!("{error}; stop the program that has the port, or set --listen")
        }
        _ => error.into(),
    };
    TcpListener::bind(address)
        .await
        .map_err(explain)
        .with_context(|| format!("can't listen on {address}"))
}
