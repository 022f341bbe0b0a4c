//! Groups, through the protocol. `nodes/groups.rs` runs some of this on two nodes too.

use crate::harness::push::PushService;
use crate::harness::*;

fn assert_bad_token(response: Response) {
    assert_eq!(response.json(403)["code"], "bad_token");
}

fn score(won: u32, drawn: u32, lost: u32) -> Value {
    json!({"won": won, "drawn": drawn, "lost": lost})
}

#[test]
fn a_title_makes_a_group_and_a_name_joins_it() {
    let server = Server::start();
    let mut group = Group::of(2, &server, json!({"title": " Hill School "}));
    assert!(text(&group.created["url"]).ends_with(&format!("/g/{}", group.id)));
    let by_code = || server.get(&format!("/j/{}", text(&group.created["code"]).to_lowercase()));
    assert_eq!(by_code().header("location"), group.created["url"].as_str());
    let outline = json!({"title": "Hill School", "size": 2, "open": true});
    assert_eq!(server.get(&group.path("")).json(200), outline);
    let member = json!({"name": "Member 1", "here": false, "bagh_chal": null, "sea_battle": null});
    let view = group.get_as(&server, &group.tokens[0], "").json(200);
    assert_has(&view, json!({"members": [{"member": 0}, member], "challenges": [], "chat": true}));
    for route in ["", "/games", "/members/0"] {
        assert_bad_token(group.get_as(&server, &json!("n".repeat(40)), route));
    }
    assert_bad_token(server.get(&group.path("/games")));

    let join = |body| server.post(&group.path("/join"), &body);
    assert_eq!(join(json!({"name": "member  0"})).json(400)["rule"], "name_taken");
    assert_eq!(join(json!({"name": "\u{200b}"})).json(400)["rule"], "name_blank");
    assert_eq!(join(json!({"name": "Other", "token": group.tokens[1]})).json(200)["member"], 1);
    assert_eq!(server.post("/api/groups", &json!({"title": " "})).json(400)["rule"], "title_blank");
    for route in ["/add", "/rename", "/remove", "/reissue", "/entry", "/appoint", "/delete"] {
        let fields = json!({"member": 1, "name": "X", "open": false});
        assert_bad_token(group.ask_as(&server, 0, route, fields));
    }

    group.ask(&server, "/entry", json!({"open": false})).json(200);
    assert_eq!(join(json!({"name": "Late"})).json(409)["rule"], "entry_closed");
    assert_eq!(by_code().status, 404);
    // The organiser plays with a second token, which a seat's link may show.
    group.admit(&server, json!({"name": "Teacher", "token": group.created["token"]}));
    assert_bad_token(group.ask_as(&server, 2, "/entry", json!({"open": true})));
    group.beat(&server, [0, 2]);

    let names = |count| Vec::from_iter((0..count).map(|it| format!("Pupil{it}"))).join("\n");
    assert_eq!(
        group.ask(&server, "/add", json!({"names": names(498)})).json(409)["rule"],
        "group_full"
    );
    let added = group.ask(&server, "/add", json!({"names": names(497)})).json(200);
    assert_eq!(added["members"][496]["member"], 499);
    assert_mentions(
        &group.ask(&server, "/add", json!({"name": "One more"})).refusal("room_full"),
        &["500"],
    );
    assert_has(&group.get(&server, ""), json!({"size": 500, "class": true, "chat": false}));
}

