//! Whether rooms that only lie in the database slow the start, or the opening of one.

use std::time::Instant;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use rustix::process::Signal;
use serde_json::json;

use crate::Options;
use crate::load::AT_ONCE;
use crate::report::{Column, Ratios, Runs};
use crate::server::{Kind, Server};
use crate::statistics::count;
use crate::wire::{Progress, Room};

const SHOTS: usize = 50;
/// A start takes milliseconds, so it needs more repeats than a run under load.
const STARTS_A_RUN: u16 = 7;
const START: Column<[f64; 2]> = ("Start, ms", |it| it[0]);
const OPEN: Column<[f64; 2]> = ("Opening a room, ms", |it| it[1]);

pub(super) async fn run(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let rooms = options.shrunk(100_000);
    let (empty, full) = ("1 stored room", &format!("{} stored rooms", count(rooms)));
    eprintln!("Making {full}");
    let mut cases = [(empty, fill(options, 1).await?), (full, fill(options, rooms).await?)];
    let mut runs = Runs::new();
    for _ in 0..options.runs.saturating_mul(STARTS_A_RUN) {
        for (case, (server, progress)) in &mut cases {
            let began = Instant::now();
            server.start_again()?;
            server.site.get("/api/site").await?;
            let started = Instant::now();
            ensure!(progress.is_stored(&server.site).await?, "the room came back changed");
            runs.add(case, [started - began, started.elapsed()].map(|it| it.as_secs_f64() * 1e3));
            server.stop(Signal::TERM)?;
        }
    }
    runs.print("Stored rooms", &[START, OPEN]);
    for (what, column) in [("Start", START), ("Opening a room", OPEN)] {
        ratios.add(&format!("{what}, {full} to 1"), runs.ratio(full, empty, column));
    }
    Ok(())
}

/// A stopped server, whose oldest room is in mid-round. The others are invites.
async fn fill(options: &Options, rooms: usize) -> Result<(Server, Progress)> {
    let mut server = Server::start(Kind::Sqlite, options, &[])?;
    let mut room = Room::open(Kind::Sqlite, &server.site, 0).await?;
    for _ in 0..SHOTS {
        room.shoot().await?;
    }
    let progress = room.progress().expect("shots were fired");
    drop(room);
    let invite = |_| server.site.post(0, "/api/rooms", json!({ "game": "sea_battle" }));
    stream::iter(1..rooms)
        .map(invite)
        .buffer_unordered(AT_ONCE)
        .try_for_each(async |_| Ok(()))
        .await?;
    server.stop(Signal::TERM)?;
    Ok((server, progress))
}
