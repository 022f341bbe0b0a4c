//! Web Push, against a push service on loopback.

use std::time::Duration;

use crate::harness::push::{PushService, decode, decrypt, subscribe};
use crate::harness::*;

fn start() -> (Server, PushService) {
    let service = PushService::start();
    (Server::with(&["--push-origins", &service.origin]), service)
}

/// A match in which the guest is away and subscribed, and the host is here and to move.
fn guest_away(server: &Server, service: &PushService, name: &str) -> (Room, Socket) {
    let mut room = server.create(bagh_chal(json!({"name": "Asha"})));
    server.join(&mut room);
    subscribe(server, &room, 1, service.subscription(name));
    let host = server.sit(&room, 0);
    (room, host)
}

/// Messages go out in the order in which they fall due, so none was due before this one.
#[track_caller]
fn assert_silent(server: &Server, service: &PushService) {
    guest_away(server, service, "later").1.ok(play("c3"));
    service.deliver("later");
}

fn look(socket: &mut Socket, value: bool) {
    socket.send(json!({"type": "looking", "value": value}));
    socket.sync();
}

#[test]
fn the_service_that_checks_the_server_reads_the_example_of_rfc_8291() {
    let message = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8w\
        EqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert_eq!(decrypt(&decode(message)), b"When I grow up, I want to be a watermelon");
}

#[test]
fn a_push_is_signed_with_the_site_s_key_and_tells_the_service_nothing() {
    let (server, service) = start();
    let (room, mut host) = guest_away(&server, &service, "phone");
    host.ok(play("c3"));
    let push = service.next();
    assert_eq!(
        push.notice(),
        json!({"room": room.id, "title": "Bagh-Chal · Asha", "body": "Your turn"})
    );
    assert_eq!(push.signer().1, server.get("/api/site").json(200)["push_key"]);
    assert!(push.headers.values().all(|value| !value.contains(&room.id)));

    // The service has yet to answer, which holds up neither a move nor the next push.
    host.ok(offer("draw"));
    let second = service.next();
    assert_eq!(second.notice()["body"], "Offers a draw.");
    assert_eq!(second.headers["topic"], push.headers["topic"]);
}

#[test]
fn each_occasion_is_told_and_a_rematch_keeps_the_subscription() {
    let (server, service) = start();
    let mut room = server.create(bagh_chal(json!({"rounds": 2, "first": "guest"})));
    subscribe(&server, &room, 0, service.subscription("host"));
    let told = |body: &str| assert_eq!(service.deliver("host")["body"], body);
    server.join(&mut room);
    told("Your friend has joined.");

    let (mut host, mut guest) = (server.sit(&room, 0), server.sit(&room, 1));
    look(&mut host, false);
    for (command, body) in [
        (play("c3"), "Your turn"),
        (offer("takeback"), "Asks to take a move back."),
        (resign(), "The round is over."),
        (offer("next_round"), "Is ready for the next round."),
        (leave(), "The round is over."),
        (offer("rematch"), "Wants a rematch."),
    ] {
        guest.ok(command);
        told(body);
    }
    host.reach(guest.seq());
    let rematch = room.next(host.ok(offer("rematch")));
    assert_has(&service.deliver("host"), json!({"room": rematch.id, "body": "Your turn"}));
}

#[test]
fn a_slow_clock_that_is_about_to_run_out_is_told() {
    let (mut server, service) = start();
    let mut room =
        server.create(bagh_chal(json!({"clock": {"seconds": 86_400, "per_move": true}})));
    // A host who is looking has no push about the guest queued, which could come first.
    let _host = server.sit(&room, 0);
    server.join(&mut room);
    subscribe(&server, &room, 0, service.subscription("host"));
    server.stop();
    let later = "UPDATE meta SET play_time = play_time + 22 * 3600 * 1000";
    rusqlite::Connection::open(server.folder.database()).unwrap().execute(later, []).unwrap();
    server.resume();
    assert_eq!(service.deliver("host")["body"], "Your time is running out.");
    assert_eq!(server.state(&room)["status"], "playing");
}

