//! The bodies of HTTP requests.

use chautari_engine::{GameId, Level, Rules, Seat, TimeControl};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::reader::{Reader, parse};
use super::unreadable::{Unreadable, one_of};
use super::{Code, Refusal};
use crate::ids::Token;

const NAME_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Opponent {
    #[default]
    Friend,
    Bot,
    /// Two people on one device.
    Local,
    /// Two bots, to be watched.
    Bots,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum First {
    Random,
    Host,
    Guest,
}

pub(crate) struct NewRoom {
    pub(crate) rules: Rules,
    pub(crate) rounds: u8,
    pub(crate) opponent: Opponent,
    pub(crate) level: Level,
    /// `None` leaves it to chance.
    pub(crate) first: Option<Seat>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) name: Option<String>,
    pub(crate) guest_name: Option<String>,
}

impl NewRoom {
    pub(crate) fn read(json: &[u8]) -> Result<NewRoom, Refusal> {
        const FIELDS: &[&str] = &[
            "game",
            "rules",
            "rounds",
            "opponent",
            "level",
            "first",
            "clock",
            "name",
            "guest_name",
        ];
        let (body, no_rules) = (parse(json)?, json!({}));
        let body = Reader::root(&body).only(FIELDS)?;
        let game: GameId = body.at("game").read()?;
        let room = NewRoom {
            rules: game
                .read_rules(body.at("rules").optional().unwrap_or(Reader::root(&no_rules)))?,
            rounds: body
                .at("rounds")
                .optional()
                .map_or(Ok(1), |rounds| read_rounds(rounds, game))?,
            opponent: body.at("opponent").read::<Option<_>>()?.unwrap_or_default(),
            level: body.at("level").read::<Option<_>>()?.unwrap_or_default(),
            first: match body.at("first").read()? {
                None | Some(First::Random) => None,
                Some(First::Host) => Some(Seat::Host),
                Some(First::Guest) => Some(Seat::Guest),
            },
            clock: read_clock(body)?,
            name: read_name(body.at("name"))?,
            guest_name: read_name(body.at("guest_name"))?,
        };
        if room.guest_name.is_some() && room.opponent != Opponent::Local {
            return Err(Code::BadRequest.because("guest_name: only for the opponent \"local\""));
        }
        Ok(room)
    }
}

fn read_rounds(rounds: Reader, game: GameId) -> Result<u8, Unreadable> {
    let number = rounds.read().ok().filter(|number| game.rounds().contains(number));
    number.ok_or_else(|| rounds.expected(&one_of(game.rounds())))
}

fn read_clock(body: Reader) -> Result<Option<TimeControl>, Unreadable> {
    let Some(clock) = body.at("clock").optional() else { return Ok(None) };
    clock.only(&["seconds", "increment"])?;
    let increment = body.at("clock.increment").optional();
    Ok(Some(TimeControl {
        seconds: body.at("clock.seconds").number(1..=86_400)?,
        increment: increment.map_or(Ok(0), |increment| increment.number(0..=3600))?,
    }))
}

fn read_name(name: Reader) -> Result<Option<String>, Unreadable> {
    let name = name.optional().map(|name| name.text(NAME_CHARS)).transpose()?;
    Ok(name.map(str::trim).filter(|name| !name.is_empty()).map(String::from))
}

#[derive(Default)]
pub(crate) struct JoinRequest {
    pub(crate) name: Option<String>,
    pub(crate) token: Option<Token>,
}

impl JoinRequest {
    pub(crate) fn read(json: &[u8]) -> Result<JoinRequest, Refusal> {
        if json.is_empty() {
            return Ok(JoinRequest::default());
        }
        let body = parse(json)?;
        let body = Reader::root(&body).only(&["name", "token"])?;
        let token = body.at("token").optional().map(|token| {
            let well_formed = token.read().ok().filter(Token::is_well_formed);
            well_formed.ok_or_else(|| token.expected("32 to 64 letters and digits"))
        });
        Ok(JoinRequest { name: read_name(body.at("name"))?, token: token.transpose()? })
    }
}
