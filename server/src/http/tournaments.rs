//! Making, joining, running and looking at a tournament.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use chautari_play::group::Caller;
use chautari_play::protocol::{
    Added, Appointed, Code, Entered, Instruction, JoinRequest, MemberId, NewToken, NewTournament,
    Refusal, TournamentCreated, needed, read,
};
use chautari_play::tournament::{Change, Request, Scope, Tournament, TournamentCommand as Command};
use chautari_play::{Id, Token, TokenHash};
use tower_http::compression::CompressionLayer;

use super::extract::{Body, Client, LIST_BYTES, PathId, Post, needed_token, to_the_end};
use super::sheets::FileType;
use super::socket::tournament::{Interest, upgrade};
use super::{Answer, App, groups, names, new_token};
use crate::limits::Address;
use crate::live::Journalled;
use crate::moderation::address_log::ORGANISER;
use crate::tournaments;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", post(create))
        .route("/{id}", get(show).layer(CompressionLayer::new()))
        .route("/{id}/join", post(join))
        .route("/{id}/leave", command(|_| Ok(Command::Leave)))
        .route("/{id}/pause", command(pause))
        .route("/{id}/start", command(|_| Ok(Command::Start(1))))
        .route("/{id}/next", command(|it| Ok(Command::Start(needed("round", it.round)?))))
        .route("/{id}/finish", command(|it| Ok(Command::Finish(it.finish.unwrap_or(true)))))
        .route("/{id}/end", command(|_| Ok(Command::End)))
        .route("/{id}/settings", command(|it| Ok(Command::Settings(it.settings()))))
        .route("/{id}/result", command(|it| Ok(Command::Result(it.ruling()?))))
        .route("/{id}/entry", command(|it| Ok(Command::Admit(needed("open", it.open)?))))
        .route("/{id}/add", post(add))
        .route("/{id}/rename", command(rename))
        .route("/{id}/remove", command(|it| Ok(Command::Remove(needed("player", it.player)?))))
        .route("/{id}/reissue", post(reissue))
        .route("/{id}/appoint", post(appoint))
        .route("/{id}/dismiss", command(|_| Ok(Command::Dismiss)))
        .route("/{id}/again", post(again))
        .route("/{id}/standings.csv", download("standings", FileType::Csv))
        .route("/{id}/standings.xlsx", download("standings", FileType::Xlsx))
        .route("/{id}/games.csv", download("games", FileType::Csv))
        .route("/{id}/games.xlsx", download("games", FileType::Xlsx))
        .route("/{id}/socket", upgrade(Interest::Standings))
        .route("/{id}/seat/socket", upgrade(Interest::Seat))
        .route("/{id}/wall/socket", upgrade(Interest::Wall))
}

/// One request to change a tournament, from the holder of a token.
struct Asking {
    app: Arc<App>,
    address: Address,
    bytes: usize,
    /// As it was when they asked.
    before: Arc<Tournament>,
    token: Token,
    caller: Caller,
    /// The hashes with which they organise and play, or would.
    organising: TokenHash,
    playing: TokenHash,
}

impl Asking {
    async fn read<const MOST: usize>(
        Post { app, address, id, body, .. }: Post<Tournament, MOST>,
    ) -> Answer<(Asking, Instruction)> {
        let mut instruction = Instruction::read(&body)?;
        let token = needed_token(instruction.token.take())?;
        let before = app.tournaments.current(id).await?.state();
        let player = app.player(token.hash()).await?;
        let (caller, [organising, playing]) = (player.caller(), player.tokens_for(&before, &token));
        let bytes = body.len();
        Ok((
            Asking { app, address, bytes, before, token, caller, organising, playing },
            instruction,
        ))
    }

    async fn carry_out(&self, command: Command) -> Answer<Arc<Tournament>> {
        self.app.registries().check_with_group(&self.before, &self.caller, &command).await?;
        let is_own = matches!(command, Command::Pause(_) | Command::Leave);
        let by = if is_own { self.playing } else { self.organising };
        let tournament = ask(&self.app, self.before.id(), Request::Command(by, command)).await?;
        self.app.limits.charge(self.address, self.bytes);
        Ok(tournament)
    }

    /// The tournament as they may see it.
    fn answer(&self, tournament: &Tournament) -> Response {
        let you = tournament.entrant(self.organising, self.playing).unwrap_or_default();
        let now = self.app.services.time.now();
        Json(tournament.view(tournament.scope_for(&you), now)).into_response()
    }
}

