//! Tournaments, and their players.

use super::{
    Response, Room, Server, Socket, Table, Value, eventually, json, list, number, text, with,
};

pub(crate) struct Tournament {
    pub(crate) id: String,
    pub(crate) created: Value,
    /// By player.
    pub(crate) tokens: Vec<Value>,
}

impl Tournament {
    /// Of Bagh-Chal with no rest between games, unless `more` says otherwise.
    #[track_caller]
    pub(crate) fn of(players: usize, server: &Server, more: Value) -> Tournament {
        let settings = with(json!({"game": "bagh_chal", "pause_seconds": 0}), more);
        let created = server.post("/api/tournaments", &settings).json(201);
        let mut tournament =
            Tournament { id: text(&created["tournament"]).into(), created, tokens: Vec::new() };
        (0..players).for_each(|player| tournament.admit(server, &format!("Player {player}")));
        tournament
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/tournaments/{}{rest}", self.id)
    }

    #[track_caller]
    pub(crate) fn admit(&mut self, server: &Server, name: &str) {
        let mut entered = server.post(&self.path("/join"), &json!({"name": name})).json(200);
        assert_eq!(entered["player"], self.tokens.len());
        self.tokens.push(entered["token"].take());
    }

    /// With the organiser's token, unless `fields` has another.
    pub(crate) fn ask(&self, server: &Server, route: &str, fields: Value) -> Response {
        server.post(&self.path(route), &with(json!({"token": self.created["token"]}), fields))
    }

    #[track_caller]
    pub(crate) fn start(&self, server: &Server) {
        self.ask(server, "/start", json!({})).json(200);
    }

    #[track_caller]
    pub(crate) fn view(&self, server: &Server) -> Value {
        server.get(&self.path("")).json(200)
    }

    #[track_caller]
    pub(crate) fn until(&self, server: &Server, holds: impl Fn(&Value) -> bool) -> Value {
        let mut view = Value::Null;
        eventually("the tournament has moved on", || {
            view = self.view(server);
            holds(&view)
        });
        view
    }

    pub(crate) fn room_of(&self, game: &Value) -> Room {
        let tokens =
            [0, 1].map(|seat| self.tokens[number(&game["players"][seat]) as usize].clone());
        Room { id: text(&game["room"]).into(), tokens }
    }

    /// The rooms of the games that have no result.
    pub(crate) fn rooms(&self, view: &Value) -> Vec<Room> {
        let in_play = list(&view["games"]).iter().filter(|game| game["over"] == false);
        in_play.map(|game| self.room_of(game)).collect()
    }

    #[track_caller]
    pub(crate) fn tables(&self, server: &Server) -> Vec<Table> {
        self.rooms(&self.view(server))
            .into_iter()
            .map(|room| Table::across([server; 2], room))
            .collect()
    }

    #[track_caller]
    pub(crate) fn follow(&self, server: &Server, route: &str, token: &Value) -> Socket {
        let mut socket = Socket::open(server, &self.path(route)).expect("the upgrade was refused");
        socket.send(json!({"type": "hello", "token": token}));
        socket
    }
}

impl Socket {
    /// Reads on to the next message that has these fields.
    #[track_caller]
    pub(crate) fn hears(&mut self, expected: Value) -> Value {
        std::iter::repeat_with(|| self.receive())
            .find(|message| super::has(message, &expected))
            .unwrap()
    }
}
