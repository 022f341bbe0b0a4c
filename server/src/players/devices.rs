//! A player's devices: adding one with a pass, listing them, subscribing one to push, removing one.

use chautari_play::player::Pass;
use chautari_play::protocol::{Code, Device, PassOwner, Profile, Refusal};
use chautari_play::room::Subscriber;
use chautari_play::{Id, TokenHash};
use uuid::Uuid;

use super::{Player, own_player, sign_out};
use crate::store::sql::{Statement, params};
use crate::store::{Store, Unavailable, now};

const HOUR: i64 = 3_600_000;
const LINK_LIFETIME: i64 = HOUR;
/// For this long, an old link is told apart from one that never was.
const LINK_MEMORY: i64 = 30 * 24 * HOUR;
const MOST_DEVICES: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PassKind {
    /// Works once, within an hour.
    Link,
    /// Works until the player makes another.
    Card,
}

impl PassKind {
    /// In the database, and in the address that opens the pass.
    pub(crate) fn name(self) -> &'static str {
        match self {
            PassKind::Link => "link",
            PassKind::Card => "card",
        }
    }
}

macro_rules! pass_owner {
    () => {
        "(SELECT player FROM passes WHERE id = $2)"
    };
}

/// Moves everything from the player of the device `$1` to the owner of the pass `$2`. Notes and
/// places hang on the holdings, so they come along untouched.
const MERGE: [&str; 4] = [
    concat!(
        "INSERT INTO holdings (player, holder, is_own, since, stops_seat_pushes)
        SELECT passes.player, holder, is_own, since, stops_seat_pushes
        FROM holdings, passes WHERE passes.id = $2 AND passes.player <> holdings.player AND holdings.player = ",
        own_player!(),
        " ON CONFLICT DO NOTHING"
    ),
    concat!("DELETE FROM holdings WHERE player = ", own_player!(), " AND player <> ", pass_owner!()),
    concat!("UPDATE passes SET player = ", pass_owner!(), " WHERE player = ", own_player!(), " AND player <> ", pass_owner!()),
    concat!("UPDATE devices SET player = ", pass_owner!(), " WHERE player = ", own_player!(), " AND player <> ", pass_owner!()),
];

impl Player {
    pub(crate) async fn profile(&self) -> Result<Profile, Unavailable> {
        if !self.is_stored {
            return Ok(Profile::default());
        }
        let sql = "SELECT max(made_at) FROM passes WHERE player = $1 AND kind = 'card'";
        let mut newest: Vec<(Option<i64>,)> =
            self.services.store.select(sql, params![self.token.to_hex()]).await?;
        Ok(Profile {
            notes: self.own_notes().await?,
            devices: self.devices().await?,
            card_at: newest.pop().and_then(|row| row.0).map(i64::cast_unsigned),
        })
    }

    pub(super) async fn devices(&self) -> Result<Vec<Device>, Unavailable> {
        let sql =
            "SELECT id, label, seen_at FROM devices WHERE player = $1 ORDER BY seen_at DESC, id";
        let rows = self.services.store.select(sql, params![self.token.to_hex()]).await?;
        let device = |(id, label, seen_at): (Uuid, _, i64)| Device {
            id: Id(id),
            label,
            seen_at: seen_at.cast_unsigned(),
            current: Id(id) == self.device(),
        };
        Ok(rows.into_iter().map(device).collect())
    }

    /// Stores the device's label and that it is in use, if the list is out of date.
    pub(super) async fn note_visit(&self, listed: &mut Device, label: Option<&str>) {
        let is_recent = now() - listed.seen_at.cast_signed() < HOUR;
        if is_recent && (label.is_none() || listed.label.as_deref() == label) {
            return;
        }
        let (label, seen_at) = (label.map(String::from).or(listed.label.clone()), now());
        let sql =
            "UPDATE devices SET label = $2, seen_at = $3 WHERE id = $1 AND player IS NOT NULL";
        let params = params![self.device().0, label.clone(), seen_at];
        // A player can still see their games while nothing can be stored.
        if self.services.store.execute::<()>(sql, params).await.is_ok() {
            (listed.label, listed.seen_at) = (label, seen_at.cast_unsigned());
            self.announce();
        }
    }

