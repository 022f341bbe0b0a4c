//! Reads `sslmode` and `sslrootcert` as PostgreSQL's own tools do, so that one URL serves them all.

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use rustls::ClientConfig;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificates::Check;
use super::conninfo::{self, Keys};
use crate::system::trust;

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
        ClientConfig::builder_with_provider(trust::ciphers()).with_protocol_versions(versions)?;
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