#[test]
fn each_played_round_counts_once_and_outlasts_a_kill() {
    let mut server = Server::start();
    let group = Group::of(3, &server, json!({}));
    let mut table = group.beat(&server, [0, 1]);
    // Two new players, by Glicko-2.
    let first = |it: Value, rating| with(it, json!({"rating": rating, "provisional": true}));
    let rated = [first(score(1, 0, 0), 1662), first(score(0, 0, 1), 1338), Value::Null];
    assert_has(&group.get(&server, "")["members"], json!(rated.map(|it| json!({"bagh_chal": it}))));

    let next = table.agree("rematch").clone();
    let mut rematch = Table::across([&server; 2], table.room.next(&next));
    assert_has(rematch.state(), json!({"origin": "group", "group": group.id}));
    group.until(&server, |view| has(&view["playing"], &json!([{"room": rematch.room.id}])));
    rematch.play("c3");
    rematch.agree("draw");

    // Nobody moves in the first round or in the last three.
    let mut long = group.table(&server, [2, 0], json!({"rounds": 5}));
    long.ok(0, resign());
    long.agree("next_round");
    long.play("c3");
    long.ok(1, leave());
    server.kill();
    server.resume();

    let view = group.until(&server, |view| view["playing"] == json!([]));
    let standing = with(score(1, 1, 1), json!({"month": score(1, 1, 1), "year": score(1, 1, 1)}));
    assert_has(&view["members"][0], json!({"bagh_chal": standing, "sea_battle": null}));
    let last = json!({"room": long.room.id, "round": 2, "game": "bagh_chal", "members": [2, 0], "winner": 2});
    let games = json!([last, {"room": rematch.room.id, "winner": null}, {"winner": 0}]);
    assert_has(&group.get(&server, "/games"), json!({"games": games, "next": null}));
    assert_has(&group.get(&server, "/games?member=0&against=2")["games"], json!([last]));
    assert_eq!(list(&group.get(&server, "/games?member=1")["games"]).len(), 2);
    let history = group.get(&server, "/members/0");
    let against = [(1, score(1, 1, 0)), (2, score(0, 0, 1))];
    assert_has(
        &history["against"],
        json!(against.map(|(member, it)| with(it, json!({"member": member})))),
    );
    assert_eq!(history["ratings"]["bagh_chal"][2][1], view["members"][0]["bagh_chal"]["rating"]);
    for route in ["/games?before=soon", "/members/3", "/members/%ff"] {
        assert!([400, 404].contains(&group.get_as(&server, &group.tokens[0], route).status));
    }

    group.ask(&server, "/settings", json!({"hide_ratings": true})).json(200);
    let hidden = json!({"bagh_chal": {"won": 1, "rating": null}});
    assert_has(
        &group.get_as(&server, &group.tokens[0], "").json(200)["members"][0],
        hidden.clone(),
    );
    assert_eq!(
        group.get_as(&server, &group.tokens[0], "/members/0").json(200)["ratings"],
        json!({})
    );
    let views = [&group.created["token"], &group.tokens[0]].map(|token| {
        group.follow(&server, json!({"token": token})).hears(json!({"type": "group"}))
    });
    assert!(views[0]["members"][0]["bagh_chal"]["rating"].is_i64());
    assert_has(&views[1]["members"][0], hidden);
}

#[test]
fn challenges_on_one_server() {
    let server = Server::start();
    a_challenge_goes_to_one_taker([&server; 2]);
    the_page_is_live([&server; 2]);
}

