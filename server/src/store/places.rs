//! The index of places: which tokens hold something in which journal.

use std::collections::HashSet;

use chautari_play::Id;
use chautari_play::player::Place;
use serde::Serialize;

use super::sql::{Statement, params};
use super::{Append, Kind, Store, Unavailable};

const INSERT: &str = "INSERT INTO places (id, holder, kind, is_open, changed_at, rival, result)
    VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
const UPSERT: &str = "INSERT INTO places (id, holder, kind, is_open, changed_at, rival, result)
    VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id, holder) DO UPDATE
    SET is_open = excluded.is_open, rival = excluded.rival, result = excluded.result,
        changed_at = CASE WHEN places.result IS NULL THEN excluded.changed_at ELSE places.changed_at END";

/// A row of the index as a commit leaves it.
#[derive(Serialize)]
pub(crate) struct PlaceChange {
    id: Id,
    pub(crate) holder: Id,
    kind: i64,
    /// `None` deletes the row.
    is_open: Option<i64>,
    rival: Option<Id>,
    result: Option<String>,
}

impl PlaceChange {
    fn new((kind, id): (Kind, Id), place: &Place) -> PlaceChange {
        PlaceChange {
            id,
            holder: place.token.holder(),
            kind: kind.0,
            is_open: Some(place.is_open.into()),
            rival: place.rival.map(|token| token.holder()),
            result: place.result.map(|result| serde_json::json!(result).to_string()),
        }
    }

    pub(super) fn statement(&self, changed_at: i64) -> Statement {
        let PlaceChange { id, holder, kind, is_open, rival, ref result } = *self;
        match is_open {
            None => ("DELETE FROM places WHERE id = $1 AND holder = $2", params![id.0, holder.0]),
            Some(is_open) => (
                UPSERT,
                params![
                    id.0,
                    holder.0,
                    kind,
                    is_open,
                    changed_at,
                    rival.map(|it| it.0),
                    result.clone()
                ],
            ),
        }
    }
}

impl Append {
    /// Has the index changed in this same commit. A move changes no place, and adds nothing.
    pub(crate) fn change_places(&mut self, thing: (Kind, Id), before: &[Place], after: &[Place]) {
        if before == after {
            return;
        }
        let unchanged: HashSet<_> = before.iter().collect();
        let tokens: HashSet<_> = after.iter().map(|place| place.token).collect();
        for place in after.iter().filter(|place| !unchanged.contains(place)) {
            self.places.push(PlaceChange::new(thing, place));
        }
        for place in before.iter().filter(|place| !tokens.contains(&place.token)) {
            self.places.push(PlaceChange { is_open: None, ..PlaceChange::new(thing, place) });
        }
    }
}

impl Store {
    /// Adds a place from before there was an index. A row that a commit has written stays as it is.
    pub(crate) async fn index_place(
        &self,
        thing: (Kind, Id),
        place: &Place,
        changed_at: u64,
    ) -> Result<(), Unavailable> {
        let (_, params) = PlaceChange::new(thing, place).statement(changed_at.cast_signed());
        self.execute::<()>(INSERT, params).await.map(drop)
    }
}
