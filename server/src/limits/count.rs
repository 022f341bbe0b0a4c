//! Limits on how many of a thing an address may hold at one time.

use std::sync::Arc;
use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use dashmap::DashMap;

use super::Address;

pub(crate) struct Count {
    what: &'static str,
    limit: u32,
    held: DashMap<Address, u32>,
}

/// One of an address's things, counted until this is dropped.
pub(crate) struct Counted(Arc<Count>, Address);

impl Count {
    pub(super) fn new(enforced: bool, what: &'static str, limit: u32) -> Arc<Count> {
        Arc::new(Count {
            what,
            limit: if enforced { limit } else { u32::MAX },
            held: DashMap::new(),
        })
    }

    pub(crate) fn admit(self: &Arc<Self>, address: Address) -> Result<Counted, Refusal> {
        let mut held = self.held.entry(address).or_default();
        if *held == self.limit {
            let message = format!("too many {}: {} at a time", self.what, self.limit);
            return Err(Code::RateLimited.because(message).for_now(Duration::from_secs(5)));
        }
        *held += 1;
        Ok(Counted(self.clone(), address))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.held.remove_if_mut(&self.1, |_, held| {
            *held -= 1;
            *held == 0
        });
    }
}
