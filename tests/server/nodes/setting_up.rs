//! Pointing nodes at PostgreSQL: the schema, TLS, the password, and moving there from SQLite.

use std::process::Command;

use super::{node, split_table};
use crate::formats::FORMAT_1;
use crate::harness::postgres::{PASSWORD, Postgres};
use crate::harness::*;

#[test]
fn nodes_that_start_together_make_the_schema_once_and_a_newer_one_is_refused() {
    let postgres = Postgres::start();
    let nodes = at_once(0..5, |_| node(&postgres.url(), &[]));
    assert_eq!(postgres.sql("SELECT format FROM meta"), "3");
    split_table([&nodes[0], &nodes[4]], bagh_chal(json!({}))).play("c3 a1-b1");

    postgres.sql("UPDATE meta SET format = 99");
    let complaint = failure_of(&mut Folder::new().chautari(&["--database", &postgres.url()]));
    assert_mentions(&complaint, &["newer"]);
}

/// Makes `NAME.key` and `NAME.crt`.
pub(super) fn certify(folder: &Folder, name: &str, more: &str) {
    let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    openssl(
        folder,
        &format!("req -x509 {key} -subj /CN={name} -keyout {name}.key -out {name}.crt {more}"),
    );
}

pub(super) fn openssl(folder: &Folder, arguments: &str) -> String {
    output_of(
        Command::new("openssl").current_dir(folder.join(".")).args(arguments.split_whitespace()),
    )
}

/// A database that speaks only TLS, with the certificate `server` in `folder`.
pub(super) fn behind_tls(folder: &Folder) -> Postgres {
    let mut postgres = Postgres::start();
    for name in ["server.crt", "server.key"] {
        postgres.write(&format!("data/{name}"), std::fs::read(folder.join(name)).unwrap());
    }
    postgres.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256");
    postgres.write("data/postgresql.auto.conf", "ssl = on");
    postgres.restart();
    postgres
}

#[test]
fn tls_is_checked_against_the_authority_that_is_named_and_for_the_right_name() {
    let folder = Folder::new();
    certify(&folder, "authority", "");
    certify(&folder, "stranger", "");
    let signed = "-CA authority.crt -CAkey authority.key \
        -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1";
    certify(&folder, "server", signed);
    let postgres = behind_tls(&folder);
    let url = postgres.url();

    let trusting = |system_roots: &str, url: String| {
        let mut command = folder.chautari(&["--database", &url]);
        command.env("SSL_CERT_FILE", folder.join(system_roots));
        command
    };
    for (system_roots, settings) in [
        ("authority.crt", "sslmode=verify-full"),
        ("stranger.crt", "sslrootcert=.%2Fauthority.crt&sslmode=verify-full"),
    ] {
        let server = Server::run(&folder, trusting(system_roots, format!("{url}?{settings}")));
        server.table(bagh_chal(json!({}))).play("c3 a1-b1");
    }
    for (system_roots, settings, cause) in [
        ("stranger.crt", "sslmode=verify-full", "certificate"),
        ("stranger.crt", "sslmode=verify-ca", "certificate"),
        ("authority.crt", "sslmode=require&sslrootcert=stranger.crt", "certificate"),
        ("authority.crt", "sslrootcert=missing.crt", "missing.crt"),
        ("authority.crt", "sslrootcert=server.key", "no certificate"),
    ] {
        let mut refused = trusting(system_roots, format!("{url}?{settings}"));
        assert_mentions(&failure_of(&mut refused), &[cause]);
    }
    let misnamed =
        url.replace("127.0.0.1", "other.test") + "?sslmode=verify-full&hostaddr=127.0.0.1";
    assert_mentions(&failure_of(&mut trusting("authority.crt", misnamed)), &["other.test"]);
}

#[test]
fn tls_with_a_self_made_certificate_works_unless_a_check_is_asked_for() {
    let folder = Folder::new();
    certify(&folder, "server", "");
    let postgres = behind_tls(&folder);
    for settings in ["", "?sslmode=require"] {
        node(&(postgres.url() + settings), &[]).table(bagh_chal(json!({}))).play("c3 a1-b1");
    }
    let checked = postgres.url() + "?sslmode=verify-full";
    assert_mentions(&failure_of(&mut folder.chautari(&["--database", &checked])), &["certificate"]);
}

#[test]
fn a_database_without_tls_is_refused_whenever_tls_is_asked_for() {
    let postgres = Postgres::start();
    for settings in ["sslmode=require", "sslmode=verify-full", "sslrootcert=system"] {
        let url = format!("{}?{settings}", postgres.url());
        assert_mentions(&failure_of(&mut Folder::new().chautari(&["--database", &url])), &["TLS"]);
    }
}

#[test]
fn the_password_shows_in_no_log_complaint_or_help() {
    let (folder, mut postgres) = (Folder::new(), Postgres::start());
    let url = postgres.url();
    let mut said = Vec::new();
    for arguments in [&["--help"][..], &["-h"], &["copy", "--help"], &["backup", "--help"]] {
        said.push(output_of(folder.chautari(arguments).env("CHAUTARI_DATABASE", &url)));
    }
    let wrong = [
        url.replace("chautari:", "nobody:"),
        url.replace('@', "%zz/@"),
        url.replace("postgres://", "postgress://"),
        format!("{url}?sslmode=sometimes"),
        format!("{url}?sslmode=require"),
    ];
    for url in &wrong {
        said.push(failure_of(&mut folder.chautari(&["--database", url])));
    }
    for arguments in [&["copy", &url, "x.db"][..], &["copy", &url, &url], &["backup", "x.db"]] {
        said.push(failure_of(folder.chautari(arguments).env("CHAUTARI_DATABASE", &url)));
    }

    let server = node(&url, &["--log-level", "debug"]);
    server.table(bagh_chal(json!({}))).play("c3");
    postgres.stop();
    server.logged("can't use PostgreSQL");
    said.push(server.log());
    for words in said {
        assert!(!words.contains(PASSWORD), "{words}");
    }
}

#[test]
fn after_a_copy_from_sqlite_links_seats_and_clocks_keep_working() {
    let postgres = Postgres::start();
    let mut old = Server::inside(&FORMAT_1.copy(), &[]);
    let mut table = old.table(bagh_chal(crate::clocks::clock(600, 100)));
    let before = table.play("c3").clone();
    let (player, found) = (Device::new(), Device::new());
    player.beat(&old, &Device::new(), "Bina");
    player.ok(&old, "/notes", json!({"notes": {"name": [1, "Asha"]}}));
    let card = player.pass(&old, "/card");
    let mut copy = old.folder.chautari(&["copy", "chautari.db", &postgres.url()]);
    assert_mentions(&failure_of(&mut copy), &["in use"]);
    // Killed, so that the last moves are in the write-ahead log alone.
    old.kill();
    assert_mentions(&output_of(&mut copy), &["checked"]);
    assert_mentions(&failure_of(&mut copy), &["already has rooms"]);

    let new = node(&postgres.url(), &[]);
    table.reconnect(&new);
    assert_eq!(lasting(table.state()), lasting(&before));
    assert_eq!(table.state()["clock"]["ms"][0], before["clock"]["ms"][0]);
    table.play("a1-b1");
    FORMAT_1.assert_served_by(&new);
    found.ok(&new, "/redeem", card);
    assert_has(&found.get(&new, "").json(200), json!({"notes": {"name": [1, "Asha"]}}));
    assert_has(&found.get(&new, "/opponents").json(200), json!({"opponents": [{"name": "Bina"}]}));
}
