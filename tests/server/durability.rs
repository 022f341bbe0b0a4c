//! A killed process loses nothing that the kernel holds, but a power cut does. Only the server's
//! system calls show whether a move had reached the disk when it was acknowledged.

use std::process::Command;

use crate::harness::postgres::Postgres;
use crate::harness::*;

#[test]
fn each_move_is_flushed_to_the_disk_before_it_is_acknowledged() {
    let folder = Folder::new();
    let chautari = folder.chautari(&[]);
    let mut traced = Command::new("strace");
    traced.current_dir(folder.join(".")).args(["--daemonize", "-f", "-s", "8192", "-o", "calls"]);
    traced.args(["-e", "trace=pwrite64,fsync,fdatasync,write,writev,sendto"]);
    traced.arg(chautari.get_program());
    traced.envs(chautari.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut server = Server::run(&folder, traced);
    let moves = ["c3", "a1-b1", "c4", "b1-a1", "d3"];
    server.table(bagh_chal(json!({}))).play(&moves.join(" "));
    server.stop();

    let read = || std::fs::read_to_string(folder.join("calls")).unwrap();
    eventually("the trace is whole", || read().contains("stopping"));
    let trace = read();
    let calls: Vec<&str> = trace.lines().collect();
    for notation in moves {
        let quoted = format!("\\\"{notation}\\\"");
        let is_written = |call: &&str| call.contains(" pwrite64(") && call.contains(&quoted);
        let written = calls.iter().position(is_written).expect("the move is written");
        let mut before_ok = calls[written..].iter().take_while(|it| !it.contains(r#"\"ok\""#));
        let is_flush = |call: &&str| call.contains("sync") && call.ends_with("= 0");
        assert!(before_ok.any(is_flush), "{notation} was acknowledged unflushed");
    }
    assert_eq!(trace.matches(r#"\"ok\""#).count(), moves.len());
}

#[test]
fn postgresql_flushes_each_move_whatever_its_own_default() {
    let postgres = Postgres::start();
    postgres.sql("ALTER ROLE chautari SET synchronous_commit = off");
    let server = Server::with(&["--database", &postgres.url()]);
    postgres
        .sql("ALTER TABLE entries ADD flush text DEFAULT current_setting('synchronous_commit')");
    server.table(bagh_chal(json!({}))).play("c3 a1-b1");
    assert_eq!(postgres.sql("SELECT DISTINCT flush FROM entries"), "on");
}
