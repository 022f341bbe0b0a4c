//! A room's entries in formats 1 and 2.

use chautari_engine::{Input, Seat};
use serde::{Deserialize, Serialize};

use super::Damaged;
use crate::room::entry::{Entry, Note, Player, Stamped};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldEntry {
    /// Format 2 kept `per_move` beside the clock, not in it.
    Open {
        #[serde(default)]
        per_move: bool,
    },
    /// In format 1 the clock started at the join, whether or not the host was looking.
    Join(Player),
    Play(OldInput),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldInput {
    /// In format 1 a takeback gave no time back.
    TakeBack { to: Option<Seat> },
}

/// What one stored entry means today. That is one entry, except for an old join, which is two.
pub(crate) fn read(text: &str) -> serde_json::Result<Vec<Stamped>> {
    let as_old = || serde_json::from_str::<Stamped<OldEntry>>(text);
    match serde_json::from_str::<Stamped>(text) {
        Ok(mut stamped) => {
            if let Entry::Open(opening) = &mut stamped.1
                && let Some(clock) = &mut opening.terms.clock
                && let Stamped(_, OldEntry::Open { per_move: true }, _) = as_old()?
            {
                clock.per_move = true;
            }
            Ok(vec![stamped])
        }
        Err(error) => match as_old() {
            Ok(Stamped(at, OldEntry::Join(player), note)) => Ok(vec![
                Stamped(at, Entry::Sit(player), note),
                Stamped(at, Entry::Meet, Note::default()),
            ]),
            Ok(Stamped(at, OldEntry::Play(OldInput::TakeBack { to }), note)) => {
                Ok(vec![Stamped(at, Entry::Play(Input::TakeBack { to, keep_clocks: true }), note)])
            }
            _ => Err(error),
        },
    }
}

/// Like [`super::rewrite`], for a room's entries of any format.
pub(crate) fn rewrite(
    entries: &[String],
    mut edit: impl FnMut(u32, &mut Entry) -> bool,
) -> Result<Vec<(u32, String)>, Damaged> {
    let mut rewritten = Vec::new();
    for (seq, text) in (1..).zip(entries) {
        let mut meaning = read(text)?;
        if !edit(seq, &mut meaning[0].1) {
            continue;
        }
        let text = match &meaning[..] {
            // Today's entries would need two rows for it.
            [Stamped(at, Entry::Sit(player), _), _] => {
                serde_json::to_string(&(at, OldEntry::Join(player.clone())))
            }
            _ => serde_json::to_string(&meaning[0]),
        };
        rewritten.push((seq, text?));
    }
    Ok(rewritten)
}
