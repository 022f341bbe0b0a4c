//! Tells which of many things have changed, without loading any.

use std::collections::HashMap;

use chautari_play::Id;
use uuid::Uuid;

use super::sql::params;
use super::{Kind, Store, Unavailable};

impl Store {
    /// The kind and `seq` of those that exist.
    pub(crate) async fn heads(&self, ids: &[Id]) -> Result<HashMap<Id, (Kind, u32)>, Unavailable> {
        let sql = "SELECT id, kind, seq FROM rooms WHERE id IN (IDS)";
        let rows: Vec<(Uuid, i64, i64)> = self.select_among(sql, || params![], ids).await?;
        Ok(rows.into_iter().map(|(id, kind, seq)| (Id(id), (Kind(kind), seq as u32))).collect())
    }
}
