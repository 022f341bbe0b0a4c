//! What connects a group to the rest: its tournaments, class cards, assignments and spreadsheet.

use crate::harness::*;

const NAMES: [&str; 4] = ["Asha", "Bikash", "Chandra", "Dev"];

fn class_of(names: &[&str], server: &Server) -> Group {
    let mut class = Group::of(0, server, json!({}));
    names.iter().for_each(|name| class.admit(server, json!({"name": name})));
    class
}

impl Group {
    #[track_caller]
    fn shows(&self, server: &Server, expected: Value) {
        self.until(server, |view| has(view, &expected));
    }

    /// The teacher's, unless `more` has another token. Its players have their members' numbers.
    fn cup(&self, server: &Server, more: Value) -> Tournament {
        let cup = Tournament::of(
            0,
            server,
            with(json!({"group": self.id, "token": self.created["token"]}), more),
        );
        Tournament { tokens: self.tokens.clone(), ..cup }
    }

    /// Their codes.
    fn cards(&self, server: &Server, members: &[usize]) -> Vec<String> {
        let made = self.ask(server, "/cards", json!({"members": members})).json(201);
        list(&made["cards"]).iter().map(|card| text(&card["code"]).into()).collect()
    }
}

fn try_card(server: &Server, code: &str) -> Response {
    Device::new().post(server, "/sign-in", json!({"pass": code}))
}

#[track_caller]
fn sign_in(server: &Server, code: &str) -> Device {
    let tablet = Device::new();
    tablet.post(server, "/sign-in", json!({"pass": code})).json(200);
    tablet
}

#[track_caller]
fn assert_refused(response: Response, status: u16, rule: &str) {
    let refusal = response.json(status);
    assert_eq!(refusal.get("rule").unwrap_or(&refusal["code"]), rule);
}

fn score(won: u32, drawn: u32, lost: u32) -> Value {
    json!({"bagh_chal": {"won": won, "drawn": drawn, "lost": lost}})
}

#[test]
fn a_tournaments_games_count_once_through_a_crash_and_its_winner_is_kept() {
    let mut server = Server::start();
    let class = class_of(&NAMES, &server);
    let cup =
        class.cup(&server, json!({"title": "Winter cup", "rounds": 1, "members": [0, 1, 2, 1]}));
    let listed =
        json!({"tournament": cup.id, "title": "Winter cup", "status": "open", "joinable": true});
    assert_has(&class.get(&server, ""), json!({"tournaments": [listed]}));
    let joined = cup.ask(&server, "/join", json!({"token": class.tokens[3], "name": "Ignored"}));
    assert_eq!(joined.json(200), json!({"player": 3, "token": class.tokens[3]}));
    assert_has(&cup.view(&server)["players"], json!(NAMES.map(|name| json!({"name": name}))));

    cup.start(&server);
    let [mut played, mut untouched] = <[Table; 2]>::try_from(cup.tables(&server)).ok().unwrap();
    untouched.agree("draw");
    played.play("c3");
    played.ok(1, resign());
    server.kill();
    server.resume();

    let view = cup.until(&server, |view| view["status"] == "over");
    let game = &view["games"][0];
    let winners = json!({"status": "over", "winners": [game["winner"]]});
    class.shows(&server, json!({"tournaments": [winners], "past_tournaments": 1}));
    let counted =
        json!({"room": game["room"], "members": game["players"], "winner": game["winner"]});
    assert_has(
        &class.get_as(&server, &class.created["token"], "/games").json(200),
        json!({"games": [counted]}),
    );
    let all = class.get_as(&server, &class.tokens[0], "/tournaments").json(200);
    assert_has(&all, json!({"tournaments": [winners]}));
}

