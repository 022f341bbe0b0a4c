//! Whether a group's past slows the opening of its page, or the counting of a result.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use chautari_engine::{BySeat, GameId};
use chautari_play::group::{Group, Report, Request, StoredRows};
use chautari_play::protocol::GroupGame;
use chautari_play::room::Moment;
use chautari_play::{Id, Journal};
use rand::RngExt;
use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::Options;
use crate::report::{Column, Ratios, Runs};
use crate::server::{Kind, Server};
use crate::statistics::{Sorted, count};
use crate::wire::chautari::{self, Reply};
use crate::wire::{Site, text};

const MEMBERS: usize = 500;
const STARTS_A_RUN: u16 = 3;
const RESULTS_A_START: usize = 15;
/// Most of the past is made in large changes, and its end one result at a time, as in play.
const GAMES_IN_A_CHANGE: usize = 1000;
const LAST_GAMES: usize = 400;
const OPEN: Column<[f64; 3]> = ("Opening its page after a start, ms", |it| it[0]);
const HISTORY: Column<[f64; 3]> = ("A member's page, ms", |it| it[1]);
const RESULT: Column<[f64; 3]> = ("From a resignation to its result, ms", |it| it[2]);

struct Club {
    server: Server,
    path: String,
    tokens: Vec<Value>,
}

pub(super) async fn run(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let games = options.shrunk(100_000);
    let (new, old) = ("A new group", &format!("{} games", count(games)));
    let mut cases = [(new, found(options, 0).await?), (old, found(options, games).await?)];
    let mut runs = Runs::new();
    for _ in 0..options.runs.saturating_mul(STARTS_A_RUN) {
        for (case, club) in &mut cases {
            club.server.start_again()?;
            runs.add(case, club.measure().await.with_context(|| club.server.log_end())?);
            club.server.stop(Signal::TERM)?;
        }
    }
    runs.print(&format!("A group of {MEMBERS}"), &[OPEN, HISTORY, RESULT]);
    ratios.add(&format!("A group's result, after {old} to none"), runs.ratio(old, new, RESULT));
    Ok(())
}

fn ms_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1e3
}

impl Club {
    async fn measure(&self) -> Result<[f64; 3]> {
        let site = &self.server.site;
        site.get("/api/site").await?;
        let mut times = [0.0; 3];
        for (time, route) in times.iter_mut().zip(["", "/members/0"]) {
            let began = Instant::now();
            self.get(route).await?;
            *time = ms_since(began);
        }
        let mut results = Vec::new();
        for from in 0..RESULTS_A_START {
            results.push(self.play(site, from).await?);
        }
        times[2] = Sorted::from_iter(results).median();
        Ok(times)
    }

    async fn get(&self, route: &str) -> Result<Value> {
        let token = self.tokens[0].as_str().context("no token")?;
        self.server.site.get_as(token, &format!("{}{route}", self.path)).await
    }

    /// Returns the milliseconds from the resignation until the game is among the group's.
    async fn play(&self, site: &Site, from: usize) -> Result<f64> {
        let (host, guest) = (&self.tokens[from], &self.tokens[MEMBERS - 1]);
        let wanted = json!({ "token": host, "game": "bagh_chal", "first": "host" });
        let room = text(&site.post(0, &format!("{}/challenge", self.path), wanted).await?, "room")?;
        site.post(0, &format!("/api/rooms/{room}/join"), json!({ "token": guest })).await?;
        let mut socket = chautari::enter(site, 0, &room, host).await?;
        let action = json!({ "type": "move", "move": "c3" });
        let act = json!({ "type": "act", "id": "0", "round": 1, "turn": 0, "action": action });
        socket.send(act.to_string()).await?;
        socket.until(|message| Ok(Reply::read(message)?.kind == "ok")).await?;
        let began = Instant::now();
        socket.send(json!({ "type": "resign", "id": "1", "round": 1 }).to_string()).await?;
        socket.until(|message| Ok(Reply::read(message)?.kind == "ok")).await?;
        let between = format!("/games?member={from}&against={}", MEMBERS - 1);
        while self.get(&between).await?["games"][0]["room"] != room {
            ensure!(began.elapsed().as_secs() < 10, "a result was not counted");
        }
        Ok(ms_since(began))
    }
}

/// A stopped server with one full group.
async fn found(options: &Options, games: usize) -> Result<Club> {
    let mut server = Server::start(Kind::Sqlite, options, &[])?;
    let made = server.site.post(0, "/api/groups", json!({ "title": "Club" })).await?;
    let path = format!("/api/groups/{}", text(&made, "group")?);
    let names = Vec::from_iter((0..MEMBERS).map(|member| format!("Member{member}"))).join("\n");
    let list = json!({ "token": made["token"], "names": names });
    let added = server.site.post(0, &format!("{path}/add"), list).await?;
    let members = added["members"].as_array().context("no members")?;
    let tokens = members.iter().map(|member| member["token"].clone()).collect();
    server.stop(Signal::TERM)?;
    write_past(&server.database(), games)?;
    Ok(Club { server, path, tokens })
}

/// Playing them would take an hour, so the server's own pure code counts made-up results, and its
/// changes are written to the file as the store writes them. The group is the file's only journal.
fn write_past(database: &Path, mut games: usize) -> Result<()> {
    let (mut connection, rng) = (Connection::open(database)?, &mut rand::rng());
    let file = connection.transaction()?;
    let mut journal: Vec<String> = (file.prepare("SELECT body FROM entries ORDER BY id")?)
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let id = Id(file.query_row("SELECT id FROM rooms", [], |row| row.get(0))?);
    let mut group = Group::replay(id, &journal)?;
    while games > 0 {
        let now = games.saturating_sub(LAST_GAMES).clamp(1, GAMES_IN_A_CHANGE);
        games -= now;
        let results = (0..now).map(|part| (part, Some(made_up_game()))).collect();
        let report = Report::new(Id::random(rng), results);
        let stored = StoredRows { version: group.rows_version(), rows: Vec::new() };
        let change =
            group.step(Some(&Request::Report(&report, &stored)), &Moment::default(), rng)?;
        let change = change.context("the results were not counted")?;
        for mut row in change.results {
            row.source = Id::random(rng);
            let BySeat(host, guest) = row.members;
            let columns = (id.0, row.number, row.source.0, host, guest, json!(row).to_string());
            file.prepare_cached("INSERT INTO results VALUES (?, ?, ?, ?, ?, 1, ?)")?
                .execute(columns)?;
        }
        if change.is_checkpoint {
            journal.clear();
        }
        journal.push(change.entry);
        group = change.group;
    }
    file.execute("DELETE FROM entries", [])?;
    for (row, body) in (1..).zip(&journal) {
        file.execute("INSERT INTO entries VALUES (?1, nullif(?1 - 1, 0), ?2)", (row, body))?;
    }
    file.execute("UPDATE rooms SET seq = ?, newest = ?", (group.seq(), journal.len()))?;
    Ok(file.commit()?)
}

fn made_up_game() -> GroupGame {
    let rng = &mut rand::rng();
    let host = rng.random_range(..MEMBERS);
    let members = BySeat(host, (host + rng.random_range(1..MEMBERS)) % MEMBERS);
    let winner = [None, Some(members.0), Some(members.1)][rng.random_range(..3usize)];
    let game = GameId::ALL[rng.random_range(..GameId::ALL.len())];
    GroupGame {
        room: Some(Id::random(rng)),
        round: 1,
        game,
        members,
        winner,
        at: 1_790_000_000_000,
    }
}
