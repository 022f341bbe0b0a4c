use rand::RngExt;
use skillratings::Outcomes;

use super::super::change::ROWS_BETWEEN_CHECKPOINTS;
use super::super::history;
use super::super::standing::Rating;
use super::*;
use crate::protocol::Code;

/// From "Example of the Glicko-2 system", which rounds as it goes.
#[test]
fn a_rating_matches_the_example_in_glickmans_paper() {
    let opponent = |rating, deviation, outcome| (Rating(rating, deviation, 0.06), outcome);
    let Rating(rating, deviation, volatility) = Rating(1500.0, 200.0, 0.06).after([
        opponent(1400.0, 30.0, Outcomes::WIN),
        opponent(1550.0, 100.0, Outcomes::LOSS),
        opponent(1700.0, 300.0, Outcomes::LOSS),
    ]);
    assert!((rating - 1464.06).abs() < 0.01, "{rating}");
    assert!((deviation - 151.52).abs() < 0.01, "{deviation}");
    assert!((volatility - 0.05999).abs() < 0.00001, "{volatility}");
}

#[test]
fn long_runs_of_wins_and_then_losses_leave_a_rating_finite() {
    let mut pair = [Rating::default(); 2];
    for game in 0..20_000 {
        let [one, other] = if game / 500 % 2 == 0 {
            [Outcomes::WIN, Outcomes::LOSS]
        } else {
            [Outcomes::LOSS, Outcomes::WIN]
        };
        pair = [pair[0].after([(pair[1], one)]), pair[1].after([(pair[0], other)])];
        assert!(
            pair.iter()
                .all(|rating| (-5000..8000).contains(&rating.rounded()) && rating.1.is_finite())
        );
    }
}

#[test]
fn a_result_counts_once_however_often_it_is_reported() {
    let mut club = Club::of(2, 0);
    let report = Report::new(Id::random(&mut club.rng), vec![(1, Some(club.game([0, 1], None)))]);
    let read_too_early = club.stored_for(&report);
    assert!(club.report(&report) && !club.report(&report));
    let refusal = club.step(Some(&Request::Report(&report, &read_too_early))).unwrap_err();
    assert_eq!(refusal.code, Code::Stale);
    assert_eq!(club.view()["members"][0]["bagh_chal"]["drawn"], 1);
}

#[test]
fn a_month_and_a_year_begin_at_the_groups_own_midnight() {
    let mut club = Club::of(2, 345);
    let midnight = NEW_YEAR - 345 * 60_000;
    let mut wins_at = |wall, wins: bool| {
        club.moment.wall = wall;
        if wins {
            club.count(club.game([0, 1], Some(0)));
        }
        let standing = &club.view()["members"][0]["bagh_chal"];
        json!([standing["month"]["won"], standing["year"]["won"], standing["won"]])
    };
    assert_eq!(wins_at(midnight - 31 * DAY - 1, true), json!([1, 1, 1]));
    assert_eq!(wins_at(midnight - 1, true), json!([1, 2, 2]));
    assert_eq!(wins_at(midnight, false), json!([0, 0, 2]));
    assert_eq!(wins_at(midnight, true), json!([1, 1, 3]));
    assert_eq!(wins_at(midnight + 31 * DAY, false), json!([0, 1, 3]));
}

#[test]
fn corrections_leave_the_table_that_the_right_results_would_have_made() {
    for seed in 0..8 {
        let (rng, mut club) = (&mut StdRng::seed_from_u64(seed), Club::of(6, 0));
        let winner = |rng: &mut StdRng, BySeat(one, other): BySeat<MemberId>| {
            [None, Some(one), Some(other)][rng.random_range(..3usize)]
        };
        let mut games: Vec<(Id, GroupGame, bool)> = Vec::new();
        for _ in 0..80 {
            club.wait(rng.random_range(..12 * DAY));
            if games.is_empty() || rng.random_ratio(3, 4) {
                let one = rng.random_range(..6usize);
                let played = club.game([one, (one + rng.random_range(1..6)) % 6], None);
                let game = GameId::ALL[rng.random_range(..GameId::ALL.len())];
                let played = GroupGame { game, winner: winner(rng, played.members), ..played };
                games.push((club.count(played), played, true));
            } else {
                let which = rng.random_range(..games.len());
                let (source, game, counts) = &mut games[which];
                (game.winner, *counts) = (winner(rng, game.members), rng.random_ratio(2, 3));
                club.report(&Report::new(*source, vec![(1, counts.then_some(*game))]));
            }
        }
        let mut right = Club::of(6, 0);
        for &(_, game, _) in games.iter().filter(|it| it.2) {
            right.count(game);
        }
        right.moment = club.moment;
        assert_eq!(club.view()["members"], right.view()["members"], "seed {seed}");
        let history_in = |club: &Club| {
            let own = club.rows.iter().filter(|row| row.members.0 == 0 || row.members.1 == 0);
            json!(history(0, &Vec::from_iter(own.cloned()), true))
        };
        assert_eq!(history_in(&club), history_in(&right), "seed {seed}");
    }
}

#[test]
fn neither_the_journal_nor_the_state_grows_with_the_games() {
    let mut club = Club::of(2, 0);
    let mut play = |games| {
        for game in 0..games {
            club.count(club.game([0, 1], Some(game % 2)));
            assert!(club.journal.len() <= ROWS_BETWEEN_CHECKPOINTS as usize);
        }
        club.journal[0].len()
    };
    let (early, late) = (play(300), play(600));
    assert!(late < early + 100, "{early} bytes, and then {late}");
    let standing = &club.view()["members"][0]["bagh_chal"];
    assert_eq!((&standing["won"], &standing["provisional"]), (&json!(450), &json!(false)));
    let points = &history(0, &club.rows, true).ratings[&GameId::BaghChal];
    assert!(points.len() <= 200 && json!(points.last().unwrap().1) == standing["rating"]);
}