#[test]
fn a_slow_clock_warns_a_player_whose_device_takes_pushes() {
    let ((mut server, service), phone) = (start(), Device::new());
    let clock = json!({"seconds": 86_400, "per_move": true});
    let mut room = server.create(bagh_chal(json!({"token": phone.0, "clock": clock})));
    let _host = phone.open(&server, &room, json!({}));
    server.join(&mut room);
    phone.ok(&server, "/push", json!({"subscription": service.subscription("phone")}));
    server.stop();
    let later = "UPDATE meta SET play_time = play_time + 22 * 3600 * 1000";
    rusqlite::Connection::open(server.folder.database()).unwrap().execute(later, []).unwrap();
    server.resume();
    assert_eq!(service.deliver("phone")["body"], "Your time is running out.");
}

#[test]
fn a_slow_match_says_what_missing_the_next_round_costs() {
    let (server, service) = start();
    let clock = json!({"seconds": 86_400, "per_move": true});
    let mut room = server.create(bagh_chal(json!({"rounds": 3, "clock": clock})));
    server.join(&mut room);
    let mut host = server.sit(&room, 0);
    host.ok(resign());
    subscribe(&server, &room, 1, service.subscription("guest"));
    host.ok(offer("next_round"));
    assert_mentions(text(&service.deliver("guest")["body"]), &["lose every round"]);
}

#[test]
fn a_push_is_in_the_player_s_language() {
    let (server, service) = start();
    for (language, title, body) in [
        ("ne", "बाघ चाल · Asha", "तपाईंको पालो"),
        ("hy", "Բագ Չալ · Asha", "Ձեր հերթն է"),
        ("ru-RU", "Баг-чал · Asha", "Ваш ход"),
        ("sw", "Bagh-Chal · Asha", "Your turn"),
    ] {
        let (room, mut host) = guest_away(&server, &service, "old");
        let wish = json!({"token": room.tokens[1], "subscription": service.subscription("new"), "language": language});
        assert_eq!(server.post(&room.path("/push"), &wish).status, 204);
        host.ok(play("c3"));
        assert_has(&service.deliver("new"), json!({"title": title, "body": body}));
    }
}

#[test]
fn nothing_goes_to_a_seat_that_is_looking_or_has_said_stop() {
    let (server, service) = start();
    let (room, mut host) = guest_away(&server, &service, "looking");
    let _guest = server.sit(&room, 1);
    host.ok(play("c3"));
    let (room, mut host) = guest_away(&server, &service, "stopped");
    subscribe(&server, &room, 1, Value::Null);
    host.ok(play("c3"));
    assert_silent(&server, &service);
}

#[test]
fn a_failing_service_is_given_longer_and_longer() {
    let (server, service) = start();
    guest_away(&server, &service, "phone").1.ok(play("c3"));
    let mut push = service.next();
    for (answer, seconds) in [("429 Busy\r\nRetry-After: 2", 2), ("503 Down", 2)] {
        let came = push.came;
        push.answer(answer);
        push = service.next();
        assert!(push.came - came >= Duration::from_secs(seconds), "{answer}");
    }
    assert!(!server.log().contains("/phone"));
}

#[test]
fn a_push_and_the_key_outlive_a_crash() {
    let (mut server, service) = start();
    let key = server.get("/api/site").json(200)["push_key"].take();
    guest_away(&server, &service, "phone").1.ok(play("c3"));
    let _unanswered = service.next();
    server.kill();
    server.resume();
    let push = service.next();
    assert_eq!(push.notice()["body"], "Your turn");
    assert_eq!(push.signer().1, key);
}

