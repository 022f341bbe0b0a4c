//! The example bots. `cargo test` builds the one in Rust beside the server.

use std::path::Path;
use std::process::Command;

use crate::harness::*;

const CHAUTARI: &str = env!("CARGO_BIN_EXE_chautari");
const PYTHON_BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");

/// The one that has the `websockets` package, which `tests/prepare` installs for the system's.
fn python() -> &'static str {
    let has_it = |python: &&str| {
        let import = Command::new(python).args(["-c", "import websockets"]).output();
        import.is_ok_and(|output| output.status.success())
    };
    ["python3", "/usr/bin/python3"].into_iter().find(has_it).expect("run tests/prepare")
}

fn plays_each_game_from_an_invite_link(bot: impl Fn() -> Command + Sync) {
    let mut server = Server::start();
    let storm = json!({"size": 7, "ships": [3, 2, 2], "salvo": "ships_afloat"});
    for (index, settings) in [
        sea_battle(json!({"rounds": 3})),
        sea_battle(json!({"rules": storm})),
        bagh_chal(json!({"rounds": 2})),
    ]
    .into_iter()
    .enumerate()
    {
        let room = server.create(settings);
        let link = format!("http://{}/r/{}?lang=ne", server.address, room.id);
        let mut host = server.sit(&room, 0);
        let said = std::thread::scope(|scope| {
            let bot = scope.spawn(|| output_of(bot().arg(&link).env("no_proxy", "*")));
            host.sees(
                json!({"seats": [{}, {"name": "Example bot", "kind": "bot", "online": true}]}),
            );
            if index == 0 {
                server.stop();
                server = Server::inside(&server.folder, &["--listen", &server.address.to_string()]);
                host = server.sit(&room, 0);
            }
            while host.play_round()["status"] != "over" {
                host.ok(offer("next_round"));
                host.sees(json!({"status": "playing"}));
            }
            bot.join().unwrap()
        });
        assert_eq!(said.trim(), format!("match over, {}", host.state["score"]));
    }
}

#[test]
fn the_rust_one_plays_each_game_from_an_invite_link() {
    let bot = Path::new(CHAUTARI).with_file_name("examples/bot");
    plays_each_game_from_an_invite_link(|| {
        let mut command = Command::new(&bot);
        command.env_clear();
        command
    });
}

#[test]
fn the_python_one_plays_each_game_from_an_invite_link() {
    let python = python();
    plays_each_game_from_an_invite_link(|| {
        let mut command = Command::new(python);
        command.arg(PYTHON_BOT);
        command
    });
}

#[test]
fn the_python_one_sits_in_a_group_and_takes_its_challenges() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let group = Group::of(1, &server, json!({}));
    let link = format!("http://{}/g/{}", server.address, group.id);
    let start = || {
        let mut command = Command::new(python());
        command.args([PYTHON_BOT, &link, "Robo"]).current_dir(&folder).env("no_proxy", "*");
        Process::spawn(&mut command)
    };
    let bot = start();
    group.until(&server, |view| has(&view["members"][1], &json!({"name": "Robo", "bot": true})));
    let mut pupil = server.sit(&group.challenge(&server, 0, json!({"to": 1})), 0);
    pupil.sees(json!({"seats": [{}, {"name": "Robo", "kind": "bot"}]}));

    // Started again, it is the same member, and goes on with its game.
    drop(bot);
    let _bot = start();
    assert_eq!(pupil.play_round()["status"], "over");
    let view = group.until(&server, |view| !list(&view["recent"]).is_empty());
    assert_eq!(view["size"], 2);
}

#[test]
fn the_arena_measures_the_python_one_the_same_on_any_number_of_threads() {
    let bot = format!("exec:{} '{PYTHON_BOT}'", python());
    let wins = |game: &str, opponent: &str, flags: &str| {
        let mut arena = Command::new(CHAUTARI);
        arena.args(["arena", game, &bot, opponent, "--json", "--games", "20"]);
        let report: Value = output_of(arena.args(flags.split_whitespace())).parse().unwrap();
        assert_eq!(report["results"][0]["player"], *bot);
        number(&report["results"][0]["overall"]["wins"])
    };
    assert!(wins("sea_battle", "baseline", "--rule fleet=box") >= 17);
    assert_eq!(wins("bagh_chal", "medium", ""), 0);
    let salvos = |threads| format!("--rule size=8 --rule salvo=three --threads {threads}");
    assert_eq!(wins("sea_battle", "medium", &salvos(1)), wins("sea_battle", "medium", &salvos(3)));
}
