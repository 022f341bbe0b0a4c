//! What a host can set about their own site, and how it is reached.

use std::net::{Ipv6Addr, SocketAddr};

use crate::harness::*;

#[test]
fn the_site_tells_its_name_its_contact_and_what_it_keeps() {
    let plain = json!({"name": null, "contact": null, "keeps": {"matches": null, "addresses": 14 * 86_400}});
    assert_has(&Server::start().get("/api/site").json(200), plain);

    let flags = [
        "--site-name",
        "Tigers & <Goats>",
        "--contact",
        "club@example.org",
        "--room-lifetime",
        "90d",
    ];
    let server = Server::with(&flags);
    let told = json!({"name": flags[1], "contact": flags[3], "keeps": {"matches": 90 * 86_400}});
    assert_has(&server.get("/api/site").json(200), told);
    let page = server.get("/about");
    assert_eq!((page.status, page.body.matches("og:site_name").count()), (200, 1));
    assert_mentions(&page.body, &[r#""og:site_name" content="Tigers &amp; &lt;Goats&gt;""#]);
}

#[test]
fn with_chat_off_no_line_is_taken_or_shown() {
    let mut server = Server::start();
    let mut table = server.table(bagh_chal(json!({})));
    assert!(list(&table.ok(0, say("Before"))["may"]).contains(&json!("chat")));
    server.stop();

    let server = Server::inside(&server.folder, &["--chat", "off"]);
    table.reconnect(&server);
    assert_mentions(&table.seats[0].refused(say("After"), "not_now"), &["chat"]);
    assert!(!list(&table.play("c3")["may"]).contains(&json!("chat")));
    assert!(table.seats.iter().all(|seat| seat.chat().is_empty()));
}

#[test]
fn a_password_is_needed_to_make_a_room_but_not_to_join_or_play_again() {
    let server = Server::with(&["--password", "बाघ 7"]);
    let body = bagh_chal(json!({})).to_string();
    let create = |headers: &[(&str, &str)]| server.request("POST", "/api/rooms", headers, &body);
    for wrong in [&[][..], &[("Chautari-Password", "")], &[("Chautari-Password", "7")]] {
        assert_eq!(create(wrong).json(403)["code"], "needs_password");
    }
    for path in ["/api/tournaments", "/api/pair"] {
        assert_eq!(
            server.post(path, &json!({"game": "bagh_chal"})).json(403)["code"],
            "needs_password"
        );
    }
    assert_eq!(
        server.post("/api/groups", &json!({"title": "Club"})).json(403)["code"],
        "needs_password"
    );
    let created = create(&[("Chautari-Password", "%E0%A4%AC%E0%A4%BE%E0%A4%98%207")]).json(201);
    let mut room =
        Room { id: text(&created["room"]).into(), tokens: [created["token"].clone(), Value::Null] };
    server.join(&mut room);
    let mut table = Table::across([&server; 2], room);
    table.ok(0, resign());
    assert!(table.agree("rematch")["next_room"].is_string());

    let help = output_of(server.folder.chautari(&["--help"]).env("CHAUTARI_PASSWORD", "बाघ"));
    assert!(![help, server.log(), server.get("/api/site").body].concat().contains("बाघ"));
}

/// The default address is bound in the same way, but no test serves beyond loopback.
#[test]
fn one_port_serves_both_ipv4_and_ipv6() {
    let mut server = Server::with(&["--listen", "localhost:0"]);
    let room = server.create(bagh_chal(json!({})));
    if std::net::TcpListener::bind("[::1]:0").is_ok() {
        server.address = SocketAddr::from((Ipv6Addr::LOCALHOST, server.address.port()));
    } else {
        server.logged("IPv4 alone");
    }
    server.sit(&room, 0);
}
