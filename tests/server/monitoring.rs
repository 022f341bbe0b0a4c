//! Metrics and the log.

use crate::harness::*;

#[test]
fn metrics_count_what_happens_and_stay_off_the_public_port() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let mut table = server.table(bagh_chal(json!({})));
    table.play("c3 a1-b1 c4");
    table.seats[0].refused(play("c5"), "not_your_turn");
    server.get("/api/rooms/x").refusal("not_found");
    let expected = [
        ("chautari_rooms", 1.0),
        ("chautari_sockets", 2.0),
        ("chautari_rooms_made_total", 1.0),
        ("chautari_moves_total", 3.0),
        ("chautari_commit_seconds_count", 5.0),
        (r#"chautari_refusals_total{code="not_your_turn"}"#, 1.0),
        (r#"chautari_refusals_total{code="not_found"}"#, 1.0),
    ];
    assert_eq!(expected.map(|(name, _)| (name, server.metric(name))), expected);
    assert_eq!(server.get("/metrics").status, 404);
}

#[test]
fn a_json_log_has_one_object_on_each_line() {
    let mut server = Server::with(&["--log-format", "json"]);
    server.stop();
    server.logged("stopping");
    for line in server.log().lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        assert!(
            ["timestamp", "level", "message"].iter().all(|key| event[key].is_string()),
            "{line}"
        );
    }
}
