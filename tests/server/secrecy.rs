//! Nobody can learn where an unhit ship is.

use crate::harness::*;

/// A round's opening in which the guest hits A1, sinks a ship of one cell, and misses.
struct Opening {
    rules: Value,
    guest_fleet: Value,
    shots: Vec<(usize, Value)>,
    /// The host's next turn, and then turns of the guest's that are illegal.
    later: [Value; 3],
}

/// Every byte that the guest, a spectator and HTTP are told, but for the room's id.
fn overheard(server: &Server, opening: &Opening, host_fleet: Value) -> Vec<String> {
    let mut room = server.create(sea_battle(json!({"rounds": 3, "rules": opening.rules})));
    let mut watcher = server.watch(&room);
    let mut host = server.sit(&room, 0);
    watcher.sees(json!({"seats": [{"online": true}, {}]}));
    server.join(&mut room);
    watcher.sees(json!({"status": "playing"}));
    let mut guest = server.sit(&room, 1);
    watcher.sees(json!({"seats": [{}, {"online": true}]}));
    // The guest's own fleet was dealt at random.
    watcher.reach(number(&guest.ok(arrange(opening.guest_fleet.clone()))["seq"]));
    guest.heard.clear();

    let page = format!("/r/{}", room.id);
    let routes = ["", "/record", "/replay?round=1", "/review?round=1", "/review?round=0"];
    let mut answers = Vec::new();
    let placing = vec![(0, shuffle()), (0, arrange(host_fleet)), (0, ready()), (1, ready())];
    for (seat, command) in [placing, opening.shots.clone(), vec![(0, say("Missed me"))]].concat() {
        let player = if seat == 0 { &mut host } else { &mut guest };
        let seq = number(&player.ok(command)["seq"]);
        host.reach(seq);
        for outsider in [&mut guest, &mut watcher] {
            outsider.reach(seq);
            // A ship lies on A3 in one room only.
            assert_eq!(outsider.ask(with(shoot("A3"), json!({"turn": 99})))["type"], "error");
            assert_eq!(outsider.ask(arrange(ships("A3>3")))["type"], "error");
        }
        for path in routes.map(|route| room.path(route)).iter().chain([&page]) {
            let answer = server.get(path);
            answers.push(format!("{} {}", answer.status, answer.body));
        }
    }
    guest.refused(shoot("A3"), "not_your_turn");
    let [hosts_turn, illegal @ ..] = opening.later.clone();
    guest.reach(number(&host.ok(hosts_turn)["seq"]));
    for command in illegal {
        guest.refused(command, "illegal_move");
    }
    watcher.reach(guest.seq());
    let late = [server.sit(&room, 1).heard.remove(0), server.watch(&room).heard.remove(0)];

    let all = [guest.heard, watcher.heard, answers, late.into()].concat();
    all.iter().map(|message| message.replace(&room.id, "ROOM")).collect()
}

/// The ship that is hit on A1 lies another way in the `other` fleet, too.
fn assert_tells_nothing(opening: Opening, other: &str, cells: &str) {
    let server = Server::start();
    let one = overheard(&server, &opening, opening.guest_fleet.clone());
    let other = overheard(&server, &opening, ships(other));
    for (one, other) in one.iter().zip(&other) {
        assert_eq!(one, other);
    }
    assert_eq!(one.len(), other.len());
    assert!(one.iter().any(|message| message.contains(&format!(r#""cells":"{cells}"#))));
}

#[test]
fn rooms_that_differ_only_in_the_hosts_unhit_ships_tell_the_same_bytes() {
    let opening = Opening {
        rules: json!({}),
        guest_fleet: notebook_fleet(),
        shots: vec![(0, shoot("J10")), (1, shoot("A1")), (1, shoot("J1")), (1, shoot("E10"))],
        later: [shoot("J9"), shoot("A1"), shoot("I2")],
    };
    let other = "A1v2 J1>1 C3v4 E3v3 G3v3 I4v2 A9v2 C9>1 G8>1 I8>1";
    assert_tells_nothing(opening, other, "x.......-#");
}

#[test]
fn nor_do_salvos_in_a_small_sea_tell_of_touching_ships() {
    let opening = Opening {
        rules: json!({"size": 6, "ships": [4, 2, 1], "touching": true, "salvo": "ships_afloat"}),
        guest_fleet: ships("A1>4 A2v2 F1>1"),
        shots: vec![(0, salvo("F6 E6 D6")), (1, salvo("A1 F1 C6"))],
        // A salvo that is refused for one cell must not give away its others.
        later: [salvo("F5 E5"), salvo("A3 B1 A1"), salvo("A3 B1")],
    };
    assert_tells_nothing(opening, "A1v2 F2v4 F1>1", "x....#");
}

#[test]
fn the_next_round_hides_the_fleets_again() {
    let server = Server::start();
    let mut table = server.table(sea_battle(json!({"rounds": 3})));
    table.ok(0, resign());
    table.agree("next_round");
    assert_eq!(table.seats[0].state["view"]["seas"][1]["ships"], json!([]));
    assert_eq!(table.seats[1].state["view"]["seas"][0]["ships"], json!([]));
    assert_has(&server.state(&table.room)["view"]["seas"], json!([{"ships": []}, {"ships": []}]));
}

#[test]
fn a_token_is_never_logged_stored_or_shown() {
    for format in ["text", "json"] {
        let mut server = Server::with(&["--log-level", "debug", "--log-format", format]);
        let mut table = server.table(bagh_chal(json!({})));
        let tokens = table.room.tokens.clone();
        let mut watcher = server.watch(&table.room);
        table.play(FIVE_CAPTURES);
        table.agree("rematch");
        watcher.reach(table.seats[0].seq());
        let other = server.table(bagh_chal(json!({}))).room;
        server.post(&other.path("/join"), &json!({"token": tokens[0]})).refusal("room_full");
        let mut stranger = server.socket(&other);
        stranger.send(json!({"type": "hello", "token": tokens[1]}));
        stranger.closed();
        // Killed, so that the write-ahead log is there to be searched as well.
        server.kill();

        let files = std::fs::read_dir(server.folder.join(".")).unwrap();
        let stored: Vec<u8> =
            files.flat_map(|it| std::fs::read(it.unwrap().path()).unwrap()).collect();
        let stored = String::from_utf8_lossy(&stored);
        assert!(stored.contains("a1-c1"), "the journal is not where it was looked for");
        let shown =
            [&watcher, &table.seats[0], &table.seats[1]].map(|it| it.heard.concat()).concat();
        for token in tokens.iter().map(text) {
            assert!(![&stored, &*server.log(), &shown].iter().any(|it| it.contains(token)));
        }
    }
}