pub(crate) fn a_challenge_goes_to_one_taker(nodes: [&Server; 2]) {
    let (group, server) = (Group::of(6, nodes[0], json!({})), nodes[1]);
    let room = group.challenge(nodes[0], 0, json!({"to": 1, "clock": {"seconds": 60}}));
    assert_eq!(group.get(server, "")["challenges"][0]["room"], room.id);
    assert_bad_token(group.accept(server, &room, 2));
    assert_bad_token(server.post(&room.path("/join"), &json!({"name": "Outsider"})));
    assert_bad_token(group.ask_as(server, 2, "/decline", json!({"room": room.id})));
    assert_eq!(group.accept(server, &room, 0).json(200)["seat"], 0);
    assert_eq!(group.accept(server, &room, 1).json(200)["seat"], 1);
    assert_bad_token(group.accept(nodes[0], &room, 2));
    // The challenger has left, so no clock runs.
    let mut guest = server.socket(&room).hello(&group.tokens[1]);
    let seats = json!([{"name": "Member 0"}, {"name": "Member 1"}]);
    assert_has(&guest.state, json!({"clock_waits": true, "group": group.id, "seats": seats}));
    guest.refused(json!({"type": "name", "name": "Other"}), "not_now");
    assert!(!server.watch(&room).heard.concat().contains(&group.id));

    let open = group.challenge(server, 0, json!({}));
    let mut statuses =
        at_once(1..6, |member| group.accept(nodes[member % 2], &open, member).status);
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409]);

    let crossed = at_once([0, 1], |it| group.challenge(nodes[it], 2 + it, json!({"to": 3 - it})));
    assert_eq!(crossed[0].id, crossed[1].id);
    assert_eq!(server.state(&crossed[0])["status"], "playing");
    // Nobody is put on a clock that they did not choose. A starved machine may make two challenges of these.
    group.challenge(server, 2, json!({"to": 3, "clock": {"seconds": 180, "increment": 2}}));
    let unlike = group.challenge(server, 3, json!({"to": 2}));
    assert_eq!(server.state(&unlike)["status"], "waiting");
    for waiting in list(&group.get(server, "")["challenges"]) {
        group.ask_as(server, 3, "/decline", json!({"room": waiting["room"]})).json(200);
    }

    let [declined, withdrawn, taken_back] =
        [(); 3].map(|()| group.challenge(server, 4, json!({"to": 5})));
    group.ask_as(nodes[0], 5, "/decline", json!({"room": declined.id})).json(200);
    group.ask_as(nodes[0], 4, "/decline", json!({"room": withdrawn.id})).json(200);
    server.sit(&taken_back, 0).submit(json!({"type": "withdraw"}));
    let view = group.until(server, |view| view["challenges"] == json!([]));
    assert_eq!(list(&view["playing"]).len(), 3);
    for room in [&declined, &withdrawn, &taken_back] {
        group.accept(server, room, 5).refusal("not_found");
    }
    let you = group.follow(server, json!({"token": group.tokens[4]})).receive();
    assert_has(&you["unanswered"], json!({"room": declined.id, "to": 5, "declined": true}));

    for wrong in
        [json!({"to": 0}), json!({"to": 9}), json!({"to": "1"}), json!({"opponent": "bot"})]
    {
        group.ask_as(server, 0, "/challenge", bagh_chal(wrong)).refusal("bad_request");
    }
}

pub(crate) fn the_page_is_live(nodes: [&Server; 2]) {
    let (mut group, device) = (Group::of(1, nodes[0], json!({})), Device::new());
    let mut page = group.follow(nodes[0], json!({"token": group.tokens[0]}));
    let mut newcomer = group.follow(nodes[1], json!({"player": device.0}));
    assert_eq!(
        newcomer.receive(),
        json!({"type": "outside", "title": "Family", "size": 1, "open": true})
    );
    group.admit(nodes[0], json!({"name": "Bikash", "token": device.0}));
    newcomer.hears(json!({"type": "you", "member": 1, "name": "Bikash"}));
    let is_here = |here| json!({"members": [{"here": true}, {"here": here}]});
    page.hears(is_here(true));
    newcomer.send(json!({"type": "looking", "value": false}));
    page.hears(is_here(false));

    let room = group.challenge(nodes[1], 1, json!({}));
    page.hears(
        json!({"type": "you", "challenges": [{"room": room.id, "name": "Bikash", "yours": false}]}),
    );
    let waiting = nodes[1].sit(&room, 0);
    page.hears(is_here(true));
    drop(waiting);
    page.hears(is_here(false));

    group.ask(nodes[1], "/remove", json!({"member": 1})).json(200);
    newcomer.hears(json!({"type": "outside"}));
    page.hears(json!({"members": [{}], "challenges": []}));
    assert_eq!(group.ask(nodes[1], "/delete", json!({})).status, 204);
    assert_eq!(page.closed(), 1001);
    nodes[0].get(&group.path("")).refusal("not_found");
}

