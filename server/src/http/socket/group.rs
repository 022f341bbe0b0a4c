//! What a group's socket tells.

use axum::extract::ws::Utf8Bytes;
use axum::response::Response;
use chautari_play::group::Group;
use chautari_play::protocol::{Code, GroupMessage};
use chautari_play::room::Moment;
use tokio::time::Instant;

use super::Upgrade;
use super::connection::{Connection, End, as_text, write};
use super::follow::{Audience, Follower, NextView, Viewer, gap_after};
use crate::groups::{LiveGroup, Visit};
use crate::http::Answer;
use crate::http::extract::PathId;
use crate::live::Snapshot;

pub(in crate::http) async fn upgrade(
    upgrade: Upgrade,
    PathId(id, _): PathId<Group>,
) -> Answer<Response> {
    let group = upgrade.app.groups.get(id).await?;
    let visit = Visit::to(group.clone());
    let page = GroupPage { visit, told: None, shows_ratings: false, next_view_at: Instant::now() };
    upgrade.accept(Follower::new(group, page))
}

struct GroupPage {
    visit: Visit,
    /// The latest `you` or `outside`.
    told: Option<Utf8Bytes>,
    shows_ratings: bool,
    next_view_at: Instant,
}

impl Audience for GroupPage {
    type Of = Group;

    async fn take_change(
        &mut self,
        group: &Group,
        viewer: Viewer<'_>,
        connection: &mut Connection<'_>,
    ) -> Result<NextView, End> {
        let found = viewer.known.map(|(player, key)| player.caller_in(group, key));
        let (caller, playing) = found.as_ref().map(|(caller, playing)| (caller, playing)).unzip();
        let members = caller.filter(|_| viewer.is_looking).map(|it| group.members_of(it).collect());
        self.visit.count_as(members.unwrap_or_default());
        self.shows_ratings = caller.is_some_and(|caller| group.shows_ratings_to(caller));
        let role = caller.and_then(|caller| group.role_of(caller));
        let is_plain = viewer.known.is_some_and(|(player, _)| !player.is_stored);
        let text = write(&match &role {
            Some(you) => {
                let token = playing.filter(|_| is_plain && you.organiser && you.member.is_some());
                GroupMessage::You { you, token }
            }
            None if viewer.may_watch => GroupMessage::Outside {
                outline: group.outline(),
                former_member: caller.and_then(|caller| group.former_member(caller)),
            },
            None => {
                let refusal = Code::BadToken.because("that token is nobody's in this group");
                return Err(connection.turn_away(refusal).await);
            }
        });
        if self.told.replace(text.clone()).as_ref() != Some(&text) {
            connection.queue_text(text).await?;
        }
        Ok(match role {
            None => NextView::Never,
            Some(_) if self.next_view_at <= Instant::now() => NextView::Now,
            Some(_) => NextView::At(self.next_view_at),
        })
    }

    async fn show_view(
        &mut self,
        live: &LiveGroup,
        snapshot: &Snapshot<Group>,
        connection: &mut Connection<'_>,
    ) -> Result<(), End> {
        let (group, is_here) = (&snapshot.state, |member| snapshot.presence.has(member));
        let view = |moment: &Moment| {
            write(&GroupMessage::Group(&group.view(self.shows_ratings, moment.wall, is_here)))
        };
        let is_for_organisers = self.shows_ratings && group.hides_ratings();
        let text = match is_for_organisers {
            true => view(&live.moment()),
            false => as_text(live.shared_view(snapshot, view)),
        };
        self.next_view_at = Instant::now() + gap_after(text.len());
        connection.queue_text(text).await
    }
}
