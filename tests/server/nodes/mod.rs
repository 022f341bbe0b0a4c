//! Several nodes on one PostgreSQL.

mod absence;
mod connecting;
mod faults;
mod formats;
mod gathering;
mod groups;
mod players;
mod playing;
mod proxy;
mod push;
mod setting_up;

use crate::harness::postgres::Postgres;
use crate::harness::*;

fn node(url: &str, flags: &[&str]) -> Server {
    Server::with(&[&["--database", url], flags].concat())
}

/// Two nodes and their database, which is dropped after them.
struct Cluster {
    nodes: [Server; 2],
    postgres: Postgres,
}

impl Cluster {
    fn start() -> Cluster {
        let postgres = Postgres::start();
        Cluster { nodes: [(); 2].map(|()| node(&postgres.url(), &[])), postgres }
    }

    fn table(&self, settings: Value) -> Table {
        split_table(self.nodes.each_ref(), settings)
    }
}

/// The host on one node and the guest on the other.
fn split_table(nodes: [&Server; 2], settings: Value) -> Table {
    let mut room = nodes[0].create(settings);
    nodes[1].join(&mut room);
    Table::across(nodes, room)
}

fn stored_timeouts(postgres: &Postgres) -> String {
    postgres.sql("SELECT count(*) FROM entries WHERE body LIKE '%timeout%'")
}
