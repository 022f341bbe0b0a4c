//! Reaches PostgreSQL, and makes the tables on first use.

use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::time::{Instant, sleep, timeout};
use tokio_postgres::config::SslMode;
use tokio_postgres::error::SqlState;
use tokio_postgres::{Client, Config, Connection, SimpleQueryMessage, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::conninfo;
use crate::store::{FORMAT, migrations_after};

/// How long anything may take before the database counts as unreachable.
pub(super) const DATABASE_TIMEOUT: Duration = Duration::from_secs(4);
/// Whatever the server's default, a commit must be on disk before it is acknowledged. A pooler
/// would refuse this as a start-up option.
pub(super) const DURABLY: &str = "SET synchronous_commit = on";
/// Any number, the same on every node.
const MIGRATION_LOCK: i64 = 0x0043_6861_7574_6172;
const MIGRATIONS: [&str; FORMAT] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];

type Stream = <MakeRustlsConnect as tokio_postgres::tls::MakeTlsConnect<Socket>>::Stream;

#[derive(Clone)]
pub(in crate::store) struct Connector {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl Connector {
    /// Returns a connection too, once the database is found fit and has the current tables.
    pub(in crate::store) async fn reach(text: &str) -> anyhow::Result<(Connector, Client)> {
        let (config, tls) = conninfo::config(text)?;
        let mut connector = Connector { config, tls };
        connector.config.connect_timeout(DATABASE_TIMEOUT);
        let mut client = connector.first_client().await.context("can't connect to PostgreSQL")?;
        let prepare = async {
            connector.check_fitness(&client).await?;
            client.batch_execute(DURABLY).await?;
            migrate(&mut client).await
        };
        prepare.await.context("can't use the PostgreSQL database")?;
        Ok((connector, client))
    }

    pub(super) async fn connect(&self) -> anyhow::Result<(Client, Connection<Socket, Stream>)> {
        in_turn(|| async {
            Ok(timeout(DATABASE_TIMEOUT, self.config.connect(self.tls.clone())).await??)
        })
        .await
    }

    async fn client(&self) -> anyhow::Result<Client> {
        let (client, connection) = self.connect().await?;
        tokio::spawn(connection);
        Ok(client)
    }

    /// Under `prefer`, `psql` goes on without TLS if the database offers it and then refuses it.
    async fn first_client(&mut self) -> anyhow::Result<Client> {
        let error = match self.client().await {
            Err(error) if self.config.get_ssl_mode() == SslMode::Prefer => error,
            settled => return settled,
        };
        if state_of(&error) != Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION)
            && !error.to_string().contains("TLS handshake")
        {
            return Err(error);
        }
        self.config.ssl_mode(SslMode::Disable);
        let client = self.client().await.map_err(|_| error)?;
        tracing::warn!("PostgreSQL refused the connection with TLS, so it is made without");
        Ok(client)
    }

    /// Refuses now what would fail only later.
    async fn check_fitness(&self, client: &Client) -> anyhow::Result<()> {
        let encoding = ask(client, "SHOW server_encoding").await?;
        ensure!(
            ["UTF8", "SQL_ASCII"].contains(&&*encoding),
            "its encoding is {encoding}, which can't hold every name; make it with ENCODING 'UTF8'"
        );
        // A pooler that takes a session back between transactions lends it to the other client, or
        // has another to offer the next time.
        const SESSION: &str = "SELECT pg_backend_pid()";
        let (own, other) = (ask(client, SESSION).await?, self.client().await?);
        ensure!(
            ask(&other, &format!("BEGIN; {SESSION}")).await? != own
                && ask(client, SESSION).await? == own,
            "a pooler in transaction mode is in the way; connect directly, or use its session mode"
        );
        Ok(other.batch_execute("COMMIT").await?)
    }
}

/// Waits while the database allows no more connections.
pub(super) async fn in_turn<T, F: Future<Output = anyhow::Result<T>>>(
    connect: impl Fn() -> F,
) -> anyhow::Result<T> {
    const PAUSE: Duration = Duration::from_millis(50);
    static WARNING: std::sync::Once = std::sync::Once::new();
    let started = Instant::now();
    loop {
        match connect().await {
            Err(error)
                if state_of(&error) == Some(&SqlState::TOO_MANY_CONNECTIONS)
                    && started.elapsed() < DATABASE_TIMEOUT =>
            {
                WARNING.call_once(|| {
                    tracing::warn!(
                        "PostgreSQL allows no more connections; lower --database-connections"
                    )
                });
                sleep(PAUSE).await;
            }
            outcome => return outcome,
        }
    }
}

fn state_of(error: &anyhow::Error) -> Option<&SqlState> {
    error.chain().find_map(|cause| cause.downcast_ref::<tokio_postgres::Error>())?.code()
}

/// One value, with no prepared statement, which a pooler in transaction mode could lose.
async fn ask(client: &Client, sql: &str) -> anyhow::Result<String> {
    let value = timeout(DATABASE_TIMEOUT, client.simple_query(sql)).await??.into_iter().find_map(
        |message| match message {
            SimpleQueryMessage::Row(row) => row.get(0).map(String::from),
            _ => None,
        },
    );
    value.context("the answer was empty")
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
