//! What all uses of TLS share.

use std::sync::Arc;
use std::time::SystemTime;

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
