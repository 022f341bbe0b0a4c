//! Signing in and out of the admin page, and the check that every other route of it makes.

use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::http::{HeaderName, Method, StatusCode};
use axum::response::IntoResponse;
use chautari_play::protocol::{Code, Refusal, Text, read};
use chautari_play::{Id, Token};
use serde::Deserialize;

use crate::http::extract::{Body, header};
use crate::http::{Answer, App, Refused, cookies};
use crate::moderation::sessions::{self, Session};

const COOKIE: &str = "chautari-admin";

/// A browser that is signed in.
pub(super) struct Admin {
    pub(super) session: Session,
    secret: Token,
}

impl FromRequestParts<Arc<App>> for Admin {
    type Rejection = Refused;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Answer<Admin> {
        admit(app, request)?;
        let signed_out = || Code::BadToken.because("sign in with `chautari admin link`");
        let secret = secret_in(request).ok_or_else(signed_out)?;
        let session = sessions::find(&app.services.store, secret.hash().device()).await?;
        Ok(Admin { session: session.ok_or_else(signed_out)?, secret })
    }
}

impl Admin {
    pub(super) async fn renew(&self, app: &App, request: &Parts) -> [(HeaderName, String); 1] {
        // On a full disk the host needs the page more than ever.
        let _ = self.session.renew(&app.services.store).await;
        set_cookie(app, request, &self.secret)
    }
}

/// No ban applies here, so that a host who has banned their own address can undo it.
fn admit(app: &App, request: &Parts) -> Result<(), Refusal> {
    app.limits.requests.allow(&app.site.proxies.client_ip(request).into())?;
    // `SameSite` alone would let in another port of this host, or a neighbouring subdomain.
    if matches!(header(request, "sec-fetch-site"), Some("cross-site" | "same-site")) {
        return Err(Code::BadToken.because("only the admin page itself may ask for this"));
    }
    if request.method == Method::POST { cookies::require_json(request) } else { Ok(()) }
}

fn secret_in(request: &Parts) -> Option<Token> {
    Token::parse(&cookies::get(request, COOKIE)?)
}

/// With this path, it goes to no other program on the same host.
fn set_cookie(app: &App, request: &Parts, secret: &Token) -> [(HeaderName, String); 1] {
    let secure = if cookies::is_from_secure_page(&app.site, request) { "; Secure" } else { "" };
    let scope = format!("Path={}api/admin{secure}", app.site.base_path());
    [(SET_COOKIE, cookies::set(COOKIE, secret.secret(), &scope))]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SignIn {
    key: Token,
    label: Text<60>,
}

pub(super) async fn sign_in(
    State(app): State<Arc<App>>,
    request: Parts,
    Body(body): Body,
) -> Answer<impl IntoResponse> {
    admit(&app, &request)?;
    let (SignIn { key, label }, store) = (read(&body)?, &app.services.store);
    let secret = sessions::sign_in(store, &key, label.0).await?;
    if let Some(replaced) = secret_in(&request) {
        sessions::sign_out(store, replaced.hash().device()).await?;
    }
    Ok((StatusCode::NO_CONTENT, set_cookie(&app, &request, &secret)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SignOut {
    browser: Id,
}

pub(super) async fn sign_out(
    State(app): State<Arc<App>>,
    _: Admin,
    Body(body): Body,
) -> Answer<StatusCode> {
    sessions::sign_out(&app.services.store, read::<SignOut>(&body)?.browser).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn subscribe(
    State(app): State<Arc<App>>,
    admin: Admin,
    Body(body): Body,
) -> Answer<StatusCode> {
    let subscriber = app.pushes.admit(read(&body)?)?;
    admin.session.send_pushes_to(&app.services.store, subscriber).await?;
    Ok(StatusCode::NO_CONTENT)
}
