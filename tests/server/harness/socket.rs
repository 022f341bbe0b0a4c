//! A client on a room's WebSocket.

use std::io::ErrorKind;
use std::net::TcpStream;

use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket, client};

use super::{PATIENCE, Server, Value, has, json, list, number, text, with};

pub(crate) struct Socket {
    pub(crate) wire: WebSocket<TcpStream>,
    /// The latest one read.
    pub(crate) state: Value,
    /// Every message read so far, as it came.
    pub(crate) heard: Vec<String>,
    commands: u32,
}

impl Socket {
    /// Opens it without saying hello. A refused upgrade gives its HTTP status.
    pub(crate) fn open(server: &Server, path: &str) -> Result<Socket, u16> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://{}{path}", server.address);
        match client::client_with_config(url, server.dial(), Some(config)) {
            Ok((wire, _)) => Ok(Socket { wire, state: Value::Null, heard: vec![], commands: 0 }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(no))) => Err(no.status().into()),
            Err(error) => panic!("can't open {path}: {error}"),
        }
    }

    /// Says hello, with a token or null, and reads the state.
    #[track_caller]
    pub(crate) fn hello(mut self, token: &Value) -> Socket {
        let hello = json!({"type": "hello"});
        self.send(if token.is_null() { hello } else { with(hello, json!({"token": token})) });
        let answer = self.receive();
        assert_eq!(answer["type"], "state", "{answer}");
        self
    }

    /// A failure shows at the next read.
    pub(crate) fn send(&mut self, message: impl ToString) {
        let _ = self.wire.send(Message::text(message.to_string()));
    }

    /// The next message, or else the code with which the socket closed: 1006 if it just broke.
    #[track_caller]
    pub(crate) fn try_receive(&mut self) -> Result<Value, u16> {
        // The server's heartbeats would keep a plain read timeout from ever coming.
        let started = std::time::Instant::now();
        while started.elapsed() < PATIENCE {
            match self.wire.read() {
                Ok(Message::Text(json)) => return Ok(self.note(&json)),
                Ok(Message::Close(frame)) => {
                    let _ = self.wire.flush();
                    return Err(frame.map_or(1005, |frame| frame.code.into()));
                }
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(other) => panic!("the server sent {other:?}"),
                // A read with a timeout is not restarted after a signal, such as another test's child ending.
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) if started.elapsed() < PATIENCE => return Err(1006),
                Err(_) => break,
            }
        }
        panic!("nothing came after {:?}", self.heard.last());
    }

    fn note(&mut self, json: &str) -> Value {
        let message: Value = serde_json::from_str(json).unwrap();
        if message["type"] == "state" {
            assert!(message["seq"].as_u64() >= self.state["seq"].as_u64(), "seq went down");
            self.state = message.clone();
        }
        self.heard.push(json.into());
        message
    }

    #[track_caller]
    pub(crate) fn receive(&mut self) -> Value {
        self.try_receive().expect("the socket closed")
    }

    /// Reads to the end, and returns the closing code.
    pub(crate) fn closed(&mut self) -> u16 {
        loop {
            if let Err(code) = self.try_receive() {
                return code;
            }
        }
    }

    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Value) -> bool) -> &Value {
        while !holds(&self.state) {
            self.receive();
        }
        &self.state
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, expected: Value) -> &Value {
        self.until(|state| has(state, &expected))
    }

    #[track_caller]
    pub(crate) fn reach(&mut self, seq: u64) -> &Value {
        self.until(|state| number(&state["seq"]) >= seq)
    }

    /// Reads all that the server sent before it saw this call.
    #[track_caller]
    pub(crate) fn sync(&mut self) {
        self.send(json!({"type": "ping"}));
        while self.receive() != json!({"type": "pong"}) {}
    }

    pub(crate) fn seq(&self) -> u64 {
        number(&self.state["seq"])
    }

    pub(crate) fn is_awaited(&self) -> bool {
        list(&self.state["awaiting"]).contains(&self.state["you"])
    }

    /// The chat messages read so far.
    pub(crate) fn chat(&self) -> Vec<Value> {
        let messages = self.heard.iter().map(|json| serde_json::from_str::<Value>(json).unwrap());
        messages.filter(|message| message["type"] == "chat").collect()
    }

    /// Sends a command, with a fresh `id` and the state's `round` and `turn` where it needs them
    /// and has none. Returns what was sent.
    pub(crate) fn submit(&mut self, command: Value) -> Value {
        self.commands += 1;
        let (id, round) = (self.commands.to_string(), &self.state["round"]);
        let usual = match command["type"].as_str() {
            Some("act") => json!({"id": id, "round": round, "turn": self.state["turn"]}),
            Some("resign" | "offer") => json!({"id": id, "round": round}),
            _ => json!({"id": id}),
        };
        let command = with(usual, command);
        self.send(&command);
        command
    }

    #[track_caller]
    pub(crate) fn try_reply(&mut self) -> Result<Value, u16> {
        loop {
            let message = self.try_receive()?;
            if message["type"] == "ok" || message["type"] == "error" {
                return Ok(message);
            }
        }
    }

    #[track_caller]
    pub(crate) fn reply(&mut self) -> Value {
        self.try_reply().expect("the socket closed")
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, command: Value) -> Value {
        let sent = self.submit(command);
        let reply = self.reply();
        assert_eq!(reply["id"], sent["id"], "{reply}");
        reply
    }

    /// Sends a command that must be accepted, and reads on to the state that it led to.
    #[track_caller]
    pub(crate) fn ok(&mut self, command: Value) -> &Value {
        let reply = self.ask(command.clone());
        assert_eq!(reply["type"], "ok", "{command} got {reply}");
        self.reach(number(&reply["seq"]))
    }

    /// Sends a command that must be refused, and returns the error's message.
    #[track_caller]
    pub(crate) fn refused(&mut self, command: Value, code: &str) -> String {
        let reply = self.ask(command.clone());
        assert!(has(&reply, &json!({"type": "error", "code": code})), "{command} got {reply}");
        text(&reply["message"]).into()
    }

    /// Makes some legal move whenever it may, until the round has ended.
    #[track_caller]
    pub(crate) fn play_round(&mut self) -> &Value {
        while self.state["status"] == "playing" {
            if self.is_awaited() {
                self.ok(super::any_move(&self.state));
            } else {
                self.receive();
            }
        }
        &self.state
    }
}
