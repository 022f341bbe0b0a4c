//! Makes a message that only one browser can read (RFC 8291).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_PAD_INDIFFERENT as BASE64;
use web_push_native::Auth;
use web_push_native::p256::PublicKey;

const RECORD_SIZE: u32 = 4096;

pub(super) struct Recipient {
    key: PublicKey,
    auth: Auth,
}

impl Recipient {
    /// From a subscription's `keys`. The error says which is wrong.
    pub(super) fn new(p256dh: &str, auth: &str) -> Result<Recipient, &'static str> {
        let decode = |text: &str| BASE64.decode(text).ok();
        let key = decode(p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        Ok(Recipient {
            key: key.ok_or("p256dh: expected a point of P-256, in base64url")?,
            auth: decode(auth)
                .and_then(Auth::from_exact_iter)
                .ok_or("auth: expected 16 bytes, in base64url")?,
        })
    }

    pub(super) fn encrypt(&self, text: String) -> Option<Vec<u8>> {
        let mut message = web_push_native::encrypt(text.into(), &self.key, &self.auth).ok()?;
        // The library declares the record's exact size, where the RFC asks for a greater one.
        message[16..20].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        Some(message)
    }
}
