//! The calls by which the client's workers play a match on the device.
//!
//! Nothing but the weights is remembered: each call brings its journal, its time and its chance.
//! So any worker in any tab can answer it, and one that fails is simply replaced.

use chautari_engine::{Aids, BotRounds, Deal, GameId, Hint, LadderPlace, Review, Seat};
use chautari_play::protocol::{
    Code, Command, MatchRecord, Moves, NewRoom, Refusal, Replay, State, Summary, read_question,
};
use chautari_play::room::{
    Change, FinishedRound, Moment, Origin, Request, Role, Room, RoomSettings, bot_messages,
};
use chautari_play::{Id, Journal, TokenHash};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

/// How long a bot waits for the server's better move before it plays its own.
const SERVER_TIMEOUT_MS: u64 = 1_500;

/// Makes the dispatch and the TypeScript's types from one list, so that they can't differ.
macro_rules! calls {
    ($($name:ident($argument:ty) -> $answer:ty;)+) => {
        /// Each call's argument and answer.
        #[derive(TS)]
        pub struct EngineCalls<'a> {
            $(pub $name: ($argument, $answer)),+
        }

        fn dispatch<'a>(device: &'a mut Device, name: &str, json: &str) -> Result<String, Refusal> {
            match name {
                $(stringify!($name) => Ok(write::<$answer>(&device.$name(read::<$argument>(json)?)?)),)+
                _ => Err(Code::NotFound.because("there is no such call")),
            }
        }
    };
}

calls! {
    open(NewRoom) -> LocalChange;
    deal(NewRoom) -> Deal;
    step(LocalStep) -> Option<LocalChange>;
    look(Watching) -> LocalLook<'a>;
    think(()) -> Vec<WireCommand>;
    hint(()) -> Hint;
    moves(()) -> Moves;
    replay(usize) -> Replay;
    review(usize) -> Review;
    record(()) -> RecordFile;
    picture(()) -> String;
    follow(BotRounds) -> LadderPlace;
}

/// `context` is a [`CallContext`], and the error a [`Refusal`]. All but the name are JSON.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn ask(name: &str, argument: &str, context: &str) -> Result<String, String> {
    let studied = name.split_once('/').and_then(|(path, route)| Some((GameId::at(path)?, route)));
    let answer = || match studied {
        Some((game, route)) => {
            let question = read_question(game, route, argument.as_bytes())?;
            Ok(write(&question.answer(&Aids::default())?))
        }
        None => dispatch(&mut Device::new(read(context)?)?, name, argument),
    };
    answer().map_err(|refusal| write(&refusal))
}

/// Whether an answer since the last call of this was made without the weights that it wanted.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn missed_weights() -> bool {
    chautari_engine::bagh_chal::weights::were_missed()
}

/// Refuses what is not the weights, such as a proxy's error page.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn supply_weights(bytes: &[u8]) -> Result<(), String> {
    chautari_engine::bagh_chal::weights::supply(bytes).map_err(|error| error.to_string())
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct CallContext {
    /// Milliseconds since 1970.
    wall: u64,
    #[ts(type = "number[]")]
    seed: [u8; 32],
    /// For the calls that are about a match.
    journal: Option<LocalJournal>,
}

#[derive(Deserialize, TS)]
struct LocalJournal {
    id: Id,
    entries: Vec<String>,
    /// The play time.
    now: u64,
}

/// A [`Command`] as it is written on a socket.
#[derive(Serialize, Deserialize, TS)]
#[ts(type = "Command")]
pub struct WireCommand(Value);

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct LocalStep {
    /// Without one, only what has fallen due happens.
    command: Option<WireCommand>,
    /// Sends the command from a bot's seat.
    bot: Option<Seat>,
}

#[derive(Serialize, TS)]
pub struct LocalChange {
    id: Id,
    /// To add to the journal.
    entries: Vec<String>,
    /// The match of a rematch.
    opened: Option<Box<LocalChange>>,
    /// It fell due by itself, so the command has yet to be decided.
    was_due: bool,
}

#[derive(Deserialize, TS)]
pub struct Watching {
    /// A bot's usual pause, in milliseconds.
    bot_pause: u64,
    hidden: bool,
}

#[derive(Serialize, TS)]
pub struct LocalLook<'a> {
    state: State<'a>,
    /// Null where two bots play.
    summary: Option<Summary>,
    due_at: Option<u64>,
    duty: Option<BotDuty>,
    /// The server has tables that make the coach better.
    server_knows_more: bool,
}

#[derive(Serialize, TS)]
struct BotDuty {
    seat: Seat,
    pause: u64,
    /// How long to wait for the server's move. Null if it has no better one.
    server_timeout: Option<u64>,
}

