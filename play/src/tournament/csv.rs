//! The results as files that a spreadsheet opens.

use super::state::Tournament;
use super::view::{game_view, points};
use crate::Id;
use crate::protocol::{GameEnding, PlayerId};

impl Tournament {
    pub fn standings_csv(&self) -> String {
        let standings = self.standings().into_iter();
        let rows = standings.filter(|it| !self.players[it.player].removed).map(|standing| {
            let (name, record) = (text(&self.players[standing.player].name), standing.record);
            let (total, buchholz) = (points(record.half_points()), points(record.buchholz));
            format!(
                "{},{name},{total},{buchholz},{},{},{},{}",
                standing.rank, record.wins, record.draws, record.losses, record.byes
            )
        });
        file("rank,name,points,buchholz,wins,draws,losses,byes", rows)
    }

    pub fn games_csv(&self, replay_url: impl Fn(Id) -> String) -> String {
        let name =
            |id: Option<PlayerId>| id.map(|id| text(&self.players[id].name)).unwrap_or_default();
        let rows = self.games.iter().map(game_view).map(|game| {
            let [first, second] = [0, 1].map(|seat| name(game.players.get(seat).copied()));
            // Words, since a spreadsheet takes "1-0" for a date.
            let ending = match game.ending {
                None => "playing",
                Some(GameEnding::Won) => "won",
                Some(GameEnding::Drawn) => "drawn",
                Some(GameEnding::Bye) => "bye",
                Some(GameEnding::NoShow) => "no_show",
                Some(GameEnding::Unfinished) => "unfinished",
            };
            let replay = game.room.map(|room| text(&replay_url(room))).unwrap_or_default();
            format!("{},{first},{second},{ending},{},{replay}", game.round, name(game.winner))
        });
        file("round,first,second,ending,winner,replay", rows)
    }
}

/// Without the byte order mark, Excel reads the file in the computer's old code page.
fn file(header: &str, rows: impl Iterator<Item = String>) -> String {
    rows.fold(format!("\u{feff}{header}\r\n"), |file, row| file + &row + "\r\n")
}

/// A spreadsheet runs a formula even inside quotes, but not after an apostrophe. Where the
/// separator is a semicolon it starts a new cell after one, so that place needs the same care.
fn text(cell: &str) -> String {
    let mut quoted = String::from('"');
    let mut starts_cell = true;
    for letter in cell.chars().map(|letter| if letter.is_control() { ' ' } else { letter }) {
        if starts_cell && "=+-@＝＋－＠".contains(letter) {
            quoted.push('\'');
        }
        if letter == '"' {
            quoted.push('"');
        }
        quoted.push(letter);
        starts_cell = letter == ';' || (starts_cell && (letter.is_whitespace() || letter == '"'));
    }
    quoted + "\""
}
