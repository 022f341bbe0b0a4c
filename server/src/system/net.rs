//! What the users of TLS and of other services share.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use reqwest::Response;
use reqwest::header::RETRY_AFTER;
use rustls::crypto::CryptoProvider;
use x509_cert::Certificate;

pub(crate) fn ciphers() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "it lacks post-quantum ciphers, but builds anywhere")]
    Arc::new(rustls::crypto::ring::default_provider())
}

pub(crate) fn validity(certificate: &Certificate) -> std::ops::Range<SystemTime> {
    let validity = certificate.tbs_certificate.validity;
    validity.not_before.to_system_time()..validity.not_after.to_system_time()
}

/// How long a service has asked this one to wait, in seconds or until a date. Zero if it has not.
pub(crate) fn retry_after(response: &Response) -> Duration {
    let text =
        response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let until_date =
        || httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok();
    let seconds = text.parse().ok().or_else(|| Some(until_date()?.as_secs() + 1));
    Duration::from_secs(seconds.unwrap_or(0))
}
