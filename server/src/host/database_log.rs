//! Tells the host where the games are kept, and warns if that seems not to be what they meant.

use crate::store::Database;
use crate::system::os;

pub(super) fn require_volume(database: &Database) -> anyhow::Result<()> {
    let Some(path) = database.file().filter(|path| !os::is_on_mount(path)) else { return Ok(()) };
    anyhow::bail!(
        "{} is on no volume, so every game would be lost with this container; mount a volume at its \
         folder, or set CHAUTARI_DATABASE to a PostgreSQL URL, or if the games may be lost, set \
         CHAUTARI_REQUIRE_VOLUME=false",
        path.display()
    )
}

pub(super) fn announce(database: &Database) {
    let Database::File(path) = database else {
        return tracing::info!("games are kept in PostgreSQL");
    };
    let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
    tracing::info!(?path, "games are kept in SQLite");
    // Platforms set it. It may be another program's, so it is never used unasked.
    if std::env::var_os("DATABASE_URL").is_some_and(|url| !url.is_empty()) {
        tracing::warn!(
            "DATABASE_URL is set but not used, and a deploy may erase the file; \
             to use it, give CHAUTARI_DATABASE the same value"
        );
    }
    if os::is_in_container() && !os::is_on_mount(&path) {
        tracing::warn!("the database is on no volume, so it will be lost with this container");
    }
}
