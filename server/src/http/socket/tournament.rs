//! A tournament's socket. It only tells: what changes a tournament comes by HTTP.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Utf8Bytes, close_code};
use axum::routing::{MethodRouter, get};
use chautari_play::protocol::{
    Code, Entrant, Incoming, Refusal, ServerMessage, Signal, TournamentMessage, TournamentStatus,
};
use chautari_play::room::Role;
use chautari_play::tournament::{Games, Tournament};
use chautari_play::{Token, TokenHash};
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval, interval_at, sleep_until};

use super::connection::{Connection, End, write, write_in};
use super::heartbeat::Watch;
use super::{Conversation, Upgrade, hello};
use crate::http::App;
use crate::http::extract::Client;
use crate::http::tournaments::TournamentId;
use crate::live::Snapshot;
use crate::tournaments::{LiveTournament, Wall};

const LEAST_GAP: Duration = Duration::from_millis(200);
/// So a socket gets 20 KB of standings a second, however large the tournament.
const GAP_FOR_A_BYTE: Duration = Duration::from_micros(50);
const BETWEEN_BOARDS: Duration = Duration::from_millis(500);

/// What a socket is sent. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::http) enum Interest {
    Seat,
    Standings,
    Wall,
}

pub(in crate::http) fn upgrade(interest: Interest) -> MethodRouter<Arc<App>> {
    get(
        async move |State(app): State<Arc<App>>,
                    Client(address): Client,
                    TournamentId(id): TournamentId,
                    upgrade: Upgrade| {
            let permit = app.limits.admit_socket(address)?;
            let tournament = app.tournaments.get(id).await?;
            let snapshots = tournament.subscribe();
            let game = tournament.state().game();
            let follower = Follower {
                tournament,
                snapshots,
                interest,
                token: None,
                told: None,
                stage: None,
                is_behind: false,
                quiet_until: Instant::now(),
                wall: Wall::default(),
            };
            upgrade.accept(app, permit, game, follower)
        },
    )
}

struct Follower {
    tournament: Arc<LiveTournament>,
    snapshots: watch::Receiver<Snapshot<Tournament>>,
    interest: Interest,
    token: Option<TokenHash>,
    told: Option<Entrant>,
    /// Of the standings last sent.
    stage: Option<(TournamentStatus, Option<u32>)>,
    /// They have changed since.
    is_behind: bool,
    quiet_until: Instant,
    wall: Wall,
}

impl Conversation for Follower {
    async fn hold(mut self, connection: &mut Connection<'_>) -> Result<Infallible, End> {
        self.token = hello(connection).await?.0.as_ref().map(Token::hash);
        if let Err(refusal) = self.tournament.refresh().await {
            return Err(connection.turn_away(refusal).await);
        }
        self.take_change(connection).await?;
        let mut beats =
            interval_at(Instant::now() + connection.app.heartbeat, connection.app.heartbeat);
        let mut glances = interval(BETWEEN_BOARDS);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        glances.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            connection.flush().await?;
            tokio::select! {
                biased;
                incoming = connection.receive() => answer(connection, incoming?).await?,
                _ = self.snapshots.changed() => self.take_change(connection).await?,
                () = sleep_until(self.quiet_until), if self.is_behind => self.show_standings(connection).await?,
                _ = glances.tick(), if self.interest == Interest::Wall => self.show_boards(connection).await?,
                _ = beats.tick() => connection.beat(Watch::Relaxed).await?,
            }
        }
    }
}

impl Follower {
    /// A player hears of their own game at once. The standings wait their turn, unless a round begins.
    async fn take_change(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        let Snapshot { state, ending, .. } = self.snapshots.borrow_and_update().clone();
        if ending.is_some() {
            return Err(End::Close(
                close_code::AWAY,
                "the tournament is gone, or must be loaded anew",
            ));
        }
        let Some(you) = self.token.map_or(Some(Entrant::default()), |token| state.entrant(token))
        else {
            return Err(connection
                .turn_away(Code::BadToken.because("that token is nobody's in this tournament"))
                .await);
        };
        let is_news = self.told.replace(you) != Some(you);
        if is_news {
            connection.queue_text(tell(&TournamentMessage::You(you))).await?;
        }
        self.is_behind = self.interest >= Interest::Standings;
        if self.is_behind && (is_news || self.stage != Some(state.stage())) {
            self.show_standings(connection).await?;
        }
        Ok(())
    }

    async fn show_standings(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        let snapshot = self.tournament.snapshot();
        let text = self.tournament.shared_view(&snapshot, |moment| {
            tell(&TournamentMessage::Tournament(&snapshot.state.view(Games::Current, moment.now)))
        });
        self.quiet_until = Instant::now() + LEAST_GAP.max(GAP_FOR_A_BYTE * text.len() as u32);
        (self.stage, self.is_behind) = (Some(snapshot.state.stage()), false);
        connection.queue_text(text).await?;
        if self.interest == Interest::Wall
            && let Some(rooms) = self.wall.arrange(&snapshot.state, &connection.app.rooms).await
        {
            connection.queue_text(tell(&TournamentMessage::Wall { rooms: &rooms })).await?;
        }
        // Hundreds of sockets may be sending this at once, and moves should get in between.
        tokio::task::yield_now().await;
        Ok(())
    }

    async fn show_boards(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        for (room, snapshot) in self.wall.news() {
            let view = |moment: &_| {
                write(&ServerMessage::State(&snapshot.state.view(Role::Spectator, moment)))
            };
            connection.queue_text(room.shared_view(&snapshot, view)).await?;
        }
        Ok(())
    }
}

async fn answer(connection: &mut Connection<'_>, incoming: Option<Incoming>) -> Result<(), End> {
    let unheard = || -> Refusal {
        Code::BadRequest.because("after hello, a tournament's socket takes only ping")
    };
    match incoming {
        Some(Incoming::Signal(Signal::Ping {})) => connection.queue(&ServerMessage::Pong).await,
        Some(Incoming::Refused(id, refusal)) => connection.refuse(id, refusal).await,
        Some(other) => connection.refuse(other.into_id(), unheard()).await,
        None => Ok(()),
    }
}

fn tell(message: &TournamentMessage) -> Utf8Bytes {
    write_in(0, message)
}
