//! Gets a certificate from an authority such as Let's Encrypt, stores it, and renews it.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use axum::body::Bytes;
use axum::http::{Request, Response};
use futures_util::future::BoxFuture;
use instant_acme::{
    Account, AccountCredentials, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType,
    Error, HttpClient, Identifier, NewAccount, NewOrder, Order, OrderStatus, Problem, RetryPolicy,
};
use parking_lot::Mutex;
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use rustls::pki_types::PrivateKeyDer;
use rustls::sign::CertifiedKey;
use serde::{Deserialize, Serialize};
use tokio::time::sleep;

use super::Served;
use crate::live::Services;
use crate::store::Store;
use crate::store::key_value::{FOR_EVER, KeyValue};
use crate::system::net;

/// By the authority's directory.
const ACCOUNTS: KeyValue<AccountCredentials> = KeyValue::named("acme account");
/// By domain and directory, so that a trial authority's is not served once the real one is named.
const CERTIFICATES: KeyValue<Issued> = KeyValue::named("certificate");

const ACME_TIMEOUT: Duration = Duration::from_secs(60);
/// It grows fourfold each time, since Let's Encrypt allows five failures in an hour.
const FIRST_RETRY: Duration = Duration::from_secs(15);
/// It also pauses a name that keeps failing more than once a day.
const LONGEST_RETRY: Duration = Duration::from_secs(24 * 3600);
/// No limit of its own lasts longer than a week.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(8 * 24 * 3600);
/// A timer does not count the time for which the machine is suspended.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub(crate) struct Acme {
    pub(crate) domain: String,
    pub(crate) directory: String,
}

#[derive(Serialize, Deserialize)]
struct Issued {
    chain: String,
    key: String,
}

impl Acme {
    pub(super) async fn start(
        self,
        services: Arc<Services>,
        served: Arc<Served>,
    ) -> anyhow::Result<()> {
        let stored = CERTIFICATES.get(&services.store, &self.storage_key()).await?;
        let renew_at = stored.and_then(|stored| stored.serve(&served).ok());
        let http = Http::new()?;
        tokio::spawn(
            async move { self.keep_fresh(renew_at, http, &services.store, &served).await },
        );
        Ok(())
    }

    async fn keep_fresh(
        &self,
        mut renew_at: Option<SystemTime>,
        http: Http,
        store: &Store,
        served: &Served,
    ) {
        let mut retry_in = FIRST_RETRY;
        loop {
            while let Some(wait) = renew_at.and_then(|at| at.duration_since(SystemTime::now()).ok())
            {
                sleep(wait.min(LONGEST_SLEEP)).await;
            }
            tracing::info!(domain = self.domain, "asking for a certificate");
            let mut wait = retry_in;
            match self.renew(http.clone(), store, served).await {
                Ok(at) => {
                    tracing::info!(domain = self.domain, "got a certificate");
                    if at > SystemTime::now() {
                        (renew_at, retry_in) = (Some(at), FIRST_RETRY);
                        continue;
                    }
                    tracing::warn!("the new certificate seems old: is this machine's clock right?");
                }
                Err(error) => {
                    wait = wait.max(
                        std::mem::take(&mut *http.retry_after.lock()).min(LONGEST_RETRY_AFTER),
                    );
                    let cause = likely_cause(&error);
                    tracing::error!(
                        error = format!("{error:#}"),
                        "no certificate for {}: {cause}; trying again in {}, or at a restart",
                        self.domain,
                        humantime::format_duration(wait),
                    );
                    served.note_failure(cause.into());
                }
            }
            renew_at = Some(SystemTime::now() + wait);
            retry_in = LONGEST_RETRY.min(retry_in * 4);
        }
    }

    async fn renew(
        &self,
        http: Http,
        store: &Store,
        served: &Served,
    ) -> anyhow::Result<SystemTime> {
        let ordered = self.order(self.account(http, store).await?, served).await;
        served.to_authority.write().take();
        if ordered.as_ref().err().and_then(problem_of) == Some("accountDoesNotExist") {
            ACCOUNTS.take(store, &self.directory).await?;
        }
        let issued = ordered?;
        let renew_at = issued.serve(served)?;
        // Asking anew would use up what the authority allows.
        while CERTIFICATES.put(store, &self.storage_key(), &issued, FOR_EVER).await.is_err() {
            sleep(FIRST_RETRY).await;
        }
        Ok(renew_at)
    }

    async fn account(&self, http: Http, store: &Store) -> anyhow::Result<Account> {
        let builder = Account::builder_with_http(Box::new(http));
        if let Some(credentials) = ACCOUNTS.get(store, &self.directory).await? {
            return Ok(builder.from_credentials(credentials).await?);
        }
        let new =
            NewAccount { contact: &[], terms_of_service_agreed: true, only_return_existing: false };
        let (account, credentials) = builder.create(&new, self.directory.clone(), None).await?;
        ACCOUNTS.put(store, &self.directory, &credentials, FOR_EVER).await?;
        Ok(account)
    }

