use super::*;

#[test]
fn a_claim_opens_once_the_match_has_waited_for_someone_absent() {
    let mut table = Table::new(json!({"rounds": 3}));
    table.walk_away(Seat::Guest);
    table.wait(10 * ABSENCE);
    // So far it has waited for the host.
    table.shows(HOST, json!({"claim": null}));
    table.play("c3");
    table.wait(ABSENCE - 1);
    table.shows(HOST, json!({"claim": {"as": ["unfinished"], "in_ms": 1}}));
    assert_eq!(table.send(HOST, claim("unfinished")), Err(Code::NotNow));

    table.attend(Seat::Guest, Attendance::Looking);
    table.shows(HOST, json!({"claim": null}));
    table.walk_away(Seat::Guest);
    table.shows(HOST, json!({"claim": {"as": ["unfinished"], "in_ms": ABSENCE}}));
    table.wait(ABSENCE);
    assert_eq!(table.send(HOST, claim("win")), Err(Code::NotNow));
    table.ok(HOST, claim("unfinished"));
    let results = json!([{"winner": null, "reason": "unfinished"}]);
    table.shows(GUEST, json!({"status": "over", "results": results, "winner": null}));
}

const TEN_MOVES: &str = "a3 a1-b1 e3 b1-a1 c5 a1-b1 a4 b1-a1 e4 a1-b1";

#[test]
fn with_no_clock_running_a_match_is_called_off_quickly_only_in_its_first_ten_turns() {
    for settings in [json!({}), clock(600, 0)] {
        let mut table = Table::invite(settings);
        table.join().unwrap();
        let (nine, tenth) = TEN_MOVES.rsplit_once(' ').unwrap();
        table.play(nine);
        table.shows(HOST, json!({"claim": {"as": ["unfinished"], "in_ms": ABSENCE}}));
        table.play(tenth);
        table.wait(DAY - 1);
        table.shows(GUEST, json!({"claim": {"as": ["unfinished"], "in_ms": 1}}));
        assert_eq!(table.send(GUEST, claim("unfinished")), Err(Code::NotNow));
        table.wait(1);
        table.shows(GUEST, json!({"claim": {"as": ["unfinished"], "in_ms": 0}}));
        table.wait(2 * DAY);
        table.ok(GUEST, claim("win"));
    }
}

#[test]
fn a_new_round_does_not_make_a_match_young_again() {
    let mut table = Table::new(json!({"rounds": 3}));
    table.play(TEN_MOVES);
    table.ok(GUEST, command("resign"));
    table.ok(HOST, offer("next_round"));
    table.ok(GUEST, offer("next_round"));
    table.walk_away(Seat::Guest);
    table.shows(HOST, json!({"turn": 0, "claim": {"as": ["unfinished"], "in_ms": DAY}}));
}

#[test]
fn a_claim_tells_the_score_that_it_leaves_if_that_is_no_win() {
    for (rounds, lost, short, winner) in [
        (3, 2, json!([1, 2]), json!(1)),
        (2, 1, json!([1, 1]), json!(null)),
        (3, 1, json!(null), json!(0)),
    ] {
        let mut table = Table::new(with(clock(600, 0), json!({"rounds": rounds})));
        for round in 0..lost {
            if round > 0 {
                table.ok(GUEST, offer("next_round"));
            }
            table.ok(HOST, command("resign"));
            table.ok(HOST, offer("next_round"));
        }
        table.walk_away(Seat::Guest);
        table.wait(ABSENCE);
        assert_eq!(table.state(HOST)["claim"]["falls_short"], short);
        table.ok(HOST, claim("win"));
        table.shows(HOST, json!({"score": [rounds - lost, lost], "winner": winner}));
    }
}

#[test]
fn a_match_left_unfinished_has_a_winner_only_if_it_was_decided() {
    for (rounds_won, winner) in [(1, json!(null)), (2, json!(0))] {
        let mut table = Table::new(json!({"rounds": 3}));
        for round in 0..rounds_won {
            if round > 0 {
                table.ok(GUEST, offer("next_round"));
            }
            table.ok(GUEST, command("resign"));
            table.ok(HOST, offer("next_round"));
        }
        table.walk_away(Seat::Guest);
        table.wait(ABSENCE);
        table.ok(HOST, claim("unfinished"));
        table.shows(HOST, json!({"status": "over", "score": [rounds_won, 0], "winner": winner}));
    }
}

