//! The admin page's routes, as its browser uses them.

use std::io::{Read, Write};

use crate::admin::{RUDE, Site};
use crate::harness::postgres::Postgres;
use crate::harness::push::PushService;
use crate::harness::*;

const HOST: &str = "198.51.100.1";

/// A browser that is signed in.
struct Browser(String);

impl Browser {
    fn sign_in(server: &Server, link: &str) -> Option<Browser> {
        let key = link.trim().split_once("/admin#key=").unwrap().1;
        let answer = server.post("/api/admin/sign-in", &json!({"key": key, "label": "Phone"}));
        Some(Browser(answer.header("set-cookie")?.split(';').next().unwrap().into()))
    }

    fn of(server: &Server) -> Browser {
        Browser::sign_in(server, &link_to(server)).unwrap()
    }

    /// With no body it is a `GET`.
    fn ask(&self, server: &Server, route: &str, body: Value, more: &[(&str, &str)]) -> Response {
        let headers =
            [more, &[("Cookie", &*self.0), ("Content-Type", "application/json")]].concat();
        let (method, body) =
            if body.is_null() { ("GET", String::new()) } else { ("POST", body.to_string()) };
        server.request(method, &format!("/api/admin/{route}"), &headers, body)
    }

    fn get(&self, server: &Server, route: &str) -> Value {
        self.ask(server, route, Value::Null, &[]).json(200)
    }

    fn overview(&self, server: &Server) -> Response {
        self.ask(server, "overview", json!({}), &[])
    }

    #[track_caller]
    fn post(&self, server: &Server, route: &str, body: Value) {
        let answer = self.ask(server, route, body, &[("X-Forwarded-For", HOST)]);
        assert_eq!(answer.status, 204, "{}", answer.body);
    }
}

fn link_to(server: &Server) -> String {
    output_of(&mut server.folder.chautari(&["admin", "link"]))
}

fn report(server: &Server, room: &Room) {
    let report = json!({"token": room.tokens[0], "text": "<b>Rude</b>"});
    assert_eq!(server.post(&room.path("/report"), &report).status, 204);
}

fn a_host_signs_in_handles_a_report_and_sees_the_use(site: &Site) {
    let ([one, other], link) = (site.nodes(), site.admin(&["link"]));
    let phone = Browser::sign_in(other, &link).unwrap();
    assert!(Browser::sign_in(one, &link).is_none());
    for secret in [link.trim(), &phone.0].map(|it| it.split_once('=').unwrap().1) {
        assert!(!(site.stored() + &one.log() + &other.log()).contains(secret));
    }

    let mut table = site.table();
    let id = table.room.id.clone();
    table.ok(0, play("c3"));
    table.ok(1, say("Before"));
    report(one, &table.room);
    table.ok(1, say("After"));
    let case = || phone.get(one, "reports")["cases"][0].take();
    eventually("the address is stored", || case().to_string().contains(RUDE));
    let chat = json!([{"who": "guest", "text": "Before"}, {"who": "guest", "text": "After"}]);
    let subject = json!({"id": id, "game": "bagh_chal", "chat": chat});
    assert_has(&case(), json!({"by": "host", "text": "<b>Rude</b>", "subject": subject}));
    assert_has(&phone.get(other, &format!("subject?id={id}")), subject);
    assert_eq!(phone.get(other, "recent")[0]["subject"]["id"], id);

    phone.post(other, "act", json!({"type": "blank", "id": id, "who": "guest"}));
    table.seats[0].sees(json!({"seats": [{"name": "आशा"}, {"name": null}]}));
    assert_has(&case()["subject"]["names"], json!([{"name": "आशा"}, {"name": null}]));
    phone.post(one, "act", json!({"type": "ban", "address": RUDE}));
    site.await_status(RUDE, &table.room, 403);
    assert_mentions(&site.admin(&["bans"]), &[RUDE]);
    phone.post(one, "act", json!({"type": "unban", "address": RUDE}));
    site.await_status(RUDE, &table.room, 200);
    phone.post(one, "act", json!({"type": "mark", "id": id, "is_handled": true}));
    assert_has(&phone.get(other, "reports"), json!({"cases": [{"is_handled": true}]}));
    assert_eq!(phone.overview(one).json(200)["open_reports"], 0);

    // The same two people play again. An invite that nobody uses is no match.
    table.ok(1, resign());
    let mut rematch = Table::across(site.nodes(), table.room.clone().next(table.agree("rematch")));
    let first = number(&rematch.state()["awaiting"][0]) as usize;
    rematch.ok(first, play("c3"));
    one.create(bagh_chal(json!({})));
    Tournament::of(0, one, json!({"game": "bagh_chal"}));
    phone.post(one, "act", json!({"type": "delete", "id": id}));
    site.await_status(RUDE, &table.room, 404);
    assert_eq!(phone.get(one, "reports")["cases"], json!([]));
    phone.get(other, "usage");
    let usage = phone.get(one, "usage");
    let counts = json!({"matches": 2, "players": 2, "tournaments": 1});
    assert_eq!(Vec::from_iter(usage.as_object().unwrap().values()), [&counts; 2], "{usage}");

    let laptop = Browser::sign_in(one, &site.admin(&["link"])).unwrap();
    let browsers = laptop.overview(other).json(200)["browsers"].take();
    assert_has(&browsers, json!([{"label": "Phone", "is_current": false}, {"is_current": true}]));
    laptop.post(other, "sign-out", json!({"browser": browsers[0]["id"]}));
    assert_eq!([phone.overview(one).status, laptop.overview(one).status], [403, 200]);
}

