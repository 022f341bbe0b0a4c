use super::*;

const SWISS: Format = Format::Swiss { rounds: 3 };

fn refusal(hall: &mut Hall, who: impl std::fmt::Display, order: Order) -> String {
    let refusal = json!(hall.ask(who, order).unwrap_err());
    refusal.get("rule").unwrap_or(&refusal["code"]).as_str().unwrap().into()
}

fn join(name: &str) -> Order {
    Order::Join(name.into())
}

#[test]
fn names_that_look_the_same_are_the_same() {
    let mut hall = Hall::new(SWISS, 0, 0);
    for (player, name) in ["Zoë Rai", "Աննա", "आशा", "आश"].into_iter().enumerate() {
        hall.ask(player, join(name)).unwrap();
    }
    for name in ["zoë  rai", "Zoe\u{308} Rai", "Zo\u{200b}ë Rai", "Ｚoë Rai", "ԱՆՆԱ"] {
        assert_eq!(refusal(&mut hall, "new", join(name)), "name_taken", "{name}");
        assert_eq!(refusal(&mut hall, "organiser", Order::Rename(2, name.into())), "name_taken");
    }
    assert_eq!(refusal(&mut hall, "new", join("\u{200b}\u{3164}")), "name_blank");
    hall.order(Order::Rename(0, "ZOË RAI".into()));
    hall.order(Order::Remove(1));
    assert!(hall.ask("new", join("Աննա")).unwrap(), "a removed player's name is free");
}

#[test]
fn joining_again_is_the_same_player_and_ends_a_pause() {
    let mut hall = Hall::new(SWISS, 2, 0);
    hall.order(Order::Admit(false));
    assert!(!hall.ask(1, join("Another name")).unwrap());
    hall.ask(1, Order::Pause(true)).unwrap();
    assert_eq!(refusal(&mut hall, "organiser", Order::Start), "too_few");
    hall.ask(1, join("Player 1")).unwrap();
    hall.order(Order::Start);
    assert_eq!(hall.view().players.len(), 2);
}

#[test]
fn the_entry_closes() {
    let mut full = Hall::new(SWISS, MOST_PLAYERS, 0);
    assert_eq!(refusal(&mut full, "new", join("New")), "tournament_full");
    full.order(Order::Remove(7));
    assert_eq!(refusal(&mut full, 7, join("New")), "removed");
    full.admit();

    let mut drawn = Hall::started(Format::Knockout, 2, 0);
    let mut closed = Hall::new(SWISS, 2, 0);
    closed.order(Order::Admit(false));
    let mut ended = Hall::new(SWISS, 2, 0);
    ended.order(Order::End);
    for hall in [&mut drawn, &mut closed, &mut ended] {
        assert_eq!(refusal(hall, "new", join("New")), "entry_closed");
        assert_eq!(hall.view().code, None);
    }
}

#[test]
fn only_the_organiser_gives_orders() {
    let mut hall = Hall::new(SWISS, 2, 0);
    let orders = [
        Order::Start,
        Order::End,
        Order::Admit(false),
        Order::Rename(1, "New".into()),
        Order::Reissue(1, token("new")),
        Order::Remove(1),
    ];
    for order in orders {
        assert_eq!(refusal(&mut hall, 0, order), "bad_token");
    }
    assert_eq!(refusal(&mut hall, "organiser", Order::Remove(2)), "bad_request");
    hall.order(Order::Reissue(1, token("new")));
    assert_eq!(refusal(&mut hall, 1, Order::Pause(true)), "bad_token");
    assert_eq!(hall.tournament.entrant(token("new")).unwrap().player, Some(1));
}

#[test]
fn a_new_token_is_not_sent_to_a_room_that_knows_only_the_old() {
    let mut hall = Hall::started(SWISS, 2, 0);
    hall.order(Order::Reissue(1, token("new")));
    assert_eq!(hall.tournament.entrant(token("new")).unwrap().room, None);
    hall.play_round();
    hall.advance();
    assert_eq!(hall.tournament.entrant(token("new")).unwrap().room, Some(hall.in_play()[0].0));
}
