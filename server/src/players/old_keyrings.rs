//! Reads the lists of seats that format 2 stored for a cookie or a `#seats=` link, so that a player can
//! adopt them. Each is stored under one hash of its key, and encrypted with another.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use chautari_engine::Seat;
use chautari_play::{Id, Token};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use ring::hmac;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::store::key_value::KeyValue;
use crate::store::{Store, Unavailable};

pub(crate) struct OldKeyrings(KeyValue<String>);

pub(crate) const OF_COOKIES: OldKeyrings = OldKeyrings(KeyValue::named("devices"));
pub(crate) const OF_LINKS: OldKeyrings = OldKeyrings(KeyValue::named("seat links"));

#[derive(Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub(crate) struct KeptSeat {
    room: Id,
    token: Token,
    seat: Seat,
    /// It came after the room's other seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<bool>,
    /// The home page shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    listed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    muted: Option<bool>,
    /// The `seq` of the last chat line that was shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    read: Option<u32>,
}

impl OldKeyrings {
    pub(crate) async fn read(
        &self,
        store: &Store,
        key: &Token,
    ) -> Result<Option<Vec<KeptSeat>>, Unavailable> {
        let sealed = self.0.get(store, &BASE64.encode(derive(key, "name"))).await?;
        Ok(sealed.and_then(|sealed| decrypt(key, &sealed)))
    }

    pub(crate) async fn delete(&self, store: &Store, key: &Token) -> Result<(), Unavailable> {
        self.0.take(store, &BASE64.encode(derive(key, "name"))).await.map(drop)
    }
}

fn derive(key: &Token, purpose: &str) -> hmac::Tag {
    hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key.secret().as_bytes()), purpose.as_bytes())
}

fn decrypt(key: &Token, sealed: &str) -> Option<Vec<KeptSeat>> {
    let secret = UnboundKey::new(&CHACHA20_POLY1305, derive(key, "cipher").as_ref()).ok()?;
    let mut bytes = BASE64.decode(sealed).ok()?;
    let (nonce, text) = bytes.split_first_chunk_mut()?;
    let nonce = Nonce::assume_unique_for_key(*nonce);
    serde_json::from_slice(LessSafeKey::new(secret).open_in_place(nonce, Aad::empty(), text).ok()?)
        .ok()
}
