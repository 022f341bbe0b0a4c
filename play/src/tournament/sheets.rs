//! The results as a spreadsheet has them. They are made from the view, so they agree with the page.

use super::Scope;
use super::state::Tournament;
use crate::Id;
use crate::protocol::{PlayerId, TournamentGame, TournamentPlayer};
use crate::sheet::{Cell, Sheet};

impl Tournament {
    pub fn standings_sheet(&self) -> Sheet {
        let row = |row: &TournamentPlayer| {
            let record = &self.records()[row.player];
            let mut cells = vec![Cell::Number(row.rank as f64), Cell::Text(row.name.into())];
            cells.extend([row.points, row.buchholz].map(Cell::Number));
            let counts = [record.wins, record.draws, record.losses, record.byes];
            cells.extend(counts.map(|count| Cell::Number(count.into())));
            cells.extend([Cell::word(row.status), Cell::word(row.entered.then_some("yes"))]);
            cells
        };
        Sheet {
            header: &[
                "rank", "name", "points", "buchholz", "wins", "draws", "losses", "byes", "status",
                "entered",
            ],
            rows: self.view(Scope::Current, 0).players.iter().map(row).collect(),
        }
    }

    pub fn games_sheet(&self, replay_url: impl Fn(Id) -> String) -> Sheet {
        let text = |text: Option<String>| text.map_or(Cell::Word(String::new()), Cell::Text);
        let name =
            |player: Option<PlayerId>| text(player.map(|it| self.players[it].name.to_string()));
        let row = |game: &TournamentGame| {
            vec![
                Cell::Number(game.round.into()),
                name(game.players.first().copied()),
                name(game.players.get(1).copied()),
                // Words, since a spreadsheet takes "1-0" for a date.
                match game.ending {
                    _ if game.void => Cell::word("void"),
                    None => Cell::word("playing"),
                    ending => Cell::word(ending),
                },
                name(game.winner),
                text(game.room.map(&replay_url)),
                Cell::word(game.entered.then_some("yes")),
                name(game.survivor.filter(|_| game.by_lot)),
            ]
        };
        Sheet {
            header: &[
                "round", "first", "second", "ending", "winner", "replay", "entered", "by_lot",
            ],
            rows: self.view(Scope::All, 0).games.iter().map(row).collect(),
        }
    }
}
