//! What a tournament and its rooms tell each other, through the outbox. Neither minds hearing it twice.

use std::time::Duration;

use chautari_engine::BySeat;
use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::{self, GameResult};
use chautari_play::tournament::{Request, Stop};

use super::Tournaments;
use crate::live::{Topic, deliver};
use crate::rooms::{RESULTS, Rooms};

pub(super) const STOPS: &str = "stop";

/// A round waits this long for a result that a node died with.
const LEASE: Duration = Duration::from_secs(3);

/// Runs until it is dropped.
pub(crate) async fn deliver_messages(tournaments: &Tournaments, rooms: &Rooms) {
    let (services, topic) = (&tournaments.services, |name| Topic { name, lease: LEASE });
    tokio::join!(
        deliver(services, topic(RESULTS), async |result, _| retry_in(
            count(tournaments, result).await
        )),
        deliver(services, topic(STOPS), async |stop, _| retry_in(
            cut_short(tournaments, rooms, stop).await
        )),
    );
}

async fn count(tournaments: &Tournaments, result: GameResult) -> Result<(), Refusal> {
    let tournament = tournaments.get(result.tournament).await?;
    tournament.request(Request::Result(result)).await.map(drop)
}

async fn cut_short(tournaments: &Tournaments, rooms: &Rooms, stop: Stop) -> Result<(), Refusal> {
    let Stop { tournament, room, loser } = stop;
    let request = loser.map_or(room::Request::CallOff, room::Request::Forfeit);
    match async { rooms.get(room).await?.request(request).await }.await {
        // A room that the host has deleted will give no result of its own.
        Err(Refusal { code: Code::NotFound, .. }) => {
            let shown = BySeat(true, true);
            count(
                tournaments,
                GameResult { tournament, room, winner: None, called_off: true, shown },
            )
            .await
        }
        stopped => stopped.map(drop),
    }
}

fn retry_in(outcome: Result<(), Refusal>) -> Option<Duration> {
    let refusal = outcome.err().filter(|refusal| refusal.code != Code::NotFound)?;
    Some(refusal.retry_after.unwrap_or(LEASE))
}
