//! Whether people notice that the bots and the coach have more work than they can do.

use std::cell::Cell;
use std::convert::Infallible;
use std::thread::available_parallelism;

use anyhow::Result;
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::Options;
use crate::load::Pace;
use crate::report::Runs;
use crate::sample::{CORES, DELAY, Sample, TAIL};
use crate::server::{Kind, Server};
use crate::statistics::count;
use crate::wire::chautari::{self, Reply};
use crate::wire::{Site, text};

/// Without a pause or a table to look moves up in, an expert thinks all the time.
const FLAGS: [&str; 4] = ["--bot-delay-ms", "0", "--tablebase", "off"];
const GAMES: [&str; 2] = ["sea_battle", "bagh_chal"];

pub(super) async fn run(options: &Options) -> Result<()> {
    let (rooms, rate) = (options.shrunk(1000), options.shrunk(500));
    let experts = 2 * available_parallelism()?.get();
    let reviewers = experts;
    let (mut runs, reviews) = (Runs::new(), Cell::new(0));
    for _ in 0..options.runs {
        for (case, experts, reviewers) in
            [("Bots idle", 0, 0), ("Bots and coach full", experts, reviewers)]
        {
            let server = Server::start(Kind::Sqlite, options, &FLAGS)?;
            let games = |number| GAMES.into_iter().cycle().take(number);
            let playing = try_join_all(games(experts).map(|it| play_on(&server.site, it)));
            let reviewing =
                try_join_all(games(reviewers).map(|it| review_on(&server.site, it, &reviews)));
            tokio::select! {
                sample = Sample::take(&server, rooms, Pace::Scheduled(rate), options.time(4)) => runs.add(case, sample?),
                Err(error) = playing => return Err(error),
                Err(error) = reviewing => return Err(error),
            }
        }
    }
    let title =
        format!("People beside bots: {} moves a second, {} rooms", count(rate), count(rooms));
    runs.print(&title, &[DELAY, TAIL, CORES]);
    println!(
        "\nFull is {experts} games between experts and {reviewers} reviews at a time; {} reviews were made.",
        reviews.get()
    );
    Ok(())
}

async fn play_on(site: &Site, game: &str) -> Result<Infallible> {
    loop {
        watch_bots(site, game, "expert").await?;
    }
}

/// Reviews are cached, so each needs a round of its own.
async fn review_on(site: &Site, game: &str, reviews: &Cell<usize>) -> Result<Infallible> {
    loop {
        let room = watch_bots(site, game, "easy").await?;
        site.get(&format!("/api/rooms/{room}/review?round=1")).await?;
        reviews.set(reviews.get() + 1);
    }
}

async fn watch_bots(site: &Site, game: &str, level: &str) -> Result<String> {
    let terms = json!({ "game": game, "opponent": "bots", "level": level });
    let room = text(&site.post(0, "/api/rooms", terms).await?, "room")?;
    let mut socket = chautari::enter(site, 0, &room, &Value::Null).await?;
    socket.until(|message| Ok(Reply::read(message)?.status == Some("over"))).await?;
    Ok(room)
}
