//! Journals as format 2 wrote them.

use super::*;

/// Three players, of whom the first has the bye. `rest` follows that round's pairing.
fn stored(format: Value, tie: [Value; 2], rest: &[Value]) -> Hall {
    let mut hall = Hall::new(Format::Knockout, 0, 0);
    let settings = json!({
        "title": null, "rules": hall.tournament.settings.rules, "clock": {"seconds": 300, "increment": 3},
        "format": format, "pause_seconds": 15, "chat": false,
    });
    let join = |player: u32| json!({"join": {"name": format!("P{player}"), "token": token(player), "lot": player}});
    let start = [
        json!({"open": {"settings": settings, "organiser": token("organiser")}}),
        join(0),
        join(1),
        join(2),
        json!({"pair": [
            {"round": 1, "tie": tie[0], "seats": {"bye": 0}},
            {"round": 1, "tie": tie[1], "seats": {"room": [room(1), [1, 2]]}},
        ]}),
    ];
    hall.journal = start.iter().chain(rest).map(|entry| json!([0, entry]).to_string()).collect();
    hall.tournament = Tournament::replay(hall.tournament.id, &hall.journal).unwrap();
    hall
}

fn room(number: u32) -> String {
    format!("{number:032}")
}

fn result(number: u32, verdict: Value, lot: Option<u8>) -> Value {
    json!({"result": {"room": room(number), "verdict": verdict, "lot": lot}})
}

fn swiss(rounds: u32, verdict: Value) -> Hall {
    stored(json!({"swiss": {"rounds": rounds}}), Default::default(), &[result(1, verdict, None)])
}

#[test]
fn a_finished_swiss_keeps_its_standings_whatever_is_done_to_it() {
    let mut hall = swiss(1, json!("no_shows"));
    assert_eq!(
        (hall.is_over(), hall.table()[0], hall.tournament.due_at()),
        (true, (0, 1, 1.0), None)
    );
    hall.order(Command::Rename(0, "Asha".into()));
    assert_eq!(hall.row(0)["buchholz"], 0.0);
    hall.assert_replays();
}

#[test]
fn a_finished_knockout_keeps_the_no_show_whom_the_lot_gave_silver() {
    let rest = [
        result(1, json!("no_shows"), Some(1)),
        json!({"pair": [{"round": 2, "tie": 0, "seats": {"room": [room(2), [0, 2]]}}]}),
        result(2, json!({"no_show": 1}), None),
    ];
    let hall = stored(json!("knockout"), [json!(0), json!(1)], &rest);
    assert_eq!((hall.is_over(), hall.table()), (true, vec![(0, 1, 2.0), (2, 2, 0.0), (1, 3, 0.0)]));
}

#[test]
fn an_unfinished_swiss_plays_on_under_todays_rules() {
    let mut hall = swiss(4, json!({"won": 0}));
    assert_eq!(hall.row(0)["buchholz"], 0.0);
    hall.advance();
    assert_eq!(hall.row(0)["buchholz"], 1.0);
    while hall.advance() {
        hall.play_round();
    }
    assert_eq!((hall.is_over(), hall.tournament.round), (true, 4));
    hall.assert_replays();
}
