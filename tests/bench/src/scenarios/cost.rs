//! What a move and a room cost.

use anyhow::Result;

use crate::load::Pace;
use crate::report::{Ratios, Runs};
use crate::sample::{
    BYTES, CPU, DELAY, GENERATOR, MEMORY, POSTGRES, RATE, SYSTEM, Sample, TAIL, USER,
};
use crate::server::{Kind, Server};
use crate::statistics::count;
use crate::{Options, chart};

pub(super) async fn saturated(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let rooms = options.shrunk(2000);
    let runs = compare(options, &options.servers, rooms, Pace::Saturated).await?;
    let columns = [CPU, USER, SYSTEM, POSTGRES, MEMORY, RATE, BYTES, GENERATOR];
    runs.print(&format!("Saturated, {} rooms", count(rooms)), &columns);
    let against = |peer: Kind, column| runs.ratio(Kind::Sqlite.name(), peer.name(), column);
    ratios.add("CPU a move, saturated, to the relay's", against(Kind::Floor, CPU));
    ratios.add("CPU a move, saturated, to Colyseus's", against(Kind::Colyseus, CPU));
    ratios.add("CPU a move, saturated, to boardgame.io's", against(Kind::Boardgame, CPU));
    ratios.add("Memory a room, to the relay's", against(Kind::Floor, MEMORY));
    let (postgres, floor) = (Kind::Postgres.name(), runs.median(Kind::Floor.name(), CPU));
    ratios.add(
        "Moves a second, PostgreSQL's to SQLite's",
        runs.ratio(postgres, Kind::Sqlite.name(), RATE),
    );
    let own_cpu = runs.median(postgres, POSTGRES).zip(floor).map(|(own, floor)| own / floor);
    ratios.add("PostgreSQL's own CPU a move, to the relay's", own_cpu);
    if let Some(file) = &options.chart {
        std::fs::write(file, chart::draw(&runs))?;
    }
    Ok(())
}

pub(super) async fn paced(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let (rooms, rate) = (options.shrunk(1000), options.shrunk(500));
    let runs = compare(options, &options.servers, rooms, Pace::Scheduled(rate)).await?;
    let title = format!("{} moves a second, {} rooms", count(rate), count(rooms));
    runs.print(&title, &[CPU, USER, SYSTEM, POSTGRES, MEMORY, DELAY, TAIL]);
    let ratio = runs.ratio(Kind::Sqlite.name(), Kind::Floor.name(), CPU);
    ratios.add(&format!("CPU a move at {rate} a second, to the relay's"), ratio);
    Ok(())
}

pub(super) async fn distant(options: &Options) -> Result<()> {
    let (rooms, rate) = (options.shrunk(100), options.shrunk(50));
    let runs =
        compare(options, &[Kind::Postgres, Kind::Distant], rooms, Pace::Scheduled(rate)).await?;
    runs.print(&format!("A distant database, at {rate} moves a second"), &[DELAY, TAIL]);
    Ok(())
}

/// The servers take turns, so that a slow minute of the machine's does not fall on one alone.
async fn compare(
    options: &Options,
    servers: &[Kind],
    rooms: usize,
    pace: Pace,
) -> Result<Runs<Sample>> {
    let mut runs = Runs::new();
    for _ in 0..options.runs {
        for &kind in servers {
            let server = Server::start(kind, options, &[])?;
            runs.add(kind.name(), Sample::take(&server, rooms, pace, options.time(4)).await?);
        }
    }
    Ok(runs)
}

pub(super) async fn scale(options: &Options, ratios: &mut Ratios) -> Result<()> {
    let cases =
        [900, 9000].map(|it| options.shrunk(it)).map(|it| (it, format!("{} rooms", count(it))));
    let rate = options.shrunk(2000);
    // One period of the heartbeat, which is the cost that grows with the sockets.
    let time = options.time(20);
    let mut runs = Runs::new();
    for _ in 0..options.runs {
        for (rooms, case) in &cases {
            let server = Server::start(Kind::Sqlite, options, &[])?;
            runs.add(case, Sample::take(&server, *rooms, Pace::Scheduled(rate), time).await?);
        }
    }
    let title = format!("More rooms, at {} moves a second", count(rate));
    runs.print(&title, &[CPU, USER, SYSTEM, MEMORY, DELAY, TAIL]);
    let [(_, few), (_, many)] = &cases;
    for (what, column) in [("CPU a move", CPU), ("Memory a room", MEMORY)] {
        ratios.add(&format!("{what}, {many} to {few}"), runs.ratio(many, few, column));
    }
    Ok(())
}
