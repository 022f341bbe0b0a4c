//! Reads `sslmode` and `sslrootcert` as PostgreSQL's own tools do, so that one URL serves them all.

use std::sync::Arc;

use anyhow::Context;
use percent_encoding::percent_decode_str;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

/// The value of `sslrootcert` that stands for the system's own roots.
const SYSTEM: &str = "system";

/// Returns the URL without the settings that tokio-postgres can't read, and what carries them out.
pub(super) fn split(url: &str) -> anyhow::Result<(String, MakeRustlsConnect)> {
    let (address, query) = url.rsplit_once('?').unwrap_or((url, ""));
    let (mut settings, mut authority) = (Vec::new(), None);
    for setting in query.split_terminator('&') {
        match setting.split_once('=') {
            Some(("sslmode", "verify-ca" | "verify-full")) => {
                authority = authority.or(Some(SYSTEM))
            }
            Some(("sslrootcert", file)) => authority = Some(file),
            _ => settings.push(setting),
        }
    }
    // A check is worth nothing if the other end may decline TLS.
    settings.extend(authority.map(|_| "sslmode=require"));

    #[allow(deprecated, reason = "it lacks post-quantum ciphers, but builds anywhere")]
    let ciphers = rustls::crypto::ring::default_provider();
    let anyone = Arc::new(AnyCertificate(ciphers.signature_verification_algorithms));
    let tls = ClientConfig::builder_with_provider(ciphers.into())
        .with_safe_default_protocol_versions()?;
    let tls = match authority {
        Some(file) => tls.with_root_certificates(roots(&percent_decode_str(file).decode_utf8()?)?),
        None => tls.dangerous().with_custom_certificate_verifier(anyone),
    };
    let url = format!("{address}?{}", settings.join("&"));
    Ok((url, MakeRustlsConnect::new(tls.with_no_client_auth())))
}

fn roots(file: &str) -> anyhow::Result<RootCertStore> {
    let certificates = match file {
        SYSTEM => rustls_native_certs::load_native_certs().certs,
        _ => CertificateDer::pem_file_iter(file)
            .and_then(Iterator::collect)
            .with_context(|| format!("can't read the sslrootcert {file}"))?,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    anyhow::ensure!(!roots.is_empty(), "the sslrootcert {file} holds no certificate in PEM form");
    Ok(roots)
}

/// `require` and `prefer` ask for encryption alone, as most databases have a self-made certificate.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _certificate: &CertificateDer,
        _intermediates: &[CertificateDer],
        _name: &ServerName,
        _ocsp: &[u8],
        _now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
