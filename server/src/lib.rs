//! The Chautari server. `docs/architecture.md` is the map.

// Each of these uses only those above it.
mod system;

mod store;

mod usage;

mod live;

mod limits;

mod backups;

mod workers;

mod rooms;

mod tournaments;

mod groups;

mod players;

mod push;

mod moderation;

mod pairing;

mod http;

mod host;

mod cli;

pub use cli::run;
