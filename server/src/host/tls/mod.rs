//! HTTPS with no proxy: the certificate that is served, and where it comes from.

mod acme;
mod files;

use std::ops::Range;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, anyhow};
use parking_lot::RwLock;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use rustls::{NamedGroup, ServerConfig};
use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;
use x509_cert::der::Decode;

pub(crate) use self::acme::Acme;
pub(crate) use self::files::Files;
use crate::http::CertificateHealth;
use crate::live::Services;
use crate::system::{net, os};

/// What an authority asks for in its handshake, in place of HTTP (RFC 8737).
const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

pub(crate) enum Source {
    Acme(Acme),
    Files(Files),
}

impl Source {
    /// Serves the certificate that is at hand, if any, and keeps it fresh in the background.
    pub(crate) async fn start(
        self,
        services: Arc<Services>,
    ) -> anyhow::Result<(TlsAcceptor, watch::Receiver<CertificateHealth>)> {
        let served = Arc::new(Served::default());
        let health = served.health.subscribe();
        match self {
            Source::Acme(acme) => acme.start(services, served.clone()).await?,
            Source::Files(files) => files.start(served.clone())?,
        }
        // rustls would choose P-384, for which no browser sends a key unasked. Asking takes a round trip.
        let mut ciphers = Arc::unwrap_or_clone(net::ciphers());
        ciphers.kx_groups.retain(|group| group.name() != NamedGroup::secp384r1);
        let mut config = ServerConfig::builder_with_provider(ciphers.into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(served);
        config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into(), ACME_PROTOCOL.into()];
        Ok((Arc::new(config).into(), health))
    }
}

#[derive(Debug, Default)]
struct Served {
    to_visitors: RwLock<Option<Arc<CertifiedKey>>>,
    /// Shows the authority that the domain leads here.
    to_authority: RwLock<Option<Arc<CertifiedKey>>>,
    health: watch::Sender<CertificateHealth>,
}

impl Served {
    /// Both are in PEM form. Returns when the certificate is valid.
    fn replace(&self, chain: &[u8], key: &[u8]) -> anyhow::Result<Range<SystemTime>> {
        let chain: Vec<_> = CertificateDer::pem_slice_iter(chain).map_while(Result::ok).collect();
        let own = chain.first().and_then(|own| x509_cert::Certificate::from_der(own).ok());
        let own = own.context("the first file holds no certificate in PEM form")?;
        let key = PrivateKeyDer::from_pem_slice(key).map_err(|_| {
            anyhow!("the second file holds no key in PEM form without a passphrase")
        })?;
        let pair =
            CertifiedKey::from_der(chain, key, &net::ciphers()).map_err(|error| match error {
                rustls::Error::InconsistentKeys(_) => {
                    anyhow!(
                        "the key is not the certificate's; in a chain, the site's own comes first"
                    )
                }
                other => other.into(),
            })?;
        *self.to_visitors.write() = Some(Arc::new(pair));
        let validity = net::validity(&own);
        self.health.send_replace(CertificateHealth {
            expires_at: Some(os::millis(validity.end)),
            error: None,
        });
        Ok(validity)
    }

    fn note_failure(&self, cause: String) {
        self.health.send_modify(|health| health.error = Some(cause));
    }
}

impl ResolvesServerCert for Served {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        let is_authority = hello.alpn().is_some_and(|protocols| protocols.eq([ACME_PROTOCOL]));
        if is_authority { &self.to_authority } else { &self.to_visitors }.read().clone()
    }
}
