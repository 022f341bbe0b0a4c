//! Stores a player's notes: their own, and those about each place.
//!
//! A write adds a row with all that it read and wrote, and deletes the rows that it read. Two writes
//! at once, or two players who merge, leave two rows, and readers merge those. So nothing is locked.

use std::collections::{BTreeMap, HashMap};

use chautari_play::player::Notes;
use chautari_play::protocol::{Code, MemberId, Refusal};
use chautari_play::{Id, TokenHash};
use uuid::Uuid;

use super::Player;
use crate::store::sql::{Statement, params};
use crate::store::{Store, Unavailable};

/// Stands for the place, in the notes that are about none.
const OWN: Id = Id(Uuid::nil());
const OWN_BYTES: usize = 256 * 1024;
const PLACE_BYTES: usize = 4096;
/// Few enough that a distant database commits them in time.
const PLACES_IN_A_COMMIT: usize = 20;

/// The ids of the rows about one place, and what they say together.
#[derive(Default)]
struct Stored {
    rows: Vec<Uuid>,
    notes: Notes,
}

/// For each of a group's members, the own notes of whoever holds their token.
pub(crate) async fn notes_of_holders(
    store: &Store,
    members: &[(MemberId, TokenHash)],
) -> Result<Vec<(MemberId, Notes)>, Unavailable> {
    let sql = "SELECT held.holder, body FROM holdings AS held CROSS JOIN holdings AS own CROSS JOIN notes
        WHERE held.holder IN (IDS) AND own.player = held.player AND own.is_own = 1 AND owner = own.holder AND place = $1";
    let holders = Vec::from_iter(members.iter().map(|(_, token)| token.holder()));
    let rows: Vec<(Uuid, String)> = store.select_among(sql, || params![OWN.0], &holders).await?;
    let notes = |&(member, token): &(MemberId, TokenHash)| {
        let own = rows.iter().filter(|row| Id(row.0) == token.holder());
        (member, own.filter_map(|row| serde_json::from_str::<Notes>(&row.1).ok()).collect())
    };
    // Hundreds of players' notes take a moment, which moves must not wait for.
    Ok(tokio::task::block_in_place(|| members.iter().map(notes).collect()))
}

impl Player {
    pub(super) async fn own_notes(&self) -> Result<Notes, Unavailable> {
        Ok(self.notes_about(&[OWN]).await?.remove(&OWN).unwrap_or_default())
    }

    pub(super) async fn notes_about(
        &self,
        places: &[Id],
    ) -> Result<HashMap<Id, Notes>, Unavailable> {
        Ok(self.stored_notes(places).await?.into_iter().map(|(id, it)| (id, it.notes)).collect())
    }

    /// Notes about a place that is not the player's are dropped, as it may have expired.
    pub(crate) async fn write_notes(
        &self,
        own: Notes,
        mut about: BTreeMap<Id, Notes>,
    ) -> Result<(), Refusal> {
        let held = self.places_among(&Vec::from_iter(about.keys().copied())).await?;
        about.retain(|id, _| held.iter().any(|(_, place)| place == id));
        about.insert(OWN, own);
        let mut stored = self.stored_notes(&Vec::from_iter(about.keys().copied())).await?;
        let mut writes = Vec::new();
        for (place, new) in about {
            new.check()?;
            writes.extend(self.replacement(
                place,
                stored.remove(&place).unwrap_or_default(),
                new,
            )?);
        }
        if writes.is_empty() {
            return Ok(());
        }
        self.store().await?;
        while !writes.is_empty() {
            let some = writes.drain(..writes.len().min(PLACES_IN_A_COMMIT)).flatten().collect();
            self.services.store.transact(some).await?;
            self.announce();
        }
        Ok(())
    }

    /// `None` if the stored notes already outrank the new ones.
    fn replacement(
        &self,
        place: Id,
        stored: Stored,
        new: Notes,
    ) -> Result<Option<Vec<Statement>>, Refusal> {
        let merged = Notes::from_iter([stored.notes.clone(), new]);
        if merged == stored.notes {
            return Ok(None);
        }
        let (body, most) = (
            serde_json::json!(merged).to_string(),
            if place == OWN { OWN_BYTES } else { PLACE_BYTES },
        );
        if body.len() > most {
            return Err(Code::TooLarge.because(format!(
                "a player's notes may have {OWN_BYTES} bytes, and those about a place {PLACE_BYTES}"
            )));
        }
        let delete = |row| -> Statement {
            ("DELETE FROM notes WHERE place = $1 AND id = $2", params![place.0, row])
        };
        // The player may have been erased since the notes were read.
        let add: Statement = (
            "INSERT INTO notes (place, id, owner, body) SELECT $1, $2, $3, $4
            WHERE EXISTS (SELECT 1 FROM holdings WHERE holder = $3 AND is_own = 1)",
            params![place.0, Uuid::new_v4(), self.token.holder().0, body],
        );
        Ok(Some(stored.rows.into_iter().map(delete).chain([add]).collect()))
    }

    async fn stored_notes(&self, places: &[Id]) -> Result<HashMap<Id, Stored>, Unavailable> {
        let mut stored = HashMap::<Id, Stored>::new();
        if !self.is_stored {
            return Ok(stored);
        }
        let sql = "SELECT place, id, body FROM holdings CROSS JOIN notes
            WHERE player = $1 AND is_own = 1 AND owner = holder AND place IN (IDS)";
        let rows: Vec<(Uuid, Uuid, String)> =
            self.services.store.select_among(sql, || params![self.token.to_hex()], places).await?;
        for (place, row, body) in rows {
            let about = stored.entry(Id(place)).or_default();
            about.rows.push(row);
            about.notes.merge(serde_json::from_str(&body).map_err(|_| Unavailable)?);
        }
        Ok(stored)
    }
}
