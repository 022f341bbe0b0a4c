//! A tournament as a journal: replaying it, its places, and taking erased text out of its earlier entries.

use std::collections::HashSet;

use super::Tournament;
use super::entry::{Entry, RULES_VERSION};
use crate::player::Place;
use crate::stored::rewrite;
use crate::{Damaged, Id, Journal};

impl Journal for Tournament {
    fn replay(id: Id, entries: &[String]) -> Result<Tournament, Damaged> {
        let (first, rest) = entries.split_first().ok_or(Damaged::NoOpening)?;
        let (_, Entry::Open(opening)): (u64, _) = serde_json::from_str(first)? else {
            return Err(Damaged::NoOpening);
        };
        if opening.rules_version > RULES_VERSION {
            return Err(Damaged::Newer);
        }
        Tournament::new(id, *opening).followed_by(rest)
    }

    fn followed_by(mut self, entries: &[String]) -> Result<Tournament, Damaged> {
        for entry in entries {
            let (at, entry) = serde_json::from_str(entry)?;
            self.apply(&entry, at)?;
        }
        self.due_at = self.next_due();
        Ok(self)
    }

    fn seq(&self) -> u32 {
        self.seq
    }

    /// One for each token of an organiser or a player.
    fn places(&self) -> Vec<Place> {
        let players = self.players.iter().filter(|it| it.is_listed()).map(|it| it.token);
        let (tokens, mut seen) = (self.organisers.iter().copied().chain(players), HashSet::new());
        tokens
            .filter(|&token| seen.insert(token))
            .map(|token| Place { token, is_open: !self.is_over(), rival: None, result: None })
            .collect()
    }

    fn erased_at(&self) -> u32 {
        self.erased_at
    }

    /// Those of its entries, by `seq`, that hold a name or a title which it no longer has, written
    /// again without it.
    fn redact(&self, entries: &[String]) -> Result<Vec<(u32, String)>, Damaged> {
        let names: HashSet<&str> = self.players.iter().map(|player| &*player.name).collect();
        let redact_title = |title: &mut Option<String>| {
            title.take_if(|title| self.title() != Some(title.as_str())).is_some()
        };
        rewrite(entries, |_, (_, entry): &mut (u64, Entry)| match entry {
            Entry::Open(opening) => redact_title(&mut opening.settings.title),
            Entry::Amend { title, .. } => redact_title(title),
            Entry::Join { name, .. } | Entry::Rejoin(_, name) | Entry::Rename(_, name) => {
                !names.contains(name.as_str()) && !std::mem::take(name).is_empty()
            }
            _ => false,
        })
    }
}