#[test]
fn the_organisers_changes_reach_the_games() {
    let server = Server::start();
    let mut group = Group::of(3, &server, json!({"class": true}));
    let (mut over, mut table) =
        (group.beat(&server, [0, 1]), group.table(&server, [0, 1], json!({})));
    table.seats[0].refused(say("Psst"), "not_now");
    group.ask(&server, "/settings", json!({"chat": true})).json(200);
    table.ok(0, say("Hello"));

    group.ask(&server, "/rename", json!({"member": 1, "name": "Bikash"})).json(200);
    for room in [&over.room, &table.room] {
        assert_eq!(server.state(room)["seats"][1]["name"], "Bikash");
    }
    let old = group.tokens[1].clone();
    group.tokens[1] =
        group.ask(&server, "/reissue", json!({"member": 1})).json(200)["token"].take();
    table.seats[1].hears(json!({"type": "error", "code": "bad_token"}));
    assert_bad_token(group.get_as(&server, &old, ""));
    server.socket(&table.room).hello(&group.tokens[1]).sees(json!({"you": 1}));

    table.seats[0].ok(play("c3"));
    let view = group.ask(&server, "/remove", json!({"member": 1})).json(200);
    assert_has(
        &view,
        json!({"members": [{"bagh_chal": score(1, 0, 0)}, {"member": 2}], "playing": []}),
    );
    assert_has(
        &server.state(&table.room),
        json!({"called_off": true, "seats": [{}, {"name": null}]}),
    );
    assert_bad_token(group.get_as(&server, &group.tokens[1], ""));
    assert_bad_token(group.ask_as(&server, 1, "/challenge", bagh_chal(json!({}))));
    over.seats[0].refused(offer("rematch"), "not_now");

    let waiting = group.challenge(&server, 0, json!({}));
    assert_eq!(group.ask(&server, "/delete", json!({})).status, 204);
    server.get(&waiting.path("")).refusal("not_found");
    assert_eq!(server.state(&over.room)["winner"], 0);
    let database = rusqlite::Connection::open(server.folder.database()).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM results", [], |row| row.get(0)), Ok(0));
}

#[test]
fn only_whoever_made_the_group_dismisses_removes_or_replaces_an_organiser() {
    let (server, founder) = (Server::start(), Device::new());
    let mut group = Group::of(3, &server, json!({"token": founder.0}));
    group.admit(&server, json!({"name": "Founder", "token": founder.0}));
    group.ask(&server, "/appoint", json!({"member": 0})).json(200);
    for member in [1, 2] {
        group.ask_as(&server, 0, "/appoint", json!({"member": member})).json(200);
    }
    let organises =
        |member| group.ask_as(&server, member, "/entry", json!({"open": true})).status == 200;
    for (route, member) in
        [("/dismiss", 1), ("/remove", 1), ("/remove", 3), ("/reissue", 1), ("/reissue", 3)]
    {
        assert_bad_token(group.ask_as(&server, 0, route, json!({"member": member})));
    }
    assert_bad_token(group.ask_as(&server, 0, "/cards", json!({"members": [1]})));
    group.ask(&server, "/dismiss", json!({"member": 0})).json(200);
    assert_eq!([0, 1, 2, 3].map(organises), [false, true, true, true]);
    group.ask(&server, "/remove", json!({"member": 1})).json(200);
    assert_eq!([0, 1, 2, 3].map(organises), [false, false, true, true]);
}

#[test]
fn a_member_who_joins_as_a_bot_is_one_in_the_list_and_in_each_game() {
    let server = Server::start();
    let mut group = Group::of(1, &server, json!({}));
    group.admit(&server, json!({"name": "Robo", "bot": true}));
    let members = &group.get(&server, "")["members"];
    assert_eq!([&members[0]["bot"], &members[1]["bot"]], [&Value::Null, &json!(true)]);
    for (members, kinds) in [([0, 1], ["human", "bot"]), ([1, 0], ["bot", "human"])] {
        let seats = kinds.map(|kind| json!({"kind": kind}));
        assert_has(group.table(&server, members, json!({})).state(), json!({"seats": seats}));
    }
}