    pub(crate) async fn make_pass(&self, kind: PassKind) -> Result<Pass, Refusal> {
        let renounce = self.renounce_class_card().await?;
        let (pass, device) = (Pass::random(&mut rand::rng()), self.device().0);
        let retire: Statement = match kind {
            PassKind::Link => (
                concat!(
                    "DELETE FROM passes WHERE kind = 'link' AND made_at < $2 AND player = ",
                    own_player!()
                ),
                params![device, now() - LINK_MEMORY],
            ),
            PassKind::Card => (
                concat!(
                    "UPDATE passes SET player = NULL WHERE kind = 'card' AND player = ",
                    own_player!()
                ),
                params![device],
            ),
        };
        let add: Statement = (
            "INSERT INTO passes (id, player, kind, made_at, made_by) SELECT $2, player, $3, $4, id FROM devices WHERE id = $1",
            params![device, pass.id().0, kind.name(), now()],
        );
        self.change_holdings(vec![renounce, retire, add]).await?;
        self.announce();
        Ok(pass)
    }

    pub(crate) async fn peek(&self, pass: &Pass) -> Result<PassOwner, Refusal> {
        let owner = self.owner_of(pass).await?;
        Ok(PassOwner {
            name: owner.own_notes().await?.name().map(String::from),
            games: owner.count_places().await?,
            same: owner.token == self.token,
            own_games: self.count_places().await?,
        })
    }

    /// Makes this player and the owner of the pass one player, and returns that. It is safe to repeat.
    pub(crate) async fn redeem(&self, pass: &Pass) -> Result<Player, Refusal> {
        let (owner, store) = (self.owner_of(pass).await?, &self.services.store);
        if owner.token == self.token {
            return Ok(owner);
        }
        let renounce = self.renounce_class_card().await?;
        let (theirs, ours) = (owner.devices().await?, self.devices().await?);
        if theirs.len() + ours.len().max(1) > MOST_DEVICES {
            let why = format!("a player may have {MOST_DEVICES} devices; remove one first");
            return Err(Code::NotNow.because(why).under("too_many_devices"));
        }
        let ids = || params![self.device().0, pass.id().0];
        let claim =
            "UPDATE passes SET used_by = $1 WHERE id = $2 AND kind = 'link' AND used_by IS NULL";
        store.execute::<()>(claim, ids()).await?;
        // Another device may have claimed it first.
        self.owner_of(pass).await?;

        // A new device brings nothing, so the player need not hold its own hash.
        let mut statements =
            if self.count_places().await? > 0 { self.registration() } else { Vec::new() };
        statements.push((
            "INSERT INTO devices (id, player, seen_at)
            SELECT $1, player, $3 FROM passes WHERE id = $2 AND player IS NOT NULL ON CONFLICT DO NOTHING",
            params![self.device().0, pass.id().0, now()],
        ));
        statements.push(renounce);
        statements.extend(MERGE.map(|sql| (sql, ids())));
        store.transact_alone(statements).await?;
        self.services.hint(theirs.iter().chain(&ours).map(|it| it.id).chain([self.device()]));
        Ok(owner)
    }

    /// The owner as a reader needs them: it is no device of theirs that asks.
    async fn owner_of(&self, pass: &Pass) -> Result<Player, Refusal> {
        let sql =
            "SELECT player, kind, made_at, used_by FROM passes WHERE id = $1 AND kind <> 'class'";
        let mut rows: Vec<(Option<String>, String, i64, Option<Uuid>)> =
            self.services.store.select(sql, params![pass.id().0]).await?;
        let refuse = |rule, why: &str| Err(Code::NotFound.because(why).under(rule));
        let Some((owner, kind, made_at, used_by)) = rows.pop() else {
            return refuse("pass_unknown", "there is no such link or card; check it for a slip");
        };
        let (is_link, owner) =
            (kind == PassKind::Link.name(), owner.as_deref().and_then(TokenHash::from_hex));
        let token = match (owner, used_by) {
            (Some(owner), Some(device)) if Id(device) == self.device() => owner,
            (_, Some(_)) => {
                return refuse("link_used", "this link was used already; make a new one");
            }
            (Some(owner), None) if !is_link || now() < made_at + LINK_LIFETIME => owner,
            _ if is_link => return refuse("link_expired", "this link has expired; make a new one"),
            _ => {
                return refuse(
                    "card_replaced",
                    "this recovery card was replaced, or its device was removed",
                );
            }
        };
        Ok(Player { token, holders: Vec::new(), is_stored: true, ..self.clone() })
    }

