//! Reads `sslmode` and `sslrootcert`, and checks a database's certificate, as `psql` does.
//!
//! `rustls-webpki` checks what it can. It refuses what PostgreSQL's own manual has people make:
//! version 1, an authority's certificate as a server's, a name only in `CN`.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, bail, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::crypto::WebPkiSupportedAlgorithms;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, SignatureVerificationAlgorithm, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::der::oid::db::rfc4519::CN;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{BasicConstraints, NameConstraints, SubjectAltName};
use x509_cert::{Certificate, Version};

use super::conninfo::{self, Keys};
use crate::system::net;

/// The value of `sslrootcert` that stands for the system's own roots.
const SYSTEM: &str = "system";

/// Takes the keys that tokio-postgres can't read, and returns what carries them out.
pub(super) fn configure(keys: &mut Keys) -> anyhow::Result<(SslMode, MakeRustlsConnect)> {
    let (mode, named) = (keys.remove("sslmode"), keys.remove("sslrootcert"));
    let usual = || conninfo::in_home(".postgresql/root.crt").map(|it| it.display().to_string());
    let (mode, authority, checks_name) = match mode.as_deref().unwrap_or("prefer") {
        "disable" => (SslMode::Disable, None, false),
        "allow" | "prefer" => (SslMode::Prefer, named, false),
        "require" => (SslMode::Require, named.or_else(usual), false),
        mode @ ("verify-ca" | "verify-full") => {
            (SslMode::Require, named.or_else(usual).or(Some(SYSTEM.into())), mode == "verify-full")
        }
        _ => bail!("sslmode must be disable, allow, prefer, require, verify-ca or verify-full"),
    };
    let versions = match keys.remove("ssl_min_protocol_version").as_deref() {
        Some("TLSv1.3") => &[&rustls::version::TLS13][..],
        _ => rustls::DEFAULT_VERSIONS,
    };
    let tls =
        ClientConfig::builder_with_provider(net::ciphers()).with_protocol_versions(versions)?;
    let tls = match authority.as_deref() {
        // Anyone can have a certificate under these roots, so the name is always checked.
        Some(SYSTEM) => {
            let mut roots = rustls::RootCertStore::empty();
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
            tls.with_root_certificates(roots)
        }
        file => {
            let check = Check { roots: file.map(roots).transpose()?, checks_name };
            tls.dangerous().with_custom_certificate_verifier(Arc::new(check))
        }
    };
    let mut tls = tls.with_no_client_auth();
    // `sslnegotiation=direct` needs it.
    tls.alpn_protocols = vec![b"postgresql".into()];
    // A check is worth nothing if the other end may decline TLS.
    Ok((authority.map_or(mode, |_| SslMode::Require), MakeRustlsConnect::new(tls)))
}

fn roots(file: &str) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let roots: Vec<_> = CertificateDer::pem_file_iter(file)
        .and_then(Iterator::collect)
        .with_context(|| format!("can't read the sslrootcert {file}"))?;
    ensure!(!roots.is_empty(), "the sslrootcert {file} holds no certificate in PEM form");
    Ok(roots)
}

#[derive(Debug)]
pub(super) struct Check {
    /// With none, any certificate will do: `require` and `prefer` ask for encryption alone.
    pub(super) roots: Option<Vec<CertificateDer<'static>>>,
    pub(super) checks_name: bool,
}

