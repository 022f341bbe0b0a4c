use super::*;

#[test]
fn a_result_that_comes_again_counts_once() {
    let mut hall = Hall::started(Format::Swiss { rounds: 2 }, 2, 0);
    let (room, _) = hall.in_play()[0];
    assert!(hall.finish(room, Verdict::Won(Seat::Host)));
    hall.advance();
    assert!(!hall.finish(room, Verdict::Won(Seat::Host)));
    assert_eq!(hall.view().players.iter().map(|it| it.points).collect::<Vec<_>>(), [1.0, 0.0]);
}

#[test]
fn buchholz_breaks_ties() {
    let mut hall = Hall::new(Format::Swiss { rounds: 2 }, 6, 0);
    let (win, draw) = (Verdict::Won(Seat::Host), Verdict::Drawn);
    let rounds =
        [[(0, 1, win), (2, 3, win), (4, 5, draw)], [(0, 2, win), (1, 4, win), (3, 5, win)]];
    for (round, games) in (1..).zip(rounds) {
        let rooms = games.map(|_| Id::random(&mut hall.rng));
        let pairings = games.iter().zip(rooms).map(|(&(first, second, _), room)| Pairing {
            round,
            tie: None,
            seats: Seats::Room(room, BySeat(first, second)),
        });
        hall.store(Some(Entry::Pair(pairings.collect())));
        for ((.., verdict), room) in games.into_iter().zip(rooms) {
            hall.finish(room, verdict);
        }
    }
    let view = hall.view();
    let rows = view.players.iter().map(|it| (it.rank, it.player, it.points, it.buchholz));
    let expected = [
        (1, 0, 2.0, 2.0),
        (2, 2, 1.0, 3.0),
        (3, 1, 1.0, 2.5),
        (4, 3, 1.0, 1.5),
        (5, 4, 0.5, 1.5),
        (5, 5, 0.5, 1.5),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn ending_early_calls_off_the_games_and_they_score_nothing() {
    let mut hall = Hall::started(Format::Swiss { rounds: 3 }, 4, 0);
    let [(one, players), (other, _)] = hall.in_play()[..] else { panic!() };
    let stops =
        |hall: &Hall| hall.stops.iter().map(|stop| (stop.room, stop.loser)).collect::<Vec<_>>();
    hall.order(Order::Remove(players.1));
    assert_eq!(stops(&hall), [(one, Some(Seat::Guest))]);
    hall.order(Order::End);
    assert_eq!(stops(&hall), [(one, None), (other, None)]);
    hall.finish_all(Verdict::Unfinished);
    let view = hall.view();
    assert!(view.players.iter().all(|it| it.points == 0.0) && view.games.iter().all(|it| it.over));
    assert_eq!((view.status, view.rounds, hall.tournament.due_at()), (Status::Over, Some(3), None));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let mut hall = Hall::new(Format::Knockout, 0, 0);
    let names = ["=1+1", "@A1", "a;-2", "Rai, \"Asha\"", "आशा\nԱննա", "Anne-Marie"];
    for (player, name) in names.into_iter().enumerate() {
        hall.ask(player, Order::Join(name.into())).unwrap();
    }
    let cells = ["'=1+1", "'@A1", "a;'-2", "Rai, \"\"Asha\"\"", "आशा Աննա", "Anne-Marie"];
    let rows = cells.map(|cell| format!("1,\"{cell}\",0,0,0,0,0,0\r\n")).concat();
    let header = "\u{feff}rank,name,points,buchholz,wins,draws,losses,byes\r\n";
    assert_eq!(hall.tournament.standings_csv(), format!("{header}{rows}"));

    hall.order(Order::Start);
    let games = hall.tournament.games_csv(|room| format!("/r/{room}"));
    assert!(games.contains("\"'=1+1\"") && games.contains(&format!("/r/{}", hall.in_play()[0].0)));
}
