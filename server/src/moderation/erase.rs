//! Deletes rooms and chat lines, together with the copies that rematches and reports have of them.

use std::collections::HashSet;
use std::sync::Arc;

use chautari_play::Id;
use chautari_play::protocol::{ChatLine, Refusal};
use chautari_play::room::Request;

use super::reports::{self, Report};
use crate::rooms::{LiveRoom, Rooms};

/// A room and the rematches that followed it, as far as they still exist.
pub(crate) async fn with_rematches(
    rooms: &Rooms,
    first: Id,
) -> Result<Vec<Arc<LiveRoom>>, Refusal> {
    let (mut found, mut next) = (Vec::new(), Some(first));
    while let Some(id) = next {
        let Some(room) = rooms.find(id).await? else { break };
        next = room.state().next_room();
        found.push(room);
    }
    Ok(found)
}

/// Deletes the chosen lines from a room, from the rematches that followed it and from their reports.
pub(crate) async fn erase_chat(
    rooms: &Rooms,
    first: Id,
    is_chosen: impl Fn(&ChatLine) -> bool,
) -> Result<(), Refusal> {
    // The first room comes last, so that after a crash it still tells which lines were meant.
    for room in with_rematches(rooms, first).await?.iter().rev() {
        let mut lines = chat_of(room).await?;
        lines.retain(|line| is_chosen(line));
        let is_erased = |text: &str| lines.iter().any(|line| line.text == text);
        let erase = |report: &mut Report| report.chat.retain(|(_, text)| !is_erased(text));
        reports::edit(&rooms.services.store, room.id, erase).await?;
        room.request(Request::EraseLines(&Vec::from_iter(lines.iter().map(|line| line.seq))))
            .await?;
    }
    Ok(())
}

pub(crate) async fn delete_room(rooms: &Rooms, id: Id) -> Result<(), Refusal> {
    // One whose journal can't be read is deleted all the same.
    if let Ok(room) = rooms.current(id).await {
        // A tournament would otherwise wait for its result for ever.
        room.request(Request::CallOff).await?;
        let lines = chat_of(&room).await?;
        let texts: HashSet<&str> = lines.iter().map(|line| line.text.as_str()).collect();
        if let Some(rematch) = room.state().next_room() {
            erase_chat(rooms, rematch, |line| line.earlier && texts.contains(line.text.as_str()))
                .await?;
        }
    }
    delete_rooms(rooms, &[id]).await
}

/// For rooms that can have had no rematch.
pub(crate) async fn delete_rooms(rooms: &Rooms, ids: &[Id]) -> Result<(), Refusal> {
    reports::delete_about(&rooms.services.store, ids).await?;
    Ok(rooms.delete(ids).await?)
}

async fn chat_of(room: &LiveRoom) -> Result<Vec<Arc<ChatLine>>, Refusal> {
    let entries = room.entries().await?;
    Ok(room.state().chat_among(0, &entries))
}
