//! Tournaments, as the host sees them.

use anyhow::Context;
use chautari_play::tournament::{Scope, Tournament};

use super::load;
use super::print::{self, quoted, say, word};
use crate::live::Journalled;
use crate::moderation::address_log::{LoggedAddresses, ORGANISER};
use crate::moderation::orders::AdminOrder;
use crate::store::Store;

pub(super) async fn list(store: &Store, most: u32) -> anyhow::Result<()> {
    say!("{:32}  {:20}  {:10}  {:7}  PLAYERS  TITLE", "TOURNAMENT", "CHANGED", "GAME", "STATUS")?;
    for (id, changed) in store.newest(Tournament::KIND, most).await? {
        match load::<Tournament>(store, id).await {
            Ok(Some(tournament)) => {
                let view = tournament.view(Scope::Current, 0);
                let (game, status, players) =
                    (word(tournament.game()), word(view.status), view.players.len());
                say!(
                    "{id}  {}  {game:10}  {status:7}  {players:7}  {}",
                    print::time(changed),
                    print::name(view.title)
                )?
            }
            Ok(None) => {}
            Err(error) => say!("{error:#}")?,
        }
    }
    Ok(())
}

pub(super) async fn show(store: &Store, tournament: &Tournament) -> anyhow::Result<()> {
    let (id, view, seen) =
        (tournament.id(), tournament.view(Scope::All, 0), LoggedAddresses::load(store).await?);
    say!(
        "tournament {id}: {}, {}, {}",
        word(tournament.game()),
        word(view.format),
        word(view.status)
    )?;
    say!("title: {}{}", print::name(view.title), print::from(&seen.addresses(id, ORGANISER)))?;
    for player in &view.players {
        let number = player.player;
        say!(
            "player {number}: {}{}",
            quoted(player.name),
            print::from(&seen.addresses(id, number))
        )?;
    }
    for game in &view.games {
        if let (Some(room), [host, guest]) = (game.room, &game.players[..]) {
            say!("round {}: players {host} and {guest} in room {room}", game.round)?;
        }
    }
    Ok(())
}

pub(super) fn blanking(tournament: &Tournament, who: &str) -> anyhow::Result<AdminOrder> {
    if who == "title" {
        return Ok(AdminOrder::BlankTitle(tournament.id()));
    }
    let players = tournament.view(Scope::Current, 0).players;
    let player = players.iter().map(|it| it.player).find(|player| who.parse() == Ok(*player));
    let player =
        player.context("in a tournament, name the `title`, or a player's number from `show`")?;
    Ok(AdminOrder::BlankPlayer(tournament.id(), player))
}