/// The client only saves it, so it needs no type there.
#[derive(Serialize, TS)]
pub struct RecordFile(#[ts(type = "object")] MatchRecord);

struct Device {
    room: Option<Room>,
    moment: Moment,
    rng: StdRng,
}

impl Device {
    fn new(CallContext { wall, seed, journal }: CallContext) -> Result<Device, Refusal> {
        let now = journal.as_ref().map_or(0, |journal| journal.now);
        let room = journal.map(|journal| Room::replay(journal.id, &journal.entries)).transpose();
        let room = room.map_err(|damage| {
            Code::Unavailable.because(format!("the journal can't be read: {damage}"))
        })?;
        let moment = Moment { now, wall, ..Moment::default() };
        Ok(Device { room, moment, rng: StdRng::from_seed(seed) })
    }

    fn room(&self) -> Result<&Room, Refusal> {
        self.room.as_ref().ok_or_else(Refusal::no_such_room)
    }

    fn round(&self, number: usize) -> Result<FinishedRound, Refusal> {
        self.room()?.asked_round(&number.to_string())
    }

    fn open(&mut self, settings: NewRoom) -> Result<LocalChange, Refusal> {
        let Device { moment, rng, .. } = self;
        // Whoever holds the device holds the seats, so they need no token.
        let settings = settings.settle(TokenHash::NOBODY, rng)?;
        let settings = RoomSettings { origin: Origin::Device, ..settings };
        Ok(Room::open(Id::random(rng), settings, moment, rng)?.into())
    }

    fn deal(&mut self, settings: NewRoom) -> Result<Deal, Refusal> {
        settings.sample_deal(&mut self.rng)
    }

    fn step(&mut self, step: LocalStep) -> Result<Option<LocalChange>, Refusal> {
        let room = self.room.as_ref().ok_or_else(Refusal::no_such_room)?;
        let role = step.bot.map_or(room.device_role(), Role::Player);
        let command = step.command.map(|command| command.read(room)).transpose()?;
        let request =
            command.as_ref().map(|command| Request::Command { role, command, key: None, lag: 0 });
        Ok(room.step(request.as_ref(), &self.moment, &mut self.rng)?.map(Into::into))
    }

    fn look(&self, Watching { bot_pause, hidden }: Watching) -> Result<LocalLook<'_>, Refusal> {
        let (room, moment) = (self.room()?, &self.moment);
        let server_knows_more = room.game().uses_tables();
        let asks_server = server_knows_more && room.has_expert();
        let duty = room.bot_duty(!hidden).map(|duty| BotDuty {
            seat: duty.seat(),
            pause: room.bot_pause(duty, bot_pause, moment.now),
            server_timeout: asks_server
                .then(|| room.bot_pause(duty, SERVER_TIMEOUT_MS, moment.now)),
        });
        Ok(LocalLook {
            state: room.view(room.device_role(), moment),
            summary: room.summary(room.device_role(), moment),
            due_at: room.due_at(moment.absence),
            duty,
            server_knows_more,
        })
    }

    fn think(&mut self, (): ()) -> Result<Vec<WireCommand>, Refusal> {
        let room = self.room.as_ref().ok_or_else(Refusal::no_such_room)?;
        let think = |duty| room.bot_commands(duty, &Aids::default(), &mut self.rng);
        let commands = room.bot_duty(true).map(think).unwrap_or_default();
        Ok(bot_messages(&commands).into_iter().map(WireCommand).collect())
    }

    fn hint(&self, (): ()) -> Result<Hint, Refusal> {
        self.room()?.hint(&Aids::default())
    }

    fn follow(&self, rounds: BotRounds) -> Result<LadderPlace, Refusal> {
        Ok(rounds.follow())
    }

    fn moves(&self, (): ()) -> Result<Moves, Refusal> {
        Ok(self.room()?.moves())
    }

    fn replay(&self, round: usize) -> Result<Replay, Refusal> {
        Ok(self.round(round)?.replay())
    }

    fn review(&self, round: usize) -> Result<Review, Refusal> {
        Ok(self.round(round)?.review(&Aids::default()))
    }

    /// As SVG.
    fn picture(&self, (): ()) -> Result<String, Refusal> {
        Ok(self.room()?.draw().card())
    }

    fn record(&self, (): ()) -> Result<RecordFile, Refusal> {
        Ok(RecordFile(self.room()?.record()))
    }
}

impl WireCommand {
    /// Serde wants a command under its type, and an action under its game.
    fn read(mut self, room: &Room) -> Result<Command, Refusal> {
        if let Some(action) = self.0.get_mut("action") {
            *action = json!({ room.game().name(): action.take() });
        }
        read(&json!({ self.0["type"].as_str().unwrap_or_default(): self.0 }).to_string())
    }
}

impl From<Change> for LocalChange {
    fn from(change: Change) -> LocalChange {
        LocalChange {
            id: change.room.id(),
            entries: change.entries,
            opened: change.opened.map(|opened| Box::new((*opened).into())),
            was_due: change.was_due,
        }
    }
}

/// The server's reader explains a mistake better, but it is large, and only our own client calls.
fn read<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| Code::BadRequest.because(error.to_string()))
}

fn write<T: Serialize>(answer: &T) -> String {
    serde_json::to_string(answer).expect("an answer has only string keys")
}