#[test]
fn the_page_works_on_sqlite() {
    a_host_signs_in_handles_a_report_and_sees_the_use(&Site::on(None));
}

#[test]
fn the_page_works_on_any_node() {
    a_host_signs_in_handles_a_report_and_sees_the_use(&Site::on(Some(Postgres::start())));
}

#[test]
fn a_link_has_the_sites_address_and_only_the_page_itself_can_use_the_cookie() {
    let server = Server::with(&["--public-url", "https://play.test/games", "--password", "x"]);
    let link = link_to(&server);
    let key = link.trim().strip_prefix("https://play.test/games/admin#key=").unwrap();
    let url = ["--public-url", "http://pi.test:81"];
    for words in [[["admin", "link"], url].concat(), [url, ["admin", "link"]].concat()] {
        let link = output_of(&mut server.folder.chautari(&words));
        assert!(link.starts_with("http://pi.test:81/admin#key="), "{link}");
    }
    assert_eq!(server.get("/games/admin").status, 200);
    let answer = server.post("/games/api/admin/sign-in", &json!({"key": key, "label": ""}));
    let cookie = answer.header("set-cookie").unwrap();
    assert_mentions(cookie, &["Path=/games/api/admin;", "Secure", "HttpOnly", "SameSite=Strict"]);

    let browser = Browser(cookie.split(';').next().unwrap().into());
    let stranger = Browser(format!("chautari-admin={key}"));
    let gets = ["reports", "recent", "subject", "usage", "backup"].map(|it| (it, Value::Null));
    let posts = ["sign-out", "push", "act", "overview", "solve"].map(|it| (it, json!({})));
    for (route, body) in gets.into_iter().chain(posts) {
        assert_eq!(stranger.ask(&server, route, body.clone(), &[]).status, 403, "{route}");
        for site in ["cross-site", "same-site"] {
            let answer = browser.ask(&server, route, body.clone(), &[("Sec-Fetch-Site", site)]);
            assert_eq!(answer.status, 403, "{route}");
        }
    }
    let form = browser.ask(&server, "overview", json!({}), &[("Content-Type", "text/plain")]);
    assert_mentions(&form.refusal("bad_request"), &["Content-Type"]);
    let asking = [("Origin", "https://other.test"), ("Access-Control-Request-Method", "POST")];
    let preflight = server.request("OPTIONS", "/api/admin/act", &asking, "");
    assert_eq!(preflight.header("access-control-allow-origin"), None);
    browser.overview(&server).json(200);
}

