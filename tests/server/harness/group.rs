//! Groups, and their members.

use super::{
    Response, Room, Server, Socket, Table, Value, bagh_chal, eventually, json, list, resign, text,
    with,
};

pub(crate) struct Group {
    pub(crate) id: String,
    pub(crate) created: Value,
    /// By member.
    pub(crate) tokens: Vec<Value>,
}

impl Group {
    #[track_caller]
    pub(crate) fn of(members: usize, server: &Server, more: Value) -> Group {
        let created = server.post("/api/groups", &with(json!({"title": "Family"}), more)).json(201);
        let mut group = Group { id: text(&created["group"]).into(), created, tokens: Vec::new() };
        (0..members).for_each(|it| group.admit(server, json!({"name": format!("Member {it}")})));
        group
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/groups/{}{rest}", self.id)
    }

    #[track_caller]
    pub(crate) fn admit(&mut self, server: &Server, body: Value) {
        let mut joined = server.post(&self.path("/join"), &body).json(200);
        assert_eq!(joined["member"], self.tokens.len());
        self.tokens.push(joined["token"].take());
    }

    /// With the organiser's token, unless `fields` has another.
    pub(crate) fn ask(&self, server: &Server, route: &str, fields: Value) -> Response {
        server.post(&self.path(route), &with(json!({"token": self.created["token"]}), fields))
    }

    pub(crate) fn ask_as(
        &self,
        server: &Server,
        member: usize,
        route: &str,
        fields: Value,
    ) -> Response {
        self.ask(server, route, with(json!({"token": self.tokens[member]}), fields))
    }

    pub(crate) fn get_as(&self, server: &Server, token: &Value, route: &str) -> Response {
        let bearer = format!("Bearer {}", text(token));
        server.request("GET", &self.path(route), &[("Authorization", &bearer)], "")
    }

    /// As the organiser.
    #[track_caller]
    pub(crate) fn get(&self, server: &Server, route: &str) -> Value {
        self.get_as(server, &self.created["token"], route).json(200)
    }

    #[track_caller]
    pub(crate) fn until(&self, server: &Server, holds: impl Fn(&Value) -> bool) -> Value {
        let mut view = Value::Null;
        eventually("the group has moved on", || {
            view = self.get(server, "");
            holds(&view)
        });
        view
    }

    /// Of Bagh-Chal with the challenger to move, unless `more` says otherwise. The guest's token is yet to be filled in.
    #[track_caller]
    pub(crate) fn challenge(&self, server: &Server, from: usize, more: Value) -> Room {
        let made = self.ask_as(server, from, "/challenge", bagh_chal(more)).json(201);
        Room { id: text(&made["room"]).into(), tokens: [self.tokens[from].clone(), Value::Null] }
    }

    pub(crate) fn accept(&self, server: &Server, room: &Room, member: usize) -> Response {
        server.post(&room.path("/join"), &json!({"token": self.tokens[member]}))
    }

    /// A challenge that has been taken.
    #[track_caller]
    pub(crate) fn table(&self, server: &Server, [from, to]: [usize; 2], more: Value) -> Table {
        let mut room = self.challenge(server, from, with(json!({"to": to}), more));
        room.tokens[1] = self.accept(server, &room, to).json(200)["token"].take();
        Table::across([server; 2], room)
    }

    /// The first of the two wins a round, which is then in the table.
    #[track_caller]
    pub(crate) fn beat(&self, server: &Server, members: [usize; 2]) -> Table {
        let mut table = self.table(server, members, json!({}));
        table.play("c3");
        table.ok(1, resign());
        self.until(server, |view| {
            list(&view["recent"]).iter().any(|it| it["room"] == table.room.id)
        });
        table
    }

    /// `hello` has the `token` or the `player`.
    #[track_caller]
    pub(crate) fn follow(&self, server: &Server, hello: Value) -> Socket {
        let mut socket =
            Socket::open(server, &self.path("/socket")).expect("the upgrade was refused");
        socket.send(with(json!({"type": "hello"}), hello));
        socket
    }
}
