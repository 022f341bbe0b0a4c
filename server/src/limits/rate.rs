//! Limits of the form "so many at once, and then so many a second".

use std::hash::Hash;
use std::num::NonZeroU32;

use chautari_play::protocol::{Code, Refusal};
use governor::clock::{Clock, DefaultClock};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};

/// A limit that each key has to itself.
pub(crate) struct Rate<K: Clone + Eq + Hash> {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    pub(super) fn new(
        enforced: bool,
        what: &'static str,
        at_once: u32,
        per_second: u32,
    ) -> Rate<K> {
        Rate { what, limiter: enforced.then(|| RateLimiter::keyed(quota(at_once, per_second))) }
    }

    pub(crate) fn allow(&self, key: &K) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|until| refusal(self.what, until))
    }

    pub(super) fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// A limit for one holder.
pub(super) struct Allowance {
    what: &'static str,
    limiter: DefaultDirectRateLimiter,
}

impl Allowance {
    pub(super) fn new(what: &'static str, at_once: u32, per_second: u32) -> Allowance {
        Allowance { what, limiter: RateLimiter::direct(quota(at_once, per_second)) }
    }

    pub(super) fn allow(&self) -> Result<(), Refusal> {
        self.limiter.check().map_err(|until| refusal(self.what, until))
    }
}

fn quota(at_once: u32, per_second: u32) -> Quota {
    let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_second(positive(per_second)).allow_burst(positive(at_once))
}

fn refusal(what: &str, until: NotUntil<<DefaultClock as Clock>::Instant>) -> Refusal {
    let quota = until.quota();
    let per_second = (1.0 / quota.replenish_interval().as_secs_f64()).round();
    let message =
        format!("too many {what}: {} at once, then {per_second} a second", quota.burst_size());
    Code::RateLimited.because(message).for_now(until.wait_time_from(DefaultClock::default().now()))
}
