//! Stands between a node and PostgreSQL, and fails at a chosen statement.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU16, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lose {
    Request,
    Answer,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Passing,
    /// Goes down at the first request that holds this text.
    Armed(&'static str, Lose),
    Down,
    /// Keeps connections open and passes nothing on, as a lost network does.
    Silent,
}

pub(super) struct Proxy {
    pub(super) port: u16,
    /// The port and the mode of new connections.
    target: Arc<(AtomicU16, Mutex<Arc<Mutex<Mode>>>)>,
}

impl Proxy {
    pub(super) fn to(port: u16) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let target =
            Arc::new((AtomicU16::new(port), Mutex::new(Arc::new(Mutex::new(Mode::Passing)))));
        let proxy = Proxy { port: listener.local_addr().unwrap().port(), target: target.clone() };
        thread::spawn(move || {
            for node in listener.incoming().map_while(Result::ok) {
                let mode = target.1.lock().unwrap().clone();
                if let Ok(postgres) =
                    TcpStream::connect(("127.0.0.1", target.0.load(Ordering::SeqCst)))
                {
                    thread::spawn(move || relay(&node, &postgres, &mode));
                }
            }
        });
        proxy
    }

    pub(super) fn set(&self, mode: Mode) {
        *self.target.1.lock().unwrap().lock().unwrap() = mode;
    }

    /// New connections pass to this port, as when a name moves to another host. Open ones stay as they are.
    pub(super) fn move_to(&self, port: u16) {
        self.target.0.store(port, Ordering::SeqCst);
        *self.target.1.lock().unwrap() = Arc::new(Mutex::new(Mode::Passing));
    }

    pub(super) fn is_down(&self) -> bool {
        *self.target.1.lock().unwrap().lock().unwrap() == Mode::Down
    }
}

fn relay(node: &TcpStream, postgres: &TcpStream, mode: &Mutex<Mode>) {
    let answer_is_doomed = AtomicBool::new(false);
    let pass_request = |bytes: &[u8]| {
        while *mode.lock().unwrap() == Mode::Silent {
            thread::sleep(Duration::from_millis(20));
        }
        let mut mode = mode.lock().unwrap();
        match *mode {
            Mode::Armed(text, lose) if String::from_utf8_lossy(bytes).contains(text) => {
                match lose {
                    Lose::Request => *mode = Mode::Down,
                    Lose::Answer => answer_is_doomed.store(true, Ordering::SeqCst),
                }
            }
            _ => {}
        }
        *mode != Mode::Down
    };
    let pass_answer = |_: &[u8]| {
        let doomed = answer_is_doomed.load(Ordering::SeqCst);
        if doomed {
            *mode.lock().unwrap() = Mode::Down;
        }
        !doomed
    };
    thread::scope(|scope| {
        scope.spawn(|| pump(node, postgres, pass_request));
        pump(postgres, node, pass_answer);
    });
}

fn pump(mut from: &TcpStream, mut to: &TcpStream, pass: impl Fn(&[u8]) -> bool) {
    let _ = to.set_nodelay(true);
    let mut buffer = [0; 16 * 1024];
    while let Ok(length @ 1..) = from.read(&mut buffer)
        && pass(&buffer[..length])
        && to.write_all(&buffer[..length]).is_ok()
    {}
    let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}
