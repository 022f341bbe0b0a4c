//! `chautari admin`, beside a running server on either store.

use crate::harness::postgres::Postgres;
use crate::harness::*;

pub(crate) const RUDE: &str = "203.0.113.7";

pub(crate) struct Site {
    server: Server,
    database: String,
    /// Where the guest plays, if there are two nodes.
    other_node: Option<Server>,
    postgres: Option<Postgres>,
}

impl Site {
    pub(crate) fn on(postgres: Option<Postgres>) -> Site {
        let database = postgres.as_ref().map_or("chautari.db".into(), Postgres::url);
        let start = || Server::with(&["--database", &database, "--trusted-proxies", "127.0.0.1"]);
        Site { server: start(), other_node: postgres.is_some().then(start), database, postgres }
    }

    pub(crate) fn nodes(&self) -> [&Server; 2] {
        [&self.server, self.other_node.as_ref().unwrap_or(&self.server)]
    }

    fn command(&self, arguments: &[&str]) -> std::process::Command {
        self.server.folder.chautari(&[&["--database", &self.database, "admin"], arguments].concat())
    }

    pub(crate) fn admin(&self, arguments: &[&str]) -> String {
        output_of(&mut self.command(arguments))
    }

    /// All that SQLite's files or PostgreSQL's tables hold.
    pub(crate) fn stored(&self) -> String {
        if let Some(postgres) = &self.postgres {
            return postgres.sql("TABLE entries; TABLE shelves; TABLE outbox");
        }
        let read = |name| std::fs::read(self.server.folder.join(name)).unwrap();
        String::from_utf8_lossy(&[read("chautari.db"), read("chautari.db-wal")].concat()).into()
    }

    /// With a rude guest.
    pub(crate) fn table(&self) -> Table {
        let mut room = self.server.create(bagh_chal(json!({"name": "आशा"})));
        let (headers, body) =
            ([("X-Forwarded-For", RUDE)], json!({"name": "Rude\u{1b}[2J"}).to_string());
        room.tokens[1] =
            self.nodes()[1].request("POST", &room.path("/join"), &headers, body).json(200)["token"]
                .take();
        Table::across(self.nodes(), room)
    }

    pub(crate) fn await_status(&self, address: &str, room: &Room, status: u16) {
        let ask = |node: &Server| {
            node.request("GET", &room.path(""), &[("X-Forwarded-For", address)], "")
        };
        for node in self.nodes() {
            eventually(&format!("{address} gets {status}"), || ask(node).status == status);
        }
    }
}

