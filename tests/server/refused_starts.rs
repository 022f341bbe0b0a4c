//! A server that can't serve says why in one line, fails, and leaves the database as it was.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rusqlite::Connection;

use crate::harness::*;

#[track_caller]
fn assert_refuses_to_start(folder: &Folder, words: &[&str]) {
    let before = fs::read(folder.database()).unwrap();
    let complaint = failure_of(&mut folder.chautari(&[]));
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert_mentions(&complaint, words);
    assert_mentions(&complaint, &["chautari.db"]);
    assert!(fs::read(folder.database()).unwrap() == before, "the file was changed");
}

fn used_folder() -> Folder {
    let mut server = Server::start();
    server.create(sea_battle(json!({})));
    server.stop();
    server.folder.clone()
}

fn after_sql(folder: Folder, sql: &str) -> Folder {
    Connection::open(folder.database()).unwrap().execute_batch(sql).unwrap();
    folder
}

#[test]
fn a_taken_port() {
    let (other, folder) = (Server::start(), Folder::new());
    let address = other.address.to_string();
    let complaint = failure_of(&mut folder.chautari(&["--listen", &address]));
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert_mentions(&complaint, &[&address, "in use"]);
    assert!(!folder.database().exists());
}

#[test]
fn a_file_that_is_no_database() {
    for contents in ["x", &"Dear diary. ".repeat(1000)] {
        let folder = Folder::new();
        fs::write(folder.database(), contents).unwrap();
        assert_refuses_to_start(&folder, &["not a database"]);
    }
}

#[test]
fn the_database_of_another_program() {
    let folder = after_sql(Folder::new(), "CREATE TABLE recipes (name TEXT)");
    assert_refuses_to_start(&folder, &["not a Chautari database"]);
}

#[test]
fn a_damaged_header_or_schema() {
    for damaged in [0..16, 16..24, 100..4096] {
        let folder = used_folder();
        let mut bytes = fs::read(folder.database()).unwrap();
        bytes[damaged].fill(0xA5);
        fs::write(folder.database(), bytes).unwrap();
        assert_refuses_to_start(&folder, &["damaged"]);
    }
    for sql in ["DROP TABLE entries", "ALTER TABLE rooms DROP touched_at", "DELETE FROM meta"] {
        assert_refuses_to_start(&after_sql(used_folder(), sql), &["damaged"]);
    }
}

#[test]
fn a_database_from_a_newer_release() {
    assert_refuses_to_start(&after_sql(used_folder(), "PRAGMA user_version = 99"), &["newer"]);
}

#[test]
fn a_database_that_another_server_is_using() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    assert_refuses_to_start(&server.folder, &["in use"]);
    table.play("c3");
}

#[test]
fn a_folder_that_does_not_exist() {
    let complaint = failure_of(&mut Folder::new().chautari(&["--database", "gone/x.db"]));
    assert_mentions(&complaint, &["gone", "does not exist"]);
}

#[test]
fn a_folder_that_its_user_cannot_write_is_named_with_the_user_and_the_fix() {
    let (folder, mode) = (Folder::new(), Permissions::from_mode);
    let (data, binary) = (folder.join("data"), folder.join("chautari"));
    fs::create_dir(&data).unwrap();
    fs::set_permissions(&data, mode(0o555)).unwrap();
    fs::set_permissions(folder.join("."), mode(0o755)).unwrap();
    // The build folder may be out of another user's reach. A copy made in this process could be
    // held open by another test's child, and so be too busy to run.
    output_of(Command::new("install").arg(env!("CARGO_BIN_EXE_chautari")).arg(&binary));

    // Root can write anywhere.
    let own = rustix::process::geteuid();
    let user = if own.is_root() { 54_321 } else { own.as_raw() };
    let mut command = Command::new(binary);
    command.args(["--listen", "127.0.0.1:0", "--database"]).arg(data.join("chautari.db"));
    let complaint = failure_of(command.env_clear().uid(user));
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert_mentions(&complaint, &[data.to_str().unwrap(), &user.to_string(), "chown"]);
}

#[test]
fn a_database_on_no_volume_where_one_is_required() {
    let folder = Folder::new();
    let requiring = |database: &str| {
        let mut command = folder.chautari(&["--database", database]);
        command.env("CHAUTARI_REQUIRE_VOLUME", "true");
        command
    };
    let complaint = failure_of(&mut requiring("/no-such-folder/chautari.db"));
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert_mentions(&complaint, &["mount a volume", "CHAUTARI_REQUIRE_VOLUME=false"]);

    let mounted = tempfile::tempdir_in("/dev/shm").unwrap();
    Server::run(&folder, requiring(mounted.path().join("chautari.db").to_str().unwrap()));
}
