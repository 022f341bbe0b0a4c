use super::*;

#[test]
fn only_a_room_with_a_newer_setting_has_the_newer_rules() {
    let start = json!({"board": "T...T...............T...T", "to_move": "tigers", "in_hand": 20});
    let house_rules = json!({"game": "sea_battle", "rules": {"size": 9}});
    for (settings, version) in [(json!({}), 1), (json!({"start": start}), 2), (house_rules, 2)] {
        let opening: Value = serde_json::from_str(&Table::invite(settings).journal[0]).unwrap();
        assert_eq!(opening[1]["open"]["rules_version"], version);
    }
}

/// Replays a table's journal with each entry written as an older format had it. Erasing the players'
/// names, which writes their entries again, must change nothing else.
fn replayed(table: &Table, as_old: impl Fn(&str) -> String) -> Value {
    let mut journal: Vec<_> = table.journal.iter().map(|entry| as_old(entry)).collect();
    assert_ne!(journal, table.journal);
    let room = Room::replay(table.room.id(), &journal).unwrap();
    let state = json!(room.view(HOST, &table.moment));

    let blanks = [0, 1].map(|seat| json!([table.moment.now, {"blank": seat}]).to_string());
    for (seq, entry) in room.followed_by(&blanks).unwrap().redact(&journal).unwrap() {
        journal[seq as usize - 1] = entry;
    }
    let mut erased =
        json!(Room::replay(table.room.id(), &journal).unwrap().view(HOST, &table.moment));
    for seat in 0..2 {
        assert_eq!(erased["seats"][seat]["name"], Value::Null);
        erased["seats"][seat]["name"] = state["seats"][seat]["name"].clone();
    }
    assert_eq!(erased, state);
    state
}

#[test]
fn format_2_has_per_move_beside_the_clock() {
    let table = Table::new(with(per_move(30), json!({"name": "Asha"})));
    let moved_out = |entry: &str| {
        let entry = entry.replace(r#","per_move":true"#, "");
        entry.replace(r#""seating":"#, r#""per_move":true,"seating":"#)
    };
    assert_eq!(replayed(&table, moved_out), table.state(HOST));
}

#[test]
fn in_format_1_a_join_starts_the_clock() {
    let mut table = Table::invite(clock(60, 0));
    table.join().unwrap();
    table.wait(SECOND);
    let state = replayed(&table, |entry| entry.replace(r#""sit""#, r#""join""#));
    assert_eq!(state["clock"], json!({"ms": [59_000, 60_000], "running": 0}));
    assert_eq!(state["seq"], 2);
}

#[test]
fn in_format_1_a_takeback_gives_no_time_back() {
    let mut table = Table::new(clock(60, 0));
    table.wait(SECOND);
    table.play("c3");
    table.ok(HOST, offer("takeback"));
    table.ok(GUEST, offer("takeback"));
    table.shows(HOST, json!({"clock": {"ms": [60_000, 60_000], "running": 0}}));
    let state = replayed(&table, |entry| entry.replace("rewind", "take_back"));
    assert_eq!(state["clock"], json!({"ms": [59_000, 60_000], "running": 0}));
}

#[test]
fn a_guests_lines_stay_theirs_to_erase_when_the_other_seat_gets_a_new_token() {
    let mut table = Table::new(json!({}));
    table.room.origin = crate::room::Origin::Tournament { id: table.room.id(), chat: true };
    table.ok(GUEST, json!({"type": "chat", "text": "Hello"}));
    let (said, token) = (table.room.seq(), Token::random(&mut table.rng).hash());
    table.step(Some(&Request::Reseat(Seat::Host, "Asha", token))).unwrap();
    assert_eq!(table.room.recent_chat().count(), 0);
    assert_eq!(table.room.lines_by(GUEST, &table.journal), [said]);
}