pub(crate) fn a_correction_corrects_the_table([one, other]: [&Server; 2]) {
    let class = class_of(&NAMES[..2], one);
    let cup = class.cup(one, json!({"in_person": true, "rounds": 1, "members": [0, 1]}));
    cup.start(other);
    let rated = |score: Value, rating: u32| json!({"bagh_chal": with(score["bagh_chal"].clone(), json!({"rating": rating}))});
    let (winner, loser, level) =
        (rated(score(1, 0, 0), 1662), rated(score(0, 0, 1), 1338), rated(score(0, 1, 0), 1500));
    let unplayed = json!({"bagh_chal": null});
    for (ruling, members, winners) in [
        (json!({"winner": 0}), [&winner, &loser], json!([0])),
        (json!({"winner": 1}), [&loser, &winner], json!([1])),
        (json!({"winner": 1, "no_show": true}), [&unplayed; 2], json!([])),
        (json!({"winner": null}), [&level; 2], json!([0, 1])),
    ] {
        cup.ask(one, "/result", with(json!({"game": 0}), ruling)).json(200);
        // The table is right by the time of the answer.
        assert_has(
            &class.get(other, ""),
            json!({"members": members, "tournaments": [{"winners": winners}]}),
        );
    }

    let again = cup.ask(other, "/again", json!({"same_players": true})).json(201);
    let again =
        Tournament { id: text(&again["tournament"]).into(), created: again, tokens: Vec::new() };
    again.start(one);
    again.ask(one, "/result", json!({"game": 0, "winner": 0})).json(200);
    assert_has(&class.get(other, ""), json!({"members": [score(1, 1, 0), score(0, 1, 1)]}));
}

#[test]
fn results_that_are_entered_in_person_count_and_can_be_corrected() {
    a_correction_corrects_the_table([&Server::start(); 2]);
}

#[test]
fn a_result_that_lies_too_far_back_is_not_corrected() {
    let mut server = Server::start();
    let class = class_of(&NAMES, &server);
    let cup = class.cup(&server, json!({"in_person": true, "rounds": 1, "members": [0, 1, 2, 3]}));
    cup.start(&server);
    let games = cup.view(&server)["games"].take();
    let rule = |server: &Server, game: usize, seat: usize| {
        cup.ask(server, "/result", json!({"game": game, "winner": games[game]["players"][seat]}))
    };
    (0..2).for_each(|game| assert_eq!(rule(&server, game, 0).status, 200));
    server.stop();
    let database = rusqlite::Connection::open(server.folder.database()).unwrap();
    let years_pass = r#"UPDATE entries SET body = replace(body, '"rows":2}', '"rows":3001}')"#;
    database.execute(years_pass, []).unwrap();
    drop(database);
    server.resume();

    assert_refused(rule(&server, 0, 1), 400, "too_old");
    rule(&server, 1, 1).json(200);
    let winners =
        [(1, 1), (0, 0)].map(|(game, seat)| json!({"winner": games[game]["players"][seat]}));
    assert_has(&class.get(&server, "/games")["games"], json!(winners));
}

#[test]
fn a_tournaments_games_are_in_play_and_their_players_are_here() {
    let server = Server::start();
    let class = class_of(&NAMES[..2], &server);
    let cup = class.cup(&server, json!({"rounds": 1, "chat": false, "members": [0, 1]}));
    cup.start(&server);
    let game = cup.view(&server)["games"][0].take();
    let playing = json!([{"room": game["room"], "members": game["players"]}]);
    let here = |here| json!([{"here": here}, {"here": here}]);
    assert_has(&class.get(&server, ""), json!({"playing": playing, "members": here(false)}));
    let mut table = cup.tables(&server).remove(0);
    class.shows(&server, json!({"members": here(true)}));

    // The group has chat, but the room follows its tournament.
    class.ask(&server, "/rename", json!({"member": 0, "name": "Anita"})).json(200);
    table.seats[0].refused(say("Psst"), "not_now");
    table.seats[0].ok(resign());
    drop(table);
    class.shows(&server, json!({"playing": [], "members": here(false)}));
}

