//! One suite for both stores.

#[path = "../../../tests/server/harness/postgres.rs"]
mod postgres_server;

use std::time::Duration;

use chautari_play::Id;
use futures_util::future::join_all;
use tokio::sync::mpsc;

use super::key_value::{FOR_EVER, KeyValue};
use super::{Append, Appended, Database, Expiry, Kind, NEVER_CAME, OutboxMessage, Store, Write};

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
    entries_are_redacted_with_their_change_or_not_at_all,
    one_room_that_loses_its_race_fails_no_other_in_the_commit,
    an_outbox_message_is_stored_with_its_change_and_claimed_once,
    a_value_is_stored_swapped_and_expired,
    a_thing_is_found_only_as_its_kind_and_with_its_departures,
);

async fn open(database: &Database) -> (Store, u64) {
    Store::open(database, 17, mpsc::unbounded_channel().0).await.unwrap()
}

const KIND: Kind = Kind(0);

fn new_id() -> Id {
    Id::random(&mut rand::rng())
}

fn entry(id: Id, seq: u32, body: &str) -> Write {
    Write { id, kind: KIND, seq, entries: vec![body.into()], due_at: None, waiting: false }
}

fn alone(write: Write) -> Append {
    Append::new(0, write)
}

async fn append(store: &Store, write: Write) -> Appended {
    store.append(alone(write)).await.unwrap()
}

async fn read(store: &Store, id: Id, after: u32) -> Option<Vec<String>> {
    store.read(KIND, id, after).await.unwrap().map(|tail| tail.entries)
}

async fn entries_come_back_in_order_after_reopening(database: &Database) {
    let (store, _) = open(database).await;
    let (room, other) = (new_id(), new_id());
    let bodies = ["one", "बाघ 'two' \\u0000", "three"];
    for (seq, body) in (1..).zip(bodies) {
        assert_eq!(append(&store, entry(room, seq, body)).await, Appended::Stored);
        assert_eq!(append(&store, entry(other, seq, "other")).await, Appended::Stored);
    }
    store.close().await;

    let (store, _) = open(database).await;
    for after in 0..=3 {
        assert_eq!(read(&store, room, after).await.unwrap(), bodies[after as usize..]);
    }
    assert_eq!(read(&store, new_id(), 0).await, None);
}

async fn only_the_next_seq_is_stored_and_a_race_has_one_winner(database: &Database) {
    let (store, room) = (open(database).await.0, new_id());
    assert_eq!(append(&store, entry(room, 2, "no room")).await, Appended::Overtaken);
    let mut winners = Vec::new();
    for seq in 1..=5 {
        let race = (0..8).map(|racer| append(&store, entry(room, seq, &racer.to_string())));
        let outcomes = join_all(race).await.into_iter().enumerate();
        winners.extend(
            outcomes.filter(|(_, it)| *it == Appended::Stored).map(|(racer, _)| racer.to_string()),
        );
        assert_eq!(winners.len(), seq as usize);
    }
    assert_eq!(append(&store, entry(room, 7, "a gap")).await, Appended::Overtaken);
    assert_eq!(read(&store, room, 0).await.unwrap(), winners);
}

async fn a_rematch_is_stored_with_its_room_or_not_at_all(database: &Database) {
    let (store, room) = (open(database).await.0, new_id());
    append(&store, entry(room, 1, "open")).await;
    for (expected, stored) in
        [(Appended::Stored, Some(vec!["anew".into()])), (Appended::Overtaken, None)]
    {
        let next = new_id();
        let opened = vec![entry(next, 1, "anew")];
        assert_eq!(
            store.append(Append { opened, ..alone(entry(room, 2, "again")) }).await,
            Ok(expected)
        );
        assert_eq!(read(&store, next, 0).await, stored);
    }
    assert_eq!(read(&store, room, 0).await.unwrap(), ["open", "again"]);
}

async fn rooms_fall_due_and_play_time_is_kept(database: &Database) {
    let ((store, at_first), room) = (open(database).await, new_id());
    assert_eq!(at_first, 0);
    append(&store, Write { due_at: Some(900_000), ..entry(room, 1, "timed") }).await;
    assert_eq!(store.due(899_999).await.unwrap(), []);
    assert_eq!(store.due(900_000).await.unwrap(), [(KIND, room)]);
    assert_eq!(store.sync_time(50_000, false).await, Ok(50_000));
    store.close().await;

    let (store, resumed) = open(database).await;
    assert_eq!(resumed, 50_000);
    append(&store, entry(room, 2, "no longer timed")).await;
    assert_eq!(store.due(900_000).await.unwrap(), []);
}

async fn invites_and_matches_expire_apart(database: &Database) {
    let (store, invite, game) = (open(database).await.0, new_id(), new_id());
    for room in [invite, game] {
        append(&store, Write { waiting: true, ..entry(room, 1, "open") }).await;
    }
    append(&store, entry(game, 2, "join")).await;
    let (past, future) = (0, 1);

    assert_eq!(store.expire(Expiry { waiting: past, others: past }).await.unwrap(), []);
    assert_eq!(store.expire(Expiry { waiting: future, others: past }).await.unwrap(), [invite]);
    assert_eq!(read(&store, invite, 0).await, None);
    assert_eq!(read(&store, game, 0).await.unwrap(), ["open", "join"]);
    assert_eq!(store.expire(Expiry { waiting: past, others: future }).await.unwrap(), [game]);
    assert_eq!(append(&store, entry(game, 3, "too late")).await, Appended::Overtaken);
}

