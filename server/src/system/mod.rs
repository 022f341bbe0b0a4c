//! What the process needs whatever it serves.

pub(crate) mod memory;
pub(crate) mod metrics;
pub(crate) mod os;
pub(crate) mod retry;
pub(crate) mod timeout;
pub(crate) mod trust;
