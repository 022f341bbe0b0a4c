//! Tells which of many things have changed, without loading any.

use std::collections::HashMap;

use chautari_play::Id;
use uuid::Uuid;

use super::sql::Param;
use super::{Store, Unavailable};

impl Store {
    /// Of those that exist.
    pub(crate) async fn seqs(&self, ids: Vec<Id>) -> Result<HashMap<Id, u32>, Unavailable> {
        // Each length of the list is a statement that the store keeps prepared, so there are few.
        let length = ids.len().next_power_of_two();
        let padded = (0..length).map(|index| ids.get(index).map_or(Uuid::nil(), |id| id.0));
        let places: Vec<_> = (1..=length).map(|number| format!("${number}")).collect();
        let sql = format!("SELECT id, seq FROM rooms WHERE id IN ({})", places.join(", "));
        let rows =
            self.select(&sql, padded.map(|id| Box::new(id) as Box<dyn Param>).collect()).await?;
        Ok(rows.into_iter().map(|(id, seq): (Uuid, i64)| (Id(id), seq as u32)).collect())
    }
}