#[test]
fn a_link_lasts_a_quarter_of_an_hour_and_an_open_report_outlasts_its_room_and_a_year() {
    let mut server = Server::start();
    let folder = server.folder.clone();
    let (browser, links) = (Browser::of(&server), [link_to(&server), link_to(&server)]);
    let mut tables = [(); 2].map(|()| server.table(bagh_chal(json!({}))));
    for table in &mut tables {
        table.ok(0, play("c3"));
        table.ok(1, say("Evidence"));
        report(&server, &table.room);
    }
    output_of(&mut folder.chautari(&["admin", "handled", &tables[0].room.id]));
    let restart = |server: &mut Server, seconds: i64, flags: &[&str]| {
        server.stop();
        *server = Server::run(&folder, ahead_by(seconds, folder.chautari(flags)));
    };
    restart(&mut server, 14 * 60, &[]);
    assert!(Browser::sign_in(&server, &links[0]).is_some());
    restart(&mut server, 15 * 60, &[]);
    assert!(Browser::sign_in(&server, &links[1]).is_none());

    restart(&mut server, 365 * 86_400, &["--room-lifetime", "1s"]);
    eventually("the room expires", || server.get(&tables[1].room.path("")).status == 404);
    let subject = json!({"id": tables[1].room.id, "game": null, "chat": [{"text": "Evidence"}]});
    assert_has(&browser.get(&server, "reports"), json!({"cases": [{"subject": subject}]}));
    let usage = browser.get(&server, "usage");
    let counts = json!({"matches": 2, "players": 4});
    assert_eq!(Vec::from_iter(usage.as_object().unwrap().values()), [&counts; 2], "{usage}");
}

#[test]
fn the_page_reads_only_the_newest_open_reports_and_counts_the_others() {
    let server = Server::start();
    let browser = Browser::of(&server);
    let rooms = (0..32).map(|_| server.table(bagh_chal(json!({}))).room);
    let rooms = Vec::from_iter(rooms.inspect(|room| report(&server, room)));
    browser.post(&server, "act", json!({"type": "mark", "id": rooms[31].id, "is_handled": true}));
    let damage = "UPDATE shelves SET value = '' WHERE shelf = 'report' AND key LIKE ? || '%'";
    let database = rusqlite::Connection::open(server.folder.database()).unwrap();
    assert_eq!(database.execute(damage, [&rooms[0].id]), Ok(1));

    let shown = rooms[1..31].iter().rev().chain([&rooms[31]]);
    let cases = Vec::from_iter(shown.map(|room| json!({"subject": {"id": room.id}})));
    assert_has(&browser.get(&server, "reports"), json!({"cases": cases}));
    assert_eq!(browser.overview(&server).json(200)["open_reports"], 31);
}

#[test]
fn the_page_bans_no_address_that_everybody_may_share() {
    let server = Server::with(&["--trusted-proxies", "127.0.0.1,192.0.2.0/24"]);
    let untrusting = Server::start();
    let browsers = [&server, &untrusting].map(|it| (it, Browser::of(it)));
    let from = |addresses| vec![("X-Forwarded-For", addresses)];
    let by_cloudflare = vec![("X-Forwarded-For", "203.0.113.1"), ("CF-Connecting-IP", HOST)];
    for (which, headers, address, rule, health) in [
        (0, from(HOST), HOST, "own_address", "forwarded"),
        (0, from(HOST), "192.0.2.9", "shared_address", "forwarded"),
        (0, from(HOST), "172.18.0.1", "shared_address", "forwarded"),
        (0, from("198.51.100.1, 203.0.113.1"), RUDE, "shared_address", "untrusted_proxy"),
        (0, by_cloudflare, RUDE, "shared_address", "untrusted_proxy"),
        (0, vec![], "127.0.0.1", "shared_address", "not_forwarded"),
        (1, vec![], "::/64", "shared_address", "direct"),
        (1, vec![("Origin", "http://localhost:8080")], "127.0.0.1", "shared_address", "direct"),
        (1, vec![("Origin", "https://localhost")], RUDE, "shared_address", "untrusted_proxy"),
        (1, vec![("Origin", "http://play.test")], RUDE, "shared_address", "untrusted_proxy"),
        (1, from(HOST), RUDE, "shared_address", "untrusted_proxy"),
        // The host now comes past the proxy, which the server has not forgotten.
        (1, vec![], "127.0.0.1", "shared_address", "untrusted_proxy"),
    ] {
        let (server, browser) = &browsers[which];
        let ban = json!({"type": "ban", "address": address});
        assert_eq!(browser.ask(server, "act", ban, &headers).json(400)["rule"], rule, "{address}");
        let overview = browser.ask(server, "overview", json!({}), &headers).json(200);
        assert_eq!(overview["health"]["addresses"], health, "{headers:?}");
        assert_eq!(browser.get(server, "reports")["bans"], json!([]));
    }

    // The command can, and the page can undo that.
    output_of(&mut server.folder.chautari(&["admin", "ban", HOST]));
    let status = || server.request("GET", "/api/pair", &from(HOST), "").status;
    eventually("the host is shut out", || status() == 403);
    browsers[0].1.post(&server, "act", json!({"type": "unban", "address": HOST}));
    eventually("the host is let in", || status() == 200);
}

