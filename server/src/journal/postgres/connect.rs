//! Reaches PostgreSQL, and makes the tables on first use.

use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio_postgres::{Client, Config, Connection, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use crate::journal::{FORMAT, migrations_after};

/// How long anything may take before the database counts as unreachable.
pub(super) const PATIENCE: Duration = Duration::from_secs(4);
/// Any number, the same on every node.
const MIGRATION_LOCK: i64 = 0x0043_6861_7574_6172;
const MIGRATIONS: [&str; FORMAT] =
    [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

type Stream = <MakeRustlsConnect as tokio_postgres::tls::MakeTlsConnect<Socket>>::Stream;

#[derive(Clone)]
pub(in crate::journal) struct Connector {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl Connector {
    pub(in crate::journal) fn new(url: &str) -> anyhow::Result<Connector> {
        let (url, tls) = tls::split(url)?;
        // The parser's own message could quote a piece of a badly escaped password.
        let mut config: Config = url.parse().map_err(|_| {
            anyhow!(
                "the database URL should look like postgres://user:password@host/name?sslmode=require, \
                 with signs in the password percent-encoded"
            )
        })?;
        // Whatever the server's default, a commit must be on disk before it is acknowledged.
        let options =
            format!("{} -c synchronous_commit=on", config.get_options().unwrap_or_default());
        config.options(options).application_name("chautari").connect_timeout(PATIENCE);
        Ok(Connector { config, tls })
    }

    pub(super) async fn connect(&self) -> anyhow::Result<(Client, Connection<Socket, Stream>)> {
        Ok(tokio::time::timeout(PATIENCE, self.config.connect(self.tls.clone())).await??)
    }

    /// A connection to a database that has the current tables.
    pub(in crate::journal) async fn migrated(&self) -> anyhow::Result<Client> {
        let (mut client, connection) =
            self.connect().await.context("can't connect to PostgreSQL")?;
        tokio::spawn(connection);
        migrate(&mut client).await.context("can't use the PostgreSQL database")?;
        Ok(client)
    }
}

async fn migrate(client: &mut Client) -> anyhow::Result<()> {
    let transaction = client.transaction().await?;
    // Nodes that start together queue here, and all but the first find the work done.
    transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&MIGRATION_LOCK]).await?;
    let has_tables = "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'meta')";
    let format = match transaction.query_one(has_tables, &[]).await?.try_get(0)? {
        true => transaction.query_one("SELECT format FROM meta", &[]).await?.try_get(0)?,
        false => 0,
    };
    let lacking = migrations_after(format, &MIGRATIONS)?;
    if !lacking.is_empty() {
        transaction.batch_execute(&lacking.concat()).await?;
        transaction.execute("UPDATE meta SET format = $1", &[&(FORMAT as i32)]).await?;
    }
    Ok(transaction.commit().await?)
}
