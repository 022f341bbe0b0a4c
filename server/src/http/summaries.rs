//! All of a player's matches in one request.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use chautari_play::protocol::{Code, Refusal, Summary, not_allowed, read};
use chautari_play::{Id, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::extract::{Body, Client, LIST_BYTES, MOST_LISTED};
use super::{Answer, App};
use crate::limits::Address;
use crate::rooms::Sender;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    seats: Vec<Asked>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asked {
    room: Id,
    token: Token,
    /// Of the summary that the client has.
    seq: Option<u32>,
}

/// In the order of the question.
#[derive(Serialize, TS)]
pub(super) struct Summaries {
    summaries: Vec<SummaryRow>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum SummaryRow {
    Same,
    /// The room, or the token's seat in it.
    Gone,
    Unavailable,
    #[serde(untagged)]
    Changed(Summary),
}

pub(super) async fn list(
    State(app): State<Arc<App>>,
    Client(address): Client,
    Body(body): Body<LIST_BYTES>,
) -> Answer<Json<Summaries>> {
    let Question { seats } = read(&body)?;
    if seats.len() > MOST_LISTED {
        return Err(
            not_allowed("seats.length", seats.len(), &format!("up to {MOST_LISTED}")).into()
        );
    }
    let heads =
        app.services.store.heads(&Vec::from_iter(seats.iter().map(|asked| asked.room))).await?;
    let mut summaries = Vec::new();
    for asked in seats {
        summaries.push(match heads.get(&asked.room) {
            None => SummaryRow::Gone,
            Some(&(_, seq)) if asked.seq == Some(seq) => SummaryRow::Same,
            Some(_) => match summarise(&app, address, asked).await {
                Ok(summary) => SummaryRow::Changed(summary),
                Err(Refusal { code: Code::NotFound | Code::BadToken, .. }) => SummaryRow::Gone,
                Err(_) => SummaryRow::Unavailable,
            },
        });
    }
    Ok(Json(Summaries { summaries }))
}

/// It may have to load the room, so it counts as a request of its own.
async fn summarise(
    app: &App,
    address: Address,
    Asked { room, token, .. }: Asked,
) -> Result<Summary, Refusal> {
    app.limits.requests.allow(&address)?;
    let room = app.rooms.current(room).await?;
    let state = room.state();
    let Sender { role, .. } = app.sender(token.hash(), &state).await?;
    state.summary(role, &room.moment()).ok_or_else(Refusal::no_such_room)
}
