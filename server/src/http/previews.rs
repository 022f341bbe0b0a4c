//! What a chat app shows for a link to a match, a position or a puzzle.

use axum::http::Uri;
use chautari_engine::{BySeat, GameId, Phase, Query, Seat};
use chautari_play::room::{Origin, Room};
use chautari_web::{Preview, Stage, Subject};

use super::extract::whole_query;
use super::{App, pictures};

/// A chat app's servers keep a preview, and show it to people who never open the link.
pub(super) fn may_name_players(app: &App, room: &Room) -> bool {
    let is_among_members =
        matches!(room.origin(), Origin::Group { .. } | Origin::Tournament { .. });
    !is_among_members && app.profile.password.is_none()
}

pub(super) fn of_room<'a>(app: &App, room: &'a Room, uri: &Uri) -> Preview<'a> {
    let query = whole_query(uri);
    let names = Seat::BOTH.map(|seat| room.name(seat).filter(|_| may_name_players(app, room)));
    let (stage, place) = match (query.get("replay"), room.phase()) {
        (None, Phase::Waiting) => return Subject::Invite { host: names[0] }.into(),
        _ if app.profile.password.is_some() => return Subject::Site.into(),
        (None, Phase::Over) => (Stage::Result(score(room.score())), String::new()),
        // A chat app keeps a picture by its address, so each turn has its own.
        (None, _) => (Stage::Live, format!("&turn={}", room.turn())),
        (Some(_), _) => {
            let Some(round) = query.number("replay").and_then(|it| room.finished_round(it)) else {
                return Subject::Site.into();
            };
            let won = BySeat::from_fn(|seat| usize::from(round.winner() == Some(seat)));
            // The board before the first move says nothing of this match.
            let at = query.number("move").filter(|&it| it > 0).map(|it| format!("&move={it}"));
            let place = format!("&round={}{}", round.number(), at.unwrap_or_default());
            (Stage::Replay(score(won)), place)
        }
    };
    let picture = Some(format!("api/rooms/{}/picture.png?card{place}", room.id()));
    Preview { subject: Subject::Match { names, stage }, picture }
}

fn score(BySeat(host, guest): BySeat<usize>) -> String {
    format!("{host}–{guest}")
}

/// For a page under a game's address. One that names no position is previewed as the game.
pub(super) fn of_page(game: GameId, page: &str, uri: &Uri) -> Preview<'static> {
    let query = whole_query(uri);
    let (subject, position) = match (page, query.number("n")) {
        ("analysis", _) => (Subject::Position, uri.query().unwrap_or_default().to_owned()),
        ("puzzles", Some(number)) => (Subject::Puzzle(number), format!("puzzle={number}")),
        _ => return Subject::Site.into(),
    };
    let picture = format!("api/{}/diagram.png?card&{position}", game.path());
    let asked = format!("/{picture}").parse().map_or(Query(Vec::new()), |uri| whole_query(&uri));
    match pictures::draw(game, &asked) {
        Ok(_) => Preview { subject, picture: Some(picture) },
        Err(_) => Subject::Site.into(),
    }
}
