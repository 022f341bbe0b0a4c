//! How large a request or a message may be.

use crate::harness::*;

const KIB_16: usize = 16 * 1024;

fn padded(message: Value, bytes: usize) -> String {
    let json = message.to_string();
    " ".repeat(bytes - json.len()) + &json
}

#[test]
fn a_body_may_have_16_kib_even_with_rate_limits_off() {
    let server = Server::start();
    let post = |path: &str, body| server.request("POST", path, &[], body);
    post("/api/rooms", padded(sea_battle(json!({})), KIB_16)).json(201);
    post("/api/rooms", padded(sea_battle(json!({})), KIB_16 + 1)).refusal("too_large");
    let join = server.create(sea_battle(json!({}))).path("/join");
    post(&join, padded(json!({}), KIB_16 + 1)).refusal("too_large");
    post("/api/rooms", "[".repeat(KIB_16)).refusal("bad_request");
    assert_eq!(server.request("GET", "/", &[("Cookie", &"c".repeat(200_000))], "").status, 431);
}

#[test]
fn a_message_over_16_kib_closes_the_socket_with_1009() {
    let server = Server::start();
    let room = server.create(sea_battle(json!({})));
    for bytes in [KIB_16 + 1, 4 * KIB_16] {
        let mut host = server.sit(&room, 0);
        host.send(padded(with(decline(), json!({"id": "fits"})), KIB_16));
        assert_has(&host.reply(), json!({"type": "ok", "id": "fits"}));
        host.send("[".repeat(KIB_16));
        assert_eq!(host.reply()["code"], "bad_request");
        host.send(padded(json!({"type": "ping"}), bytes));
        assert_eq!(host.closed(), 1009);
    }
}
