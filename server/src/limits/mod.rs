//! How much one address, socket or seat may ask for. The limits for an address are set so
//! that a school of 300 meets none. `docs/hosting-reference.md` lists them.

mod bans;
mod bytes;
mod count;
mod guesses;
mod rate;
mod space;

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use chautari_engine::Seat;
use chautari_play::Id;
use chautari_play::protocol::{Code, Opponent, Refusal};
use chautari_play::room::{Change, Extra, Seating};
use ipnet::IpNet;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub(crate) use self::bans::BANS;
use self::bans::Bans;
use self::bytes::Budget;
use self::count::Count;
pub(crate) use self::count::Counted;
use self::guesses::Guesses;
use self::rate::{Allowance, Rate};
pub(crate) use self::space::{Space, disk_reserve};

/// Keeps a room's journal short enough to load at once.
const EXTRAS_PER_SEAT: u32 = 10_000;
/// A match can need this many layouts and offers to get to its end, so storage never stops them.
const ASSURED_EXTRAS: u32 = 100;
/// Rough bytes: what an entry takes beyond its text, a new room, and a bot's moves in a round.
const ENTRY: usize = 32;
const ROOM: usize = 1000;
const BOTS_ROUND: usize = 8000;

/// Whom the limits for an address apply to. One IPv6 subscriber has a whole /64.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl Address {
    pub(crate) fn network(self) -> IpNet {
        IpNet::new_assert(self.0, if self.0.is_ipv6() { 64 } else { 32 })
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.0.is_ipv6() { self.network().fmt(f) } else { self.0.fmt(f) }
    }
}

/// One address is a network too.
pub(crate) fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "expected an address such as 127.0.0.1, or a network such as 172.16.0.0/12")
}

pub(crate) struct Limits {
    enforced: bool,
    pub(crate) bans: Bans,
    pub(crate) space: Arc<Space>,
    stored: Budget,
    stored_text: Budget,
    pub(crate) requests: Rate<Address>,
    pub(crate) rooms: Rate<Address>,
    /// Even settings that are refused can take milliseconds to check.
    pub(crate) settings: Rate<Address>,
    pub(crate) replays: Rate<Address>,
    pub(crate) reviews: Rate<Address>,
    pub(crate) analyses: Rate<Address>,
    pub(crate) pictures: Rate<Address>,
    pub(crate) exports: Rate<Address>,
    pub(crate) codes: Guesses,
    /// One can rewrite a group's whole state, and reach all of a member's games.
    pub(crate) group_changes: Rate<Address>,
    rematches: Rate<Address>,
    messages: Rate<Address>,
    chat: Rate<(Id, Seat)>,
    layouts: Rate<(Id, Seat)>,
    offers: Rate<(Id, Seat)>,
    pub(crate) connections: Arc<Count>,
    sockets: Arc<Count>,
    all_sockets: Arc<Semaphore>,
}

/// A socket's place among its address's and the server's, given up when this is dropped.
pub(crate) struct SocketPermit {
    pub(crate) address: Address,
    assured_messages: Allowance,
    messages: Allowance,
    _of_address: Counted,
    _of_server: OwnedSemaphorePermit,
}

impl Limits {
    pub(crate) fn new(
        enforced: bool,
        max_sockets: u32,
        space: Arc<Space>,
        proxies: Vec<IpNet>,
    ) -> Limits {
        Limits {
            enforced,
            bans: Bans::sparing(proxies),
            space,
            stored: Budget::new(enforced, "stored from this address", 64_000_000, 2000),
            stored_text: Budget::new(enforced, "chat from this address", 2_000_000, 256),
            requests: Rate::new(enforced, "requests from this address", 6000, 600),
            rooms: Rate::new(enforced, "new rooms from this address", 600, 2),
            settings: Rate::new(enforced, "settings to check from this address", 1200, 20),
            rematches: Rate::new(enforced, "rematches from this address", 600, 2),
            group_changes: Rate::new(enforced, "changes to groups from this address", 1200, 20),
            replays: Rate::new(enforced, "replays from this address", 900, 60),
            reviews: Rate::new(enforced, "reviews from this address", 600, 2),
            analyses: Rate::new(enforced, "analyses from this address", 900, 60),
            pictures: Rate::new(enforced, "new pictures from this address", 300, 2),
            exports: Rate::new(enforced, "downloads of all games from this address", 30, 1),
            codes: Guesses::new(Rate::new(enforced, "wrong codes from this address", 400, 1)),
            messages: Rate::new(enforced, "messages from this address", 10_000, 1000),
            chat: Rate::new(enforced, "chat lines from this seat", 60, 1),
            layouts: Rate::new(enforced, "layouts from this seat", 200, 5),
            offers: Rate::new(enforced, "offers from this seat", 60, 1),
            connections: Count::new(enforced, "connections from this address", 2000),
            sockets: Count::new(enforced, "sockets from this address", 1000),
            all_sockets: Arc::new(Semaphore::new(max_sockets as usize)),
        }
    }

