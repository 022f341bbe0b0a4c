//! Making, joining, running and looking at a group.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use chautari_play::group::{Amendment, Caller, Group, GroupCommand as Command};
use chautari_play::protocol::{
    Challenged, GroupCreated, GroupGames, GroupInstruction as Instruction, JoinRequest, Joined,
    MemberHistory, Membership, Memberships, NewChallenge, NewGroup, NewToken, Refusal, needed,
    read,
};
use chautari_play::{Id, Journal, ShortCode, Token};
use tower_http::compression::CompressionLayer;

use super::extract::{
    Bearer, Body, Client, LIST_BYTES, PathId, Post, needed_token, number, query_number, to_the_end,
};
use super::{Answer, App, Refused, names, new_token, socket};
use crate::groups::LiveGroup;
use crate::moderation::address_log::ORGANISER;
use crate::rooms::LiveRoom;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", post(create))
        .route("/{id}", get(show).layer(CompressionLayer::new()))
        .route("/{id}/games", get(games))
        .route("/{id}/members/{member}", get(history))
        .route("/{id}/join", post(join))
        .route("/{id}/challenge", post(challenge))
        .route("/{id}/decline", command(|it| Ok(Command::Decline(needed("room", it.room)?))))
        .route(
            "/{id}/leave",
            command(|it| Ok(Command::Leave { erases_name: it.erase_name == Some(true) })),
        )
        .route("/{id}/add", post(add))
        .route("/{id}/rename", command(rename))
        .route("/{id}/reissue", post(reissue))
        .route("/{id}/remove", command(|it| Ok(Command::Remove(needed("member", it.member)?))))
        .route("/{id}/entry", command(entry))
        .route("/{id}/settings", command(settings))
        .route("/{id}/appoint", command(|it| Ok(Command::Appoint(needed("member", it.member)?))))
        .route("/{id}/dismiss", command(|it| Ok(Command::Dismiss(needed("member", it.member)?))))
        .route(
            "/{id}/unassign",
            command(|it| Ok(Command::Unassign(needed("assignment", it.assignment)?))),
        )
        .route("/{id}/delete", command(|_| Ok(Command::Delete)))
        .route("/{id}/socket", get(socket::group::upgrade))
}

/// The group that the path names, for a `GET` whose token is a member's or an organiser's.
pub(super) struct Insider {
    pub(super) group: Arc<LiveGroup>,
    pub(super) caller: Caller,
}

impl FromRequestParts<Arc<App>> for Insider {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Insider> {
        let PathId(id, _) = PathId::<Group>::from_request_parts(parts, app).await?;
        let group = app.groups.current(id).await?;
        let Bearer(token) = Bearer::from_request_parts(parts, app).await?;
        let caller = app.player(token).await?.caller();
        group.state().check_inside(&caller)?;
        Ok(Insider { group, caller })
    }
}

/// One request to change a group, from the holder of a token.
pub(super) struct Asking {
    app: Arc<App>,
    pub(super) group: Arc<LiveGroup>,
    pub(super) caller: Caller,
    /// The token with which they play.
    pub(super) playing: Token,
}

impl Asking {
    pub(super) async fn new(app: &Arc<App>, id: Id, token: Option<Token>) -> Answer<Asking> {
        let group = app.groups.current(id).await?;
        let token = needed_token(token)?;
        let (caller, playing) = app.player(token.hash()).await?.caller_in(&group.state(), &token);
        Ok(Asking { app: app.clone(), group, caller, playing })
    }

    /// For a command that makes no room and adds no member. Those that do have other limits.
    async fn read(post: Post<Group>) -> Answer<(Asking, Instruction)> {
        post.app.limits.group_changes.allow(&post.address)?;
        let mut instruction = read::<Instruction>(&post.body)?;
        Ok((Asking::new(&post.app, post.id, instruction.token.take()).await?, instruction))
    }

    pub(super) async fn carry_out(&self, command: Command) -> Answer<Arc<Group>> {
        let (app, id, caller) = (self.app.clone(), self.group.id, self.caller.clone());
        to_the_end(async move { app.registries().carry_out(id, &caller, &command).await }).await
    }

    /// The group as they may now see it.
    pub(super) fn answer(&self) -> Response {
        match self.group.state().is_gone() {
            true => StatusCode::NO_CONTENT.into_response(),
            false => view(&self.group, Some(&self.caller)),
        }
    }
}

fn view(live: &LiveGroup, caller: Option<&Caller>) -> Response {
    let (snapshot, wall) = (live.snapshot(), live.moment().wall);
    let (group, is_here) = (&snapshot.state, |member| snapshot.presence.has(member));
    match caller.filter(|caller| group.check_inside(caller).is_ok()) {
        Some(it) => Json(group.view(group.shows_ratings_to(it), wall, is_here)).into_response(),
        None => Json(group.outline()).into_response(),
    }
}

async fn create(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body,
) -> Answer<impl IntoResponse> {
    let wanted = read::<NewGroup>(&body)?;
    let settings = wanted.settle()?;
    app.allow_making(address, &request, 0)?;
    let (token, organiser) = app.organiser(wanted.token).await?;
    let id = Id::random(&mut rand::rng());
    app.groups.create(Group::open(id, settings, organiser)).await?;
    app.address_log.note(id, ORGANISER, address);
    app.services.usage.count(crate::usage::GROUPS);
    let (url, code) = (format!("{}g/{id}", app.site.base_url(&request)), ShortCode::of(id));
    Ok((StatusCode::CREATED, Json(GroupCreated { group: id, url, code: code.to_string(), token })))
}

