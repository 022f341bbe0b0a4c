//! Keeps a group and its tournaments in line with each other. Doing any of it twice does no harm.

use std::time::Duration;

use chautari_play::group::{Caller, Group, Report};
use chautari_play::protocol::{Code, Refusal};
use chautari_play::tournament::{Request, Roster, Tournament, TournamentCommand};
use chautari_play::{Id, Journal};
use futures_util::future::join_all;

use super::Registries;
use crate::live::{Topic, deliver, retry_in};
use crate::tournaments::{GROUP_LINKS, GroupLink, carry_out};

/// A table waits this long for a result that a node died with.
const LEASE: Duration = Duration::from_secs(3);

impl Registries<'_> {
    /// Runs until it is dropped.
    pub(crate) async fn follow_tournaments(self) {
        let topic = Topic { name: GROUP_LINKS, lease: LEASE };
        deliver(&self.groups.services, topic, async |GroupLink { group, tournament, .. }, _| {
            retry_in(self.update_tournament(group, tournament).await, LEASE)
        })
        .await;
    }

    /// Refuses an organiser's command that the tournament's group does not allow.
    pub(crate) async fn check_with_group(
        self,
        tournament: &Tournament,
        caller: &Caller,
        command: &TournamentCommand,
    ) -> Result<(), Refusal> {
        let [organising, _] = tournament.tokens_among(|token| caller.holds(token));
        let group = organising.and(tournament.group());
        let Some(id) = group.filter(|_| tournament.is_overruled_by(command)) else { return Ok(()) };
        let group = self.groups.current(id).await?;
        group.state().check_referee(caller)?;
        let TournamentCommand::Result(ruling) = command else { return Ok(()) };
        group.state().check_correctable(&group.rows_of(tournament.id()).await?, ruling.game)
    }

    /// So that the answer to a request is true of the group too. What fails here is left to the outbox.
    pub(crate) async fn hear_of(self, tournament: &Tournament) {
        if let Some(group) = tournament.group() {
            let _ = self.update_tournament(group, tournament.id()).await;
        }
    }

    /// What fails here is left to the outbox, as are the tournaments that are over.
    pub(super) async fn update_unfinished_tournaments(self, group: &Group) {
        let ids = Vec::from_iter(group.unfinished_tournaments().map(|it| it.tournament));
        join_all(ids.into_iter().map(|id| self.update_tournament(group.id(), id))).await;
    }

    /// Tells the tournament who the members are, and the group how the tournament stands. It must be awaited to its end.
    async fn update_tournament(self, id: Id, tournament: Id) -> Result<(), Refusal> {
        let ask = |request| carry_out(self.tournaments, self.rooms, tournament, request);
        match self.update_both(id, tournament).await {
            Err(Refusal { code: Code::NotFound, .. }) => {}
            updated => return updated,
        }
        // One of the two is gone, and the other is told so.
        match self.groups.current(id).await {
            Ok(group) => group.report(&Report::of_lost_tournament(tournament)).await.map(drop),
            Err(Refusal { code: Code::NotFound, .. }) => {
                ask(Request::End).await?;
                ask(Request::BlankTitle).await?;
                ask(Request::Follow(Roster::default())).await.map(drop)
            }
            Err(refusal) => Err(refusal),
        }
    }

    async fn update_both(self, id: Id, tournament: Id) -> Result<(), Refusal> {
        let (group, live) = (self.groups.get(id).await?, self.tournaments.get(tournament).await?);
        // Another update may be reporting an older or a newer result. Each looks again after it has written.
        loop {
            // A message can be taken before its change is shown. An empty step waits its turn.
            let follow = Request::Follow(group.step(None).await?.0.roster());
            let state = carry_out(self.tournaments, self.rooms, tournament, follow).await?;
            group.report(&Report::of_tournament(&state, &group.moment())).await?;
            if live.settled().await?.seq() == state.seq() {
                return Ok(());
            }
        }
    }
}