    async fn order(&self, account: Account, served: &Served) -> anyhow::Result<Issued> {
        let names = [Identifier::Dns(self.domain.clone())];
        let mut order = account.new_order(&NewOrder::new(&names)).await?;
        if let Some(authorization) = order.authorizations().next().await {
            let mut authorization = authorization?;
            if authorization.status == AuthorizationStatus::Pending {
                let challenge = authorization.challenge(ChallengeType::TlsAlpn01);
                let mut challenge = challenge.context("the authority offers no tls-alpn-01")?;
                let proof = self.proof(challenge.key_authorization().digest().as_ref())?;
                *served.to_authority.write() = Some(Arc::new(proof));
                challenge.set_ready().await?;
            }
        }
        let patiently = RetryPolicy::new().timeout(ACME_TIMEOUT);
        let status = order.poll_ready(&patiently).await;
        if !matches!(status, Ok(OrderStatus::Ready)) {
            let why = failed_challenge(&mut order).await.map(Error::Api).or(status.err());
            return Err(why.unwrap_or("the authority turned the order down".into()).into());
        }
        let key = order.finalize().await?;
        Ok(Issued { chain: order.poll_certificate(&patiently).await?, key })
    }

    fn proof(&self, digest: &[u8]) -> anyhow::Result<CertifiedKey> {
        let (mut params, key) =
            (CertificateParams::new([self.domain.clone()])?, KeyPair::generate()?);
        params.custom_extensions = vec![CustomExtension::new_acme_identifier(digest)];
        let signer = PrivateKeyDer::Pkcs8(key.serialize_der().into());
        let signer = net::ciphers().key_provider.load_private_key(signer)?;
        Ok(CertifiedKey::new(vec![params.self_signed(&key)?.into()], signer))
    }

    fn storage_key(&self) -> String {
        format!("{} {}", self.domain, self.directory)
    }
}

impl Issued {
    /// Returns when to renew it: with a third of its life left.
    fn serve(&self, served: &Served) -> anyhow::Result<SystemTime> {
        let Range { start, end } = served.replace(self.chain.as_bytes(), self.key.as_bytes())?;
        Ok(end - end.duration_since(start)? / 3)
    }
}

/// A failed order need not say why, but its challenge does.
async fn failed_challenge(order: &mut Order) -> Option<Problem> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    authorization.refresh().await.ok()?.challenges.iter().find_map(|it| it.error.clone())
}

fn problem_of(error: &anyhow::Error) -> Option<&str> {
    let Error::Api(problem) = error.downcast_ref()? else { return None };
    // Pebble files this under `unauthorized`.
    if problem.detail.as_ref().is_some_and(|detail| detail.starts_with("Failed to connect")) {
        return Some("connection");
    }
    problem.r#type.as_deref()?.rsplit(':').next()
}

fn likely_cause(error: &anyhow::Error) -> &'static str {
    let says = |words| error.to_string().contains(words);
    match (problem_of(error), error.downcast_ref()) {
        (Some("connection"), _) => {
            "the authority can't reach port 443 here: check the domain's A and AAAA records, the \
             firewall and the router's forwarding"
        }
        (Some("dns"), _) => "the domain has no A or AAAA record yet",
        (Some("tls" | "unauthorized"), _) => {
            "something else answers on the domain's port 443, such as a proxy or another machine"
        }
        (Some("caa"), _) => "the domain's CAA record names another authority",
        (Some("rejectedIdentifier"), _) => "the authority certifies only public names",
        (Some("rateLimited"), _) if says("temporarily prevented") => {
            "the authority has paused this name after too many failures: mend their cause, and open \
             the link in its message"
        }
        (Some("rateLimited"), _) if says("failed authorizations") => {
            "too many attempts have failed: check that the domain's port 443 leads here"
        }
        (Some("rateLimited"), _) if says("already issued") => {
            "too many certificates were issued, as happens when the database is lost at each start"
        }
        (Some("rateLimited"), _) => "the authority asks to wait",
        (_, Some(Error::Other(_))) => {
            "this machine can't reach the authority, or does not trust it: check the network, the \
             clock, --acme-directory and SSL_CERT_FILE"
        }
        (_, Some(Error::Json(_))) => "--acme-directory does not seem to name an ACME directory",
        _ => "the attempt failed",
    }
}

/// The library's own client would bring a second HTTP stack, and hides `Retry-After`.
#[derive(Clone)]
struct Http {
    client: reqwest::Client,
    /// What the last refusal asked for.
    retry_after: Arc<Mutex<Duration>>,
}

impl Http {
    fn new() -> reqwest::Result<Http> {
        let builder = reqwest::Client::builder().https_only(true).user_agent("chautari");
        Ok(Http { client: builder.timeout(ACME_TIMEOUT).build()?, retry_after: Arc::default() })
    }
}

impl HttpClient for Http {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> BoxFuture<'static, Result<BytesResponse, Error>> {
        let Http { client, retry_after } = self.clone();
        let ask = async move { client.execute(request.map(reqwest::Body::wrap).try_into()?).await };
        Box::pin(async move {
            let response = ask.await.map_err(|error| Error::Other(error.into()))?;
            if !response.status().is_success() {
                *retry_after.lock() = net::retry_after(&response);
            }
            Ok(Response::from(response).into())
        })
    }
}
