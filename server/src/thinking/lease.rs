//! Keeps two nodes from doing the same thinking.

use std::convert::Infallible;
use std::time::Duration;

use chautari_play::protocol::Refusal;
use tokio::time::sleep;

use crate::journal::Journal;
use crate::journal::shelves::Shelf;

const LEASES: Shelf<()> = Shelf::named("thinking");
/// A node that dies holds up its work for this long.
const TERM: Duration = Duration::from_secs(3);
const RENEWAL: Duration = Duration::from_secs(1);

/// Does the work, unless another node has it or has just had it.
pub(crate) async fn leased<T>(
    journal: &Journal,
    key: &str,
    work: impl Future<Output = Result<T, Refusal>>,
) -> Result<Option<T>, Refusal> {
    if !journal.is_shared() {
        return work.await.map(Some);
    }
    if !LEASES.swap(journal, key, None, &(), TERM).await? {
        return Ok(None);
    }
    tokio::select! {
        done = work => done.map(Some),
        never = renew(journal, key) => match never {},
    }
}

async fn renew(journal: &Journal, key: &str) -> Infallible {
    loop {
        sleep(RENEWAL).await;
        let _ = LEASES.put(journal, key, &(), TERM).await;
    }
}
