use super::*;

fn ms(table: &Table) -> Value {
    table.state(HOST)["clock"]["ms"].clone()
}

#[test]
fn a_live_clock_starts_when_both_look_and_then_runs_whoever_leaves() {
    let mut table = Table::invite(clock(180, 2));
    table.join().unwrap();
    table.attend(Seat::Guest, Attendance::Looking);
    table.wait(DAY);
    table.shows(
        HOST,
        json!({"status": "playing", "clock": {"ms": [180_000, 180_000], "running": null}}),
    );
    table.attend(Seat::Host, Attendance::Looking);
    table.walk_away(Seat::Host);
    table.wait(180 * SECOND);
    table.shows(GUEST, json!({"results": [{"winner": 1, "reason": "timeout"}]}));

    table.ok(GUEST, offer("rematch"));
    table.ok(HOST, offer("rematch"));
    assert_eq!(table.rematch.unwrap().room.due_at(ABSENCE), None);
}

#[test]
fn a_takeback_restores_both_clocks() {
    let mut table = Table::new(clock(60, 10));
    table.wait(3 * SECOND);
    table.play("c3");
    table.wait(4 * SECOND);
    let before = ms(&table);
    for notation in ["a1-b1", "c4", "b1-a1"] {
        table.play(notation);
    }
    for _ in 0..3 {
        table.ok(HOST, offer("takeback"));
        table.ok(GUEST, offer("takeback"));
    }
    assert_eq!(ms(&table)[0], before[0]);
    assert!((56_000..=60_000).contains(&ms(&table)[1].as_u64().unwrap()), "{}", ms(&table));
}

#[test]
fn half_a_second_of_lag_a_move_is_forgiven_until_the_allowance_is_used() {
    let mut table = Table::new(clock(600, 0));
    table.lag = 900;
    table.wait(2 * SECOND);
    table.play("c3");
    assert_eq!(ms(&table)[0], 598_500);
    table.wait(200);
    table.play("a1-b1");
    assert_eq!(ms(&table)[1], 600_000, "lag must earn no time");

    let mut table = Table::new(with(
        clock(600, 0),
        json!({"game": "sea_battle", "rules": {"after_hit": "pass", "fleet": "box"}}),
    ));
    table.ok(HOST, act(command("ready")));
    table.ok(GUEST, act(command("ready")));
    table.lag = 500;
    for shot in 0..80 {
        table.wait(SECOND);
        let cell = format!("{}{}", char::from(b'A' + shot / 2 % 10), shot / 20 + 1);
        table.ok([HOST, GUEST][usize::from(shot % 2)], act(json!({"type": "shoot", "cell": cell})));
    }
    assert_eq!(ms(&table), json!([575_000, 575_000]));
}

#[test]
fn time_for_each_move_carries_nothing_over() {
    let mut table = Table::new(per_move(30));
    table.shows(HOST, json!({"time_control": {"seconds": 30, "increment": 0, "per_move": true}}));
    table.wait(29 * SECOND);
    table.play("c3 a1-b1");
    assert_eq!(ms(&table), json!([30_000, 30_000]));
    table.wait(30 * SECOND);
    table.shows(HOST, json!({"results": [{"winner": 1, "reason": "timeout"}]}));
}

#[test]
fn a_slow_clock_starts_at_the_join_times_ready_and_has_no_claims() {
    let mut table = Table::invite(with(per_move(86_400), json!({"game": "sea_battle"})));
    table.wait(5 * DAY);
    table.join().unwrap();
    table.ok(HOST, act(command("ready")));
    table.wait(DAY - 1);
    table.shows(HOST, json!({"status": "playing", "claim": null, "ready_in_ms": 1}));
    table.wait(1);
    table.shows(HOST, json!({"results": [{"winner": 0, "reason": "timeout"}]}));
}

#[test]
fn a_bots_clock_pays_for_its_thinking_and_never_for_its_wait() {
    let after = |waited, thought| {
        let mut table = Table::invite(with(clock(5, 0), json!({"opponent": "bot"})));
        table.attend(Seat::Host, Attendance::Looking);
        table.play("c3");
        table.wait(waited + thought);
        table.lag = waited;
        table.play("a1-b1");
        (ms(&table)[1].clone(), table.state(HOST)["results"].clone())
    };
    assert_eq!(after(20 * SECOND, 100), (json!(4_900), json!([])));
    assert_eq!(after(SECOND, 6 * SECOND).1, json!([{"winner": 0, "reason": "timeout"}]));
}
