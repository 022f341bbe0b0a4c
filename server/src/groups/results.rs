//! A group's results in the store: counting a report, and reading them back.

use std::sync::Arc;

use chautari_play::Id;
use chautari_play::group::{self, Group, Report, Request, ResultRow, StoredRows};
use chautari_play::protocol::{Code, GroupGames, MemberHistory, MemberId, Refusal};

use super::LiveGroup;
use crate::store::{ResultChange, ResultQuery, Unavailable};

const PAGE: u32 = 50;

impl LiveGroup {
    /// Adds, corrects or withdraws results, and returns the group after that. Of two reports that
    /// differ the later stands, so look at a source again afterwards if its results can change.
    /// It must be awaited to its end.
    pub(crate) async fn report(self: &Arc<Self>, report: &Report) -> Result<Arc<Group>, Refusal> {
        let _turn = self.local.lock().await;
        loop {
            let version = self.state().rows_version();
            let mut rows = self.rows_of(report.source).await?;
            if let Some(first) = report.first_corrected(&rows) {
                rows.retain(|row| row.number < first);
                rows.extend(read(self.services.store.results_from(self.id, first).await?)?);
            }
            rows.sort_by_key(|row| row.number);
            match self.step(Some(&Request::Report(report, &StoredRows { version, rows }))).await {
                Err(Refusal { code: Code::Stale, .. }) => {}
                stepped => return Ok(stepped?.0),
            }
        }
    }

    pub(super) async fn rows_of(&self, source: Id) -> Result<Vec<ResultRow>, Unavailable> {
        read(self.services.store.results_of_source(self.id, source).await?)
    }

    /// The newest first.
    pub(crate) async fn rows(&self, query: ResultQuery) -> Result<Vec<ResultRow>, Unavailable> {
        read(self.services.store.results(self.id, query).await?)
    }

    pub(crate) async fn games(
        &self,
        of: Option<MemberId>,
        against: Option<MemberId>,
        before: Option<u64>,
    ) -> Result<GroupGames, Unavailable> {
        let (of, against) = (of.or(against), of.and(against));
        let query = ResultQuery { counts: true, of, against, before, most: PAGE + 1 };
        let mut rows = self.rows(query).await?;
        let has_more = rows.len() > PAGE as usize;
        rows.truncate(PAGE as usize);
        let next = rows.last().filter(|_| has_more).map(|row| row.number);
        Ok(GroupGames { games: rows.iter().filter_map(ResultRow::game).collect(), next })
    }

    pub(crate) async fn history(
        &self,
        member: MemberId,
        shows_ratings: bool,
    ) -> Result<MemberHistory, Unavailable> {
        // In pieces, so that other readers and tasks get their turn.
        let mut query =
            ResultQuery { counts: true, of: Some(member), against: None, before: None, most: 1000 };
        let mut rows = Vec::new();
        loop {
            let piece = self.rows(query).await?;
            let is_last = piece.len() < query.most as usize;
            rows.extend(piece);
            if is_last {
                rows.reverse();
                return Ok(group::history(member, &rows, shows_ratings));
            }
            query.before = rows.last().map(|row| row.number);
        }
    }
}

pub(super) fn to_store(row: &ResultRow) -> ResultChange {
    ResultChange {
        number: row.number.cast_signed(),
        source: row.source,
        host: row.members.0 as i64,
        guest: row.members.1 as i64,
        counts: row.game().is_some().into(),
        body: serde_json::to_string(row).expect("a row has only string keys"),
    }
}

fn read(bodies: Vec<String>) -> Result<Vec<ResultRow>, Unavailable> {
    let rows: Result<_, _> = bodies.iter().map(|body| serde_json::from_str(body)).collect();
    rows.inspect_err(|error| tracing::error!(%error, "a group's result is unreadable"))
        .or(Err(Unavailable))
}
