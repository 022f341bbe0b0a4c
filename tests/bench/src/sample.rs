//! One measurement of one server under load.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::unistd::Pid;

use crate::load::{Load, Pace};
use crate::report::Column;
use crate::server::Server;
use crate::statistics::{Sorted, figure};
use crate::usage::{self, Cpu};

/// Played before the measuring begins, so that the load is steady by then.
const LEAD_IN: Duration = Duration::from_millis(500);

pub(crate) struct Sample {
    seconds: f64,
    moves: f64,
    bytes: f64,
    rooms: f64,
    /// In KiB, over what the server had before its first room.
    memory: f64,
    cpu: Cpu,
    postgres_cpu: f64,
    generator_cpu: f64,
    delays: Sorted,
}

pub(crate) const CPU: Column<Sample> = ("CPU µs a move", |it| it.a_move(it.cpu.total));
pub(crate) const USER: Column<Sample> = ("User µs", |it| it.a_move(it.cpu.user()));
pub(crate) const SYSTEM: Column<Sample> =
    ("System µs", |it| it.a_move(it.cpu.total - it.cpu.user()));
pub(crate) const POSTGRES: Column<Sample> = ("PostgreSQL µs", |it| it.a_move(it.postgres_cpu));
pub(crate) const GENERATOR: Column<Sample> = ("Generator µs", |it| it.a_move(it.generator_cpu));
pub(crate) const CORES: Column<Sample> = ("Cores busy", |it| it.cpu.total / it.seconds);
pub(crate) const MEMORY: Column<Sample> = ("KiB a room", |it| it.memory / it.rooms);
pub(crate) const RATE: Column<Sample> = ("Moves a second", |it| it.moves / it.seconds);
pub(crate) const BYTES: Column<Sample> = ("Bytes a move", |it| it.bytes / it.moves);
pub(crate) const DELAY: Column<Sample> = ("Median ms", |it| it.delays.median());
pub(crate) const TAIL: Column<Sample> = ("p99 ms", |it| it.delays.quantile(0.99));

impl Sample {
    pub(crate) async fn take(
        server: &Server,
        rooms: usize,
        pace: Pace,
        time: Duration,
    ) -> Result<Sample> {
        let sample =
            Sample::measure(server, rooms, pace, time).await.with_context(|| server.log_end())?;
        let [cpu, memory, rate] = [CPU, MEMORY, RATE].map(|(_, value)| figure(value(&sample)));
        eprintln!("{}, {rooms} rooms: {cpu} µs, {memory} KiB, {rate} moves/s", server.kind.name());
        Ok(sample)
    }

    async fn measure(server: &Server, rooms: usize, pace: Pace, time: Duration) -> Result<Sample> {
        let nodes = server.processes();
        let read = || {
            let (postgres, generator) = (server.postgres_cpu()?, Cpu::of(&[Pid::this()])?);
            anyhow::Ok((Instant::now(), Cpu::of(&nodes)?, postgres, generator))
        };
        let empty = usage::memory(&nodes)?;
        let mut load = Load::start(server, rooms, pace).await?;
        load.run_for(LEAD_IN).await?;
        let (start, cpu_before, postgres_before, generator_before) = read()?;
        load.run_for(time).await?;
        let (end, cpu, postgres, generator) = read()?;
        let memory = usage::memory(&nodes)? - empty;
        let (log, _) = load.stop().await?;

        let done = || log.moves.iter().filter(|it| (start..end).contains(&it.seen));
        let due = log.moves.iter().filter(|it| (start..end).contains(&it.due));
        Ok(Sample {
            seconds: (end - start).as_secs_f64(),
            moves: done().count() as f64,
            bytes: done().map(|it| it.bytes as f64).sum(),
            rooms: rooms as f64,
            memory,
            cpu: cpu - cpu_before,
            postgres_cpu: postgres - postgres_before,
            generator_cpu: (generator - generator_before).total,
            delays: due.map(|it| it.delay_ms()).collect(),
        })
    }

    fn a_move(&self, seconds: f64) -> f64 {
        seconds * 1e6 / self.moves
    }
}
