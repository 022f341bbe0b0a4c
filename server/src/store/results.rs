//! A journal's results: rows that are too many for its state, written in its own commits.

use chautari_play::Id;
use serde::Serialize;

use super::sql::{Params, Statement, params};
use super::{Store, Unavailable};

/// A row as a commit leaves it. The other fields repeat what `body` is looked up by.
#[derive(Serialize)]
pub(crate) struct ResultChange {
    pub(crate) number: i64,
    pub(crate) source: Id,
    pub(crate) host: i64,
    pub(crate) guest: i64,
    /// 1 or 0.
    pub(crate) counts: i64,
    pub(crate) body: String,
}

impl ResultChange {
    pub(super) fn statement(&self, journal: Id) -> Statement {
        let sql = "INSERT INTO results (journal, number, source, host, guest, counts, body)
            VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (journal, number) DO UPDATE
            SET host = excluded.host, guest = excluded.guest, counts = excluded.counts, body = excluded.body";
        let ResultChange { number, source, host, guest, counts, ref body } = *self;
        (sql, params![journal.0, number, source.0, host, guest, counts, body.clone()])
    }
}

/// Which of a journal's rows are wanted, the newest first.
#[derive(Clone, Copy)]
pub(crate) struct ResultQuery {
    pub(crate) counts: bool,
    /// Only those of this party.
    pub(crate) of: Option<usize>,
    /// With `of`, only those of the two.
    pub(crate) against: Option<usize>,
    /// Only those with a lower number.
    pub(crate) before: Option<u64>,
    pub(crate) most: u32,
}

impl Store {
    pub(crate) async fn results(
        &self,
        journal: Id,
        query: ResultQuery,
    ) -> Result<Vec<String>, Unavailable> {
        let newest = |condition: &str| {
            format!(
                "SELECT number, body FROM results WHERE journal = $1 AND counts = $2 AND number < $3 {condition}
                ORDER BY number DESC LIMIT $4"
            )
        };
        let signed = |number: u64| i64::try_from(number).unwrap_or(i64::MAX);
        let (counts, before) = (i64::from(query.counts), query.before.map_or(i64::MAX, signed));
        let mut params = params![journal.0, counts, before, i64::from(query.most)];
        let rows = match query.of {
            None => newest(""),
            Some(party) => {
                params.extend(params![
                    signed(party as u64),
                    query.against.map(|it| signed(it as u64))
                ]);
                // Each half reads its own index, and only as far as it must.
                let as_host = newest("AND host = $5 AND guest = coalesce($6, guest)");
                let as_guest = newest("AND guest = $5 AND host = coalesce($6, host)");
                format!(
                    "SELECT * FROM ({as_host}) AS one UNION ALL SELECT * FROM ({as_guest}) AS other"
                )
            }
        };
        let sql = format!("SELECT body FROM ({rows}) AS found ORDER BY number DESC LIMIT $4");
        self.bodies(&sql, params).await
    }

    /// In no particular order.
    pub(crate) async fn results_of_source(
        &self,
        journal: Id,
        source: Id,
    ) -> Result<Vec<String>, Unavailable> {
        let sql = "SELECT body FROM results WHERE journal = $1 AND source = $2";
        self.bodies(sql, params![journal.0, source.0]).await
    }

    /// In no particular order.
    pub(crate) async fn results_from(
        &self,
        journal: Id,
        number: u64,
    ) -> Result<Vec<String>, Unavailable> {
        let sql = "SELECT body FROM results WHERE journal = $1 AND number >= $2";
        self.bodies(sql, params![journal.0, number.cast_signed()]).await
    }

    async fn bodies(&self, sql: &str, params: Params) -> Result<Vec<String>, Unavailable> {
        Ok(self.select(sql, params).await?.into_iter().map(|(body,)| body).collect())
    }
}
