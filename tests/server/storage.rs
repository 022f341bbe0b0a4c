//! A full disk, a damaged room, rooms that rest or expire, and backups.

use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;
use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

use crate::clocks::{clock, ms_left};
use crate::harness::*;

/// With a limit of 0 every write to a file fails, as on a full disk.
fn limit_file_size(server: &Server, bytes: Option<u64>) {
    let maximum = getrlimit(Resource::Fsize).maximum;
    let limit = Rlimit { current: bytes.or(maximum), maximum };
    prlimit(Some(server.pid()), Resource::Fsize, limit).unwrap();
}

#[test]
fn on_a_full_disk_nothing_changes_and_with_room_again_play_goes_on() {
    let mut server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    let invite = server.create(sea_battle(json!({})));
    let before = lasting(table.play("c3"));

    limit_file_size(&server, Some(0));
    for command in [play("a1-b1"), say("Hello?"), offer("draw"), resign()] {
        table.seats[1].refused(command, "unavailable");
    }
    server.post("/api/rooms", &sea_battle(json!({}))).refusal("unavailable");
    server.post(&invite.path("/join"), &json!({})).refusal("unavailable");
    assert_eq!(server.get("/healthz").status, 503);
    let health = ["health", "--listen", &server.address.to_string()];
    assert_mentions(&failure_of(&mut server.folder.chautari(&health)), &["503"]);
    table.seats[0].sync();
    assert_eq!(lasting(table.state()), before);
    assert_eq!(lasting(&server.sit(&table.room, 0).state), before);

    limit_file_size(&server, None);
    assert_eq!(server.get("/healthz").status, 200);
    let after = lasting(table.play("a1-a2"));
    server.kill();
    server.resume();
    assert_eq!(lasting(&server.sit(&table.room, 0).state), after);
    assert_eq!(server.state(&invite)["status"], "waiting");
}

#[test]
fn a_disk_that_fills_halfway_through_a_write_keeps_just_what_was_acknowledged() {
    let mut server = Server::start();
    let room = server.create(bagh_chal(json!({})));
    let mut host = server.sit(&room, 0);
    let log_size = server.folder.join("chautari.db-wal").metadata().unwrap().len();
    limit_file_size(&server, Some(log_size + 50_000));
    let stored = (0..500).position(|_| host.ask(say(&"x".repeat(500)))["code"] == "unavailable");
    server.kill();
    server.resume();
    assert_eq!(server.state(&room)["seq"], 1 + stored.expect("the disk fills"));
}

#[test]
fn clocks_stand_still_while_the_disk_is_full() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(clock(600, 0)));
    limit_file_size(&server, Some(0));
    table.seats[0].refused(play("c3"), "unavailable");
    let mut readings = Vec::new();
    eventually("the clock stands still", || {
        readings.push(ms_left(&server.state(&table.room), 0));
        readings.iter().filter(|&reading| Some(reading) == readings.last()).count() == 30
    });
    limit_file_size(&server, None);
    eventually("it runs again", || Some(&ms_left(&server.state(&table.room), 0)) < readings.last());
}

#[test]
fn a_room_whose_journal_is_unreadable_is_an_error_and_harms_no_other() {
    let damages = [
        "UPDATE entries SET body = 'gibberish' WHERE body LIKE '%\"e3\"%'",
        "UPDATE entries SET body = replace(body, '\"e3\"', '\"a1\"')",
        "DELETE FROM entries WHERE body LIKE '%\"e3\"%'",
    ];
    for damage in damages {
        let mut server = Server::start();
        let [mut broken, mut sound] = [(); 2].map(|()| server.table(bagh_chal(json!({}))));
        broken.play("e3 a1-b1");
        sound.play("c3");
        server.stop();
        Connection::open(server.folder.database()).unwrap().execute(damage, []).unwrap();
        server.resume();

        server.get(&broken.room.path("")).refusal("unavailable");
        server.post(&broken.room.path("/join"), &json!({})).refusal("unavailable");
        assert_eq!(Socket::open(&server, &broken.room.path("/socket")).err(), Some(503));
        server.logged(&broken.room.id);
        sound.reconnect(&server);
        sound.play("a1-b1");
        assert_eq!(server.get("/healthz").status, 200);
        output_of(&mut server.folder.chautari(&["admin", "delete", &broken.room.id]));
        eventually("it is deleted", || server.get(&broken.room.path("")).status == 404);
    }
}

#[test]
fn an_idle_room_leaves_memory_and_comes_back_whole() {
    let server = Server::with(&["--evict-after", "200ms", "--metrics-listen", "127.0.0.1:0"]);
    let [mut idle, mut attended] = [(); 2].map(|()| server.table(sea_battle(json!({}))));
    idle.place(&notebook_fleet());
    idle.ok(0, shoot("A1"));
    let (before, room) = (lasting(idle.ok(0, say("Back soon"))), idle.room.clone());
    drop(idle);
    eventually("one room is left", || server.metric("chautari_rooms") == 1.0);

    let mut host = server.sit(&room, 0);
    assert_eq!(lasting(&host.state), before);
    assert_eq!(host.receive()["text"], "Back soon");
    // A second copy of the room in memory would not reach these sockets.
    let seq = number(&server.sit(&attended.room, 0).ok(ready())["seq"]);
    attended.seats[1].reach(seq);
}

