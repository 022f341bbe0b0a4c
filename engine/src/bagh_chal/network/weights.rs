//! Where the fitted network comes from. A program has it built in, and a browser downloads it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Network;

static FITTED: OnceLock<Network> = OnceLock::new();
static WERE_MISSED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("these are not the network's weights")]
pub struct NotWeights;

/// Takes the bytes of `weights.bin`.
pub fn supply(bytes: &[u8]) -> Result<(), NotWeights> {
    let network = Network::from_bytes(bytes).ok_or(NotWeights)?;
    FITTED.get_or_init(|| network);
    Ok(())
}

/// Whether the network was wanted but had no weights, since the last call of this.
pub fn were_missed() -> bool {
    WERE_MISSED.swap(false, Ordering::Relaxed)
}

pub(in crate::bagh_chal) fn fitted() -> Option<&'static Network> {
    #[cfg(not(target_family = "wasm"))]
    FITTED.get_or_init(|| Network::from_bytes(include_bytes!("weights.bin")).expect("they fit"));
    WERE_MISSED.fetch_or(FITTED.get().is_none(), Ordering::Relaxed);
    FITTED.get()
}
