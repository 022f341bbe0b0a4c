//! The benchmark. `tests/bench/run` builds and starts it, and `docs/performance.md` has the method.

mod chart;
mod delay;
mod load;
#[path = "../../server/harness/postgres.rs"]
mod postgres;
mod relay;
mod report;
mod sample;
mod scenarios;
mod script;
mod server;
mod statistics;
mod usage;
mod wire;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Parser, value_parser};
use tokio::runtime::{Builder, LocalOptions};
use tokio::signal::unix::{SignalKind, signal};

use crate::report::Ratios;
use crate::scenarios::Scenario;
use crate::server::Kind;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// Measures Chautari beside its peers. Tables go to standard output, progress to standard error
#[derive(Parser)]
#[command(name = "tests/bench/run")]
struct Options {
    #[arg(default_values = ["saturated", "paced", "distant", "scale", "stored", "spectators", "loading", "busy", "classroom", "tournament", "group", "page"])]
    scenarios: Vec<Scenario>,
    /// Which to compare in `saturated` and `paced`, with commas between
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "floor,chautari,players,postgres,two-nodes,colyseus,boardgame"
    )]
    servers: Vec<Kind>,
    /// How often each measurement is made
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u16).range(1..))]
    runs: u16,
    /// How long each lasts [default: 4; 20 for `scale`, 600 for `soak`]
    #[arg(long, value_parser = value_parser!(u16).range(1..))]
    seconds: Option<u16>,
    /// Divides the numbers of rooms and the rates, for a trial
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    shrink: u16,
    /// The server to measure
    #[arg(
        long,
        value_name = "FILE",
        env = "CHAUTARI_BIN",
        default_value = "target/release/chautari"
    )]
    chautari: PathBuf,
    /// Where to draw `saturated`, as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Be the floor, which the benchmark starts as a process of its own
    #[arg(long, hide = true)]
    relay: bool,
}

impl Options {
    fn shrunk(&self, number: usize) -> usize {
        number.div_ceil(self.shrink.into())
    }

    fn time(&self, usual_seconds: u16) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(usual_seconds).into())
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    if options.relay {
        return relay::serve();
    }
    let runtime = Builder::new_current_thread().enable_all().build_local(LocalOptions::default())?;
    runtime.block_on(async {
        // Leaving by an error, unlike dying of the signal, stops the servers and removes their files.
        let (mut interrupt, mut terminate) =
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        tokio::select! {
            result = run(&options) => result,
            _ = interrupt.recv() => bail!("interrupted"),
            _ = terminate.recv() => bail!("terminated"),
        }
    })
}

async fn run(options: &Options) -> Result<()> {
    let mut ratios = Ratios::default();
    for scenario in &options.scenarios {
        scenario.run(options, &mut ratios).await?;
    }
    ratios.print();
    Ok(())
}
