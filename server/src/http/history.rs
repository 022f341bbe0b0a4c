//! Finished rounds: their record, replay and review. A round in play is never among them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use chautari_engine::{Outcome, Round, Series};

use super::extract::{Client, query};
use crate::app::App;
use crate::ids::RoomId;
use crate::protocol::{Code, MatchRecord, Refusal, Replay, RoundRecord, quote};

const RECORD_FORMAT: u32 = 1;

pub(super) async fn record(
    State(app): State<Arc<App>>,
    _: Client,
    id: RoomId,
) -> Result<Json<MatchRecord>, Refusal> {
    let state = app.rooms.current(id).await?.state();
    let terms = state.series.terms();
    let round_record = |(number, &outcome)| {
        // A round that was given up by leaving was never dealt.
        let round = state.series.finished_round(number).map(|(round, _)| round);
        RoundRecord {
            first: terms.first_in(number),
            outcome,
            moves: round
                .into_iter()
                .flat_map(Round::replay)
                .filter_map(|frame| frame.notation)
                .collect(),
            details: round.map_or_else(|| terms.rules.game().empty_record(), Round::record),
        }
    };
    let rounds = (1..).zip(state.series.results()).map(round_record).collect();
    Ok(Json(MatchRecord { format: RECORD_FORMAT, rules: terms.rules, rounds }))
}

pub(super) async fn replay(
    State(app): State<Arc<App>>,
    Client(address): Client,
    id: RoomId,
    uri: Uri,
) -> Result<Json<Replay>, Refusal> {
    app.services.limits.replays.allow(&address)?;
    let state = app.rooms.current(id).await?.state();
    let (number, round, outcome) = asked_round(&state.series, &uri)?;
    Ok(Json(Replay {
        round: number,
        first: state.series.terms().first_in(number),
        frames: round.replay(),
        outcome,
    }))
}

pub(super) async fn review(
    State(app): State<Arc<App>>,
    Client(address): Client,
    id: RoomId,
    uri: Uri,
) -> Result<impl IntoResponse, Refusal> {
    let state = app.rooms.current(id).await?.state();
    let (number, round, _) = asked_round(&state.series, &uri)?;
    app.services.limits.reviews.allow(&address)?;
    Ok((
        [(CONTENT_TYPE, "application/json")],
        app.reviews.of(id, number, round, &app.services).await?,
    ))
}

fn asked_round<'a>(series: &'a Series, uri: &Uri) -> Result<(usize, &'a Round, Outcome), Refusal> {
    let text = query(uri, "round").unwrap_or_default();
    let found = text.parse().ok().and_then(|number| Some((number, series.finished_round(number)?)));
    let (number, (round, outcome)) = found.ok_or_else(|| {
        Code::NotFound
            .because(format!("round: {} is not the number of a finished round", quote(text)))
    })?;
    Ok((number, round, outcome))
}