#[test]
fn a_rename_a_new_token_a_removal_and_a_deletion_reach_a_groups_tournaments() {
    let server = Server::start();
    let class = class_of(&NAMES[..2], &server);
    let past = class.cup(&server, json!({"in_person": true, "rounds": 1, "members": [0, 1]}));
    past.start(&server);
    past.ask(&server, "/result", json!({"game": 0, "winner": 0})).json(200);
    let cup = class.cup(&server, json!({"title": "Winter cup", "members": [0, 1]}));
    cup.start(&server);
    let room = cup.rooms(&cup.view(&server)).remove(0);
    let current = || server.get(&cup.path("")).body + &server.get(&room.path("")).body;

    class.ask(&server, "/rename", json!({"member": 0, "name": "Anita"})).json(200);
    assert_eq!(["Asha", "Anita"].map(|name| current().matches(name).count()), [0, 2]);
    past.until(&server, |view| view["players"][0]["name"] == "Anita");

    let token = class.ask(&server, "/reissue", json!({"member": 0})).json(200)["token"].take();
    let resume =
        |token| cup.ask(&server, "/pause", json!({"token": token, "paused": false})).status;
    assert_eq!([resume(&class.tokens[0]), resume(&token)], [403, 200]);
    assert!(server.socket(&room).hello(&token).state["you"].is_number());

    class.ask(&server, "/remove", json!({"member": 1})).json(200);
    assert_eq!(resume(&class.tokens[1]), 403);
    assert!(!current().contains("Bikash"));
    assert_eq!(server.state(&room)["status"], "over");
    assert_has(&cup.view(&server)["players"][1], json!({"player": 1, "status": "removed"}));
    eventually("the past has lost the name", || {
        !server.get(&past.path("")).body.contains("Bikash")
    });

    assert_eq!(class.ask(&server, "/delete", json!({})).status, 204);
    cup.until(&server, |view| has(view, &json!({"status": "over", "title": null})));
    eventually("no name is left", || {
        !(current() + &server.get(&past.path("")).body).contains("Anita")
    });
}

#[test]
fn a_tournament_has_chat_only_while_its_group_has() {
    let server = Server::start();
    let class = class_of(&NAMES[..2], &server);
    let cup = class.cup(&server, json!({"chat": true, "members": [0, 1]}));
    cup.start(&server);
    let mut table = cup.tables(&server).remove(0);
    table.ok(0, say("Hello"));

    class.ask(&server, "/settings", json!({"chat": false})).json(200);
    table.seats[0].refused(say("Psst"), "not_now");
    let again = cup.ask(&server, "/again", json!({})).json(201);
    let again = format!("/api/tournaments/{}", text(&again["tournament"]));
    assert_eq!(server.get(&again).json(200)["chat"], false);

    class.ask(&server, "/settings", json!({"chat": true})).json(200);
    table.seats[0].ok(say("Hello again"));
}

pub(crate) fn a_member_who_starts_anew_is_a_new_player([one, other]: [&Server; 2]) {
    let class = class_of(&NAMES[..3], one);
    let cup = class.cup(one, json!({"in_person": true, "rounds": 3, "members": [0, 1, 2]}));
    cup.start(one);
    class.ask_as(one, 0, "/leave", json!({"erase_name": true})).json(200);
    class.ask_as(other, 0, "/join", json!({"name": "Anita"})).json(200);
    let token = &class.tokens[0];
    assert_eq!(cup.ask(other, "/join", json!({"token": token})).json(200)["player"], 3);
    cup.ask(one, "/pause", json!({"token": token, "paused": true})).json(200);
    // This writes the place of each token, which PostgreSQL takes only once in a commit.
    assert_eq!(cup.ask(one, "/end", json!({})).json(200)["status"], "over");
}

#[test]
fn a_member_who_erased_their_name_can_join_the_same_tournament_anew() {
    a_member_who_starts_anew_is_a_new_player([&Server::start(); 2]);
}

