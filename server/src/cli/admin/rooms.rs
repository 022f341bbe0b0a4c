//! Rooms and reports, as the host sees them. No fleet and no token is among it.

use anyhow::Context;
use chautari_engine::Seat;
use chautari_play::room::Room;

use super::load;
use super::print::{self, quoted, say, word};
use crate::journal::Journal;
use crate::live::Journalled;
use crate::moderation::reports::REPORTS;
use crate::moderation::sightings::{Seen, who_sits};

pub(super) fn seat(who: &str) -> anyhow::Result<Seat> {
    let named = Seat::BOTH.into_iter().find(|&seat| who == who_sits(seat) || who == word(seat));
    named.context("in a room, name the `host` or the `guest`")
}

pub(super) async fn list(journal: &Journal, most: u32) -> anyhow::Result<()> {
    say!(
        "{:32}  {:20}  {:10}  {:10}  {:8}  HOST, GUEST",
        "ROOM",
        "CHANGED",
        "GAME",
        "STATUS",
        "AGAINST"
    )?;
    for (id, changed) in journal.newest(Room::KIND, most).await? {
        match load::<Room>(journal, id).await {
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

pub(super) async fn show(journal: &Journal, room: &Room) -> anyhow::Result<()> {
    let (id, seen) = (room.id(), Seen::load(journal).await?);
    say!(
        "room {id}: {}, against: {}, {}",
        word(room.game()),
        word(room.seating().opponent),
        status(room)
    )?;
    for seat in Seat::BOTH {
        let who = who_sits(seat);
        say!("{who}: {}{}", print::name(room.name(seat)), print::from(&seen.addresses(id, who)))?;
    }
    if let Some(next) = room.next_room() {
        say!("rematch: {next}")?;
    }
    let entries =
        journal.read(Room::KIND, id, 0).await?.map(|tail| tail.entries).unwrap_or_default();
    room.chat_among(0, &entries)
        .iter()
        .try_for_each(|line| say!("  {} said {}", who_sits(line.seat), quoted(&line.text)))
}

pub(super) async fn reports(journal: &Journal) -> anyhow::Result<()> {
    let (mut reports, seen) = (REPORTS.list(journal).await?, Seen::load(journal).await?);
    reports.sort_by_key(|(_, report)| report.at);
    for (_, report) in &reports {
        let (id, by) = (report.room, who_sits(report.by));
        say!(
            "{}  room {id}, reported by its {by}: {}",
            print::time(report.at),
            quoted(&report.text)
        )?;
        for seat in Seat::BOTH {
            let (who, name) = (who_sits(seat), print::name(report.names[seat].as_deref()));
            say!("  {who}: {name}{}", print::from(&seen.addresses(id, who)))?;
        }
        report
            .chat
            .iter()
            .try_for_each(|(seat, text)| say!("    {} said {}", who_sits(*seat), quoted(text)))?;
    }
    say!("reports: {}", reports.len())
}

fn status(room: &Room) -> String {
    if room.is_withdrawn() { "withdrawn".into() } else { word(room.phase()) }
}
