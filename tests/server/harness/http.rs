//! HTTP, written out by hand: tests send paths and headers that a client library would mend.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use super::{PATIENCE, Server, Value, text};

#[derive(Debug)]
pub(crate) struct Response {
    pub(crate) status: u16,
    head: String,
    pub(crate) body: String,
}

impl Response {
    /// Reads until the server hangs up. `None` if it did so without an answer.
    pub(crate) fn read(stream: &mut TcpStream) -> Option<Response> {
        let mut bytes = Vec::new();
        // A server that leaves part of a request unread resets the connection after its answer.
        if let Err(error) = stream.read_to_end(&mut bytes) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        let whole = String::from_utf8_lossy(&bytes);
        let (head, body) = whole.split_once("\r\n\r\n")?;
        // JSON has no bare carriage return, so every other such line is a chunk's length.
        let is_chunked =
            head.contains("transfer-encoding: chunked") && !head.contains("content-encoding");
        Some(Response {
            status: head[9..12].parse().unwrap(),
            head: head.into(),
            body: if is_chunked {
                body.split("\r\n").skip(1).step_by(2).collect()
            } else {
                body.into()
            },
        })
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    #[track_caller]
    pub(crate) fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        assert_eq!(self.header("content-type"), Some("application/json"), "{self:?}");
        serde_json::from_str(&self.body).unwrap()
    }

    /// Checks the code and the status that goes with it, and returns the message.
    #[track_caller]
    pub(crate) fn refusal(&self, code: &str) -> String {
        let refusal = self.json(match code {
            "bad_request" | "not_now" => 400,
            "not_found" => 404,
            "room_full" => 409,
            "too_large" => 413,
            "rate_limited" => 429,
            "unavailable" => 503,
            _ => panic!("{code} is not a code of the protocol"),
        });
        assert_eq!(refusal["code"], code);
        if code == "rate_limited" {
            assert!(self.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
        }
        text(&refusal["message"]).into()
    }
}

impl Server {
    pub(crate) fn get(&self, path: &str) -> Response {
        self.request("GET", path, &[], "")
    }

    pub(crate) fn post(&self, path: &str, body: &Value) -> Response {
        self.request("POST", path, &[("Content-Type", "application/json")], body.to_string())
    }

    pub(crate) fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsRef<[u8]>,
    ) -> Response {
        let (body, address) = (body.as_ref(), self.address.to_string());
        let usual = [("Host", &*address), ("Connection", "close")];
        let lacking = usual.iter().filter(|(name, _)| headers.iter().all(|given| given.0 != *name));
        let mut head = format!("{method} {path} HTTP/1.1\r\n");
        for (name, value) in headers.iter().chain(lacking) {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("Content-Length: {}\r\n\r\n", body.len());
        exchange(self.address, &[head.as_bytes(), body].concat())
    }
}

pub(super) fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream
}

pub(super) fn exchange(address: SocketAddr, request: &[u8]) -> Response {
    let mut stream = dial(address);
    // The server may answer and hang up before it has read everything.
    let _ = stream.write_all(request);
    Response::read(&mut stream).expect("an answer")
}