async fn show(
    State(app): State<Arc<App>>,
    _: Client,
    PathId(id, _): PathId<Group>,
    mut request: Parts,
) -> Answer<Response> {
    if !request.headers.contains_key("authorization") {
        return Ok(view(&*app.groups.current(id).await?, None));
    }
    let Insider { group, caller } = Insider::from_request_parts(&mut request, &app).await?;
    Ok(view(&group, Some(&caller)))
}

async fn games(_: Client, Insider { group, .. }: Insider, uri: Uri) -> Answer<Json<GroupGames>> {
    let (member, against) = (query_number(&uri, "member")?, query_number(&uri, "against")?);
    Ok(Json(group.games(member, against, query_number(&uri, "before")?).await?))
}

async fn history(
    State(app): State<Arc<App>>,
    Client(address): Client,
    Insider { group, caller }: Insider,
    path: Result<Path<(String, String)>, axum::extract::rejection::PathRejection>,
) -> Answer<Json<MemberHistory>> {
    app.limits.replays.allow(&address)?;
    let member = number("member", &path.map(|Path((_, it))| it).unwrap_or_default())?;
    let state = group.state();
    state.check_number(member)?;
    Ok(Json(group.history(member, state.shows_ratings_to(&caller)).await?))
}

async fn join(Post { app, address, id, body, .. }: Post<Group>) -> Answer<Json<Membership>> {
    let JoinRequest { name, token, bot } = read(&body)?;
    let token = token.map_or_else(new_token, |NewToken(token)| token);
    let asking = Asking::new(&app, id, Some(token)).await?;
    if asking.group.state().member_of(&asking.caller).is_err() {
        app.limits.afford_entry(address)?;
    }
    let (name, is_program) = (name.map(|it| it.0).unwrap_or_default(), bot == Some(true));
    let group = asking.carry_out(Command::Join { name, is_program }).await?;
    let member = group.member_of(&asking.caller)?;
    app.address_log.note(id, member, address);
    Ok(Json(Membership { member, token: asking.playing }))
}

async fn challenge(Post { app, address, id, body, .. }: Post<Group>) -> Answer<impl IntoResponse> {
    app.limits.settings.allow(&address)?;
    let (token, wanted) = NewChallenge::read(&body)?;
    let Asking { group, caller, .. } = Asking::new(&app, id, token).await?;
    group.state().member_of(&caller)?;
    let proposal = wanted.settle(&caller, &mut rand::rng())?;
    // Like a rematch, it needs no site password: whoever made the group has given that.
    app.limits.rooms.allow(&address)?;
    app.limits.afford_room(address, 0)?;
    let room =
        to_the_end(async move { app.registries().challenge(id, &caller, proposal).await }).await?;
    Ok((StatusCode::CREATED, Json(Challenged { room })))
}

/// A room's `/join`, where that room is a group's.
pub(super) async fn accept(
    app: &Arc<App>,
    id: Id,
    room: Arc<LiveRoom>,
    token: Option<NewToken>,
    is_program: bool,
) -> Answer<Joined> {
    let Asking { app, caller, playing, .. } = Asking::new(app, id, token.map(|it| it.0)).await?;
    let seat =
        to_the_end(async move { app.registries().accept(id, &room, &caller, is_program).await })
            .await?;
    Ok(Joined { token: playing, seat })
}

async fn add(Post { app, address, id, body, .. }: Post<Group, LIST_BYTES>) -> Answer<Response> {
    let Instruction { token, name, names: list, per_line, .. } = read(&body)?;
    let asking = Asking::new(&app, id, token).await?;
    let (newcomers, tokens) = names::newcomers(name, list.as_deref(), per_line)?;
    let is_list = list.is_some();
    app.limits.afford_entry(address)?;
    let group = asking.carry_out(Command::Add { newcomers, is_list }).await?;
    app.limits.charge_entries(address, tokens.len() - 1);
    let membership = |token: Token| {
        group.member_of(&token.hash().into()).map(|member| Membership { member, token })
    };
    let members = tokens.into_iter().map(membership).collect::<Result<Vec<_>, _>>()?;
    Ok(match is_list {
        true => Json(Memberships { members }).into_response(),
        false => Json(&members[0]).into_response(),
    })
}

/// A route that answers with the group as the command has left it.
fn command(make: fn(Instruction) -> Result<Command, Refusal>) -> MethodRouter<Arc<App>> {
    post(async move |post: Post<Group>| {
        let (asking, instruction) = Asking::read(post).await?;
        asking.carry_out(make(instruction)?).await?;
        Answer::Ok(asking.answer())
    })
}

fn rename(Instruction { member, name, .. }: Instruction) -> Result<Command, Refusal> {
    Ok(Command::Rename(needed("member", member)?, needed("name", name)?.0))
}

fn entry(Instruction { open, .. }: Instruction) -> Result<Command, Refusal> {
    Ok(Command::Amend(Amendment { open: Some(needed("open", open)?), ..Amendment::default() }))
}

fn settings(instruction: Instruction) -> Result<Command, Refusal> {
    let Instruction { title, open, class, chat, hide_ratings, .. } = instruction;
    Ok(Command::Amend(Amendment { title, open, class, chat, hide_ratings }))
}

async fn reissue(post: Post<Group>) -> Answer<Json<Membership>> {
    let (asking, Instruction { member, .. }) = Asking::read(post).await?;
    let (member, token) = (needed("member", member)?, new_token());
    asking.carry_out(Command::Reissue(vec![(member, token.hash())])).await?;
    Ok(Json(Membership { member, token }))
}
