//! A key-value table for small values with no history, such as the site's keys. Each is JSON, with an expiry.

use std::marker::PhantomData;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sql::params;
use super::{Store, Unavailable, now};

/// One named group of keys. Its name and the shape of `T` are a stored format.
pub(crate) struct KeyValue<T> {
    name: &'static str,
    holds: PhantomData<fn() -> T>,
}

/// How long a value is kept after it was last put.
pub(crate) const FOR_EVER: Duration = Duration::MAX;

impl<T: Serialize + DeserializeOwned> KeyValue<T> {
    pub(crate) const fn named(name: &'static str) -> KeyValue<T> {
        KeyValue { name, holds: PhantomData }
    }

    pub(crate) async fn get(&self, store: &Store, key: &str) -> Result<Option<T>, Unavailable> {
        self.get_text(store, key).await?.map(|value| self.read(&value)).transpose()
    }

    async fn get_text(&self, store: &Store, key: &str) -> Result<Option<String>, Unavailable> {
        let sql = "SELECT value FROM shelves WHERE shelf = $1 AND key = $2 AND expires_at > $3";
        let mut rows =
            store.select::<(String,)>(sql, params![self.name, key.to_owned(), now()]).await?;
        Ok(rows.pop().map(|(value,)| value))
    }

    /// In the order of the keys.
    pub(crate) async fn list(&self, store: &Store) -> Result<Vec<(String, T)>, Unavailable> {
        let sql =
            "SELECT key, value FROM shelves WHERE shelf = $1 AND expires_at > $2 ORDER BY key";
        let rows = store.select::<(String, String)>(sql, params![self.name, now()]).await?;
        rows.into_iter().map(|(key, value)| Ok((key, self.read(&value)?))).collect()
    }

    /// Each key with the time that is left of it, the longest first. No value is read.
    pub(crate) async fn keys(&self, store: &Store) -> Result<Vec<(String, Duration)>, Unavailable> {
        let sql = "SELECT key, expires_at - $2 FROM shelves
            WHERE shelf = $1 AND expires_at > $2 ORDER BY expires_at DESC";
        let rows = store.select::<(String, i64)>(sql, params![self.name, now()]).await?;
        Ok(rows.into_iter().map(|(key, ms)| (key, Duration::from_millis(ms as u64))).collect())
    }

    /// The keys between two others, by the database's own collation.
    pub(crate) async fn list_between(
        &self,
        store: &Store,
        first: &str,
        last: &str,
    ) -> Result<Vec<(String, T)>, Unavailable> {
        let sql = "SELECT key, value FROM shelves
            WHERE shelf = $1 AND expires_at > $2 AND key BETWEEN $3 AND $4 ORDER BY key";
        let params = params![self.name, now(), first.to_owned(), last.to_owned()];
        let rows = store.select::<(String, String)>(sql, params).await?;
        rows.into_iter().map(|(key, value)| Ok((key, self.read(&value)?))).collect()
    }

