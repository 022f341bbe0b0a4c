//! What a host needs to deal with a rude visitor. The admin page and `chautari admin` both
//! use this, and add only their own input and output.

pub(crate) mod address_log;
pub(crate) mod alerts;
pub(crate) mod bans;
pub(crate) mod erase;
pub(crate) mod orders;
pub(crate) mod reports;
pub(crate) mod sessions;
pub(crate) mod subjects;

use std::time::Duration;

/// For how long a report that is handled, or a player's address, is kept. The site says so.
pub(crate) const RETENTION: Duration = Duration::from_secs(14 * 24 * 3600);
