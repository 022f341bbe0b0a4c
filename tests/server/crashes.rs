//! However the server ends, every change that anyone was told of is there afterwards.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::harness::*;

/// A room that is played as fast as it will go, and all that its players were told.
struct Witness {
    table: Table,
    /// By turn.
    acknowledged: BTreeMap<u64, Value>,
    last_ok: u64,
}

impl Witness {
    fn new(server: &Server, game: &str) -> Witness {
        let table = server.table(json!({"game": game}));
        Witness { table, acknowledged: BTreeMap::new(), last_ok: 0 }
    }

    /// Ends with the round, or with the code with which a socket closed.
    fn play(&mut self, on_ok: impl Fn()) -> Result<(), u16> {
        while self.table.state()["status"] == "playing" {
            let mover = &mut self.table.seats[self.table.awaited()];
            let sent = mover.submit(any_move(&mover.state));
            self.last_ok = number(&mover.try_reply()?["seq"]);
            if let Some(notation) = sent["action"].get("move").or(sent["action"].get("cell")) {
                self.acknowledged.insert(number(&sent["turn"]), notation.clone());
            }
            on_ok();
            for seat in &mut self.table.seats {
                while seat.seq() < self.last_ok {
                    seat.try_receive()?;
                }
            }
        }
        Ok(())
    }

    fn reconnect(&mut self, server: &Server) {
        // What was still on its way to a player counts as told.
        let told = self.table.seats.each_mut().map(|seat| {
            seat.closed();
            lasting(&seat.state)
        });
        self.table.reconnect(server);
        for (seat, told) in self.table.seats.iter().zip(told) {
            assert!(seat.seq() >= self.last_ok.max(number(&told["seq"])), "lost after {told}");
            assert!(seat.state["seq"] != told["seq"] || lasting(&seat.state) == told);
        }
    }

    fn check_record(mut self, server: &Server) {
        if self.table.state()["status"] == "playing" {
            self.table.ok(0, resign());
        }
        let record = server.get(&self.table.room.path("/record")).json(200);
        for (turn, notation) in self.acknowledged {
            assert_eq!(record["rounds"][0]["moves"][turn as usize], notation);
        }
    }
}

fn interrupt_play(times: usize, signal: Signal, closing_code: u16) {
    let mut server = Server::start();
    let games = chautari_engine::GameId::ALL.iter().map(|game| game.name()).cycle().take(36);
    let mut witnesses: Vec<_> = games.map(|game| Witness::new(&server, game)).collect();
    for time in 0..times {
        // The player who gets the last `ok` strikes at once, while an early one would still be a lie.
        let moves = AtomicUsize::new(0);
        let on_ok = || {
            if moves.fetch_add(1, Ordering::Relaxed) == 40 + 3 * time {
                server.signal(signal);
            }
        };
        let ends = at_once(&mut witnesses, |witness| witness.play(on_ok));
        assert!(ends.contains(&Err(closing_code)), "{ends:?}");
        assert!(ends.iter().all(|end| end.err().is_none_or(|code| code == closing_code)));
        server.resume();
        witnesses.iter_mut().for_each(|witness| witness.reconnect(&server));
    }
    witnesses.into_iter().for_each(|witness| witness.check_record(&server));
}

#[test]
fn kill_9_with_dozens_of_rooms_in_play_loses_nothing() {
    interrupt_play(10, Signal::KILL, 1006);
}

#[test]
fn a_stop_with_dozens_of_rooms_in_play_loses_nothing() {
    interrupt_play(1, Signal::TERM, 1012);
}

#[test]
fn nobody_is_told_of_a_change_while_it_waits_to_be_stored() {
    let server = Server::start();
    let Table { room, seats: [mut host, mut guest] } = server.table(bagh_chal(json!({})));
    let intruder = rusqlite::Connection::open(server.folder.database()).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    host.refused(play("c3"), "unavailable");
    guest.sync();
    for state in [&host.state, &guest.state, &server.state(&room)] {
        assert_eq!(state["turn"], 0);
    }
    drop(intruder);
    host.ok(play("c3"));
}

fn time_to_stop(signal: Signal) -> Duration {
    let mut server = Server::start();
    let Table { room, seats: [host, guest] } = server.table(bagh_chal(json!({})));
    // None of these reads or answers until the server has gone.
    let mut sockets = [host, guest, server.watch(&room), server.socket(&room)];
    let mut half_a_request = server.dial();
    std::io::Write::write_all(&mut half_a_request, b"GET /").unwrap();

    let started = Instant::now();
    server.signal(signal);
    assert_eq!(server.wait().code(), Some(0));
    let took = started.elapsed();
    assert_eq!(sockets.each_mut().map(Socket::closed), [1012; 4]);
    took
}

#[test]
fn a_stop_closes_sockets_with_1012_and_exits_0_within_two_seconds() {
    for signal in [Signal::TERM, Signal::INT] {
        // A busy machine can hold up one stop. A server that waits for its clients is late every time.
        assert!((0..5).any(|_| time_to_stop(signal) < Duration::from_secs(2)));
    }
}
