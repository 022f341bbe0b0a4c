//! A push service on loopback, and the browser behind it. It reads RFC 8291 and RFC 8292 itself,
//! and takes nothing but the curve from the library that the server encrypts with.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use ring::{aead, hmac};
use web_push_native::p256::{PublicKey, SecretKey, ecdh};

use super::{PATIENCE, Room, Server, Value, json, number, text};

/// The browser's keys, from the example in RFC 8291.
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const PUBLIC_KEY: &str =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

pub(crate) struct PushService {
    pub(crate) origin: String,
    requests: Receiver<Push>,
}

/// A request that has been read, decrypted and checked, and waits for its answer.
pub(crate) struct Push {
    pub(crate) path: String,
    /// By their names in lower case.
    pub(crate) headers: HashMap<String, String>,
    pub(crate) came: Instant,
    body: Vec<u8>,
    stream: TcpStream,
}

impl PushService {
    pub(crate) fn start() -> PushService {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || {
            listener.incoming().flatten().filter_map(Push::read).try_for_each(|it| sender.send(it))
        });
        PushService { origin, requests }
    }

    /// What a browser would give, for an endpoint that ends in `name`.
    pub(crate) fn subscription(&self, name: &str) -> Value {
        let keys = json!({"p256dh": PUBLIC_KEY, "auth": AUTH});
        json!({"endpoint": format!("{}/{name}", self.origin), "expirationTime": null, "keys": keys})
    }

    /// Unchecked, for a server whose calendar is shifted.
    #[track_caller]
    pub(crate) fn receive(&self) -> Push {
        self.requests.recv_timeout(PATIENCE).expect("a push")
    }

    #[track_caller]
    pub(crate) fn next(&self) -> Push {
        let push = self.receive();
        assert_eq!(push.headers["content-encoding"], "aes128gcm");
        assert!(push.headers["ttl"].parse::<u32>().unwrap() > 0);
        let (claims, _) = push.signer();
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
        assert_eq!(claims["aud"], self.origin);
        assert!((now..now + 86_400).contains(&number(&claims["exp"])));
        assert!(["https://", "mailto:"].iter().any(|it| text(&claims["sub"]).starts_with(it)));
        push
    }

    /// Accepts the next push, which must be for `name`, and gives what it says.
    #[track_caller]
    pub(crate) fn deliver(&self, name: &str) -> Value {
        let push = self.next();
        let notice = push.notice();
        assert_eq!(push.path, format!("/{name}"), "{notice}");
        push.answer("201 Created");
        notice
    }
}

impl Push {
    fn read(stream: TcpStream) -> Option<Push> {
        let mut reader = BufReader::new(&stream);
        let mut lines =
            reader.by_ref().lines().map_while(Result::ok).take_while(|it| !it.is_empty());
        let path = lines.next()?.split(' ').nth(1)?.to_owned();
        let headers: HashMap<_, _> = lines
            .filter_map(|it| {
                it.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()))
            })
            .collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |it| it.parse().unwrap())];
        reader.read_exact(&mut body).ok()?;
        Some(Push { path, headers, came: Instant::now(), body, stream })
    }

    /// `head` is the status, and may go on with headers.
    pub(crate) fn answer(mut self, head: &str) {
        let _ = write!(
            self.stream,
            "HTTP/1.1 {head}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
        );
    }

    pub(crate) fn notice(&self) -> Value {
        serde_json::from_slice(&decrypt(&self.body)).unwrap()
    }

    /// The claims of its VAPID token, and the key that is shown to have signed them.
    pub(crate) fn signer(&self) -> (Value, &str) {
        let credentials = self.headers["authorization"].strip_prefix("vapid t=").unwrap();
        let (token, key) = credentials.split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, decode(key))
            .verify(signed.as_bytes(), &decode(signature))
            .expect("a true signature");
        let read = |part| serde_json::from_slice::<Value>(&decode(part)).unwrap();
        let (header, claims) = signed.split_once('.').unwrap();
        assert_eq!(read(header)["alg"], "ES256");
        (read(claims), key)
    }
}

#[track_caller]
pub(crate) fn subscribe(server: &Server, room: &Room, seat: usize, subscription: Value) {
    let wish = json!({"token": room.tokens[seat], "subscription": subscription});
    let response = server.post(&room.path("/push"), &wish);
    assert_eq!(response.status, 204, "{}", response.body);
}

pub(crate) fn decode(base64url: &str) -> Vec<u8> {
    BASE64.decode(base64url).unwrap()
}

/// HKDF with SHA-256, for one block.
fn derive(salt: &[u8], secret: &[u8], info: &[u8]) -> Vec<u8> {
    let mac = |key: &[u8], data: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), data);
    mac(mac(salt, secret).as_ref(), &[info, &[1]].concat()).as_ref().into()
}

pub(crate) fn decrypt(message: &[u8]) -> Vec<u8> {
    let (salt, sender, record) = (&message[..16], &message[21..86], &message[86..]);
    assert!(u32::from_be_bytes(message[16..20].try_into().unwrap()) as usize > record.len());
    assert_eq!(message[20], 65);

    let own = SecretKey::from_slice(&decode(PRIVATE_KEY)).unwrap().to_nonzero_scalar();
    let shared = ecdh::diffie_hellman(own, PublicKey::from_sec1_bytes(sender).unwrap().as_affine());
    let info = [b"WebPush: info\0", &decode(PUBLIC_KEY)[..], sender].concat();
    let secret = derive(&decode(AUTH), shared.raw_secret_bytes(), &info);
    let key = &derive(salt, &secret, b"Content-Encoding: aes128gcm\0")[..16];
    let nonce = &derive(salt, &secret, b"Content-Encoding: nonce\0")[..12];

    let key = aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, key).unwrap());
    let nonce = aead::Nonce::try_assume_unique_for_key(nonce).unwrap();
    let mut record = record.to_vec();
    let padded = key.open_in_place(nonce, aead::Aad::empty(), &mut record).unwrap();
    padded.strip_suffix(&[2]).expect("the mark of a last record").into()
}
