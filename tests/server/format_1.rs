//! A database as the first release wrote it still opens, and its rooms play on.
//!
//! The fixture is never made anew: a later format gets one of its own. `format-1.jsonl` has a line
//! for each room, with its tokens and all that it showed then.

use crate::harness::*;

/// However old the fixture gets.
pub(crate) const KEEP_EVERYTHING: [&str; 4] =
    ["--room-lifetime", "500y", "--invite-lifetime", "500y"];

pub(crate) fn copy_of_fixture() -> Folder {
    let folder = Folder::new();
    std::fs::write(folder.database(), include_bytes!("../fixtures/format-1.db")).unwrap();
    folder
}

fn rooms() -> impl Iterator<Item = (Room, Value)> {
    include_str!("../fixtures/format-1.jsonl").lines().map(|line| {
        let stored: Value = serde_json::from_str(line).unwrap();
        let tokens = serde_json::from_value(stored["tokens"].clone()).unwrap();
        (Room { id: text(&stored["room"]).into(), tokens }, stored)
    })
}

pub(crate) fn assert_serves_fixture(server: &Server) {
    for (room, stored) in rooms() {
        assert_has(&server.state(&room), stored["spectator"].clone());
        assert_has(&server.get(&room.path("/record")).json(200), stored["record"].clone());
        for seat in (0..2).filter(|&seat| !room.tokens[seat].is_null()) {
            let mut player = server.sit(&room, seat);
            player.sync();
            assert_has(&player.state, stored["players"][seat].clone());
            assert_has(&json!(player.chat()), stored["chat"].clone());
        }
    }
    for (room, stored) in rooms() {
        play_on(server, room, &stored["spectator"]);
    }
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
fn every_room_is_as_it_was_and_plays_on() {
    assert_serves_fixture(&Server::inside(&copy_of_fixture(), &KEEP_EVERYTHING));
}
