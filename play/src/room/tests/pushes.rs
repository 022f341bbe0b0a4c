use chautari_engine::Offer;

use super::*;
use crate::room::{Occasion, Subscriber};

fn subscribe(table: &mut Table, seat: Seat) {
    // The pushes so far had nowhere to go.
    table.effects.clear();
    let text = String::new;
    let subscriber =
        Subscriber { endpoint: text(), p256dh: text(), auth: text(), language: text() };
    table.step(Some(&Request::Subscribe(seat, Some(&subscriber)))).unwrap();
}

/// Those that have somewhere to go.
fn pushed(table: &mut Table) -> Vec<(Seat, Occasion)> {
    let push = |effect| {
        if let Effect::Push(push) = effect { Some((push.seat, push.occasion)) } else { None }
    };
    let pushes = table.effects.drain(..).filter_map(push);
    pushes.filter(|&(seat, _)| table.room.subscriber(seat).is_some()).collect()
}

#[test]
fn only_a_seat_that_is_not_looking_is_told() {
    let mut table = Table::invite(json!({}));
    subscribe(&mut table, Seat::Host);
    table.join().unwrap();
    assert_eq!(pushed(&mut table), [(Seat::Host, Occasion::Joined)]);

    table.attend(Seat::Host, Attendance::Looking);
    table.play("c3 a1-b1 c4");
    assert_eq!(pushed(&mut table), []);
    table.walk_away(Seat::Host);
    table.play("b1-a1");
    table.ok(GUEST, offer("draw"));
    assert_eq!(
        pushed(&mut table),
        [(Seat::Host, Occasion::Turn), (Seat::Host, Occasion::Offer(Offer::Draw))]
    );
}

#[test]
fn a_slow_clock_warns_once_a_turn() {
    let mut table = Table::invite(per_move(86_400));
    table.join().unwrap();
    subscribe(&mut table, Seat::Host);
    table.wait(DAY * 7 / 8 - 1);
    assert_eq!(pushed(&mut table), []);
    for _ in 0..3 {
        table.wait(SECOND);
    }
    assert_eq!(pushed(&mut table), [(Seat::Host, Occasion::LowTime)]);
}

#[test]
fn a_slow_next_round_is_told_with_its_cost_and_declining_it_silences_nothing() {
    let mut table = Table::invite(with(per_move(86_400), json!({"rounds": 3})));
    table.join().unwrap();
    subscribe(&mut table, Seat::Host);
    table.ok(HOST, command("resign"));
    table.ok(GUEST, offer("next_round"));
    assert_eq!(pushed(&mut table), [(Seat::Host, Occasion::NextRoundDue)]);
    table.ok(HOST, command("decline"));
    table.wait(DAY * 7 / 8);
    assert_eq!(pushed(&mut table), [(Seat::Host, Occasion::NextRoundLowTime)]);
}

#[test]
fn whoever_offered_a_rematch_and_left_is_told_that_it_is_on_whoever_moves_first() {
    for (first, occasion) in [("host", Occasion::Rematched), ("guest", Occasion::Turn)] {
        let mut table = Table::new(json!({"first": first}));
        subscribe(&mut table, Seat::Host);
        table.ok(HOST, command("resign"));
        table.ok(HOST, offer("rematch"));
        table.walk_away(Seat::Host);
        table.ok(GUEST, offer("rematch"));
        table.effects.extend(table.rematch.take().unwrap().effects);
        assert_eq!(pushed(&mut table), [(Seat::Host, occasion)]);
    }
}
