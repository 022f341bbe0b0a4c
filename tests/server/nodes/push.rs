//! Pushes, which any node may send.

use super::*;
use crate::harness::push::{PushService, subscribe};

#[test]
fn nodes_share_one_key_send_each_push_once_and_take_over_from_each_other() {
    let (postgres, service) = (Postgres::start(), PushService::start());
    let url = postgres.url();
    let mut nodes = at_once(0..2, |_| node(&url, &["--push-origins", &service.origin]));
    let keys: Vec<_> =
        nodes.iter().map(|it| it.get("/api/site").json(200)["push_key"].take()).collect();
    assert_eq!(text(&keys[0]), text(&keys[1]));

    let wait_for_guest = |nodes: [&Server; 2], subscription: Value| {
        let mut room = nodes[0].create(bagh_chal(json!({})));
        nodes[1].join(&mut room);
        subscribe(nodes[1], &room, 1, subscription);
        nodes[0].sit(&room, 0).ok(play("c3"));
    };
    let subscriptions = (0..20).map(|it| (it % 2, service.subscription(&it.to_string())));
    at_once(subscriptions, |(one, it)| wait_for_guest([&nodes[one], &nodes[1 - one]], it));
    let held: Vec<_> = (0..20).map(|_| service.next()).collect();
    let paths: std::collections::HashSet<_> = held.iter().map(|push| push.path.clone()).collect();
    assert_eq!(paths.len(), 20);
    held.into_iter().for_each(|push| push.answer("201 Created"));
    eventually("all are done with", || postgres.sql("SELECT count(*) FROM outbox") == "0");

    wait_for_guest([&nodes[0], &nodes[0]], service.subscription("last"));
    let first = service.next();
    assert_eq!(first.path, "/last");
    first.answer("503 Down\r\nRetry-After: 2");
    nodes[0].kill();
    service.deliver("last");
}
