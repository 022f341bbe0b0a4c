//! Rooms, and two friends at one.

use super::{Server, Socket, Value, any_move, arrange, json, offer, play, ready, text, with};

#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) id: String,
    /// By seat; null where no person sits.
    pub(crate) tokens: [Value; 2],
}

impl Room {
    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.id)
    }

    /// The room of the rematch that a state names.
    pub(crate) fn next(&self, state: &Value) -> Room {
        Room { id: text(&state["next_room"]).into(), tokens: self.tokens.clone() }
    }
}

/// Settings in which the host moves first, unless `more` says otherwise.
pub(crate) fn sea_battle(more: Value) -> Value {
    with(json!({"game": "sea_battle", "first": "host"}), more)
}

pub(crate) fn bagh_chal(more: Value) -> Value {
    with(json!({"game": "bagh_chal", "first": "host"}), more)
}

impl Server {
    #[track_caller]
    pub(crate) fn create(&self, settings: Value) -> Room {
        let created = self.post("/api/rooms", &settings).json(201);
        Room { id: text(&created["room"]).into(), tokens: [created["token"].clone(), Value::Null] }
    }

    #[track_caller]
    pub(crate) fn join(&self, room: &mut Room) {
        room.tokens[1] = self.post(&room.path("/join"), &json!({})).json(200)["token"].take();
    }

    #[track_caller]
    pub(crate) fn state(&self, room: &Room) -> Value {
        self.get(&room.path("")).json(200)
    }

    /// A socket that has not said hello.
    #[track_caller]
    pub(crate) fn socket(&self, room: &Room) -> Socket {
        Socket::open(self, &room.path("/socket")).expect("the upgrade was refused")
    }

    #[track_caller]
    pub(crate) fn sit(&self, room: &Room, seat: usize) -> Socket {
        self.socket(room).hello(&room.tokens[seat])
    }

    #[track_caller]
    pub(crate) fn watch(&self, room: &Room) -> Socket {
        self.socket(room).hello(&Value::Null)
    }

    /// A new room that the guest has joined.
    #[track_caller]
    pub(crate) fn table(&self, settings: Value) -> Table {
        let mut room = self.create(settings);
        self.join(&mut room);
        Table::across([self, self], room)
    }
}

/// Both players of a room. After each of its methods, both have seen the latest state.
pub(crate) struct Table {
    pub(crate) room: Room,
    pub(crate) seats: [Socket; 2],
}

impl Table {
    /// Seats each player at a server of their own, which may be the same one.
    #[track_caller]
    pub(crate) fn across(servers: [&Server; 2], room: Room) -> Table {
        let mut seats = [servers[0].sit(&room, 0), servers[1].sit(&room, 1)];
        for seat in &mut seats {
            seat.until(|state| state["clock_waits"].is_null());
        }
        Table { seats, room }
    }

    #[track_caller]
    pub(crate) fn reconnect(&mut self, server: &Server) {
        *self = Table::across([server, server], self.room.clone());
    }

    /// As the host sees it.
    pub(crate) fn state(&self) -> &Value {
        &self.seats[0].state
    }

    /// Returns the state as that seat sees it.
    #[track_caller]
    pub(crate) fn ok(&mut self, seat: usize, command: Value) -> &Value {
        self.seats[seat].ok(command);
        let seq = self.seats[seat].seq();
        self.seats[1 - seat].reach(seq);
        self.seats[seat].reach(seq)
    }

    #[track_caller]
    pub(crate) fn agree(&mut self, what: &str) -> &Value {
        self.ok(1, offer(what));
        self.ok(0, offer(what))
    }

    /// Gives both the same fleet, and presses Ready for both.
    #[track_caller]
    pub(crate) fn place(&mut self, fleet: &Value) -> &Value {
        for seat in [0, 1] {
            self.ok(seat, arrange(fleet.clone()));
            self.ok(seat, ready());
        }
        self.state()
    }

    pub(crate) fn awaited(&self) -> usize {
        self.seats.iter().position(Socket::is_awaited).expect("someone is awaited")
    }

    /// Plays Bagh-Chal moves, written with spaces between.
    #[track_caller]
    pub(crate) fn play(&mut self, moves: &str) -> &Value {
        for notation in moves.split_whitespace() {
            self.ok(self.awaited(), play(notation));
        }
        self.state()
    }

    /// Makes some legal move.
    #[track_caller]
    pub(crate) fn advance(&mut self) -> &Value {
        let seat = self.awaited();
        self.ok(seat, any_move(&self.seats[seat].state))
    }

    #[track_caller]
    pub(crate) fn play_round(&mut self) -> &Value {
        while self.state()["status"] == "playing" {
            self.advance();
        }
        self.state()
    }
}
