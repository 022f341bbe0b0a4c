//! `chautari admin`: the host's view of the site, and what they can do about a rude visitor.

mod bans;
mod print;
mod rooms;
mod tournaments;

use std::time::Duration;

use anyhow::Context;
use chautari_play::Id;
use chautari_play::room::Room;
use chautari_play::tournament::Tournament;
use clap::Subcommand;
use ipnet::IpNet;
use tokio::time::{Instant, sleep};

use self::print::say;
use crate::host::values;
use crate::live::Journalled;
use crate::moderation::orders::AdminOrder;
use crate::store::{Database, Store};

/// A server looks for orders twice a second.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the rooms that changed last
    Rooms {
        #[arg(long, default_value_t = 30)]
        most: u32,
    },
    /// List the tournaments that changed last
    Tournaments {
        #[arg(long, default_value_t = 30)]
        most: u32,
    },
    /// List what players have reported, the newest last
    Reports,
    /// Show a room or a tournament, with its players' addresses and any chat
    Show {
        #[arg(value_name = "ID|LINK", value_parser = id)]
        id: Id,
    },
    /// Delete a room, or a tournament with its games, for good
    Delete {
        #[arg(value_name = "ID|LINK", value_parser = id)]
        id: Id,
    },
    /// Take a name off every page
    Blank {
        #[arg(value_name = "ID|LINK", value_parser = id)]
        id: Id,
        /// A room's `host` or `guest`; a tournament's `title`, or a player's number
        who: String,
    },
    /// Shut an address or a network out for a time
    Ban {
        #[arg(value_parser = values::network)]
        address: IpNet,
        /// Such as 12h or 30d
        #[arg(default_value = "7d", value_parser = values::wait)]
        time: Duration,
    },
    /// End a ban early
    Unban {
        #[arg(value_parser = values::network)]
        address: IpNet,
    },
    /// List the bans in force
    Bans,
}

pub(super) async fn run(database: &Database, command: Command) -> anyhow::Result<()> {
    let store = Store::visit(database).await?;
    let done = perform(&store, command).await;
    store.close().await;
    done
}

async fn perform(store: &Store, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Rooms { most } => rooms::list(store, most).await,
        Command::Tournaments { most } => tournaments::list(store, most).await,
        Command::Reports => rooms::reports(store).await,
        Command::Show { id } => match find(store, id).await? {
            Thing::Room(room) => rooms::show(store, &room).await,
            Thing::Tournament(tournament) => tournaments::show(store, &tournament).await,
        },
        Command::Delete { id } => match find(store, id).await? {
            Thing::Room(_) => order(store, AdminOrder::DeleteRoom(id)).await,
            Thing::Tournament(_) => order(store, AdminOrder::DeleteTournament(id)).await,
        },
        Command::Blank { id, who } => match find(store, id).await? {
            Thing::Room(_) => order(store, AdminOrder::BlankSeat(id, rooms::seat(&who)?)).await,
            Thing::Tournament(it) => order(store, tournaments::blanking(&it, &who)?).await,
        },
        Command::Ban { address, time } => bans::ban(store, address, time).await,
        Command::Unban { address } => bans::unban(store, address).await,
        Command::Bans => bans::list(store).await,
    }
}

enum Thing {
    Room(Box<Room>),
    Tournament(Box<Tournament>),
}

async fn find(store: &Store, id: Id) -> anyhow::Result<Thing> {
    if let Some(room) = load(store, id).await? {
        return Ok(Thing::Room(Box::new(room)));
    }
    let tournament = load(store, id).await?.map(Box::new).map(Thing::Tournament);
    tournament.with_context(|| format!("there is nothing with the id {id} in this database"))
}

async fn load<T: Journalled>(store: &Store, id: Id) -> anyhow::Result<Option<T>> {
    let tail = store.read(T::KIND, id, 0).await?;
    tail.map(|tail| T::replay(id, &tail.entries).with_context(|| format!("can't read {id}")))
        .transpose()
}

async fn order(store: &Store, order: AdminOrder) -> anyhow::Result<()> {
    let (message, started) = (order.message(), Instant::now());
    store.post(&message).await?;
    while store.is_undelivered(&message).await? {
        if started.elapsed() > DELIVERY_TIMEOUT {
            return say!("noted: no server has answered, and the next one to run will do it");
        }
        sleep(Duration::from_millis(50)).await;
    }
    say!("done")
}

/// Also finds it in a link.
fn id(text: &str) -> Result<Id, &'static str> {
    let mut words = text.split(|it: char| !it.is_ascii_alphanumeric());
    words.find_map(Id::parse).ok_or("expected a link, or the 32 letters and digits at its end")
}
