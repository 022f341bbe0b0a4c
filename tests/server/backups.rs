//! The backups that a server makes by itself, and `chautari restore`.

use std::fs;
use std::process::Command;

use crate::formats::{FORMAT_1, FORMAT_2, FORMAT_3};
use crate::harness::*;

/// With backups as they are by default.
fn backing_up(folder: &Folder, flags: &[&str]) -> Command {
    let mut command = folder.chautari(flags);
    command.env_remove("CHAUTARI_BACKUPS");
    command
}

/// Starts a server whose calendar is some days ahead, and waits for its backup.
fn on_day(day: i64, folder: &Folder) -> Server {
    // A little more than a day each day, as a backup is made a moment after the start.
    let server = Server::run(folder, ahead_by(day * 86_410, backing_up(folder, &[])));
    server.logged("made a backup");
    server
}

/// The oldest first.
fn files_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.join(name)).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|it| it.unwrap().path().display().to_string()).collect();
    paths.sort();
    paths
}

#[test]
fn over_a_year_a_week_of_backups_is_kept_and_one_from_the_middle_plays_on() {
    let folder = FORMAT_2.copy();
    let mut server = on_day(0, &folder);
    let room = server.table(bagh_chal(json!({}))).room;
    server.stop();
    fs::write(folder.join("backups/chautari-notes.db"), "The host's own").unwrap();
    let own = |folder| files_in(folder, "backups").into_iter().filter(|it| !it.contains("notes"));

    let (mut made, mut states) = (Vec::from_iter(own(&folder)), vec![Value::Null]);
    for day in (1..=8).chain([60, 120, 180, 240, 300, 365]) {
        let mut server = on_day(day, &folder);
        made.extend(own(&folder).next_back());
        let mut table = Table::across([&server; 2], room.clone());
        states.push(lasting(table.state()));
        table.advance();
        server.stop();
        let kept = if day < 7 { &made[..] } else { &made[made.len() - 7..] };
        assert_eq!(Vec::from_iter(own(&folder)), kept, "on day {day}");
    }
    assert!(folder.join("backups/chautari-notes.db").exists());

    let midsummer = made.len() - 4;
    output_of(&mut folder.chautari(&["restore", &made[midsummer]]));
    let server = on_day(500, &folder);
    let mut table = Table::across([&server; 2], room);
    assert_eq!(lasting(table.state()), states[midsummer]);
    table.advance();
}

#[test]
fn an_upgrade_from_each_format_backs_up_first_or_does_not_happen() {
    for (format, fixture) in [(1, FORMAT_1), (2, FORMAT_2)] {
        let folder = fixture.copy();
        let format_of = |path: &str| {
            let database = rusqlite::Connection::open(folder.join(path)).unwrap();
            database.query_one("PRAGMA user_version", [], |row| row.get::<_, i32>(0)).unwrap()
        };
        fs::write(folder.join("a file"), "").unwrap();
        let complaint = failure_of(&mut folder.chautari(&["--backups", "a file"]));
        assert_mentions(&complaint, &["not upgraded", "a file", "--backups"]);
        assert_eq!(format_of("chautari.db"), format);

        Server::inside(&folder, &["--backups", "other/disk"]).stop();
        let backups = files_in(&folder, "other/disk");
        assert_eq!(backups.iter().map(|it| format_of(it)).collect::<Vec<_>>(), [format]);
        output_of(&mut folder.chautari(&["restore", &backups[0]]));
        fixture.assert_served_by(&Server::inside(&folder, &[]));
        assert!(!folder.join("backups").exists());
    }
}

#[test]
fn a_backup_of_todays_format_restores_whole() {
    let (old, new) = (FORMAT_3.copy(), Folder::new());
    let backup = new.join("backup.db").display().to_string();
    output_of(&mut old.chautari(&["backup", &backup]));
    output_of(&mut new.chautari(&["restore", &backup]));
    FORMAT_3.assert_served_by(&FORMAT_3.serve(&new, &[]));
}

#[test]
fn the_host_and_the_players_are_told_of_backups() {
    let folder = Folder::new();
    let server = Server::run(&folder, backing_up(&folder, &["--metrics-listen", "127.0.0.1:0"]));
    server.logged("made a backup");
    let status = server.status();
    assert_has(
        &status,
        json!({"backups": {"count": 1, "error": null}, "storage": {"takes_new_rooms": true}}),
    );
    assert!(status["backups"]["last_at"].is_u64() && status["storage"]["free_bytes"].is_u64());
    assert_eq!(server.get("/api/site").json(200)["keeps"]["backups"], 7 * 86_400);
    assert_mentions(&failure_of(&mut backing_up(&folder, &["restore"])), &["backups/chautari-"]);

    let failing = Server::with(&["--backups", "chautari.db/x", "--metrics-listen", "127.0.0.1:0"]);
    eventually("the failure is told", || failing.status()["backups"]["error"].is_string());
    failing.create(bagh_chal(json!({})));
}

#[test]
fn a_restore_checks_first_and_keeps_what_it_replaces() {
    let mut server = Server::start();
    let folder = server.folder.clone();
    let mut table = server.table(bagh_chal(json!({})));
    table.play("c3");
    output_of(&mut folder.chautari(&["backup", "good.db"]));
    table.play("a1-b1");
    assert_mentions(&failure_of(&mut folder.chautari(&["restore", "good.db"])), &["stopped"]);
    // The last move is now only in the write-ahead log.
    server.kill();

    let good = fs::read(folder.join("good.db")).unwrap();
    let mut scratched = good.clone();
    scratched[good.len() - 4096..].fill(0xA5);
    let before = fs::read(folder.database()).unwrap();
    for bad in [&[][..], b"Dear diary", &good[..good.len() / 2], &scratched] {
        fs::write(folder.join("bad.db"), bad).unwrap();
        let complaint = failure_of(&mut folder.chautari(&["restore", "bad.db"]));
        assert_mentions(&complaint, &["bad.db", "nothing was changed"]);
    }
    assert!(fs::read(folder.database()).unwrap() == before);

    output_of(&mut folder.chautari(&["restore", "good.db"]));
    server.resume();
    assert_eq!(server.state(&table.room)["turn"], 1);

    // The way back, and with the server running.
    let kept = files_in(&folder, ".").into_iter().find(|it| it.contains("replaced")).unwrap();
    output_of(&mut folder.chautari(&["restore", "--on-restart", &kept]));
    assert_eq!(server.state(&table.room)["turn"], 1);
    server.restart();
    assert_eq!(server.state(&table.room)["turn"], 2);
}
