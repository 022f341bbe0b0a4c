//! Finds things by the first bits of their ids.

use chautari_play::{Id, ShortCode};

use super::sql::params;
use super::{Kind, Store, Unavailable};

impl Store {
    /// Nearly always none or one. The one that changed last comes first.
    pub(crate) async fn with_code(&self, code: ShortCode) -> Result<Vec<(Kind, Id)>, Unavailable> {
        let sql = "SELECT kind, id FROM rooms WHERE id BETWEEN $1 AND $2 ORDER BY touched_at DESC LIMIT 8";
        let (first, last) = code.ids().into_inner();
        let rows = self.select(sql, params![first.0, last.0]).await?;
        Ok(rows.into_iter().map(|(kind, id)| (Kind(kind), Id(id))).collect())
    }
}