    pub(crate) fn admit_socket(&self, address: Address) -> Result<SocketPermit, Refusal> {
        let full = |_| {
            Code::Unavailable
                .because("this server has no room for another socket")
                .for_now(Duration::from_secs(5))
        };
        Ok(SocketPermit {
            address,
            assured_messages: Allowance::new("messages on this socket", 30, 3),
            messages: Allowance::new("messages on this socket", 600, 50),
            _of_address: self.sockets.admit(address)?,
            _of_server: self.all_sockets.clone().try_acquire_owned().map_err(full)?,
        })
    }

    /// A socket at a person's pace is not held to its address's limit, so that a flood from one
    /// desk does not stop the whole class.
    pub(crate) fn allow_message(&self, socket: &SocketPermit) -> Result<(), Refusal> {
        if !self.enforced {
            return Ok(());
        }
        socket.messages.allow()?;
        socket.assured_messages.allow().or_else(|_| self.messages.allow(&socket.address))
    }

    /// A rematch makes a room without a request for one.
    pub(crate) fn allow_rematch(&self, socket: &SocketPermit) -> Result<(), Refusal> {
        self.rematches.allow(&socket.address)
    }

    /// For a new room or tournament, which brings `bytes` beyond the usual.
    pub(crate) fn afford_room(&self, address: Address, bytes: usize) -> Result<(), Refusal> {
        self.space.allow_room()?;
        self.stored.check(address)?;
        self.stored.charge(address, ROOM + bytes);
        Ok(())
    }

    /// Counts what a player's order would add to the journal. A move is never refused.
    pub(crate) fn afford(&self, address: Address, change: &Change) -> Result<(), Refusal> {
        let entries = change.entries.iter().chain(change.opened.iter().flat_map(|it| &it.entries));
        let bytes = entries.map(|entry| ENTRY + entry.len()).sum();
        if let Some(rematch) = &change.opened {
            self.afford_room(address, bots_bytes(rematch.room.seating(), rematch.room.rounds()))?;
        }
        if let Some((seat, extra)) = change.extra {
            self.allow_extra(change, seat, extra)?;
            if extra == Extra::Chat || change.room.extras(seat) > ASSURED_EXTRAS {
                self.space.allow_extra()?;
                self.stored.check(address)?;
            }
            if extra == Extra::Chat {
                self.afford_text(address, bytes)?;
            }
        }
        self.stored.charge(address, bytes);
        Ok(())
    }

    /// For a player's notes, devices and passes.
    pub(crate) fn afford_player(&self, address: Address, bytes: usize) -> Result<(), Refusal> {
        self.space.allow_extra()?;
        self.stored.check(address)?;
        self.stored.charge(address, bytes);
        Ok(())
    }

    /// A tournament makes a player's rooms with no request, so the player pays for some ahead.
    pub(crate) fn afford_entry(&self, address: Address) -> Result<(), Refusal> {
        self.afford_room(address, 8 * ROOM)
    }

    /// For the players whom one request has entered, beyond the first.
    pub(crate) fn charge_entries(&self, address: Address, players: usize) {
        self.charge(address, players * 8 * ROOM);
    }

    /// For what has limits of its own, but adds to the database all the same.
    pub(crate) fn charge(&self, address: Address, bytes: usize) {
        self.stored.charge(address, ENTRY + bytes);
    }

    /// For a chat line or a report.
    pub(crate) fn afford_text(&self, address: Address, bytes: usize) -> Result<(), Refusal> {
        self.stored_text.check(address)?;
        self.stored_text.charge(address, bytes);
        Ok(())
    }

    fn allow_extra(&self, change: &Change, seat: Seat, extra: Extra) -> Result<(), Refusal> {
        if self.enforced && change.room.extras(seat) > EXTRAS_PER_SEAT {
            return Err(Code::RateLimited.because(format!(
                "a seat may send {EXTRAS_PER_SEAT} chat lines, layouts and offers in one room"
            )));
        }
        let rate = match extra {
            Extra::Chat => &self.chat,
            Extra::Layout => &self.layouts,
            Extra::Offer => &self.offers,
        };
        rate.allow(&(change.room.id(), seat))
    }

    /// Frees the memory of those who have been quiet for long enough to start afresh.
    pub(crate) fn forget_idle(&self) {
        // Every field is named, so that a new limit can't be left out.
        #[rustfmt::skip]
        let Limits {
            requests, rooms, settings, rematches, replays, reviews, analyses, exports, messages, codes,
            chat, layouts, offers, pictures, group_changes, stored, stored_text,
            enforced: _, bans: _, space: _, connections: _, sockets: _, all_sockets: _,
        } = self;
        [
            requests,
            rooms,
            settings,
            rematches,
            replays,
            reviews,
            analyses,
            exports,
            pictures,
            messages,
            group_changes,
        ]
        .into_iter()
        .for_each(Rate::forget_idle);
        codes.forget_idle();
        [chat, layouts, offers].into_iter().for_each(Rate::forget_idle);
        [stored, stored_text].into_iter().for_each(Budget::forget_idle);
    }
}

/// No address sends a bot's moves, so whoever makes the room pays for them ahead.
pub(crate) fn bots_bytes(seating: &Seating, rounds: u8) -> usize {
    if matches!(seating.opponent, Opponent::Bot | Opponent::Bots) {
        BOTS_ROUND * usize::from(rounds)
    } else {
        0
    }
}
