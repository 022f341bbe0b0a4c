//! Erases the players that a group's class cards open, as nobody else could once the cards have stopped.

use std::time::Duration;

use chautari_play::Id;
use chautari_play::group::{Group, GroupCommand, Request};
use chautari_play::protocol::{Code, MemberId, Refusal};
use serde::{Deserialize, Serialize};

use super::Registries;
use super::rooms::Sweep;
use crate::live::{Topic, deliver};
use crate::players::cards;
use crate::store::OutboxMessage;

const DEPARTURES: Topic = Topic { name: "erase pupils", lease: Duration::from_secs(10) };

/// A removal or a deletion. Its message is stored in the same commit.
#[derive(Serialize, Deserialize)]
pub(super) struct Departure {
    group: Id,
    /// With the holder of the token that they had. `None` is everyone who ever had a card.
    member: Option<(MemberId, Id)>,
}

impl Departure {
    /// `group` is as it was before the request.
    pub(super) fn by(request: &Request, group: &Group) -> Option<Departure> {
        let member = match request {
            Request::Command(_, GroupCommand::Delete) => None,
            Request::Command(_, GroupCommand::Remove(person)) => {
                Some((person.member, group.token_of(person.member)?.holder()))
            }
            _ => return None,
        };
        Some(Departure { group: group.id(), member })
    }

    pub(super) fn message(self) -> OutboxMessage {
        OutboxMessage::new(DEPARTURES.name, Id::random(&mut rand::rng()).to_string(), &self)
    }
}

impl Registries<'_> {
    /// Runs until it is dropped.
    pub(super) async fn erase_departed_pupils(self) {
        deliver(&self.groups.services, DEPARTURES, async |departure: Departure, _| {
            match self.erase_some(departure).await {
                Ok(has_more) => has_more.then_some(Duration::ZERO),
                Err(refusal) => Some(refusal.retry_after.unwrap_or(DEPARTURES.lease)),
            }
        })
        .await;
    }

    /// Tells whether there may be more.
    async fn erase_some(self, Departure { group, member }: Departure) -> Result<bool, Refusal> {
        let services = &self.groups.services;
        let pupils = cards::some_pupils(&services.store, group, member.map(|it| it.1)).await?;
        for &pupil in &pupils {
            // A removal calls off the games in play, which erasing would resign.
            if let Some((member, _)) = member
                && let Err(refusal) = self.sweep(Sweep::of(group, Some(member))).await
                && refusal.code != Code::NotFound
            {
                return Err(refusal);
            }
            cards::erase(services, pupil).await?;
        }
        Ok(!pupils.is_empty())
    }
}
