//! How the site is doing, as plain values for its host.

use serde::Serialize;
use ts_rs::TS;

use super::App;
use super::proxies::AddressHealth;
use crate::backups::BackupHealth;
use crate::push::PushHealth;

/// Of this node. Times are milliseconds since 1970.
#[derive(Serialize, TS)]
pub(crate) struct Health {
    /// `None` if they are switched off, or on PostgreSQL.
    pub(crate) backups: Option<BackupHealth>,
    pub(crate) storage: StorageHealth,
    /// `None` unless this server speaks HTTPS itself.
    pub(crate) certificate: Option<CertificateHealth>,
    /// `None` if it is switched off.
    pub(crate) push: Option<PushHealth>,
    pub(crate) addresses: AddressHealth,
}

#[derive(Serialize, TS)]
pub(crate) struct StorageHealth {
    /// `None` while the database does not answer.
    pub(crate) database_bytes: Option<u64>,
    /// These two are of SQLite's disk.
    pub(crate) free_bytes: Option<u64>,
    pub(crate) total_bytes: Option<u64>,
    pub(crate) takes_new_rooms: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub(crate) struct CertificateHealth {
    /// `None` until there is one.
    pub(crate) expires_at: Option<u64>,
    /// Why the last attempt to renew it failed, if it did.
    pub(crate) error: Option<String>,
}

impl App {
    pub(crate) async fn health(&self) -> Health {
        let (free_bytes, total_bytes) = self.limits.space.disk().unzip();
        Health {
            storage: StorageHealth {
                database_bytes: self.services.store.size().await.ok(),
                free_bytes,
                total_bytes,
                takes_new_rooms: self.limits.space.allow_room().is_ok(),
            },
            backups: self.backups.as_ref().map(|backups| backups.health()),
            certificate: self.certificate.as_ref().map(|health| health.borrow().clone()),
            push: self.pushes.health(),
            addresses: self.site.proxies.health(),
        }
    }
}
