//! Holds every route to `docs/privacy.md`: each kind of visitor asks for everything with all that
//! they hold, and must learn exactly what that page allows them.

use std::collections::BTreeSet;
use std::path::Path;

use crate::harness::*;

/// Every route as the router writes it, after its prefix, and with the JSON of a `POST` that it
/// understands. `ID` and `TOKEN` stand for the visitor's own.
const ROUTES: &[(&str, &str, &str)] = &[
    ("", "/j/{*code}", ""),
    ("", "/r/{*link}", ""),
    ("", "/t/{*link}", ""),
    ("", "/g/{*link}", ""),
    ("/api", "/pair", r#"{"game": "sea_battle", "token": TOKEN}"#),
    ("/api", "/summaries", r#"{"seats": [{"room": ID, "token": TOKEN}]}"#),
    ("/api", "/keyring", "{}"),
    ("/api/groups", "/{id}", ""),
    ("/api/groups", "/{id}/add", r#"{"token": TOKEN, "name": "X"}"#),
    ("/api/groups", "/{id}/appoint", r#"{"token": TOKEN, "member": 0}"#),
    ("/api/groups", "/{id}/assign", r#"{"token": TOKEN, "game": "bagh_chal", "lesson": "rules"}"#),
    ("/api/groups", "/{id}/assignments", ""),
    ("/api/groups", "/{id}/cards", r#"{"token": TOKEN, "members": [0]}"#),
    ("/api/groups", "/{id}/table.csv", ""),
    ("/api/groups", "/{id}/table.xlsx", ""),
    ("/api/groups", "/{id}/tournaments", ""),
    ("/api/groups", "/{id}/unassign", r#"{"token": TOKEN, "assignment": 0}"#),
    ("/api/groups", "/{id}/challenge", r#"{"token": TOKEN, "game": "bagh_chal"}"#),
    ("/api/groups", "/{id}/decline", r#"{"token": TOKEN, "room": ID}"#),
    ("/api/groups", "/{id}/delete", BY_TOKEN),
    ("/api/groups", "/{id}/dismiss", r#"{"token": TOKEN, "member": 0}"#),
    ("/api/groups", "/{id}/entry", r#"{"token": TOKEN, "open": true}"#),
    ("/api/groups", "/{id}/games", ""),
    ("/api/groups", "/{id}/join", r#"{"token": TOKEN, "name": "Latecomer"}"#),
    ("/api/groups", "/{id}/members/{member}", ""),
    ("/api/groups", "/{id}/reissue", r#"{"token": TOKEN, "member": 0}"#),
    ("/api/groups", "/{id}/remove", r#"{"token": TOKEN, "member": 0}"#),
    ("/api/groups", "/{id}/rename", r#"{"token": TOKEN, "member": 0, "name": "X"}"#),
    ("/api/groups", "/{id}/settings", BY_TOKEN),
    ("/api/groups", "/{id}/socket", ""),
    ("/api/groups", "/{id}/leave", BY_TOKEN),
    ("/api", "/rooms/{room}", ""),
    ("/api", "/rooms/{room}/chat", ""),
    ("/api", "/rooms/{room}/join", BY_TOKEN),
    ("/api", "/rooms/{room}/moves", ""),
    ("/api", "/rooms/{room}/picture.svg", ""),
    ("/api", "/rooms/{room}/push", BY_TOKEN),
    ("/api", "/rooms/{room}/record", ""),
    ("/api", "/rooms/{room}/replay", ""),
    ("/api", "/rooms/{room}/report", BY_TOKEN),
    ("/api", "/rooms/{room}/review", ""),
    ("/api", "/rooms/{room}/review/progress", ""),
    ("/api", "/rooms/{room}/socket", ""),
    ("/api/admin", "/act", "{}"),
    ("/api/admin", "/backup", ""),
    ("/api/admin", "/overview", "{}"),
    ("/api/admin", "/push", "{}"),
    ("/api/admin", "/recent", ""),
    ("/api/admin", "/reports", ""),
    ("/api/admin", "/sign-in", r#"{"key": TOKEN, "label": ""}"#),
    ("/api/admin", "/sign-out", "{}"),
    ("/api/admin", "/solve", "{}"),
    ("/api/admin", "/subject", ""),
    ("/api/admin", "/usage", ""),
    ("/api/player", "/", ""),
    ("/api/player", "/adopt", r#"{"places": [{"id": ID, "token": TOKEN}]}"#),
    ("/api/player", "/card", ""),
    ("/api/player", "/export", ""),
    ("/api/player", "/games", ""),
    ("/api/player", "/link", ""),
    ("/api/player", "/notes", "{}"),
    ("/api/player", "/opponents", ""),
    ("/api/player", "/places/{id}", ""),
    ("/api/player", "/push", "{}"),
    ("/api/player", "/socket", ""),
    ("/api/player", "/tournaments", ""),
    ("/api/tournaments", "/{id}", ""),
    ("/api/tournaments", "/{id}/add", r#"{"token": TOKEN, "name": "X"}"#),
    ("/api/tournaments", "/{id}/again", r#"{"token": TOKEN, "same_players": true}"#),
    ("/api/tournaments", "/{id}/appoint", BY_TOKEN),
    ("/api/tournaments", "/{id}/dismiss", BY_TOKEN),
    ("/api/tournaments", "/{id}/end", BY_TOKEN),
    ("/api/tournaments", "/{id}/entry", r#"{"token": TOKEN, "open": true}"#),
    ("/api/tournaments", "/{id}/finish", BY_TOKEN),
    ("/api/tournaments", "/{id}/games.csv", ""),
    ("/api/tournaments", "/{id}/games.xlsx", ""),
    ("/api/tournaments", "/{id}/join", r#"{"token": TOKEN, "name": "Latecomer"}"#),
    ("/api/tournaments", "/{id}/next", r#"{"token": TOKEN, "round": 2}"#),
    ("/api/tournaments", "/{id}/pause", r#"{"token": TOKEN, "paused": true}"#),
    ("/api/tournaments", "/{id}/leave", BY_TOKEN),
    ("/api/tournaments", "/{id}/reissue", r#"{"token": TOKEN, "player": 0}"#),
    ("/api/tournaments", "/{id}/remove", r#"{"token": TOKEN, "player": 0}"#),
    ("/api/tournaments", "/{id}/rename", r#"{"token": TOKEN, "player": 0, "name": "X"}"#),
    ("/api/tournaments", "/{id}/result", r#"{"token": TOKEN, "game": 0, "winner": null}"#),
    ("/api/tournaments", "/{id}/seat/socket", ""),
    ("/api/tournaments", "/{id}/settings", BY_TOKEN),
    ("/api/tournaments", "/{id}/socket", ""),
    ("/api/tournaments", "/{id}/standings.csv", ""),
    ("/api/tournaments", "/{id}/standings.xlsx", ""),
    ("/api/tournaments", "/{id}/start", BY_TOKEN),
    ("/api/tournaments", "/{id}/wall/socket", ""),
];
const BY_TOKEN: &str = r#"{"token": TOKEN}"#;

/// The routes that look up nothing of any player's. They are asked too, but may refuse.
const OTHER_ROUTES: &[(&str, &str)] = &[
    ("", "/"),
    ("", "/{*path}"),
    ("", "/healthz"),
    ("", "/healthz"), // On the port that only redirects.
    ("", "/embed/{*link}"),
    ("", "/metrics"),
    ("", "/status"), // Beside the metrics.
    ("/api", "/{*unknown}"),
    ("/api", "/bagh-chal/analysis"),
    ("/api", "/bagh-chal/line"),
    ("/api", "/bagh-chal/list"),
    ("/api", "/bagh-chal/read"),
    ("/api", "/bagh-chal/refutation"),
    ("/api", "/bagh-chal/write"),
    ("/api", "/{path}/diagram.png"),
    ("/api", "/{path}/diagram.svg"),
    ("/api", "/deal"),
    ("/api", "/ladder"),
    ("/api", "/device/bot"),
    ("/api", "/device/matches"),
    ("/api", "/device/review"),
    ("/api", "/names"),
    ("/api", "/rooms/{room}/hint"),
    ("/api/player", "/peek"),
    ("/api/player", "/redeem"),
    ("/api/player", "/sign-in"),
    ("/api", "/rooms"),
    ("/api", "/site"),
    ("/api/groups", "/"),
    ("/api/tournaments", "/"),
];

/// These would end the visitor, and answer with no body.
const FINAL_ROUTES: [&str; 2] = ["/erase", "/remove"];
/// It is drawn from the SVG, which is searched in its place.
const PNG_ROUTE: &str = "/rooms/{room}/picture.png";

fn all_routes() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    ROUTES.iter().copied().chain(OTHER_ROUTES.iter().map(|&(prefix, route)| (prefix, route, "")))
}

/// An axum router can't list its routes, so they are read from the source.
fn routes_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|it| routes_in(&it.unwrap().path())).collect();
    }
    let source = std::fs::read_to_string(path).unwrap();
    let calls = source.split(".route(").skip(1);
    calls.map(|call| call.split('"').nth(1).unwrap().to_owned()).collect()
}

#[test]
fn every_route_is_listed_here() {
    let mut unlisted = routes_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../server/src"));
    // One call makes every game's routes of study.
    unlisted.retain(|route| route != "/{path}/{name}");
    for game in chautari_engine::GameId::ALL {
        let routes = game.study_routes().iter();
        unlisted.extend(routes.map(|(name, _)| format!("/{}/{name}", game.path())));
    }
    for route in all_routes().map(|(_, route, _)| route).chain(FINAL_ROUTES).chain([PNG_ROUTE]) {
        let place = unlisted.iter().position(|it| it == route);
        unlisted.remove(place.unwrap_or_else(|| panic!("the server has no route {route}")));
    }
    assert!(unlisted.is_empty(), "add {unlisted:?} to ROUTES, and any new secret to the site");
}

/// A site in use, and what could be learned on it.
struct Site {
    server: Server,
    /// Each has a label, and a text that occurs nowhere else.
    facts: Vec<(&'static str, String)>,
    understood: BTreeSet<String>,
}

impl Site {
    fn fact(&mut self, label: &'static str, value: &str) -> String {
        self.facts.push((label, value.into()));
        value.into()
    }

    fn seats(&mut self, room: &Room) {
        for token in &room.tokens {
            self.fact("a token", text(token));
        }
    }

    /// Returns the token.
    fn join(&self, room: &Room, name: &str, address: &str) -> Value {
        let (headers, body) = ([("X-Forwarded-For", address)], json!({"name": name}).to_string());
        self.server.request("POST", &room.path("/join"), &headers, body).json(200)["token"].take()
    }

    /// All the bytes that someone gets who has this id or code, and this token.
    fn ask_everything(&mut self, id: &str, token: &Value) -> String {
        let (mut told, bearer) = (String::new(), format!("Bearer {}", text(token)));
        let headers = [("Content-Type", "application/json"), ("Authorization", &bearer)];
        for (prefix, route, body) in all_routes() {
            let pattern = format!("{prefix}{route}");
            let parts = pattern.split('/').map(|it| if it.starts_with('{') { id } else { it });
            let path = parts.collect::<Vec<_>>().join("/");
            let path = if pattern == "/api/player/" { "/api/player".into() } else { path };
            let body = body.replace("ID", &json!(id).to_string());
            let body = body.replace("TOKEN", &token.to_string());
            let mut understood = false;
            for (method, query) in [("GET", "?round=1"), ("GET", "?replay=1"), ("POST", "")] {
                let answer = self.server.request(method, &(path.clone() + query), &headers, &body);
                understood |= ![400, 404, 405].contains(&answer.status);
                told += &format!("{answer:?}");
            }
            for hello in [&Value::Null, token] {
                let Ok(socket) = Socket::open(&self.server, &path) else { break };
                understood = true;
                told += &overhear(socket, hello, route.contains("wall"));
            }
            self.understood.extend(understood.then_some(pattern));
        }
        told.replace(text(token), "").replace(id, "")
    }

    #[track_caller]
    fn assert_tells(&self, who: &str, told: &str, allowed: &[&str]) {
        let learned = self.facts.iter().filter(|(_, value)| told.contains(value));
        let learned: BTreeSet<_> = learned.map(|&(label, _)| label).collect();
        assert_eq!(learned, BTreeSet::from_iter(allowed.iter().copied()), "what {who} learns");
    }

    #[track_caller]
    fn check(&mut self, who: &str, id: &str, token: &Value, allowed: &[&str]) {
        let told = self.ask_everything(id, token);
        self.assert_tells(who, &told, allowed);
    }
}

/// What a socket says after `hello`. A wall's boards come some time after its first answer.
fn overhear(mut socket: Socket, token: &Value, has_boards: bool) -> String {
    socket.send(json!({"type": "hello", "token": token, "player": token}));
    socket.send(json!({"type": "ping"}));
    let last = if has_boards { "state" } else { "pong" };
    while socket.try_receive().is_ok_and(|message| message["type"] != last) {}
    socket.heard.concat()
}

/// Two friends play and agree on a rematch, after the host has dismissed a first guest.
/// Returns the room, and the first guest's token.
fn friends(site: &mut Site) -> (Room, Value) {
    let mut room = site.server.create(sea_battle(json!({"name": "HostName"})));
    room.tokens[1] = site.join(&room, "FirstGuestName", "203.0.113.71");
    let (mut first, dismissed) =
        (Table::across([&site.server; 2], room.clone()), room.tokens[1].clone());
    site.seats(&room);
    site.fact("the first guest's name", "FirstGuestName");
    first.ok(0, say(&site.fact("the chat with the first guest", "DoorCode")));
    first.ok(1, say(&site.fact("the chat with the first guest", "WrongNumber")));
    first.seats[0].ok(json!({"type": "dismiss"}));

    room.tokens[1] = site.join(&room, "LaterGuest", "203.0.113.72");
    let mut table = Table::across([&site.server; 2], room.clone());
    site.seats(&room);
    site.fact("the friends' names", "HostName");
    site.fact("the friends' names", "LaterGuest");
    site.fact("an address", "203.0.113.7");
    table.ok(0, say(&site.fact("the friends' chat", "SeeYouAtSix")));
    table.ok(0, resign());
    site.fact("the rematch", text(&table.agree("rematch")["next_room"]));
    site.fact("the friends' room", &room.id);
    let report = json!({"token": room.tokens[0], "text": site.fact("a report", "ComplaintText")});
    assert_eq!(site.server.post(&room.path("/report"), &report).status, 204);
    (room, dismissed)
}

/// A class of four is in its first round. Returns the one game that is over, too.
fn class(site: &mut Site) -> (Tournament, Room) {
    let title = site.fact("the class's title", "HillSchool");
    let settings = json!({"game": "sea_battle", "title": title, "chat": true});
    let mut class = Tournament::of(0, &site.server, settings);
    // A preview calls a seat with no name "Player 2", so the harness's own names would not be unique.
    (0..4).for_each(|pupil| class.admit(&site.server, &format!("PupilNumber{pupil}")));
    class.start(&site.server);
    let mut tables = class.tables(&site.server);
    site.fact("the way into the class", &class.id);
    site.fact("the way into the class", text(&class.created["code"]));
    site.fact("a token", text(&class.created["token"]));
    site.fact("another game", &tables[1].room.id);
    for (table, label) in tables.iter().zip(["the game's names", "other pupils' names"]) {
        site.seats(&table.room);
        for seat in list(&table.state()["seats"]) {
            site.fact(label, text(&seat["name"]));
        }
    }
    tables[0].ok(0, say(&site.fact("the game's chat", "PassingNotes")));
    tables[0].ok(0, resign());
    (class, tables.remove(0).room)
}

/// A family of four has played two games, and closed its entry. Returns the first game too.
fn family(site: &mut Site) -> (Group, Room) {
    let title = site.fact("the group's title", "RaiFamily");
    let mut group = Group::of(0, &site.server, json!({"title": title}));
    site.fact("the way into the group", &group.id);
    site.fact("a token", text(&group.created["token"]));
    for (name, label) in [("AamaRai", 0), ("BubaRai", 0), ("DidiRai", 1), ("BhaiRai", 1)] {
        site.fact(["two members' names", "other members' names"][label], name);
        group.admit(&site.server, json!({"name": name}));
    }
    let [game, other] = [[0, 1], [2, 3]].map(|members| group.beat(&site.server, members).room);
    site.seats(&game);
    site.seats(&other);
    site.fact("other members' game", &other.id);
    group.ask(&site.server, "/entry", json!({"open": false})).json(200);
    (group, game)
}

/// Someone with earlier matches meets a stranger, whose room and token are returned.
fn strangers(site: &mut Site) -> (String, Value) {
    let [played, avoid] = ["a", "b"].map(|it| site.fact("a stranger's past", &it.repeat(32)));
    let name = site.fact("a stranger's chosen name", "Nickname");
    let asked = json!({"game": "bagh_chal", "name": name, "played": [played], "avoid": [avoid]});
    let host = site.server.post("/api/pair", &asked).json(200);
    site.fact("a token", text(&host["token"]));
    let guest = site.server.post("/api/pair", &json!({"game": "bagh_chal"})).json(200);
    (text(&guest["room"]).into(), guest["token"].clone())
}

#[test]
fn each_visitor_learns_what_the_list_allows_and_nothing_else() {
    let server = Server::with(&["--trusted-proxies", "127.0.0.1"]);
    let site = &mut Site { server, facts: Vec::new(), understood: BTreeSet::new() };
    let (room, dismissed) = friends(site);
    let (class, game) = class(site);
    let (strangers_room, stranger) = strangers(site);
    let nobody = &json!("n".repeat(40));

    let playing = ["the friends' names", "the rematch", "the friends' chat"];
    // The host comes first, as the visitors below file reports of their own.
    let admin = |words: &[&str]| output_of(&mut site.server.folder.chautari(words));
    eventually("addresses are stored", || admin(&["admin", "reports"]).contains("203.0.113.72"));
    let told = admin(&["admin", "show", &room.id]) + &admin(&["admin", "reports"]);
    let more = ["the friends' room", "the chat with the first guest", "an address", "a report"];
    site.assert_tells("the site's host", &told, &[&playing[..], &more].concat());

    site.check("someone with no link", &"f".repeat(32), nobody, &[]);
    let watching = ["the friends' names", "the rematch"];
    site.check("a spectator", &room.id, nobody, &watching);
    site.check("a dismissed guest", &room.id, &dismissed, &watching);
    site.check("a later guest", &room.id, &room.tokens[1], &playing);
    let name = site.fact("a player's notes", "OwnName");
    let (player, lost) = (Device::new(), Device::new());
    lost.ok(&site.server, "/adopt", json!({"places": [{"id": room.id, "token": room.tokens[0]}]}));
    lost.ok(&site.server, "/notes", json!({"notes": {"name": [1, name]}}));
    player.ok(&site.server, "/redeem", lost.pass(&site.server, "/link"));
    lost.ok(&site.server, "/remove", json!({}));
    site.fact("a token", text(&player.0));
    site.check(
        "the host's device",
        &room.id,
        &player.0,
        &[&playing[..], &["a player's notes"]].concat(),
    );
    site.check("a removed device", &room.id, &lost.0, &watching);
    site.check("the holder of the host's private link", &room.id, &room.tokens[0], &playing);
    site.check("a stranger", &strangers_room, &stranger, &["a stranger's chosen name"]);

    site.check("the holder of a class's replay", &game.id, nobody, &["the game's names"]);
    let pupil =
        ["the game's names", "the game's chat", "the way into the class", "the class's title"];
    site.check("that game's player", &game.id, &game.tokens[0], &pupil);
    let code = text(&class.created["code"]);
    site.check("the holder of its code", code, nobody, &["the way into the class"]);
    let whole_class = [
        "the class's title",
        "the way into the class",
        "the game's names",
        "other pupils' names",
        "another game",
    ];
    site.check("the holder of the class's link", &class.id, nobody, &whole_class);

    let (group, game) = family(site);
    let (title, names) = ("the group's title", "two members' names");
    site.check("the holder of a group's replay", &game.id, nobody, &[names]);
    site.check("the holder of a group's link", &group.id, nobody, &[title]);
    site.check(
        "that game's player",
        &game.id,
        &game.tokens[0],
        &[names, title, "the way into the group"],
    );
    let whole_group = [title, names, "other members' names", "other members' game"];
    site.check("a member", &group.id, &game.tokens[1], &whole_group);

    for (prefix, route, _) in ROUTES {
        let pattern = format!("{prefix}{route}");
        assert!(site.understood.contains(&pattern), "no request has tested {pattern}");
    }
}
