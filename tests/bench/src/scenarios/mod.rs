//! What can be measured. Each scenario prints its table, and adds to the ratios.

mod busy;
mod classroom;
mod cost;
mod crowd;
mod group;
mod page;
mod soak;
mod stored;
mod tournament;

use anyhow::Result;
use clap::ValueEnum;

use crate::Options;
use crate::report::Ratios;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Scenario {
    /// Each server with 2,000 rooms that move as fast as they can
    Saturated,
    /// Each server with 1,000 rooms at 500 moves a second
    Paced,
    /// 100 rooms at 50 moves a second, with PostgreSQL 20 ms away
    Distant,
    /// 900 rooms against 9,000, at 2,000 moves a second
    Scale,
    /// Starting, and opening a room, with 100,000 stored rooms
    Stored,
    /// The bytes sent while 50 spectators arrive, and 500
    Spectators,
    /// One request for a large room that is not in memory, and 12 at once
    Loading,
    /// The delay between people while experts and the coach think
    Busy,
    /// 60 reviews at once, and 60 experts with a hard bot beside them
    Classroom,
    /// A tournament of 500, with 50 projectors and with none
    Tournament,
    /// Opening a group's page and counting a result, after 100,000 games
    Group,
    /// The time and the bytes that the page takes on a poor link
    Page,
    /// 9,000 rooms for ten minutes, then a crash
    Soak,
}

impl Scenario {
    pub(crate) async fn run(self, options: &Options, ratios: &mut Ratios) -> Result<()> {
        match self {
            Scenario::Saturated => cost::saturated(options, ratios).await,
            Scenario::Paced => cost::paced(options, ratios).await,
            Scenario::Distant => cost::distant(options).await,
            Scenario::Spectators => crowd::spectators(options, ratios).await,
            Scenario::Loading => crowd::loading(options, ratios).await,
            Scenario::Scale => cost::scale(options, ratios).await,
            Scenario::Stored => stored::run(options, ratios).await,
            Scenario::Busy => busy::run(options).await,
            Scenario::Classroom => classroom::run(options).await,
            Scenario::Tournament => tournament::run(options, ratios).await,
            Scenario::Group => group::run(options, ratios).await,
            Scenario::Page => page::run(options),
            Scenario::Soak => soak::run(options, ratios).await,
        }
    }
}
