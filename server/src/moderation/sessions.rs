//! The browsers that may use the admin page. The only way in is a link that `chautari admin link`
//! prints, so whoever can reach the database is the host. Only hashes of the secrets are stored.

use std::time::Duration;

use chautari_play::protocol::{Code, Refusal};
use chautari_play::room::Subscriber;
use chautari_play::{Id, Token};
use serde::{Deserialize, Serialize};

use crate::store::key_value::{FOR_EVER, KeyValue};
use crate::store::{Store, Unavailable};
use crate::system::os;

// A restore empties every group whose name begins with `admin`.
const LINKS: KeyValue<()> = KeyValue::named("admin link");
const SESSIONS: KeyValue<Session> = KeyValue::named("admin session");
/// A command is often run without the server's settings, so the server leaves its address here.
const SITE: KeyValue<String> = KeyValue::named("site");
const URL: &str = "url";

const LINK_LIFETIME: Duration = Duration::from_secs(15 * 60);
/// Since it was last used. That is as long as a browser keeps its cookie.
const LIFETIME: Duration = Duration::from_secs(400 * 24 * 3600);
const RENEWED_AFTER_MS: u64 = 600_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Session {
    /// The hash of its cookie.
    pub(crate) id: Id,
    /// What the browser calls itself, such as `Firefox, Android`.
    pub(crate) label: String,
    /// Milliseconds since 1970.
    pub(crate) made_at: u64,
    pub(crate) seen_at: u64,
    pub(crate) subscriber: Option<Subscriber>,
}

/// `url` ends in a slash.
pub(crate) async fn note_site_url(store: &Store, url: String) -> Result<(), Unavailable> {
    if SITE.get(store, URL).await?.as_ref() != Some(&url) {
        SITE.put(store, URL, &url, FOR_EVER).await?;
    }
    Ok(())
}

/// The secret is in the fragment, which a browser sends to no server, so no log can have it.
pub(crate) async fn make_link(store: &Store, base: Option<String>) -> Result<String, Refusal> {
    let unknown = "no server has run on this database yet, so give the site's --public-url";
    let base = base.or(SITE.get(store, URL).await?).ok_or_else(|| Code::NotNow.because(unknown))?;
    let secret = Token::random(&mut rand::rng());
    LINKS.put(store, &secret.hash().to_hex(), &(), LINK_LIFETIME).await?;
    Ok(format!("{base}admin#key={}", secret.secret()))
}

/// Uses up a link, and returns the new session's secret.
pub(crate) async fn sign_in(store: &Store, link: &Token, label: String) -> Result<Token, Refusal> {
    let key = link.hash().to_hex();
    // Reading first keeps a stranger's guesses away from the database's one writer.
    if LINKS.get(store, &key).await?.is_none() || LINKS.take(store, &key).await?.is_none() {
        let why = "that link was used already, or is over 15 minutes old";
        return Err(Code::BadToken.because(why));
    }
    let (secret, now) = (Token::random(&mut rand::rng()), os::wall_time());
    let id = secret.hash().device();
    let session = Session { id, label, made_at: now, seen_at: now, subscriber: None };
    SESSIONS.put(store, &id.to_string(), &session, LIFETIME).await?;
    tracing::info!("a browser has signed in to the admin page");
    Ok(secret)
}

pub(crate) async fn find(store: &Store, id: Id) -> Result<Option<Session>, Unavailable> {
    SESSIONS.get(store, &id.to_string()).await
}

/// The oldest first.
pub(crate) async fn list(store: &Store) -> Result<Vec<Session>, Unavailable> {
    let mut all = Vec::from_iter(SESSIONS.list(store).await?.into_iter().map(|(_, it)| it));
    all.sort_by_key(|session| session.made_at);
    Ok(all)
}

pub(crate) async fn sign_out(store: &Store, id: Id) -> Result<(), Unavailable> {
    SESSIONS.take(store, &id.to_string()).await.map(drop)
}

impl Session {
    pub(crate) async fn renew(&self, store: &Store) -> Result<(), Unavailable> {
        let now = os::wall_time();
        if now.abs_diff(self.seen_at) < RENEWED_AFTER_MS {
            return Ok(());
        }
        self.change(store, |session| session.seen_at = now).await
    }

    /// `None` stops its pushes.
    pub(crate) async fn send_pushes_to(
        &self,
        store: &Store,
        subscriber: Option<Subscriber>,
    ) -> Result<(), Unavailable> {
        self.change(store, |session| session.subscriber.clone_from(&subscriber)).await
    }

    async fn change(&self, store: &Store, how: impl Fn(&mut Session)) -> Result<(), Unavailable> {
        let change = |session: &mut Session| {
            how(session);
            LIFETIME
        };
        SESSIONS.update(store, &self.id.to_string(), change).await.map(drop)
    }
}
