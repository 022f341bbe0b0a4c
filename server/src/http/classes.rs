//! A group's class cards, assignments, past tournaments and spreadsheet.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use chautari_play::TokenHash;
use chautari_play::group::{Group, GroupCommand};
use chautari_play::player::Pass;
use chautari_play::protocol::{
    AssignmentsDone, ClassCard, ClassCards, GroupTournaments, MemberId, NewAssignment, NewCards,
    read,
};

use super::extract::{Client, Post, to_the_end};
use super::groups::{Asking, Insider};
use super::sheets::FileType;
use super::{Answer, App, new_token};
use crate::players::{cards, notes_of_holders};

/// Rough bytes of the rows that a card adds.
const CARD: usize = 400;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/{id}/cards", get(list_cards).post(make_cards))
        .route("/{id}/assign", post(assign))
        .route("/{id}/assignments", get(assignments))
        .route("/{id}/tournaments", get(tournaments))
        .route("/{id}/table.csv", download(FileType::Csv))
        .route("/{id}/table.xlsx", download(FileType::Xlsx))
}

async fn list_cards(_: Client, Insider { group, caller }: Insider) -> Answer<Json<ClassCards>> {
    let state = group.state();
    state.check_organiser(&caller)?;
    let members = state.tokens();
    let made = cards::made_at(&group.services.store, group.id, &members).await?;
    let card = |&(member, token): &(MemberId, TokenHash)| {
        Some(ClassCard { member, made_at: *made.get(&token.holder())?, code: None })
    };
    Ok(Json(ClassCards { cards: members.iter().filter_map(card).collect() }))
}

/// A member's first card comes with a new token, since theirs may open games outside the group.
async fn make_cards(Post { app, address, id, body, .. }: Post<Group>) -> Answer<impl IntoResponse> {
    let NewCards { token, members } = read(&body)?;
    let asking = Asking::new(&app, id, token).await?;
    let members = asking.group.state().tokens_for_cards(&asking.caller, &members)?;
    app.limits.afford_player(address, CARD * members.len())?;
    let made = cards::made_at(&app.services.store, id, &members).await?;
    let (mut pupils, mut reissued) = (Vec::new(), Vec::new());
    for &(member, mut token) in &members {
        if !made.contains_key(&token.holder()) {
            token = new_token().hash();
            reissued.push((member, token));
        }
        pupils.push((token, Pass::for_class_card(&mut rand::rng())));
    }
    let codes = Vec::from_iter(pupils.iter().map(|(_, card)| card.to_string()));
    let made_at = to_the_end(async move { cards::issue(&app.services, id, &pupils).await }).await?;
    asking.carry_out(GroupCommand::Reissue(reissued)).await?;
    let card = |((member, _), code)| ClassCard { member, made_at, code: Some(code) };
    let cards = members.into_iter().zip(codes).map(card).collect();
    Ok((StatusCode::CREATED, Json(ClassCards { cards })))
}

async fn assign(Post { app, address, id, body, .. }: Post<Group>) -> Answer<Response> {
    app.limits.group_changes.allow(&address)?;
    let mut wanted = read::<NewAssignment>(&body)?;
    let asking = Asking::new(&app, id, wanted.token.take()).await?;
    asking.carry_out(GroupCommand::Assign(wanted)).await?;
    Ok(asking.answer())
}

async fn assignments(
    State(app): State<Arc<App>>,
    Client(address): Client,
    Insider { group, caller }: Insider,
) -> Answer<Json<AssignmentsDone>> {
    let state = group.state();
    state.check_organiser(&caller)?;
    app.limits.replays.allow(&address)?;
    let notes = notes_of_holders(&app.services.store, &state.tokens()).await?;
    Ok(Json(AssignmentsDone { assignments: state.assignments_done(&notes) }))
}

async fn tournaments(_: Client, Insider { group, .. }: Insider) -> Response {
    Json(GroupTournaments { tournaments: group.state().tournaments().collect() }).into_response()
}

fn download(file_type: FileType) -> MethodRouter<Arc<App>> {
    get(
        async move |State(app): State<Arc<App>>,
                    Client(address): Client,
                    Insider { group, caller }: Insider| {
            app.limits.replays.allow(&address)?;
            let (state, wall) = (group.state(), group.moment().wall);
            let sheet = || state.table_sheet(state.shows_ratings_to(&caller), wall);
            Answer::Ok(file_type.download(group.id, "table", sheet)?)
        },
    )
}
