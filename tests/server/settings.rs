//! Settings that are easy to get wrong: no slip may cost data, or pass in silence.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::harness::*;

#[test]
fn a_slip_that_would_destroy_data_is_refused() {
    let mut server = Server::start();
    let room = server.create(bagh_chal(json!({})));
    server.stop();
    fs::write(server.folder.join("diary.txt"), "Dear diary").unwrap();
    for (flag, value, advice) in [
        ("--room-lifetime", "0", "never"),
        ("--invite-lifetime", "0d", "never"),
        ("--room-lifetime", "3m", "months"),
        ("--tablebase", "chautari.db", "overwrite"),
        ("--tablebase", "diary.txt", "overwrite"),
        ("--database", ":memory:", "file"),
        ("--database", "", "file"),
        ("--max-database-size", "500", "500MB"),
    ] {
        assert_mentions(&failure_of(&mut server.folder.chautari(&[flag, value])), &[flag, advice]);
    }
    let forever = ["--room-lifetime", "never", "--invite-lifetime", "never"];
    Server::inside(&server.folder, &forever).state(&room);
}

#[test]
fn other_words_for_off_name_no_file() {
    for word in ["false", "no", "0", "OFF", "none"] {
        let complaint = failure_of(&mut Folder::new().chautari(&["solve", "--tablebase", word]));
        assert_mentions(&complaint, &["switched off"]);
    }
}

#[test]
fn an_empty_variable_counts_as_unset() {
    let folder = Folder::new();
    let help = output_of(&mut folder.chautari(&["--help"]));
    let variables = help.split("[env: ").skip(1).map(|rest| rest.split(['=', ']']).next().unwrap());
    let mut command = folder.chautari(&["--listen", "127.0.0.1:0"]);
    command.envs(variables.map(|name| (name.trim(), "")));
    Server::run(&folder, command).create(bagh_chal(json!({})));
    assert!(folder.database().exists());
    output_of(folder.chautari(&["backup", "copy.db"]).env("CHAUTARI_DATABASE", ""));
}

#[test]
fn the_log_names_the_store_and_warns_of_a_database_url_that_goes_unused() {
    let folder = Folder::new();
    let mut command = folder.chautari(&[]);
    command.env("DATABASE_URL", "postgres://club:hidden-word@127.0.0.1:1/games");
    let server = Server::run(&folder, command);
    assert_mentions(&server.logged("SQLite"), &[folder.database().to_str().unwrap()]);
    assert_mentions(&server.logged("DATABASE_URL"), &["WARN", "CHAUTARI_DATABASE"]);
    assert!(!server.log().contains("hidden-word"));
}

#[test]
fn other_users_can_read_neither_a_new_database_nor_its_backup() {
    let server = Server::start();
    output_of(&mut server.folder.chautari(&["backup", "copy.db"]));
    for name in ["chautari.db", "chautari.db-wal", "copy.db"] {
        assert_eq!(fs::metadata(server.folder.join(name)).unwrap().mode() & 0o777, 0o600, "{name}");
    }
}

#[test]
fn the_ready_files_name_only_settings_that_exist() {
    let help = output_of(&mut Folder::new().chautari(&["--help"]));
    for file in [include_str!("../../fly.toml"), include_str!("../../render.yaml")] {
        let words = file.split([' ', '\n']);
        let variables = Vec::from_iter(words.filter(|word| word.starts_with("CHAUTARI_")));
        assert!(variables.contains(&"CHAUTARI_CLIENT_ADDRESS_HEADER"));
        assert_mentions(&help, &variables);
    }
}
