use super::*;

#[test]
fn an_own_takeback_goes_back_to_the_askers_move() {
    for (own, moves, in_hand) in [(true, 2, 20), (false, 1, 19)] {
        let mut table = Table::new(json!({}));
        table.play("b1 a1-c1");
        table.ok(HOST, with(offer("takeback"), json!({"own": own})));
        table.shows(GUEST, json!({"offers": ["takeback", null], "takeback_moves": moves}));
        table.ok(GUEST, offer("takeback"));
        let view = &table.state(HOST)["view"];
        assert_eq!((&view["in_hand"], &view["captured"]), (&json!(in_hand), &json!(0)));
    }
}

#[test]
fn a_declined_draw_cant_be_offered_without_end() {
    let mut table = Table::new(json!({}));
    for _ in 0..2 {
        table.ok(HOST, offer("draw"));
        table.ok(GUEST, command("decline"));
        assert!(!table.state(HOST)["may"].as_array().unwrap().contains(&json!("draw")));
    }
    assert_eq!(table.send(HOST, offer("draw")), Err(Code::NotNow));
    table.play("c3");
    table.ok(HOST, offer("draw"));
}

#[test]
fn a_resent_decline_leaves_a_later_offer_standing() {
    let mut table = Table::new(json!({}));
    table.play("c3");
    table.ok(HOST, offer("draw"));
    let decline = json!({"type": "decline", "seq": table.room.seq()});
    table.ok(GUEST, decline.clone());
    table.ok(HOST, offer("takeback"));
    assert_eq!(table.send(GUEST, decline), Err(Code::Stale));
}

#[test]
fn a_key_that_comes_again_changes_nothing_and_each_seat_has_its_own() {
    let mut table = Table::new(json!({}));
    for role in [HOST, HOST, GUEST, GUEST] {
        table.ok(role, json!({"type": "chat", "text": "Hello", "key": "k"}));
    }
    assert_eq!(table.room.recent_chat().map(|line| line.seat).collect::<Vec<_>>(), Seat::BOTH);
}

#[test]
fn a_rematch_can_be_withdrawn_and_keeps_the_chat_and_a_tally() {
    let mut table = Table::new(json!({}));
    table.ok(GUEST, json!({"type": "chat", "text": "Good luck"}));
    table.ok(GUEST, command("resign"));
    table.ok(HOST, offer("rematch"));
    table.ok(HOST, command("decline"));
    table.ok(GUEST, offer("rematch"));
    table.shows(HOST, json!({"offers": [null, "rematch"], "next_room": null}));
    table.ok(HOST, offer("rematch"));

    let Change { room, entries, .. } = table.rematch.take().unwrap();
    table.room = Room::replay(room.id(), &entries).unwrap();
    table.shows(
        HOST,
        json!({"tally": {"won": [1, 0], "drawn": 0}, "final_tally": null, "first": 1}),
    );
    assert!(
        table.room.recent_chat().map(|line| (&*line.text, line.earlier)).eq([("Good luck", true)])
    );
    assert_eq!(table.send(HOST, command("dismiss")), Err(Code::NotNow));
    table.ok(HOST, command("resign"));
    table.shows(HOST, json!({"final_tally": {"won": [1, 1], "drawn": 0}}));
}

#[test]
fn a_spectator_can_follow_a_rematch_at_once_but_not_the_next_day() {
    let mut table = Table::new(json!({}));
    table.ok(GUEST, command("resign"));
    table.ok(HOST, offer("rematch"));
    table.ok(GUEST, offer("rematch"));
    let rematch = json!({"next_room": table.room.next_room().unwrap()});
    table.shows(Role::Spectator, rematch.clone());
    table.wait(DAY);
    table.shows(Role::Spectator, json!({"next_room": null}));
    table.shows(GUEST, rematch);
}
