//! The example client, which `cargo test` builds beside the server.

use std::path::Path;
use std::process::Command;

use crate::harness::*;

#[test]
fn it_takes_an_invite_link_and_plays_a_match_of_either_game() {
    let bot = Path::new(env!("CARGO_BIN_EXE_chautari")).with_file_name("examples/bot");
    let server = Server::start();
    for settings in [sea_battle(json!({"rounds": 3})), bagh_chal(json!({"rounds": 2}))] {
        let room = server.create(settings);
        let link = format!("http://{}/r/{}?lang=ne", server.address, room.id);
        let mut host = server.sit(&room, 0);
        let said = std::thread::scope(|scope| {
            let bot = scope.spawn(|| output_of(Command::new(&bot).arg(&link).env_clear()));
            host.sees(json!({"seats": [{}, {"name": "Example bot"}]}));
            while host.play_round()["status"] != "over" {
                host.ok(offer("next_round"));
                host.sees(json!({"status": "playing"}));
            }
            bot.join().unwrap()
        });
        assert_eq!(said.trim(), format!("match over, {}", host.state["score"]));
    }
}