async fn entries_are_redacted_with_their_change_or_not_at_all(database: &Database) {
    let (store, room, other) = (open(database).await.0, new_id(), new_id());
    for (seq, body) in (1..).zip(["one", "secret"]) {
        append(&store, entry(room, seq, body)).await;
        append(&store, entry(other, seq, body)).await;
    }
    for (body, expected) in [("gone", Appended::Stored), ("too late", Appended::Overtaken)] {
        let erasing = Append { redacted: vec![(2, body.into())], ..alone(entry(room, 3, "erase")) };
        assert_eq!(store.append(erasing).await, Ok(expected));
    }
    assert_eq!(read(&store, room, 0).await.unwrap(), ["one", "gone", "erase"]);
    assert_eq!(read(&store, other, 0).await.unwrap(), ["one", "secret"]);
}

#[tokio::test]
async fn only_a_checkpoint_that_erases_text_empties_sqlites_log() {
    let folder = tempfile::tempdir().unwrap();
    let (store, id) = (open(&Database::File(folder.path().join("journal.db"))).await.0, new_id());
    append(&store, entry(id, 1, "open")).await;
    for (seq, erases_text) in [(2, false), (3, true)] {
        let checkpoint =
            Append { is_checkpoint: true, erases_text, ..alone(entry(id, seq, "all")) };
        assert_eq!(store.append(checkpoint).await, Ok(Appended::Stored));
        let log = folder.path().join("journal.db-wal").metadata().unwrap();
        assert_eq!(log.len() == 0, erases_text);
    }
}

async fn one_room_that_loses_its_race_fails_no_other_in_the_commit(database: &Database) {
    let (store, rooms) = (open(database).await.0, [(); 20].map(|()| new_id()));
    join_all(rooms.map(|room| append(&store, entry(room, 1, "open")))).await;
    append(&store, entry(rooms[7], 2, "first")).await;
    let outcomes = join_all(rooms.map(|room| append(&store, entry(room, 2, "move")))).await;
    for (room, outcome) in rooms.into_iter().zip(outcomes) {
        let (expected, last) = if room == rooms[7] {
            (Appended::Overtaken, "first")
        } else {
            (Appended::Stored, "move")
        };
        assert_eq!(outcome, expected);
        assert_eq!(read(&store, room, 1).await.unwrap(), [last]);
    }
}

async fn an_outbox_message_is_stored_with_its_change_and_claimed_once(database: &Database) {
    let (store, room, hour) = (open(database).await.0, new_id(), Duration::from_secs(3600));
    let post = async |seq, body: &str| {
        let messages = vec![OutboxMessage::new("news", "key".into(), &body)];
        store.append(Append { messages, ..alone(entry(room, seq, body)) }).await.unwrap()
    };
    let take = || store.claim_messages("news", 10, hour);
    assert_eq!(post(2, "lost").await, Appended::Overtaken);
    assert!(take().await.unwrap().is_empty());

    post(1, "old").await;
    let mut claimed: Vec<_> =
        join_all([(); 8].map(|()| take())).await.into_iter().flatten().flatten().collect();
    assert_eq!(claimed.iter().map(|it| it.body()).collect::<Vec<_>>(), ["\"old\""]);
    post(2, "new").await;
    store.settle_message(claimed.remove(0), None).await.unwrap();

    let newer = take().await.unwrap().remove(0);
    assert_eq!((newer.body(), newer.attempts), ("\"new\"", 1));
    store.settle_message(newer, Some(Duration::ZERO)).await.unwrap();
    let again = store.claim_messages("news", 10, Duration::ZERO).await.unwrap().remove(0);
    assert_eq!(again.attempts, 2);
    store.settle_message(again, None).await.unwrap();
    assert!(take().await.unwrap().is_empty());
}

async fn a_value_is_stored_swapped_and_expired(database: &Database) {
    let (store, values) = (&open(database).await.0, KeyValue::<u32>::named("numbers"));
    let firsts =
        join_all([1, 2, 3].iter().map(|value| values.swap(store, "a", None, value, FOR_EVER)))
            .await;
    assert_eq!(firsts.iter().filter(|&&won| won == Ok(true)).count(), 1);
    let kept = values.get(store, "a").await.unwrap().unwrap();
    assert_eq!(values.swap(store, "a", Some(&9), &4, FOR_EVER).await, Ok(false));
    assert_eq!(values.swap(store, "a", Some(&kept), &4, FOR_EVER).await, Ok(true));

    values.put(store, "b", &5, Duration::ZERO).await.unwrap();
    assert_eq!(values.list(store).await.unwrap(), [("a".into(), 4)]);
    assert_eq!(values.take(store, "a").await, Ok(Some(4)));
    assert_eq!(values.take(store, "a").await, Ok(None));
}

async fn a_thing_is_found_only_as_its_kind_and_with_its_departures(database: &Database) {
    let (store, id, kind) = (open(database).await.0, new_id(), Kind(1));
    append(&store, Write { kind, entries: vec!["one".into(), "two".into()], ..entry(id, 2, "") })
        .await;
    assert_eq!(read(&store, id, 0).await, None);
    let tail = store.read(kind, id, 0).await.unwrap().unwrap();
    assert_eq!((tail.entries, tail.departures), (vec!["one".into(), "two".into()], NEVER_CAME));

    let departures = [None, Some(70)];
    store.store_departures(vec![(id, departures), (new_id(), departures)]).await.unwrap();
    assert_eq!(store.read(kind, id, 2).await.unwrap().unwrap().departures, departures);
}
