//! One suite for both stores.

#[path = "../../../tests/server/harness/postgres.rs"]
mod postgres_server;

use std::time::{Duration, SystemTime};

use futures_util::future::join_all;
use tokio::sync::mpsc;

use super::{Append, Appended, Database, Expiry, Journal, NewEntry};
use crate::ids::RoomId;

macro_rules! on_both_stores {
    ($($case:ident),+ $(,)?) => {
        $(mod $case {
            use super::*;

            #[tokio::test]
            async fn on_sqlite() {
                let folder = tempfile::tempdir().unwrap();
                $case(&Database::File(folder.path().join("journal.db"))).await;
            }

            #[tokio::test]
            async fn on_postgres() {
                let server = postgres_server::Postgres::start();
                $case(&Database::Url(server.url())).await;
            }
        })+
    };
}

on_both_stores!(
    entries_come_back_in_order_after_reopening,
    only_the_next_seq_is_stored_and_a_race_has_one_winner,
    a_rematch_is_stored_with_its_room_or_not_at_all,
    rooms_fall_due_and_play_time_is_kept,
    invites_and_matches_expire_apart,
);

async fn open(database: &Database) -> (Journal, u64) {
    Journal::open(database, mpsc::unbounded_channel().0).await.unwrap()
}

fn entry(room: RoomId, seq: u32, body: &str) -> NewEntry {
    NewEntry { room, seq, body: body.into(), at: 0, due_at: None, waiting: false }
}

async fn append(journal: &Journal, entry: NewEntry) -> Appended {
    journal.append(Append { entry, rematch: None }).await.unwrap()
}

async fn read(journal: &Journal, room: RoomId, after: u32) -> Option<Vec<String>> {
    journal.read(room, after).await.unwrap().map(|tail| tail.entries)
}

async fn entries_come_back_in_order_after_reopening(database: &Database) {
    let (journal, _) = open(database).await;
    let (room, other) = (RoomId::random(), RoomId::random());
    let bodies = ["one", "बाघ 'two' \\u0000", "three"];
    for (seq, body) in (1..).zip(bodies) {
        assert_eq!(append(&journal, entry(room, seq, body)).await, Appended::Stored);
        assert_eq!(append(&journal, entry(other, seq, "other")).await, Appended::Stored);
    }
    journal.close().await;

    let (journal, _) = open(database).await;
    for after in 0..=3 {
        assert_eq!(read(&journal, room, after).await.unwrap(), bodies[after as usize..]);
    }
    assert_eq!(read(&journal, RoomId::random(), 0).await, None);
}

async fn only_the_next_seq_is_stored_and_a_race_has_one_winner(database: &Database) {
    let (journal, room) = (open(database).await.0, RoomId::random());
    assert_eq!(append(&journal, entry(room, 2, "no room")).await, Appended::Overtaken);
    let mut winners = Vec::new();
    for seq in 1..=5 {
        let race = (0..8).map(|racer| append(&journal, entry(room, seq, &racer.to_string())));
        let outcomes = join_all(race).await.into_iter().enumerate();
        winners.extend(
            outcomes.filter(|(_, it)| *it == Appended::Stored).map(|(racer, _)| racer.to_string()),
        );
        assert_eq!(winners.len(), seq as usize);
    }
    assert_eq!(append(&journal, entry(room, 7, "a gap")).await, Appended::Overtaken);
    assert_eq!(read(&journal, room, 0).await.unwrap(), winners);
}

async fn a_rematch_is_stored_with_its_room_or_not_at_all(database: &Database) {
    let (journal, room) = (open(database).await.0, RoomId::random());
    append(&journal, entry(room, 1, "open")).await;
    for (expected, stored) in
        [(Appended::Stored, Some(vec!["anew".into()])), (Appended::Overtaken, None)]
    {
        let next = RoomId::random();
        let rematch = Some(Box::new(entry(next, 1, "anew")));
        assert_eq!(
            journal.append(Append { entry: entry(room, 2, "again"), rematch }).await,
            Ok(expected)
        );
        assert_eq!(read(&journal, next, 0).await, stored);
    }
    assert_eq!(read(&journal, room, 0).await.unwrap(), ["open", "again"]);
}

async fn rooms_fall_due_and_play_time_is_kept(database: &Database) {
    let ((journal, at_first), room) = (open(database).await, RoomId::random());
    assert_eq!(at_first, 0);
    append(&journal, NewEntry { due_at: Some(900_000), ..entry(room, 1, "timed") }).await;
    assert_eq!(journal.due(899_999).await.unwrap(), []);
    assert_eq!(journal.due(900_000).await.unwrap(), [room]);
    assert_eq!(journal.pulse(50_000).await, Ok(50_000));
    journal.close().await;

    let (journal, resumed) = open(database).await;
    assert_eq!(resumed, 50_000);
    append(&journal, entry(room, 2, "no longer timed")).await;
    assert_eq!(journal.due(900_000).await.unwrap(), []);
}

async fn invites_and_matches_expire_apart(database: &Database) {
    let (journal, invite, game) = (open(database).await.0, RoomId::random(), RoomId::random());
    for room in [invite, game] {
        append(&journal, NewEntry { waiting: true, ..entry(room, 1, "open") }).await;
    }
    append(&journal, entry(game, 2, "join")).await;
    let hour = Duration::from_secs(3600);
    let (past, future) = (SystemTime::now() - hour, SystemTime::now() + hour);

    assert_eq!(journal.expire(Expiry { invites: past, matches: past }).await.unwrap(), []);
    assert_eq!(journal.expire(Expiry { invites: future, matches: past }).await.unwrap(), [invite]);
    assert_eq!(read(&journal, invite, 0).await, None);
    assert_eq!(read(&journal, game, 0).await.unwrap(), ["open", "join"]);
    assert_eq!(journal.expire(Expiry { invites: past, matches: future }).await.unwrap(), [game]);
    assert_eq!(append(&journal, entry(game, 3, "too late")).await, Appended::Overtaken);
}
