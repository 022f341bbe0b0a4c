//! `chautari admin`: the host's view of the site, and what they can do about a rude visitor.

mod print;

use std::net::IpAddr;
use std::time::Duration;

use chautari_play::Id;
use clap::Subcommand;
use ipnet::IpNet;

use self::print::say;
use crate::host::values;
use crate::http::PublicUrl;
use crate::limits::parse_network;
use crate::moderation::orders::AdminOrder;
use crate::moderation::subjects::{Subject, SubjectKind, id_in};
use crate::moderation::{bans, reports, sessions};
use crate::store::{Database, Store};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print a link that signs one browser in to the admin page, once, within 15 minutes
    Link,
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
    /// List the groups that changed last
    Groups {
        #[arg(long, default_value_t = 30)]
        most: u32,
    },
    /// List what players have reported, with the newest open report last
    Reports,
    /// Mark the reports about a room as handled, after which they are kept for 14 days
    Handled {
        #[arg(value_name = "ID|LINK", value_parser = id_in)]
        id: Id,
    },
    /// Show a room, a tournament or a group, with its players' addresses and any chat
    Show {
        #[arg(value_name = "ID|LINK|CODE")]
        text: String,
    },
    /// Delete a room, a tournament with its games, or a group, for good
    Delete {
        #[arg(value_name = "ID|LINK", value_parser = id_in)]
        id: Id,
    },
    /// Take a name off every page
    Blank {
        #[arg(value_name = "ID|LINK", value_parser = id_in)]
        id: Id,
        /// A room's `host` or `guest`; a tournament's or a group's `title`, or a player's number
        who: String,
    },
    /// Shut an address or a network out for a time
    Ban {
        #[arg(value_parser = parse_network)]
        address: IpNet,
        /// Such as 12h or 30d
        #[arg(default_value = "7d", value_parser = values::wait)]
        time: Duration,
    },
    /// End a ban early
    Unban {
        #[arg(value_parser = parse_network)]
        address: IpNet,
    },
    /// List the bans in force
    Bans,
}

pub(super) async fn run(
    database: &Database,
    site: Option<PublicUrl>,
    command: Command,
) -> anyhow::Result<()> {
    let store = Store::visit(database).await?;
    let done = perform(&store, site, command).await;
    store.close().await;
    done
}

async fn perform(store: &Store, site: Option<PublicUrl>, command: Command) -> anyhow::Result<()> {
    match command {
        Command::Link => {
            say!("{}", sessions::make_link(store, site.as_ref().map(PublicUrl::base)).await?)?;
            eprintln!("It signs in one browser, once, within 15 minutes.");
            if site.is_none() {
                eprintln!("If you open the site at another address, give that as --public-url.");
            }
            Ok(())
        }
        Command::Rooms { most } => list(store, SubjectKind::Room, most).await,
        Command::Tournaments { most } => list(store, SubjectKind::Tournament, most).await,
        Command::Groups { most } => list(store, SubjectKind::Group, most).await,
        Command::Reports => {
            let cases = reports::cases(store, usize::MAX).await?;
            cases.iter().rev().try_for_each(print::case)?;
            say!("reports: {}", cases.len())
        }
        Command::Handled { id } => {
            reports::mark(store, id, true).await?;
            say!("done")
        }
        Command::Show { text } => print::subject(&Subject::look_up(store, &text).await?),
        Command::Delete { id } => give(store, Subject::deletion(store, id).await?).await,
        Command::Blank { id, who } => {
            give(store, Subject::find(store, id).await?.blanking(&who)?).await
        }
        Command::Ban { address, time } => ban(store, address, time).await,
        Command::Unban { address } => {
            say!("{} is let in again within a second", bans::unban(store, address).await?.network)
        }
        Command::Bans => {
            let bans = bans::list(store).await?;
            for ban in &bans {
                say!("{} until {}", ban.network, print::time(ban.ends_at))?;
            }
            say!("bans in force: {}", bans.len())
        }
    }
}

async fn list(store: &Store, kind: SubjectKind, most: u32) -> anyhow::Result<()> {
    say!("{:32}  {:20}  {:32}  NAMES", "ID", "CHANGED", "WHAT")?;
    kind.newest(store, most).await?.iter().try_for_each(|(changed_at, found)| match found {
        Ok(subject) => print::summary(subject, *changed_at),
        Err(refusal) => say!("{refusal}"),
    })
}

async fn give(store: &Store, order: AdminOrder) -> anyhow::Result<()> {
    match order.give(store).await? {
        true => say!("done"),
        false => say!("noted: no server has answered, and the next one to run will do it"),
    }
}

async fn ban(store: &Store, network: IpNet, time: Duration) -> anyhow::Result<()> {
    let ban = bans::ban(store, network, time).await?;
    say!("banned {} until {}, starting within a second", ban.network, print::time(ban.ends_at))?;
    if network.addr().is_loopback() || matches!(network.addr(), IpAddr::V4(ip) if ip.is_private()) {
        say!(
            "if that is a proxy's address, it must be in --trusted-proxies, which no ban applies to"
        )?;
    }
    Ok(())
}