#[test]
fn a_groups_tournament_is_closed_to_outsiders_and_gives_its_maker_no_power_over_members() {
    let server = Server::start();
    let class = class_of(&NAMES, &server);
    class.ask(&server, "/settings", json!({"chat": false})).json(200);
    let (pupil, outsider) = (&class.tokens[0], &Device::new().0);
    let make = |fields| {
        server.post(
            "/api/tournaments",
            &with(json!({"game": "bagh_chal", "group": class.id}), fields),
        )
    };
    assert_refused(make(json!({})), 403, "bad_token");
    assert_refused(make(json!({"token": outsider})), 403, "bad_token");
    assert_refused(make(json!({"token": pupil, "members": [1]})), 403, "bad_token");
    assert_refused(
        make(json!({"token": class.created["token"], "members": [9]})),
        400,
        "no_such_member",
    );

    let cup = class.cup(&server, json!({"token": pupil, "chat": true}));
    assert_has(&cup.view(&server), json!({"code": null, "watch_code": null, "chat": false}));
    let code = chautari_play::ShortCode::of(chautari_play::Id::parse(&cup.id).unwrap());
    assert_eq!(server.get(&format!("/j/{code}")).status, 404);
    for token in [outsider, &Value::Null] {
        assert_refused(
            cup.ask(&server, "/join", json!({"token": token, "name": "Eve"})),
            403,
            "not_a_member",
        );
    }
    for token in &class.tokens[..2] {
        cup.ask(&server, "/join", json!({"token": token})).json(200);
    }
    assert_refused(cup.ask(&server, "/add", json!({"members": [2]})), 403, "bad_token");
    assert_refused(cup.ask(&server, "/again", json!({"same_players": true})), 403, "bad_token");
    cup.ask(&server, "/again", json!({})).json(201);
    for route in ["/add", "/rename", "/reissue", "/appoint"] {
        assert_refused(cup.ask(&server, route, json!({"player": 1, "name": "X"})), 400, "in_group");
    }
    let added = cup
        .ask(&server, "/add", json!({"token": class.created["token"], "members": [1, 2]}))
        .json(200);
    assert_eq!(added["size"], 3);
    cup.start(&server);

    let room = cup.rooms(&cup.view(&server)).remove(0);
    let told = |token| cup.follow(&server, "/seat/socket", token).hears(json!({"type": "you"}));
    assert_eq!(
        [&told(pupil)["group"], &told(&Value::Null)["group"]],
        [&json!(class.id), &Value::Null]
    );
    assert!(!server.get(&cup.path("")).body.contains(&class.id));
    for path in [room.path(""), format!("/api/groups/{}", class.id)] {
        assert!(!server.get(&path).body.contains(&cup.id));
    }
}

#[test]
fn a_member_referees_their_own_tournament_but_not_in_a_class() {
    let server = Server::start();
    let group = class_of(&NAMES, &server);
    let (maker, organiser) = (&group.tokens[0], json!({"token": group.created["token"]}));
    let start = |in_person| {
        let cup = group.cup(&server, json!({"token": maker, "in_person": in_person}));
        let everyone = with(json!({"members": [0, 1, 2, 3]}), organiser.clone());
        cup.ask(&server, "/add", everyone).json(200);
        cup.start(&server);
        cup
    };
    let overrulings = [
        ("/result", json!({"game": 0, "winner": null})),
        ("/remove", json!({"player": 1})),
        ("/end", json!({})),
    ];
    let (online, in_person) = (start(false), start(true));
    for (route, fields) in overrulings.clone() {
        online.ask(&server, route, fields.clone()).json(200);
        in_person.ask(&server, route, fields).json(200);
    }

    group.ask(&server, "/settings", json!({"class": true})).json(200);
    assert_refused(in_person.ask(&server, "/again", json!({})), 403, "class_referee");
    let new = json!({"game": "bagh_chal", "group": group.id, "token": maker, "in_person": true});
    assert_refused(server.post("/api/tournaments", &new), 403, "class_referee");
    let cup = start(false);
    for (route, fields) in overrulings.clone() {
        assert_refused(cup.ask(&server, route, fields), 403, "class_referee");
    }
    for (route, fields) in overrulings {
        cup.ask(&server, route, with(fields, organiser.clone())).json(200);
    }
    assert_refused(cup.ask(&server, "/remove", json!({"player": 2})), 403, "class_referee");
    let title = json!({"title": "Kind words"});
    assert_refused(cup.ask(&server, "/settings", title.clone()), 403, "class_referee");
    cup.ask(&server, "/settings", with(title, organiser.clone())).json(200);
    group.until(&server, |view| view["tournaments"].to_string().contains("Kind words"));
    // Nobody came to this one, so its maker can clear it away.
    group.cup(&server, json!({"token": maker})).ask(&server, "/end", json!({})).json(200);
}