    /// `None` stops this device's pushes.
    pub(crate) async fn subscribe(
        &self,
        subscriber: Option<&Subscriber>,
    ) -> Result<(), Unavailable> {
        if subscriber.is_none() && !self.is_stored {
            return Ok(());
        }
        let sql = "UPDATE devices SET subscriber = $2 WHERE id = $1 AND player IS NOT NULL";
        let json = subscriber.map(|it| serde_json::json!(it).to_string());
        self.change_holdings(vec![(sql, params![self.device().0, json])]).await?;
        self.announce();
        Ok(())
    }

    /// `None` is the device that asks.
    pub(crate) async fn remove_device(&self, device: Option<Id>) -> Result<(), Refusal> {
        let device = device.unwrap_or(self.device());
        if device != self.device() && !self.devices().await?.iter().any(|it| it.id == device) {
            return Err(Code::NotFound.because("device: the player has no such device"));
        }
        let (own, both) = (|| params![self.device().0], || params![self.device().0, device.0]);
        let statements: Vec<Statement> = vec![
            // Whoever has a lost device could have made a link or a card with it. A device that
            // removes itself leaves its card, which is then the way back.
            (
                concat!(
                    "UPDATE passes SET made_at = 0 WHERE kind = 'link' AND player = ",
                    own_player!()
                ),
                own(),
            ),
            (
                concat!(
                    "UPDATE passes SET player = NULL WHERE kind = 'card' AND made_by = $2 AND made_by <> $1 AND player = ",
                    own_player!()
                ),
                both(),
            ),
            (
                concat!("UPDATE holdings SET stops_seat_pushes = 1 WHERE player = ", own_player!()),
                own(),
            ),
            (sign_out!("id = $2 AND player = ", own_player!()), both()),
        ];
        self.change_holdings(statements).await?;
        self.services.hint([device, self.token.holder()]);
        Ok(())
    }
}

/// Whether a subscription that a room has for this token may be a removed device's.
pub(crate) async fn stops_seat_pushes(
    store: &Store,
    token: TokenHash,
) -> Result<bool, Unavailable> {
    let sql = "SELECT 1 FROM holdings WHERE holder = $1 AND stops_seat_pushes = 1";
    Ok(!store.select::<()>(sql, params![token.holder().0]).await?.is_empty())
}

/// The devices of whoever holds a token, as far as they take pushes.
pub(crate) async fn subscribed_devices(
    store: &Store,
    token: TokenHash,
) -> Result<Vec<(Id, Subscriber)>, Unavailable> {
    let sql = "SELECT id, subscriber FROM holdings JOIN devices ON devices.player = holdings.player
        WHERE holder = $1 AND subscriber IS NOT NULL ORDER BY id";
    let rows: Vec<(Uuid, String)> = store.select(sql, params![token.holder().0]).await?;
    let read = |(id, json): (Uuid, String)| Some((Id(id), serde_json::from_str(&json).ok()?));
    Ok(rows.into_iter().filter_map(read).collect())
}

/// Drops a device's subscription, unless the device has sent another since.
pub(crate) async fn unsubscribe(
    store: &Store,
    device: Id,
    subscriber: &Subscriber,
) -> Result<(), Unavailable> {
    let sql = "UPDATE devices SET subscriber = NULL WHERE id = $1 AND subscriber = $2";
    let json = serde_json::json!(subscriber).to_string();
    store.execute::<()>(sql, params![device.0, json]).await.map(drop)
}
