//! Asking for an opponent, and whether one is waiting.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::request::Parts;
use chautari_engine::GameId;
use chautari_play::protocol::{Code, Name, PairRequest, Paired, Queues, Refusal, read};

use super::extract::{Body, Client, to_the_end};
use super::{Answer, App};
use crate::moderation::address_log::seat_label;
use crate::pairing::{Pairing, Past, Seeker};

pub(super) async fn pair(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body,
) -> Answer<Json<Paired>> {
    pairing(&app)?;
    let PairRequest { game, name, token, played, avoid } = read(&body)?;
    let past = Past::new(played.unwrap_or_default(), avoid.unwrap_or_default())?;
    // Also for a free seat: no link was needed for it, so a site's password must be.
    app.allow_making(address, &request, 0)?;
    let (token, player) = app.newcomer(token).await?;
    let name = name.as_ref().and_then(Name::visible);
    let seeker = Seeker { game, name, token: player.token, past };
    let work = async move {
        let (room, seat) = pairing(&app)?.pair(&app.rooms, seeker).await?;
        app.address_log.note(room, seat_label(seat), address);
        Ok(Paired { room, token, seat })
    };
    to_the_end(work).await.map(Json)
}

pub(super) async fn queues(State(app): State<Arc<App>>, _: Client) -> Answer<Json<Queues>> {
    let mut waiting = Vec::new();
    for &game in GameId::ALL {
        if pairing(&app)?.has_someone(&app.rooms, game).await? {
            waiting.push(game);
        }
    }
    Ok(Json(Queues { waiting }))
}

fn pairing(app: &App) -> Result<&Pairing, Refusal> {
    app.pairing
        .as_ref()
        .ok_or_else(|| Code::NotFound.because("this server does not pair strangers"))
}