impl ServerCertVerifier for Check {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let certificate = parse(own)?;
        if certificate.tbs_certificate.version == Version::V1
            || is_authority(&certificate)
            || roots.contains(own)
        {
            check_home_made(own, intermediates, roots)?;
        } else {
            let (own, mut store) = (ParsedCertificate::try_from(own)?, RootCertStore::empty());
            store.add_parsable_certificates(roots.iter().cloned());
            verify_server_cert_signed_by_trust_anchor(
                &own,
                &store,
                intermediates,
                now,
                algorithms().all,
            )?;
        }
        if self.checks_name
            && !names(&certificate, name).iter().any(|it| covers(it, &name.to_str()))
        {
            let (expected, presented) = (name.to_owned(), names(&certificate, name));
            return Err(CertificateError::NotValidForNameContext { expected, presented }.into());
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let (signer, schemes) = (parse(certificate)?, algorithms().mapping.iter());
        let mut candidates =
            schemes.filter(|(scheme, _)| *scheme == signed.scheme).flat_map(|it| it.1);
        let is_good =
            candidates.any(|&algorithm| signs(&signer, algorithm, message, signed.signature()));
        is_good
            .then(HandshakeSignatureValid::assertion)
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = parse(certificate)?.tbs_certificate.subject_public_key_info.to_der();
        let key = key.map_err(|_| CertificateError::BadEncoding)?;
        rustls::crypto::verify_tls13_signature_with_raw_key(
            message,
            &key.into(),
            signed,
            &algorithms(),
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        algorithms().supported_schemes()
    }
}

/// Follows the signatures up to a root, through the intermediates in the order they were sent.
fn check_home_made(
    own: &CertificateDer,
    intermediates: &[CertificateDer],
    roots: &[CertificateDer],
) -> Result<(), Error> {
    let roots: Vec<_> = roots.iter().flat_map(parse).collect();
    let (mut certificate, mut issuers) = (parse(own)?, intermediates.iter().enumerate());
    loop {
        if !net::validity(&certificate).contains(&SystemTime::now()) {
            return Err(CertificateError::Expired.into());
        }
        if roots.iter().any(|root| *root == certificate || has_issued(root, &certificate)) {
            return Ok(());
        }
        let (depth, issuer) = issuers.next().ok_or(CertificateError::UnknownIssuer)?;
        let issuer = parse(issuer)?;
        let may_issue = constraints(&issuer).is_some_and(|it| {
            it.ca && it.path_len_constraint.is_none_or(|most| depth <= most.into())
        });
        if !may_issue || !has_issued(&issuer, &certificate) {
            return Err(CertificateError::UnknownIssuer.into());
        }
        certificate = issuer;
    }
}

/// Limits on names are not followed here, so an issuer that has them vouches for nothing.
fn has_issued(issuer: &Certificate, certificate: &Certificate) -> bool {
    let Ok(message) = certificate.tbs_certificate.to_der() else { return false };
    let signature = certificate.signature.raw_bytes();
    issuer.tbs_certificate.subject == certificate.tbs_certificate.issuer
        && matches!(issuer.tbs_certificate.get::<NameConstraints>(), Ok(None))
        && algorithms().all.iter().any(|&algorithm| signs(issuer, algorithm, &message, signature))
}

fn signs(
    signer: &Certificate,
    algorithm: &dyn SignatureVerificationAlgorithm,
    message: &[u8],
    signature: &[u8],
) -> bool {
    let key = signer.tbs_certificate.subject_public_key_info.subject_public_key.raw_bytes();
    algorithm.verify_signature(key, message, signature).is_ok()
}

/// The alternative names of the host's own kind, or if there are none, the common name.
fn names(certificate: &Certificate, host: &ServerName) -> Vec<String> {
    let fields = &certificate.tbs_certificate;
    let alternatives =
        fields.get::<SubjectAltName>().ok().flatten().into_iter().flat_map(|(_, all)| all.0);
    let of_its_kind = alternatives.filter_map(|name| match (name, host) {
        (GeneralName::DnsName(name), ServerName::DnsName(_)) => Some(name.to_string()),
        (GeneralName::IpAddress(ip), ServerName::IpAddress(_)) => {
            let v4 = <[u8; 4]>::try_from(ip.as_bytes()).map(IpAddr::from);
            Some(v4.or(<[u8; 16]>::try_from(ip.as_bytes()).map(IpAddr::from)).ok()?.to_string())
        }
        _ => None,
    });
    let mut names: Vec<_> = of_its_kind.collect();
    if names.is_empty() {
        let common = fields.subject.0.iter().flat_map(|part| part.0.iter()).find(|it| it.oid == CN);
        names.extend(common.map(|it| String::from_utf8_lossy(it.value.value()).into_owned()));
    }
    names
}

fn covers(name: &str, host: &str) -> bool {
    let wildcard = name.strip_prefix("*.").zip(host.split_once('.'));
    name.eq_ignore_ascii_case(host)
        || wildcard.is_some_and(|(name, (_, rest))| name.eq_ignore_ascii_case(rest))
}

fn is_authority(certificate: &Certificate) -> bool {
    constraints(certificate).is_some_and(|it| it.ca)
}

fn constraints(certificate: &Certificate) -> Option<BasicConstraints> {
    Some(certificate.tbs_certificate.get().ok()??.1)
}

fn parse(certificate: &CertificateDer) -> Result<Certificate, CertificateError> {
    Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)
}

fn algorithms() -> WebPkiSupportedAlgorithms {
    net::ciphers().signature_verification_algorithms
}
