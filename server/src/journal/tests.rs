//! One suite for both stores.

#[path = "../../../tests/server/harness/postgres.rs"]
mod postgres_server;

use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::mpsc;

use super::shelves::{FOR_EVER, Shelf};
use super::{Append, Appended, Database, Expiry, Journal, Kind, Letter, NEVER_CAME, Write, now};
use chautari_engine::BySeat;
use chautari_play::Id;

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
    one_room_that_loses_its_race_fails_no_other_in_the_commit,
    a_letter_is_stored_with_its_change_and_has_one_carrier,
    a_shelf_keeps_swaps_and_forgets,
    a_thing_is_found_only_as_its_kind_and_with_its_departures,
);

async fn open(database: &Database) -> (Journal, u64) {
    Journal::open(database, 17, mpsc::unbounded_channel().0).await.unwrap()
}

const KIND: Kind = Kind(0);

fn new_id() -> Id {
    Id::random(&mut rand::rng())
}

fn entry(id: Id, seq: u32, body: &str) -> Write {
    Write { id, kind: KIND, seq, entries: vec![body.into()], due_at: None, waiting: false }
}

fn alone(write: Write) -> Append {
    Append { at: 0, write, opened: Vec::new(), letters: Vec::new() }
}

async fn append(journal: &Journal, write: Write) -> Appended {
    journal.append(alone(write)).await.unwrap()
}

async fn read(journal: &Journal, id: Id, after: u32) -> Option<Vec<String>> {
    journal.read(KIND, id, after).await.unwrap().map(|tail| tail.entries)
}

async fn entries_come_back_in_order_after_reopening(database: &Database) {
    let (journal, _) = open(database).await;
    let (room, other) = (new_id(), new_id());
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
    assert_eq!(read(&journal, new_id(), 0).await, None);
}

async fn only_the_next_seq_is_stored_and_a_race_has_one_winner(database: &Database) {
    let (journal, room) = (open(database).await.0, new_id());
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
    let (journal, room) = (open(database).await.0, new_id());
    append(&journal, entry(room, 1, "open")).await;
    for (expected, stored) in
        [(Appended::Stored, Some(vec!["anew".into()])), (Appended::Overtaken, None)]
    {
        let next = new_id();
        let opened = vec![entry(next, 1, "anew")];
        assert_eq!(
            journal.append(Append { opened, ..alone(entry(room, 2, "again")) }).await,
            Ok(expected)
        );
        assert_eq!(read(&journal, next, 0).await, stored);
    }
    assert_eq!(read(&journal, room, 0).await.unwrap(), ["open", "again"]);
}

async fn rooms_fall_due_and_play_time_is_kept(database: &Database) {
    let ((journal, at_first), room) = (open(database).await, new_id());
    assert_eq!(at_first, 0);
    append(&journal, Write { due_at: Some(900_000), ..entry(room, 1, "timed") }).await;
    assert_eq!(journal.due(899_999).await.unwrap(), []);
    assert_eq!(journal.due(900_000).await.unwrap(), [(KIND, room)]);
    assert_eq!(journal.pulse(50_000, false).await, Ok(50_000));
    journal.close().await;

    let (journal, resumed) = open(database).await;
    assert_eq!(resumed, 50_000);
    append(&journal, entry(room, 2, "no longer timed")).await;
    assert_eq!(journal.due(900_000).await.unwrap(), []);
}

async fn invites_and_matches_expire_apart(database: &Database) {
    let (journal, invite, game) = (open(database).await.0, new_id(), new_id());
    for room in [invite, game] {
        append(&journal, Write { waiting: true, ..entry(room, 1, "open") }).await;
    }
    append(&journal, entry(game, 2, "join")).await;
    let (past, future) = (now() - 3_600_000, now() + 3_600_000);

    assert_eq!(journal.expire(Expiry { invites: past, matches: past }).await.unwrap(), []);
    assert_eq!(journal.expire(Expiry { invites: future, matches: past }).await.unwrap(), [invite]);
    assert_eq!(read(&journal, invite, 0).await, None);
    assert_eq!(read(&journal, game, 0).await.unwrap(), ["open", "join"]);
    assert_eq!(journal.expire(Expiry { invites: past, matches: future }).await.unwrap(), [game]);
    assert_eq!(append(&journal, entry(game, 3, "too late")).await, Appended::Overtaken);
}

