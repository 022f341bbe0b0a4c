//! What a host needs to deal with a rude visitor. `chautari admin` is the way in.

pub(crate) mod address_log;
pub(crate) mod erase;
pub(crate) mod orders;
pub(crate) mod reports;

use std::time::Duration;

/// For how long a report, or a player's address, is kept. The site says so.
pub(crate) const RETENTION: Duration = Duration::from_secs(14 * 24 * 3600);