pub(crate) fn a_card_signs_its_pupil_in_until_it_is_replaced([one, other]: [&Server; 2]) {
    let class = class_of(&NAMES[..2], one);
    let cards = class.cards(one, &[0, 1]);
    let (tablet, typed) =
        (Device::new(), json!({"pass": cards[0].to_lowercase().replace('-', " ")}));
    for _ in 0..2 {
        let answer = tablet.post(other, "/sign-in", typed.clone()).json(200);
        assert_eq!(answer, json!({"group": class.id, "member": 0, "name": "Asha"}));
    }
    let challenge = bagh_chal(json!({"token": tablet.0, "to": 1}));
    let room = class.ask(other, "/challenge", challenge).json(201)["room"].take();
    tablet.ok(one, "/notes", json!({"notes": {"solved:bagh_chal:7": [1, true]}}));
    let mut home = tablet.home(other);

    let new = class.cards(one, &[0]).remove(0);
    home.socket.hears(json!({"rule": "device_removed"}));
    assert_refused(try_card(other, &cards[0]), 404, "card_replaced");
    assert_refused(class.get_as(other, &tablet.0, ""), 403, "device_removed");
    let mut home = sign_in(other, &new).home(one);
    home.sees(text(&room), json!({"summary": {"you": 0}}));
    assert_has(&home.profile, json!({"notes": {"solved:bagh_chal:7": [1, true]}}));

    sign_in(one, &cards[1]);
    class.ask(one, "/remove", json!({"member": 1})).json(200);
    assert_refused(try_card(other, &cards[1]), 404, "card_replaced");
    let listed = class.get_as(other, &class.created["token"], "/cards").json(200);
    assert_has(&listed, json!({"cards": [{"member": 0}]}));
    assert!(!listed.to_string().contains(&new));
}

#[test]
fn a_lost_card_is_replaced_and_its_pupil_loses_nothing() {
    a_card_signs_its_pupil_in_until_it_is_replaced([&Server::start(); 2]);
}

#[test]
fn a_card_never_opens_the_games_of_anyone_but_a_pupil_of_its_own_group() {
    let server = Server::start();
    let (class, club, parent) =
        (class_of(&["Asha"], &server), class_of(&[], &server), Device::new());
    let private = parent.beat(&server, &Device::new(), "A friend");
    class.ask(&server, "/join", json!({"token": parent.0, "name": "Parent"})).json(200);
    let cards = class.cards(&server, &[0, 1]);
    let [pupil, as_parent] = [0, 1].map(|member| sign_in(&server, &cards[member]));
    assert_eq!(as_parent.get(&server, &format!("/places/{}", private.id)).status, 404);

    // Nor can a pupil and another player be made one, from either side.
    assert_refused(
        pupil.post(&server, "/redeem", parent.pass(&server, "/link")),
        400,
        "class_card",
    );
    for route in ["/link", "/card"] {
        assert_refused(pupil.post(&server, route, json!({})), 400, "class_card");
    }
    assert_refused(parent.post(&server, "/redeem", json!({"pass": cards[0]})), 404, "pass_unknown");
    assert_refused(parent.post(&server, "/sign-in", json!({"pass": cards[0]})), 400, "key_in_use");

    club.ask(&server, "/join", json!({"token": pupil.0, "name": "Asha"})).json(200);
    let from_club = sign_in(&server, &club.cards(&server, &[0])[0]);
    assert_eq!([&from_club, &pupil].map(|it| class.get_as(&server, &it.0, "").status), [403, 200]);

    let by_pupil = class.ask(&server, "/cards", json!({"token": pupil.0, "members": [1]}));
    assert_refused(by_pupil, 403, "bad_token");
    assert_refused(class.get_as(&server, &pupil.0, "/cards"), 403, "bad_token");
    class.ask(&server, "/join", json!({"name": "Teacher"})).json(200);
    assert_refused(class.ask(&server, "/cards", json!({"members": [2]})), 400, "own_card");
}

