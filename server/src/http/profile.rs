//! What the host has settled for their site.

use std::time::Duration;

use axum::http::request::Parts;
use chautari_play::protocol::{Code, Refusal};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::App;
use super::extract::header;
use crate::backups;
use crate::limits::Address;
use crate::moderation::RETENTION;

#[derive(Clone, Serialize, TS)]
pub(crate) struct Profile {
    pub(crate) name: Option<String>,
    pub(crate) contact: Option<String>,
    pub(crate) chat: bool,
    pub(crate) keeps: Keeps,
    #[serde(skip)]
    pub(crate) password: Option<String>,
}

/// In seconds, and `None` for ever.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Keeps {
    matches: Option<u64>,
    invites: Option<u64>,
    addresses: u64,
    /// For how long what is deleted stays in the server's own backups. `None` if it makes none.
    backups: Option<u64>,
}

impl Keeps {
    pub(crate) fn new(matches: Duration, invites: Duration, has_backups: bool) -> Keeps {
        let seconds = |time: Duration| (time != Duration::MAX).then_some(time.as_secs());
        Keeps {
            matches: seconds(matches),
            invites: seconds(invites),
            addresses: RETENTION.as_secs(),
            backups: has_backups.then_some(backups::RETENTION.as_secs()),
        }
    }
}

impl App {
    /// The gate of every request that makes a room or a tournament, with `bytes` beyond the usual.
    pub(super) fn allow_making(
        &self,
        address: Address,
        request: &Parts,
        bytes: usize,
    ) -> Result<(), Refusal> {
        // First, so that it bounds the guesses at the password too.
        self.limits.rooms.allow(&address)?;
        if let Some(password) = &self.profile.password {
            let given = header(request, "chautari-password").unwrap_or_default();
            // Hashes are compared, so the time that it takes tells nothing of the password.
            if Sha256::digest(Vec::from_iter(percent_decode_str(given))) != Sha256::digest(password)
            {
                let message =
                    "making a game here needs the site's password, in the header Chautari-Password";
                return Err(Code::NeedsPassword.because(message));
            }
        }
        self.limits.afford_room(address, bytes)
    }
}