#[test]
fn a_new_report_is_pushed_to_each_browser_that_asked() {
    let service = PushService::start();
    let server = Server::with(&["--push-origins", &service.origin, "--site-name", "Hill School"]);
    let [lost, phone] = ["lost", "phone"].map(|name| {
        let browser = Browser::of(&server);
        browser.post(&server, "push", json!({"subscription": service.subscription(name)}));
        browser
    });
    let id = lost.overview(&server).json(200)["browsers"][0]["id"].take();
    phone.post(&server, "sign-out", json!({"browser": id}));

    report(&server, &server.table(bagh_chal(json!({}))).room);
    service.next().answer("503 Busy");
    let notice = json!({"title": "Hill School", "body": "A player has reported a match."});
    assert_eq!(service.deliver("phone"), notice);

    report(&server, &server.table(bagh_chal(json!({}))).room);
    service.next().answer("410 Gone");
    let browsers = || phone.overview(&server).json(200)["browsers"].take();
    eventually("it is unsubscribed", || has(&browsers(), &json!([{"gets_pushes": false}])));
}

#[test]
fn a_download_has_the_latest_move_and_restores_with_nobody_signed_in() {
    let server = Server::start();
    let (browser, mut table) = (Browser::of(&server), server.table(bagh_chal(json!({}))));
    table.ok(0, play("c3"));
    let (mut stream, mut bytes) = (server.dial(), Vec::new());
    write!(stream, "GET /api/admin/backup HTTP/1.0\r\nCookie: {}\r\n\r\n", browser.0).unwrap();
    stream.read_to_end(&mut bytes).unwrap();
    assert!(!server.folder.join("chautari.db.download").exists());

    let (folder, start) = (Folder::new(), bytes.windows(4).position(|it| it == b"\r\n\r\n"));
    std::fs::write(folder.join("download.db"), &bytes[start.unwrap() + 4..]).unwrap();
    output_of(&mut folder.chautari(&["restore", "download.db"]));
    let restored = Server::inside(&folder, &[]);
    assert_eq!(restored.state(&table.room)["turn"], 1);
    assert_eq!(browser.overview(&restored).status, 403);
}

/// `tests/solution` has the solving itself, which takes minutes.
#[test]
fn solving_checks_the_memory_first_and_tells_of_a_failure() {
    let server = Server::start();
    let browser = Browser::of(&server);
    let solution = || browser.overview(&server).json(200)["solution"].take();
    std::fs::create_dir(server.folder.join("bagh-chal.solution.partial")).unwrap();
    browser.post(&server, "solve", json!({}));
    eventually("it has ended", || solution()["status"] != "solving");
    // This machine itself may be too small to try.
    if solution()["status"] == "possible" {
        assert_mentions(text(&solution()["error"]), &["directory"]);
    }

    let folder = Folder::new();
    let limited = Server::run(&folder, with_little_memory(&folder, &[]));
    let browser = Browser::of(&limited);
    browser.post(&limited, "solve", json!({}));
    assert_mentions(text(&browser.overview(&limited).json(200)["solution"]["status"]), &["lacks_"]);
    assert!(!folder.join("bagh-chal.solution.partial").exists());
}
