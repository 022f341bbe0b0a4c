//! Keeps two nodes from doing the same thinking.

use std::convert::Infallible;
use std::time::Duration;

use chautari_play::protocol::Refusal;
use tokio::time::sleep;

use crate::store::Store;
use crate::store::key_value::KeyValue;

const LEASES: KeyValue<()> = KeyValue::named("thinking");
/// A node that dies holds up its work for this long.
const TERM: Duration = Duration::from_secs(3);
const RENEWAL: Duration = Duration::from_secs(1);

/// Does the work, unless another node has it or has just had it.
pub(crate) async fn leased<T>(
    store: &Store,
    key: &str,
    work: impl Future<Output = Result<T, Refusal>>,
) -> Result<Option<T>, Refusal> {
    if !store.is_shared() {
        return work.await.map(Some);
    }
    if !LEASES.swap(store, key, None, &(), TERM).await? {
        return Ok(None);
    }
    tokio::select! {
        done = work => done.map(Some),
        never = renew(store, key) => match never {},
    }
}

async fn renew(store: &Store, key: &str) -> Infallible {
    loop {
        sleep(RENEWAL).await;
        let _ = LEASES.put(store, key, &(), TERM).await;
    }
}