#[test]
fn a_card_stands_for_the_sites_password_only_against_a_bot() {
    let server = Server::with(&["--password", "marigold"]);
    let (password, body) = ([("Chautari-Password", "marigold")], r#"{"title": "Class 5"}"#);
    let created = server.request("POST", "/api/groups", &password, body).json(201);
    let mut class = Group { id: text(&created["group"]).into(), created, tokens: Vec::new() };
    class.admit(&server, json!({"name": "Asha"}));
    class.admit(&server, json!({"name": "Bikash", "token": Device::new().0}));
    let pupil = sign_in(&server, &class.cards(&server, &[0])[0]);
    let make = |token: &Value, more| {
        server.post("/api/rooms", &with(bagh_chal(more), json!({"token": token})))
    };

    make(&pupil.0, against_a_bot()).json(201);
    assert_refused(make(&pupil.0, json!({})), 403, "needs_password");
    assert_refused(make(&class.tokens[1], against_a_bot()), 403, "needs_password");
}

fn against_a_bot() -> Value {
    json!({"opponent": "bot"})
}

pub(crate) fn a_pupil_outlasts_their_class([one, other]: [&Server; 2]) {
    for (route, fields) in [("/remove", json!({"member": 0})), ("/delete", json!({}))] {
        let (class, club) = (class_of(&NAMES[..1], one), class_of(&[], one));
        let card = class.cards(one, &[0]).remove(0);
        let tablet = sign_in(one, &card);
        tablet.ok(one, "/notes", json!({"notes": {"solved:bagh_chal:7": [1, true]}}));
        club.ask(one, "/join", json!({"token": tablet.0, "name": "Asha"})).json(200);
        let private = Device::new().beat(one, &tablet, "Asha");
        let mut home = tablet.home(other);

        assert!(class.ask(one, route, fields).status < 300);
        home.socket.hears(json!({"is_pupil": false}));
        assert_refused(try_card(other, &card), 404, "card_replaced");
        assert_ne!(class.get_as(other, &tablet.0, "").status, 200);
        let phone = tablet.add(other);
        assert_has(
            &phone.get(one, "").json(200),
            json!({"notes": {"solved:bagh_chal:7": [1, true]}}),
        );
        assert_has(
            &club.get_as(one, &phone.0, "").json(200),
            json!({"members": [{"name": "Asha"}]}),
        );
        assert!(phone.get(one, &format!("/places/{}", private.id)).body.contains("Asha"));
    }
}

#[test]
fn removing_a_pupil_or_deleting_their_class_stops_the_card_and_leaves_what_is_their_own() {
    a_pupil_outlasts_their_class([&Server::start(); 2]);
}

#[test]
fn a_card_stays_stopped_if_its_pupil_leaves_merges_with_another_player_and_comes_back() {
    let (server, parent) = (Server::start(), Device::new());
    let class = class_of(&NAMES[..2], &server);
    for (member, card) in class.cards(&server, &[0, 1]).iter().enumerate() {
        let tablet = sign_in(&server, card);
        class.ask(&server, "/leave", json!({"token": tablet.0})).json(200);
        let [from, to] = if member == 0 { [&Device::new(), &tablet] } else { [&tablet, &parent] };
        from.ok(&server, "/redeem", to.pass(&server, "/link"));
        let back = class.ask(&server, "/join", json!({"token": tablet.0, "name": NAMES[member]}));
        assert_eq!(back.json(200)["member"], member);
        assert_refused(try_card(&server, card), 404, "card_replaced");
    }
}

#[test]
fn a_pupil_who_never_taps_done_can_always_sign_in() {
    let server = Server::start();
    let card = class_of(&["Asha"], &server).cards(&server, &[0]).remove(0);
    let tablets = Vec::from_iter((0..55).map(|_| sign_in(&server, &card)));
    assert_eq!(list(&tablets[54].get(&server, "").json(200)["devices"]).len(), 10);
    assert_refused(tablets[0].get(&server, ""), 403, "device_removed");
}

#[test]
fn a_classs_typos_lock_nobody_out_but_guessing_is_limited() {
    let server = Server::with(&["--rate-limits", "on"]);
    let card = class_of(&["Asha"], &server).cards(&server, &[0]).remove(0);
    for _pupil in 0..30 {
        (0..10).for_each(|_| assert_refused(try_card(&server, "22222-22222"), 404, "pass_unknown"));
        sign_in(&server, &card);
    }
    eventually("even the right code is refused", || {
        try_card(&server, "22222-22222");
        try_card(&server, &card).header("retry-after") == Some("1")
    });
    eventually("the limit has passed", || try_card(&server, &card).status == 200);
}

pub(crate) fn an_organiser_sees_who_has_done_the_set_work([one, other]: [&Server; 2]) {
    let class = class_of(&NAMES[..2], one);
    let (pupil, phone) = (sign_in(one, &class.cards(one, &[0])[0]), Device::new());
    class.ask(one, "/join", json!({"token": phone.0, "name": "Chandra"})).json(200);
    let set = |work| class.ask(one, "/assign", with(json!({"game": "bagh_chal"}), work));
    for work in
        [json!({"lesson": "edges"}), json!({"puzzles": [9, 4]}), json!({"puzzles": [4, 9, 4]})]
    {
        set(work).json(200);
    }
    let shown = class.get_as(other, &pupil.0, "").json(200)["assignments"].take();
    assert_has(&shown, json!([{"lesson": "edges"}, {"puzzles": [4, 9]}]));

    let did =
        |device: &Device, key: &str| device.ok(other, "/notes", json!({"notes": {key: [1, true]}}));
    for key in [
        "lesson:bagh_chal:edges",
        "solved:bagh_chal:4",
        "solved:sea_battle:9",
        "solved:bagh_chal:5",
    ] {
        did(&pupil, key);
    }
    did(&phone, "solved:bagh_chal:4");
    did(&phone.add(one), "solved:bagh_chal:9");
    let done = |index: usize, done| json!({"assignment": shown[index]["assignment"], "done": done});
    assert_eq!(
        class.get_as(one, &class.created["token"], "/assignments").json(200),
        json!({"assignments": [done(0, json!([[0, 1]])), done(1, json!([[0, 1], [2, 2]]))]})
    );
    assert_refused(class.get_as(one, &pupil.0, "/assignments"), 403, "bad_token");
    assert_refused(set(json!({"token": pupil.0, "lesson": "rules"})), 403, "bad_token");
    for work in [
        json!({}),
        json!({"lesson": "a:b"}),
        json!({"puzzles": [0]}),
        json!({"lesson": "a", "puzzles": [1]}),
    ] {
        set(work).refusal("bad_request");
    }

    let left = class.ask(one, "/unassign", json!({"assignment": shown[0]["assignment"]})).json(200);
    assert_eq!(left["assignments"], json!([shown[1]]));
    (1..20).for_each(|number| assert_eq!(set(json!({"puzzles": [number]})).status, 200));
    assert_refused(set(json!({"puzzles": [20]})), 409, "too_many_assignments");
}

#[test]
fn a_group_learns_of_the_set_work_and_of_no_other_progress() {
    an_organiser_sees_who_has_done_the_set_work([&Server::start(); 2]);
}

#[test]
fn the_table_downloads_with_names_as_text_and_hidden_ratings_hidden() {
    let server = Server::start();
    let class = class_of(&["=1+1", "आशा \"A\"", "Idle"], &server);
    let cup = class.cup(&server, json!({"in_person": true, "members": [0, 1]}));
    cup.start(&server);
    cup.ask(&server, "/result", json!({"game": 0, "winner": 1})).json(200);
    class.ask(&server, "/settings", json!({"hide_ratings": true})).json(200);
    let file = class.get_as(&server, &class.created["token"], "/table.csv").body;
    let expected = [
        "bagh_chal,\"आशा \"\"A\"\"\",1662,yes,1,0,0,1,0,0,1,0,0",
        "bagh_chal,\"'=1+1\",1338,yes,0,0,1,0,0,1,0,0,1",
        "bagh_chal,\"Idle\",,,0,0,0,0,0,0,0,0,0",
    ];
    assert_eq!(Vec::from_iter(file.lines().skip(1)), expected);
    let pupils = class.get_as(&server, &class.tokens[0], "/table.csv").body;
    assert_mentions(&pupils, &["\"'=1+1\",,,0,0,1"]);
    assert!(class.get_as(&server, &class.created["token"], "/table.xlsx").body.starts_with("PK"));
    assert_refused(class.get_as(&server, &Device::new().0, "/table.csv"), 403, "bad_token");
}

#[test]
fn erasing_a_player_takes_their_name_out_of_a_group_and_its_tournaments() {
    let server = Server::start();
    let class = class_of(&NAMES[..2], &server);
    let card = class.cards(&server, &[0]).remove(0);
    let cup = class.cup(&server, json!({"members": [0, 1]}));
    cup.start(&server);
    let room = cup.rooms(&cup.view(&server)).remove(0);
    sign_in(&server, &card).ok(&server, "/erase", json!({}));
    class.shows(&server, json!({"members": [{"name": "Bikash"}]}));
    let shown = || server.get(&cup.path("")).body + &server.get(&room.path("")).body;
    eventually("the name is gone", || !shown().contains("Asha"));
    assert_eq!(try_card(&server, &card).status, 404);
}
