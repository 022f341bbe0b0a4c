//! Questions about all journals at once, which are answered without loading any.

use std::collections::HashMap;

use chautari_play::{Id, ShortCode};
use uuid::Uuid;

use super::sql::params;
use super::{Kind, Store, Unavailable};

impl Store {
    /// Those in which something has fallen due by this play time.
    pub(crate) async fn due(&self, now: u64) -> Result<Vec<(Kind, Id)>, Unavailable> {
        let rows = self
            .select("SELECT kind, id FROM rooms WHERE due_at <= $1", params![now.cast_signed()])
            .await?;
        Ok(rows.into_iter().map(|(kind, id)| (Kind(kind), Id(id))).collect())
    }

    /// Nearly always none or one. The one that changed last comes first.
    pub(crate) async fn with_code(&self, code: ShortCode) -> Result<Vec<(Kind, Id)>, Unavailable> {
        let sql = "SELECT kind, id FROM rooms WHERE id BETWEEN $1 AND $2 ORDER BY touched_at DESC LIMIT 8";
        let (first, last) = code.ids().into_inner();
        let rows = self.select(sql, params![first.0, last.0]).await?;
        Ok(rows.into_iter().map(|(kind, id)| (Kind(kind), Id(id))).collect())
    }

    /// The kind and `seq` of those that exist.
    pub(crate) async fn heads(&self, ids: &[Id]) -> Result<HashMap<Id, (Kind, u32)>, Unavailable> {
        let sql = "SELECT id, kind, seq FROM rooms WHERE id IN (IDS)";
        let rows: Vec<(Uuid, i64, i64)> = self.select_among(sql, Vec::new, ids).await?;
        Ok(rows.into_iter().map(|(id, kind, seq)| (Id(id), (Kind(kind), seq as u32))).collect())
    }

    /// The things that changed last, each with the milliseconds since 1970 at which it did.
    pub(crate) async fn newest(
        &self,
        kind: Kind,
        most: u32,
    ) -> Result<Vec<(Id, u64)>, Unavailable> {
        let sql =
            "SELECT id, touched_at FROM rooms WHERE kind = $1 ORDER BY touched_at DESC LIMIT $2";
        let rows = self.select(sql, params![kind.0, i64::from(most)]).await?;
        Ok(rows.into_iter().map(|(id, at): (_, i64)| (Id(id), at.cast_unsigned())).collect())
    }

    /// In bytes. SQLite's free pages are left out; PostgreSQL does not tell its own.
    pub(crate) async fn size(&self) -> Result<u64, Unavailable> {
        let sql = match self {
            Store::Sqlite(_) => {
                "SELECT (page_count - freelist_count) * page_size
                FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            }
            Store::Postgres(_) => {
                "SELECT sum(pg_total_relation_size(name))::bigint
                FROM unnest('{rooms, entries, departures, outbox, shelves, places, devices, holdings, passes, notes, results}'::regclass[]) AS name"
            }
        };
        let (size,): (i64,) = self.select(sql, params![]).await?.pop().ok_or(Unavailable)?;
        Ok(size.cast_unsigned())
    }
}
