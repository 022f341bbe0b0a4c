use super::*;

const SWISS: Format = Format::Swiss { rounds: 3 };

fn join(name: &str) -> Command {
    Command::Join(name.into())
}

#[test]
fn names_that_look_the_same_are_the_same() {
    let mut hall = Hall::new(SWISS, 0, 0);
    for (player, name) in ["Zoë Rai", "Աննա", "आशा", "आश"].into_iter().enumerate() {
        hall.ask(player, join(name)).unwrap();
    }
    for name in ["zoë  rai", "Zoe\u{308} Rai", "Zo\u{200b}ë Rai", "Ｚoë Rai", "ԱՆՆԱ"] {
        assert_eq!(hall.refusal("new", join(name)), "name_taken", "{name}");
        assert_eq!(hall.refusal("organiser", Command::Rename(2, name.into())), "name_taken");
    }
    assert_eq!(hall.refusal("new", join("\u{200b}\u{3164}")), "name_blank");
    hall.order(Command::Rename(0, "ZOË RAI".into()));
    hall.order(Command::Remove(1));
    assert!(hall.ask("new", join("Աննա")).unwrap(), "a removed player's name is free");
}

#[test]
fn joining_again_is_the_same_player_and_ends_a_pause() {
    let mut hall = Hall::new(SWISS, 2, 0);
    hall.order(Command::Admit(false));
    assert!(!hall.ask(1, join("Another name")).unwrap());
    hall.ask(1, Command::Pause(true)).unwrap();
    assert_eq!(hall.refusal("organiser", Command::Start(1)), "too_few");
    hall.ask(1, join("Player 1")).unwrap();
    hall.order(Command::Start(1));
    assert_eq!(hall.view().players.len(), 2);
}

#[test]
fn the_entry_closes() {
    let mut full = Hall::new(SWISS, MOST_PEOPLE, 0);
    assert_eq!(full.refusal("new", join("New")), "tournament_full");
    full.order(Command::Remove(7));
    full.admit();
    assert_eq!(full.refusal(7, join("New")), "tournament_full");
    assert_eq!(Hall::new(Format::RoundRobin, 20, 0).refusal("new", join("New")), "tournament_full");

    let mut drawn = Hall::started(Format::Knockout, 2, 0);
    let mut closed = Hall::new(SWISS, 2, 0);
    closed.order(Command::Admit(false));
    let mut ended = Hall::new(SWISS, 2, 0);
    ended.order(Command::End);
    for hall in [&mut drawn, &mut closed, &mut ended] {
        assert_eq!(hall.refusal("new", join("New")), "entry_closed");
        assert_eq!(hall.view().code, None);
        assert_eq!(hall.view().watch_code.is_none(), hall.is_over());
    }
}

#[test]
fn only_the_organiser_gives_orders() {
    let mut hall = Hall::new(SWISS, 2, 0);
    let orders = [
        Command::Start(1),
        Command::End,
        Command::Admit(false),
        Command::Rename(1, "New".into()),
        Command::Reissue(1, token("new")),
        Command::Remove(1),
        Command::Finish(true),
        Command::Settings(SettingsChange::default()),
        Command::Result(Ruling { game: 0, winner: None, no_show: false }),
        Command::Add(Vec::new()),
        Command::PauseOther(1, true),
        Command::Appoint(token(0)),
        Command::Dismiss,
    ];
    for order in orders {
        assert_eq!(hall.refusal(0, order), "bad_token");
    }
    assert_eq!(hall.refusal("organiser", Command::Remove(2)), "bad_request");
    hall.order(Command::Reissue(1, token("new")));
    assert_eq!(hall.refusal(1, Command::Pause(true)), "bad_token");
    assert_eq!(hall.tournament.entrant(token("new"), token("new")).unwrap().player, Some(1));
}

#[test]
fn leaving_before_a_game_leaves_no_trace_and_after_one_the_results_stand() {
    let mut hall = Hall::new(SWISS, 5, 0);
    assert!(hall.ask(4, Command::Leave).unwrap() && !hall.ask(4, Command::Leave).unwrap());
    assert_eq!(
        (hall.view().size, hall.tournament.entrant(token(4), token(4)).unwrap().player),
        (4, None)
    );
    hall.order(Command::Start(1));
    let BySeat(winner, _) = hall.in_play()[0].1;
    hall.finish_all(Verdict::Won(Seat::Host));
    hall.advance();
    let (room, players) =
        hall.in_play().into_iter().find(|(_, it)| it.0 == winner || it.1 == winner).unwrap();
    hall.ask(winner, Command::Leave).unwrap();
    let seat = if players.0 == winner { "Host" } else { "Guest" };
    assert_eq!(hall.stops(), [(room, format!("{seat} Resignation"))]);
    let row = hall.row(winner);
    assert_eq!(
        (&row["status"], &row["points"], &row["rank"]),
        (&json!("left"), &json!(1.0), &json!(1))
    );
    assert!(hall.ask("new", join("Player 4")).unwrap(), "the name is free again");
}

#[test]
fn a_removed_player_loses_their_name_and_may_come_back_while_the_entry_is_open() {
    let mut hall = Hall::started(SWISS, 2, 0);
    hall.finish_all(Verdict::Drawn);
    hall.order(Command::Remove(0));
    assert_eq!(hall.updates.len(), 1, "the finished game must lose the name too");
    let (standings, games) =
        (hall.tournament.standings_sheet(), hall.tournament.games_sheet(|_| String::new()));
    let shown = format!("{} {} {}", json!(hall.view()), standings.csv(), games.csv());
    assert!(!shown.contains("Player 0") && shown.contains("#1"));
    assert_eq!(standings.rows.len(), hall.view().players.len());

    hall.order(Command::Admit(false));
    assert_eq!(hall.refusal(0, join("Asha")), "entry_closed");
    hall.order(Command::Admit(true));
    hall.ask(0, join("Asha")).unwrap();
    let row = hall.row(0);
    assert_eq!(
        [&row["name"], &row["status"], &row["points"]],
        [&json!("Asha"), &json!("ready"), &json!(0.5)]
    );
}

#[test]
fn a_list_is_added_whole_or_not_at_all_and_a_duplicate_is_named() {
    let mut hall = Hall::new(SWISS, 1, 0);
    hall.order(Command::Admit(false));
    let add = |names: &[&str]| {
        Command::Add(
            names.iter().map(|&it| Newcomer { name: it.into(), token: token(it) }).collect(),
        )
    };
    for (names, duplicate) in [(["Asha", "player 0"], "player 0"), (["Asha", "ASHA"], "ASHA")] {
        let refusal = hall.ask("organiser", add(&names)).unwrap_err();
        assert_eq!((refusal.rule, refusal.text.as_deref()), (Some("name_taken"), Some(duplicate)));
    }
    hall.order(add(&["Asha", "Bikash"]));
    assert_eq!(hall.view().size, 3);
}