async fn create(
    State(app): State<Arc<App>>,
    Client(address): Client,
    request: Parts,
    Body(body): Body,
) -> Answer<Response> {
    app.limits.settings.allow(&address)?;
    let mut wanted = read::<NewTournament>(&body)?;
    let (key, group, members) = (wanted.token.take(), wanted.group, wanted.members.clone());
    let settings = wanted.settle()?;
    let (id, now) = (Id::random(&mut rand::rng()), app.services.time.now());
    let Some(group) = group else {
        app.allow_making(address, &request, 0)?;
        let (token, organiser) = app.organiser(key).await?;
        let opening = Tournament::open(id, settings, organiser, now);
        return open(&app, address, &request, opening, token).await;
    };
    let token = key.map(|NewToken(token)| token);
    let groups::Asking { group, caller, .. } =
        groups::Asking::new(&app, group, token.clone()).await?;
    let (group, members) = (group.state(), members.unwrap_or_default());
    if members.is_empty() { group.check_inside(&caller) } else { group.check_organiser(&caller) }?;
    // A dismissed organiser must not go on running it as its maker.
    let maker = group.member_of(&caller).ok().filter(|_| !group.is_organiser(&caller));
    let (roster, settings) = (group.roster(), settings.in_group(group.id(), maker));
    let opening = Tournament::open_for(&roster, id, settings, &members, now, &mut rand::rng())?;
    group.check_tournament(&caller, &opening.tournament)?;
    app.allow_making(address, &request, 0)?;
    open(&app, address, &request, opening, needed("token", token)?).await
}

async fn again(request: Parts, post: Post<Tournament>) -> Answer<Response> {
    let (asking, Instruction { same_players, .. }) = Asking::read(post).await?;
    let (Asking { app, address, before, token, .. }, same_players) =
        (&asking, same_players.unwrap_or_default());
    let (id, now) = (Id::random(&mut rand::rng()), app.services.time.now());
    let opening = before.open_again(id, asking.organising, same_players, now, &mut rand::rng())?;
    if let Some(group) = before.group() {
        let group = app.groups.current(group).await?.state();
        if same_players {
            group.check_organiser(&asking.caller)?;
        }
        group.check_tournament(&asking.caller, &opening.tournament)?;
    }
    app.allow_making(*address, &request, 0)?;
    let created = open(app, *address, &request, opening, token.clone()).await?;
    if same_players {
        asking.carry_out(Command::Again(id)).await?;
    }
    Ok(created)
}

async fn open(
    app: &Arc<App>,
    address: Address,
    request: &Parts,
    opening: Change,
    token: Token,
) -> Answer<Response> {
    let (tournament, id) = (opening.tournament.clone(), opening.tournament.id());
    app.limits.charge_entries(address, tournament.size());
    app.tournaments.create(opening).await?;
    app.address_log.note(id, ORGANISER, address);
    app.services.usage.count(crate::usage::TOURNAMENTS);
    let url = format!("{}t/{id}", app.site.base_url(request));
    let (app, code) = (app.clone(), tournament.code().map(|code| code.to_string()));
    to_the_end(async move {
        app.registries().hear_of(&tournament).await;
        Ok::<_, Refusal>(())
    })
    .await?;
    Ok((StatusCode::CREATED, Json(TournamentCreated { tournament: id, url, code, token }))
        .into_response())
}

async fn show(
    State(app): State<Arc<App>>,
    _: Client,
    PathId(id, _): PathId<Tournament>,
) -> Answer<Response> {
    let tournament = app.tournaments.current(id).await?.state();
    Ok(Json(tournament.view(Scope::All, app.services.time.now())).into_response())
}

async fn join(Post { app, address, id, body, .. }: Post<Tournament>) -> Answer<Json<Entered>> {
    let JoinRequest { name, token, .. } = read(&body)?;
    let before = app.tournaments.current(id).await?.state();
    let (token, player) = app.newcomer(token).await?;
    let (token, playing, request) = match before.group() {
        Some(group) => {
            let groups::Asking { group, caller, playing: token, .. } =
                groups::Asking::new(&app, group, Some(token)).await?;
            let group = group.state();
            let member = group.member_of(&caller).map_err(|it| it.under("not_a_member"))?;
            let newcomer = group.roster().newcomer(member)?;
            (token, newcomer.token, Request::Enter(member, newcomer))
        }
        None => {
            let [_, playing] = player.tokens_for(&before, &token);
            let token = if player.is_stored { token } else { before.playing_token(&token) };
            let join = Command::Join(name.map(|name| name.0).unwrap_or_default());
            (token, playing, Request::Command(playing, join))
        }
    };
    if before.player_with(playing).is_none() {
        app.limits.afford_entry(address)?;
    }
    let entered = entered(&*ask(&app, id, request).await?, playing, token)?;
    app.address_log.note(id, entered.player, address);
    Ok(Json(entered))
}

