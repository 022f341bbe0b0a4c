//! A keyring is stored under a hash of its key, and encrypted with another. The key itself is only
//! ever in a cookie or a link, so the database holds no token that could be used.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use chautari_play::Token;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::hmac;

use super::KeptSeat;

pub(super) struct Seal {
    pub(super) name: String,
    cipher: LessSafeKey,
}

impl Seal {
    pub(super) fn new(key: &Token) -> Seal {
        let key = hmac::Key::new(hmac::HMAC_SHA256, key.secret().as_bytes());
        let secret = UnboundKey::new(&CHACHA20_POLY1305, hmac::sign(&key, b"cipher").as_ref());
        Seal {
            name: BASE64.encode(hmac::sign(&key, b"name")),
            cipher: LessSafeKey::new(secret.expect("SHA-256 gives 32 bytes")),
        }
    }

    pub(super) fn close(&self, seats: &[KeptSeat]) -> String {
        let mut text = serde_json::to_vec(seats).expect("a seat has only string keys");
        let nonce: [u8; NONCE_LEN] = rand::random();
        self.cipher
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut text)
            .expect("a keyring is far below the cipher's limit");
        BASE64.encode([&nonce[..], &text].concat())
    }

    pub(super) fn open(&self, sealed: &str) -> Option<Vec<KeptSeat>> {
        let mut bytes = BASE64.decode(sealed).ok()?;
        let (nonce, text) = bytes.split_first_chunk_mut()?;
        let opened =
            self.cipher.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), text);
        serde_json::from_slice(opened.ok()?).ok()
    }
}