pub(crate) fn two_members_turn_out_to_be_one_player([one, other]: [&Server; 2]) {
    let (mut group, [unused, phone, laptop]) =
        (Group::of(0, one, json!({})), [(); 3].map(|()| Device::new()));
    for (name, device) in [("Tablet", &unused), ("Phone", &phone), ("Laptop", &laptop)] {
        group.admit(one, json!({"name": name, "token": device.0}));
    }
    group.beat(one, [1, 2]);
    let mut unfinished = group.table(one, [1, 2], json!({}));
    unfinished.play("c3");
    // A friend's private link is no sign that they are the same person.
    group.admit(one, json!({"name": "Friend"}));
    phone.ok(one, "/adopt", json!({"places": [{"id": group.id, "token": group.tokens[3]}]}));

    for device in [&unused, &laptop] {
        device.ok(other, "/redeem", phone.pass(one, "/link"));
    }
    laptop.open(one, &unfinished.room, json!({"seat": 1})).ok(resign());
    let view = group.until(other, |view| view["playing"] == json!([]));
    let members = [("Phone", score(1, 0, 0)), ("Laptop", score(0, 0, 1)), ("Friend", Value::Null)];
    let members = members.map(|(name, score)| json!({"name": name, "bagh_chal": score}));
    assert_has(&view["members"], json!(members));

    // They were two people after all, so the round that they played meanwhile counts too.
    for member in [1, 2] {
        let mut reissued = group.ask(one, "/reissue", json!({"member": member})).json(200);
        group.tokens[member] = reissued["token"].take();
    }
    group.beat(one, [1, 2]);
    group.until(other, |view| has(&view["members"][0]["bagh_chal"], &score(3, 0, 0)));
}

#[test]
fn a_merged_player_loses_no_result_and_wins_none_from_themselves() {
    two_members_turn_out_to_be_one_player([&Server::start(); 2]);
}

#[test]
fn whoever_has_left_can_erase_their_name_though_the_entry_is_closed() {
    let server = Server::start();
    let (mut group, phone) = (Group::of(1, &server, json!({})), Device::new());
    group.admit(&server, json!({"name": "Asha", "token": phone.0}));
    let room = group.beat(&server, [1, 0]).room;
    group.ask_as(&server, 1, "/leave", json!({})).json(200);
    group.ask(&server, "/entry", json!({"open": false})).json(200);
    let mut page = group.follow(&server, json!({"player": phone.0}));
    let outside = json!({"type": "outside", "title": "Family", "size": 1, "open": false});
    assert_eq!(page.receive(), with(outside.clone(), json!({"former_member": 1})));
    group.ask_as(&server, 1, "/leave", json!({"erase_name": true})).json(200);
    assert_eq!(page.receive(), outside);
    assert!(server.state(&room)["seats"][0]["name"].is_null());
}

