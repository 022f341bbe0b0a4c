//! Looking at reports, rooms, tournaments and groups, and acting on them.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use chautari_play::Id;
use chautari_play::protocol::{Refusal, not_allowed, read};
use ipnet::IpNet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::session::Admin;
use crate::http::extract::{Body, query};
use crate::http::{Answer, App};
use crate::limits::parse_network;
use crate::moderation::bans::{self, Ban};
use crate::moderation::reports::{self, Case};
use crate::moderation::subjects::{Subject, SubjectKind};

/// Of open reports, of handled ones, and of each kind of subject.
const MOST_SHOWN: usize = 30;
const BAN: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(Serialize, TS)]
pub(in crate::http) struct AdminReports {
    /// The newest that are open, and then those that were handled last.
    cases: Vec<Case>,
    bans: Vec<Ban>,
}

pub(super) async fn reports(State(app): State<Arc<App>>, _: Admin) -> Answer<Json<AdminReports>> {
    let store = &app.services.store;
    let (cases, bans) = (reports::cases(store, MOST_SHOWN).await?, bans::list(store).await?);
    Ok(Json(AdminReports { cases, bans }))
}

#[derive(Serialize, TS)]
pub(in crate::http) struct RecentSubject {
    changed_at: u64,
    /// With no chat and no addresses, and at most two names.
    subject: Subject,
}

pub(super) async fn recent(
    State(app): State<Arc<App>>,
    _: Admin,
) -> Answer<Json<Vec<RecentSubject>>> {
    let mut all = Vec::new();
    for kind in SubjectKind::ALL {
        for (changed_at, found) in kind.newest(&app.services.store, MOST_SHOWN as u32).await? {
            let Ok(mut subject) = found else { continue };
            subject.chat.clear();
            subject.names.truncate(2);
            all.push(RecentSubject { changed_at, subject });
        }
    }
    all.sort_by_key(|it| std::cmp::Reverse(it.changed_at));
    Ok(Json(all))
}

pub(super) async fn show(State(app): State<Arc<App>>, _: Admin, uri: Uri) -> Answer<Json<Subject>> {
    Ok(Json(Subject::look_up(&app.services.store, &query(&uri, "id").unwrap_or_default()).await?))
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(in crate::http) enum AdminAction {
    Blank { id: Id, who: String },
    Delete { id: Id },
    Mark { id: Id, is_handled: bool },
    Ban { address: String },
    Unban { address: String },
}

/// A deletion that takes long, as in a large database, goes on after the answer.
pub(super) async fn act(
    State(app): State<Arc<App>>,
    _: Admin,
    request: Parts,
    Body(body): Body,
) -> Answer<StatusCode> {
    let store = &app.services.store;
    match read(&body)? {
        AdminAction::Blank { id, who } => {
            Subject::find(store, id).await?.blanking(&who)?.give(store).await?;
        }
        AdminAction::Delete { id } => {
            Subject::deletion(store, id).await?.give(store).await?;
        }
        AdminAction::Mark { id, is_handled } => reports::mark(store, id, is_handled).await?,
        AdminAction::Ban { address } => {
            let network = network(&address)?;
            app.site.proxies.allow_ban(network, &request)?;
            bans::ban(store, network, BAN).await?;
        }
        AdminAction::Unban { address } => drop(bans::unban(store, network(&address)?).await?),
    }
    Ok(StatusCode::NO_CONTENT)
}

fn network(text: &str) -> Result<IpNet, Refusal> {
    parse_network(text).map_err(|_| not_allowed("address", text, "an address or a network"))
}
