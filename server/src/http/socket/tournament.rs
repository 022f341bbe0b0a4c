//! A tournament's socket. It only tells: what changes a tournament comes by HTTP.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Utf8Bytes, close_code};
use axum::routing::{MethodRouter, get};
use chautari_play::protocol::{
    Code, Entrant, Incoming, Refusal, ServerMessage, Signal, TournamentMessage,
};
use chautari_play::room::{Moment, Role};
use chautari_play::tournament::{Scope, Stage, Tournament};
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until};

use super::connection::{Connection, End, as_text, write, write_in};
use super::heartbeat::Watch;
use super::{Conversation, Hello, Upgrade, Visitor, hello, in_time_for_hello, key_changed};
use crate::http::App;
use crate::http::extract::Client;
use crate::http::tournaments::TournamentId;
use crate::live::Snapshot;
use crate::tournaments::{LiveTournament, Wall};

const LEAST_GAP: Duration = Duration::from_millis(200);
/// So a socket gets 20 KB of standings a second, however large the tournament.
const GAP_FOR_A_BYTE: Duration = Duration::from_micros(50);
/// A part of a large field is sent about this often in a round, so that a phone's bytes don't grow
/// with the field. Fewer changes than that wait this long for each player.
const PARTS_IN_A_ROUND: usize = 10;
const GAP_FOR_A_PLAYER: Duration = Duration::from_millis(100);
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
            let follower = Follower {
                tournament,
                snapshots,
                interest,
                visitor: None,
                told: None,
                shown: None,
                show_at: None,
                wall: Wall::default(),
            };
            upgrade.accept(app, permit, follower)
        },
    )
}

struct Follower {
    tournament: Arc<LiveTournament>,
    snapshots: watch::Receiver<Snapshot<Tournament>>,
    interest: Interest,
    visitor: Option<Box<Visitor>>,
    told: Option<Entrant>,
    shown: Option<Shown>,
    /// When the standings are next sent, if they have changed.
    show_at: Option<Instant>,
    wall: Wall,
}

/// The standings that were last sent.
struct Shown {
    stage: Stage,
    seq: u32,
    at: Instant,
    bytes: u32,
}

impl Conversation for Follower {
    async fn hold(mut self, connection: &mut Connection<'_>) -> Result<Infallible, End> {
        let game = self.tournament.state().game();
        let hello = in_time_for_hello(hello(connection, game)).await?;
        self.admit(&hello, connection).await?;
        let (mut beats, mut glances) = (connection.beats(), interval(BETWEEN_BOARDS));
        glances.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            connection.flush().await?;
            tokio::select! {
                biased;
                () = key_changed(&self.visitor) => self.admit(&hello, connection).await?,
                incoming = connection.receive(game) => answer(connection, incoming?).await?,
                _ = self.snapshots.changed() => self.take_change(&hello, connection).await?,
                () = sleep_until(self.show_at.unwrap_or_else(Instant::now)), if self.show_at.is_some() => self.show_standings(connection).await?,
                _ = glances.tick(), if self.interest == Interest::Wall => self.show_boards(connection).await?,
                _ = beats.tick() => connection.beat(Watch::Relaxed).await?,
            }
        }
    }
}

impl Follower {
    async fn admit(&mut self, hello: &Hello, connection: &mut Connection<'_>) -> Result<(), End> {
        let found = tokio::try_join!(hello.visitor(connection.app), self.tournament.refresh());
        (self.visitor, ()) = connection.unless_refused(found).await?;
        self.take_change(hello, connection).await
    }

    /// A player hears of their own game at once. The standings wait their turn, unless a round begins.
    async fn take_change(
        &mut self,
        hello: &Hello,
        connection: &mut Connection<'_>,
    ) -> Result<(), End> {
        let Snapshot { state, ending, .. } = self.snapshots.borrow_and_update().clone();
        if ending.is_some() {
            return Err(End::Close(
                close_code::AWAY,
                "the tournament is gone, or must be loaded anew",
            ));
        }
        let known = self.visitor.as_ref().map(|visitor| &visitor.player).zip(hello.key.as_ref());
        let tokens = known.map(|(player, key)| player.tokens_for(&state, key));
        let playing = known.filter(|it| !it.0.is_stored).map(|it| state.playing_token(it.1));
        let you = tokens.and_then(|[organising, playing]| state.entrant(organising, playing));
        let Some(you) = you.or(hello.may_watch.then(Entrant::default)) else {
            return Err(connection
                .turn_away(Code::BadToken.because("that token is nobody's in this tournament"))
                .await);
        };
        let is_news = self.told.replace(you) != Some(you);
        if is_news {
            let token = playing.as_ref().filter(|_| you.organiser && you.player.is_some());
            connection.queue_text(tell(&TournamentMessage::You { entrant: you, token })).await?;
        }
        match &self.shown {
            _ if self.interest == Interest::Seat => {}
            Some(shown) if !is_news && shown.stage == state.stage() => {
                // A round has half as many results as players.
                let changes = state.seq().saturating_sub(shown.seq) as usize;
                let is_little = changes * 2 * PARTS_IN_A_ROUND < state.size();
                let gap = match self.scope(&state) {
                    Scope::Around(_) if is_little => GAP_FOR_A_PLAYER * state.size() as u32,
                    _ => LEAST_GAP.max(GAP_FOR_A_BYTE * shown.bytes),
                };
                self.show_at = Some(shown.at + gap);
            }
            _ => self.show_standings(connection).await?,
        }
        Ok(())
    }

    fn scope(&self, tournament: &Tournament) -> Scope {
        match self.interest {
            Interest::Wall => Scope::Current,
            _ => tournament.scope_for(&self.told.unwrap_or_default()),
        }
    }

    async fn show_standings(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        let snapshot = self.tournament.snapshot();
        let (state, scope) = (&snapshot.state, self.scope(&snapshot.state));
        let view =
            |moment: &Moment| tell(&TournamentMessage::Tournament(&state.view(scope, moment.now)));
        let text = match scope {
            Scope::Around(_) => view(&self.tournament.moment()),
            Scope::Current | Scope::All => as_text(self.tournament.shared_view(&snapshot, view)),
        };
        let (at, bytes) = (Instant::now(), text.len() as u32);
        self.shown = Some(Shown { stage: state.stage(), seq: state.seq(), at, bytes });
        self.show_at = None;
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
            connection.queue_text(as_text(room.shared_view(&snapshot, view))).await?;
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