async fn one_room_that_loses_its_race_fails_no_other_in_the_commit(database: &Database) {
    let (journal, rooms) = (open(database).await.0, [(); 20].map(|()| new_id()));
    join_all(rooms.map(|room| append(&journal, entry(room, 1, "open")))).await;
    append(&journal, entry(rooms[7], 2, "first")).await;
    let outcomes = join_all(rooms.map(|room| append(&journal, entry(room, 2, "move")))).await;
    for (room, outcome) in rooms.into_iter().zip(outcomes) {
        let (expected, last) = if room == rooms[7] {
            (Appended::Overtaken, "first")
        } else {
            (Appended::Stored, "move")
        };
        assert_eq!(outcome, expected);
        assert_eq!(read(&journal, room, 1).await.unwrap(), [last]);
    }
}

async fn a_letter_is_stored_with_its_change_and_has_one_carrier(database: &Database) {
    let (journal, room, hour) = (open(database).await.0, new_id(), Duration::from_secs(3600));
    let post = async |seq, body: &str| {
        let letters = vec![Letter::new("news", "key".into(), &body)];
        journal.append(Append { letters, ..alone(entry(room, seq, body)) }).await.unwrap()
    };
    let take = || journal.take_letters("news", 10, hour);
    assert_eq!(post(2, "lost").await, Appended::Overtaken);
    assert!(take().await.unwrap().is_empty());

    post(1, "old").await;
    let mut taken: Vec<_> =
        join_all([(); 8].map(|()| take())).await.into_iter().flatten().flatten().collect();
    assert_eq!(taken.iter().map(|it| it.body()).collect::<Vec<_>>(), ["\"old\""]);
    post(2, "new").await;
    journal.settle_letter(taken.remove(0), None).await.unwrap();

    let newer = take().await.unwrap().remove(0);
    assert_eq!((newer.body(), newer.attempts), ("\"new\"", 1));
    journal.settle_letter(newer, Some(Duration::ZERO)).await.unwrap();
    let again = journal.take_letters("news", 10, Duration::ZERO).await.unwrap().remove(0);
    assert_eq!(again.attempts, 2);
    journal.settle_letter(again, None).await.unwrap();
    assert!(take().await.unwrap().is_empty());
}

async fn a_shelf_keeps_swaps_and_forgets(database: &Database) {
    let (journal, shelf) = (&open(database).await.0, Shelf::<u32>::named("numbers"));
    let firsts =
        join_all([1, 2, 3].iter().map(|value| shelf.swap(journal, "a", None, value, FOR_EVER)))
            .await;
    assert_eq!(firsts.iter().filter(|&&won| won == Ok(true)).count(), 1);
    let kept = shelf.get(journal, "a").await.unwrap().unwrap();
    assert_eq!(shelf.swap(journal, "a", Some(&9), &4, FOR_EVER).await, Ok(false));
    assert_eq!(shelf.swap(journal, "a", Some(&kept), &4, FOR_EVER).await, Ok(true));

    shelf.put(journal, "b", &5, Duration::ZERO).await.unwrap();
    assert_eq!(shelf.list(journal).await.unwrap(), [("a".into(), 4)]);
    assert_eq!(shelf.take(journal, "a").await, Ok(Some(4)));
    assert_eq!(shelf.take(journal, "a").await, Ok(None));
}

async fn a_thing_is_found_only_as_its_kind_and_with_its_departures(database: &Database) {
    let (journal, id, kind) = (open(database).await.0, new_id(), Kind(1));
    append(&journal, Write { kind, entries: vec!["one".into(), "two".into()], ..entry(id, 2, "") })
        .await;
    assert_eq!(read(&journal, id, 0).await, None);
    let tail = journal.read(kind, id, 0).await.unwrap().unwrap();
    assert_eq!((tail.entries, tail.departures), (vec!["one".into(), "two".into()], NEVER_CAME));

    let departures = BySeat(None, Some(70));
    journal.store_departures(vec![(id, departures), (new_id(), departures)]).await.unwrap();
    assert_eq!(journal.read(kind, id, 2).await.unwrap().unwrap().departures, departures);
}
