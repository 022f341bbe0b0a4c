use super::census::late_position;
use super::*;
use crate::Coach;
use crate::sea_battle::coach::why_empty;
use crate::sea_battle::{NoShip, SeaBattleReview, ShotNote};

fn review(game: &SeaBattle) -> SeaBattleReview {
    game.review(&Aids::default())
}

fn last_note(game: &SeaBattle) -> ShotNote {
    review(game).shots.pop().flatten().unwrap()
}

#[test]
fn a_shot_that_could_not_hit_is_given_its_reason() {
    for (kind, layout, shots, reason) in [
        (FleetKind::Notebook, NOTEBOOK, "B1 C2", Some(NoShip::TouchesHit)),
        (FleetKind::Notebook, NOTEBOOK, "B1 B2", None),
        (FleetKind::Box, BOX, "B1 C2", None),
        (FleetKind::Box, BOX, "I1 J2 J1", Some(NoShip::NoRoom)),
        // Only the two-cell ship could be on A10, and only that one would fit on J1.
        (FleetKind::Box, BOX, "A10 A9 C10 I1 J3 J1", Some(NoShip::NoFleet)),
    ] {
        assert_eq!(last_note(&after(kind, layout, shots)).no_ship, reason, "{shots}");
    }
}

#[test]
fn a_shot_is_called_impossible_just_when_brute_force_finds_no_fleet() {
    for (seed, kind) in (0..4).zip(KINDS.into_iter().cycle()) {
        let (game, fleets) = late_position(rules(kind), seed);
        let chart = chart(&game);
        for cell in chart.open.iter() {
            let reason = why_empty(&chart, cell, &mut generator(seed));
            assert_eq!(reason.is_none(), fleets.iter().any(|fleet| fleet.contains(cell)));
        }
    }
}

#[test]
fn overlooking_a_sure_hit_is_one_moment_however_long_it_lasts() {
    let review = review(&after(FleetKind::Box, BOX, "A10 A9 H2 H3 H4 H5"));
    let note = review.shots[3].as_ref().unwrap();
    assert_eq!((note.best, note.heat[cell("B10").index()], note.hit), (cell("B10"), 100, false));
    assert_eq!(note.heat[cell("A10").index()], 0);
    assert_eq!(review.moments.iter().filter(|&&frame| frame >= 3).count(), 1);
}

#[test]
fn a_shot_is_judged_by_what_its_shooter_knew() {
    let [lucky, unlucky] =
        [BOX, &BOX.replace("J7v4", "G7v4")].map(|layout| after(FleetKind::Box, layout, "H5 J8"));
    assert_eq!(last_note(&lucky), ShotNote { hit: true, ..last_note(&unlucky) });
}

#[test]
fn a_review_follows_the_replay_and_tells_skill_from_luck() {
    for kind in KINDS {
        let (rules, rng) = (
            SeaBattleRules { fleet: kind, after_hit: AfterHit::Pass, ..Default::default() },
            &mut generator(1),
        );
        let deal = SeaBattle::deal(rules, rng);
        let mut game = readied(SeaBattle::start(rules, Seat::Host, &deal).unwrap());
        while let Status::Turn(seat) = game.status() {
            let view = game.view(Viewer::Player(seat));
            let action = match seat {
                Seat::Host => {
                    SeaBattle::choose(rules, &view, seat, Level::Expert, &Aids::default(), rng)
                }
                Seat::Guest => SeaBattle::baseline(rules, &view, seat, rng),
            };
            game.apply(seat, &action).unwrap();
        }

        let SeaBattleReview { shots, players, moments, moments_by_seat } = review(&game);
        let noted = shots.iter().map(|note| note.as_ref().map(|n| (n.seat, n.cell.to_string())));
        assert!(noted.eq(
            game.frames(Viewer::Hindsight).into_iter().map(|frame| frame.seat.zip(frame.notation))
        ));
        assert!(shots.iter().flatten().all(|note| !note.hit || note.no_ship.is_none()));
        let culprits = moments.iter().map(|&frame| shots[frame].as_ref().unwrap().seat);
        assert!(culprits.eq([Seat::Guest; 3]) && moments.is_sorted());
        assert_eq!(moments_by_seat.1, moments);
        let own = moments_by_seat.0.iter().map(|&frame| shots[frame].as_ref().unwrap().seat);
        let slips = shots.iter().flatten().filter(|n| n.seat == Seat::Host && n.best != n.cell);
        let overlooked: std::collections::HashSet<_> = slips.map(|note| note.best).collect();
        assert!(!overlooked.is_empty());
        assert!(own.eq(vec![Seat::Host; overlooked.len().min(3)]), "{moments_by_seat:?}");

        let BySeat(expert, random) = &players;
        assert!(expert.accuracy > Some(0.85) && random.accuracy < Some(0.6), "{players:?}");
        assert!(expert.skill > 5.0 && random.skill.abs() < 3.0 && expert.wasted == 0);
        for player in [expert, random] {
            let explained = player.blind + player.skill + player.luck;
            assert!((explained - f32::from(player.hits)).abs() < 1e-3);
        }
    }
}

#[test]
fn a_round_given_up_before_any_shot_has_an_empty_review() {
    let empty = SeaBattleReview {
        shots: vec![None],
        players: BySeat::default(),
        moments: vec![],
        moments_by_seat: BySeat::default(),
    };
    assert_eq!(review(&after(FleetKind::Box, BOX, "")), empty);
}

#[test]
fn a_round_played_by_hints_has_no_better_shot_in_its_review() {
    let salvo = SeaBattleRules { salvo: Some(Salvo::Three), ..rules(FleetKind::Box) };
    for rules in [rules(FleetKind::Notebook), salvo] {
        let mut game = random_solo(rules, &mut generator(1));
        let aids = Aids::default().at(crate::Effort::Reduced);
        while !is_over(&game) {
            let view = game.view(Viewer::Player(Seat::Host));
            let cells = SeaBattle::hint(rules, &view, Seat::Host, &aids).cells;
            let action = match view.shots {
                Some(_) => SeaBattleAction::Salvo { cells },
                None => SeaBattleAction::Shoot { cell: cells[0] },
            };
            game.apply(Seat::Host, &action).unwrap();
        }
        let review = game.review(&aids);
        assert!(review.shots.iter().flatten().all(|shot| shot.best == shot.cell));
        assert_eq!(review.moments, [0; 0]);
    }
}
