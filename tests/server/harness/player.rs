//! A player's devices.

use std::collections::BTreeMap;

use super::{
    Response, Room, Server, Socket, Table, Value, bagh_chal, has, json, list, resign, text, with,
};

/// A device, which is its key.
#[derive(Clone)]
pub(crate) struct Device(pub(crate) Value);

impl Device {
    pub(crate) fn new() -> Device {
        Device(json!(uuid::Uuid::new_v4().simple().to_string()))
    }

    fn request(&self, server: &Server, method: &str, route: &str, body: String) -> Response {
        let bearer = format!("Bearer {}", text(&self.0));
        server.request(method, &format!("/api/player{route}"), &[("Authorization", &bearer)], body)
    }

    pub(crate) fn get(&self, server: &Server, route: &str) -> Response {
        self.request(server, "GET", route, String::new())
    }

    pub(crate) fn post(&self, server: &Server, route: &str, body: Value) -> Response {
        self.request(server, "POST", route, body.to_string())
    }

    #[track_caller]
    pub(crate) fn ok(&self, server: &Server, route: &str, body: Value) {
        let response = self.post(server, route, body);
        assert_eq!(response.status, 204, "{}", response.body);
    }

    /// `route` is `/link` or `/card`. Returns the body that redeems it.
    #[track_caller]
    pub(crate) fn pass(&self, server: &Server, route: &str) -> Value {
        json!({"pass": self.post(server, route, json!({})).json(201)["pass"]})
    }

    /// Another device of the same player.
    #[track_caller]
    pub(crate) fn add(&self, server: &Server) -> Device {
        let other = Device::new();
        other.ok(server, "/redeem", self.pass(server, "/link"));
        other
    }

    /// A game of Bagh-Chal that this device hosts.
    #[track_caller]
    pub(crate) fn invite(&self, server: &Server, guest: &Device, guests_name: &str) -> Table {
        let mut room = server.create(bagh_chal(json!({"token": self.0})));
        let joining = json!({"token": guest.0, "name": guests_name});
        room.tokens[1] = server.post(&room.path("/join"), &joining).json(200)["token"].take();
        Table::across([server; 2], room)
    }

    #[track_caller]
    pub(crate) fn beat(&self, server: &Server, guest: &Device, guests_name: &str) -> Room {
        let mut table = self.invite(server, guest, guests_name);
        table.ok(1, resign());
        table.room
    }

    /// Opens a room as a page does, which is seated if the player has a seat there.
    #[track_caller]
    pub(crate) fn open(&self, server: &Server, room: &Room, more: Value) -> Socket {
        let mut socket = server.socket(room);
        socket.send(with(json!({"type": "hello", "player": self.0}), more));
        socket.sync();
        socket
    }

    #[track_caller]
    pub(crate) fn home(&self, server: &Server) -> Home {
        let mut socket = Socket::open(server, "/api/player/socket").unwrap();
        socket.send(json!({"type": "hello", "player": self.0, "device": "A phone"}));
        let mut home = Home { socket, profile: json!({"notes": {}}), places: BTreeMap::new() };
        assert_eq!(home.update()["whole"], true);
        home
    }
}

/// The player's socket, and all that it has told.
pub(crate) struct Home {
    pub(crate) socket: Socket,
    pub(crate) profile: Value,
    pub(crate) places: BTreeMap<String, Value>,
}

impl Home {
    #[track_caller]
    pub(crate) fn update(&mut self) -> Value {
        let update = self.socket.receive();
        assert_eq!(update["type"], "update", "{update}");
        let notes = with(self.profile["notes"].take(), update["notes"].clone());
        self.profile = with(with(self.profile.take(), update.clone()), json!({"notes": notes}));
        self.places
            .extend(list(&update["places"]).iter().map(|it| (text(&it["id"]).into(), it.clone())));
        self.places.retain(|id, _| !list(&update["gone"]).contains(&json!(id)));
        update
    }

    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Home) -> bool) {
        while !holds(self) {
            self.update();
        }
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, id: &str, place: Value) {
        self.until(|home| home.places.get(id).is_some_and(|it| has(it, &place)));
    }
}
