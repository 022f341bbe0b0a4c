//! Leads from a short code to its invite or tournament.

use std::sync::Arc;

use axum::extract::State;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use chautari_play::ShortCode;
use chautari_play::protocol::{Code, Refusal};
use chautari_play::tournament::Tournament;
use percent_encoding::percent_decode_str;

use super::extract::Client;
use super::{Answer, App, pages};
use crate::live::Journalled;

/// Whatever is wrong, the answer is the app, which says so in the visitor's language.
pub(super) async fn follow(
    State(app): State<Arc<App>>,
    client: Answer<Client>,
    request: Parts,
) -> Response {
    let find = async {
        let Client(address) = client?;
        app.limits.codes.allow(address)?;
        let typed =
            percent_decode_str(request.uri.path().trim_start_matches("/j/")).decode_utf8_lossy();
        let page = open_page(&app, &typed).await?.ok_or_else(|| {
            app.limits.codes.count_miss(address);
            Code::NotFound.because("no open place has this code")
        });
        Answer::Ok(page?)
    };
    match find.await {
        Ok(page) => Redirect::to(&format!("{}{page}", app.site.base_url(&request))).into_response(),
        Err(refused) => pages::unlisted(&app, &request, Err(refused)),
    }
}

async fn open_page(app: &App, typed: &str) -> Result<Option<String>, Refusal> {
    let Some(code) = ShortCode::parse(typed) else { return Ok(None) };
    for (kind, id) in app.services.store.with_code(code).await? {
        let (folder, is_open) = if kind == Tournament::KIND {
            ("t", app.tournaments.current(id).await.map(|it| !it.state().is_over()))
        } else {
            ("r", app.rooms.current(id).await.map(|it| it.state().code().is_some()))
        };
        match is_open {
            Ok(true) => return Ok(Some(format!("{folder}/{id}"))),
            Ok(false) | Err(Refusal { code: Code::NotFound, .. }) => {}
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(None)
}