    /// Changes a value if there is one, and tells whether there was. Unlike `get` and then `put`,
    /// it undoes no other node's change or deletion. `change` returns how long to keep the value.
    pub(crate) async fn update(
        &self,
        store: &Store,
        key: &str,
        change: impl Fn(&mut T) -> Duration,
    ) -> Result<bool, Unavailable> {
        let sql = "UPDATE shelves SET value = $3, expires_at = $4
            WHERE shelf = $1 AND key = $2 AND value = $5 RETURNING 1";
        while let Some(stored) = self.get_text(store, key).await? {
            let mut value = self.read(&stored)?;
            let keep = change(&mut value);
            let params = params![self.name, key.to_owned(), write(&value), expiry(keep), stored];
            if !store.execute::<()>(sql, params).await?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(crate) async fn put(
        &self,
        store: &Store,
        key: &str,
        value: &T,
        keep: Duration,
    ) -> Result<(), Unavailable> {
        let params = params![self.name, key.to_owned(), write(value), expiry(keep)];
        store.execute::<()>(PUT, params).await.map(drop)
    }

    /// In few commits. No key may come twice.
    pub(crate) async fn put_under_each(
        &self,
        store: &Store,
        keys: &[String],
        value: &T,
        keep: Duration,
    ) -> Result<(), Unavailable> {
        self.put_many(store, PUT, keys, value, keep).await.map(drop)
    }

    /// The same for those of the keys that have no value yet. Tells how many they were.
    pub(crate) async fn put_new(
        &self,
        store: &Store,
        keys: &[String],
        value: &T,
        keep: Duration,
    ) -> Result<u64, Unavailable> {
        self.put_many(store, PUT_NEW, keys, value, keep).await
    }

    async fn put_many(
        &self,
        store: &Store,
        sql: &str,
        keys: &[String],
        value: &T,
        keep: Duration,
    ) -> Result<u64, Unavailable> {
        let each = match store {
            Store::Sqlite(_) => "json_each($2)",
            Store::Postgres(_) => "json_array_elements_text($2::text::json)",
        };
        let sql = sql.replace(
            "VALUES ($1, $2, $3, $4)",
            &format!("SELECT $1, value, $3, $4 FROM {each} WHERE true"),
        );
        let mut returned = 0;
        for some in keys.chunks(1000) {
            let params = params![self.name, write(&some), write(value), expiry(keep)];
            returned += store.execute::<()>(&sql, params).await?.len() as u64;
        }
        Ok(returned)
    }

    /// Puts a value only if the key has none, or still has `expected`. Tells whether it did.
    pub(crate) async fn swap(
        &self,
        store: &Store,
        key: &str,
        expected: Option<&T>,
        value: &T,
        keep: Duration,
    ) -> Result<bool, Unavailable> {
        let sql = format!("{PUT} WHERE shelves.value = $5 OR shelves.expires_at <= $6 RETURNING 1");
        let params = params![
            self.name,
            key.to_owned(),
            write(value),
            expiry(keep),
            expected.map(write),
            now()
        ];
        Ok(!store.execute::<()>(&sql, params).await?.is_empty())
    }

    /// Of several who ask at once, one gets the value.
    pub(crate) async fn take(&self, store: &Store, key: &str) -> Result<Option<T>, Unavailable> {
        let sql =
            "DELETE FROM shelves WHERE shelf = $1 AND key = $2 AND expires_at > $3 RETURNING value";
        let mut rows =
            store.execute::<(String,)>(sql, params![self.name, key.to_owned(), now()]).await?;
        rows.pop().map(|(value,)| self.read(&value)).transpose()
    }

    fn read(&self, value: &str) -> Result<T, Unavailable> {
        serde_json::from_str(value).map_err(|error| {
            // The error itself could quote a secret.
            tracing::error!(
                values = self.name,
                column = error.column(),
                "a stored value is unreadable"
            );
            Unavailable
        })
    }
}

const PUT: &str = "INSERT INTO shelves (shelf, key, value, expires_at) VALUES ($1, $2, $3, $4)
    ON CONFLICT (shelf, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at";

const PUT_NEW: &str = "INSERT INTO shelves (shelf, key, value, expires_at) VALUES ($1, $2, $3, $4)
    ON CONFLICT DO NOTHING RETURNING 1";

impl KeyValue<u64> {
    /// Adds to a count, which is kept for ever.
    pub(crate) async fn add(&self, store: &Store, key: &str, more: u64) -> Result<(), Unavailable> {
        let sum = "CAST(CAST(shelves.value AS bigint) + CAST(excluded.value AS bigint) AS text)";
        let params = params![self.name, key.to_owned(), write(&more), expiry(FOR_EVER)];
        store.execute::<()>(&PUT.replace("excluded.value", sum), params).await.map(drop)
    }
}

impl Store {
    pub(crate) async fn delete_expired_values(&self) -> Result<(), Unavailable> {
        self.execute::<()>("DELETE FROM shelves WHERE expires_at <= $1", params![now()])
            .await
            .map(drop)
    }
}

fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a stored value has only string keys")
}

fn expiry(keep: Duration) -> i64 {
    now().saturating_add(keep.as_millis().try_into().unwrap_or(i64::MAX))
}
