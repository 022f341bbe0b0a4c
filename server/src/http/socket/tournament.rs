//! What a tournament's socket tells.

use std::sync::Arc;
use std::time::Duration;

use axum::routing::{MethodRouter, get};
use chautari_play::Journal;
use chautari_play::protocol::{Code, Entrant, TournamentMessage};
use chautari_play::room::{Moment, Role};
use chautari_play::tournament::{Scope, Stage, Tournament};
use tokio::time::Instant;

use super::Upgrade;
use super::connection::{Connection, End, as_text, write, write_state};
use super::follow::{Audience, Follower, NextView, Viewer, gap_after};
use crate::http::App;
use crate::http::extract::PathId;
use crate::live::Snapshot;
use crate::tournaments::{LiveTournament, Wall};

/// A part of a large field is sent about this often in a round, so that a phone's bytes don't grow
/// with the field. Fewer changes than that wait this long for each player.
const PARTS_IN_A_ROUND: usize = 10;
const GAP_FOR_A_PLAYER: Duration = Duration::from_millis(100);

/// What a socket is sent. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::http) enum Interest {
    Seat,
    Standings,
    Wall,
}

pub(in crate::http) fn upgrade(interest: Interest) -> MethodRouter<Arc<App>> {
    get(async move |upgrade: Upgrade, PathId(id, _): PathId<Tournament>| {
        let tournament = upgrade.app.tournaments.get(id).await?;
        let page = TournamentPage { interest, told: None, shown: None, wall: Wall::default() };
        upgrade.accept(Follower::new(tournament, page))
    })
}

struct TournamentPage {
    interest: Interest,
    told: Option<Entrant>,
    shown: Option<Shown>,
    wall: Wall,
}

/// The standings that were last sent.
struct Shown {
    stage: Stage,
    seq: u32,
    at: Instant,
    bytes: usize,
}

impl TournamentPage {
    fn scope(&self, tournament: &Tournament) -> Scope {
        match self.interest {
            Interest::Wall => Scope::Current,
            _ => tournament.scope_for(&self.told.unwrap_or_default()),
        }
    }
}

impl Audience for TournamentPage {
    type Of = Tournament;

    /// A player hears of their own game at once. The standings wait their turn, unless a round begins.
    async fn take_change(
        &mut self,
        state: &Tournament,
        Viewer { known, may_watch, .. }: Viewer<'_>,
        connection: &mut Connection<'_>,
    ) -> Result<NextView, End> {
        let tokens = known.map(|(player, key)| player.tokens_for(state, key));
        let playing = known.filter(|it| !it.0.is_stored).map(|it| state.playing_token(it.1));
        let you = tokens.and_then(|[organising, playing]| state.entrant(organising, playing));
        let Some(you) = you.or(may_watch.then(Entrant::default)) else {
            return Err(connection
                .turn_away(Code::BadToken.because("that token is nobody's in this tournament"))
                .await);
        };
        let is_news = self.told.replace(you) != Some(you);
        if is_news {
            let token = playing.as_ref().filter(|_| you.organiser && you.player.is_some());
            connection.queue_text(write(&TournamentMessage::You { entrant: you, token })).await?;
        }
        Ok(match &self.shown {
            _ if self.interest == Interest::Seat => NextView::Never,
            Some(shown) if !is_news && shown.stage == state.stage() => {
                // A round has half as many results as players.
                let changes = state.seq().saturating_sub(shown.seq) as usize;
                let is_little = changes * 2 * PARTS_IN_A_ROUND < state.size();
                let gap = match self.scope(state) {
                    Scope::Around(_) if is_little => GAP_FOR_A_PLAYER * state.size() as u32,
                    _ => gap_after(shown.bytes),
                };
                NextView::At(shown.at + gap)
            }
            _ => NextView::Now,
        })
    }

    async fn show_view(
        &mut self,
        live: &LiveTournament,
        snapshot: &Snapshot<Tournament>,
        connection: &mut Connection<'_>,
    ) -> Result<(), End> {
        let (state, scope) = (&snapshot.state, self.scope(&snapshot.state));
        let view =
            |moment: &Moment| write(&TournamentMessage::Tournament(&state.view(scope, moment.now)));
        let text = match scope {
            Scope::Around(_) => view(&live.moment()),
            Scope::Current | Scope::All => as_text(live.shared_view(snapshot, view)),
        };
        let (at, bytes) = (Instant::now(), text.len());
        self.shown = Some(Shown { stage: state.stage(), seq: state.seq(), at, bytes });
        connection.queue_text(text).await?;
        if self.interest == Interest::Wall
            && let Some(rooms) = self.wall.arrange(&snapshot.state, &connection.app.rooms).await
        {
            connection.queue_text(write(&TournamentMessage::Wall { rooms: &rooms })).await?;
        }
        Ok(())
    }

    fn glances(&self) -> bool {
        self.interest == Interest::Wall
    }

    async fn glance(&mut self, connection: &mut Connection<'_>) -> Result<(), End> {
        for (room, snapshot) in self.wall.news() {
            let view = |moment: &_| write_state(&snapshot.state.view(Role::Spectator, moment));
            connection.queue_text(as_text(room.shared_view(&snapshot, view))).await?;
        }
        Ok(())
    }
}
