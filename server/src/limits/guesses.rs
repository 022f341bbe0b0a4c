//! A limit on wrong guesses, to which right ones don't add.

use std::time::Instant;

use chautari_play::protocol::{Code, Refusal};
use dashmap::DashMap;

use super::Address;
use super::rate::Rate;

pub(crate) struct Guesses {
    misses: Rate<Address>,
    /// Until then no guess is looked at, since a refusal of only the wrong ones would tell them apart.
    barred: DashMap<Address, (Instant, String)>,
}

impl Guesses {
    pub(super) fn new(misses: Rate<Address>) -> Guesses {
        Guesses { misses, barred: DashMap::new() }
    }

    /// Awaits a guess unless the address is barred. One that finds nothing counts against it.
    pub(crate) async fn attempt<T>(
        &self,
        address: Address,
        guess: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        self.allow(address)?;
        guess.await.inspect_err(|refusal| {
            if refusal.code == Code::NotFound {
                self.count_miss(address);
            }
        })
    }

    fn allow(&self, address: Address) -> Result<(), Refusal> {
        let Some(barred) = self.barred.get(&address) else { return Ok(()) };
        let (until, why) = &*barred;
        let wait = until.checked_duration_since(Instant::now());
        wait.map_or(Ok(()), |wait| Err(Code::RateLimited.because(why).for_now(wait)))
    }

    fn count_miss(&self, address: Address) {
        if let Err(Refusal { message, retry_after: Some(wait), .. }) = self.misses.allow(&address) {
            self.barred.insert(address, (Instant::now() + wait, message));
        }
    }

    pub(super) fn forget_idle(&self) {
        self.misses.forget_idle();
        self.barred.retain(|_, (until, _)| *until > Instant::now());
    }
}
