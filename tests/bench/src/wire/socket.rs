//! The generator's end of a WebSocket, and of HTTP.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use reqwest::RequestBuilder;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub(crate) struct Socket {
    stream: WebSocketStream<TcpStream>,
    /// Of messages, both ways, without their framing.
    pub(crate) bytes: usize,
}

impl Socket {
    pub(crate) async fn open(node: SocketAddr, path: &str) -> Result<Socket> {
        let tcp = TcpStream::connect(node).await?;
        tcp.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (stream, _) =
            client_async_with_config(format!("ws://{node}{path}"), tcp, Some(config)).await?;
        Ok(Socket { stream, bytes: 0 })
    }

    pub(crate) async fn send(&mut self, message: impl Into<Message>) -> Result<()> {
        let message = message.into();
        self.bytes += message.len();
        Ok(self.stream.send(message).await?)
    }

    /// Answers heartbeats meanwhile. Loses nothing if it is cancelled.
    pub(crate) async fn receive(&mut self) -> Result<Bytes> {
        loop {
            match self.stream.next().await.context("the server hung up")?? {
                Message::Ping(_) | Message::Pong(_) => {}
                Message::Close(frame) => bail!("the server closed the socket: {frame:?}"),
                message => {
                    self.bytes += message.len();
                    return Ok(message.into_data());
                }
            }
        }
    }

    pub(crate) async fn until(&mut self, wanted: impl Fn(&[u8]) -> Result<bool>) -> Result<()> {
        loop {
            let message = self.receive().await?;
            let quoted = || format!("the server said {}", String::from_utf8_lossy(&message));
            if wanted(&message).with_context(quoted)? {
                return Ok(());
            }
        }
    }
}

/// A running server, as its clients see it.
#[derive(Clone)]
pub(crate) struct Site {
    /// By seat. They differ only where there are two nodes.
    pub(crate) nodes: [SocketAddr; 2],
    http: reqwest::Client,
}

impl Site {
    pub(crate) fn new(nodes: [SocketAddr; 2]) -> Result<Site> {
        // Node closes an idle connection after five seconds, which would race with its reuse.
        let http = reqwest::Client::builder().pool_idle_timeout(Duration::from_secs(2));
        Ok(Site { nodes, http: http.no_proxy().timeout(super::ANSWER_TIMEOUT).build()? })
    }

    pub(crate) async fn get(&self, path: &str) -> Result<Value> {
        answer(self.http.get(format!("http://{}{path}", self.nodes[0]))).await
    }

    pub(crate) async fn get_as(&self, token: &str, path: &str) -> Result<Value> {
        answer(self.http.get(format!("http://{}{path}", self.nodes[0])).bearer_auth(token)).await
    }

    pub(crate) async fn post(&self, seat: usize, path: &str, body: Value) -> Result<Value> {
        answer(self.http.post(format!("http://{}{path}", self.nodes[seat])).json(&body)).await
    }

    /// For a player's request that has no answer.
    pub(crate) async fn tell(&self, key: &Value, path: &str, body: Value) -> Result<()> {
        let request = self.http.post(format!("http://{}{path}", self.nodes[0])).json(&body);
        request.bearer_auth(key.as_str().unwrap_or_default()).send().await?.error_for_status()?;
        Ok(())
    }
}

async fn answer(request: RequestBuilder) -> Result<Value> {
    let response = request.send().await?;
    let (status, url) = (response.status(), response.url().clone());
    ensure!(status.is_success(), "{url} answered {status}: {}", response.text().await?);
    Ok(response.json().await?)
}

pub(crate) fn text(object: &Value, key: &str) -> Result<String> {
    Ok(object[key].as_str().with_context(|| format!("no {key} in {object}"))?.into())
}