#[test]
fn with_no_clock_a_player_who_is_behind_waits_three_days_for_the_win() {
    let mut table = Table::new(json!({"rounds": 3}));
    table.ok(HOST, command("resign"));
    table.walk_away(Seat::Guest);
    table.wait(3 * DAY - 1);
    table.shows(HOST, json!({"claim": {"as": ["win"], "in_ms": 1}}));
    table.wait(1);
    assert_eq!(table.send(HOST, claim("unfinished")), Err(Code::NotNow));
    table.ok(HOST, claim("win"));
    table.shows(HOST, json!({"status": "over", "score": [2, 1], "winner": 0}));
    assert_eq!(table.state(HOST)["results"][2], json!({"winner": 0, "reason": "abandoned"}));
}

#[test]
fn with_a_live_clock_a_win_is_claimed_only_of_someone_who_was_there() {
    let mut table = Table::invite(with(clock(600, 0), json!({"first": "guest"})));
    table.join().unwrap();
    table.attend(Seat::Host, Attendance::Looking);
    table.wait(4 * DAY);
    table.shows(HOST, json!({"claim": {"as": ["unfinished"], "in_ms": 0}}));
    table.attend(Seat::Guest, Attendance::Looking);
    table.walk_away(Seat::Guest);
    table.shows(HOST, json!({"claim": {"as": ["unfinished", "win"], "in_ms": ABSENCE}}));
}

#[test]
fn with_a_live_clock_ready_and_next_round_are_pressed_for_whoever_holds_them_up() {
    let mut table = Table::new(with(clock(600, 0), json!({"game": "sea_battle", "rounds": 3})));
    table.wait(DAY);
    table.ok(HOST, act(command("ready")));
    table.wait(2 * ABSENCE - 1);
    table.shows(GUEST, json!({"awaiting": [1], "ready_in_ms": 1}));
    let layout = table.state(GUEST)["view"]["seas"][1]["ships"].clone();
    table.wait(1);
    table.shows(GUEST, json!({"awaiting": [0], "clock": {"ms": [600_000, 600_000], "running": 0}}));
    assert_eq!(table.state(GUEST)["view"]["seas"][1]["ships"], layout);

    table.ok(GUEST, command("resign"));
    table.ok(HOST, offer("next_round"));
    table.wait(ABSENCE);
    // Declining is no way to stall for ever.
    table.ok(GUEST, command("decline"));
    table.wait(ABSENCE);
    table.shows(GUEST, json!({"status": "playing", "round": 2}));
}

#[test]
fn a_dismissed_guest_leaves_nothing_behind() {
    let mut table = Table::new(json!({"game": "sea_battle"}));
    let fleet =
        |table: &Table, role, seat: usize| table.state(role)["view"]["seas"][seat]["ships"].clone();
    table.ok(HOST, act(command("shuffle")));
    let before = (fleet(&table, HOST, 0), fleet(&table, GUEST, 1));
    table.ok(GUEST, json!({"type": "chat", "text": "wrong number"}));
    table.ok(HOST, json!({"type": "chat", "text": "who is this?"}));
    assert_eq!(table.send(GUEST, command("dismiss")), Err(Code::NotNow));
    table.ok(HOST, command("dismiss"));

    assert_eq!(table.room.role_of(table.tokens.1), None);
    assert_eq!(
        (table.room.name(Seat::Guest), &table.state(HOST)["status"]),
        (None, &json!("waiting"))
    );
    assert_eq!(table.room.recent_chat().count(), 0);
    assert_eq!(table.room.chat_among(0, &table.journal).len(), 0);
    assert_eq!(table.room.cleared_chat(&table.journal).len(), 2);
    table.join().unwrap();
    assert_eq!(fleet(&table, HOST, 0), before.0);
    assert_ne!(fleet(&table, GUEST, 1), before.1);
}

#[test]
fn a_guest_who_has_moved_stays_and_so_does_the_room() {
    let mut table = Table::new(json!({}));
    assert_eq!(table.send(HOST, command("withdraw")), Err(Code::NotNow));
    table.play("c3 a1-b1");
    table.ok(HOST, offer("takeback"));
    table.ok(GUEST, offer("takeback"));
    assert_eq!(table.send(HOST, command("dismiss")), Err(Code::NotNow));
}