fn a_host_deals_with_a_rude_guest(site: &Site) {
    let mut table = site.table();
    let id = table.room.id.clone();
    table.ok(1, say("You\nsmell"));
    let report = |token: &Value, text: &str| {
        site.server.post(&format!("/api/rooms/{id}/report"), &json!({"token": token, "text": text}))
    };
    assert_eq!(report(&json!("x".repeat(40)), "Nothing").json(403)["code"], "bad_token");
    report(&table.room.tokens[0], &"x".repeat(501)).refusal("bad_request");
    for text in ["First thoughts", "They are rude"] {
        assert_eq!(report(&table.room.tokens[0], text).status, 204);
    }
    site.server.logged("chautari admin reports");

    eventually("the address is stored", || site.admin(&["reports"]).contains(RUDE));
    let (name, line) = (r#""Rude\u{1b}[2J""#, r#"guest said "You\nsmell""#);
    assert_mentions(&site.admin(&["reports"]), &[&id, "They are rude", name, line, "reports: 1"]);
    assert_mentions(&site.admin(&["rooms"]), &[&id, "bagh_chal", "playing", "आशा", name]);
    let shown = site.admin(&["show", &format!("https://play.test/r/{id}?lang=ne")]);
    assert_mentions(&shown, &[&format!("guest: {name} from "), RUDE, line]);

    table.ok(1, resign());
    let rematch = table.room.clone().next(table.agree("rematch"));
    site.admin(&["blank", &id, "guest"]);
    let blanked = json!({"seats": [{"name": "आशा"}, {"name": null}]});
    for seat in &mut table.seats {
        seat.sees(blanked.clone());
    }
    site.server.sit(&rematch, 0).sees(blanked);
    assert!(!site.server.get(&table.room.path("/record?round=1")).body.contains("Rude"));

    site.admin(&["ban", RUDE, "2h"]);
    site.await_status(RUDE, &rematch, 403);
    site.await_status("203.0.113.8", &rematch, 200);
    assert_mentions(&site.admin(&["bans"]), &[RUDE]);
    site.admin(&["unban", RUDE]);
    site.await_status(RUDE, &rematch, 200);

    site.admin(&["delete", &id]);
    assert_eq!(table.seats.each_mut().map(Socket::closed), [1001; 2]);
    site.await_status(RUDE, &table.room, 404);
    assert_mentions(&failure_of(&mut site.command(&["show", &id])), &["nothing", &id]);
}

fn a_dismissed_guest_is_not_taken_for_the_next(site: &Site) {
    let mut table = site.table();
    table.ok(1, say("Nasty words"));
    let report = json!({"token": table.room.tokens[0]});
    assert_eq!(site.server.post(&table.room.path("/report"), &report).status, 204);
    table.seats[0].ok(json!({"type": "dismiss"}));
    let (headers, body) = ([("X-Forwarded-For", "203.0.113.8")], r#"{"name": "Friend"}"#);
    site.server.request("POST", &table.room.path("/join"), &headers, body).json(200);
    eventually("each guest has their own name and address", || {
        let reports = site.admin(&["reports"]);
        let dismissed = reports.lines().find(|line| line.starts_with("dismissed: \"Rude"));
        reports.contains("guest: \"Friend\" from 203.0.113.8\n")
            && dismissed.is_some_and(|it| it.contains(RUDE))
    });
    let reports = site.admin(&["reports"]);
    assert_eq!(reports.matches("Nasty").count(), 1);
    assert_mentions(&reports, &[r#"dismissed said "Nasty words""#]);
    site.admin(&["delete", &table.room.id]);
}

fn a_name_that_is_blanked_in_one_game_leaves_the_others(site: &Site) {
    let cup = Tournament::of(0, &site.server, json!({}));
    for name in ["Crude one", "Crude two"] {
        site.server.post(&cup.path("/join"), &json!({"name": name})).json(200);
    }
    cup.start(&site.server);
    for who in ["host", "guest"] {
        site.admin(&["blank", text(&cup.view(&site.server)["games"][0]["room"]), who]);
    }
    assert!(!cup.view(&site.server).to_string().contains("Crude"));

    let mut group = Group::of(1, &site.server, json!({}));
    group.admit(&site.server, json!({"name": "Crude three"}));
    let [first, second] = [(); 2].map(|()| group.beat(&site.server, [0, 1]).room);
    group.ask_as(&site.server, 1, "/leave", json!({})).json(200);
    site.admin(&["blank", &first.id, "guest"]);
    eventually("it has gone", || !site.server.get(&second.path("")).body.contains("Crude"));
}

fn a_host_deals_with_a_rude_tournament(site: &Site) {
    let settings =
        json!({"game": "bagh_chal", "title": "Rude cup", "rounds": 3, "pause_seconds": 600});
    let made = site.server.post("/api/tournaments", &settings).json(201);
    let id = text(&made["tournament"]);
    let path = format!("/api/tournaments/{id}");
    for (name, address) in [("Asha", "203.0.113.8"), ("Rude", RUDE)] {
        let (headers, body) = ([("X-Forwarded-For", address)], json!({"name": name}).to_string());
        site.server.request("POST", &format!("{path}/join"), &headers, body).json(200);
    }
    let started =
        site.server.post(&format!("{path}/start"), &json!({"token": made["token"]})).json(200);
    let game = Room { id: text(&started["games"][0]["room"]).into(), tokens: Default::default() };
    assert_mentions(&site.admin(&["tournaments"]), &[id, "playing", "Rude cup"]);
    let player = format!("player 1: \"Rude\" from {RUDE}");
    eventually("the address is stored", || site.admin(&["show", id]).contains(&player));

    assert_mentions(&failure_of(&mut site.command(&["blank", id, "2"])), &["title", "number"]);
    site.admin(&["blank", id, "title"]);
    site.admin(&["blank", id, "1"]);
    let shown = || site.server.get(&path).body + &site.server.get(&game.path("")).body;
    eventually("no page is rude", || !shown().contains("Rude"));
    assert_eq!(shown().matches("Asha").count(), 2);
    assert!(!site.stored().contains("Rude"));

    site.admin(&["delete", &game.id]);
    eventually("the game is over", || site.server.get(&path).json(200)["games"][0]["over"] == true);
    site.admin(&["delete", id]);
    eventually("it is gone", || site.nodes().iter().all(|node| node.get(&path).status == 404));
}

fn a_host_deals_with_a_rude_group(site: &Site) {
    let mut group = Group::of(0, &site.server, json!({"title": "Coarse club"}));
    for name in ["Mild", "Coarse one", "Coarse two", "Coarse three"] {
        group.admit(&site.server, json!({"name": name}));
    }
    let game = group.beat(&site.server, [0, 1]).room;
    let cup = json!({"group": group.id, "token": group.created["token"], "title": "Coarse cup", "members": [0, 1, 2, 3]});
    let cup = Tournament::of(0, &site.server, cup);
    assert_mentions(&site.admin(&["groups"]), &[&group.id, "4 members", "Coarse club"]);
    assert_mentions(&site.admin(&["show", &group.id]), &["Coarse three", &cup.id, &game.id]);
    assert_mentions(&site.admin(&["show", &game.id]), &[&group.id]);
    let code = group.created["code"].as_str().unwrap();
    for typed in [code, &format!("https://play.test/j/{}/?lang=ne", code.to_lowercase())] {
        assert_mentions(&site.admin(&["show", typed]), &[&group.id, "Coarse club"]);
    }
    assert_mentions(&failure_of(&mut site.command(&["show", "Coarse club"])), &["link", "code"]);

    // A member's name goes everywhere, wherever the host has met it.
    for (id, who) in [
        (&game.id, "guest"),
        (&cup.id, "2"),
        (&group.id, "3"),
        (&cup.id, "title"),
        (&group.id, "title"),
    ] {
        site.admin(&["blank", id, who]);
    }
    let shown = || {
        let pages = [cup.path(""), game.path("")].map(|path| site.server.get(&path).body);
        pages.concat() + &group.get(&site.server, "").to_string()
    };
    eventually("no page is rude", || !shown().contains("Coarse"));
    assert_eq!(shown().matches("Mild").count(), 3);
    eventually("nothing rude is stored", || !site.stored().contains("Coarse"));

    site.admin(&["delete", &cup.id]);
    group.until(&site.server, |view| view["tournaments"] == json!([]));
    site.admin(&["delete", &group.id]);
    eventually("it is gone", || {
        site.nodes().iter().all(|node| node.get(&group.path("")).status == 404)
    });
}

fn what_the_host_deletes_is_gone_from_every_room_and_from_storage(site: &Site) {
    let mut tables = vec![site.table()];
    for line in ["My number is 555", "Second match", "Third match"] {
        let table = tables.last_mut().unwrap();
        table.ok(1, say(line));
        let report = json!({"token": table.room.tokens[0]});
        assert_eq!(site.server.post(&table.room.path("/report"), &report).status, 204);
        table.ok(1, resign());
        let rematch = table.room.clone().next(table.agree("rematch"));
        tables.push(Table::across(site.nodes(), rematch));
    }
    let (first, last) = (&tables[0].room, &tables[3].room);
    assert_mentions(&site.admin(&["show", &last.id]), &["My number"]);
    assert_mentions(&site.stored(), &["My number", "Rude"]);

    site.admin(&["delete", &first.id]);
    for node in site.nodes() {
        let mut player = node.sit(last, 0);
        player.sync();
        assert_has(
            &json!(player.chat()),
            json!([{"text": "Second match"}, {"text": "Third match"}]),
        );
    }
    assert!(!site.stored().contains("My number"));

    site.admin(&["blank", &tables[1].room.id, "guest"]);
    assert!(!site.stored().contains("Rude"));
    let replayed = site.admin(&["show", &last.id]);
    assert_mentions(&replayed, &["आशा", "guest: (no name)", "Second match"]);

    tables[1..].iter().for_each(|table| drop(site.admin(&["delete", &table.room.id])));
    assert!(!site.stored().contains("Second match"));
}

#[test]
fn a_host_deals_with_rude_visitors_on_sqlite() {
    let site = Site::on(None);
    what_the_host_deletes_is_gone_from_every_room_and_from_storage(&site);
    a_host_deals_with_a_rude_guest(&site);
    a_dismissed_guest_is_not_taken_for_the_next(&site);
    a_host_deals_with_a_rude_tournament(&site);
    a_host_deals_with_a_rude_group(&site);
    a_name_that_is_blanked_in_one_game_leaves_the_others(&site);
}

#[test]
fn a_host_deals_with_rude_visitors_on_postgresql() {
    let site = Site::on(Some(Postgres::start()));
    what_the_host_deletes_is_gone_from_every_room_and_from_storage(&site);
    a_host_deals_with_a_rude_guest(&site);
    a_dismissed_guest_is_not_taken_for_the_next(&site);
    a_host_deals_with_a_rude_tournament(&site);
    a_host_deals_with_a_rude_group(&site);
    a_name_that_is_blanked_in_one_game_leaves_the_others(&site);
}

#[test]
fn a_ban_closes_open_sockets_outlives_a_restart_and_ends_by_itself() {
    let mut site = Site::on(None);
    let mut table = site.table();
    site.admin(&["ban", "2001:db8::1"]);
    site.await_status("2001:db8::2", &table.room, 403);

    // No ban applies to a trusted proxy, so from here on this machine is none.
    site.server.stop();
    site.server = Server::inside(&site.server.folder, &[]);
    table.reconnect(&site.server);
    assert_mentions(&site.admin(&["ban", "127.0.0.1"]), &["proxy"]);
    site.await_status("127.0.0.1", &table.room, 403);
    table.seats[0].submit(play("c3"));
    assert_eq!(table.seats[0].closed(), 1008);

    site.server.restart();
    assert_eq!(site.server.post("/api/rooms", &bagh_chal(json!({}))).json(403)["code"], "banned");
    assert_eq!(site.server.post("/api/ladder", &json!({})).json(403)["code"], "banned");
    // It tells whom to write to.
    site.server.get("/api/site").json(200);
    site.admin(&["ban", "127.0.0.1", "1s"]);
    site.await_status("127.0.0.1", &table.room, 200);
    assert_eq!(site.server.state(&table.room)["turn"], 0);
}

#[test]
fn an_order_given_while_no_server_runs_is_carried_out_by_the_next() {
    let mut site = Site::on(None);
    let room = site.table().room;
    site.server.stop();
    assert_mentions(&site.admin(&["delete", &room.id]), &["no server"]);
    site.server.resume();
    site.await_status(RUDE, &room, 404);

    let elsewhere = Folder::new();
    assert_mentions(&failure_of(&mut elsewhere.chautari(&["admin", "rooms"])), &["no such file"]);
    assert!(!elsewhere.database().exists());
}
