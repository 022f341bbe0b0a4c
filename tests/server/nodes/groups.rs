//! A group whose members reach different nodes.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::groups;

const MEMBERS: usize = 20;
const MONTHS: usize = 12;

#[test]
fn a_years_table_equals_a_recount_from_the_rooms() {
    // It begins in a file, so the year has a checkpoint and results that were copied.
    let (postgres, mut first) = (Postgres::start(), Server::start());
    let group = Group::of(MEMBERS, &first, json!({}));
    let mut rooms = vec![group.beat(&first, [0, 1]).room];
    group.ask(&first, "/rename", json!({"member": 0, "name": "Asha"})).json(200);
    first.stop();
    output_of(&mut first.folder.chautari(&["copy", "chautari.db", &postgres.url()]));
    let mut nodes = [(); 2].map(|()| node(&postgres.url(), &[]));
    groups::a_challenge_goes_to_one_taker(nodes.each_ref());
    groups::the_page_is_live(nodes.each_ref());
    groups::two_members_turn_out_to_be_one_player(nodes.each_ref());

    let rng = &mut StdRng::seed_from_u64(27);
    for month in 0..MONTHS {
        let step = 1 + 2 * rng.random_range(..MEMBERS / 2);
        let pairs = (0..MEMBERS).step_by(2).map(|it| ([it, (it + step) % MEMBERS], rng.random()));
        let played = at_once(pairs, |(pair, seed)| meet(&group, &nodes, pair, seed));
        rooms.extend(played.into_iter().flatten());
        // Their results are still on their way.
        if month % 3 == 0 {
            nodes[month % 2].kill();
            nodes[month % 2].resume();
        }
    }
    eventually("all is delivered", || postgres.sql("SELECT count(*) FROM outbox") == "0");

    let (mut rounds, mut scores) = (Vec::new(), BTreeMap::<_, u64>::new());
    for room in &rooms {
        let record = nodes[0].get(&room.path("/record")).json(200);
        let members =
            room.tokens.each_ref().map(|it| group.tokens.iter().position(|own| own == it));
        for (round, played) in (1..).zip(list(&record["rounds"])) {
            if played["moves"] == json!([]) {
                continue;
            }
            let winner = played["winner"].as_u64().map(|seat| members[seat as usize]);
            rounds.push(json!([room.id, round, members, winner]).to_string());
            for member in members {
                let column = winner.map_or("drawn", |it| if it == member { "won" } else { "lost" });
                *scores.entry((member.unwrap(), column)).or_default() += 1;
            }
        }
    }
    let views = nodes.each_ref().map(|node| group.until(node, |view| view["playing"] == json!([])));
    for (view, member) in views.iter().flat_map(|view| (0..MEMBERS).map(move |it| (view, it))) {
        let standing = &view["members"][member]["bagh_chal"];
        for column in ["won", "drawn", "lost"] {
            assert_eq!(
                standing[column],
                scores.get(&(member, column)).copied().unwrap_or_default()
            );
        }
        let history = group.get(&nodes[1], &format!("/members/{member}"));
        assert_eq!(list(&history["ratings"]["bagh_chal"]).last().unwrap()[1], standing["rating"]);
    }

    let (mut listed, mut route) = (Vec::new(), Some("/games".to_owned()));
    while let Some(page) = route.map(|route| group.get(&nodes[0], &route)) {
        let row =
            |it: &Value| json!([it["room"], it["round"], it["members"], it["winner"]]).to_string();
        listed.extend(list(&page["games"]).iter().map(row));
        route = page["next"].as_u64().map(|next| format!("/games?before={next}"));
    }
    listed.sort();
    rounds.sort();
    assert!(listed == rounds && rounds.len() > 100);
    let rows = postgres.sql(&format!("SELECT count(*) FROM entries WHERE room = '{}'", group.id));
    assert!(number(&views[0]["seq"]) > 300 && rows.parse::<u32>().unwrap() <= 256);
}

/// Two members play a match on different nodes, and perhaps a rematch.
fn meet(group: &Group, nodes: &[Server; 2], [from, to]: [usize; 2], seed: u64) -> Vec<Room> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let nodes = if rng.random() { [&nodes[0], &nodes[1]] } else { [&nodes[1], &nodes[0]] };
    let mut room =
        group.challenge(nodes[0], from, json!({"to": to, "rounds": rng.random_range(1..=2)}));
    room.tokens[1] = group.accept(nodes[1], &room, to).json(200)["token"].take();
    let mut rooms = Vec::new();
    loop {
        let mut table = Table::across(nodes, room.clone());
        while table.state()["status"] != "over" {
            if table.state()["status"] == "round_over" {
                table.agree("next_round");
            }
            if rng.random_ratio(9, 10) {
                table.advance();
            }
            match rng.random_range(0..7) {
                0 => table.agree("draw"),
                1 => table.ok(0, leave()),
                seat => table.ok(seat % 2, resign()),
            };
        }
        rooms.push(room.clone());
        if rng.random_ratio(4, 5) {
            return rooms;
        }
        room = room.next(table.agree("rematch"));
    }
}
