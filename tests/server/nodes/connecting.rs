//! A node connects wherever `psql` does, and refuses at its start what would fail later.

use std::fs;
use std::net::TcpStream;
use std::process::Command;

use super::setting_up::{behind_tls, certify, openssl};
use super::{node, split_table};
use crate::harness::postgres::{PASSWORD, Postgres, free_port};
use crate::harness::*;

#[track_caller]
fn assert_connects(folder: &Folder, database: &str, variables: &[(&str, &str)]) {
    let mut command = folder.chautari(&["--database", database]);
    command.envs(variables.iter().copied());
    let server = Server::run(folder, command);
    server.create(bagh_chal(json!({})));
    server.logged("PostgreSQL");
    assert!(!server.log().contains(PASSWORD));
}

#[track_caller]
fn assert_refused(folder: &Folder, database: &str, cause: &str) {
    let complaint = failure_of(&mut folder.chautari(&["--database", database]));
    assert_mentions(&complaint, &[cause]);
    assert!(!complaint.contains(PASSWORD) && !complaint.contains("percent"), "{complaint}");
}

#[test]
fn settings_come_in_each_form_and_one_that_cannot_be_honoured_is_named() {
    let (folder, postgres) = (Folder::new(), Postgres::start());
    let (url, port) = (postgres.url(), postgres.port.to_string());
    let harmless = "sslmode=allow&gssencmode=disable&target_session_attrs=primary\
        &client_encoding=UTF8&keepalives_count=3&sslcompression=0&options=-c%20work_mem%3D1MB";
    assert_connects(&folder, &format!("{url}?{harmless}"), &[]);

    let pairs = format!("host=127.0.0.1 port={port} user=chautari dbname=postgres");
    assert_connects(&folder, &format!("{pairs} password='{PASSWORD}'"), &[]);
    let variables = [("PGHOST", "127.0.0.1"), ("PGPORT", &port), ("PGPASSWORD", PASSWORD)];
    assert_connects(&folder, "postgres://chautari@/postgres", &variables);
    fs::write(folder.join("passwords"), format!("*:{port}:*:chautari:{PASSWORD}")).unwrap();
    assert_connects(&folder, &pairs, &[("PGPASSFILE", "passwords")]);

    for (key, value) in [("sslcert", "me.crt"), ("gssencmode", "require"), ("sslmode", "often")] {
        assert_refused(&folder, &format!("{url}?{key}={value}"), key);
    }
    postgres.sql("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    assert_refused(&folder, &format!("{url}?dbname=latin"), "LATIN1");
}

#[test]
fn a_certificate_of_version_1_is_taken_and_checked_as_psql_would() {
    let folder = Folder::new();
    certify(&folder, "authority", "");
    // The same name, with another key.
    certify(&folder, "impostor", "-subj /CN=authority");
    openssl(&folder, "req -newkey rsa:2048 -nodes -subj /CN=db.test -keyout server.key -out asked");
    // From OpenSSL 3.2 on, `x509` makes version 3, and only `req` can be told otherwise.
    let is_old = !openssl(&folder, "version").starts_with("OpenSSL 3.")
        || ["3.0.", "3.1."].iter().any(|it| openssl(&folder, "version").contains(it));
    let sign = if is_old { "x509 -req -CAcreateserial" } else { "req -x509v1 -config /dev/null" };
    openssl(
        &folder,
        &format!("{sign} -in asked -CA authority.crt -CAkey authority.key -out server.crt"),
    );
    assert_mentions(&openssl(&folder, "x509 -text -in server.crt"), &["Version: 1"]);
    let mut postgres = behind_tls(&folder);

    let url = |settings| format!("{}?{settings}", postgres.url());
    for settings in [
        "sslmode=prefer",
        "sslmode=allow",
        "sslmode=require",
        "sslmode=verify-ca&sslrootcert=authority.crt",
        "sslmode=verify-full&sslrootcert=authority.crt&host=db.test&hostaddr=127.0.0.1",
    ] {
        assert_connects(&folder, &url(settings), &[]);
    }
    assert_refused(&folder, &url("sslmode=verify-full&sslrootcert=authority.crt"), "127.0.0.1");
    assert_refused(&folder, &url("sslmode=verify-ca&sslrootcert=impostor.crt"), "certificate");

    postgres.write("data/postgresql.auto.conf", "ssl = on\nssl_max_protocol_version = 'TLSv1.2'");
    postgres.write("data/pg_hba.conf", "hostssl postgres all all md5\nhostnossl all all all md5");
    postgres.restart();
    assert_connects(&folder, &format!("{}?sslmode=require", postgres.url()), &[]);
    // TLS is offered, and then this database is refused over it.
    assert_connects(&folder, &format!("{}?dbname=template1", postgres.url()), &[]);
}

#[test]
fn a_self_signed_certificate_may_be_its_own_root() {
    let folder = Folder::new();
    certify(&folder, "server", "");
    certify(&folder, "impostor", "-subj /CN=server");
    let postgres = behind_tls(&folder);
    let url = |settings| format!("{}?{settings}", postgres.url());
    assert_connects(&folder, &url("sslmode=verify-ca&sslrootcert=server.crt"), &[]);
    let named = "sslmode=verify-full&sslrootcert=server.crt&host=server&hostaddr=127.0.0.1";
    assert_connects(&folder, &url(named), &[]);
    assert_refused(&folder, &url("sslmode=verify-ca&sslrootcert=impostor.crt"), "certificate");

    // As for `psql`, a root in the usual place is checked under `require` too.
    let (home, required) = (folder.join("."), url("sslmode=require"));
    fs::create_dir(folder.join(".postgresql")).unwrap();
    fs::copy(folder.join("impostor.crt"), folder.join(".postgresql/root.crt")).unwrap();
    let complaint = failure_of(folder.chautari(&["--database", &required]).env("HOME", &home));
    assert_mentions(&complaint, &["certificate"]);
    fs::copy(folder.join("server.crt"), folder.join(".postgresql/root.crt")).unwrap();
    assert_connects(&folder, &required, &[("HOME", home.to_str().unwrap())]);
}

#[test]
fn pgbouncer_works_in_session_mode_and_is_refused_in_transaction_mode() {
    let (folder, postgres, port) = (Folder::new(), Postgres::start(), free_port());
    let target = format!("host=127.0.0.1 port={} dbname=postgres user=chautari", postgres.port);
    // It refuses to run as root.
    let user = if rustix::process::geteuid().is_root() { "user = postgres" } else { "" };
    let settings = format!(
        "[databases]
postgres = {target} password={PASSWORD} pool_mode=session
shared = {target} password={PASSWORD} pool_mode=transaction
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
{user}"
    );
    fs::write(folder.join("pgbouncer.ini"), settings).unwrap();
    let mut pgbouncer = Command::new("pgbouncer");
    pgbouncer.env("PATH", std::env::var("PATH").unwrap() + ":/usr/sbin");
    let _pgbouncer = Process::spawn(pgbouncer.arg("--quiet").arg(folder.join("pgbouncer.ini")));
    eventually("PgBouncer listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());

    let url = postgres.url_through(port);
    let nodes = [(); 2].map(|()| node(&url, &["--database-connections", "4"]));
    split_table(nodes.each_ref(), bagh_chal(json!({}))).play("c3 a1-b1");
    assert_refused(&folder, &format!("{url}?dbname=shared"), "transaction mode");
}

#[test]
fn a_class_gets_its_rooms_from_a_database_that_allows_five_connections() {
    let postgres = Postgres::start();
    postgres.sql(&format!("CREATE ROLE club LOGIN PASSWORD '{PASSWORD}' CONNECTION LIMIT 5"));
    postgres.sql("CREATE DATABASE club OWNER club");
    let node = node(&format!("{}?user=club&dbname=club", postgres.url()), &[]);
    at_once(0..60, |_| node.create(bagh_chal(json!({}))));
}

#[test]
fn after_a_restore_under_a_running_node_play_goes_on_from_the_backup() {
    let postgres = Postgres::start();
    let node = node(&postgres.url(), &[]);
    let mut table = node.table(bagh_chal(json!({})));
    let group = Group::of(1, &node, json!({}));
    table.play("c3");
    postgres.client("pg_dump", &["--format=custom", "--file=backup"]);
    table.play("a1-b1 c4");
    group.ask(&node, "/entry", json!({"open": false})).json(200);
    let mut page = group.follow(&node, json!({"token": group.tokens[0]}));
    page.hears(json!({"type": "group", "open": false}));
    postgres.client("pg_restore", &["--clean", "--single-transaction", "backup"]);

    table.seats[1].submit(play("b1-a1"));
    assert_eq!(table.seats.each_mut().map(Socket::closed), [1012; 2]);
    table.reconnect(&node);
    assert_has(table.play("a1-a2"), json!({"turn": 2, "view": {"in_hand": 19}}));
    assert_has(&node.get(&group.path("")).json(200), json!({"open": true}));
    assert_eq!(page.closed(), 1012);
}
