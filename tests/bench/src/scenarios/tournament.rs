//! Whether the players of a full tournament notice its projectors.

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::Options;
use crate::load::AT_ONCE;
use crate::report::{Column, Ratios, Runs};
use crate::script::Script;
use crate::server::{Kind, Server};
use crate::statistics::{Sorted, count};
use crate::wire::chautari::{self, Reply};
use crate::wire::{Site, Socket, text};

const BETWEEN_MOVES: Duration = Duration::from_secs(1);
const CASES: [&str; 2] = ["No projector", "With projectors"];
const TAIL: Column<Round> = ("p99, ms", |round| round.delays.quantile(0.99));

struct Round {
    delays: Sorted,
    start_ms: f64,
    /// To each projector.
    bytes_a_second: f64,
}

pub(super) async fn run(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let (players, projectors) = (2 * options.shrunk(250), options.shrunk(50));
    let mut runs = Runs::new();
    for _ in 0..options.runs {
        for (case, projectors) in CASES.into_iter().zip([0, projectors]) {
            let server = Server::start(Kind::Sqlite, options, &[])?;
            let round = play_round(&server.site, players, projectors, options.time(20)).await;
            runs.add(case, round.with_context(|| server.log_end())?);
        }
    }
    runs.print(
        &format!("A tournament of {}, with {projectors} projectors", count(players)),
        &[
            ("Median delay, ms", |round| round.delays.median()),
            TAIL,
            ("Pairing and opening the rooms, ms", |round| round.start_ms),
            ("KB a second to each projector", |round| round.bytes_a_second / 1e3),
        ],
    );
    ratios.add("p99 with projectors, to without", runs.ratio(CASES[1], CASES[0], TAIL));
    Ok(())
}

/// Every room moves once a second. Half of them resign along the way, so the standings keep changing.
async fn play_round(
    site: &Site,
    players: usize,
    projectors: usize,
    time: Duration,
) -> Result<Round> {
    let organiser = site.post(0, "/api/tournaments", json!({ "game": "sea_battle" })).await?;
    let path = format!("/api/tournaments/{}", text(&organiser, "tournament")?);
    let mut tokens = Vec::new();
    for player in 0..players {
        let name = json!({ "name": format!("Player {player}") });
        tokens.push(site.post(0, &format!("{path}/join"), name).await?["token"].take());
    }
    let asked = Instant::now();
    let view =
        site.post(0, &format!("{path}/start"), json!({ "token": organiser["token"] })).await?;
    let start_ms = asked.elapsed().as_secs_f64() * 1e3;
    let games = view["games"].as_array().context("no games")?.iter().enumerate();
    let seating = stream::iter(games).map(|(number, game)| sit_down(site, game, &tokens, number));
    let mut tables: Vec<_> = seating.buffered(AT_ONCE).try_collect().await?;

    let (stop, stopped) = oneshot::channel();
    let node = site.nodes[0];
    // On a thread of their own, so that reading for them adds nothing to the delays measured here.
    let watching = thread::spawn(move || project(node, &path, projectors, stopped));
    let (begin, moves, rooms) =
        (Instant::now() + BETWEEN_MOVES, time.as_secs() as usize, tables.len());
    let playing = tables.iter_mut().enumerate().map(|(number, sockets)| {
        let moves = if number % 2 == 0 { moves } else { 1 + number % moves };
        play(sockets, number, moves, begin + BETWEEN_MOVES * number as u32 / rooms as u32)
    });
    let delays = try_join_all(playing).await?.into_iter().flatten().collect();
    drop(stop);
    let bytes = watching.join().expect("reading does not panic")?;
    let bytes_a_second =
        bytes as f64 / projectors as f64 / (begin.elapsed() + BETWEEN_MOVES).as_secs_f64();
    Ok(Round { delays, start_ms, bytes_a_second })
}

async fn sit_down(
    site: &Site,
    game: &Value,
    tokens: &[Value],
    number: usize,
) -> Result<[Socket; 2]> {
    let room = text(game, "room")?;
    let sit = async |seat: usize| {
        let player = game["players"][seat].as_u64().context("no player")?;
        chautari::place(site, seat, &room, &tokens[player as usize], Script::numbered(number)).await
    };
    Ok([sit(0).await?, sit(1).await?])
}

/// Returns the milliseconds until the opponent saw each move.
async fn play(
    sockets: &mut [Socket; 2],
    number: usize,
    moves: usize,
    first: Instant,
) -> Result<Vec<f64>> {
    let (shots, mut delays) = (&Script::numbered(number).shots, Vec::new());
    for shot in shots.iter().take(moves.min(shots.len() - 1)) {
        tokio::time::sleep_until((first + BETWEEN_MOVES * shot.turn as u32).into()).await;
        let sent = Instant::now();
        sockets[shot.seat].send(chautari::act(shot)).await?;
        let shows = |message: &[u8]| Ok(Reply::read(message)?.turn == Some(shot.turn + 1));
        sockets[shot.target()].until(shows).await?;
        delays.push(sent.elapsed().as_secs_f64() * 1e3);
        sockets[shot.seat].until(shows).await?;
    }
    if number % 2 == 1 {
        sockets[0].send(json!({ "type": "resign", "id": "0", "round": 1 }).to_string()).await?;
    }
    Ok(delays)
}

/// Returns the bytes that all of them were sent.
#[tokio::main(flavor = "current_thread")]
async fn project(
    node: SocketAddr,
    path: &str,
    projectors: usize,
    stopped: oneshot::Receiver<()>,
) -> Result<usize> {
    let (mut sockets, mut boards) = (Vec::new(), vec![0; projectors]);
    for _ in 0..projectors {
        let mut socket = Socket::open(node, &format!("{path}/wall/socket")).await?;
        socket.send(json!({ "type": "hello" }).to_string()).await?;
        sockets.push(socket);
    }
    let reading = sockets.iter_mut().zip(&mut boards).map(async |(socket, boards)| -> Result<()> {
        loop {
            *boards += usize::from(socket.receive().await?.starts_with(br#"{"type":"state""#));
        }
    });
    tokio::select! {
        Err(error) = try_join_all(reading) => return Err(error),
        _ = stopped => {}
    }
    ensure!(!boards.contains(&0), "a projector was shown no board");
    Ok(sockets.iter().map(|socket| socket.bytes).sum())
}
