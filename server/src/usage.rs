//! How much the site is used, by day and by month in UTC. The counts outlast what they count.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};

use chautari_play::{Id, TokenHash};
use parking_lot::Mutex;
use serde::Serialize;
use sha2::{Digest, Sha256};
use tokio::time::sleep;
use ts_rs::TS;

use crate::store::key_value::KeyValue;
use crate::store::{Store, Unavailable};

/// Under keys such as `2027-01-31 matches` and `2027-01 players`.
const COUNTS: KeyValue<u64> = KeyValue::named("usage");
/// So that a player counts once in a period: the period, and a mark that differs in each period.
/// A mark has 24 bits, so among 10,000 players about three are missed.
const MARKS: KeyValue<()> = KeyValue::named("counted");

const DAY: Duration = Duration::from_secs(24 * 3600);
/// The length of a period's name, and for how long a mark must be kept in it.
const PERIODS: [(usize, Duration); 2] =
    [("2027-01-31".len(), DAY), ("2027-01".len(), DAY.saturating_mul(31))];
const FLUSH_INTERVAL: Duration = Duration::from_secs(10);

pub(crate) const MATCHES: &str = "matches";
pub(crate) const TOURNAMENTS: &str = "tournaments";
pub(crate) const GROUPS: &str = "groups";
const PLAYERS: &str = "players";

/// What this node has yet to store. No player waits for that.
#[derive(Default)]
pub(crate) struct Usage(Mutex<Unstored>);

#[derive(Default)]
struct Unstored {
    counts: BTreeMap<&'static str, u64>,
    players: BTreeSet<Id>,
}

/// By a day or a month, and then by what is counted. What would be 0 is left out.
#[derive(Default, Serialize, TS)]
pub(crate) struct UsageCounts(BTreeMap<String, BTreeMap<String, u64>>);

impl Usage {
    pub(crate) fn count(&self, what: &'static str) {
        *self.0.lock().counts.entry(what).or_default() += 1;
    }

    pub(crate) fn count_player(&self, token: TokenHash) {
        self.0.lock().players.insert(token.holder());
    }

    /// Runs until it is dropped.
    pub(crate) async fn keep(&self, store: &Store) {
        loop {
            sleep(FLUSH_INTERVAL).await;
            let _ = self.flush(store).await;
        }
    }

    /// What can't be stored now is given up.
    pub(crate) async fn flush(&self, store: &Store) -> Result<(), Unavailable> {
        let Unstored { mut counts, players } = std::mem::take(&mut *self.0.lock());
        let now = humantime::format_rfc3339(SystemTime::now()).to_string();
        for (length, keep) in PERIODS {
            let period = &now[..length];
            let marks = players.iter().map(|player| {
                let hash = Sha256::digest(format!("{period} {player}"));
                format!("{period} {:02x}{:02x}{:02x}", hash[0], hash[1], hash[2])
            });
            counts.insert(PLAYERS, MARKS.put_new(store, &Vec::from_iter(marks), &(), keep).await?);
            for (what, &count) in counts.iter().filter(|&(_, &count)| count > 0) {
                COUNTS.add(store, &format!("{period} {what}"), count).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn read(&self, store: &Store) -> Result<UsageCounts, Unavailable> {
        // On a full disk the stored counts can still be shown.
        let _ = self.flush(store).await;
        let mut all = UsageCounts::default();
        for (key, count) in COUNTS.list(store).await? {
            if let Some((period, what)) = key.split_once(' ') {
                all.0.entry(period.into()).or_default().insert(what.into(), count);
            }
        }
        Ok(all)
    }
}
