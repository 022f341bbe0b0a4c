//! A database as each release wrote it still opens, and what is in it plays on.
//!
//! A fixture is never made anew: a later format gets one of its own. Its `.jsonl` has a line for each
//! thing in it, with its tokens and all that it showed then.

use crate::harness::*;

pub(crate) struct Fixture {
    database: &'static [u8],
    lines: &'static str,
}

pub(crate) const FORMAT_1: Fixture = Fixture {
    database: include_bytes!("../fixtures/format-1.db"),
    lines: include_str!("../fixtures/format-1.jsonl"),
};
pub(crate) const FORMAT_2: Fixture = Fixture {
    database: include_bytes!("../fixtures/format-2.db"),
    lines: include_str!("../fixtures/format-2.jsonl"),
};

impl Fixture {
    pub(crate) fn copy(&self) -> Folder {
        let folder = Folder::new();
        std::fs::write(folder.database(), self.database).unwrap();
        folder
    }

    pub(crate) fn each(&self, kind: &str) -> impl Iterator<Item = Value> {
        let lines = self.lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.filter(move |stored| !stored[kind].is_null())
    }

    pub(crate) fn rooms(&self) -> impl Iterator<Item = (Room, Value)> {
        self.each("room").map(|stored| {
            let tokens = serde_json::from_value(stored["tokens"].clone()).unwrap();
            (Room { id: text(&stored["room"]).into(), tokens }, stored)
        })
    }

    pub(crate) fn assert_served_by(&self, server: &Server) {
        for (room, stored) in self.rooms() {
            assert_has(&server.state(&room), stored["spectator"].clone());
            assert_has(&server.get(&room.path("/record")).json(200), stored["record"].clone());
            for seat in (0..2).filter(|&seat| !room.tokens[seat].is_null()) {
                let mut player = server.sit(&room, seat);
                player.sync();
                assert_has(&player.state, stored["players"][seat].clone());
                assert_has(&json!(player.chat()), stored["chat"].clone());
            }
        }
        for stored in self.each("path") {
            let path = text(&stored["path"]);
            let answer = if stored["body"].is_null() {
                server.get(path)
            } else {
                server.post(path, &stored["body"])
            };
            assert_has(&answer.json(number(&stored["status"]) as u16), stored["answer"].clone());
        }
        for (room, stored) in self.rooms() {
            play_on(server, room, &stored["spectator"]);
        }
        for stored in self.each("tournament") {
            let (id, tokens) =
                (text(&stored["tournament"]).into(), list(&stored["tokens"]).to_vec());
            play_out(server, &Tournament { id, created: Value::Null, tokens });
        }
    }
}

fn play_out(server: &Server, tournament: &Tournament) {
    tournament.until(server, |view| {
        for room in tournament.rooms(view) {
            // Its result may be on its way already.
            Table::across([server; 2], room).seats[0].ask(resign());
        }
        view["status"] == "over"
    });
}

/// Takes the next step, whatever the room's status and way to play.
fn play_on(server: &Server, mut room: Room, state: &Value) {
    let (status, next_seq) = (text(&state["status"]), number(&state["seq"]) + 1);
    let command = |state: &Value| match status {
        "round_over" => offer("next_round"),
        "over" if state["next_room"].is_null() => offer("rematch"),
        "over" => say("See you there"),
        _ => any_move(state),
    };
    match (text(&state["opponent"]), status) {
        ("bots", "over") => return,
        ("bots", _) => {
            server.watch(&room).reach(next_seq);
        }
        (_, "waiting") => server.join(&mut room),
        (opponent, _) => {
            let guest_acts = opponent == "friend" && state["awaiting"] == json!([1]);
            let mut player = server.sit(&room, guest_acts.into());
            player.ok(command(&player.state));
        }
    }
    assert!(number(&server.state(&room)["seq"]) >= next_seq, "{state}");
}

#[test]
fn all_that_each_format_stored_is_as_it_was_and_plays_on() {
    for fixture in [FORMAT_1, FORMAT_2] {
        fixture.assert_served_by(&Server::inside(&fixture.copy(), &[]));
    }
}

#[test]
fn a_migration_that_fails_leaves_the_older_format_whole() {
    let folder = FORMAT_1.copy();
    let database = || rusqlite::Connection::open(folder.database()).unwrap();
    // The last table that format 2 adds is in the way.
    database().execute_batch("CREATE TABLE shelves (other)").unwrap();
    assert_mentions(&failure_of(&mut folder.chautari(&[])), &["shelves"]);
    database().execute_batch("DROP TABLE shelves").unwrap();
    FORMAT_1.assert_served_by(&Server::inside(&folder, &[]));
}
