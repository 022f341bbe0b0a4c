//! Limits on what an address may add to the database.

use std::time::{Duration, Instant};

use chautari_play::protocol::{Code, Refusal};
use dashmap::DashMap;

use super::Address;

/// So many bytes at once, and then so many a second. Unlike a rate it can be overdrawn, by what must
/// not be refused, and the debt is then paid off first.
pub(super) struct Budget {
    what: &'static str,
    at_once: u32,
    per_second: u32,
    /// When all that each has stored will be paid for. `None` if nothing is enforced.
    paid_at: Option<DashMap<Address, Instant>>,
}

impl Budget {
    pub(super) fn new(enforced: bool, what: &'static str, at_once: u32, per_second: u32) -> Budget {
        Budget { what, at_once, per_second, paid_at: enforced.then(DashMap::new) }
    }

    pub(super) fn charge(&self, address: Address, bytes: usize) {
        let Some(paid_at) = &self.paid_at else { return };
        let now = Instant::now();
        let mut paid_at = paid_at.entry(address).or_insert(now);
        *paid_at = now.max(*paid_at) + self.time_for(bytes as u64);
    }

    pub(super) fn check(&self, address: Address) -> Result<(), Refusal> {
        let Budget { what, at_once, per_second, .. } = *self;
        let owed = self.paid_at.as_ref().and_then(|all| Some(*all.get(&address)? - Instant::now()));
        let Some(wait) = owed.and_then(|owed| owed.checked_sub(self.time_for(at_once.into())))
        else {
            return Ok(());
        };
        let message =
            format!("too much {what}: {at_once} bytes at once, then {per_second} a second");
        Err(Code::RateLimited.because(message).for_now(wait))
    }

    pub(super) fn forget_idle(&self) {
        let now = Instant::now();
        self.paid_at.iter().for_each(|all| all.retain(|_, paid_at| *paid_at > now));
    }

    fn time_for(&self, bytes: u64) -> Duration {
        Duration::from_secs(bytes) / self.per_second
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn a_debt_is_its_own_addresss_and_takes_its_time_to_pay() {
        let budget = Budget::new(true, "data", 1_000_000, 1);
        let [one, other] = [1, 2].map(|last| Address::from(IpAddr::from([192, 0, 2, last])));
        budget.charge(one, 999_000);
        assert!(budget.check(one).is_ok());
        budget.charge(one, 101_000);
        budget.forget_idle();
        let wait = budget.check(one).unwrap_err().retry_after.unwrap();
        assert!((99_000..=100_000).contains(&wait.as_secs()));
        assert!(budget.check(other).is_ok());
    }
}
