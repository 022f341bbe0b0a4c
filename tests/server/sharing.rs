//! What is shown on other sites: pictures, previews, embeds, and answers for any origin.

use crate::harness::*;
use crate::pages::preview;

const BOARD: &str = "T...T.......G.......T...T";

#[track_caller]
fn svg(server: &Server, path: &str) -> String {
    let answer = server.get(path);
    let content_type = answer.header("content-type");
    assert_eq!((answer.status, content_type), (200, Some("image/svg+xml")), "{}", answer.body);
    answer.body
}

fn goats_in(svg: &str) -> usize {
    svg.matches(r##"href="#goat""##).count()
}

/// A page's title, and its picture as SVG if it has one of its own.
#[track_caller]
fn shown(server: &Server, path: &str) -> (String, Option<String>) {
    let page = server.get(path);
    let picture = preview(&page, "og:image").replace("&amp;", "&").replace(".png", ".svg");
    let picture = picture.find("/api/").map(|start| svg(server, &picture[start..]));
    assert!(picture.iter().all(|it| it.contains(r#"width="1200" height="630""#)));
    (preview(&page, "og:title").into(), picture)
}

#[test]
fn a_diagram_shows_the_position_in_its_address() {
    let server = Server::start();
    let diagram = |query: &str| svg(&server, &format!("/api/bagh-chal/diagram.svg?{query}"));
    let bare = diagram(&format!("board={BOARD}"));
    assert_eq!(goats_in(&bare), 1);
    assert_mentions(&bare, &[r##""#goat" transform="translate(323 323)"##]);
    // On the board, in hand, captured, and the portrait over the tray.
    assert_eq!(goats_in(&diagram(&format!("board={BOARD}&in_hand=17"))), 1 + 17 + 2 + 1);
    assert_eq!(diagram("moves=b1,a1-c1,c3&at=2)."), diagram("moves=b1,a1-c1"));
    assert_eq!(diagram("moves=b1,a1-c1&or=1,a1-a2&line=1"), diagram("moves=b1,a1-a2"));

    let png = server.get(&format!("/api/bagh-chal/diagram.png?board={BOARD}"));
    assert_eq!(png.header("content-type"), Some("image/png"));
    assert_eq!(png.header("cache-control"), Some("public, max-age=86400"));
    assert!(png.body.starts_with("\u{fffd}PNG"));
}

#[test]
fn a_bad_diagram_is_refused_with_its_cause() {
    let server = Server::start();
    for (path, cause) in [
        ("bagh-chal/diagram.svg".into(), "board"),
        ("bagh-chal/diagram.png?board=%3Cscript%3E".into(), "25 characters"),
        (format!("bagh-chal/diagram.svg?board={}", "G".repeat(25)), "tigers"),
        (format!("bagh-chal/diagram.svg?board={BOARD}&in_hand=999"), "in_hand"),
        (format!("bagh-chal/diagram.svg?board={BOARD}&to_move=cats"), "to_move"),
        ("bagh-chal/diagram.svg?moves=a1".into(), "a1"),
        ("sea-battle/diagram.svg?cells=ox.".into(), "cells"),
    ] {
        assert_mentions(&server.get(&format!("/api/{path}")).refusal("bad_request"), &[cause]);
    }
    server.get("/api/bagh-chal/diagram.svg?puzzle=0").refusal("not_found");
}

#[test]
fn a_picture_of_a_sea_is_the_same_wherever_the_ships_are() {
    let server = Server::start();
    let pictures = [(); 2].map(|()| {
        let mut table = server.table(sea_battle(json!({})));
        table.ok(0, ready());
        table.ok(1, ready());
        let live = svg(&server, &table.room.path("/picture.svg"));
        server.get(&table.room.path("/picture.svg?round=1")).refusal("not_found");
        table.advance();
        assert_ne!(svg(&server, &table.room.path("/picture.svg")), live);
        table.ok(0, resign());
        (live, svg(&server, &table.room.path("/picture.svg?round=1&move=0")))
    });
    assert_eq!(pictures[0], pictures[1]);
}

#[test]
fn a_preview_follows_a_match_from_its_invite_to_its_replay() {
    let server = Server::start();
    let mut room = server.create(bagh_chal(json!({"name": "Asha"})));
    let link = format!("/r/{}", room.id);
    assert_eq!(shown(&server, &link), ("Asha invites you to Bagh-Chal".into(), None));

    room.tokens[1] =
        server.post(&room.path("/join"), &json!({"name": "Bikash"})).json(200)["token"].take();
    let mut table = Table::across([&server; 2], room);
    table.play("b1");
    let (title, after_one) = shown(&server, &link);
    assert_eq!(title, "Asha – Bikash · Live match · Bagh-Chal");
    assert_eq!(shown(&server, &format!("{link}?replay=1")), ("Bagh-Chal · Chautari".into(), None));

    table.play("a1-c1");
    table.ok(0, resign());
    let (title, last) = shown(&server, &link);
    assert_eq!(title, "Asha – Bikash · Result: 0–1 · Bagh-Chal");
    assert_ne!(last, after_one);
    let title = "Asha – Bikash · Replay: 0–1 · Bagh-Chal".to_owned();
    assert_eq!(shown(&server, &format!("{link}?replay=1")), (title.clone(), last));
    assert_eq!(shown(&server, &format!("{link}?replay=1&move=1")), (title, after_one));
    assert_eq!(server.get(&format!("{link}?replay=1")).header("x-robots-tag"), Some("noindex"));
}

#[test]
fn a_position_and_a_puzzle_have_previews_of_their_own() {
    let server = Server::start();
    let (title, picture) = shown(&server, "/bagh-chal/analysis?moves=c3&at=1");
    assert_eq!(title, "A position · Bagh-Chal");
    assert_eq!(picture.unwrap(), svg(&server, "/api/bagh-chal/diagram.svg?card&moves=c3"));
    for (game, name) in [("bagh-chal", "Bagh-Chal"), ("sea-battle", "Sea Battle")] {
        let [first, second] = [1, 2].map(|n| shown(&server, &format!("/{game}/puzzles?n={n}")));
        assert_eq!(second.0, format!("Puzzle 2 · {name}"));
        assert_ne!(first.1.unwrap(), second.1.unwrap());
    }
    for page in ["analysis", "analysis?board=x", "puzzles?n=99999"] {
        let usual = ("Bagh-Chal · Chautari".into(), None);
        assert_eq!(shown(&server, &format!("/bagh-chal/{page}")), usual);
    }
}

#[test]
fn no_page_names_a_groups_members() {
    let server = Server::start();
    let group = Group::of(2, &server, json!({}));
    let played = group.beat(&server, [0, 1]).room.id;
    let waiting = group.challenge(&server, 0, json!({})).id;
    for link in [&waiting, &played, &format!("{played}?replay=1")] {
        let page = server.get(&format!("/r/{link}")).body;
        assert!(!page.contains("Member") && !page.contains("Family"), "{page}");
    }
    assert_eq!(shown(&server, &format!("/r/{played}")).0, "Result: 1–0 · Bagh-Chal");
}

#[test]
fn a_site_with_a_password_previews_no_name_and_no_match() {
    let server = Server::with(&["--password", "marigold"]);
    let make = |path, body: Value| {
        server
            .request("POST", path, &[("Chautari-Password", "marigold")], body.to_string())
            .json(201)
    };
    let room = make("/api/rooms", bagh_chal(json!({"name": "Asha"})))["room"].take();
    let group = make("/api/groups", json!({"title": "Asha's class"}))["group"].take();
    let link = format!("/r/{}", text(&room));
    for path in [&link, &format!("/g/{}", text(&group))] {
        assert!(!server.get(path).body.contains("Asha"));
    }
    server.post(&format!("/api/rooms/{}/join", text(&room)), &json!({})).json(200);
    assert_eq!(shown(&server, &link), ("Bagh-Chal · Chautari".into(), None));
}

#[test]
fn only_an_embed_may_be_framed_and_it_has_no_inline_script() {
    let server = Server::start();
    let room = format!("r/{}", server.create(bagh_chal(json!({}))).id);
    let is_framable = |page: &Response| {
        !page.header("content-security-policy").unwrap().contains("frame-ancestors")
    };
    for path in [&room, "bagh-chal/analysis?moves=c3", "sea-battle/puzzles?n=1"] {
        let (page, embed) =
            (server.get(&format!("/{path}")), server.get(&format!("/embed/{path}")));
        assert_eq!((embed.status, is_framable(&embed), is_framable(&page)), (200, true, false));
        assert!(page.body.contains("<script>") && !embed.body.contains("<script>"));
    }
    for path in ["", "/", "/me", "/admin", "/bagh-chal", "/sea-battle/analysis", "/g/x"] {
        let page = server.get(&format!("/embed{path}"));
        assert_eq!((page.status, is_framable(&page)), (404, false), "{path}");
    }
    assert_eq!(server.get("/embed/r/gone").status, 404);
}

#[test]
fn any_origin_may_read_a_record_a_replay_and_a_study_but_nothing_else() {
    let server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    table.ok(0, resign());
    let room = table.room;
    let headers = [
        ("Origin", "https://blog.example"),
        ("Access-Control-Request-Method", "POST"),
        ("Access-Control-Request-Headers", "content-type"),
    ];
    for (method, path, status) in [
        ("GET", room.path("/record"), 200),
        ("GET", room.path("/replay?round=1"), 200),
        ("GET", room.path("/replay?round=9"), 404),
        ("GET", "/api/bagh-chal/diagram.svg?moves=c3".into(), 200),
        ("POST", "/api/bagh-chal/line".into(), 200),
    ] {
        let answer = server.request(method, &path, &headers[..1], r#"{"moves": []}"#);
        let preflight = server.request("OPTIONS", &path, &headers, "");
        assert_eq!((answer.status, preflight.status), (status, 200), "{path}");
        assert_eq!(preflight.header("access-control-allow-headers"), Some("content-type"));
        for it in [answer, preflight] {
            assert_eq!(it.header("access-control-allow-origin"), Some("*"), "{path}");
            assert_eq!(it.header("access-control-allow-credentials"), None);
        }
    }
    for path in ["/api/keyring", "/api/rooms", "/api/player", &room.path("/chat")] {
        for method in ["GET", "POST", "OPTIONS"] {
            let answer = server.request(method, path, &headers, "{}");
            assert_eq!(answer.header("access-control-allow-origin"), None, "{method} {path}");
        }
    }
}
