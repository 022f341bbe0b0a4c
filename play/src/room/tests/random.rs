//! Whatever anyone sends, and whenever, the journal rebuilds the room.

use chautari_engine::Level;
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
    Attend(Seat, Option<Attendance>),
}

fn settings() -> impl Strategy<Value = Value> {
    let clocks = vec![json!({}), clock(20, 3), per_move(30), per_move(86_400)];
    (
        select(&["sea_battle", "bagh_chal"][..]),
        select(&["friend", "friend", "local", "bot"][..]),
        select(clocks),
        select(&[1, 3][..]),
    )
        .prop_map(|(game, opponent, clock, rounds)| {
            with(clock, json!({"game": game, "opponent": opponent, "rounds": rounds}))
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
    let attendances =
        vec![None, Some(Attendance::Hidden), Some(Attendance::Looking), Some(Attendance::Looking)];
    prop_oneof![
        8 => (select(vec![HOST, GUEST, HOST, GUEST, Role::Spectator]), select(commands.concat()))
            .prop_map(|(role, command)| Happening::Send(role, command)),
        8 => Just(Happening::Move),
        2 => Just(Happening::Join),
        2 => select(vec![700, 9 * SECOND, ABSENCE, DAY]).prop_map(Happening::Wait),
        3 => (select(&Seat::BOTH[..]), select(attendances)).prop_map(|(seat, it)| Happening::Attend(seat, it)),
    ]
}

impl Table {
    fn make_some_move(&mut self) {
        let Some(&seat) = self.room.awaiting().first() else { return };
        let (round, turn) = (self.room.series.round_number(), self.room.turn());
        for action in self.room.series.round().bot_actions(seat, Level::Easy, None, &mut self.rng) {
            let order = Command::Act { round, turn, seat: None, action }.into();
            self.step(Some(&Request::Order { role: Role::Player(seat), order: &order, lag: 120 }))
                .unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn replaying_the_entries_gives_the_live_state(settings in settings(), happenings in prop::collection::vec(happening(), 0..80)) {
        let mut table = Table::invite(settings);
        let mut follower = Room::replay(table.room.id(), &table.journal).unwrap();
        for happening in happenings {
            let before = table.journal.len();
            match happening {
                _ if table.room.is_withdrawn() => break,
                Happening::Send(role, command) => {
                    let was_refused = table.send(role, command).is_err();
                    prop_assert!(was_refused || role != Role::Spectator);
                    prop_assert!(!was_refused || table.journal.len() == before);
                }
                Happening::Move => table.make_some_move(),
                Happening::Join => drop(table.join()),
                Happening::Wait(ms) => table.wait(ms),
                Happening::Attend(seat, None) => table.walk_away(seat),
                Happening::Attend(seat, Some(attendance)) => table.attend(seat, attendance),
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
}
