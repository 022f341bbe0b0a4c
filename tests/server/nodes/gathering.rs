//! Tournaments and strangers, with the players spread over two nodes.

use std::collections::HashMap;

use super::Cluster;
use crate::harness::*;

const PLAYERS: usize = 60;
const ROUNDS: usize = 4;

#[test]
fn sixty_play_through_kills_and_the_standings_equal_a_recount_from_the_records() {
    let Cluster { nodes, postgres } = &mut Cluster::start();
    let mut cup =
        Tournament::of(0, &nodes[0], json!({"rounds": ROUNDS, "clock": {"seconds": 3600}}));
    for player in 0..PLAYERS {
        cup.admit(&nodes[player % 2], &format!("Player {player}"));
    }
    at_once(&*nodes, |node| cup.start(node));

    for round in 1..=ROUNDS {
        let view = cup.until(&nodes[0], |view| view["round"] == round);
        // One node dies amid the results, and the other as the last of them brings the next round.
        for (doomed, share) in [(round % 2, 2), (1 - round % 2, 1)] {
            let mut tables =
                at_once(cup.rooms(&view), |room| Table::across(nodes.each_ref(), room));
            tables.retain(|table| table.state()["status"] == "playing");
            let count = tables.len() / share;
            at_once(tables.iter_mut().take(count).enumerate(), |(place, table)| {
                end_somehow(table, place)
            });
            nodes[doomed].kill();
            nodes[doomed].resume();
        }
    }

    let view = cup.until(&nodes[0], |view| view["status"] == "over");
    assert_eq!(cup.view(&nodes[1]), view);
    let mut recount = [0.0; PLAYERS];
    for game in list(&view["games"]) {
        let record = nodes[1].get(&cup.room_of(game).path("/record")).json(200);
        for seat in [0, 1] {
            let winner = record["rounds"][0]["winner"].as_u64();
            recount[number(&game["players"][seat]) as usize] +=
                winner.map_or(0.5, |it| f64::from(it == seat as u64));
        }
    }
    assert_eq!(list(&view["players"]).len(), PLAYERS);
    for player in list(&view["players"]) {
        assert_eq!(player["points"], recount[number(&player["player"]) as usize], "{player}");
    }
    let games = PLAYERS / 2 * ROUNDS;
    assert_eq!(list(&view["games"]).len(), games);
    assert_eq!(postgres.sql("SELECT count(*) FROM rooms WHERE kind = 0"), games.to_string());
}

fn end_somehow(table: &mut Table, place: usize) {
    table.advance();
    match place % 5 {
        0 => table.agree("draw"),
        _ => table.ok(place % 2, resign()),
    };
}

#[test]
fn strangers_who_ask_at_once_all_get_each_other() {
    let Cluster { nodes, .. } = &Cluster::start();
    for askers in [2, 2, 2, 20] {
        let paired = at_once(0..askers, |asker| {
            nodes[asker % 2].post("/api/pair", &json!({"game": "sea_battle"})).json(200)
        });
        let mut seats = HashMap::<_, Vec<_>>::new();
        for answer in &paired {
            seats.entry(text(&answer["room"])).or_default().push(number(&answer["seat"]));
        }
        assert!(
            seats.values().all(|seats| [[0, 1], [1, 0]].iter().any(|it| seats == it)),
            "{seats:?}"
        );
    }
}
