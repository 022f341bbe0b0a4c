//! Whatever anyone sends, and whenever, the journal rebuilds the room, and a server takes a device's.

use chautari_engine::{Aids, Level};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::protocol::Command;

#[derive(Clone, Debug)]
enum Happening {
    Send(Role, Value),
    /// Something legal, from whoever is awaited.
    Move,
    Join,
    Wait(u64),
    Look(Seat, bool),
}

fn settings(opponents: &'static [&str]) -> impl Strategy<Value = Value> {
    let clocks = vec![json!({}), clock(20, 3), per_move(30), per_move(86_400)];
    (select(chautari_engine::GameId::ALL), select(opponents), select(clocks), select(&[1, 3][..]))
        .prop_map(|(game, opponent, clock, rounds)| {
            with(
                clock,
                json!({"game": game, "opponent": opponent, "rounds": rounds, "level": "easy"}),
            )
        })
}

fn happening() -> impl Strategy<Value = Happening> {
    let commands = [
        ["resign", "leave", "decline", "dismiss", "withdraw"].map(command).to_vec(),
        ["draw", "takeback", "next_round", "next_round", "rematch"].map(offer).to_vec(),
        ["win", "unfinished"].map(claim).to_vec(),
        [command("shuffle"), command("ready"), json!({"type": "shoot", "cell": "B2"})]
            .map(act)
            .to_vec(),
        vec![
            act(json!({"type": "move", "move": "c3"})),
            with(offer("takeback"), json!({"own": true})),
        ],
        vec![
            json!({"type": "chat", "text": "नमस्ते"}),
            json!({"type": "chat", "text": "again", "key": "k"}),
        ],
    ];
    prop_oneof![
        8 => (select(vec![HOST, GUEST, HOST, GUEST, Role::Spectator]), select(commands.concat()))
            .prop_map(|(role, command)| Happening::Send(role, command)),
        8 => Just(Happening::Move),
        2 => Just(Happening::Join),
        2 => select(vec![700, 9 * SECOND, ABSENCE, DAY]).prop_map(Happening::Wait),
        3 => (select(&Seat::BOTH[..]), any::<bool>()).prop_map(|(seat, looks)| Happening::Look(seat, looks)),
    ]
}

impl Table {
    fn make_some_move(&mut self, lag: u64) {
        let Some(&seat) = self.room.awaiting().first() else { return };
        let (round, turn) = (self.room.series.round_number(), self.room.turn());
        for action in
            self.room.series.round().bot_actions(seat, Level::Easy, &Aids::default(), &mut self.rng)
        {
            let (role, command) =
                (Role::Player(seat), &Command::Act { round, turn, seat: None, action });
            self.step(Some(&Request::Command { role, command, key: None, lag })).unwrap();
        }
    }

    /// The device takes no lag into account, and lets its bots press Next round too.
    fn move_as_a_device(&mut self) {
        let Some(duty) = self.room.bot_duty(true) else { return self.make_some_move(0) };
        for command in self.room.bot_commands(duty, &Aids::default(), &mut self.rng) {
            let (role, command) = (Role::Player(duty.seat()), &command);
            self.step(Some(&Request::Command { role, command, key: None, lag: 0 })).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn replaying_the_entries_gives_the_live_state(settings in settings(&["friend", "friend", "local", "bot"]), happenings in prop::collection::vec(happening(), 0..80)) {
        let mut table = Table::invite(settings);
        let mut follower = Room::replay(table.room.id(), &table.journal).unwrap();
        for happening in happenings {
            let before = table.journal.len();
            match happening {
                _ if table.room.is_gone() => break,
                Happening::Send(role, command) => {
                    let was_refused = table.send(role, command).is_err();
                    prop_assert!(was_refused || role != Role::Spectator);
                    prop_assert!(!was_refused || table.journal.len() == before);
                }
                Happening::Move => table.make_some_move(120),
                Happening::Join => drop(table.join()),
                Happening::Wait(ms) => table.wait(ms),
                Happening::Look(seat, false) => table.walk_away(seat),
                Happening::Look(seat, true) => table.attend(seat, Attendance::Looking),
            }
            table.wait(0);
            prop_assert!(!table.room.has_due(&table.moment), "something stays due for ever");
            follower = follower.followed_by(&table.journal[before..]).unwrap();
            prop_assert_eq!(json!(follower.view(HOST, &table.moment)), table.state(HOST));
        }
        let replayed = Room::replay(table.room.id(), &table.journal).unwrap();
        prop_assert_eq!(replayed.seq() as usize, table.journal.len());
        prop_assert_eq!(format!("{replayed:?}"), format!("{:?}", table.room));
    }

    #[test]
    fn a_server_takes_every_journal_that_a_device_can_write(settings in settings(&["bot", "bot", "local", "bots"]), happenings in prop::collection::vec(happening(), 0..120)) {
        let mut table = Table::invite(settings);
        table.moment = Moment { now: table.moment.now, wall: table.moment.wall, ..Moment::default() };
        let mut matches = Vec::new();
        for happening in happenings {
            table.wait(0);
            match happening {
                // A page has no chat in such a match.
                Happening::Send(_, command) if command["type"] == "chat" => {}
                Happening::Send(_, command) => drop(table.send(table.room.device_role(), command)),
                Happening::Move => table.move_as_a_device(),
                Happening::Wait(ms) => table.wait(ms),
                // Longer than a bot's clock, and within the grace that its move gets.
                Happening::Join | Happening::Look(..) => table.wait(21 * SECOND),
            }
            if let Some(Change { room, entries, .. }) = table.rematch.take() {
                matches.push((std::mem::replace(&mut table.room, room), std::mem::replace(&mut table.journal, entries)));
            }
        }
        matches.push((table.room, table.journal));
        for (played, journal) in matches {
            let taken = Room::from_device(&journal, table.moment.wall, &mut table.rng).map(|it| json!(it.room.record()));
            prop_assert_eq!(taken.map_err(|refusal| refusal.message), Ok(json!(played.record())));
        }
    }
}