async fn add(post: Post<Tournament, LIST_BYTES>) -> Answer<Response> {
    let (asking, Instruction { name, names: list, per_line, members, .. }) =
        Asking::read(post).await?;
    if let Some(members) = members {
        return add_members(&asking, &members).await;
    }
    let (newcomers, tokens) = names::newcomers(name, list.as_deref(), per_line)?;
    asking.app.limits.afford_entry(asking.address)?;
    let tournament = asking.carry_out(Command::Add(newcomers)).await?;
    asking.app.limits.charge_entries(asking.address, tokens.len() - 1);
    let players = tokens.into_iter().map(|token| entered(&tournament, token.hash(), token));
    let players = players.collect::<Result<Vec<_>, _>>()?;
    Ok(if list.is_some() {
        Json(Added { players }).into_response()
    } else {
        Json(&players[0]).into_response()
    })
}

/// It is for the group's organisers alone, as whoever enters a member can then give them a loss.
async fn add_members(asking: &Asking, members: &[MemberId]) -> Answer<Response> {
    let Asking { app, address, before, caller, .. } = asking;
    let no_group = || Code::BadRequest.because("members: only a group's tournament has them");
    let group = app.groups.current(before.group().ok_or_else(no_group)?).await?.state();
    group.check_organiser(caller)?;
    let newcomers = group.roster().newcomers(members)?;
    app.limits.afford_entry(*address)?;
    app.limits.charge_entries(*address, newcomers.len());
    Ok(asking.answer(&*asking.carry_out(Command::AddMembers(newcomers)).await?))
}

fn entered(tournament: &Tournament, playing: TokenHash, token: Token) -> Result<Entered, Refusal> {
    let player = tournament.player_with(playing).ok_or_else(Tournament::not_found)?;
    Ok(Entered { player, token })
}

/// A route that answers with the tournament as the command has left it.
fn command(make: fn(Instruction) -> Result<Command, Refusal>) -> MethodRouter<Arc<App>> {
    post(async move |post: Post<Tournament>| {
        let (asking, instruction) = Asking::read(post).await?;
        let tournament = asking.carry_out(make(instruction)?).await?;
        Answer::Ok(asking.answer(&tournament))
    })
}

fn pause(Instruction { player, paused, .. }: Instruction) -> Result<Command, Refusal> {
    let paused = needed("paused", paused)?;
    Ok(player.map_or(Command::Pause(paused), |player| Command::PauseOther(player, paused)))
}

fn rename(Instruction { player, name, .. }: Instruction) -> Result<Command, Refusal> {
    Ok(Command::Rename(needed("player", player)?, needed("name", name)?.0))
}

async fn reissue(post: Post<Tournament>) -> Answer<Json<Entered>> {
    let (asking, Instruction { player, .. }) = Asking::read(post).await?;
    let (player, token) = (needed("player", player)?, new_token());
    asking.carry_out(Command::Reissue(player, token.hash())).await?;
    Ok(Json(Entered { player, token }))
}

async fn appoint(post: Post<Tournament>) -> Answer<Json<Appointed>> {
    let ((asking, _), token) = (Asking::read(post).await?, new_token());
    asking.carry_out(Command::Appoint(token.hash())).await?;
    Ok(Json(Appointed { token }))
}

/// Returns once its rooms and its group have heard of the request too.
async fn ask(app: &Arc<App>, id: Id, request: Request) -> Answer<Arc<Tournament>> {
    let app = app.clone();
    to_the_end(async move {
        let tournament = tournaments::carry_out(&app.tournaments, &app.rooms, id, request).await?;
        app.registries().hear_of(&tournament).await;
        Ok::<_, Refusal>(tournament)
    })
    .await
}

fn download(name: &'static str, file_type: FileType) -> MethodRouter<Arc<App>> {
    get(
        async move |State(app): State<Arc<App>>,
                    Client(address): Client,
                    PathId(id, _): PathId<Tournament>,
                    request: Parts| {
            app.limits.replays.allow(&address)?;
            let tournament = app.tournaments.current(id).await?.state();
            let base = app.site.base_url(&request);
            Answer::Ok(file_type.download(id, name, || match name {
                "games" => tournament.games_sheet(|room| format!("{base}r/{room}?replay=1")),
                _ => tournament.standings_sheet(),
            })?)
        },
    )
}
