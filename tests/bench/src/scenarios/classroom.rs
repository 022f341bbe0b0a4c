//! Sixty pupils who all want the server to think at the same moment.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use chautari_engine::bagh_chal::{BaghChal, BaghChalRules};
use chautari_engine::{Aids, Bots, Game, Level, Seat, Status, Viewer};
use futures_util::future::try_join_all;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use crate::Options;
use crate::report::Runs;
use crate::server::{Kind, Server};
use crate::usage::Cpu;
use crate::wire::{Site, chautari, text};

const PUPILS: usize = 60;
const MOST_MOVES: usize = 80;

struct Wait {
    seconds: f64,
    cpu: f64,
}

pub(super) async fn run(options: &Options) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let table = folder.path().join("table").display().to_string();
    let solved = Command::new(&options.chautari).args(["solve", "--tablebase", &table]).output()?;
    ensure!(solved.status.success(), "the tablebase could not be made");

    let (pupils, mut runs) = (options.shrunk(PUPILS), Runs::new());
    let rounds: Vec<_> = (0..pupils as u64).map(Lesson::play).collect();
    for _ in 0..options.runs {
        let server = Server::start(Kind::Sqlite, options, &["--tablebase", &table])?;
        let site = &server.site;
        let rooms = try_join_all(rounds.iter().map(|it| it.finished_room(site))).await?;
        let experts = || try_join_all(rounds.iter().map(|it| bots_move(site, "expert", &it.late)));
        let hard = || bots_move(site, "hard", &rounds[0].late);
        // This loads the table.
        bots_move(site, "expert", &rounds[0].late).await?;

        let paths =
            Vec::from_iter(rooms.iter().map(|it| format!("/api/rooms/{it}/review?round=1")));
        let reviews = time(&server, try_join_all(paths.iter().map(|path| site.get(path)))).await?;
        runs.add("Every pupil's review", reviews);
        runs.add("Every pupil's expert, late in placing", time(&server, experts()).await?);
        runs.add("A hard bot alone", time(&server, hard()).await?);
        let (_, beside) = tokio::try_join!(experts(), time(&server, hard()))?;
        runs.add("A hard bot beside those experts", beside);
    }
    runs.print(
        &format!("A class of {pupils} at once, with the bots' usual pause"),
        &[("Seconds until the last", |it| it.seconds), ("Server's CPU seconds", |it| it.cpu)],
    );
    Ok(())
}

async fn time<T>(server: &Server, work: impl Future<Output = Result<T>>) -> Result<Wait> {
    let (started, before) = (Instant::now(), Cpu::of(&server.processes())?);
    work.await?;
    let cpu = (Cpu::of(&server.processes())? - before).total;
    Ok(Wait { seconds: started.elapsed().as_secs_f64(), cpu })
}

/// A round between a hard bot's goats and a medium bot's tigers, or between two mediums.
struct Lesson {
    actions: Vec<Value>,
    is_over: bool,
    /// The last position with the goats to move and at least six of them in hand.
    late: Value,
}

impl Lesson {
    fn play(seed: u64) -> Lesson {
        let (rules, rng) = (BaghChalRules::default(), &mut StdRng::seed_from_u64(seed));
        let levels = [[Level::Hard, Level::Medium][seed as usize % 2], Level::Medium];
        let mut game = BaghChal::start(rules, Seat::Host, &()).expect("the usual rules are legal");
        let (mut actions, mut late) = (Vec::new(), Value::Null);
        while let (Status::Turn(seat), ..MOST_MOVES) = (game.status(), actions.len()) {
            let (view, level) = (game.view(Viewer::Player(seat)), levels[seat as usize]);
            if seat == Seat::Host && view.in_hand >= 6 {
                late = json!({ "board": view.board, "to_move": "goats", "in_hand": view.in_hand });
            }
            let action = BaghChal::choose(rules, &view, seat, level, &Aids::default(), rng);
            game.apply(seat, &action).expect("a bot's move is legal");
            actions.push(json!(action));
        }
        Lesson { actions, is_over: matches!(game.status(), Status::Over(_)), late }
    }

    async fn finished_room(&self, site: &Site) -> Result<String> {
        let (room, token) = open(site, json!({ "game": "bagh_chal", "opponent": "local" })).await?;
        let mut socket = chautari::enter(site, 0, &room, &token).await?;
        let moves = self.actions.iter().enumerate().map(|(turn, action)| {
            json!({ "type": "act", "id": "0", "round": 1, "turn": turn, "action": action })
        });
        let resign = json!({ "type": "resign", "id": "0", "round": 1 });
        for command in moves.chain((!self.is_over).then_some(resign)) {
            socket.send(command.to_string()).await?;
            socket.until(|it| Ok(serde_json::from_slice::<Value>(it)?["type"] == "ok")).await?;
        }
        Ok(room)
    }
}

async fn open(site: &Site, terms: Value) -> Result<(String, Value)> {
    let made = site.post(0, "/api/rooms", terms).await?;
    Ok((text(&made, "room")?, made["token"].clone()))
}

async fn bots_move(site: &Site, level: &str, start: &Value) -> Result<()> {
    let terms = json!({
        "game": "bagh_chal", "opponent": "bot", "level": level, "first": "guest", "start": start,
    });
    let (room, token) = open(site, terms).await?;
    let mut socket = chautari::enter(site, 0, &room, &token).await?;
    socket.until(|it| Ok(serde_json::from_slice::<Value>(it)?["turn"] == 1)).await
}
