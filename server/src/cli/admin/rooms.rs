//! Rooms and reports, as the host sees them. No fleet and no token is among it.

use anyhow::Context;
use chautari_engine::Seat;
use chautari_play::room::Room;

use super::load;
use super::print::{self, quoted, say, word};
use crate::live::Journalled;
use crate::moderation::address_log::{LoggedAddresses, seat_label};
use crate::moderation::reports::REPORTS;
use crate::store::Store;

pub(super) fn seat(who: &str) -> anyhow::Result<Seat> {
    let named = Seat::BOTH.into_iter().find(|&seat| who == seat_label(seat) || who == word(seat));
    named.context("in a room, name the `host` or the `guest`")
}

pub(super) async fn list(store: &Store, most: u32) -> anyhow::Result<()> {
    say!(
        "{:32}  {:20}  {:10}  {:10}  {:8}  HOST, GUEST",
        "ROOM",
        "CHANGED",
        "GAME",
        "STATUS",
        "AGAINST"
    )?;
    for (id, changed) in store.newest(Room::KIND, most).await? {
        match load::<Room>(store, id).await {
            Ok(Some(room)) => {
                let (game, against) = (word(room.game()), word(room.seating().opponent));
                let [host, guest] = Seat::BOTH.map(|seat| print::name(room.name(seat)));
                say!(
                    "{id}  {}  {game:10}  {:10}  {against:8}  {host}, {guest}",
                    print::time(changed),
                    status(&room)
                )?
            }
            Ok(None) => {}
            Err(error) => say!("{error:#}")?,
        }
    }
    Ok(())
}

pub(super) async fn show(store: &Store, room: &Room) -> anyhow::Result<()> {
    let (id, seen) = (room.id(), LoggedAddresses::load(store).await?);
    say!(
        "room {id}: {}, against: {}, {}",
        word(room.game()),
        word(room.seating().opponent),
        status(room)
    )?;
    for seat in Seat::BOTH {
        let who = seat_label(seat);
        say!("{who}: {}{}", print::name(room.name(seat)), print::from(&seen.addresses(id, who)))?;
    }
    if let Some(next) = room.next_room() {
        say!("rematch: {next}")?;
    }
    let entries = store.read(Room::KIND, id, 0).await?.map(|tail| tail.entries).unwrap_or_default();
    for line in room.cleared_chat(&entries) {
        say!("  {} said {} before a dismissal", seat_label(line.seat), quoted(&line.text))?;
    }
    room.chat_among(0, &entries)
        .iter()
        .try_for_each(|line| say!("  {} said {}", seat_label(line.seat), quoted(&line.text)))
}

pub(super) async fn reports(store: &Store) -> anyhow::Result<()> {
    let (mut reports, seen) = (REPORTS.list(store).await?, LoggedAddresses::load(store).await?);
    reports.sort_by_key(|(_, report)| report.at);
    for (_, report) in &reports {
        let (id, by) = (report.room, seat_label(report.by));
        say!(
            "{}  room {id}, reported by its {by}: {}",
            print::time(report.at),
            quoted(&report.text)
        )?;
        for seat in Seat::BOTH {
            let (who, name) = (seat_label(seat), print::name(report.names[seat].as_deref()));
            say!("  {who}: {name}{}", print::from(&seen.addresses(id, who)))?;
        }
        report
            .chat
            .iter()
            .try_for_each(|(seat, text)| say!("    {} said {}", seat_label(*seat), quoted(text)))?;
    }
    say!("reports: {}", reports.len())
}

fn status(room: &Room) -> String {
    if room.is_withdrawn() { "withdrawn".into() } else { word(room.phase()) }
}
