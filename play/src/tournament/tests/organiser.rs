use super::*;
use crate::protocol::Text;

const SWISS: Format = Format::Swiss { rounds: 3 };

fn settings(change: impl FnOnce(&mut SettingsChange)) -> Command {
    let mut wanted = SettingsChange::default();
    change(&mut wanted);
    Command::Settings(wanted)
}

#[test]
fn rounds_wait_for_the_organiser_who_can_switch_at_any_moment() {
    let mut hall = Hall::started(SWISS, 4, 0);
    assert_eq!(hall.refusal("organiser", Command::Start(2)), "games_in_play");
    hall.play_round();
    hall.order(settings(|it| it.pause_seconds = Some(Rest::Manual)));
    assert_eq!((hall.tournament.due_at(), hall.view().awaited), (None, Some(Awaited::Organiser)));
    assert_eq!(hall.refusal("organiser", Command::Start(3)), "wrong_round");
    hall.order(Command::Start(2));
    hall.play_round();
    assert!(!hall.ask("organiser", Command::Start(2)).unwrap(), "sent twice, it starts one");

    hall.now += 3_600_000;
    hall.order(settings(|it| it.pause_seconds = Some(Rest::Seconds(20))));
    assert_eq!((hall.view().next_in_ms, hall.view().awaited), (Some(20_000), None));
}

#[test]
fn an_arena_can_be_held_and_lengthened() {
    let mut hall = Hall::started(Format::Arena { minutes: 10 }, 4, 0);
    hall.order(settings(|it| (it.pause_seconds, it.minutes) = (Some(Rest::Manual), Some(20))));
    hall.play_round();
    assert_eq!(hall.tournament.due_at(), Some(hall.now + 1_200_000));
    hall.order(Command::Start(2));
    assert_eq!(hall.in_play().len(), 2);
    assert_eq!(hall.refusal("organiser", settings(|it| it.rounds = Some(3))), "bad_request");
}

#[test]
fn the_rounds_and_the_title_change_while_it_runs() {
    let mut hall = Hall::started(SWISS, 4, 0);
    hall.play_round();
    hall.advance();
    assert_eq!(hall.refusal("organiser", settings(|it| it.rounds = Some(1))), "bad_request");
    hall.order(settings(|it| (it.rounds, it.title) = (Some(2), Some(Text(" 7B ".into())))));
    assert_eq!((hall.is_over(), hall.view().title, hall.stops()), (false, Some("7B"), vec![]));
    hall.play_round();
    assert!(hall.is_over());
    assert_eq!(hall.refusal("organiser", settings(|it| it.rounds = Some(4))), "over");
}

#[test]
fn finishing_lets_the_games_in_play_count_in_every_format() {
    for format in [SWISS, Format::Arena { minutes: 10 }, Format::Knockout, Format::RoundRobin] {
        let mut hall = Hall::started(format, 4, 0);
        hall.order(Command::Finish(true));
        assert!(!hall.is_over() && hall.stops().is_empty());
        hall.finish_all(Verdict::Won(Seat::Host));
        let points: Vec<_> = hall.table().iter().map(|it| it.2).collect();
        assert_eq!((hall.is_over(), points), (true, vec![1.0, 1.0, 0.0, 0.0]), "{format:?}");
    }
}

#[test]
fn an_entered_result_ends_the_game_and_a_correction_leaves_later_pairings() {
    let mut hall = Hall::started(SWISS, 4, 0);
    let (room, BySeat(first, second)) = hall.in_play()[0];
    hall.enter(0, Some(second));
    assert_eq!(hall.stops(), [(room, "Some(Guest)".into())]);
    assert!(!hall.finish(room, Verdict::Won(Seat::Host)), "the room's own result comes too late");
    hall.finish_all(Verdict::Drawn);
    hall.advance();
    let paired = hall.in_play();
    hall.enter(0, Some(first));
    assert_eq!((hall.table()[0], hall.in_play()), ((first, 1, 1.0), paired));
    assert_eq!(hall.view().players.iter().filter(|it| it.entered).count(), 2);
    assert_eq!(hall.round(1).iter().map(|it| it.entered).collect::<Vec<_>>(), [true, false]);
    for (game, winner) in [(9, None), (1, Some(first))] {
        let wrong = Ruling { game, winner, no_show: false };
        assert_eq!(hall.refusal("organiser", Command::Result(wrong)), "bad_request");
    }
}