#[test]
fn a_push_that_had_to_wait_is_dropped_once_it_is_untrue() {
    let (server, service) = start();
    let (room, mut host) = guest_away(&server, &service, "answered");
    host.ok(play("c3"));
    let first = service.next();
    let mut guest = server.sit(&room, 1);
    look(&mut guest, false);
    guest.ok(play("a1-a2"));
    first.answer("503 Down");

    guest_away(&server, &service, "waiting").1.ok(play("c3"));
    service.next().answer("503 Down\r\nRetry-After: 2");
    service.deliver("waiting");
}

#[test]
fn a_subscription_that_is_gone_is_dropped() {
    let (server, service) = start();
    for answer in ["404 Not Found", "410 Gone"] {
        let (_, mut host) = guest_away(&server, &service, "gone");
        host.ok(play("c3"));
        service.next().answer(answer);
        host.reach(host.seq() + 1);
        host.ok(offer("draw"));
    }
    assert_silent(&server, &service);
}

#[test]
fn a_throttled_push_comes_again_with_the_same_token_and_the_reason_is_told() {
    let service = PushService::start();
    let flags = ["--contact", "club@example.org", "--metrics-listen", "127.0.0.1:0"];
    let server = Server::with(&[&flags[..], &["--push-origins", &service.origin]].concat());
    guest_away(&server, &service, "laptop").1.ok(play("c3"));
    let first = service.next();
    assert_eq!(first.signer().0["sub"], "mailto:club@example.org");
    let token = first.headers["authorization"].clone();
    first.answer("406 Not Acceptable\r\nX-WNS-Error-Description: Throttled");
    server.logged("Throttled");

    let second = service.next();
    assert_eq!(second.headers["authorization"], token);
    second.answer("201 Created");
    eventually("it counts as delivered", || server.status()["push"]["delivered_at"].is_u64());
    assert_mentions(text(&server.status()["push"]["error"]), &[&service.origin, "406 Throttled"]);
}

#[test]
fn a_redirect_is_not_followed_and_costs_no_subscription() {
    let (server, service) = start();
    let (_, mut host) = guest_away(&server, &service, "phone");
    host.ok(play("c3"));
    service.next().answer(&format!("307 Moved\r\nLocation: {}/elsewhere", service.origin));
    server.logged("status=307");
    host.ok(offer("draw"));
    assert_eq!(service.deliver("phone")["body"], "Offers a draw.");
}

#[test]
fn a_bad_subscription_is_refused_with_its_cause() {
    let ((server, service), unlisted) = (start(), PushService::start());
    let room = server.create(bagh_chal(json!({})));
    let good = service.subscription("phone");
    let post = |token: &Value, subscription: &Value| {
        server.post(&room.path("/push"), &json!({"token": token, "subscription": subscription}))
    };
    let keys = |more| json!({"keys": with(good["keys"].clone(), more)});
    for (change, named) in [
        (unlisted.subscription("phone"), "--push-origins"),
        (json!({"endpoint": "phone"}), "subscription.endpoint"),
        (json!({"endpoint": format!("{}/{}", service.origin, "a".repeat(3000))}), "2048"),
        (json!({"keys": null}), "subscription.keys"),
        (keys(json!({"p256dh": "B".repeat(87)})), "subscription.keys.p256dh"),
        (keys(json!({"auth": "AAAA"})), "subscription.keys.auth"),
    ] {
        assert_mentions(
            &post(&room.tokens[0], &with(good.clone(), change)).refusal("bad_request"),
            &[named],
        );
    }
    assert_eq!(post(&json!("a".repeat(40)), &good).json(403)["code"], "bad_token");
    assert_eq!(server.state(&room)["seq"], 1);
}

#[test]
fn push_can_be_switched_off() {
    let service = PushService::start();
    let server = Server::with(&["--push", "off", "--push-origins", &service.origin]);
    assert_has(&server.get("/api/site").json(200), json!({"push_key": null}));
    let room = server.create(bagh_chal(json!({})));
    let wish = json!({"token": room.tokens[0], "subscription": service.subscription("phone")});
    assert_mentions(&server.post(&room.path("/push"), &wish).refusal("not_found"), &["no pushes"]);
}
