//! A database as each release wrote it still opens, and what is in it plays on.
//!
//! A fixture is never made anew: a later format gets one of its own. Its `.jsonl` has a line for each
//! thing in it, with its tokens and all that it showed then. An `awaited` answer follows from a message
//! that was still in the outbox.

use std::collections::BTreeSet;
use std::process::Command;
use std::time::UNIX_EPOCH;

use crate::harness::push::PushService;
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
pub(crate) const FORMAT_3: Fixture = Fixture {
    database: include_bytes!("../fixtures/format-3.db"),
    lines: include_str!("../fixtures/format-3.jsonl"),
};
pub(crate) const EVERY_FORMAT: [Fixture; 3] = [FORMAT_1, FORMAT_2, FORMAT_3];

impl Fixture {
    pub(crate) fn copy(&self) -> Folder {
        let folder = Folder::new();
        std::fs::write(folder.database(), self.database).unwrap();
        folder
    }

    /// The binary on the day of the fixture, as challenges, links and bans lapse by the calendar.
    fn chautari(&self, folder: &Folder, arguments: &[&str]) -> Command {
        let command = folder.chautari(arguments);
        let Some(site) = self.each("stored_at").next() else { return command };
        let now = UNIX_EPOCH.elapsed().unwrap().as_secs();
        ahead_by(number(&site["stored_at"]) as i64 - now as i64, command)
    }

    pub(crate) fn serve(&self, folder: &Folder, flags: &[&str]) -> Server {
        Server::run(folder, self.chautari(folder, flags))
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
        self.each("path").for_each(|stored| assert_answered(server, &stored));

        for (room, stored) in self.rooms() {
            play_on(server, room, &stored["spectator"]);
        }
        for stored in self.each("tournament") {
            let (id, tokens) = (text(&stored["tournament"]).into(), list(&stored["tokens"]).into());
            let created = json!({"token": stored["organiser"]});
            play_out(server, &Tournament { id, created, tokens });
        }
        for stored in self.each("group") {
            let (id, tokens) = (text(&stored["group"]).into(), list(&stored["tokens"]).into());
            let created = json!({"token": stored["organiser"]});
            play_in(server, &Group { id, created, tokens });
        }
        assert!(!server.log().contains("unreadable"));
    }
}

fn assert_answered(server: &Server, stored: &Value) {
    let bearer = stored["bearer"].as_str().map(|token| format!("Bearer {token}"));
    let mut headers = vec![("Content-Type", "application/json")];
    headers.extend(bearer.as_deref().map(|bearer| ("Authorization", bearer)));
    let (method, body) = match &stored["body"] {
        Value::Null => ("GET", String::new()),
        body => ("POST", body.to_string()),
    };
    let ask = || {
        let response = server.request(method, text(&stored["path"]), &headers, &body);
        let answer: Value = serde_json::from_str(&response.body).unwrap_or_default();
        json!({"status": response.status, "answer": answer})
    };
    let expected = json!({"status": stored["status"], "answer": stored["answer"]});
    if stored["awaited"] == true {
        eventually(&stored.to_string(), || has(&ask(), &expected));
    } else {
        assert_has(&ask(), expected);
    }
}

fn play_out(server: &Server, tournament: &Tournament) {
    tournament.until(server, |view| {
        // Any of these may be refused, as the tournament moves on meanwhile.
        for game in list(&view["games"]).iter().filter(|game| game["over"] == false) {
            if game["room"].is_string() {
                Table::across([server; 2], tournament.room_of(game)).seats[0].ask(resign());
            } else if game["table"].is_number() {
                let result = json!({"game": game["game"], "winner": game["players"][0]});
                tournament.ask(server, "/result", result);
            }
        }
        if view["awaited"] == "organiser" {
            tournament.ask(server, "/next", json!({"round": number(&view["round"]) + 1}));
        }
        view["status"] == "over"
    });
}

/// Takes each challenge that waits, and adds a result to the table.
fn play_in(server: &Server, group: &Group) {
    let before = group.get(server, "");
    for challenge in list(&before["challenges"]) {
        let (from, to) = (number(&challenge["from"]), challenge["to"].as_u64());
        let room = Room { id: text(&challenge["room"]).into(), tokens: Default::default() };
        group.accept(server, &room, to.unwrap_or((from == 0).into()) as usize).json(200);
    }
    group.beat(server, [0, 1]);
    let won = |view: &Value| number(&view["members"][0]["bagh_chal"]["won"]);
    assert_eq!(won(&group.get(server, "")), won(&before) + 1);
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
    for fixture in EVERY_FORMAT {
        fixture.assert_served_by(&fixture.serve(&fixture.copy(), &[]));
    }
}

#[test]
fn the_host_keeps_the_reports_bans_counts_and_browsers_of_format_3() {
    let (folder, site) = (FORMAT_3.copy(), FORMAT_3.each("stored_at").next().unwrap());
    let server = FORMAT_3.serve(&folder, &["--trusted-proxies", "127.0.0.1"]);
    assert_mentions(
        &output_of(&mut FORMAT_3.chautari(&folder, &["admin", "reports"])),
        &[
            r#"(handled): "A report that is handled""#,
            r#"by the host: "A report that is open""#,
            r#"guest said "A rude line""#,
            "203.0.113.8",
        ],
    );
    let banned = server.request("GET", "/api/pair", &[("X-Forwarded-For", "203.0.113.7")], "");
    assert_eq!(banned.json(403)["code"], "banned");

    let cookie = [("Cookie", text(&site["admin_cookie"]))];
    assert_eq!(server.request("GET", "/api/admin/usage", &cookie, "").json(200), site["usage"]);
    let link = json!({"key": site["admin_link"], "label": ""});
    assert_eq!(server.post("/api/admin/sign-in", &link).status, 204);
}

#[test]
fn the_pushes_that_format_3_had_yet_to_send_arrive() {
    let (folder, site) = (FORMAT_3.copy(), FORMAT_3.each("stored_at").next().unwrap());
    let (service, database) = (PushService::start(), folder.database());
    // The push service had another port then.
    for sql in [
        "UPDATE devices SET subscriber = replace(subscriber, ?, ?)",
        "UPDATE shelves SET value = replace(value, ?, ?)",
    ] {
        let origins = [text(&site["push_origin"]), &service.origin];
        rusqlite::Connection::open(&database).unwrap().execute(sql, origins).unwrap();
    }
    let _server = FORMAT_3.serve(&folder, &["--push-origins", &service.origin]);
    let pushes = [(); 3].map(|()| service.receive());
    assert!(pushes.iter().all(|push| push.notice()["body"].is_string()));
    let paths = BTreeSet::from(pushes.map(|push| push.path));
    assert_eq!(Vec::from_iter(paths), ["/called", "/host", "/retried"]);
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