#[test]
fn in_person_each_pair_has_a_table_and_no_room() {
    let mut hall = Hall::with(Format::Knockout, json!({"in_person": true, "games": 2}), 6, 0);
    hall.order(Command::Start(1));
    let games: Vec<_> = hall.round(1).into_iter().filter(|game| !game.over).collect();
    let tables: Vec<_> = games.iter().map(|game| (game.table, game.room)).collect();
    assert_eq!(tables, [1, 1, 2, 2].map(|table| (Some(table), None)));
    assert_eq!(games[0].players, [games[1].players[1], games[1].players[0]]);

    hall.order(Command::Remove(games[0].players[0]));
    assert!(hall.round(1)[games[1].game].winner == Some(games[0].players[1]));
    hall.order(Command::End);
    assert_eq!(hall.round(1)[games[3].game].ending, Some(GameEnding::Unfinished));
}

#[test]
fn a_second_organiser_gives_orders_until_dismissed() {
    let mut hall = Hall::new(SWISS, 2, 0);
    hall.order(Command::Appoint(token("aide")));
    assert!(hall.ask("aide", Command::Start(1)).unwrap());
    assert_eq!(hall.refusal("aide", Command::Dismiss), "bad_token");
    hall.order(Command::Dismiss);
    assert_eq!(hall.refusal("aide", Command::End), "bad_token");
}

#[test]
fn running_again_keeps_the_settings_and_if_wanted_those_who_stayed() {
    let mut hall = Hall::with(SWISS, json!({"title": "7B", "games": 2}), 3, 0);
    hall.order(Command::Remove(0));
    let mut again = |by, names| {
        hall.tournament.open_again(Id::random(&mut hall.rng), token(by), names, 0, &mut hall.rng)
    };
    assert!(again("1", true).is_err());
    assert_eq!(again("organiser", false).unwrap().tournament.size(), 0);
    let Change { tournament, entries, .. } = again("organiser", true).unwrap();
    let copy = Tournament::replay(tournament.id, &entries).unwrap();
    let view = copy.view(Scope::All, 0);
    assert_eq!((view.title, view.games_per_pairing, view.size), (Some("7B"), 2, 2));
    assert_eq!(copy.player_with(token(2)), Some(1));
}

#[test]
fn a_player_who_was_erased_after_the_end_is_not_entered_again() {
    let mut hall = Hall::started(SWISS, 3, 0);
    hall.order(Command::End);
    hall.request(Request::BlankName(1)).unwrap();
    hall.ask(1, Command::Leave).unwrap();
    let (id, by) = (Id::random(&mut hall.rng), token("organiser"));
    let next = hall.tournament.open_again(id, by, true, 0, &mut hall.rng).unwrap().tournament;
    assert_eq!((next.size(), next.player_with(token(1))), (2, None));
}

#[test]
fn the_journal_is_rewritten_only_when_text_goes() {
    let mut hall = Hall::started(Format::Swiss { rounds: 3 }, 4, 1);
    let titled = |title: &str| {
        let title = Some(crate::protocol::Text(title.into()));
        Command::Settings(SettingsChange { title, ..SettingsChange::default() })
    };
    let longer = Command::Settings(SettingsChange { rounds: Some(4), ..SettingsChange::default() });
    for (step, (who, command, erases)) in [
        ("organiser", titled("Cup"), false),
        ("organiser", longer, false),
        ("organiser", titled("Shield"), true),
        ("0", Command::Leave, false),
        ("0", Command::Join("Another name".into()), true),
        ("organiser", Command::Rename(1, "Asha".into()), true),
        ("organiser", Command::Remove(2), true),
    ]
    .into_iter()
    .enumerate()
    {
        let before = hall.tournament.seq();
        assert!(hall.ask(who, command).unwrap());
        assert_eq!(hall.tournament.erased_at() > before, erases, "step {step}");
    }
}
