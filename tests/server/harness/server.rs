//! A running server.

use std::io::{BufRead, BufReader};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};

use super::process::{Folder, Process};
use super::{PATIENCE, Response, Value, eventually, http};

pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    process: Process,
    command: Command,
    /// Of all its runs.
    log: Arc<Mutex<String>>,
    pub(crate) folder: Folder,
}

impl Server {
    pub(crate) fn start() -> Server {
        Server::with(&[])
    }

    pub(crate) fn with(flags: &[&str]) -> Server {
        Server::inside(&Folder::new(), flags)
    }

    pub(crate) fn inside(folder: &Folder, flags: &[&str]) -> Server {
        Server::run(folder, folder.chautari(flags))
    }

    pub(crate) fn run(folder: &Folder, mut command: Command) -> Server {
        let log = Arc::default();
        let (process, address) = launch(&mut command, &log);
        Server { address, process, command, log, folder: folder.clone() }
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_child(&self.process.0)
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub(crate) fn wait(&mut self) -> ExitStatus {
        self.process.wait()
    }

    pub(crate) fn stop(&mut self) {
        self.signal(Signal::TERM);
        assert_eq!(self.wait().code(), Some(0));
    }

    pub(crate) fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.wait();
    }

    /// Starts it again with the same settings, and so on a new port.
    pub(crate) fn resume(&mut self) {
        self.wait();
        (self.process, self.address) = launch(&mut self.command, &self.log);
    }

    pub(crate) fn restart(&mut self) {
        self.stop();
        self.resume();
    }

    pub(crate) fn dial(&self) -> TcpStream {
        http::dial(self.address)
    }

    pub(crate) fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// The first line of the log with these words, once there is one.
    #[track_caller]
    pub(crate) fn logged(&self, words: &str) -> String {
        eventually(&format!("the log says {words:?}"), || self.log().contains(words));
        self.log().lines().find(|line| line.contains(words)).unwrap().into()
    }

    /// Needs `--metrics-listen`.
    pub(crate) fn status(&self) -> Value {
        self.get_private("/status").json(200)
    }

    fn get_private(&self, path: &str) -> Response {
        let address = self.logged("serving metrics").rsplit('=').next().unwrap().parse().unwrap();
        http::exchange(address, format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes())
    }

    /// Needs `--metrics-listen`.
    pub(crate) fn metric(&self, name: &str) -> f64 {
        let page = self.get_private("/metrics").body;
        let value = page.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("there is no {name} in {page}")).parse().unwrap()
    }
}

impl Drop for Server {
    /// The server survives a panic in one of its tasks, so a test could otherwise miss it.
    fn drop(&mut self) {
        let log = self.log();
        if thread::panicking() {
            eprintln!("The log of {}:\n{log}", self.address);
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}

fn launch(command: &mut Command, log: &Arc<Mutex<String>>) -> (Process, SocketAddr) {
    let mut process = Process::spawn(command);
    let (stdout, stderr) = (process.0.stdout.take().unwrap(), process.0.stderr.take().unwrap());
    let kept = log.clone();
    let logging = thread::spawn(move || {
        for line in BufReader::new(stderr).lines().map_while(Result::ok) {
            kept.lock().unwrap().extend([&line, "\n"]);
        }
    });
    let (sender, first_line) = mpsc::channel();
    thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
    let Some(Ok(line)) = first_line.recv_timeout(PATIENCE).expect("the server starts") else {
        logging.join().unwrap();
        panic!("the server exited: {}", log.lock().unwrap());
    };
    let address = line.strip_prefix("listening on http://").and_then(|it| it.parse().ok());
    (process, address.unwrap_or_else(|| panic!("the first line is {line:?}")))
}
