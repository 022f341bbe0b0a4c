//! A room of two players on any of the servers. Each submodule speaks one server's protocol.

mod boardgame;
pub(crate) mod chautari;
mod colyseus;
mod floor;
mod socket;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

pub(crate) use self::socket::{Site, Socket, text};
use crate::script::{Script, Shot};
use crate::server::Kind;

/// A server that keeps anything waiting this long fails the run.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(60);

trait Protocol {
    fn room(&self) -> &str;

    fn command(&self, shot: &Shot) -> Message;

    /// Whether a message to `seat` tells of the shot. A refusal or a wrong result is an error.
    fn shows(&self, message: &[u8], seat: usize, shot: &Shot) -> Result<bool>;
}

type Opened = (Box<dyn Protocol>, [Socket; 2]);

pub(crate) struct Room {
    protocol: Box<dyn Protocol>,
    sockets: [Socket; 2],
    script: &'static Script,
    played: usize,
}

/// How far a room has come, by what its players were told.
pub(crate) struct Progress {
    pub(crate) room: String,
    pub(crate) last: &'static Shot,
}

impl Room {
    /// Both players are seated, and the host shoots next.
    pub(crate) async fn open(kind: Kind, site: &Site, number: usize) -> Result<Room> {
        let script = Script::numbered(number);
        let opening = async {
            match kind {
                Kind::Floor => floor::open(site, number).await,
                Kind::Colyseus => colyseus::open(site, script).await,
                Kind::Boardgame => boardgame::open(site, script).await,
                Kind::Players => chautari::open_as_players(site, script, number).await,
                Kind::Sqlite | Kind::Postgres | Kind::TwoNodes | Kind::Distant => {
                    chautari::open(site, script).await
                }
            }
        };
        let (protocol, sockets) =
            timeout(ANSWER_TIMEOUT, Box::pin(opening)).await.context("a room did not open")??;
        Ok(Room { protocol, sockets, script, played: 0 })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.played == self.script.shots.len()
    }

    pub(crate) fn progress(&self) -> Option<Progress> {
        let last = self.script.shots[..self.played].last()?;
        Some(Progress { room: self.protocol.room().into(), last })
    }

    /// Plays the next shot until both have seen it. Gives when the opponent did, and the bytes.
    pub(crate) async fn shoot(&mut self) -> Result<(Instant, usize)> {
        let (shot, protocol) = (&self.script.shots[self.played], &self.protocol);
        let [shooter, opponent] = self.sockets.get_disjoint_mut([shot.seat, shot.target()])?;
        shooter.bytes = 0;
        opponent.bytes = 0;
        shooter.send(protocol.command(shot)).await?;
        let sees = async |socket: &mut Socket, seat| {
            socket.until(|message| protocol.shows(message, seat, shot)).await?;
            anyhow::Ok(Instant::now())
        };
        let both =
            async { tokio::try_join!(sees(opponent, shot.target()), sees(shooter, shot.seat)) };
        let (seen, _) = timeout(ANSWER_TIMEOUT, both).await.context("a shot got no answer")??;
        self.played += 1;
        Ok((seen, shooter.bytes + opponent.bytes))
    }

    /// Keeps reading, as a browser would. It ends only if a socket fails.
    pub(crate) async fn idle(&mut self) -> anyhow::Error {
        let [host, guest] = &mut self.sockets;
        loop {
            let read = tokio::select! {
                read = host.receive() => read,
                read = guest.receive() => read,
            };
            if let Err(error) = read {
                return error;
            }
        }
    }
}
