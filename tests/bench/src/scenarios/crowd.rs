//! What it costs when many come to one room at once.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::Options;
use crate::report::{Column, Ratios, Runs};
use crate::server::{Kind, Server};
use crate::statistics::count;
use crate::usage::{self, Cpu};
use crate::wire::chautari::{self, Reply};
use crate::wire::{Site, text};

const ARRIVING_FOR: Duration = Duration::from_secs(3);
const SENT: Column<[f64; 2]> = ("KiB sent", |it| it[0]);
const TOLD: Column<[f64; 2]> = ("Until all know the count, ms", |it| it[1]);

/// As many as a seat may write, at their longest.
const LINES: usize = 10_000;
const LINE_LENGTH: usize = 500;
const CPU: Column<[f64; 2]> = ("CPU, ms", |it| it[0]);
const MEMORY: Column<[f64; 2]> = ("Peak memory, MiB", |it| it[1]);

pub(super) async fn spectators(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let cases = [50, 500].map(|it| options.shrunk(it)).map(|it| (it, format!("{it} spectators")));
    let mut runs = Runs::new();
    for _ in 0..options.runs {
        for (crowd, case) in &cases {
            let server = Server::start(Kind::Sqlite, options, &[])?;
            let room = text(
                &server.site.post(0, "/api/rooms", json!({ "game": "sea_battle" })).await?,
                "room",
            )?;
            let started = Instant::now();
            let arrivals = (0..*crowd).map(async |place| {
                sleep(ARRIVING_FOR * place as u32 / *crowd as u32).await;
                let mut socket = chautari::enter(&server.site, 0, &room, &Value::Null).await?;
                socket.until(|message| Ok(Reply::read(message)?.watchers == Some(*crowd))).await?;
                anyhow::Ok(socket)
            });
            let bytes: usize =
                try_join_all(arrivals).await?.iter().map(|socket| socket.bytes).sum();
            runs.add(case, [bytes as f64 / 1024.0, started.elapsed().as_secs_f64() * 1e3]);
        }
    }
    runs.print("Spectators who arrive within three seconds", &[SENT, TOLD]);
    let [(_, few), (_, many)] = &cases;
    ratios.add(&format!("Bytes sent, {many} to {few}"), runs.ratio(many, few, SENT));
    Ok(())
}

pub(super) async fn loading(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let (mut runs, lines) = (Runs::new(), options.shrunk(LINES));
    for kind in [Kind::Sqlite, Kind::Postgres] {
        let mut server = Server::start(kind, options, &[])?;
        let path = format!("/api/rooms/{}", fill_with_chat(&server.site, lines).await?);
        let cases = [(1, "1 request"), (12, "12 requests")]
            .map(|(it, name)| (it, format!("{}, {name}", kind.name())));
        for _ in 0..options.runs {
            for (requests, case) in &cases {
                server.stop(Signal::TERM)?;
                server.start_again()?;
                let before = Cpu::of(&server.processes())?;
                try_join_all((0..*requests).map(|_| server.site.get(&path))).await?;
                let cpu = (Cpu::of(&server.processes())? - before).total;
                runs.add(case, [cpu * 1e3, usage::peak_memory(&server.processes())? / 1024.0]);
            }
        }
        let [(_, one), (_, many)] = &cases;
        ratios.add(&format!("CPU to load a room, {many} to 1"), runs.ratio(many, one, CPU));
    }
    runs.print(&format!("Loading a room of {} chat lines", count(lines)), &[CPU, MEMORY]);
    Ok(())
}

async fn fill_with_chat(site: &Site, lines: usize) -> Result<String> {
    let host = site.post(0, "/api/rooms", json!({ "game": "bagh_chal" })).await?;
    let room = text(&host, "room")?;
    let mut socket = chautari::enter(site, 0, &room, &host["token"]).await?;
    let line = json!({ "type": "chat", "id": "0", "text": "ब".repeat(LINE_LENGTH) }).to_string();
    for _ in 0..lines {
        socket.send(line.clone()).await?;
        socket.until(|message| Ok(Reply::read(message)?.kind == "ok")).await?;
    }
    Ok(room)
}
