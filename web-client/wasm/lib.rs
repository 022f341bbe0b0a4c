//! `play` as one function of JSON, for the client's workers.
//!
//! It remembers nothing: each question brings its journal, its time and its chance. So any worker
//! in any tab can answer it, and one that fails is simply replaced.

use chautari_engine::{Aids, Level, Seat};
use chautari_play::Id;
use chautari_play::protocol::{Code, Command, NewRoom, Refusal};
use chautari_play::room::{Change, Moment, Origin, Request, Role, Room, Settings, bot_messages};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// How long a bot waits for the server's better move before it plays its own.
const SERVER_PATIENCE_MS: u64 = 1_500;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Question {
    id: Option<Id>,
    entries: Vec<String>,
    now: u64,
    wall: u64,
    seed: [u8; 32],
    /// The settings of `open` and `deal`, or the command of `step`, as the server takes them.
    body: Value,
    /// Sends `step`'s command from a bot's seat.
    bot: Option<Seat>,
    bot_pause: u64,
    hidden: bool,
    round: usize,
}

/// The error is a refusal, as JSON.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn ask(name: &str, json: &str) -> Result<String, String> {
    answer(name, json).map_err(|refusal| write(&refusal))
}

fn answer(name: &str, json: &str) -> Result<String, Refusal> {
    if let Some(question) = name.strip_prefix("bagh-chal/") {
        return chautari_play::study::answer(question, json.as_bytes(), &Aids::default());
    }
    let question: Question = read(json)?;
    let moment = Moment { now: question.now, wall: question.wall, ..Moment::default() };
    let rng = &mut StdRng::from_seed(question.seed);
    let settings = || read::<NewRoom>(&question.body.to_string());
    match name {
        "open" => return Ok(write(&to_store(&open(settings()?, &moment, rng)?))),
        "deal" => return Ok(write(&settings()?.sample_deal(rng)?)),
        _ => {}
    }
    let id = question.id.ok_or_else(Refusal::no_such_room)?;
    let room = Room::replay(id, &question.entries).map_err(|damage| {
        Code::Unavailable.because(format!("the journal can't be read: {damage}"))
    })?;
    let round = || room.asked_round(&question.round.to_string());
    Ok(match name {
        "step" => write(&step(&room, &question, &moment, rng)?.as_ref().map(to_store)),
        "look" => write(&look(&room, &question, &moment)),
        "think" => {
            let commands =
                room.bot_duty(true).map(|duty| room.bot_commands(duty, &Aids::default(), rng));
            write(&bot_messages(&commands.unwrap_or_default()))
        }
        "moves" => write(&room.moves()),
        "replay" => write(&round()?.replay()),
        "review" => write(&round()?.review(&Aids::default())),
        "record" => write(&room.record()),
        _ => return Err(Code::NotFound.because("there is no such question")),
    })
}

fn open(settings: NewRoom, moment: &Moment, rng: &mut StdRng) -> Result<Change, Refusal> {
    // Whoever holds the device holds the seats, so there is no token to hash.
    let settings = settings.settle(read(&write(&"0".repeat(64)))?, rng)?;
    Room::open(Id::random(rng), Settings { origin: Origin::Device, ..settings }, moment, rng)
}

fn step(
    room: &Room,
    question: &Question,
    moment: &Moment,
    rng: &mut StdRng,
) -> Result<Option<Change>, Refusal> {
    if question.body.is_null() {
        return room.step(None, moment, rng);
    }
    let role = question.bot.map_or(room.device_role(), Role::Player);
    // Serde wants a command under its type, and an action under its game.
    let name = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let mut fields = question.body.clone();
    if let Some(action) = fields.get_mut("action") {
        *action = json!({ name(&json!(room.game())): action.take() });
    }
    let command: Command = read(&json!({ name(&fields["type"]): fields }).to_string())?;
    room.step(Some(&Request::Order { role, order: &command.into(), lag: 0 }), moment, rng)
}

fn to_store(change: &Change) -> Value {
    json!({
        "id": change.room.id(),
        "entries": change.entries,
        "opened": change.opened.as_deref().map(to_store),
        "was_due": change.was_due,
    })
}

#[derive(Serialize)]
struct Look<S> {
    state: S,
    due_at: Option<u64>,
    duty: Option<Value>,
    /// The server has tables that make the coach better.
    server_knows_more: bool,
}

fn look(room: &Room, question: &Question, moment: &Moment) -> Look<impl Serialize> {
    let server_knows_more = room.game().uses_tablebase();
    let duty = room.bot_duty(!question.hidden).map(|duty| {
        let asks_server = server_knows_more && room.seating().level == Level::Expert;
        json!({
            "seat": duty.seat(),
            "pause": room.bot_pause(duty, question.bot_pause, moment.now),
            "server_patience": asks_server.then(|| room.bot_pause(duty, SERVER_PATIENCE_MS, moment.now)),
        })
    });
    let (state, due_at) = (room.view(room.device_role(), moment), room.due_at(moment.absence));
    Look { state, due_at, duty, server_knows_more }
}

/// The server's reader explains a mistake better, but only our own client asks here, and that reader is large.
fn read<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| Code::BadRequest.because(error.to_string()))
}

fn write(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("an answer has only string keys")
}