fn is_gone(server: &Server, room: &Room) -> bool {
    server.get(&room.path("")).status == 404
}

#[test]
fn an_unused_invite_expires_before_a_match_and_then_nothing_of_either_is_left() {
    let mut server = Server::start();
    let played = server.table(bagh_chal(json!({}))).room;
    let invite = server.create(bagh_chal(json!({})));
    server.stop();

    let mut server = Server::inside(&server.folder, &["--invite-lifetime", "1s"]);
    eventually("the invite expires", || is_gone(&server, &invite));
    assert!(!is_gone(&server, &played));
    server.stop();

    let server = Server::inside(&server.folder, &["--room-lifetime", "1s"]);
    eventually("the match expires", || is_gone(&server, &played));
    assert_eq!(server.get(&format!("/r/{}", played.id)).status, 404);
    let database = Connection::open(server.folder.database()).unwrap();
    assert_eq!(database.query_one("SELECT count(*) FROM entries", [], |row| row.get(0)), Ok(0));
}

/// Moves a stopped server's past back, by the calendar and by the time for which it has run.
fn let_days_pass(server: &Server, stopped: u64, running: u64) {
    let (calendar, play_time) = ((stopped + running) * 86_400_000, running * 86_400_000);
    let sql = format!(
        "UPDATE rooms SET touched_at = touched_at - {calendar};
         UPDATE meta SET play_time = play_time + {play_time}"
    );
    Connection::open(server.folder.database()).unwrap().execute_batch(&sql).unwrap();
}

#[test]
fn by_default_only_an_unused_invite_ever_expires() {
    let mut server = Server::start();
    let played = server.table(bagh_chal(json!({}))).room;
    let planned = Tournament::of(0, &server, json!({}));
    let invite = server.create(bagh_chal(json!({})));
    server.stop();
    let_days_pass(&server, 0, 3650);
    server.resume();
    eventually("the invite expires", || is_gone(&server, &invite));
    assert!(!is_gone(&server, &played));
    planned.view(&server);
}

#[test]
fn a_lifetime_counts_only_time_that_the_server_ran_and_then_sockets_close() {
    // An invite's expiry shows that the server has looked for what is old.
    let mut server = Server::with(&["--room-lifetime", "90d", "--invite-lifetime", "1s"]);
    let room = server.create(bagh_chal(json!({"opponent": "local"})));
    server.stop();
    let_days_pass(&server, 400, 89);
    server.resume();
    let (invite, mut lingering) = (server.create(bagh_chal(json!({}))), server.sit(&room, 0));
    eventually("the invite expires", || is_gone(&server, &invite));
    assert!(!is_gone(&server, &room));

    let database = Connection::open(server.folder.database()).unwrap();
    database.execute("UPDATE rooms SET idle_since = idle_since - 2 * 86400000", []).unwrap();
    assert_eq!(lingering.closed(), 1001);
    assert!(is_gone(&server, &room));
}

#[test]
fn a_start_on_a_full_disk_says_so_and_a_backup_elsewhere_works() {
    let mut server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    let expected = lasting(table.play("c3"));
    server.stop();
    // With small pages the backup fits under a limit that leaves no room for SQLite's 32 KB index.
    let shrink =
        "PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM; PRAGMA journal_mode = WAL";
    Connection::open(server.folder.database()).unwrap().execute_batch(shrink).unwrap();
    let without_room = |arguments: &[&str]| {
        let mut command = std::process::Command::new("sh");
        let limited = r#"trap '' XFSZ && ulimit -f 60 && exec "$@""#;
        command.args(["-c", limited, "sh", env!("CARGO_BIN_EXE_chautari")]).args(arguments);
        command.current_dir(server.folder.join(".")).env_clear();
        command
    };
    let complaint = failure_of(&mut without_room(&["--listen", "127.0.0.1:0"]));
    assert!(complaint.contains("disk is full") && !complaint.contains("damaged"), "{complaint}");

    let elsewhere = Folder::new();
    output_of(&mut without_room(&["backup", elsewhere.database().to_str().unwrap()]));
    let restored = Server::inside(&elsewhere, &[]);
    table.reconnect(&restored);
    assert_eq!(lasting(table.state()), expected);
}

#[test]
fn a_backup_made_during_play_restores_all_that_came_before_it() {
    let server = Server::start();
    let mut resting = server.table(sea_battle(json!({})));
    let expected = lasting(resting.place(&notebook_fleet()));
    let mut busy = server.table(bagh_chal(json!({})));
    let seq_before = number(&busy.play("c3")["seq"]);

    let (elsewhere, done) = (Folder::new(), AtomicBool::new(false));
    let target = elsewhere.database();
    let backup = || server.folder.chautari(&["backup", target.to_str().unwrap()]);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for _ in (0..5000).take_while(|_| !done.load(Ordering::Relaxed)) {
                busy.ok(0, say("Still here"));
            }
        });
        output_of(&mut backup());
        done.store(true, Ordering::Relaxed);
    });
    assert_mentions(&failure_of(&mut backup()), &["exists"]);

    let restored = Server::inside(&elsewhere, &[]);
    resting.reconnect(&restored);
    assert_eq!(lasting(resting.state()), expected);
    busy.reconnect(&restored);
    assert!(busy.seats[0].seq() >= seq_before);
    busy.play("a1-b1");
}
