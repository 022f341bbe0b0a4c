//! Class cards: passes that a group's organiser makes, and that sign a pupil in on any device.
//!
//! A pupil is a player whose own token nobody knows. Their organiser can always make them a new
//! card, so a pupil never merges with another player, whose games that card would then open. Once
//! they are out of the group the card is refused, and they are a player like any other.

use std::collections::HashMap;

use chautari_play::player::Pass;
use chautari_play::protocol::{Code, MemberId, Refusal};
use chautari_play::{Id, TokenHash};
use uuid::Uuid;

use super::{Player, sign_out};
use crate::live::Services;
use crate::store::sql::{Statement, params};
use crate::store::{Store, Unavailable, now};

/// Pupils forget "Done", so a sign-in beyond these signs out the device that was used longest ago.
const MOST_SIGNED_IN: usize = 10;
/// Few enough that a distant database commits them in time.
const CARDS_IN_A_COMMIT: usize = 10;

/// For those of these members who are pupils with a card of this group, when it was made. By [`TokenHash::holder`].
pub(crate) async fn made_at(
    store: &Store,
    group: Id,
    members: &[(MemberId, TokenHash)],
) -> Result<HashMap<Id, u64>, Unavailable> {
    let sql = "SELECT holder, made_at FROM holdings CROSS JOIN passes WHERE holder IN (IDS) AND is_own = 1
        AND passes.player = holdings.player AND kind = 'class' AND made_by = $1";
    let rows: Vec<(Uuid, i64)> = store
        .select_among(sql, || params![group.0], &holders(members.iter().map(|(_, token)| token)))
        .await?;
    Ok(rows.into_iter().map(|(holder, at)| (Id(holder), at.cast_unsigned())).collect())
}

/// Makes each of these pupils a card, and gives the time of its making. Their earlier card stops,
/// and so does every device that it signed in.
pub(crate) async fn issue(
    services: &Services,
    group: Id,
    pupils: &[(TokenHash, Pass)],
) -> Result<u64, Refusal> {
    let made_at = now();
    let statements = |(pupil, card): &(TokenHash, Pass)| -> [Statement; 4] {
        let player = || pupil.to_hex();
        [
            (
                "INSERT INTO holdings (player, holder, is_own, since, stops_seat_pushes) VALUES ($1, $2, 1, $3, 1)
                ON CONFLICT DO NOTHING",
                params![player(), pupil.holder().0, made_at],
            ),
            ("UPDATE passes SET player = NULL WHERE player = $1", params![player()]),
            (sign_out!("player = $1"), params![player()]),
            (
                "INSERT INTO passes (id, player, kind, made_at, made_by) VALUES ($1, $2, 'class', $3, $4)",
                params![card.id().0, player(), made_at, group.0],
            ),
        ]
    };
    for some in pupils.chunks(CARDS_IN_A_COMMIT) {
        let sql = "SELECT id FROM holdings CROSS JOIN devices
            WHERE holder IN (IDS) AND is_own = 1 AND devices.player = holdings.player";
        let holders = holders(some.iter().map(|(pupil, _)| pupil));
        let devices: Vec<(Uuid,)> = services.store.select_among(sql, Vec::new, &holders).await?;
        services.store.transact_alone(some.iter().flat_map(statements).collect()).await?;
        services.hint(devices.into_iter().map(|(device,)| Id(device)));
    }
    Ok(made_at.cast_unsigned())
}

/// The group that made a card, and its pupil's token.
pub(crate) async fn find(store: &Store, card: &Pass) -> Result<(Id, TokenHash), Refusal> {
    let sql = "SELECT made_by, player FROM passes WHERE id = $1 AND kind = 'class'";
    let mut rows: Vec<(Uuid, Option<String>)> = store.select(sql, params![card.id().0]).await?;
    let unknown = || Code::NotFound.because("no class card has this code").under("pass_unknown");
    let (group, pupil) = rows.pop().ok_or_else(unknown)?;
    Ok((Id(group), pupil.as_deref().and_then(TokenHash::from_hex).ok_or_else(stopped)?))
}

pub(crate) fn stopped() -> Refusal {
    let why = "this card was replaced, or its pupil is no longer in the group";
    Code::NotFound.because(why).under("card_replaced")
}

fn holders<'a>(tokens: impl IntoIterator<Item = &'a TokenHash>) -> Vec<Id> {
    tokens.into_iter().map(|token| token.holder()).collect()
}

impl Player {
    /// Makes this key, which must be new, a device of the pupil whose card it is. It is safe to repeat.
    pub(crate) async fn sign_in(&self, card: &Pass, pupil: TokenHash) -> Result<(), Refusal> {
        if self.token == pupil {
            return Ok(());
        }
        if self.is_stored || self.count_places().await? > 0 {
            let why = "this key is another player's; sign in with a new one";
            return Err(Code::NotNow.because(why).under("key_in_use"));
        }
        let devices = Player { token: pupil, ..self.clone() }.devices().await?;
        let oldest = Vec::from_iter(devices.iter().skip(MOST_SIGNED_IN - 1).map(|it| it.id));
        let drop_device = |id: &Id| -> Statement { (sign_out!("id = $1"), params![id.0]) };
        // A card that was replaced a moment ago must leave a key that is refused.
        let add: Statement = (
            "INSERT INTO devices (id, player, seen_at) SELECT $1, player, $3 FROM passes WHERE id = $2
            ON CONFLICT DO NOTHING",
            params![self.device().0, card.id().0, now()],
        );
        self.services
            .store
            .transact_alone(oldest.iter().map(drop_device).chain([add]).collect())
            .await?;
        self.services.hint(oldest.into_iter().chain([self.device(), pupil.holder()]));
        Ok(())
    }

    pub(crate) async fn is_pupil(&self) -> Result<bool, Unavailable> {
        let sql = "SELECT 1 FROM passes CROSS JOIN places
            WHERE player = $1 AND passes.kind = 'class' AND places.id = made_by AND holder = $2";
        let params = params![self.token.to_hex(), self.token.holder().0];
        Ok(!self.services.store.select::<()>(sql, params).await?.is_empty())
    }

    /// Refuses a pupil. For anyone else it gives the statement that ends a class card of theirs for
    /// good, since that would work again if they went back to its group.
    pub(super) async fn renounce_class_card(&self) -> Result<Statement, Refusal> {
        if !self.is_pupil().await? {
            let sql = "UPDATE passes SET player = NULL WHERE player = $1 AND kind = 'class'";
            return Ok((sql, params![self.token.to_hex()]));
        }
        let why = "this player has a class card, which is their only way to another device";
        Err(Code::NotNow.because(why).under("class_card"))
    }
}
