//! Many rooms for a long time: memory must stay level, and a crash must lose nothing.

use anyhow::{Context, Result, ensure};
use rustix::process::Signal;

use crate::load::{Load, Pace};
use crate::report::{Ratios, Runs};
use crate::server::{Kind, Server};
use crate::statistics::{Sorted, count, figure};
use crate::{Options, usage};

const READINGS: u32 = 10;

pub(super) async fn run(options: &Options, ratios: &mut Ratios) -> Result<()> {
    // At this rate every room plays its round to the end, and gives way to another.
    let (rooms, rate) = (options.shrunk(9000), options.shrunk(3000));
    let step = options.time(600) / READINGS;
    let mut server = Server::start(Kind::Sqlite, options, &[])?;
    let mut load = Load::start(&server, rooms, Pace::Scheduled(rate)).await?;
    let mut memory = Runs::new();
    let after = |reading| format!("After {:?}", step * reading);
    for reading in 1..=READINGS {
        load.run_for(step).await.with_context(|| server.log_end())?;
        let mebibytes = usage::memory(&server.processes())? / 1024.0;
        eprintln!("{}: {} MiB", after(reading), figure(mebibytes));
        memory.add(&after(reading), mebibytes);
    }
    let (log, open) = load.stop().await?;
    server.stop(Signal::KILL)?;
    let finished = log.finished.len();
    let played =
        Vec::from_iter(open.into_iter().filter_map(|it| it.progress()).chain(log.finished));

    server.start_again()?;
    for progress in &played {
        ensure!(progress.is_stored(&server.site).await?, "room {} lost a move", progress.room);
    }

    let column = ("MiB", (|it| *it) as fn(&f64) -> f64);
    memory.print(
        &format!("Soak: {} rooms at {} moves a second", count(rooms), count(rate)),
        &[column],
    );
    let delays: Sorted = log.moves.iter().map(|it| it.delay_ms()).collect();
    let [median, tail, worst] = [0.5, 0.99, 1.0].map(|share| figure(delays.quantile(share)));
    let [moves, finished, played] = [log.moves.len(), finished, played.len()].map(count);
    println!(
        "\n{moves} moves and {finished} finished rounds. Delay: median {median} ms, p99 {tail} ms, worst {worst} ms."
    );
    println!(
        "After SIGKILL and a restart, all {played} rooms were as their players last saw them."
    );
    let growth = memory.ratio(&after(READINGS), &after(1), column);
    ratios.add("Memory in the soak, last reading to first", growth);
    Ok(())
}