#[test]
fn a_member_leaves_and_comes_back_or_has_their_name_erased() {
    let mut server = Server::start();
    let mut group = Group::of(1, &server, json!({}));
    group.admit(&server, json!({"name": "AshaSecret"}));
    let mut table = group.table(&server, [1, 0], json!({}));
    table.play("c3");
    assert_eq!(
        group.ask_as(&server, 1, "/leave", json!({})).json(200),
        json!({"title": "Family", "size": 1, "open": true})
    );
    assert_bad_token(group.get_as(&server, &group.tokens[1], ""));
    assert_eq!(
        group.ask_as(&server, 1, "/join", json!({"name": "AshaSecret"})).json(200)["member"],
        1
    );
    assert_has(&group.get(&server, "")["members"][1]["bagh_chal"], score(0, 0, 1));

    // More than the answer waits for.
    let rooms = at_once(0..4, |_| {
        let accepted = |_| {
            let room = group.challenge(&server, 1, json!({"to": 0}));
            group.accept(&server, &room, 0).json(200);
            room
        };
        Vec::from_iter((0..14).map(accepted))
    });
    group.ask_as(&server, 1, "/leave", json!({"erase_name": true})).json(200);
    for room in rooms.iter().flatten().chain([&table.room]) {
        eventually("the name is gone", || server.state(room)["seats"][0]["name"].is_null());
    }
    server.stop();
    let database = rusqlite::Connection::open(server.folder.database()).unwrap();
    let found = "SELECT count(*) FROM entries WHERE body LIKE '%Secret%'";
    assert_eq!(database.query_row(found, [], |row| row.get(0)), Ok(0));
    server.resume();
    assert_has(&group.get(&server, "")["members"], json!([{"bagh_chal": score(1, 0, 0)}]));
    assert_eq!(group.ask_as(&server, 1, "/join", json!({"name": "Asha"})).json(200)["member"], 2);
}

#[test]
fn a_challenge_reaches_a_player_on_any_page_and_by_push() {
    let service = PushService::start();
    let server = Server::with(&["--push-origins", &service.origin]);
    let (phone, laptop) = (Device::new(), Device::new());
    let mut group = Group::of(1, &server, json!({"token": laptop.0}));
    group.admit(&server, json!({"name": "Phone", "token": phone.0}));
    group.admit(&server, json!({"name": "Laptop", "token": laptop.0}));
    phone.ok(&server, "/push", json!({"subscription": service.subscription("phone")}));
    let mut home = phone.home(&server);
    home.sees(
        &group.id,
        json!({"kind": "group", "title": "Family", "you": {"member": 1, "organiser": false}}),
    );

    let open = group.challenge(&server, 0, json!({}));
    assert_has(
        &service.deliver("phone"),
        json!({"room": open.id, "title": "Bagh-Chal · Member 0"}),
    );
    home.sees(&group.id, json!({"you": {"challenges": [{"room": open.id, "name": "Member 0"}]}}));
    group.ask_as(&server, 0, "/decline", json!({"room": open.id})).json(200);

    // The phone opens the game only once it has been told, as that would call the push off.
    let mut played = group.challenge(&server, 1, json!({"to": 2}));
    played.tokens[1] = group.accept(&server, &played, 2).json(200)["token"].take();
    assert_eq!(service.deliver("phone")["body"], "Your friend has joined.");
    let mut table = Table::across([&server; 2], played);
    table.play("c3");
    table.ok(1, resign());
    group.until(&server, |view| view["recent"][0]["room"] == table.room.id);
    // A member who is still at the board gets no push.
    drop(table);
    group.until(&server, |view| list(&view["members"]).iter().all(|it| it["here"] == false));

    // Now one person is two members, and may take a challenge to either.
    phone.ok(&server, "/redeem", laptop.pass(&server, "/link"));
    let room = group.challenge(&server, 0, json!({"to": 2}));
    assert_eq!(service.deliver("phone")["body"], "Challenges you to a game.");
    home.sees(
        &group.id,
        json!({"you": {"member": 1, "organiser": true, "challenges": [{"to": 2}]}}),
    );
    group.accept(&server, &room, 1).json(200);
    assert_has(
        &phone.open(&server, &room, json!({})).state,
        json!({"you": 1, "seats": [{}, {"name": "Laptop"}]}),
    );
    assert!(phone.get(&server, "/export").body.contains("Family"));
    group.ask_as(&server, 1, "/challenge", bagh_chal(json!({"to": 2}))).refusal("bad_request");

    let adopter = Device::new();
    adopter.ok(&server, "/adopt", json!({"places": [{"id": group.id, "token": group.tokens[0]}]}));
    adopter.home(&server).sees(&group.id, json!({"you": {"member": 0}}));
}
