//! The Chautari server. `docs/architecture.md` is the map.

// Each of these uses only those above it.
mod system;

mod journal;

mod live;

mod limits;

mod thinking;

mod rooms;

mod devices;
mod pairing;
mod push;

mod tournaments;

mod moderation;

mod tls;

mod http;

mod node;

mod cli;

pub use cli::run;
